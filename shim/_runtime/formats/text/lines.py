"""One run of the text format's printer."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from ...._jdk.lang.objects import MISSING, natural_key
from ...codec.plans import MAP, REPEATED, FieldPlan, MessagePlan, plan_of
from ...messages.base import builder_of
from ...schema.dialects import PROTOBUF_3_21, Dialect
from ...schema.field_types import LENGTH_DELIMITED, START_GROUP
from ...schema.layout import UNKNOWN, Slot
from ...storage.state import MessageState, current
from ...values.exceptions import InvalidProtocolBufferException
from ...wire.forms import MESSAGE
from ...wire.scalars import MAX_DEPTH
from ...wire.unknown import Pairs, in_java_order
from ...wire.unknown_field_set import try_parse
from ..holders import deeper, fields_of, present, sorted_keys
from ..type_registry import NO_TYPES, TypeRegistry
from .scalars import ToText, scalar_printer, unknown_scalar


class Options(NamedTuple):
    escapes_non_ascii: bool = True
    types: TypeRegistry = NO_TYPES
    extensions: Any = MISSING
    short_lists: bool = False
    single_line: bool = False


class Lines:
    """One run of the printer. Each method appends whole lines that start with `pad`."""

    def __init__(self, options: Options, dialect: Dialect = PROTOBUF_3_21) -> None:
        self.options = options
        self.dialect = dialect
        self.step = "" if options.single_line else "  "
        self.lines: list[str] = []
        self.printers: dict[FieldPlan, ToText] = {}
        self.depth = 0
        self.unpacked = 0  # how deep we are in bytes that were read as messages

    def text(self) -> str:
        if self.options.single_line or not self.lines:
            return " ".join(self.lines)
        return "\n".join(self.lines) + "\n"

    def message(self, message: MessageState, plan: MessagePlan, pad: str) -> None:
        if plan.is_any and self.expanded_any(message, pad):
            return
        self.depth = deeper(self.depth)
        fields = fields_of(message)
        for field, value in present(plan, fields):
            self.field(field, value, pad)
        if fields[UNKNOWN]:
            self.unknown(fields[UNKNOWN], pad)
        self.depth -= 1

    def field(self, field: FieldPlan, value: Any, pad: str) -> None:
        lines, label = self.lines, field.label
        if field.kind == MAP:
            entry, inner = field.child(), pad + self.step
            for key in sorted_keys(value):
                lines.append(f"{pad}{label} {{")
                self.field(entry.fields[0], key, inner)
                self.field(entry.fields[1], value[key], inner)
                lines.append(pad + "}")
        elif field.form >= MESSAGE:
            for child in [value] if field.kind < REPEATED else self.ordered(field.slot, value):
                lines.append(f"{pad}{label} {{")
                self.message(child, field.child(), pad + self.step)
                lines.append(pad + "}")
        elif field.kind < REPEATED:
            lines.append(f"{pad}{label}: {self.printer(field)(value)}")
        elif self.options.short_lists:
            lines.append(f"{pad}{field.name}: [{', '.join(map(self.printer(field), value))}]")
        else:
            show = self.printer(field)
            lines += [f"{pad}{label}: {show(item)}" for item in value]

    def printer(self, field: FieldPlan) -> ToText:
        show = self.printers.get(field)
        if show is None:
            is_ascii = self.options.escapes_non_ascii
            show = self.printers[field] = scalar_printer(field.slot, self.dialect, is_ascii)
        return show

    def ordered(self, slot: Slot, value: Sequence[MessageState]) -> Sequence[MessageState]:
        if not slot.field.is_map:
            return value
        if not self.dialect.sorts_dynamic_maps:
            return value[::-1]  # what Java's sort leaves when it cannot read the keys
        return sorted(value, key=lambda entry: natural_key(current(entry)[0]))

    def expanded_any(self, message: MessageState, pad: str) -> bool:
        url, data = (slot.read(current(message)) for slot in message._layout.slots[:2])
        try:
            layout = self.options.types._layout(url) if self.unpacked < MAX_DEPTH else None
            if layout is None:
                return False
            content = builder_of(layout).mergeFrom(data, self.options.extensions)
        except InvalidProtocolBufferException:
            return False
        self.lines.append(f"{pad}[{url}] {{")
        self.unpacked += 1
        self.message(content.buildPartial(), plan_of(layout), pad + self.step)
        self.unpacked -= 1
        self.lines.append(pad + "}")
        return True

    def unknown(self, pairs: Pairs, pad: str) -> None:
        for tag, value in in_java_order(pairs):
            colon = "" if tag & 7 == START_GROUP else ":"
            self.unknown_value(tag & 7, value, pad, f"{pad}{tag >> 3}{colon} ")

    def unknown_value(self, wire_type: int, value: Any, pad: str, head: str) -> None:
        inner = value if wire_type == START_GROUP else None
        if wire_type == LENGTH_DELIMITED and self.unpacked < MAX_DEPTH:
            inner = try_parse(value)
        if inner is None:
            self.lines.append(head + unknown_scalar(wire_type, value))
            return
        self.lines.append(head + "{")
        self.unpacked, self.depth = self.unpacked + 1, deeper(self.depth)
        self.unknown(inner, pad + self.step)
        self.unpacked, self.depth = self.unpacked - 1, self.depth - 1
        self.lines.append(pad + "}")
