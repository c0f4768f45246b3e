"""Each limit is refused clearly, in a process whose memory is capped."""

import pytest
from support import python

import shim
from shim.com.google.protobuf import InvalidProtocolBufferException, TextFormat, Value
from shim.com.google.protobuf.util import JsonFormat
from shim.conformance._generate.mutations import delimited
from shim.org.tensorflow.proto import AttrValue, SaverDef
from shim.org.tensorflow.proto.Struct import StructuredValue

CAPPED = """
import io, resource
resource.setrlimit(resource.RLIMIT_AS, (700 << 20, 700 << 20))
from shim.org.tensorflow.proto import *
try:
    {}
except Exception as error:
    print(type(error).__name__, error)
"""


def nested(levels):
    data = b""
    for level in range(levels, 0, -1):
        data = delimited(51 if level % 2 else 1, data)  # list_value, then values
    return data


@pytest.mark.parametrize("levels", [101, 5000])
def test_binary_nesting(levels, either_path):
    assert StructuredValue.parseFrom(nested(100)).toByteArray() == nested(100)
    with pytest.raises(InvalidProtocolBufferException, match="too many levels"):
        StructuredValue.parseFrom(nested(levels))


def test_the_deepest_message_works_everywhere(either_path):
    message = StructuredValue.parseFrom(nested(100))
    builder = StructuredValue.newBuilder()
    JsonFormat.parser().merge(JsonFormat.printer().print(message), builder)
    assert builder.build() == message == TextFormat.parse(str(message), StructuredValue)
    assert hash(builder.build()) == hash(message)


@pytest.mark.parametrize("levels", [101, 100_000])
@pytest.mark.parametrize("opening", ["list_value { values { ", "nope { nope { "])
def test_text_nesting(levels, opening):
    with pytest.raises(TextFormat.ParseException, match="nested too deep"):
        TextFormat.parse(opening * (levels // 2 + 1), StructuredValue)


@pytest.mark.parametrize("levels", [101, 100_000])
@pytest.mark.parametrize(
    ("cls", "opening", "closing"),
    [(StructuredValue, '{"listValue":{"values":[', "]}}"), (Value, "[", "]"), (Value, "{a:", "}")],
)
def test_json_nesting(levels, cls, opening, closing):
    with pytest.raises(InvalidProtocolBufferException, match="recursion limit"):
        JsonFormat.parser().merge(opening * levels + "{}" + closing * levels, cls.newBuilder())


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        (r"SaverDef.parseFrom(b'\n\xff\xff\xff\xff\x07a')", "InvalidProtocolBufferException While"),
        (r"SaverDef.parseFrom(io.BytesIO(b'\n\xf0\xff\xff\xff\x07a'))", "ended unexpectedly"),
        (
            r"SaverDef.parseDelimitedFrom(io.BytesIO(b'\xff\xff\xff\xff\x07\n'))",
            "ended unexpectedly",
        ),
        (r"FloatList.parseFrom(b'\n\xf0\xff\xff\xff\x07' + bytes(400))", "ended unexpectedly"),
        (
            "BytesList.newBuilder().addAllValue([bytes(1 << 20)] * 2048).build().toByteArray()",
            "2 GiB",
        ),
        (
            "BytesList.newBuilder().addAllValue([bytes(1 << 15)] * 65536).build().toByteArray()",
            "2 GiB",
        ),
    ],
)
@pytest.mark.unix
def test_sizes_are_refused_without_being_allocated(statement, words):
    assert words in python("-c", CAPPED.format(statement), timeout=60).stdout


def test_input_of_2_gib_is_refused_without_a_copy():
    with pytest.raises(InvalidProtocolBufferException, match="too large"):
        SaverDef.parseFrom(bytes(1 << 31))  # zeros that are never touched take no memory


def test_long_numbers_do_not_meet_pythons_own_limit():
    with pytest.raises(TextFormat.ParseException, match="out of range"):
        TextFormat.parse("i: " + "9" * 100_000, AttrValue)
    with pytest.raises(InvalidProtocolBufferException, match="Not an int64"):
        JsonFormat.parser().merge('{"i": ' + "9" * 100_000 + "}", AttrValue.newBuilder())


def test_equals_and_hash_at_any_depth():
    schema = shim.load("1.1.0")

    def nested(number):
        value = schema.AttrValue.newBuilder().setI(number).build()
        for _ in range(1000):
            function = schema.NameAttrList.newBuilder().putAttr("a", value)
            value = schema.AttrValue.newBuilder().setFunc(function).build()
        return value

    assert nested(1) == nested(1) != nested(2) and hash(nested(1)) == hash(nested(1))


def test_a_thousand_types_that_each_refer_to_the_next(protoc, tmp_path):
    types = (f"message T{n} {{ T{n + 1} next = 1; int32 n = 2; }}" for n in range(1000))
    (tmp_path / "chain.proto").write_text(
        f'syntax = "proto3"; {" ".join(types)} message T1000 {{}}'
    )
    message = shim.load(tmp_path / "chain.proto").T0.parseFrom(b"\x0a\x02\x10\x07" * 100)
    assert message.getNext().getN() == shim.to_pb2(message).next.n == 7
