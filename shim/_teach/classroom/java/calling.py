"""What stands behind a member when the code runs."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable
from typing import Any

from .... import java
from ...._runtime.api import boxed, hash_code, identity
from ....java.lang import IllegalArgumentException, String
from .library import NEW, Member, classes
from .types import BYTE, CHAR, Type, array_of
from .values import BoxedByte, wrap_of

_SPECIFIER = re.compile(r"%[-#+ 0,(]*\d*(?:\.\d+)?([a-zA-Z%])")
_BOXES = {
    int: "int",
    type(boxed(0, "long")): "long",
    type(boxed(0.0, "float")): "float",
    float: "double",
}


def _format(pattern: str, *arguments: object) -> str:
    letters = [letter for letter in _SPECIFIER.findall(pattern) if letter not in "n%"]
    unsigned = (
        value & 0xFF if isinstance(value, BoxedByte) and letter in "xXo" else value
        for value, letter in zip(arguments, letters + ["s"] * len(arguments), strict=False)
    )
    return str(String.format(pattern, *unsigned))


def _reflective_setter(name: str) -> Callable[..., object]:
    """Python's takes any number that fits. Java's only widens it."""

    def call(builder: Any, field: Any, value: object) -> object:
        given, wanted = _BOXES.get(type(value)), Type(java.nonnull(field)._spec.type.java)
        if given and wanted.is_numeric and not Type(given).widens_to(wanted):
            raise IllegalArgumentException("argument type mismatch")
        return getattr(builder, name)(field, value)

    return call


def _equals(receiver: Any, other: object) -> bool:
    return bool(
        receiver.equals(other)
        if hasattr(receiver, "equals")
        else identity(receiver) == identity(other)
    )


def _write(text: object) -> None:
    sys.stdout.write(java.to_string(text))


def _println(_: object, value: object = "") -> None:
    _write(java.to_string(value) + "\n")


# Where the shim spells it otherwise than as a method of that name. An instance's takes it first.
_OWN: dict[tuple[str, str], Callable[..., object]] = {
    ("Object", "toString"): java.to_string,
    ("Object", "hashCode"): hash_code,
    ("Object", "equals"): _equals,
    ("String", "valueOf"): java.to_string,
    ("String", "format"): _format,
    ("String", "formatted"): _format,
    ("PrintStream", "print"): lambda _, value: _write(value),
    ("PrintStream", "println"): _println,
    ("PrintStream", "printf"): lambda _, *arguments: _write(_format(*arguments)),
    ("List", "remove"): lambda items, index: items.remove_at(index),
    ("Any", "is"): lambda message, cls: message.is_(cls),
    ("Message.Builder", "setField"): _reflective_setter("setField"),
    ("Message.Builder", "addRepeatedField"): _reflective_setter("addRepeatedField"),
}


def python_class(type: Type) -> Any:
    return type.cls or classes()[type.name].python_class


def function_of(owner: Type, member: Member) -> Callable[..., Any]:
    """It takes the receiver first, unless the member is static."""
    name = member.name
    if own := _OWN.get((member.owner, name)):
        return own
    if name == NEW:
        cls: Callable[..., Any] = python_class(owner)
        return cls
    if member.is_static or member.owner == "String":  # looked up late, so that watchers see it
        holder = python_class(owner if owner.cls else Type(member.owner))
        return lambda *arguments: getattr(holder, name)(*arguments)
    return lambda receiver, *arguments: getattr(receiver, name)(*arguments)


def as_result(type: Type, value: Any) -> Any:
    """What the shim gives, as a value of this static type is held here."""
    if type == CHAR:
        return ord(value)
    if type == array_of(BYTE) and not isinstance(value, java.ByteArray):
        return java.ByteArray(bytes(value))
    if type.is_array and not isinstance(value, (java.Array, java.ByteArray)):
        return java.Array(value)
    return wrap_of(type)(value) if type.is_primitive else value
