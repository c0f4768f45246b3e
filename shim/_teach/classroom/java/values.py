"""Typed expressions, and the conversions between types. A `char` is a number until it is boxed."""

from __future__ import annotations

import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from .... import java
from ...._runtime.api import Throwable
from .boxes import in_box
from .library import classes, is_subtype, seen_as
from .syntax import Node, Refusal
from .types import BOOLEAN, BYTE, CHAR, INT, LONG, SHORT, STRING, VOID, Type

Frame = dict[str, Any]  # the local variables of one call
Change = Callable[[Any], Any]
_WRAPS: dict[str, Change] = {
    "byte": java.int8,
    "short": java.int16,
    "char": lambda number: number & 0xFFFF,
    "int": java.int32,
    "long": java.int64,
    "float": java.float32,
    "double": float,
    "boolean": bool,
}
_ARRAYS: dict[str, Any] = {
    "boolean": java.BooleanArray,
    "byte": java.ByteArray,
    **dict.fromkeys(("short", "char", "int"), java.IntArray),
    "long": java.LongArray,
    "float": java.FloatArray,
    "double": java.DoubleArray,
}


class Typed(NamedTuple):
    """`constant` is its value, where javac knows that."""

    type: Type
    run: Callable[[Frame], Any]
    constant: Any = None


def constant(type: Type, value: Any) -> Typed:
    return Typed(type, lambda _: value, value)


def computed(type: Type, run: Callable[[Frame], Any], *operands: Typed) -> Typed:
    """A constant if its operands are."""
    if (type.is_primitive or type == STRING) and all(x.constant is not None for x in operands):
        with suppress(Throwable):  # as in a division by zero
            value = run({})
            return constant(type, value if value == value else math.nan)  # javac has one NaN
    return Typed(type, run)


def array_class(element: Type) -> Any:
    return _ARRAYS.get(element.name, java.Array)


def wrap_of(type: Type) -> Change:
    return _WRAPS[type.name]


def converts(source: Type, target: Type, may_box: bool = True) -> bool:
    """Whether Java takes one for the other in a call."""
    if source == VOID or (source.is_primitive != target.is_primitive and not may_box):
        return False
    if target.is_primitive:
        return source.unboxed.widens_to(target)
    return is_subtype(source.boxed, target)


def change_between(source: Type, target: Type) -> Change:
    """For a pair that a cast allows."""
    held = source.unboxed
    if not target.is_primitive:
        return partial(in_box, source)
    steps: list[Change] = [] if source.is_primitive else [java.nonnull]
    steps += (
        [ord]
        if CHAR in (held, target) and not source.is_primitive and held.name in ("char", "Object")
        else []
    )
    if held.is_numeric and not held.is_integral and target.is_integral:
        steps.append(java.to_long if target == LONG else java.to_int)
    steps.append(wrap_of(target))

    def change(value: Any) -> Any:
        for step in steps:
            value = step(value)
        return value

    return change


def converted(value: Typed, target: Type) -> Typed:
    if value.type == target:
        return value._replace(type=target)
    change, run = change_between(value.type, target), value.run
    return computed(target, lambda frame: change(run(frame)), value)


def mismatch(source: Type, target: Type) -> str:
    if source.is_primitive and target.is_primitive and source.is_numeric and target.is_numeric:
        return f"incompatible types: possible lossy conversion from {source} to {target}"
    is_generic = source.name in classes() and classes()[source.name].type.arguments
    if is_generic and not source.arguments and seen_as(source, target):
        return f"The classroom does not convert a raw {source} to {target}. Give it its <…>"
    return f"incompatible types: {source} cannot be converted to {target}"


def fits_as_constant(value: Typed, target: Type) -> bool:
    """As in `byte b = 7`."""
    is_small = value.type in (BYTE, SHORT, CHAR, INT) and target in (BYTE, SHORT, CHAR)
    return (
        is_small
        and value.constant is not None
        and wrap_of(target)(value.constant) == value.constant
    )


def assigned(node: Node, value: Typed, target: Type) -> Typed:
    if fits_as_constant(value, target.unboxed):
        value = converted(value, target.unboxed)
    if not converts(value.type, target):
        raise Refusal(node, mismatch(value.type, target))
    return converted(value, target)


def condition(node: Node, value: Typed) -> Typed:
    return assigned(node, value, BOOLEAN)
