"""What stands behind a member when the code runs."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any

from .... import java
from ...._runtime.api import boxed, hash_code, identity, joined
from ....java.lang import Double, Float, IllegalArgumentException, Integer, Long, String
from .boxes import in_box, with_elements_in_boxes
from .library import NEW, Member, classes
from .types import BYTE, CHAR, FLOAT, Type, array_of
from .values import wrap_of

_BOXES = {"int": Integer, "long": Long, "float": Float, "double": Double}


def _reflective_setter(name: str) -> Callable[..., object]:
    """Python's takes any number that fits. Java's only widens it."""

    def call(builder: Any, field: Any, value: object) -> object:
        given = next((name for name, box in _BOXES.items() if isinstance(value, box)), None)
        wanted = Type(java.nonnull(field)._spec.type.java)
        if given and wanted.is_numeric and not Type(given).widens_to(wanted):
            raise IllegalArgumentException("argument type mismatch")
        return getattr(builder, name)(field, value)

    return call


def _equals(receiver: Any, other: object) -> bool:
    if isinstance(receiver, (int, float, str)) or not hasattr(receiver, "equals"):
        return identity(receiver) == identity(other)
    return bool(receiver.equals(other))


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
    ("String", "formatted"): String.format,
    ("PrintStream", "print"): lambda _, value: _write(value),
    ("PrintStream", "println"): _println,
    ("PrintStream", "printf"): lambda _, *arguments: _write(String.format(*arguments)),
    ("Collection", "remove"): lambda items, element: items.remove_element(element),
    ("List", "remove"): lambda items, index: items.remove_at(index),
    ("Any", "is"): lambda message, cls: message.is_(cls),
    ("Message.Builder", "setField"): _reflective_setter("setField"),
    ("Message.Builder", "addRepeatedField"): _reflective_setter("addRepeatedField"),
}


def python_class(type: Type) -> Any:
    return type.cls or classes()[type.name].python_class


def _as_argument(parameter: Type, value: Any) -> Any:
    """The shim takes characters as text, and knows a `float` from a `double` by its box."""
    if parameter == array_of(CHAR):
        return joined("".join(map(chr, java.nonnull(value))))
    return chr(value) if parameter == CHAR else boxed(value, parameter.name)


def function_of(owner: Type, member: Member) -> Callable[..., Any]:
    """It takes the receiver first, unless the member is static."""
    function, parameters = _function_of(owner, member), member.parameters or ()
    if not (member.owner and {CHAR, array_of(CHAR), FLOAT} & set(parameters)):
        return function
    types = parameters if member.is_static else (owner, *parameters)
    return lambda *values: function(*map(_as_argument, types, values))


def _function_of(owner: Type, member: Member) -> Callable[..., Any]:
    name = member.name
    if (member.owner, member.parameters) == ("ByteString", (Type("ByteBuffer"),)):
        return lambda buffer: python_class(owner).copyFrom(java.nonnull(buffer).consume())
    if own := _OWN.get((member.owner, name)):
        return own
    if name == NEW:
        cls: Callable[..., Any] = python_class(owner)
        return cls
    if member.is_static or member.owner in (
        "String",
        "Number",
    ):  # looked up late, so that watchers see it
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
    if type.is_primitive:
        return wrap_of(type)(value)
    return in_box(type, with_elements_in_boxes(value))
