"""Tags, and the bytes of one number of each field type."""

from __future__ import annotations

from collections.abc import Callable
from struct import Struct
from typing import Any, Final

from ..._jdk.lang.floats import double_bytes, float_bytes, float_from_bytes
from ..._jdk.lang.integers import int32, int64
from ..schema.dialects import Dialect
from ..varints import MAX_BYTES, VARINTS, OddVarint, read_varint, unzigzag, zigzag
from . import errors

MAX_DEPTH: Final = 100


def tag_bytes(number: int, wire_type: int) -> bytes:
    return VARINTS[(number << 3 | wire_type) & 0xFFFFFFFF]


def java_varint(data: bytes, dialect: Dialect, wide: bool = False) -> tuple[int, int]:
    """The varint that `data` starts with, and its size, as a release reads 32 or 64 bits."""
    try:
        return read_varint(data, 0)
    except IndexError:
        raise errors.truncated() from None
    except OddVarint as odd:
        if odd.tenth > 127 and not (wide and odd.tenth & 1 and dialect.ignores_tenth_continuation):
            raise errors.malformed_varint() from None
        is_negative = odd.tenth & 1 or dialect.ten_byte_varints_are_negative
        return odd.low_bits | is_negative << 63, MAX_BYTES


_INT32, _INT64, _DOUBLE = Struct("<i"), Struct("<q"), Struct("<d")

ENCODERS: dict[str, Callable[[Any], bytes]] = {
    **dict.fromkeys(("int32", "int64", "uint64", "enum", "bool"), VARINTS.__getitem__),
    **dict.fromkeys(("sint32", "sint64"), lambda number: VARINTS[zigzag(number)]),
    **dict.fromkeys(("fixed32", "sfixed32"), _INT32.pack),
    **dict.fromkeys(("fixed64", "sfixed64"), _INT64.pack),
    "uint32": lambda number: VARINTS[number & 0xFFFFFFFF],
    "float": float_bytes,
    "double": double_bytes,
}

# From an unsigned varint, or from the four or eight bytes of a fixed type.
DECODERS: dict[str, Callable[[Any], Any]] = {
    **dict.fromkeys(("int32", "uint32", "enum"), int32),
    **dict.fromkeys(("int64", "uint64"), int64),
    **dict.fromkeys(("fixed32", "sfixed32"), lambda data: _INT32.unpack(data)[0]),
    **dict.fromkeys(("fixed64", "sfixed64"), lambda data: _INT64.unpack(data)[0]),
    "sint32": lambda number: unzigzag(number & 0xFFFFFFFF),
    "sint64": unzigzag,
    "bool": bool,
    "float": float_from_bytes,
    "double": lambda data: _DOUBLE.unpack(data)[0],
}
