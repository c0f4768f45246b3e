"""Packed runs of numbers, converted in bulk."""

from __future__ import annotations

import sys
from array import array
from collections.abc import Callable
from functools import cache
from operator import itemgetter
from struct import Struct

from ..light_typing import Any
from ..schema.field_types import BY_NAME, VARINT, FieldType
from . import upb
from .scalars import DECODERS, ENCODERS, VARINTS, Irregular, read_varint

_WORTH_UPB = 64  # values or bytes; below this, a Python loop is as quick
_LONG_RUN = 4096  # values; from here on, what is done once for each run does not count
_AS_IS = ("int32", "int64", "uint32", "uint64", "enum")  # a small value is its own byte

# A short run of small numbers, such as token ids, is looked up: that beats upb and its import.
_FEWEST_LOOKED_UP, _SMALL_NUMBER = 8, 1 << 16
_listed_varints = [bytes([number]) for number in range(128)]


class _Runs(dict[int, Struct]):
    """The `Struct` of so many numbers. It packs twice as fast as `array`, and checks the range."""

    def __init__(self, code: str) -> None:
        self.code = code

    def __missing__(self, count: int) -> Struct:
        run = Struct(f"{count}{self.code}")
        return self.setdefault(count, run) if count < _LONG_RUN else run


RUNS = {code: _Runs(code) for code in "fdiqIQ"}


def _little_endian(numbers: array[Any]) -> array[Any]:
    if sys.byteorder == "big":
        numbers = numbers[:]
        numbers.byteswap()
    return numbers


@cache
def _upb_list(name: str) -> Any:
    # Unsigned values are stored signed, which int64 and int32 read from the same bytes.
    signed = {"uint64": "int64", "uint32": "int32", "enum": "int32"}.get(name, name)
    return upb.number_list(BY_NAME[signed].number)


def packer(kind: FieldType) -> Callable[[Any], bytes | memoryview]:
    """What turns the stored values of this type into a run."""
    if kind.wire_type != VARINT:
        return lambda values: memoryview(_little_endian(values)).cast("B")
    if kind.name == "bool":
        return bytes
    name, encode, unsigned = kind.name, ENCODERS[kind.name], RUNS[kind.array_code.upper()]
    listed = _SMALL_NUMBER if name in _AS_IS else 0

    def pack(values: array[int]) -> bytes:
        count = len(values)
        if _FEWEST_LOOKED_UP <= count < _LONG_RUN and 0 <= values[-1] < listed:
            numbers = unsigned[count].unpack(values)  # so that no index is negative
            try:
                return b"".join(itemgetter(*numbers)(_listed_varints))
            except IndexError:
                if (largest := max(numbers)) < _SMALL_NUMBER:
                    _list_varints(largest)
                    return pack(values)
        if count >= _WORTH_UPB and upb.is_usable() and (name != "uint32" or min(values) >= 0):
            data: bytes = _upb_list(name)(values=values.tolist()).SerializeToString()
            return data[read_varint(data, 1)[1] :]  # past the tag and the length
        return b"".join(map(encode, values))

    return pack


def _list_varints(largest: int) -> None:
    """Lengthens the list 128 at a time. Racing threads write the same items to the same places."""
    starts = [bytes([byte]) for byte in range(128, 256)]
    for high in range(len(_listed_varints) >> 7, (largest >> 7) + 1):
        rest = VARINTS[high]
        _listed_varints[high << 7 : high + 1 << 7] = [start + rest for start in starts]


def unpack(kind: FieldType, data: bytes, start: int, end: int) -> Any:
    """The stored form of a run. Raises `Irregular` for one that may be malformed."""
    if end > len(data):
        raise Irregular
    if kind.wire_type != VARINT:
        if (end - start) % (kind.bits // 8):
            raise Irregular
        numbers = array(kind.array_code)
        numbers.frombytes(memoryview(data)[start:end])
        return _little_endian(numbers)
    run = data[start:end]
    if kind.name in _AS_IS and run.isascii():
        return array(kind.array_code, list(run))
    if run[-1:] > b"\x7f":
        raise Irregular
    values = _unpack_with_upb(kind, run) if len(run) >= _WORTH_UPB and upb.is_usable() else None
    if values is None:
        values, position, decode = [], 0, DECODERS[kind.name]
        while position < len(run):
            number, position = read_varint(run, position)
            values.append(decode(number))
    return array(kind.array_code, values) if kind.array_code else values


def _unpack_with_upb(kind: FieldType, run: bytes) -> list[Any] | None:
    from google.protobuf.message import DecodeError

    holder, data = _upb_list(kind.name)(), b"\n" + VARINTS[len(run)] + run
    try:
        holder.MergeFromString(data)
    except DecodeError:
        return None
    # Only what upb would write itself is sure to mean the same to Java.
    return holder.values[:] if holder.SerializeToString() == data else None
