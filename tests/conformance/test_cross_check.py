"""The cross-check must notice what differs, and say what it did not see."""

import io

import numpy as np
import pytest

from shim import SaverDef
from shim.com.google.protobuf import ByteString
from shim.conformance._files.outcomes import Outcome
from shim.conformance._sides.java import same_error
from shim.conformance._sides.mirror import Mirror, Mismatch
from shim.java.io import IOException
from shim.java.lang import NullPointerException
from shim.java.util import List, Map
from shim.jvm import _values
from shim.org.tensorflow.proto import AttrValue, FloatList, NodeDef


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


NODE = NodeDef.newBuilder().setName("n").addInput("a").putAttr("k", AttrValue.getDefaultInstance())
FIVE = AttrValue.newBuilder().setI(5).build()


@pytest.mark.parametrize(
    ("name", "ours", "words"),
    [
        ("getName", "m", "the shim gives 'm', and Java gives 'n'"),
        ("getName", None, "the shim gives None, and Java gives 'n'"),
        ("getNameBytes", ByteString.EMPTY, "the shim gives "),
        ("getInputList", List.of(), "the shim has 0 elements, and Java has 1"),
        ("getInputList", List.of("b"), "the shim gives 'b', and Java gives 'a'"),
        ("getAttrMap", Map.of("j", FIVE), "the shim gives 'j', and Java gives 'k'"),
        ("getAttrMap", Map.of("k", FIVE), "the bytes differ"),
        ("toBuilder", NODE.build(), "Java gives a builder, and the shim a message"),
        ("getDefaultInstanceForType", NODE, "Java gives another object than the builder"),
    ],
    ids=range(9),
)
def test_each_kind_of_result_is_compared(shim_java, name, ours, words):
    mirror, node = Mirror(), NODE.build()
    mirror.call(node, name)
    with pytest.raises(Mismatch, match=rf"^NodeDef.{name}\(\): {words}"):
        mirror(node, name, (), lambda: ours)


def test_each_kind_of_argument_reaches_java(shim_java):
    mirror, node, reals = Mirror(), NodeDef.newBuilder(), FloatList.newBuilder()
    inputs = NodeDef.getDescriptor().findFieldByName("input")
    mirror.call(node, "putAllAttr", {"k": FIVE})
    mirror.call(node, "setNameBytes", ByteString.copyFrom(b"n"))
    mirror.call(node, "setField", inputs, ["a", "b"])
    mirror.call(node, "addRepeatedField", inputs, "c")
    mirror.call(node, "mergeFrom", NODE.build())
    mirror.call(reals, "addAllValue", np.float32([0.1, np.nan]))
    with pytest.raises(NullPointerException):
        mirror.call(node, "setExperimentalType", None)
    mirror.call(node, "build"), mirror.call(reals, "getValue", 0), mirror.call(reals, "getValue", 1)
    assert (mirror.calls, mirror.skipped) == (10, {})
    with pytest.raises(Mismatch, match="the shim gives 0.1, and Java gives"):
        mirror(reals, "getValue", (0,), lambda _: 0.1)
    for name in ("hashCode", "getParserForType"):
        mirror.call(FIVE, name)
    mirror.call(NodeDef, "parser"), mirror.call(FIVE, "writeDelimitedTo", io.BytesIO())
    assert (mirror.calls, len(mirror.skipped)) == (11, 4)


def test_a_null_has_no_twin(shim_java):
    mirror = Mirror()
    with pytest.raises(NullPointerException):
        mirror.call(SaverDef.newBuilder(), "mergeFrom", None)
    assert mirror.skipped == {"Java has no twin for null": 1}
