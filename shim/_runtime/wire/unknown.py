"""Unknown fields as a message stores them: `(tag, value)` pairs in the order of arrival.

A value is a signed number, bytes, or for a group another list of pairs.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ..schema.field_types import FIXED32, FIXED64, LENGTH_DELIMITED, START_GROUP, VARINT
from ..varints import VARINTS, Irregular, read_int64
from .rope import LARGE, Encoded, Rope, headers, join
from .scalars import DECODERS, ENCODERS

if TYPE_CHECKING:
    from mypy_extensions import i64

Pair = tuple[int, Any]
Pairs = Sequence[Pair]
# Java writes the values of one number in this order.
WIRE_TYPES = (VARINT, FIXED32, FIXED64, LENGTH_DELIMITED, START_GROUP)
_ENCODERS = {VARINT: ENCODERS["int64"], FIXED32: ENCODERS["fixed32"], FIXED64: ENCODERS["fixed64"]}
ITEM_START, ITEM_NUMBER, ITEM_PAYLOAD, ITEM_END = 0x0B, 0x10, 0x1A, 0x0C  # tags of a MessageSet


def writing_order(tag: i64) -> i64:
    """A key that sorts tags by number, and then as `WIRE_TYPES` lists them."""
    wire_type = tag & 7
    return tag - 4 if wire_type == FIXED32 else tag if wire_type == VARINT else tag + 1


def in_java_order(pairs: Pairs) -> Pairs:
    if len(pairs) < 2:
        return pairs
    return sorted(pairs, key=lambda pair: writing_order(pair[0]))


def encode(pairs: Pairs) -> Encoded:
    pieces: list[Encoded] = []
    for tag, value in in_java_order(pairs):
        if tag & 7 == LENGTH_DELIMITED:
            length = VARINTS[len(value)]
            pieces += (VARINTS[tag], length, value if len(value) < LARGE else Rope([value]))
        elif tag & 7 == START_GROUP:
            pieces += (VARINTS[tag], encode(value), VARINTS[tag + 1])
        else:
            pieces += (VARINTS[tag], _ENCODERS[tag & 7](value))
    return join(pieces)


def message_set_item(number: int, payload: Encoded) -> Encoded:
    start = bytes([ITEM_START, ITEM_NUMBER]) + VARINTS[number]
    return join([start, headers(bytes([ITEM_PAYLOAD]))[len(payload)], payload, bytes([ITEM_END])])


def encode_as_message_set(pairs: Pairs) -> Encoded:
    delimited = (pair for pair in in_java_order(pairs) if pair[0] & 7 == LENGTH_DELIMITED)
    return join([message_set_item(tag >> 3, value) for tag, value in delimited])


def read_one(data: bytes, position: i64, tag: i64, pairs: list[Pair]) -> i64:
    """Appends the field whose tag ends at `position`, and gives the position after it."""
    wire_type = tag & 7
    value: object
    if not 8 <= tag <= 0xFFFFFFFF:
        raise Irregular
    if wire_type == VARINT:
        number, end = read_int64(data, position)
        value = number
    elif wire_type == LENGTH_DELIMITED:
        size, position = read_int64(data, position)
        if not 0 <= size <= len(data):
            raise Irregular
        end = position + size
        value = data[position:end]
    elif wire_type in (FIXED32, FIXED64):
        name, end = ("fixed32", position + 4) if wire_type == FIXED32 else ("fixed64", position + 8)
        value = DECODERS[name](data[position:end])
    else:
        raise Irregular
    pairs.append((tag, value))
    return end
