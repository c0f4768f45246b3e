"""`JsonFormat.Printer`."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from ...._jdk.lang.objects import MISSING
from ...._jdk.lang.throwables import IllegalArgumentException, IllegalStateException
from ...._jdk.public import public
from ...codec.plans import FieldPlan, plan_of
from ...descriptors.descriptors import FieldDescriptor
from ...schema.layout import Slot
from ...schema.lazy import lazy
from ...schema.naming import UTIL_PACKAGE
from ..arguments import Appendable, append_to, message_of
from ..text.scalars import ToText
from ..type_registry import NO_TYPES, TypeRegistry, checked_registry
from .writing import JsonWriting
from .writing import Options as _Options  # the name that stored pickles have


def _can_print_unset(slot: Slot) -> bool:
    return not (slot.is_singular and slot.is_message) and slot.field.declared_oneof is None


@public(UTIL_PACKAGE, "JsonFormat.Printer")
class Printer:
    """Immutable: each option gives a new printer."""

    def __init__(self, options: _Options | None = None) -> None:
        self._options = options or _Options()

    @lazy
    def _scalars(self) -> dict[FieldPlan, ToText]:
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
        writing = JsonWriting(self._options, message._layout.dialect, self._scalars)
        return writing.message(message, plan_of(message._layout), pad)

    def appendTo(self, message: object, output: Appendable) -> None:
        append_to(output, self.print(message), "JsonFormat.Printer.appendTo")
