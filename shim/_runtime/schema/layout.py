"""Where each field of a message is stored.

A message keeps a tuple and a builder a list, with the same places:

- a field without presence holds its value, and one with presence its value or `None`;
- a oneof takes two places, the number of the member that is set and then its value;
- a repeated field holds a list or an `array`, and a map a `dict`, or `()` and `{}` when empty;
- enums are numbers, `bytes` fields are `bytes`, and unsigned numbers are signed, as in Java;
- last come the extensions, where the message has any ranges, and then the unknown fields.

Each extension is kept by number inside a message of its own (a *carrier*) that has only that
field, so that extensions need no storage, merging or encoding code of their own.
"""

from __future__ import annotations

import array
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Final, Literal

from .dialects import Dialect
from .lazy import Remembering, derived, lazy
from .pools import is_shared
from .specs import FieldSpec, MessageSpec

Kind = Literal["plain", "optional", "oneof", "repeated", "map"]
Fields = Sequence[Any]
EXTENSIONS: Final = -2
UNKNOWN: Final = -1
NO_ENTRIES: dict[object, object] = {}  # shared, so never written to
_ZEROS = {"String": "", "ByteString": b"", "boolean": False, "float": 0.0, "double": 0.0}


class Place:
    """A position that holds a container, which a builder copies before it first writes to it."""

    def __init__(self, index: int, copy: Callable[..., object]) -> None:
        self.index = index
        self.bit = 1 << (index + 2)  # in a builder's mask of the containers that it owns
        self.copy = copy


EXTENSIONS_PLACE, UNKNOWN_PLACE = Place(EXTENSIONS, dict), Place(UNKNOWN, list)


class Slot(Place):
    """One field of one layout."""

    def __init__(self, layout: Layout, field: FieldSpec, index: int) -> None:
        self.layout = layout
        self.field = field
        self.number = field.number
        self.type = field.type
        self.is_message = self.type.java == "message"
        self.always_written = layout.spec.is_map_entry
        self.kind = self._kind()
        self.is_singular = not field.is_repeated
        self.may_be_set_to_zero = self.always_written or (
            not self.is_message if self.kind == "optional" else self.type.is_floating
        )
        code = self.type.array_code
        copy = (lambda values: array.array(code, values)) if code else list
        super().__init__(index, dict if self.kind == "map" else copy)

    def _kind(self) -> Kind:
        field = self.field
        if field.is_repeated:
            # A DynamicMessage keeps a map as the list of entries that it is on the wire.
            return "map" if field.is_map and not self.layout.dynamic else "repeated"
        if field.oneof:
            return "oneof"
        if self.always_written and not self.is_message:
            return "plain"
        return "optional" if field.has_presence else "plain"

    @lazy
    def child(self) -> Layout:
        """The layout of a message field's type, or of a map's entries."""
        return layout_of(self.field.message, self.layout.dynamic)

    @lazy
    def key(self) -> Slot:
        return self.child.slots[0]

    @lazy
    def value(self) -> Slot:
        """The slot that describes one value: a map entry's second field, or else this one."""
        return self.child.slots[1] if self.kind == "map" else self

    @property
    def label(self) -> str:
        """Its name in the text format."""
        field = self.field
        if field.is_extension:
            return f"[{field.bracketed_name}]"
        return field.message.name if field.is_group_like else field.name

    @property
    def keeps_bad_utf8(self) -> bool:
        """Whether a string that may be invalid keeps its bytes. Else it is mended when parsed."""
        return not (self.layout.dynamic or (self.field.is_extension and not self.is_singular))

    @lazy
    def default(self) -> Any:
        """What a getter gives for one value that is not set."""
        if self.is_message:
            return self.child.cls._default
        if self.field.record.has(7):
            return Layout.read_default(self.field)
        if self.type.name == "enum":
            return self.field.enum.values[0].number
        return _ZEROS.get(self.type.java, 0)

    @property
    def empty(self) -> object:
        """What the slot holds when nothing is set."""
        if self.kind == "plain":
            return self.default
        return {"repeated": (), "map": NO_ENTRIES, "oneof": 0}.get(self.kind)

    def stored(self, fields: Fields) -> Any:
        """What is kept for this field; `None` when a field with presence is not set."""
        if self.kind == "oneof":
            return fields[self.index + 1] if fields[self.index] == self.number else None
        return fields[self.index]

    def read(self, fields: Fields) -> Any:
        value = self.stored(fields)
        return self.default if value is None else value

    def is_set(self, fields: Fields) -> bool:
        value = self.stored(fields)
        if self.always_written:
            return True
        if self.kind in ("optional", "oneof"):
            return value is not None
        return bool(value) or (self.type.is_floating and str(value) == "-0.0")


