import sys

import pytest
from support import DATA, run_java

import shim
from shim.conformance import InputError, fuzz, read_vectors, vectors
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
    assert "".join(vector.to_line() for vector in stored) == path.read_text()
    for vector in stored:
        ours = ShimSide(shim.load(vector.release)[vector.java_class]).outcome(vector.input)
        assert ours == (vector.output, vector.throws, vector.message)


@pytest.mark.parametrize(("line", "words"), [('{"format": 2}', "newer"), ("[", "not a vector")])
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
    report = fuzz(shim.SaverDef, 2, 1, ["sh", "-c", "kill -9 $$"])
    assert [(group.cause, group.count) for group in report.groups] == [("crashes", 2)]
