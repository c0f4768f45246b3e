"""Argument checks for many values at once, as `addAllFoo` takes them."""

from __future__ import annotations

import operator
from array import array
from collections.abc import Iterable, Mapping
from struct import error as StructError
from struct import pack

from ..light_typing import Any
from ..schema.field_types import FieldType
from ..schema.layout import Slot
from ..values import checks
from ..values.buffers import BytesLike
from ..values.byte_string import ByteString
from ..values.checks import Check
from ..values.lists import JavaList


def bulk_numbers(values: Any, kind: FieldType) -> array[Any] | None:
    """`values` as the stored array without a Python loop, or `None` if each needs a look."""
    code = kind.array_code
    if type(values) is not list:
        if isinstance(values, JavaList) and values._convert is None:
            values = values._items
        if hasattr(values, "dtype") and getattr(values, "ndim", 0) == 1:
            same_family = values.dtype.kind == ("f" if kind.is_floating else "i")
            if same_family and values.dtype.itemsize * 8 <= kind.bits:
                numbers = array(code)
                numbers.frombytes(values.astype(code, order="C", copy=False).data.cast("B"))
                return numbers
            values = values.tolist()
        if isinstance(values, array) and values.typecode == code:
            return values[:]
        if not isinstance(values, (list, tuple, range, array)):
            return None
    if operator.countOf(map(type, values), float if code in "fd" else int) != len(values):
        return None
    try:
        # `pack` is about twice as fast as `array`, and refuses what is out of range.
        return array(code, pack(f"{len(values)}{code}", *values))
    except (StructError, OverflowError):
        return None


def check_all(slot: Slot, check: Check, values: Any, where: str) -> Any:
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
    return slot.copy(items) if slot.type.array_code else items
