from random import Random

import pytest
from support import effort

import shim
from shim.com.google.protobuf import InvalidProtocolBufferException
from shim.conformance import check, diff
from shim.conformance._files.outcomes import ShimSide
from shim.conformance._generate.mutations import random_input
from shim.conformance._sides.java import JavaSide

B1, A2 = "0a050a01621001", "0a050a01611002"  # entries of a map

CAUSES = [
    ("ConfigProto", B1 + A2, A2 + B1, "equivalent", "map order", "device_count", 0, 0),
    ("SaverDef", "20052801", "28012005", "equivalent", "field order", "", 0, 0),
    ("Int64List", "0a020102", "08010802", "equivalent", "packing", "value", 0, 0),
    ("SaverDef", "20002801", "2801", "equivalent", "explicit default", "max_to_keep", 1, None),
    ("SaverDef", "20042005", "2005", "equivalent", "duplicate field", "max_to_keep", 0, 0),
    ("AttrValue", "18012801", "2801", "equivalent", "duplicate field", "i", 0, None),
    ("ConfigProto", B1 + B1, B1, "equivalent", "duplicate key", 'device_count["b"]', 0, 0),
    ("SaverDef", "2005c03e01", "2005", "different", "unknown fields", "1000", 2, None),
    ("SaverDef", "c03e012005", "2005c03e01", "equivalent", "unknown fields", "", 0, 0),
    ("SaverDef", "208500", "2005", "equivalent", "overlong varint", "max_to_keep", 1, 1),
    ("SaverDef", "a00005", "2005", "equivalent", "overlong varint", "max_to_keep", 0, 0),
    ("SaverDef", "3500000080", "", "different", "-0.0", "keep_checkpoint_every_n_hours", 1, None),
    ("FloatList", "0d0000c07f", "0d0100c07f", "equivalent", "NaN bits", "value[0]", 1, 1),
    (
        "GraphDef",
        "0a000a092a070a015412023001",
        "0a000a092a070a015412023003",
        "different",
        "value",
        'node[1].attr["T"].type',
        12,
        12,
    ),
]


@pytest.mark.parametrize("row", CAUSES, ids=lambda row: row[4])
def test_each_cause_is_named(row):
    name, a, b, verdict, *expected = row
    found = diff(bytes.fromhex(a), bytes.fromhex(b), shim.load("1.1.0")[name])
    assert found.verdict == verdict
    assert [[d.cause, d.path, d.offset_a, d.offset_b] for d in found.differences] == [expected]


def test_both_values_are_shown():
    (found,) = diff(b"\x38\x01", b"\x38\x02", shim.SaverDef).differences
    assert (found.a, found.b) == ("V1", "V2")


def test_malformed_input_is_rejected():
    found = diff(b"", b"\x20", shim.SaverDef)
    assert found.verdict == "rejected" and found.error.startswith("Java rejects B: While parsing")


def test_the_verdict_is_javas_equals_and_always_has_a_cause(shim_java, schema):
    compared = 0
    for cls in list(schema)[:: 1 if len(list(schema)) < 100 else 8]:
        ours, rng = ShimSide(cls), Random(cls.__qualname__)
        java, earlier = JavaSide(ours), b""
        for _ in range(effort(12, 30)):
            data = random_input(cls._layout, rng)[1]
            try:
                other = ours.parse(data).toByteArray() if rng.random() < 0.7 else earlier
                ours.parse(other), ours.parse(data)
            except InvalidProtocolBufferException:
                continue
            found, earlier = diff(data, other, cls), data
            assert bool(found.differences) == (data != other), (cls, data.hex(), other.hex())
            is_equal = java.parse(data).equals(java.parse(other))
            assert (found.verdict != "different") == is_equal, (cls, data.hex(), other.hex())
            if other == ours.parse(data).toByteArray():
                assert check(data, cls, jvm=False).comparison.verdict == found.verdict, data.hex()
            compared += 1
    assert compared > effort(120, 300)
