"""`shim fuzz --testee` and `--impl`, against the four real libraries."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import run_java
from support.arrivals import LEDGER_2

import shim
from shim.conformance import BrokenHarness, fuzz
from shim.conformance._sides import IMPLEMENTATIONS, implementation_named
from shim.jvm._classes import loader_of

pytestmark = [pytest.mark.usefixtures("shim_java"), pytest.mark.unix]
TOOLS = {"python": "sh", "go": "go", "protobuf-es": "npm", "protobufjs": "npm"}


def needs(name):
    if not (shutil.which(TOOLS[name]) or os.environ.get("CI")):
        pytest.skip(f"no {TOOLS[name]}")


@pytest.fixture
def entry(entry_options):
    return shim.load(entry_options[1]).Entry


@pytest.mark.parametrize("name", IMPLEMENTATIONS)
def test_a_library_reads_javas_values_and_its_reproducer_runs(entry, name, tmp_path):
    needs(name)
    report, library = fuzz(entry, 300, 1, impl=name), implementation_named(name)
    assert set(report.compared) == {"binary to binary", "binary to JSON", "JSON to binary"}
    harmed = {field for group in report.groups if group.effect == "value" for field in group.fields}
    assert not harmed & {"Entry.cents", "Entry.kind", "Line.qty"}
    group = next(
        x
        for x in report.groups
        if x.detail and x.cause != "map order" and x.way == "binary to binary"
    )
    folder = shutil.copytree(library.folder_for(entry._layout.spec), tmp_path / "copy")
    (folder / library.reproducer_name).parent.mkdir(exist_ok=True)
    (folder / library.reproducer_name).write_text(group.other_reproducer)
    command = library.runs_reproducer.replace("python ", f"{sys.executable} ")
    printed = subprocess.run(command, shell=True, cwd=folder, capture_output=True, text=True)
    assert (printed.stdout.strip() or "no bytes") == group.other != group.java, printed.stderr


def test_go_from_a_wrong_schema_shows_as_values(run, save, entry, entry_options, tmp_path):
    needs("go")
    Path("v2").mkdir()
    wrong = ["--proto", save(LEDGER_2, "v2/ledger.proto"), "-t", "Entry", "--impl", "go"]
    assert run("fuzz", *wrong, "--write-testee", "mine").exit_code == 0
    assert "not empty" in run("fuzz", *wrong, "--write-testee", "mine").stderr
    subprocess.run(implementation_named("go").steps[0], shell=True, cwd="mine", check=True)
    options = [*entry_options, "-n", 200, "--baseline", "known.txt"]
    right = shlex.join(implementation_named("go").program(entry._layout.spec).command)
    assert (
        run(
            "fuzz", *options, "--testee", right, "--allow", "spelling", "--update-baseline"
        ).exit_code
        == 0
    )
    assert run("fuzz", *options, "--testee", right, "--allow", "spelling").exit_code == 0
    result = run("fuzz", *options, "--testee", "mine/testee", "--allow", "spelling", "--json")
    report = json.loads(result.stdout)
    values = {each["field"] for each in report["new"] if each["effect"] == "value"}
    assert result.exit_code == 1 and values >= {"Entry.cents", "Entry.kind"}
    group = next(x for x in report["groups"] if x["way"] == "binary to JSON")
    jars = loader_of(entry._layout.spec).paths
    assert (
        run_java(tmp_path, {"Repro": group["reproducer"]}, "Repro", jars).strip() == group["java"]
    )


def test_several_give_one_table(run, entry_options):
    needs("protobufjs")
    result = run("fuzz", *entry_options, "--impl", "python,protobufjs", "-n", 200, "--seed", 1)
    head, *rows = (line.split() for line in result.stdout.splitlines())
    assert head == ["Effect", "Cause", "python", "7.37.1", "protobufjs", "8.8.1"]
    assert any(row[:3] == ["loss", "unknown", "fields"] for row in rows)
    assert "is none of" in run("fuzz", *entry_options, "--impl", "rust").stderr


ECHO = """
import os, sys, time
from shim.com.google.protobuf import UnknownFieldSet
while head := sys.stdin.buffer.read(4):
    request = UnknownFieldSet.parseFrom(sys.stdin.buffer.read(int.from_bytes(head, "little")))
    given = [bytes(each) for each in request.getField(1).getLengthDelimitedList()]
    if given == [b"\\x0e"]:
        {}
    is_binary = given and request.getField(3).getVarintList() == [1]
    field = UnknownFieldSet.Field.newBuilder().addLengthDelimited(given[0] if is_binary else b"no")
    answer = UnknownFieldSet.newBuilder().addField(3 if is_binary else 5, field.build()).build().toByteArray()
    sys.stdout.buffer.write(len(answer).to_bytes(4, "little") + answer)
    sys.stdout.buffer.flush()
"""


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("os.abort()", "crashes"),
        ("time.sleep(99)", "hangs"),
        ("print('oops', flush=True)", "crashes"),
    ],
)
def test_a_testee_may_skip_json_and_is_restarted(fault, cause):
    report = fuzz(
        shim.SaverDef, 40, 1, testee=[sys.executable, "-c", ECHO.format(fault)], timeout=5
    )
    [group] = [group for group in report.groups if group.cause == cause]
    assert (group.input, group.count, group.effect) == (b"\x0e", 1, "rejection")
    assert report.compared == {"binary to binary": 40} and set(report.skipped.values()) == {10}


@pytest.mark.parametrize("script", ["echo usage: testee >&2", "echo starting; cat", "cat"])
def test_what_does_not_speak_the_protocol_is_no_finding(script):
    with pytest.raises(BrokenHarness, match="ConformanceRequest"):
        fuzz(shim.SaverDef, 5, 1, testee=["sh", "-c", script])
