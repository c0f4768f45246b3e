"""Calls each JDK member that `shim port` translates on both sides, and writes the list of them."""

import sys
import tempfile
from pathlib import Path

from support import ROOT, jdk_members

PAGE = """\
# The JDK in `shim.java`

<!-- Written by `scripts/fuzz jdk`. -->

`shim port` translates these {count:,} members of JDK {jdk} and Guava. A bare name stands for all
its overloads. To import a class [by hand](by-hand.md), put `shim.` in front of its package.

`scripts/fuzz jdk` makes a Java method for each public member, ports it, and runs both sides with
seeded arguments, nulls among them: {cases:,} calls, with no difference but what
[varies in Java](differences.md#ported-programs). CI makes fewer calls of every one.
The {unchecked} members marked * are not compared in this
way, since they involve the clock, chance or the process, or need an object that it cannot make.

| Class | Members |
|---|---|
"""


def main(count: int) -> int:
    members = jdk_members.all_members()
    with tempfile.TemporaryDirectory() as name:
        port, supported = jdk_members.ported(Path(name), members)
        found, cases = jdk_members.differences(Path(name), port, supported, count)
    for member, (java, python) in found.items():
        print(f"{member}\n  Java    {java}\n  Python  {python}")
    if found:
        return 1
    unchecked = [member for member in supported.values() if not member.is_checked]
    starred = {(m.owner, name) for m in unchecked for name in (m.name, m.name.partition("(")[0])}
    page = PAGE.format(
        count=len(supported), jdk=jdk_members.jdk_version(), cases=cases, unchecked=len(unchecked)
    )
    for owner, names in jdk_members.rows(members, supported).items():
        cells = (f"`{name}`" + "*" * ((owner, name) in starred) for name in names)
        page += f"| `{owner}` | {' '.join(cells)} |\n" if names else ""
    (ROOT / "docs" / "jdk.md").write_text(page, encoding="utf-8")
    print(f"{cases:,} calls of {len(supported) - len(unchecked):,} members agree.")
    return 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
