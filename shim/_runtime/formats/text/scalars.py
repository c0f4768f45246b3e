"""One value that is not a message, as the text format prints it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ...._jdk.lang.floats import double_to_string, float_to_string
from ...._jdk.lang.text import to_utf8
from ...descriptors.descriptors import unknown_value_name
from ...schema.dialects import Dialect
from ...schema.field_types import FIXED32, FIXED64, LENGTH_DELIMITED
from ...schema.layout import Slot
from ...values.escapes import escape

ToText = Callable[[Any], str]
_UNICODE_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n"})


def _has_quote(text: str) -> bool:
    return '"' in text or "'" in text or "\\" in text


def _ascii_string(text: str) -> str:
    if text.isascii() and text.isprintable() and not _has_quote(text):
        return '"' + text + '"'
    return f'"{escape(to_utf8(str.__str__(text)))}"'


def scalar_printer(slot: Slot, dialect: Dialect, ascii_only: bool = True) -> ToText:
    field_type = slot.type
    if field_type.name == "enum":
        enum = slot.field.enum

        def name(number: int) -> str:
            if number in enum.by_number:
                return enum.by_number[number].name
            is_plain = dialect.unknown_enums_are_numbers
            return str(number) if is_plain else unknown_value_name(enum, number)

        return name
    if field_type.unsigned:
        mask = (1 << field_type.bits) - 1
        return lambda number: str(number & mask)
    if field_type.name == "string" and not ascii_only:
        return lambda text: f'"{text.translate(_UNICODE_ESCAPES)}"'
    return _PRINTERS.get(field_type.name, str)


_PRINTERS: dict[str, ToText] = {
    "string": _ascii_string,
    "bytes": lambda data: f'"{escape(data)}"',
    "bool": lambda flag: "true" if flag else "false",
    "float": float_to_string,
    "double": double_to_string,
}


def unknown_scalar(wire_type: int, value: Any) -> str:
    if wire_type == LENGTH_DELIMITED:
        return f'"{escape(value)}"'
    if wire_type == FIXED32:
        return f"0x{value & 0xFFFFFFFF:08x}"
    value &= 0xFFFFFFFFFFFFFFFF
    return f"0x{value:016x}" if wire_type == FIXED64 else str(value)
