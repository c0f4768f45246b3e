"""The forms that a value has on the wire, as numbers for compiled loops."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

# Up to INT64 they are varints, and from UINT32 on a small value is its own byte.
BOOL: Final = 0
SINT32: Final = 1
SINT64: Final = 2
UINT32: Final = 3
INT32: Final = 4
INT64: Final = 5
FIXED: Final = 6  # the last that can be packed
STRING: Final = 7
BYTES: Final = 8
MESSAGE: Final = 9
GROUP: Final = 10

_BY_TYPE: Final = {
    "bool": BOOL,
    "sint32": SINT32,
    "sint64": SINT64,
    "uint32": UINT32,
    "int32": INT32,
    "enum": INT32,
    "int64": INT64,
    "uint64": INT64,
    "string": STRING,
    "bytes": BYTES,
    "message": MESSAGE,
    "group": GROUP,
}


def form_of(type_name: str) -> i64:
    return _BY_TYPE.get(type_name, FIXED)


def from_varint(form: i64, number: i64) -> i64:
    """What a field stores for a signed varint. A bool is true for any number but 0."""
    if form in (INT32, UINT32):
        return ((number & 0xFFFFFFFF) ^ 0x80000000) - 0x80000000
    if form in (SINT32, SINT64):
        return (number >> 1 & (0x7FFFFFFF if form == SINT32 else 0x7FFFFFFFFFFFFFFF)) ^ -(
            number & 1
        )
    return number


def to_varint(form: i64, value: i64) -> i64:
    """The reverse, signed too. No step passes 64 bits, where compiled numbers would wrap."""
    if form == UINT32:
        return value & 0xFFFFFFFF
    if form not in (SINT32, SINT64):
        return value
    size = value ^ value >> 63
    low_bits = (size & 0x3FFFFFFFFFFFFFFF) << 1 | value >> 63 & 1
    return low_bits - 0x7FFFFFFFFFFFFFFF - 1 if size >> 62 else low_bits
