"""Random messages that favour the values on which implementations disagree."""

from __future__ import annotations

import math
import struct
from collections.abc import Callable
from random import Random
from typing import Any

from ..._runtime.api import (
    FieldType,
    Layout,
    Slot,
    builder_of,
    edits,
    int32,
    int64,
    is_any,
    json_form,
    known_extensions,
    new_builder,
    slot_of,
    snapshot,
    to_float32,
)

Scalar = Callable[[FieldType, Random], Any]
_INTEGERS = [0, 1, -1, 127, 128, 300, 2**31 - 1, -(2**31), 2**32, 2**53 + 1, 2**63 - 1, -(2**63)]
_FLOATS = [0.0, -0.0, 1.0, -1.5, 0.1, 1e7, 1e-3, 1e10, 1e-45, 5e-324, 3.4028235e38, 1e300]
_FLOATS += [math.inf, -math.inf, math.nan]
_STRINGS = ["", "a", "b", "T", "loss", "é", "\uffff", "\U0001f600", "<a='&'>", '"\\\n\t\0\x7f']
_STRINGS += ["\u2028", "x" * 130]
_BYTES = [b"", b"\0", b"\xff\xfe", b"\x08\x01", b"text", bytes(range(120, 140))]


def random_scalar(kind: FieldType, rng: Random) -> Any:
    """A value in its stored form."""
    is_edge = rng.random() < 0.6
    if kind.name == "bool":
        return rng.random() < 0.5
    if kind.name == "string":
        if is_edge:
            return rng.choice(_STRINGS)
        return "".join(rng.choice("abcxyz_/:0 é中") for _ in range(rng.randint(1, 8)))
    if kind.name == "bytes":
        return rng.choice(_BYTES) if is_edge else bytes(rng.randrange(256) for _ in range(4))
    if kind.is_floating:
        if is_edge:
            value = rng.choice(_FLOATS)
        else:
            code = kind.array_code
            value = struct.unpack(code, rng.getrandbits(kind.bits).to_bytes(kind.bits // 8, "big"))[
                0
            ]
            value = value if value == value else math.nan
        return to_float32(value) if kind.name == "float" else value
    number = rng.choice(_INTEGERS) if is_edge else rng.getrandbits(rng.randint(1, 64))
    return int32(number) if kind.bits == 32 else int64(number)


def random_value(slot: Slot, rng: Random, depth: int, scalar: Scalar = random_scalar) -> Any:
    if slot.is_message:
        return _message(slot.child, rng, depth - 1, scalar)
    if slot.type.name == "enum" and (slot.field.is_closed_enum or rng.random() < 0.85):
        return rng.choice(list(slot.field.enum.by_number))
    return scalar(slot.type, rng)


def _printable_scalar(kind: FieldType, rng: Random) -> Any:
    """The same values. It tells `_message` to keep to what JSON can hold."""
    return random_scalar(kind, rng)


def _well_known(layout: Layout, rng: Random) -> Any:
    """For the types of which JSON holds few random values."""
    builder, nanos = builder_of(layout), rng.choice([0, 1, 1000, 500_000_000, 999_999_999])
    made: Any = builder
    match json_form(layout):
        case "Timestamp":
            made.setSeconds(rng.choice([0, -1, 1_700_000_000, -62_135_596_800, 253_402_300_799]))
            made.setNanos(nanos)
        case "Duration":
            seconds = rng.choice([0, 1, -1, 315_576_000_000])
            made.setSeconds(seconds).setNanos(-nanos if seconds < 0 else nanos)
        case "FieldMask":
            made.addAllPaths(rng.sample(["a", "b_c", "d.e_f"], rng.randint(0, 2)))
        case "Any" if is_any(layout):
            made.setTypeUrl("type.googleapis.com/google.protobuf.Duration")
            made.setValue(rng.choice([b"", b"\x08\x03"]))
        case "Value":
            setters = ((made.setNullValueValue, 0), (made.setNumberValue, -1.5))
            setter, value = rng.choice(
                [*setters, (made.setStringValue, "a"), (made.setBoolValue, False)]
            )
            setter(value)
        case _:
            return None
    return snapshot(builder)


def _message(layout: Layout, rng: Random, depth: int, scalar: Scalar) -> Any:
    is_for_json = scalar is _printable_scalar
    if is_for_json and layout.is_shared and (known := _well_known(layout, rng)) is not None:
        return known
    builder, slots = new_builder(layout), layout.slots
    if layout.is_extendable and not is_for_json:
        known = known_extensions(layout)._by_number.items()
        slots = slots + [
            slot_of(i.descriptor._spec) for (host, _), i in known if host is layout.spec
        ]
    share = min(0.6, 4 / max(len(slots), 1))
    for slot in slots:
        is_wanted = 1 - rng.random() < share and (depth > 0 or not slot.value.is_message)
        if not (is_wanted or (slot.field.is_required and depth > -20)):
            continue
        target, slot = edits.for_writing(builder, slot.field)
        if slot.is_singular:
            edits.assign(target, slot, random_value(slot, rng, depth, scalar))
            continue
        for _ in range(rng.randint(1, 3)):
            value = random_value(slot.value, rng, depth, scalar)
            if slot.kind == "map":
                edits.replace(target, slot, scalar(slot.key.type, rng), value)
            else:
                edits.append(target, slot, value)
    return snapshot(builder)


def random_message(cls: Any, rng: Random, depth: int = 3, scalar: Scalar = random_scalar) -> Any:
    """A message of `cls` with sub-messages down to `depth` levels, and every required field."""
    return _message(cls._layout, rng, depth, scalar)


def printable_message(cls: Any, rng: Random) -> Any:
    return random_message(cls, rng, scalar=_printable_scalar)


def _plain_scalar(kind: FieldType, rng: Random) -> Any:
    by_name = {"bool": True, "string": "a", "bytes": b"a"}
    return by_name.get(kind.name, 1.0 if kind.is_floating else 1)


def plain_inputs(cls: Any, count: int = 4) -> list[bytes]:
    """Small messages that any implementation writes back: one field, and those it requires."""
    layout, rng, found = cls._layout, Random(0), []
    for slot in sorted(layout.slots, key=lambda slot: (slot.is_message, not slot.is_singular))[
        :count
    ]:
        builder = new_builder(layout)
        for each in dict.fromkeys([*(s for s in layout.slots if s.field.is_required), slot]):
            if each.value.type.name == "enum":
                value = each.value.field.enum.values[-1].number
            else:
                value = random_value(each.value, rng, 0, _plain_scalar)
            if each.kind == "map":
                edits.replace(builder, each, _plain_scalar(each.key.type, rng), value)
            else:
                (edits.assign if each.is_singular else edits.append)(builder, each, value)
        message: Any = snapshot(builder)
        found.append(message.toByteArray())
    return list(filter(None, found)) or [b""]
