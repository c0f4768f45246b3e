"""One run of `JsonFormat.Printer`."""

from __future__ import annotations

import binascii
import math
from collections.abc import Callable
from typing import Any, NamedTuple

from ...._jdk.lang.floats import double_to_string, float_to_string
from ...._jdk.lang.objects import natural_key
from ...._jdk.lang.text import to_utf8
from ...._jdk.lang.throwables import IllegalArgumentException
from ...codec.plans import MAP, REPEATED, FieldPlan, MessagePlan, plan_of
from ...messages.base import Message, default_of
from ...schema.dialects import Dialect
from ...schema.layout import Slot
from ...schema.well_known import is_any, json_form
from ...storage.state import current
from ...values.exceptions import InvalidProtocolBufferException as Invalid
from ...wire.forms import MESSAGE, STRING
from ...wire.scalars import MAX_DEPTH
from ..holders import deeper, fields_of, present
from ..text.scalars import ToText
from ..type_registry import NO_TYPES, TypeRegistry
from ..util.field_masks import FieldMask, FieldMaskUtil, to_ascii_camel_case
from ..util.times import Duration, Durations, Timestamp, Timestamps
from .syntax import quoted

_AS_STRING: dict[str, tuple[Any, Any]] = {
    "Timestamp": (Timestamp, Timestamps.toString),
    "Duration": (Duration, Durations.toString),
    "FieldMask": (FieldMask, FieldMaskUtil.toJsonString),
}


class Options(NamedTuple):
    types: TypeRegistry = NO_TYPES
    prints_unset: Callable[[Slot], bool] | None = None
    proto_names: bool = False
    compact: bool = False
    enum_numbers: bool = False
    sorts_keys: bool = False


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


def _number(pair: tuple[FieldPlan, Any]) -> int:
    return pair[0].number


class JsonWriting:
    """One run. Each method gives a value's text, whose later lines start with `pad`."""

    def __init__(
        self, options: Options, dialect: Dialect, scalars: dict[FieldPlan, ToText]
    ) -> None:
        self.options = options
        self.dialect = dialect
        self.colon, self.comma, self.step = (
            (":", ",", "") if options.compact else (": ", ", ", "  ")
        )
        self.scalars = scalars
        self.proto_names: bool = options.proto_names
        self.sorts_keys: bool = options.sorts_keys
        self.prints_unset = options.prints_unset
        self.unpacked = self.depth = 0

    def braces(self, members: list[str], pad: str) -> str:
        inner = pad + self.step
        return f"{{{inner}{(',' + inner).join(members)}{pad}}}" if members else f"{{{pad}}}"

    def message(self, message: Message, plan: MessagePlan, pad: str) -> str:
        self.depth = deeper(self.depth)
        if plan.json_form:
            text = self.well_known(message, plan, pad)
        else:
            text = self.braces(self.members(message, plan, pad + self.step), pad)
        self.depth -= 1
        return text

    def well_known(self, message: Message, plan: MessagePlan, pad: str) -> str:
        form, fields = plan.json_form, fields_of(message)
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
            return self.field(plan.fields[0], fields[0], pad)
        for field, value in present(plan, fields):
            refuses = self.dialect.json_refuses_nonfinite_value
            if refuses and field.is_floating and not math.isfinite(value):
                raise IllegalArgumentException(
                    "google.protobuf.Value cannot encode double values for infinity or nan, "
                    "because they would be parsed as a string."
                )
            return self.field(field, value, pad)
        return "null"

    def members(self, message: Message, plan: MessagePlan, pad: str) -> list[str]:
        fields = fields_of(message)
        printed = present(plan, fields)
        if self.prints_unset is not None:
            for field in plan.fields:
                if self.prints_unset(field.slot) and not field.slot.is_set(fields):
                    printed.append((field, field.slot.read(fields)))
            printed.sort(key=_number)
        members = []
        for field, value in printed:
            name = field.name if self.proto_names else field.json_name
            members.append(f'"{name}"{self.colon}{self.field(field, value, pad)}')
        return members

    def scalar(self, field: FieldPlan) -> ToText:
        show = self.scalars.get(field)
        if show is None:
            show = self.scalars[field] = _scalar_printer(field.slot, self.options.enum_numbers)
        return show

    def field(self, field: FieldPlan, value: Any, pad: str) -> str:
        if field.form < MESSAGE:
            show = self.scalar(field)
            if field.kind < REPEATED:
                return show(value)
            return f"[{self.comma.join([show(item) for item in value])}]"
        if field.kind < REPEATED:
            return self.message(value, field.child(), pad)
        if field.child().is_entry:
            return self.entries(field, value, pad)
        return f"[{self.comma.join([self.message(item, field.child(), pad) for item in value])}]"

    def entries(self, field: FieldPlan, value: Any, pad: str) -> str:
        key_field, value_field = field.child().fields
        pairs: list[Any]
        if field.kind == MAP:
            pairs = list(value.items())
        else:
            pairs = [(fields[0], value_field.slot.read(fields)) for fields in map(current, value)]
        if self.sorts_keys:
            by_bytes = key_field.form == STRING and not self.dialect.json_sorts_utf16
            order: Callable[[Any], Any] = to_utf8 if by_bytes else natural_key
            unique = {order(pair[0]): pair for pair in pairs}
            pairs = [unique[key] for key in sorted(unique)]
        members, show_key, inner = [], self.scalar(key_field), pad + self.step
        for key, item in pairs:
            name = show_key(key)
            name = name if name.startswith('"') else f'"{name}"'
            members.append(f"{name}{self.colon}{self.field(value_field, item, inner)}")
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
            members = [f'"value"{self.colon}{self.message(content, plan_of(layout), inner)}']
        else:
            members = self.members(content, plan_of(layout), inner)
        self.unpacked -= 1
        return self.braces([f'"@type"{self.colon}{quoted(url)}', *members], pad)
