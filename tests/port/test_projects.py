"""A Maven project becomes a Python project, and its JUnit tests become pytest's."""

import os
import re
import shutil
import subprocess
from collections import Counter
from xml.etree import ElementTree

import pytest
from support import ROOT, python

UNKNOWN = """package post;
import org.junit.jupiter.api.*;
class OddTest {
  @RepeatedTest(3) void again() {}
  @Test void plain() {}
}"""


@pytest.fixture(scope="module")
def folder(shim_java, tmp_path_factory):
    if not (shutil.which("mvn") or os.environ.get("CI")):
        pytest.skip("no real Java tools: Maven")
    made = tmp_path_factory.mktemp("project")
    shutil.copytree(
        ROOT / "examples/parcels", made / "parcels", ignore=shutil.ignore_patterns("target")
    )
    said = python("-m", "shim", "port", "parcels", "-o", "out", "--prove", cwd=made)
    assert (
        "runs its build's plugins" in said.stderr and "against protobuf-java 3.25.9" in said.stdout
    )
    assert "post.Tariff: the same on both sides" in said.stdout
    return made


def outcomes(reports):
    cases = (case for report in reports for case in ElementTree.parse(report).iter("testcase"))
    return Counter(
        (
            case.get("classname").rpartition(".")[2],
            next((x.tag for x in case if x.tag in ("skipped", "failure", "error")), "passed"),
        )
        for case in cases
    )


def under_pytest(out):
    python("-B", "-m", "pytest", "--junit-xml=report.xml", cwd=out, check=False)
    return outcomes([out / "report.xml"])


def test_pytest_counts_what_maven_counts(folder):
    subprocess.run([shutil.which("mvn"), "-B", "-q", "test"], cwd=folder / "parcels", check=True)
    javas = outcomes((folder / "parcels/target/surefire-reports").glob("TEST-*.xml"))
    assert under_pytest(folder / "out") == javas and javas.total() == 9
    text = (folder / "out/post/TariffTest.py").read_text()
    assert 'assert error.getMessage() == "no such zone: moon"' in text
    assert '"Tariff" = "post.Tariff:main"' in (folder / "out/pyproject.toml").read_text()


@pytest.mark.parametrize(
    ("old", "new", "failing"),
    [
        ("999", "1000", {"TariffTest", "EmptyParcelTest"}),
        ("999", "0", {"TariffTest", "WorldTest"}),
        (
            "raise IllegalArgumentException",
            "return 0 and IllegalArgumentException",
            {"TariffTest", "WorldTest"},
        ),
        ("no such zone", "no zone", {"TariffTest"}),
    ],
)
def test_a_ported_test_can_fail(folder, tmp_path, old, new, failing):
    out = shutil.copytree(folder / "out", tmp_path / "out")
    (module := out / "post/Tariff.py").write_text(module.read_text().replace(old, new))
    assert {name for name, outcome in under_pytest(out) if outcome == "failure"} == failing


def test_an_annotation_that_we_do_not_know_is_reported(folder, tmp_path):
    project = shutil.copytree(folder / "parcels", tmp_path / "parcels")
    (project / "src/test/java/post/OddTest.java").write_text(UNKNOWN)
    done = python("-m", "shim", "port", "parcels", cwd=tmp_path, check=False)
    assert done.returncode == 1 and re.search(r"OddTest.java:4: .*@RepeatedTest", done.stdout)
