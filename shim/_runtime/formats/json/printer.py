"""`JsonFormat.Printer`."""

from __future__ import annotations

import binascii
import math
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from ...._jdk.lang.floats import double_to_string, float_to_string
from ...._jdk.lang.objects import MISSING, natural_key
from ...._jdk.lang.text import to_utf8
from ...._jdk.lang.throwables import IllegalArgumentException, IllegalStateException
from ...._jdk.public import public
from ...descriptors.descriptors import FieldDescriptor
from ...messages.base import Message, default_of
from ...schema.dialects import Dialect
from ...schema.layout import Slot
from ...schema.lazy import lazy
from ...schema.naming import UTIL_PACKAGE
from ...storage.state import current
from ...values.exceptions import InvalidProtocolBufferException as Invalid
from ...wire.scalars import MAX_DEPTH
from ..arguments import Appendable, append_to, message_of
from ..text.printer import ToText
from ..type_registry import NO_TYPES, TypeRegistry, checked_registry
from ..util.field_masks import FieldMask, FieldMaskUtil, to_ascii_camel_case
from ..util.times import Duration, Durations, Timestamp, Timestamps
from ..well_known import is_any, json_form
from .syntax import quoted

_AS_STRING = {
    "Timestamp": (Timestamp, Timestamps.toString),
    "Duration": (Duration, Durations.toString),
    "FieldMask": (FieldMask, FieldMaskUtil.toJsonString),
}


class _Options(NamedTuple):
    types: TypeRegistry = NO_TYPES
    prints_unset: Callable[[Slot], bool] | None = None
    proto_names: bool = False
    compact: bool = False
    enum_numbers: bool = False
    sorts_keys: bool = False


def _can_print_unset(slot: Slot) -> bool:
    return not (slot.is_singular and slot.is_message) and slot.field.declared_oneof is None


def _scalar_printer(slot: Slot, enum_numbers: bool) -> ToText:
    field_type = slot.type
    if field_type.is_integer:
        mask = (1 << field_type.bits) - 1 if field_type.unsigned else -1
        return (lambda n: f'"{n & mask}"') if field_type.bits == 64 else (lambda n: str(n & mask))
    if field_type.is_floating:
        digits = float_to_string if field_type.name == "float" else double_to_string
        return lambda x: digits(x) if math.isfinite(x) else f'"{digits(x)}"'
    if field_type.name == "enum":
        enum = slot.field.enum
        if enum.full_name == "google.protobuf.NullValue":
            return lambda _: "null"
        names = {} if enum_numbers else {n: quoted(v.json_name) for n, v in enum.by_number.items()}
        return lambda number: names.get(number) or str(number)
    if field_type.name == "bytes":
        return lambda data: f'"{binascii.b2a_base64(data, newline=False).decode()}"'
    return quoted if field_type.name == "string" else lambda flag: "true" if flag else "false"


