import json
import sys

import pytest
from support import DATA, run_java

import shim
from shim.com.google.protobuf.util import JsonFormat
from shim.conformance import BrokenHarness, InputError, fuzz, read_vectors, vectors
from shim.conformance._files.outcomes import ShimSide
from shim.jvm import _jars
from shim.org.tensorflow.proto import NodeDef


def test_vectors_are_seeded_stamped_and_varied(shim_java):
    made = list(vectors(NodeDef, 60, seed=3))
    assert made == list(vectors(NodeDef, 60, seed=3)) != list(vectors(NodeDef, 60, seed=4))
    assert "protobuf-java-3.21.9.jar" in made[0].jars
    kinds = {"refused" if v.throws else "same" if v.input == v.output else "other" for v in made}
    assert kinds == {"refused", "same", "other"}


def test_stored_vectors_of_format_1_still_open():
    path = DATA / "format-1" / "vectors.jsonl"
    stored = list(read_vectors(path))
    lines = (
        json.loads(line) | {"format": 2, "json": None} for line in path.read_text().splitlines()
    )
    assert [json.loads(vector.to_line()) for vector in stored] == list(lines)
    for vector in stored:
        ours = ShimSide(shim.load(vector.release)[vector.java_class]).outcome(vector.input)
        assert ours == (vector.output, vector.throws, vector.message)


def test_stored_vectors_of_format_2_have_what_java_read():
    path = DATA / "format-2" / "vectors.jsonl"
    stored = list(read_vectors(path))
    assert "".join(vector.to_line() for vector in stored) == path.read_text()
    read = [vector for vector in stored if vector.json]
    ours = (JsonFormat.printer().print(NodeDef.parseFrom(vector.input)) for vector in read)
    assert read and [vector.json for vector in read] == list(map(json.loads, ours))


@pytest.mark.parametrize(("line", "words"), [('{"format": 3}', "newer"), ("[", "not a vector")])
def test_other_lines_are_refused(line, words, tmp_path):
    (tmp_path / "v").write_text(line)
    with pytest.raises(InputError, match=f"line 1: .*{words}"):
        list(read_vectors(tmp_path / "v"))


def test_the_shim_has_no_mismatch(shim_java):
    assert fuzz(NodeDef, 200, seed=1).verdict == "identical"


def test_googles_python_differs_and_the_reproducer_shows_javas_side(shim_java, tmp_path):
    pb2 = type(shim.to_pb2(NodeDef.getDefaultInstance()))
    report = fuzz(
        NodeDef, 200, 1, lambda data: pb2.FromString(data).SerializeToString(deterministic=True)
    )
    group = next(group for group in report.groups if group.cause == "map order")
    assert len(group.input) < 30
    printed = run_java(tmp_path, {"Repro": group.reproducer}, "Repro", _jars.class_path("1.1.0"))
    assert printed.strip() == group.java


def test_a_program_that_echoes_is_caught(shim_java):
    report = fuzz(shim.SaverDef, 20, 1, ["cat"])
    assert "only Java rejects it" in [group.cause for group in report.groups]


def test_a_crash_is_a_cause_of_its_own(shim_java, monkeypatch):
    monkeypatch.setattr(sys.modules["shim.conformance._generate.fuzzing"], "_SHRINK_STEPS", 2)
    only_one = """[ "$(od -An -tx1)" = " 0a 01 61" ] && printf '\\n\\1a' || kill -9 $$"""
    report = fuzz(shim.SaverDef, 2, 1, ["sh", "-c", only_one])
    assert [(group.cause, group.count) for group in report.groups] == [("crashes", 2)]


def test_mismatches_are_json_too(shim_java, run):
    result = run("fuzz", "-t", "NodeDef", "--against", "cat", "-n", 40, "--seed", 1, "--json")
    groups = json.loads(result.stdout)["groups"]
    assert result.exit_code == 1 and any(group["detail"] for group in groups)
    assert all(bytes.fromhex(group["input"]) is not None for group in groups)


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("echo first >&2; echo no module named pb2 >&2; exit 1", "first\nno module named pb2"),
        ("true", "it wrote no bytes"),
        ("echo starting; cat", "it wrote 7374"),
        ("kill -9 $$", "crashes"),
    ],
)
def test_a_broken_harness_is_no_finding(shim_java, run, script, words):
    result = run("fuzz", "-t", "SaverDef", "--against", f"sh -c '{script}'", "--json")
    assert (result.exit_code, result.stdout) == (2, "") and words in result.stderr


def test_each_type_has_a_plain_message_that_java_writes_back(shim_java, zoo):
    for cls in zoo:
        assert fuzz(cls, 1, 0, lambda data: data).inputs == 1
    with pytest.raises(BrokenHarness, match="ZeroDivisionError"):
        fuzz(NodeDef, 1, 0, lambda data: 1 / 0)
