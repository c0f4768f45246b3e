"""Each kind of value can be generated, agrees in our port, and shows a fault that is planted."""

import json
import shutil
from pathlib import Path

import pytest
from support import ROOT

pytestmark = pytest.mark.usefixtures("shim_java")
SOURCE = ROOT / "tests/port/proofs/Kinds.java"


def verdicts(run, *options):
    methods = json.loads(run("port", "Kinds.java", "--prove", "--json", *options).stdout)["methods"]
    return {x["method"].partition("(")[0].removeprefix("Kinds."): x for x in methods}


def test_each_kind_is_proved(run):
    shutil.copy(SOURCE, ".")
    others = {
        name: f"{each['status']}: {each['detail']}"
        for name, each in verdicts(run).items()
        if each["status"] != "proved"
    }
    unreached = "not run: no main or test reached it, and"
    assert others == {
        "unseen": "partly: 1 call, but the result is of a kind that cannot be compared",
        "unmade": f"{unreached} no Scanner can be generated",
        "unsafe": f"{unreached} its side effects cannot be kept in a scratch folder",
    }


def test_a_fault_shows_in_each_kind(run):
    shutil.copy(SOURCE, ".")
    run("port", "Kinds.java", "-o", "out")
    module = Path("out/Kinds.py")
    module.write_text(module.read_text().replace("k = 7", "k = 8"))
    found = verdicts(run, "--python", "out")
    differing = {name: x["detail"] for name, x in found.items() if x["status"] == "differs"}
    assert len(differing) == SOURCE.read_text().count("k = 7")
    for name, (where, java, python) in {
        "entry": ("the result", "7", "8"),
        "colour": ("the result", '"GREEN"', '"RED"'),
        "failure": ("the result.code", "7", "8"),
        "stream": ("the result[1]", "7", "8"),
        "members": ("the result", "[1, 7]", "[1, 8]"),
        "pairs": ('the result["a"]', "7", "8"),
        "drained": ("the result", "07", "08"),
        "error": ("the result", *(f"throws java.io.IOException: {k}" for k in (7, 8))),
        "prints": ("standard output afterwards", '"7\\n"', '"8\\n"'),
    }.items():
        lines = [f"for Kinds.{name}(), {where}:", f"  Java    {java}", f"  Python  {python}"]
        assert differing[name].split("\n") == lines
