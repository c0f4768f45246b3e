"""Argument checks for many values at once, as `addAllFoo` takes them."""

from __future__ import annotations

import struct
import sys
from array import array
from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import countOf
from typing import Any

from ..._jdk.io.binary import BytesLike
from ..._jdk.util.containers import JavaList
from ..schema.field_types import FieldType
from ..schema.layout import Slot
from ..values import checks
from ..values.byte_string import ByteString
from ..values.checks import Check
from .conversions import check_for


def all_checker(slot: Slot, symbol: str, where: str) -> Callable[[object], Sequence[object]]:
    """Like `check_all`, but plain numbers take no Python loop."""
    field_type, code, check = slot.type, slot.type.array_code, check_for(slot, symbol)
    if not (symbol == "N" or field_type.is_integer or field_type.is_floating):
        return lambda values: check_all(slot, check, values, where)
    is_floating, width = field_type.is_floating, field_type.bits // 8
    low_bytes = slice(width - 1 if sys.byteorder == "big" else 0, None, width)

    def check_numbers(values: Any) -> Sequence[object]:
        if type(values) is not list:
            values = _unwrapped(values, field_type)
            if type(values) is array and values.typecode == code:
                return values  # a copy already
            if type(values) not in (list, tuple, range, array):
                return check_all(slot, check, values, where)
        count = len(values)
        run = f"{count}{code}"  # `struct` packs twice as fast as `array`, and checks the range
        try:
            if is_floating:
                if countOf(map(type, values), float) == count:
                    return array(code, struct.pack(run, *values))
            elif _cannot_hold_bool(values, (data := struct.pack(run, *values))[low_bytes]):
                return array(code, data)
        except (struct.error, OverflowError, TypeError, DeprecationWarning):
            pass  # the last is old numpy's, for a bool, where warnings are errors
        return check_all(slot, check, values, where)

    return check_numbers


def _cannot_hold_bool(values: Sequence[object], low_bytes: bytes) -> bool:
    """`struct` refuses all that `check` does, except a bool, which can only have become 0 or 1."""
    suspects = low_bytes.replace(b"\1", b"\0")
    if suspects.count(0) * 8 > len(values):
        return countOf(map(type, values), int) == len(values)
    index = suspects.find(0)
    while index >= 0 and type(values[index]) is int:
        index = suspects.find(0, index + 1)
    return index < 0


def _unwrapped(values: Any, field_type: FieldType) -> object:
    """A new array of the stored kind if that takes only a copy, or else the plainest form."""
    if isinstance(values, JavaList) and values._convert is None:
        values = values._items
    if hasattr(values, "dtype") and getattr(values, "ndim", 0) == 1:
        same_family = values.dtype.kind == ("f" if field_type.is_floating else "i")
        if not same_family or values.dtype.itemsize * 8 > field_type.bits:
            return values.tolist()
        numbers = array(field_type.array_code)
        numbers.frombytes(
            values.astype(field_type.array_code, order="C", copy=False).data.cast("B")
        )
        return numbers
    return values[:] if isinstance(values, array) else values


def check_all(slot: Slot, check: Check, values: object, where: str) -> Sequence[object]:
    """A new container of the slot's kind with all of `values`."""
    checks.not_none(values, where)
    is_one_value = isinstance(values, (str, ByteString, Mapping)) or (
        isinstance(values, BytesLike) and not slot.type.is_packable
    )
    if is_one_value or not isinstance(values, Iterable):
        hint = "for a single value, call the method without `All`, or put it in a list"
        raise checks.wrong_type(values, where, "an iterable of values", hint)
    if hasattr(values, "dtype") and getattr(values, "ndim", 1) != 1:
        raise checks.wrong_type(values, where, "a flat array", "pass array.ravel()")
    items = values.tolist() if hasattr(values, "tolist") else list(values)
    exact = {"String": str, "ByteString": bytes, "boolean": bool}.get(slot.type.java)
    if exact and set(map(type, items)) <= {exact}:
        return items
    for index, item in enumerate(items):
        if item is None:
            is_named = slot.type.name != "enum"
            raise checks.null(where, f"Element at index {index} is null." if is_named else None)
        items[index] = check(item, where)
    return array(slot.type.array_code, items) if slot.type.array_code else items
