"""What the scanner says of bytes, against what Java does with them."""

import os
import pickle
from collections import Counter
from random import Random

import pytest
from support import SAMPLES, effort, python

from shim._runtime.api import IS_COMPILED, oddities_of_each, scanner
from shim.com.google.protobuf import InvalidProtocolBufferException
from shim.conformance._files.outcomes import ShimSide
from shim.conformance._generate.mutations import edge_cases, random_input
from shim.conformance._sides.java import JavaSide
from shim.jvm._values import java_errors
from shim.org.tensorflow.proto import GraphDef

DOUBTFUL = scanner.IRREGULAR | scanner.INCOMPLETE


def mask_of(side, data):
    return oddities_of_each(side.cls._layout, [data], side.extensions)[0]


def test_it_never_promises_more_than_java_does_and_seldom_less(shim_java, each_release):
    classes, seen = list(each_release), Counter()
    for cls in classes[:: 1 if len(classes) < 100 else effort(12, 2)]:
        ours, rng = ShimSide(cls), Random(cls.__qualname__)
        java, layout = JavaSide(ours), cls._layout
        inputs = (random_input(layout, rng) for _ in range(effort(30, 300)))
        for _, data in [*edge_cases(layout), *inputs]:
            mask, written = mask_of(ours, data), java.outcome(data).data
            assert written is not None or mask & DOUBTFUL, (cls, data.hex())
            assert written == data or mask & (DOUBTFUL | scanner.REWRITTEN), (cls, data.hex())
            if written == data:
                seen[bool(mask & (DOUBTFUL | scanner.REWRITTEN))] += 1
    assert seen[False] > 10 * seen[True]


def test_a_large_input_fails_as_in_java_and_still_has_its_unfinished_message(shim_java):
    data = (SAMPLES / "graph.pb").read_bytes()
    data = (data * (200_000 // len(data)))[:-40]
    with pytest.raises(java_errors()) as javas:
        JavaSide(ShimSide(GraphDef)).parse(data)
    with pytest.raises(InvalidProtocolBufferException) as ours:
        GraphDef.parseFrom(data)
    assert ours.value.getMessage() == str(javas.value.getMessage())
    for error in (pickle.loads(pickle.dumps(ours.value)), ours.value):
        unfinished = error.getUnfinishedMessage().toByteArray()
        assert unfinished == bytes(javas.value.getUnfinishedMessage().toByteArray())


@pytest.mark.slow
def test_no_depth_crashes_the_process():
    code = """
import sys
from shim._runtime.varints import varint
from shim.com.google.protobuf import CodedInputStream, ListValue, TextFormat, Value
from shim.com.google.protobuf.util import JsonFormat
sys.setrecursionlimit(20_000)
deep = Value.getDefaultInstance()
for _ in range(60_000):
    deep = Value.newBuilder().setListValue(ListValue.newBuilder().addValues(deep)).build()
stream = CodedInputStream.newInstance(b"\\x7b" * 200_000)
stream.setRecursionLimit(10**6)
parser = TextFormat.Parser.newBuilder().setRecursionLimit(10**6).build()
for attempt in (
    lambda: str(deep),
    lambda: JsonFormat.printer().print(deep),
    lambda: Value.parseFrom(stream),
    lambda: parser.merge("list_value { values {" * 100_000, Value.newBuilder()),
    lambda: parser.merge("unknown {" * 200_000, Value.newBuilder()),
):
    try:
        attempt()
    except Exception as error:
        print(type(error).__name__)
"""
    errors = ["RecursionError"] * 2 + ["InvalidProtocolBufferException"] + ["ParseException"] * 2
    assert python("-c", code).stdout.split() == errors


def test_the_version_says_which_is_in_use():
    own = python("-m", "shim", "--version").stdout
    assert own.endswith("(compiled)\n" if IS_COMPILED else "(interpreted)\n")
    other = python("-m", "shim", "--version", env=os.environ | {"SHIM_INTERPRETED": "1"}).stdout
    assert other.endswith("(interpreted)\n")
