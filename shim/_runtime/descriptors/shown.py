"""A stored value as users see it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ..._jdk.lang.text import to_utf8
from ..schema.layout import Slot
from ..values.byte_string import wrap, wrap_field
from . import enums

Show = Callable[[Any], Any] | None  # `None` where the stored value is the one that users see


def show_for(slot: Slot, symbol: str) -> Show:
    if symbol == "ByteString":
        return lambda text: wrap(to_utf8(text))
    if slot.type.name == "enum" and symbol == "T":
        return enums.enum_class(slot.field.enum)._constants_by_number.__getitem__
    return wrap_field if slot.type.name == "bytes" else None
