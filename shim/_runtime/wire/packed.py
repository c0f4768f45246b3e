"""Packed runs of numbers, converted in bulk."""

from __future__ import annotations

import sys
from array import array
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, Final

from ..schema.field_types import VARINT, FieldType
from ..varints import IS_COMPILED, MAX_BYTES, Irregular, read_int64
from . import upb
from .forms import BOOL, SINT64, form_of, from_varint, to_varint
from .scalars import ENCODERS

if TYPE_CHECKING:
    from mypy_extensions import i64

_WORTH_UPB: Final = 64  # values or bytes; below this, an interpreted loop is as quick


def _little_endian(numbers: Any) -> Any:
    if sys.byteorder == "big":
        numbers = numbers[:]
        numbers.byteswap()
    return numbers


def _pack_fixed(values: Any) -> memoryview:
    return memoryview(_little_endian(values)).cast("B")


def _pack_varints(form: i64, values: Any) -> bytes:
    numbers: list[int] = list(values)
    run = bytearray(len(numbers) * MAX_BYTES)
    size: i64 = 0
    for value in numbers:
        number = to_varint(form, value)
        while not 0 <= number < 128:
            run[size] = number & 127 | 128
            number = number >> 7 & 0x1FFFFFFFFFFFFFF  # unsigned
            size += 1
        run[size] = number
        size += 1
    return bytes(run[:size])


def _pack_interpreted(name: str, values: Any) -> bytes:
    if len(values) >= _WORTH_UPB and (run := upb.packed(name, values)) is not None:
        return run
    return b"".join(map(ENCODERS[name], values))


def packer(field_type: FieldType) -> Callable[[Any], bytes | memoryview]:
    """What turns the stored values of this type into a run."""
    if field_type.wire_type != VARINT:
        return _pack_fixed
    if field_type.name == "bool":
        return bytes
    if IS_COMPILED:
        return partial(_pack_varints, form_of(field_type.name))
    return partial(_pack_interpreted, field_type.name)


def unpack(field_type: FieldType, data: bytes, start: i64, end: i64) -> Any:
    """The stored form of a run. Raises `Irregular` for one that may be malformed."""
    code = field_type.array_code
    if end > len(data):
        raise Irregular
    if field_type.wire_type != VARINT:
        numbers = array(code)
        if (end - start) % numbers.itemsize:
            raise Irregular
        numbers.frombytes(memoryview(data)[start:end])
        return _little_endian(numbers)
    form = form_of(field_type.name)
    values = None if IS_COMPILED else _unpack_interpreted(field_type.name, data[start:end])
    if values is None:
        values = []
        while start < end:
            number, start = read_int64(data, start)
            values.append(from_varint(form, number))
        if start != end:
            raise Irregular
    return [bool(value) for value in values] if form == BOOL else array(code, values)


def _unpack_interpreted(name: str, run: bytes) -> list[int] | None:
    if form_of(name) > SINT64 and run.isascii():
        return list(run)
    return upb.unpacked(name, run) if len(run) >= _WORTH_UPB else None
