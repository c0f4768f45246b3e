import gzip
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from support import META_GRAPH, SAMPLES, python

import shim
from shim._cli.main import cli
from shim.conformance import MessageFile
from shim.jvm._values import java_bytes, python_string, same_text

GRAPH = SAMPLES / "graph.pb"
HOSTILE = "\x1b[2J\x07]]><&"


@pytest.mark.parametrize("release", ["1.1.0", "0.5.0"])
def test_demo(shim_java, run, release):
    result = run("demo", "--release", release)
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "6 of 6 agree byte for byte.")


def test_demo_fails_on_a_fault(shim_java, run, monkeypatch):
    monkeypatch.setattr(shim.SaverDef.Builder, "setMaxToKeep", lambda self, value: self)
    result = run("demo")
    assert result.exit_code == 1 and "4 of 6" in result.stdout


@pytest.mark.parametrize("release", ["1.1.0", "0.5.0"])
@pytest.mark.parametrize("path", [*sorted(SAMPLES.iterdir()), META_GRAPH], ids=lambda p: p.name)
def test_every_sample_checks_clean(shim_java, run, path, release):
    name = {"graph": "GraphDef", "examples": "Example"}.get(path.name.partition(".")[0])
    result = run("check", path, "--release", release, "--json", *["--type", name] * bool(name))
    assert json.loads(result.stdout)["files"][0]["trouble"] is None
    assert (result.exit_code, json.loads(result.stdout)["verdict"], result.stderr) == (
        0,
        "identical",
        "",
    )


def test_check_explains_and_says_when_it_predicts(run):
    result = run("check", "-", "--type", "tensorflow.SaverDef", "--no-jvm", stdin="20 00 28 01")
    assert result.exit_code == 1
    assert "max_to_keep: explicit default" in result.stdout and "prediction" in result.stdout


def test_check_notices_a_fault_in_the_shim(shim_java, run, monkeypatch):
    monkeypatch.setattr(shim.SaverDef, "toByteArray", lambda self: b"")
    result = run("check", "-", "--type", "SaverDef", stdin="max_to_keep: 5")
    assert result.exit_code == 2 and "bug in the shim" in result.stdout
    assert result.stdout.startswith("identical") and "the fault is the shim's" in result.stderr


@pytest.mark.unix
def test_a_folder_with_junit(run):
    os.mkdir("model")
    shutil.copy(META_GRAPH, "model")
    Path(f"model/{HOSTILE}.meta").write_bytes(b"\x12\x05\x00")
    Path("model/notes.txt").write_text("hello")
    result = run("check", "model", "--no-jvm", "--junit", "report.xml")
    assert result.exit_code == 1 and "\x1b" not in result.output
    counts = ElementTree.parse("report.xml").getroot().attrib
    assert counts == {"tests": "3", "failures": "1", "errors": "0", "skipped": "1"}


@pytest.mark.parametrize(
    ("other", "verdict", "status"),
    [
        ("20052801", "identical", 0),
        ("28012005", "equivalent", 1),
        ("2006", "different", 1),
        ("2005ff", "rejected", 1),
    ],
)
def test_diff(run, other, verdict, status):
    Path("a.pbtxt").write_text("sharded: true max_to_keep: 5")
    Path("b").write_bytes(bytes.fromhex(other))
    result = run("diff", "a.pbtxt", "b", "--type", "org.tensorflow.proto.SaverDef", "--json")
    assert (result.exit_code, json.loads(result.stdout)["verdict"]) == (status, verdict)


def test_a_file_that_cannot_be_read_fails_the_json_and_the_junit(run):
    Path("odd.hex").write_text("0a0")
    result = run("check", GRAPH, "odd.hex", "-t", "GraphDef", "--no-jvm", "--json")
    assert (result.exit_code, json.loads(result.stdout)["verdict"]) == (2, "rejected")
    assert "odd.hex: " in run("diff", GRAPH, "odd.hex", "-t", "GraphDef", "--junit", "j").stderr
    assert ElementTree.parse("j").getroot().attrib["errors"] == "1"


