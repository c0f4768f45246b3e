"""Whether a reader has the values that a writer gave one field."""

from __future__ import annotations

from typing import Any

from ..._runtime.api import (
    EnumSpec,
    Slot,
    current,
    float_to_string,
    short_value,
    to_utf8,
    values_of,
)
from .._compare import LOSS, VALUE, is_within
from .changes import reserves


def _plain(slot: Slot, value: Any) -> object:
    """So that a `long` equals the `int` that it was, and a string its bytes."""
    kind = slot.type
    if slot.is_message:
        return value.toByteArray()
    if kind.name in ("string", "bytes"):
        return to_utf8(value) if kind.name == "string" else bytes(value)
    if kind.is_floating:
        return value if value == value else "NaN"
    return value & (1 << kind.bits) - 1 if kind.unsigned else value


def _in_json(slot: Slot, value: Any) -> Any:
    """It has only a float's shortest digits, and no bytes that are not UTF-8."""
    if slot.type.name == "float":
        return float(float_to_string(value))
    return str.__str__(value) if slot.type.name == "string" else value


def _names(enum: EnumSpec, number: int) -> set[str]:
    return {value.name for value in enum.values if value.number == number}


def _enum_effect(writer: EnumSpec, written: int, reader: EnumSpec, read: int) -> str | None:
    given, taken = _names(writer, written), _names(reader, read)
    if given & taken:
        return None
    is_moved = given & reader.by_name.keys() or taken & writer.by_name.keys()
    if written != read or is_moved or (taken and reserves(writer, written)):
        return VALUE
    return LOSS if given and not taken else None  # else it is renamed, or the writer lacks it too


def shown(slot: Slot, values: list[Any]) -> str:
    if slot.is_message:
        return {0: "nothing", 1: "a message"}.get(len(values), f"{len(values)} messages")
    if slot.is_singular:
        return short_value(slot, values[0] if values else slot.default)
    texts = [short_value(slot, value) for value in values[:4]] + ["..."] * bool(values[4:])
    return f"[{', '.join(texts)}]"


class FieldValues:
    """For one field, from its writer to its reader."""

    def __init__(self, writer: Slot, reader: Slot, is_to_new: bool, is_binary: bool) -> None:
        self.writer, self.reader, self._is_binary = writer, reader, is_binary
        old, new = (writer.value, reader.value)[:: 1 if is_to_new else -1]
        self._added: set[int] = set()  # an old reader is not meant to know these
        if old.type.name == new.type.name == "enum":
            before, after = old.field.enum, new.field.enum
            self._added = after.by_number.keys() - before.by_number.keys()
            self._added -= {x.number for x in after.values if x.name in before.by_name}
            self._added -= {number for number in self._added if reserves(before, number)}
        keys = [(x.number if is_binary else x.field.json_name) for x in (writer, reader)]
        self._is_moved = keys[0] != keys[1]  # so the reader may have another field's
        # A value that is read as zero leaves such a field unset, like one that is not read.
        is_alike = writer.is_singular and writer.type.wire_type == reader.type.wire_type
        self._reads_zeros = is_alike and reader.kind == "plain" and not self._is_moved

    def listed(self, slot: Slot, stored: Any) -> list[Any]:
        values = [] if stored is None else list(values_of(slot, stored))
        if self._added and slot.kind == "map":
            return [entry for entry in values if current(entry)[1] not in self._added]
        return [x for x in values if x not in self._added] if self._added else values

    def _effect_on_one(self, written: Any, read: Any) -> str | None:
        writer, reader = self.writer, self.reader
        if writer.type.name == reader.type.name == "enum":
            return _enum_effect(writer.field.enum, written, reader.field.enum, read)
        has_messages = (any if self._is_binary else all)((writer.is_message, reader.is_message))
        if has_messages and not self._is_moved:  # their own fields are compared
            return None
        if not self._is_binary:
            written, read = _in_json(writer, written), _in_json(reader, read)
        return None if _plain(writer, written) == _plain(reader, read) else VALUE

    def effect(self, written: list[Any], read: list[Any]) -> str | None:
        """`None` where the reader has the same."""
        sides = (self.writer, written), (self.reader, read)
        has_defaults = [slot.is_singular and not slot.is_message for slot, _ in sides]
        if not (written or read):
            if not all(has_defaults):
                return None
            zeros = self.writer.default, self.reader.default
            is_named = self.writer.type.name == self.reader.type.name == "enum"
            return VALUE if (any(zeros) or is_named) and self._effect_on_one(*zeros) else None
        given, taken = (
            values or [slot.default] * has_default
            for (slot, values), has_default in zip(sides, has_defaults, strict=True)
        )
        if len(given) != len(taken):
            is_part = is_within(taken, given, lambda y, x: not self._effect_on_one(x, y))
            return LOSS if is_part or not read else VALUE
        effects = set(filter(None, map(self._effect_on_one, given, taken)))
        is_read = read or self._reads_zeros
        return None if not effects else VALUE if is_read and VALUE in effects else LOSS
