"""The text format's printer, which is also every message's `toString()`."""

from __future__ import annotations

from typing import Any

from ...._jdk.lang.objects import MISSING
from ...._jdk.lang.throwables import ClassCastException, IllegalArgumentException
from ...._jdk.public import public
from ...codec.plans import FieldPlan, plan_of
from ...descriptors.descriptors import FieldDescriptor
from ...messages.reflection import to_stored
from ...schema.field_types import FIXED32, FIXED64, LENGTH_DELIMITED, START_GROUP, VARINT
from ...schema.layout import Slot, slot_of
from ...schema.naming import PROTOBUF_PACKAGE
from ...storage.state import Holder, current
from ...wire.unknown_field_set import UnknownFieldSet
from ..arguments import Appendable, append_to, message_of
from ..type_registry import NO_TYPES, TypeRegistry, checked_registry
from .lines import Lines
from .lines import Options as _Options  # the name that stored pickles have
from .scalars import scalar_printer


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
        return self._with(escapes_non_ascii=bool(escapeNonAscii))

    def usingTypeRegistry(self, typeRegistry: TypeRegistry) -> Printer:
        if self._options.types is not NO_TYPES:
            raise IllegalArgumentException("Only one typeRegistry is allowed.")
        return self._with(types=checked_registry(typeRegistry, "usingTypeRegistry"))

    def usingExtensionRegistry(self, extensionRegistry: object) -> Printer:
        if self._options.extensions is not MISSING:
            raise IllegalArgumentException("Only one extensionRegistry is allowed.")
        return self._with(extensions=extensionRegistry)

    def usingShortRepeatedPrimitives(self, useShortRepeatedPrimitives: bool) -> Printer:
        return self._with(short_lists=bool(useShortRepeatedPrimitives))

    def emittingSingleLine(self, singleLine: bool) -> Printer:
        return self._with(single_line=bool(singleLine))

    def printToString(self, message: object) -> str:
        """A message, a builder or an `UnknownFieldSet` as text."""
        if isinstance(message, UnknownFieldSet):
            run = Lines(self._options)
            run.unknown(message._pairs(), "")
        else:
            message = message_of(message, "TextFormat.printToString")
            run = Lines(self._options, message._layout.dialect)
            run.message(message, plan_of(message._layout), "")
        return run.text()

    def print(self, message: object, output: Appendable) -> None:
        append_to(output, self.printToString(message), "TextFormat.print")

    def printFieldToString(self, field: FieldDescriptor, value: Any) -> str:
        slot, method = slot_of(field._spec), "printFieldToString"
        run = Lines(self._options, slot.layout.dialect)
        if slot.is_singular:
            stored = _cast(slot, value, method)
        else:
            stored = [_cast(slot, item, method) for item in value]
        if slot.kind == "map":
            stored = {entry.getKey(): slot.value.read(current(entry)) for entry in stored}
        run.field(FieldPlan(slot), stored, "")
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
    run = Lines(_Options())
    run.unknown_value(tag & 7, bytes(value) if tag & 7 == LENGTH_DELIMITED else value, "", "")
    return run.text()[:-1]
