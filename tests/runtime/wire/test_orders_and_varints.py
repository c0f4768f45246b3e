"""Rules that random messages seldom reach: the order of sorted keys, and ten-byte varints."""

import pytest
from support import deterministic
from support.sides import assert_same

from shim._runtime.display.walker import Malformed, Walker
from shim.conformance._files.outcomes import ShimSide
from shim.conformance._sides.java import JavaSide
from shim.jvm import to_java
from shim.jvm._classes import loader_of
from shim.jvm._values import java_bytes

NUMBERS = [1, -1, 300, 0, -(2**31), 2**31 - 1, 10, 9]
TEXTS = ["\uffff", "\U0001f600", "z", "\ue000", "", "é", "Z"]  # UTF-16 puts the emoji before U+E000
KEYS = {"Int32": NUMBERS, "Uint32": NUMBERS, "Sint64": [*NUMBERS, -(2**63)], "Fixed64": NUMBERS}
KEYS |= {"Bool": [True, False], "String": TEXTS}


@pytest.mark.parametrize("kind", KEYS)
def test_keys_are_sorted_as_java_sorts_them(shim_java, zoo, kind):
    builder = getattr(zoo.Maps.newBuilder(), f"putAllBy{kind}")(dict.fromkeys(KEYS[kind], "v"))
    message, java = builder.build(), to_java(builder.build())
    buffer = java_bytes(bytes(java.getSerializedSize()))
    output = loader_of(zoo.Maps._layout.spec).protobuf("CodedOutputStream").newInstance(buffer)
    output.useDeterministicSerialization()
    java.writeTo(output)
    assert deterministic(message) == bytes(buffer) != message.toByteArray()
    parsed = f"Maps.parseFrom(h('{message.toByteArray().hex()}'))"
    assert_same(f"{parsed}, JsonFormat.printer().sortingMapKeys().print({parsed})", zoo)


@pytest.mark.parametrize("last", ["00", "01", "02", "7f", "81", "8201"])
def test_the_walker_reads_a_tenth_byte_as_java_does(shim_java, each_release, last):
    cls = each_release["Plain" if "zoo.three.Plain" in each_release else "DebugOptions"]
    slot = next(slot for slot in cls._layout.slots if slot.type.name == "int64")
    data = bytes([slot.number << 3]) + bytes.fromhex("85" + "80" * 8 + last)
    java, walker = JavaSide(ShimSide(cls)), Walker(data, cls._layout)
    try:
        (span,) = walker.fields(0, len(data), cls._layout)
    except Malformed as fault:
        assert str(fault) == java.outcome(data).message
    else:
        message = java.parse(data)
        field = message.getDescriptorForType().findFieldByNumber(slot.number)
        assert next(walker.values(span))[2] == message.getField(field)
