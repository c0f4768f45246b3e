"""A layout as plain tables of numbers, which compiled loops read without a Python look-up."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final, final

from ..schema.field_types import LENGTH_DELIMITED
from ..schema.layout import Layout, Slot
from ..schema.well_known import is_any, json_form
from ..wire.forms import FIXED, STRING, form_of
from ..wire.scalars import DECODERS

if TYPE_CHECKING:
    from mypy_extensions import i64

# A slot's kind. The first three are singular.
PLAIN: Final = 0
OPTIONAL: Final = 1
ONEOF: Final = 2
REPEATED: Final = 3
MAP: Final = 4

_KINDS: Final = ("plain", "optional", "oneof", "repeated", "map")


@final
class FieldPlan:
    def __init__(self, slot: Slot) -> None:
        field, layout = slot.field, slot.layout
        self.slot = slot
        self.name: str = field.name
        self.json_name: str = field.json_name
        self.label: str = slot.label
        self.bit: int = slot.bit
        self.number: i64 = slot.number
        self.index: i64 = slot.index
        self.kind: i64 = _KINDS.index(slot.kind)
        self.form: i64 = form_of(slot.type.name)
        self.wire_type: i64 = slot.type.wire_type
        self.width: i64 = slot.type.bits // 8
        self.array_code: str = slot.type.array_code
        self.is_floating: bool = slot.type.is_floating
        self.is_enum: bool = slot.type.name == "enum"
        self.is_always_written: bool = slot.always_written
        self.checks_utf8: bool = field.checks_utf8
        self.is_packed: bool = field.is_packed
        self.is_needed: bool = field.is_required or slot.always_written
        self.omits_zero: bool = self.kind == PLAIN and not slot.always_written
        self.needs_utf8: bool = self.form == STRING and (
            field.checks_utf8 or not slot.keeps_bad_utf8
        )
        self.is_closed_enum: bool = field.is_closed_enum
        is_fragile = slot in layout.fragile_enums and not layout.dialect.parses_in_place
        # The numbers of an enum that keeps no other one in this field.
        self.listed: frozenset[int] | None = (
            frozenset(field.enum.by_number) if self.is_closed_enum or is_fragile else None
        )
        self.from_bytes: Callable[[Any], Any] = DECODERS.get(slot.type.name, bytes)
        self._child: MessagePlan | None = None

    def child(self) -> MessagePlan:
        """That of its message type, or of its entries. Found late, since types form cycles."""
        if self._child is None:
            self._child = plan_of(self.slot.child)
        return self._child

    def takes(self, wire_type: i64) -> bool:
        is_run = wire_type == LENGTH_DELIMITED and self.kind == REPEATED and self.form <= FIXED
        return is_run or wire_type == self.wire_type


@final
class MessagePlan:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.fields = [FieldPlan(slot) for slot in layout.slots]
        self.by_name = {field.name: field for field in self.fields}
        declared = layout.spec.fields if layout.extension is None else []
        self.by_json_key = {
            key: self.by_name[spec.name] for spec in declared for key in (spec.name, spec.json_name)
        }
        self.by_tag: dict[int, FieldPlan] = {
            field.number << 3 | wire_type: field
            for field in self.fields
            for wire_type in (field.wire_type, LENGTH_DELIMITED)
            if field.takes(wire_type)
        }
        self.by_first_byte = [self.by_tag.get(tag) for tag in range(128)]
        self.defaults: list[Any] = list(layout.defaults)
        self.needed: i64 = len([field for field in self.fields if field.is_needed])
        self.is_entry: bool = layout.spec.is_map_entry
        self.is_extendable: bool = layout.is_extendable
        self.is_message_set: bool = layout.spec.is_message_set
        self.parses_in_place: bool = layout.dialect.parses_in_place
        self.is_any: bool = is_any(layout)
        self.json_form: str = json_form(layout)
        self._cls: Any = None

    def cls(self) -> Any:
        if self._cls is None:
            self._cls = self.layout.cls
        return self._cls


def plan_of(layout: Layout) -> MessagePlan:
    """As `derived` would, but without its two calls, since each parse asks."""
    plans = layout.derived
    plan: MessagePlan = plans.get(MessagePlan) or plans.setdefault(MessagePlan, MessagePlan(layout))
    return plan
