"""A Maven project becomes a Python project, and its JUnit tests become pytest's."""

import json
import os
import shutil
import subprocess
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest
from support import ROOT, python


def needs(tool):
    if not (shutil.which(tool) or os.environ.get("CI")):
        pytest.skip(f"no real Java tools: {tool}")


@pytest.fixture(scope="module")
def folder(shim_java, tmp_path_factory):
    needs("mvn")
    made = tmp_path_factory.mktemp("project")
    shutil.copytree(
        ROOT / "examples/parcels", made / "parcels", ignore=shutil.ignore_patterns("target")
    )
    said = python("-m", "shim", "port", "parcels", "-o", "out", "--prove", cwd=made)
    assert (
        "runs its build's plugins" in said.stderr and "against protobuf-java 3.25.9" in said.stdout
    )
    assert "post.Tariff: the same on both sides" in said.stdout
    assert "9 tests: 8 pass on both sides, 1 skipped." in said.stdout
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


def test_an_edited_resource_is_kept(folder, run):
    out = shutil.copytree(folder / "out", Path("out"))
    (rates := out / "post/rates.txt").write_text("mine")
    assert "--force replaces it" in run("port", folder / "parcels", "-o", out).stderr
    assert rates.read_text() == "mine"


def test_a_project_stands_wherever_a_jar_does(folder, run, save):
    data = save(b"\n\x04home", "parcel.pb")
    checked = run("check", data, "-t", "Parcel", "--maven", folder / "parcels", "--json")
    assert checked.exit_code == 0 and "3.25.9" in checked.stdout


@pytest.mark.parametrize("tool", ["mvn", "gradle"])
def test_modules_with_processors_and_files_of_their_own(shim_java, run, tool):
    needs(tool)
    project = shutil.copytree(ROOT / "tests/port/library", Path("library"))
    for other in project.rglob("*.gradle" if tool == "mvn" else "pom.xml"):
        other.unlink()
    result = run("port", project, "-o", "out", "--prove", "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["untranslated"]) == (0, [])
    assert report["java"].endswith("with protobuf-java 3.25.9")
    # Surefire goes by the names of classes, and Gradle runs them all.
    counted = {"ShelfTest"} | ({"ShelfChecks"} if tool == "gradle" else set())
    assert {(x["cls"], x["status"]) for x in report["tests"]} == {
        (f"shelf.{x}", "agrees") for x in counted
    }
    assert under_pytest(Path("out")) == Counter((x["cls"][6:], "passed") for x in report["tests"])
    proved = {x["method"].partition("(")[0] for x in report["methods"] if x["status"] == "proved"}
    assert proved >= {"AutoValue_Book.toString", "Loan.getDays", "Shelf.titles"}


def test_an_artifacts_sources_are_ported(shim_java, run):
    needs("mvn")
    result = run("port", "--maven", "org.opentest4j:opentest4j:1.3.0", "-o", "out", "--json")
    assert (
        os.path.join("out", "org", "opentest4j", "ValueWrapper.py")
        in json.loads(result.stdout)["files"]
    )
    assert 'name = "opentest4j"' in Path("out/pyproject.toml").read_text()
    program = "from org.opentest4j.TestAbortedException import *; print(TestAbortedException('x').toString())"
    assert python("-c", program, cwd="out").stdout == "org.opentest4j.TestAbortedException: x\n"


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("nonsense", "neither GROUP:ARTIFACT:VERSION nor a folder"),
        ("org.opentest4j:opentest4j:0.0.404", "Maven cannot get org.opentest4j:opentest4j:0.0.404"),
    ],
)
def test_what_maven_does_not_have(run, given, words):
    needs("mvn")
    result = run("generate", "--maven", given, "-o", "out")
    assert result.exit_code == 2 and words in result.stderr
