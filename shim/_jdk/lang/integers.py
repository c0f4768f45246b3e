"""Java's integers wrap. A port calls these in its innermost loops, so they are compiled."""

from __future__ import annotations

from operator import index
from typing import Any, Final, SupportsIndex

# Untyped, since past 62 bits mypyc's own arithmetic is slower than Python's.
_index: Final[Any] = index
_SIGN: Final[Any] = pow(2, 63)
_ALL_BITS: Final[Any] = pow(2, 64) - 1


def int8(value: SupportsIndex) -> int:
    """`(byte) value`."""
    number = value if type(value) is int else index(value)
    return (number + 0x80 & 0xFF) - 0x80


def int16(value: SupportsIndex) -> int:
    """`(short) value`."""
    number = value if type(value) is int else index(value)
    return (number + 0x8000 & 0xFFFF) - 0x8000


def int32(value: SupportsIndex) -> int:
    """`(int) value`."""
    if type(value) is int and -0x80000000 <= value <= 0x7FFFFFFF:
        return value
    return (index(value) + 0x80000000 & 0xFFFFFFFF) - 0x80000000


def int64(value: SupportsIndex) -> int:
    """`(long) value`."""
    if type(value) is int and -(1 << 61) <= value <= 1 << 61:  # which is quick to tell
        return value
    wrapped: int = (_index(value) + _SIGN & _ALL_BITS) - _SIGN
    return wrapped


def uint32(value: SupportsIndex) -> int:
    """An `int`'s bits as an unsigned number, so that `>>` on it is `>>>`."""
    return (value if type(value) is int else index(value)) & 0xFFFFFFFF


def uint64(value: SupportsIndex) -> int:
    """The same for a `long`."""
    return int(_index(value) & _ALL_BITS)
