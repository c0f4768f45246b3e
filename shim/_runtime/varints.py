"""The one reader and the one writer of varints. The fast decoder inlines the one-byte case."""

from __future__ import annotations

from collections.abc import Callable
from types import FunctionType
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

MAX_BYTES: Final = 10


class Irregular(Exception):
    """Input that a fast decoder leaves to the exact one, whether or not it is valid."""


class OddVarint(Irregular):
    """Its tenth byte is not 1. Java's releases differ on those; see `wire.scalars.java_varint`."""

    def __init__(self, low_bits: int, tenth: int) -> None:
        self.low_bits, self.tenth = low_bits, tenth


def read_int64(data: bytes, position: i64) -> tuple[i64, i64]:
    """A signed varint and the position after it. `IndexError` where `data` ends inside it."""
    value: i64 = 0
    shift: i64 = 0
    byte: i64 = data[position]
    while byte > 127 and shift < 63:
        value |= (byte & 127) << shift
        shift += 7
        position += 1
        byte = data[position]
    if shift < 63:
        return value | byte << shift, position + 1
    if byte != 1:
        raise OddVarint(value, byte)
    return value - 0x7FFFFFFFFFFFFFFF - 1, position + 1


def read_varint(data: bytes, position: int) -> tuple[int, int]:
    """The same, unsigned."""
    signed, end = read_int64(data, position)
    value = int(signed)
    return value if value >= 0 else value + (1 << 64), end


# All compiled modules are built together, so one function tells for all.
IS_COMPILED: Final = not isinstance(read_varint, FunctionType)


def take_varint(next_byte: Callable[[], bytes], taken: bytes = b"") -> bytes:
    """The bytes of one varint from a stream, as far as the stream has them, and not one more."""
    while len(taken) < MAX_BYTES and (not taken or taken[-1] > 127) and (byte := next_byte()):
        taken += byte
    return taken


def varint_size(number: i64) -> i64:
    """Of a number that is not negative."""
    size: i64 = 1
    while number > 127:
        size, number = size + 1, number >> 7
    return size


def varint(number: int) -> bytes:
    """A negative number takes ten bytes, whatever its width."""
    if 127 < number < 1 << 21:  # most sizes that no table holds
        if number < 1 << 14:
            return bytes((number & 127 | 128, number >> 7))
        return bytes((number & 127 | 128, number >> 7 & 127 | 128, number >> 14))
    number &= 0xFFFFFFFFFFFFFFFF
    encoded = bytearray()
    while number > 127:
        encoded.append(number & 127 | 128)
        number >>= 7
    encoded.append(number)
    return bytes(encoded)


class _Varints(dict[int, bytes]):
    """`varint` as a look-up, which remembers the small numbers."""

    def __missing__(self, number: int) -> bytes:
        encoded = varint(number)
        if -128 <= number < 16384:
            self[number] = encoded
        return encoded


VARINTS = _Varints()


def zigzag(number: int) -> int:
    return number << 1 ^ number >> 63


def unzigzag(number: int) -> int:
    return number >> 1 ^ -(number & 1)
