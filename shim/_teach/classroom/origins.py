"""Follows each value from the call that set it. Equal values are told apart by where they stand."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from ..._runtime.api import (
    UNKNOWN,
    Builder,
    Message,
    MessageOrBuilder,
    Slot,
    accessors,
    current,
    identity,
)
from ..following import COPYING, Follower


@dataclass
class Origin:
    """Of one value: the `step` that put it there. What `fields` does not list came with `rest`.

    A field has an origin, or a list or a dict of them, as it has its values.
    """

    step: int | None
    rest: int | None
    fields: dict[int, Any] = field(default_factory=dict)

    def copy(self, step: int | None = None) -> Origin:
        def copied(held: Any) -> Any:
            if isinstance(held, dict):
                return {key: each.copy() for key, each in held.items()}
            return [each.copy() for each in held] if isinstance(held, list) else held.copy()

        fields = {number: copied(held) for number, held in self.fields.items()}
        return Origin(self.step if step is None else step, self.rest, fields)

    def at(self, number: int, key: Any = None) -> Origin:
        """`key` is an index or a map's key."""
        held = self.fields.get(number)
        if isinstance(held, list):
            held = held[key] if isinstance(key, int) and key < len(held) else None
        elif isinstance(held, dict):
            held = held.get(key)
        return held or Origin(self.rest, self.rest)

    def elements(self, slot: Slot, message: Any) -> list[Origin]:
        """One for each that `message` has, in a list that may be changed."""
        count = len(slot.read(current(message)))
        known: list[Origin] = self.fields.get(slot.number, [])[:count]
        known += [Origin(self.rest, self.rest) for _ in range(count - len(known))]
        self.fields[slot.number] = known
        return known

    def put(self, slot: Slot, key: Any, origin: Origin) -> None:
        if slot.is_singular:
            self.fields[slot.number] = origin
        elif slot.kind == "map":
            self.fields.setdefault(slot.number, {})[key] = origin
        else:
            held = self.fields.setdefault(slot.number, [])
            held += [Origin(self.rest, self.rest) for _ in range(key + 1 - len(held))]
            held[key] = origin


def _values(slot: Slot, stored: Any) -> Iterator[tuple[Any, Any]]:
    """Each with its key or index."""
    if slot.is_singular:
        return iter([(None, stored)])
    return iter(stored.items()) if slot.kind == "map" else enumerate(stored)


def _present(message: Any) -> dict[Slot, Any]:
    return dict(message._layout.present(current(message)))


def _merge(origin: Origin, before: Any, other: Origin, given: Any) -> None:
    had = _present(before)
    for slot, stored in _present(given).items():
        offset = len(had.get(slot, ())) if slot.kind == "repeated" else 0
        for key, value in _values(slot, stored):
            theirs = other.at(slot.number, key).copy()
            if slot.is_message and slot.is_singular and slot in had:
                _merge(ours := origin.at(slot.number), had[slot], theirs, value)
                theirs = ours
            origin.put(slot, key + offset if offset else key, theirs)
    for tag, _ in current(given)[UNKNOWN]:
        origin.fields.setdefault(-(tag >> 3), other.at(-(tag >> 3)))


def _by_comparing(origin: Origin, before: Any, after: Any, step: int) -> None:
    """For a call that does not say which field it writes, such as a parse: what has changed."""
    had = _present(before)
    for slot, stored in _present(after).items():
        old = dict(_values(slot, had[slot])) if slot in had else {}
        for key, value in _values(slot, stored):
            if key in old and (old[key] is value or identity(old[key]) == identity(value)):
                continue
            changed = Origin(step, step)
            if key in old and slot.is_message and slot.is_singular:
                _by_comparing(changed := origin.at(slot.number), old[key], value, step)
            origin.put(slot, key, changed)
    for tag, _ in (
        pair for pair in current(after)[UNKNOWN] if pair not in current(before)[UNKNOWN]
    ):
        origin.fields[-(tag >> 3)] = Origin(step, step)


