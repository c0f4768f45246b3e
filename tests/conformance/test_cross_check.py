"""The cross-check must notice what differs, and say what it did not see."""

import io

import pytest

from shim import SaverDef
from shim.conformance._files.outcomes import Outcome
from shim.conformance._sides.java import same_error
from shim.conformance._sides.mirror import Mirror, Mismatch
from shim.java.io import IOException
from shim.java.lang import NullPointerException
from shim.jvm import _values


@pytest.mark.parametrize(
    ("ours", "javas", "is_same"),
    [
        ("x: 2.0E23", "x: 1.9999999999999998E23", True),  # as JDK 17 prints that double
        ("name: v1.10", "name: v1.1", False),
        ("x: 1.10", "x: 1.1", False),
        ("x: 1.1", "x: 1.10", False),
        ('s: "2.0E23"', 's: "1.9999999999999998E23"', False),
        ("x: 1.5", "x: 1.6", False),
    ],
)
def test_only_a_floats_needless_digits_are_forgiven(monkeypatch, ours, javas, is_same):
    monkeypatch.setattr(_values, "jdk_version", lambda: 17)
    assert _values.same_text(ours, javas) == is_same


@pytest.mark.parametrize(
    "name", ["IllegalArgumentException", "UnsupportedOperationException", "NullPointerException"]
)
def test_the_words_of_any_exception_are_compared(name):
    assert same_error(Outcome(None, name, "a"), Outcome(None, name, "a"))
    assert not same_error(Outcome(None, name, "a"), Outcome(None, name, "b"))


def test_calls_that_java_does_not_see_are_counted(shim_java):
    mirror, saver = Mirror(), SaverDef.getDefaultInstance()
    mirror.call(saver, "getSharded"), mirror.call(saver, "writeTo", io.BytesIO())
    assert (mirror.calls, mirror.skipped) == (1, {"writeTo is not replayed": 1})
    with pytest.raises(AssertionError, match="writeTo is not replayed, so nothing was checked"):
        shim_java.assert_matches_java(lambda: saver.writeTo(io.BytesIO()))


@pytest.mark.parametrize(
    ("data", "ours", "words"),
    [
        (b"\0", None, "Java throws InvalidProtocolBufferException: .*, and the shim does not$"),
        (b"\0", IOException("a"), "Java throws Invalid.*, and the shim throws IOException: a$"),
        (b"", IOException("a"), "the shim throws IOException: a, and Java does not$"),
    ],
)
def test_a_mismatch_says_who_throws(shim_java, data, ours, words):
    def parse(_):
        if ours:
            raise ours

    with pytest.raises(Mismatch, match=rf"^SaverDef.parseFrom\(b'.*'\): {words}"):
        Mirror()(SaverDef, "parseFrom", (data,), parse)


def test_a_null_has_no_twin(shim_java):
    mirror = Mirror()
    with pytest.raises(NullPointerException):
        mirror.call(SaverDef.newBuilder(), "mergeFrom", None)
    assert mirror.skipped == {"Java has no twin for null": 1}