def test_convert_writes_what_java_writes(shim_java, run):
    java = shim.jvm.java_class(shim.load("1.1.0").GraphDef).parseFrom(
        java_bytes(GRAPH.read_bytes())
    )
    to_json = shim.jvm.java_class("com.google.protobuf.util.JsonFormat").printer()
    output = shim.jvm.java_class("com.google.protobuf.CodedOutputStream")
    buffer = java_bytes(bytes(java.getSerializedSize()))
    stream = output.newInstance(buffer)
    stream.useDeterministicSerialization()
    java.writeTo(stream)

    def convert(*options):
        return run("convert", GRAPH, "--type", "GraphDef", "--to", *options)

    assert convert("binary").stdout_bytes == bytes(java.toByteArray())
    assert convert("hex", "--deterministic").stdout.strip() == bytes(buffer).hex()
    assert same_text(convert("text").stdout, python_string(java.toString()))
    assert same_text(convert("json").stdout, python_string(to_json.print_(java)) + "\n")


def test_convert_writes_tfrecords_as_tensorflow_does(run):
    source = SAMPLES / "examples.tfrecord"
    assert (
        run("convert", f"{source}.gz", "-t", "Example", "--to", "tfrecord", "-o", "out").exit_code
        == 0
    )
    assert Path("out").read_bytes() == gzip.decompress(Path(f"{source}.gz").read_bytes())
    assert len(list(MessageFile("out"))) == 40


def test_vectors_and_fuzz(shim_java, run):
    assert len(run("vectors", "--type", "SaverDef", "-n", 7).stdout.splitlines()) == 7
    assert run("fuzz", "--type", "SaverDef", "-n", 50).exit_code == 0
    result = run(
        "fuzz", "--type", "SaverDef", "-n", 6, "--seed", 5, "--against", "cat", "--junit", "j"
    )
    assert result.exit_code == 1 and "seed 5" in result.stdout and "class Repro" in result.stdout
    assert ElementTree.parse("j").getroot().attrib["failures"] != "0"


def test_jars_are_copied_for_offline_use(shim_java, run, monkeypatch):
    assert run("jars", "--copy-to", "offline").exit_code == 0
    monkeypatch.setenv("SHIM_JARS", "offline")
    assert run("jars").stdout.endswith("All verified, in offline\n")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["check", GRAPH], "--type NAME"),
        (["check", GRAPH, "--type", "GrafDef"], "Did you mean GraphDef"),
        (["check", GRAPH, "--type", "DataType"], "not a message type"),
        (["check", "nowhere.pb", "--type", "GraphDef"], "does not exist"),
        (["check", GRAPH, "--type", "OptimizedFunctionGraph", "--release", "0.5.0"], "1.2.0 only"),
        (["diff", "-", "-", "--type", "GraphDef"], "Only one"),
        (["convert", GRAPH, "--type", "GraphDef", "--to", "hex", "-o", "no/x"], "no/x: No such"),
        (["convert", SAMPLES / "examples.tfrecord", "-t", "Example", "--to", "binary"], "several"),
        (["convert", GRAPH, "--type", "GraphDef", "--to", "hex", "-o", "new/"], "new/: "),
        (["api", "X", "--jar", GRAPH], "is not a jar"),
        (["explain", "--hex", "0g"], "'g' is not a hex digit"),
        (["explain", GRAPH, "--type", "GraphDef", "--path", "nod"], "no field at nod"),
        (["fuzz", "--type", "GraphDef", "--against", "no-such-program"], "no program"),
        (["api", "X", "--descriptor-set", GRAPH], "not a descriptor set"),
    ],
)
def test_a_mistake_ends_with_2_and_its_cause(run, arguments, words):
    result = run(*arguments)
    assert result.exit_code == 2 and words in result.stderr


@pytest.mark.parametrize("command", cli.commands)
def test_help_has_examples(run, command):
    assert f"Examples:\n    shim {command}" in run(command, "--help").stdout


def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "shim", "convert", GRAPH, "-t", "GraphDef", "--to", "text"]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_no_colour_in_a_pipe():
    assert "\x1b" not in python("-m", "shim", "explain", "--hex", "0a021b5b").stdout
