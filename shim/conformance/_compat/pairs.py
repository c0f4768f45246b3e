"""Pairs the types and the fields of two schemas: by name, or by number where one was renamed."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from ..._loading.loading import Schema
from ..._runtime.api import (
    EnumSpec,
    Layout,
    MessageSpec,
    Slot,
    is_any,
    known_extensions,
    layout_of,
    slot_of,
)
from .changes import Change, field_changes, own_name, reserves, type_notes

OLD, NEW = 0, 1


class FieldPair(NamedTuple):
    slots: tuple[Slot | None, Slot | None]
    change: Change | None
    inner: TypePair | None  # where both hold messages


@dataclass(eq=False)
class TypePair:
    layouts: tuple[Layout, Layout]
    fields: list[FieldPair] = field(default_factory=list)
    suspects: list[FieldPair] = field(default_factory=list)  # changed, or with a change inside

    @cached_property
    def is_any(self) -> bool:
        return all(map(is_any, self.layouts))

    @cached_property
    def routes(self) -> dict[TypePair, list[FieldPair]]:
        """Each pair at or below it, with the shortest way there."""
        found, waiting = {self: list[FieldPair]()}, [self]
        for pair in waiting:
            for each in pair.fields:
                if each.inner and each.inner not in found:
                    found[each.inner] = [*found[pair], each]
                    waiting.append(each.inner)
        return found


def _slots_of(layout: Layout) -> dict[str, Slot]:
    known = known_extensions(layout)._by_number.items() if layout.is_extendable else ()
    extensions = (each.descriptor._spec for (host, _), each in known if host is layout.spec)
    return layout.by_name | {f"[{own_name(spec)}]": slot_of(spec) for spec in extensions}


def _paired(old: Layout, new: Layout) -> list[tuple[Slot | None, Slot | None]]:
    before, after = _slots_of(old), _slots_of(new)
    unclaimed = {slot.number: slot for name, slot in after.items() if name not in before}
    pairs = [(x, after.get(name) or unclaimed.pop(x.number, None)) for name, x in before.items()]
    return [*pairs, *((None, slot) for slot in unclaimed.values())]


def _words(
    old: Slot | None, new: Slot | None, pair: TypePair, partners: dict[Slot, Slot]
) -> list[str]:
    before, after = (layout.spec for layout in pair.layouts)
    if old and new:
        words = list(field_changes(old, new, partners))
        if old.is_message and new.is_message and "map" in (old.kind, new.kind):
            for one, other in _paired(old.child, new.child):  # which have no line of their own
                inner = field_changes(one, other, {}) if one and other else ["other entries"]
                words += (each for each in inner if not words or "map<" not in words[0])
        return words
    if old:
        return ["removed" + ", and its number is not reserved" * (not reserves(after, old.number))]
    assert new
    label = " as required" * new.field.is_required
    return [f"added{label}" + " with a reserved number" * reserves(before, new.number)]


class Pairs:
    def __init__(self, old: Schema, new: Schema) -> None:
        self.schemas = old, new
        self._known: dict[tuple[Layout, Layout], TypePair] = {}

    @cached_property
    def types(self) -> list[dict[str, MessageSpec | EnumSpec]]:
        """Of each side, by full name."""
        return [{x.full_name: x for f in each._files for x in f.walk()} for each in self.schemas]

    def heir_of(self, old: MessageSpec | EnumSpec) -> MessageSpec | EnumSpec | None:
        """The type of that name, or else the only new one of that name in another package."""
        before, after = self.types
        moved = (x for name, x in after.items() if name not in before)
        found = [after[old.full_name]] if old.full_name in after else list(moved)
        found = [x for x in found if type(x) is type(old) and own_name(x) == own_name(old)]
        return found[0] if len(found) == 1 else None

    def loss_of(self, old: MessageSpec | EnumSpec) -> Change:
        """For a type whose full name the new schema lacks."""
        reason = "Only an Any holds a type's name, and none that holds this one was found."
        if heir := self.heir_of(old):
            cause = f"package {old.file.package or '(none)'} to {heir.file.package or '(none)'}"
            return Change(old.file.package, cause, heir.file.package, reason=reason)
        return Change(old.full_name, "the type is removed or renamed", reason=reason)

    def of(self, old: MessageSpec, new: MessageSpec) -> TypePair:
        fresh: list[tuple[TypePair, Change | None]] = []

        def pair_of(layouts: tuple[Layout, Layout], owner: Change | None = None) -> TypePair:
            if layouts not in self._known:
                fresh.append((self._known.setdefault(layouts, TypePair(layouts)), owner))
            return self._known[layouts]

        root = pair_of((layout_of(old), layout_of(new)))
        for pair, owner in fresh:
            for one, other, change in _changes_in(pair, owner):
                inner = None
                if one and other and one.is_message and other.is_message:
                    is_map = "map" in (one.kind, other.kind)
                    inner = pair_of((one.child, other.child), change if is_map else None)
                pair.fields.append(FieldPair((one, other), change, inner))
        _find_suspects([pair for pair, _ in fresh])
        return root

    def notes(self, pair: TypePair) -> Iterator[Change]:
        """Of its type and of its fields' enums."""
        specs = pair.layouts[OLD].spec, pair.layouts[NEW].spec
        if not any(spec.is_map_entry for spec in specs):
            yield from type_notes(*specs)
            yield from [] if specs[OLD].full_name in self.types[NEW] else [self.loss_of(specs[OLD])]
        for old, new in (each.slots for each in pair.fields):
            if old and new and old.type.name == new.type.name == "enum":
                yield from type_notes(old.field.enum, new.field.enum)


def _changes_in(
    pair: TypePair, owner: Change | None
) -> Iterator[tuple[Slot | None, Slot | None, Change | None]]:
    """`owner` is the change of the map whose entries these are."""
    slots, names = _paired(*pair.layouts), [own_name(layout.spec) for layout in pair.layouts]
    partners = {a: b for x, y in slots if x and y for a, b in ((x, y), (y, x))}
    context = f"in {names[NEW]}, " * (names[OLD] != names[NEW])
    for old, new in slots:
        words, named = _words(old, new, pair, partners), old or new
        assert named
        change = Change(
            named.field.full_name, context + "; ".join(words), new.field.full_name if new else ""
        )
        yield old, new, (owner or change) if words else None


def _find_suspects(pairs: list[TypePair]) -> None:
    def is_suspect(each: FieldPair) -> bool:
        return bool(each.change or (each.inner and (each.inner.suspects or each.inner.is_any)))

    is_growing = True
    while is_growing:
        is_growing = False
        for pair in reversed(pairs):
            found = list(filter(is_suspect, pair.fields))
            is_growing |= len(found) > len(pair.suspects)
            pair.suspects = found