class _Writing:
    """One run. Each method gives a value's text, whose later lines start with `pad`."""

    def __init__(self, options: _Options, dialect: Dialect, scalars: dict[Slot, ToText]) -> None:
        self.options = options
        self.dialect = dialect
        self.colon, self.comma, self.step = (
            (":", ",", "") if options.compact else (": ", ", ", "  ")
        )
        self.scalars = scalars
        self.unpacked = 0

    def braces(self, members: list[str], pad: str) -> str:
        inner = pad + self.step
        return f"{{{inner}{(',' + inner).join(members)}{pad}}}" if members else f"{{{pad}}}"

    def message(self, message: Message, pad: str) -> str:
        layout, fields = message._layout, message._fields or message._load()
        form = json_form(layout)
        if not form:
            return self.braces(self.members(message, pad + self.step), pad)
        if form == "Any":
            return self.packed(message, pad)
        if form in _AS_STRING:
            cls, to_text = _AS_STRING[form]
            if form == "FieldMask" and not self.dialect.json_cases_masks_by_jdk:
                to_text = to_ascii_camel_case
            text = to_text(cls.parseFrom(message.toByteArray()))
            if self.dialect.json_escapes_field_masks:
                return quoted(text)
            return f'"{text}"'.replace("\n", pad or "\n")
        if form != "Value":
            return self.field(layout.slots[0], fields[0], pad)
        for slot, value in layout.present(fields):
            refuses = self.dialect.json_refuses_nonfinite_value
            if refuses and slot.type.is_floating and not math.isfinite(value):
                raise IllegalArgumentException(
                    "google.protobuf.Value cannot encode double values for infinity or nan, "
                    "because they would be parsed as a string."
                )
            return self.field(slot, value, pad)
        return "null"

    def members(self, message: Message, pad: str) -> list[str]:
        layout, fields = message._layout, message._fields or message._load()
        present = layout.present(fields)
        if prints_unset := self.options.prints_unset:
            unset = (
                slot for slot in layout.slots if prints_unset(slot) and not slot.is_set(fields)
            )
            present += [(slot, slot.read(fields)) for slot in unset]
            present.sort(key=lambda pair: pair[0].number)
        members = []
        for slot, value in present:
            name = slot.field.name if self.options.proto_names else slot.field.json_name
            members.append(f'"{name}"{self.colon}{self.field(slot, value, pad)}')
        return members

    def scalar(self, slot: Slot) -> ToText:
        if slot not in self.scalars:
            self.scalars[slot] = _scalar_printer(slot, self.options.enum_numbers)
        return self.scalars[slot]

    def field(self, slot: Slot, value: Any, pad: str) -> str:
        if slot.is_singular:
            return self.message(value, pad) if slot.is_message else self.scalar(slot)(value)
        if slot.field.is_map:
            return self.entries(slot, value, pad)
        if slot.is_message:
            return f"[{self.comma.join([self.message(item, pad) for item in value])}]"
        return f"[{self.comma.join(map(self.scalar(slot), value))}]"

    def entries(self, slot: Slot, value: Any, pad: str) -> str:
        key_slot, value_slot = slot.child.slots
        if slot.kind == "map":
            pairs = value.items()
        else:
            pairs = [(fields[0], value_slot.read(fields)) for fields in map(current, value)]
        if self.options.sorts_keys:
            by_bytes = key_slot.type.name == "string" and not self.dialect.json_sorts_utf16
            order: Callable[[str], Any] = to_utf8 if by_bytes else natural_key
            unique = {order(pair[0]): pair for pair in pairs}
            pairs = [unique[key] for key in sorted(unique)]
        members, show_key = [], self.scalar(key_slot)
        for key, item in pairs:
            name = show_key(key)
            name = name if name[0] == '"' else f'"{name}"'
            members.append(name + self.colon + self.field(value_slot, item, pad + self.step))
        return self.braces(members, pad)

    def packed(self, message: Message, pad: str) -> str:
        if not message.getSerializedSize():
            return "{}"
        if not is_any(message._layout):
            raise Invalid("Invalid Any type.")
        url, data = (slot.read(current(message)) for slot in message._layout.slots[:2])
        layout = self.options.types._layout(url)
        if layout is None:
            raise Invalid(f"Cannot find type for url: {url}")
        if self.unpacked >= MAX_DEPTH:
            raise Invalid("Hit recursion limit.")
        content, inner = default_of(layout).getParserForType().parseFrom(data), pad + self.step
        self.unpacked += 1
        if json_form(layout):
            members = [f'"value"{self.colon}{self.message(content, inner)}']
        else:
            members = self.members(content, inner)
        self.unpacked -= 1
        return self.braces([f'"@type"{self.colon}{quoted(url)}', *members], pad)


@public(UTIL_PACKAGE, "JsonFormat.Printer")
class Printer:
    """Immutable: each option gives a new printer."""

    def __init__(self, options: _Options | None = None) -> None:
        self._options = options or _Options()

    @lazy
    def _scalars(self) -> dict[Slot, ToText]:
        return {}

    def __getstate__(self) -> dict[str, object]:
        return {"_options": self._options}

    def _with(self, **changes: Any) -> Printer:
        return Printer(self._options._replace(**changes))

    def _printing_unset(self, which: Callable[[Slot], bool]) -> Printer:
        if self._options.prints_unset:
            raise IllegalStateException(
                "JsonFormat includingDefaultValueFields has already been set."
            )
        return self._with(prints_unset=which)

    def usingTypeRegistry(self, registry: TypeRegistry) -> Printer:
        if self._options.types is not NO_TYPES:
            raise IllegalArgumentException("Only one registry is allowed.")
        return self._with(types=checked_registry(registry, "usingTypeRegistry"))

    def includingDefaultValueFields(
        self, fields: Iterable[FieldDescriptor] = MISSING, /
    ) -> Printer:
        """Prints these fields, or all, even when unset. Never a message or a oneof's member."""
        if fields is MISSING:
            return self._printing_unset(_can_print_unset)
        chosen = {descriptor._spec for descriptor in fields or ()}
        if not chosen:
            raise IllegalArgumentException(
                "Non-empty Set must be supplied for includingDefaultValueFields."
            )
        return self._printing_unset(lambda slot: slot.field in chosen and _can_print_unset(slot))

    def alwaysPrintFieldsWithNoPresence(self) -> Printer:
        if self._options.prints_unset:
            raise IllegalStateException("Only one of the JsonFormat defaults options can be set.")
        return self._printing_unset(lambda slot: not slot.field.has_presence)

    def printingEnumsAsInts(self) -> Printer:
        if self._options.enum_numbers:
            raise IllegalStateException("JsonFormat printingEnumsAsInts has already been set.")
        return self._with(enum_numbers=True)

    def preservingProtoFieldNames(self) -> Printer:
        return self._with(proto_names=True)

    def omittingInsignificantWhitespace(self) -> Printer:
        return self._with(compact=True)

    def sortingMapKeys(self) -> Printer:
        return self._with(sorts_keys=True)

    def print(self, message: object) -> str:
        message = message_of(message, "JsonFormat.Printer.print")
        pad = "" if self._options.compact else "\n"
        return _Writing(self._options, message._layout.dialect, self._scalars).message(message, pad)

    def appendTo(self, message: object, output: Appendable) -> None:
        append_to(output, self.print(message), "JsonFormat.Printer.appendTo")