class Layout(Remembering):
    """The slots of a message type, of its `DynamicMessage` twin, or of an extension's carrier."""

    # Passed in by `wiring`.
    assemble: ClassVar[Callable[[Layout], type]]
    read_default: ClassVar[Callable[[FieldSpec], object]]

    def __init__(
        self, spec: MessageSpec, dynamic: bool = False, extension: FieldSpec | None = None
    ) -> None:
        super().__init__()
        self.spec = spec
        self.dynamic = dynamic
        self.extension = extension
        self.is_extendable = extension is None and bool(spec.extension_ranges)
        self.is_shared = is_shared(spec)
        self.dialect = spec.file.dialect
        if dynamic or extension:  # no generated code is involved, so none of its oddities
            self.dialect = self.dialect._replace(
                writes_negative_zero=True,
                merges_negative_zero=True,
                parses_in_place=True,
                keeps_oneof_builders=False,
            )
        self.slots: list[Slot] = []
        places: dict[object, int] = {}
        self.size = 0
        for field in [extension] if extension else sorted(spec.fields, key=lambda f: f.number):
            owner = field.oneof or field
            if owner not in places:
                places[owner] = self.size
                self.size += 2 if field.oneof else 1
            self.slots.append(Slot(self, field, places[owner]))
        self.size += 2 if self.is_extendable else 1
        self.by_number = {slot.number: slot for slot in self.slots}

    @lazy
    def cls(self) -> Any:
        return Layout.assemble(self)

    @lazy
    def defaults(self) -> tuple[object, ...]:
        fields: list[object] = [None] * self.size
        for slot in self.slots:
            fields[slot.index] = slot.empty
        if self.is_extendable:
            fields[EXTENSIONS] = NO_ENTRIES
        fields[UNKNOWN] = ()
        return tuple(fields)

    @lazy
    def by_name(self) -> dict[str, Slot]:
        return {slot.field.name: slot for slot in self.slots}

    @lazy
    def maps(self) -> list[Slot]:
        return [slot for slot in self.slots if slot.kind == "map"]

    @lazy
    def plain_floats(self) -> list[Slot]:
        """The slots where releases disagree about `-0.0`."""
        plain = (slot for slot in self.slots if slot.kind == "plain" and not slot.always_written)
        return [slot for slot in plain if slot.type.is_floating]

    @lazy
    def fragile_enums(self) -> list[Slot]:
        """The slots whose unknown numbers make a merge or a copy throw."""
        if self.dynamic or self.dialect.merges_unknown_optional_enums:
            return []
        return [s for s in self.slots if s.field.is_proto3_optional and s.type.name == "enum"]

    @lazy
    def reachable(self) -> list[Layout]:
        """This layout and that of every message that can stand inside it, extensions aside."""
        found, seen = [self], {self}
        for layout in found:
            children = dict.fromkeys(slot.child for slot in layout.slots if slot.is_message)
            found += [child for child in children if child not in seen]
            seen.update(children)
        return found

    @lazy
    def can_be_incomplete(self) -> bool:
        return any(
            layout.is_extendable or any(slot.field.is_required for slot in layout.slots)
            for layout in self.reachable
        )

    @lazy
    def reaches_map(self) -> bool:
        return any(layout.spec.is_map_entry for layout in self.reachable)

    @lazy
    def reaches_extensions(self) -> bool:
        return any(layout.is_extendable for layout in self.reachable)

    def dialect_within(self, host: Dialect) -> Dialect:
        """A well-known type follows the release of the message that holds it."""
        return host if self.is_shared and not self.dynamic else self.dialect

    def present(self, fields: Fields) -> list[tuple[Slot, Any]]:
        """Each field that is set, extensions included, with its stored value, by number."""
        found: list[tuple[Slot, Any]] = []
        for slot in self.slots:
            value = fields[slot.index]
            if slot.kind == "oneof":
                if value == slot.number:
                    found.append((slot, fields[slot.index + 1]))
            elif value:
                found.append((slot, value))
            elif slot.may_be_set_to_zero and slot.is_set(fields):
                found.append((slot, slot.read(fields)))
        if self.is_extendable and fields[EXTENSIONS]:
            for carrier in fields[EXTENSIONS].values():
                found += carrier._layout.present(carrier._fields)
            found.sort(key=lambda pair: pair[0].number)
        return found


@derived
def _layout(spec: MessageSpec) -> Layout:
    return Layout(spec)


@derived
def _dynamic_layout(spec: MessageSpec) -> Layout:
    return Layout(spec, dynamic=True)


@derived
def _carriers(extension: FieldSpec) -> list[Layout]:
    return [Layout(extension.containing_type, dynamic, extension) for dynamic in (False, True)]


def layout_of(spec: MessageSpec, dynamic: bool = False) -> Layout:
    return _dynamic_layout(spec) if dynamic else _layout(spec)


def carrier_of(extension: FieldSpec, dynamic: bool = False) -> Layout:
    return _carriers(extension)[dynamic]


def slot_of(field: FieldSpec) -> Slot:
    """A field's slot in its generated class, or an extension's in its carrier."""
    layout = carrier_of(field) if field.is_extension else layout_of(field.containing_type)
    return layout.by_number[field.number]
