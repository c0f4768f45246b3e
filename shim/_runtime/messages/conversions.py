"""Between the values that users pass and see, and the form in which fields store them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ..._jdk.lang import throwables as exceptions
from ..._jdk.lang.text import keep_utf8
from ..descriptors import enums
from ..schema import naming, pools
from ..schema.layout import Slot
from ..schema.specs import EnumSpec, MessageSpec
from ..storage.state import Holder, MessageState
from ..values import checks
from ..values.checks import Check


def wrong_class(value: object, where: str, expected: Any) -> TypeError:
    """For a value where a message or an enum constant of the class `expected` belongs."""
    is_message = hasattr(expected, "_layout")
    wanted = expected._layout.spec if is_message else expected._spec
    given = getattr(getattr(value, "_layout", None), "spec", None) or getattr(value, "_spec", None)
    name, hint = expected.__qualname__, ""
    if given is not None and given is not wanted and given.full_name == wanted.full_name:
        convert = "parseFrom(value.toByteArray())" if is_message else "forNumber(value.getNumber())"
        return TypeError(
            f"{where}: expected {_described(wanted)}, got {_described(given)}; "
            f"convert it with {name}.{convert}"
        )
    if isinstance(value, type):
        hint = f"pass an instance, such as {name}.getDefaultInstance()"
    elif given is wanted and hasattr(value, "build"):
        hint = "call build() on it first"
    elif given is wanted:
        hint = (
            f"convert it with {name}.newBuilder().mergeFrom(value)"
            if isinstance(value, Holder)
            else ""
        )
    elif hasattr(value, "SerializeToString"):
        hint = f"convert it with shim.from_pb2(value, {name})"
    elif hasattr(expected, "forNumber") and isinstance(value, (int, str)):
        hint = f"use a constant, or {name}.{'valueOf' if type(value) is str else 'forNumber'}(...)"
    return checks.wrong_type(value, where, name, hint)


def _described(spec: MessageSpec | EnumSpec) -> str:
    return f"{naming.java_name(spec)} of release {pools.release_of(spec)}"


def message_check(slot: Slot, takes_builder: bool = False) -> Callable[[object, str], MessageState]:
    cls = builder = None  # learnt at the first call, so that classes are made only when needed

    def check(value: Any, where: str) -> Any:
        nonlocal cls, builder
        if type(value) is cls:
            return value
        if type(value) is builder:
            return value.build()
        if cls is None:
            builder = slot.child.cls.Builder if takes_builder else None
            cls = slot.child.cls
            return check(value, where)
        checks.not_none(value, where)
        raise wrong_class(value, where, cls)

    return check


def _enum_check(slot: Slot) -> Check:
    def check(value: object, where: str) -> int:
        cls = enums.enum_class(slot.field.enum)
        if not isinstance(value, cls):
            checks.not_none(value, where)
            raise wrong_class(value, where, cls)
        return value.getNumber()

    return check


def _utf8_check(slot: Slot) -> Check:
    def check(value: object, where: str) -> str:
        text = keep_utf8(bytes(checks.check_bytes(value, where)))
        if type(text) is not str and slot.field.checks_utf8:
            raise exceptions.IllegalArgumentException("Byte string is not UTF-8.")._explained(where)
        return text

    return check


def check_for(slot: Slot, symbol: str) -> Check:
    """The check of one value, by the type that an accessor's description gives it."""
    if symbol == "ByteString":
        return _utf8_check(slot)
    if slot.is_message:
        return message_check(slot)
    if slot.type.name == "enum" and symbol == "T":
        return _enum_check(slot)
    return checks.scalar_check(slot.type)
