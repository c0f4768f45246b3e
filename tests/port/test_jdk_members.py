"""Every member of the JDK that we have. `scripts/fuzz jdk` makes more calls of each."""

import re

import pytest
from support import ROOT, jdk_members

from shim.jvm._machine import jdk_version

SHARES, CALLS = 16, 40


@pytest.mark.parametrize("share", range(SHARES))
def test_members_do_what_javas_do_and_are_those_that_the_docs_list(shim_java, tmp_path, share):
    members = jdk_members.all_members(share, SHARES)
    port, supported = jdk_members.ported(tmp_path, members)
    found, cases = jdk_members.differences(tmp_path, port, supported, CALLS)
    assert found == {}
    assert cases >= CALLS * sum(member.is_checked for member in supported.values()) > 0

    page = (ROOT / "docs" / "jdk.md").read_text(encoding="utf-8")
    listed = {row[0]: row[1:] for line in page.splitlines() if (row := re.findall("`(.*?)`", line))}
    if f"JDK {jdk_version()} " in page:  # another JDK has other members
        for number, member in members.items():
            names = {member.name, member.name.partition("(")[0]}
            assert bool(names & set(listed.get(member.owner, ()))) == (number in supported), member[
                :2
            ]