class Origins:
    """An unknown field stands under its negative number. `serial` tells holders apart."""

    def __init__(self, follower: Follower, serial: Callable[[Any], int]) -> None:
        self._follower, self._serial = follower, serial
        self._known: dict[int, Origin] = {}

    def of(self, holder: Any, step: int | None) -> Origin:
        """That of a live sub-builder is part of its parent's. `step` is for a new one."""
        if isinstance(holder, Builder) and (parent := self._follower.parent_of(holder)):
            owner, slot, key = parent
            outer = self.of(owner, step)
            outer.put(slot, key, origin := outer.at(slot.number, key))
            self._known[self._serial(holder)] = origin
        return self._known.setdefault(self._serial(holder), Origin(step, step))

    def _given(self, value: Any, step: int) -> Origin:
        is_holder = isinstance(value, MessageOrBuilder)
        return self.of(value, step).copy(step) if is_holder else Origin(step, step)

    def _spread(self, message: Any, origin: Origin) -> None:
        """So that a part is known when a getter or a list gives it."""
        self._known[self._serial(message)] = origin
        for number in origin.fields:
            slot = message._layout.by_number.get(number)
            if slot and slot.value.is_message and (stored := slot.stored(current(message))):
                for key, part in _values(slot, stored):
                    if part is not part._default and self._serial(part) not in self._known:
                        self._spread(part, origin.at(number, key))

    def note_new(self, holder: Any, receiver: Any, name: str, source: Any, step: int) -> Origin:
        """For a call that gives a message or a builder, which may be a copy of `source`."""
        origin = Origin(step, step)
        if name in COPYING and isinstance(source, MessageOrBuilder):
            origin = self.of(source, step).copy()
        elif isinstance(receiver, MessageOrBuilder) and name.startswith("get"):
            parts = (
                (s, k, v)
                for s, held in _present(receiver).items()
                if s.value.is_message
                for k, v in _values(s, held)
            )
            slot, key = next(((s, k) for s, k, part in parts if part is holder), (None, None))
            origin = self.of(receiver, step).at(slot.number, key).copy() if slot else origin
        if isinstance(holder, Message):
            self._spread(holder, origin)
        return self._known.setdefault(self._serial(holder), origin)

    def note_write(
        self,
        builder: Any,
        name: str,
        arguments: tuple[Any, ...],
        change: tuple[Any, Any],
        step: int,
    ) -> None:
        """`change` has the builder's message before the call and after it."""
        origin, (before, after) = self.of(builder, step), change
        overloads = accessors.overloads(builder._layout, name)
        accessor = next(
            (x for x in overloads if len(x.template.parameters) == len(arguments)), None
        )
        if name == "mergeFrom" and type(arguments[0]) is type(before):
            _merge(origin, before, self.of(arguments[0], step), arguments[0])
        elif accessor is None or accessor.oneof:
            _by_comparing(origin, before, after, step)
        elif accessor.slot.kind == "repeated":
            elements = origin.elements(accessor.slot, before)
            added = len(accessor.slot.read(current(after))) - len(elements)
            self._write_list(elements, accessor.template.pattern, arguments, added, step)
        elif accessor.slot.kind == "map":
            self._write_map(
                origin, accessor.slot, accessor.template.pattern, arguments, before, step
            )
        else:
            self._write_single(
                origin, accessor.slot, accessor.template.pattern, arguments, before, step
            )

    def _write_single(
        self,
        origin: Origin,
        slot: Slot,
        pattern: str,
        arguments: tuple[Any, ...],
        before: Any,
        step: int,
    ) -> None:
        old = slot.stored(current(before))
        if pattern == "mergeFoo" and old is not None and arguments[0] is not None:
            _merge(ours := origin.at(slot.number), old, self.of(arguments[0], step), arguments[0])
            origin.put(slot, None, ours)
        elif arguments or old is None:
            origin.put(slot, None, self._given(arguments[0] if arguments else None, step))

    def _write_list(
        self,
        elements: list[Origin],
        pattern: str,
        arguments: tuple[Any, ...],
        added: int,
        step: int,
    ) -> None:
        if pattern.startswith("addAll"):
            values = list(arguments[0]) if hasattr(arguments[0], "__len__") else [None] * added
            elements += [self._given(value, step) for value in values]
        elif pattern == "addFooBuilder":
            elements.insert(arguments[0] if arguments else len(elements), Origin(step, step))
        elif pattern.startswith("add"):
            index = arguments[0] if arguments[1:] else len(elements)
            elements.insert(index, self._given(arguments[-1], step))
        elif pattern.startswith("set"):
            elements[arguments[0]] = self._given(arguments[1], step)
        elif pattern == "removeFoo":
            del elements[arguments[0]]

    def _write_map(
        self,
        origin: Origin,
        slot: Slot,
        pattern: str,
        arguments: tuple[Any, ...],
        before: Any,
        step: int,
    ) -> None:
        entries: Any = {}
        if pattern.startswith("putAll"):
            entries = arguments[0]
        elif pattern.startswith("put") and (
            arguments[1:] or arguments[0] not in slot.read(current(before))
        ):
            entries = {arguments[0]: arguments[-1] if arguments[1:] else None}
        for key, value in entries.items():
            origin.put(slot, key, self._given(value, step))
