"""The text format's printer, which is also every message's `toString()`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ...._jdk.lang.floats import double_to_string, float_to_string
from ...._jdk.lang.objects import MISSING, natural_key
from ...._jdk.lang.text import to_utf8
from ...._jdk.lang.throwables import ClassCastException, IllegalArgumentException
from ...._jdk.public import public
from ...descriptors.descriptors import FieldDescriptor, unknown_value_name
from ...messages.base import builder_of
from ...messages.reflection import to_stored
from ...schema.dialects import PROTOBUF_3_21, Dialect
from ...schema.field_types import FIXED32, FIXED64, LENGTH_DELIMITED, START_GROUP, VARINT
from ...schema.layout import UNKNOWN, Slot, slot_of
from ...schema.naming import PROTOBUF_PACKAGE
from ...storage.state import Holder, MessageState, current
from ...values.escapes import escape
from ...values.exceptions import InvalidProtocolBufferException
from ...wire.scalars import MAX_DEPTH
from ...wire.unknown import Pairs, in_java_order
from ...wire.unknown_field_set import UnknownFieldSet, try_parse
from ..arguments import Appendable, append_to, message_of
from ..type_registry import NO_TYPES, TypeRegistry, checked_registry
from ..well_known import is_any

ToText = Callable[[Any], str]
_UNICODE_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n"})


class _Options(NamedTuple):
    escapes_non_ascii: bool = True
    types: TypeRegistry = NO_TYPES
    extensions: object = MISSING
    short_lists: bool = False
    single_line: bool = False


def field_label(slot: Slot) -> str:
    field = slot.field
    if field.is_extension:
        return f"[{field.bracketed_name}]"
    return field.message.name if field.is_group_like else field.name


def _ascii_string(text: str) -> str:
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


class _Lines:
    """One run of the printer. Each method appends whole lines that start with `pad`."""

    def __init__(self, options: _Options, dialect: Dialect = PROTOBUF_3_21) -> None:
        self.options = options
        self.dialect = dialect
        self.step = "" if options.single_line else "  "
        self.lines: list[str] = []
        self.plans: dict[Slot, tuple[str, ToText]] = {}
        self.unpacked = 0  # how deep we are in bytes that were read as messages

    def text(self) -> str:
        if self.options.single_line or not self.lines:
            return " ".join(self.lines)
        return "\n".join(self.lines) + "\n"

    def message(self, message: MessageState, pad: str) -> None:
        layout, fields = message._layout, message._fields or message._load()
        if is_any(layout) and self.expanded_any(message, pad):
            return
        for slot, value in layout.present(fields):
            self.field(slot, value, pad)
        if fields[UNKNOWN]:
            self.unknown(fields[UNKNOWN], pad)

    def field(self, slot: Slot, value: Any, pad: str) -> None:
        lines, plan = self.lines, self.plans.get(slot)
        if plan is None:
            show = scalar_printer(slot, self.dialect, self.options.escapes_non_ascii)
            plan = self.plans[slot] = field_label(slot), show
        label, show = plan
        if slot.kind == "map":
            key_slot, value_slot, inner = slot.key, slot.value, pad + self.step
            for key in sorted(value, key=natural_key):
                lines.append(f"{pad}{label} {{")
                self.field(key_slot, key, inner)
                self.field(value_slot, value[key], inner)
                lines.append(pad + "}")
        elif slot.is_message:
            children = (value,) if slot.is_singular else self.ordered(slot, value)
            for child in children:
                lines.append(f"{pad}{label} {{")
                self.message(child, pad + self.step)
                lines.append(pad + "}")
        elif slot.is_singular:
            lines.append(f"{pad}{label}: {show(value)}")
        elif self.options.short_lists:
            lines.append(f"{pad}{slot.field.name}: [{', '.join(map(show, value))}]")
        else:
            lines += [f"{pad}{label}: {show(item)}" for item in value]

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
        self.message(content.buildPartial(), pad + self.step)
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
        self.unpacked += 1
        self.unknown(inner, pad + self.step)
        self.unpacked -= 1
        self.lines.append(pad + "}")


def _cast(slot: Slot, value: object, method: str) -> Any:
    """The printer casts a value, where a setter would check it."""
    try:
        return to_stored(slot, value, method)
    except IllegalArgumentException as error:
        raise ClassCastException(error.explanation) from None


@public(PROTOBUF_PACKAGE, "TextFormat.Printer")
class Printer:
    """Immutable: each option gives a new printer."""

    def __init__(self, options: _Options) -> None:
        self._options = options

    def _with(self, **changes: Any) -> Printer:
        return Printer(self._options._replace(**changes))

    def escapingNonAscii(self, escapeNonAscii: bool) -> Printer:
        return self._with(escapes_non_ascii=escapeNonAscii)

    def usingTypeRegistry(self, typeRegistry: TypeRegistry) -> Printer:
        if self._options.types is not NO_TYPES:
            raise IllegalArgumentException("Only one typeRegistry is allowed.")
        return self._with(types=checked_registry(typeRegistry, "usingTypeRegistry"))

    def usingExtensionRegistry(self, extensionRegistry: object) -> Printer:
        if self._options.extensions is not MISSING:
            raise IllegalArgumentException("Only one extensionRegistry is allowed.")
        return self._with(extensions=extensionRegistry)

    def usingShortRepeatedPrimitives(self, useShortRepeatedPrimitives: bool) -> Printer:
        return self._with(short_lists=useShortRepeatedPrimitives)

    def emittingSingleLine(self, singleLine: bool) -> Printer:
        return self._with(single_line=singleLine)

    def printToString(self, message: object) -> str:
        """A message, a builder or an `UnknownFieldSet` as text."""
        if isinstance(message, UnknownFieldSet):
            run = _Lines(self._options)
            run.unknown(message._pairs(), "")
        else:
            message = message_of(message, "TextFormat.printToString")
            run = _Lines(self._options, message._layout.dialect)
            run.message(message, "")
        return run.text()

    def print(self, message: object, output: Appendable) -> None:
        append_to(output, self.printToString(message), "TextFormat.print")

    def printFieldToString(self, field: FieldDescriptor, value: Any) -> str:
        slot, method = slot_of(field._spec), "printFieldToString"
        run = _Lines(self._options, slot.layout.dialect)
        if slot.is_singular:
            stored = _cast(slot, value, method)
        else:
            stored = [_cast(slot, item, method) for item in value]
        if slot.kind == "map":
            stored = {entry.getKey(): slot.value.read(current(entry)) for entry in stored}
        run.field(slot, stored, "")
        return run.text()

    def printField(self, field: FieldDescriptor, value: object, output: Appendable) -> None:
        append_to(output, self.printFieldToString(field, value), "TextFormat.printField")

    def printFieldValue(self, field: FieldDescriptor, value: object, output: Appendable) -> None:
        slot = slot_of(field._spec)
        show = scalar_printer(slot, slot.layout.dialect, self._options.escapes_non_ascii)
        if slot.is_message and isinstance(value, Holder):
            text = self.printToString(value)
        else:
            text = show(_cast(slot, value, "printFieldValue"))
        append_to(output, text, "TextFormat.printFieldValue")

    def shortDebugString(self, subject: Any, value: object = MISSING, /) -> str:
        """On one line: a message, a builder, an `UnknownFieldSet`, or a field and its value."""
        printer = self.emittingSingleLine(True)
        if value is MISSING:
            return printer.printToString(subject)
        return printer.printFieldToString(subject, value)


DEFAULT_PRINTER = Printer(_Options())


def unknown_value_text(tag: int, value: Any) -> str:
    if tag & 7 == START_GROUP:
        return DEFAULT_PRINTER.printToString(value)
    if tag & 7 not in (VARINT, FIXED32, FIXED64, LENGTH_DELIMITED):
        raise IllegalArgumentException(f"Bad tag: {tag}")
    run = _Lines(_Options())
    run.unknown_value(tag & 7, bytes(value) if tag & 7 == LENGTH_DELIMITED else value, "", "")
    return run.text()[:-1]
