"""Follows builders: whose sub-builder each is, what it is a copy of, and whether it is used."""

from __future__ import annotations

import gc
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary, ref

from .._runtime.api import (
    EXTENSIONS_PLACE,
    PARSE_INTO,
    UNKNOWN_PLACE,
    Builder,
    ListBranch,
    Message,
    SingleBranch,
    Slot,
    new_builder,
    own,
    snapshot,
)

COPYING = ("newBuilder", "toBuilder", "clone", "build", "buildPartial")
_READING = ("get", "has", "contains", "is", "find", "newBuilderForField")


def peek(builder: Any) -> Any:
    """The builder's message. Unlike `buildPartial`, this leaves its views and sub-builders be."""
    if not isinstance(builder, Builder):
        return builder
    layout = builder._layout
    copy: Any = new_builder(layout, builder._fields)
    places = [slot for slot in layout.slots if not slot.is_singular]
    for place in (*places, UNKNOWN_PLACE, *([EXTENSIONS_PLACE] if layout.is_extendable else [])):
        own(copy, place)
    for branch in (builder._branches or {}).values():
        slot: Any = branch.place
        for link in branch.stale:
            if not isinstance(branch, SingleBranch):
                key = branch.links.index(link) if isinstance(branch, ListBranch) else link.key
                copy._fields[slot.index][key] = peek(link.builder)
            elif slot.stored(copy._fields) is not None:
                copy._fields[slot.index + (slot.kind == "oneof")] = peek(link.builder)
    return snapshot(copy)


def is_write(receiver: object, name: str) -> bool:
    opens = name.endswith("Builder") and name.startswith("get") and "OrBuilder" not in name
    is_change = opens or not (
        name.startswith(_READING) or name in (*COPYING, "equals", "hashCode", "toString")
    )
    return isinstance(receiver, Builder) and is_change


def shown_call(
    receiver: object, name: str, arguments: tuple[Any, ...], spell: Callable[[Any], str] = repr
) -> str:
    def shown(argument: Any) -> str:
        if isinstance(argument, (Builder, Message)):
            return f"<{type(argument).__qualname__}>"
        text = spell(argument)
        return text if len(text) <= 36 else text[:33] + "..."

    if name == PARSE_INTO:
        return f"{type(arguments[0]).__qualname__}.merge({shown(arguments[1])}, {shown(receiver)})"
    owner = receiver if isinstance(receiver, type) else type(receiver)
    return f"{owner.__qualname__}.{name}({', '.join(map(shown, arguments))})"


@dataclass
class _Life:
    builder: ref[Any]
    name: str
    copy_of: str = ""
    is_built: bool = False
    unused_change: Any = None  # the place of the last one, until something reads it


class Follower:
    """A `place` is whatever the caller uses to point at a call."""

    def __init__(self) -> None:
        self._parents: dict[Any, tuple[Any, Any]] = {}  # a sub-builder's branch and link
        self._lives = WeakKeyDictionary[Any, _Life]()
        self._changed: dict[int, _Life] = {}

    def remember(self, builder: Any) -> None:
        """Before each call, since a write cuts the link to the parent for a while."""
        for branch in (builder._branches or {}).values():
            self._parents |= {link.builder: (branch, link) for link in branch.all_links()}
        if builder._link is not None:
            self._parents[builder] = (builder._link.branch, builder._link)

    def _life(self, builder: Any) -> _Life:
        return self._lives.setdefault(builder, _Life(ref(builder), type(builder).__qualname__))

    def reach(self, builder: Any) -> tuple[Any, str]:
        """The outermost builder that a write gets to, and a remark on that."""
        inner, path = builder, list[str]()
        while inner in self._parents:
            branch, link = self._parents[inner]
            owner, place = branch.owner, branch.place
            name = type(owner).__qualname__
            if branch not in owner._branches.values() or link not in branch.all_links():
                detached = "this sub-builder was detached, so Java ignores the write"
                return inner, f"{detached}: {name} does not change"
            if not isinstance(branch, SingleBranch):
                key = branch.links.index(link) if isinstance(branch, ListBranch) else link.key
                path.insert(0, f"{place.field.name}[{key!r}]" if hasattr(place, "field") else "")
            elif place.stored(owner._fields) is None:
                moved = f"its oneof has moved on from {place.field.name}"
                return inner, f"{moved}, so {name} does not change"
            else:
                path.insert(0, place.field.name)
            self.remember(inner := owner)
        life = self._life(inner)
        live = f"this sub-builder is live, so {life.name} changes too, at {'.'.join(path)}"
        copy = life.copy_of and f"it is a copy, so the {life.copy_of} does not change"
        return inner, "; ".join(filter(None, [live if path else "", copy]))

    def parent_of(self, builder: Any) -> tuple[Any, Slot, Any] | None:
        """For a live sub-builder of a field: its parent, that field, and its index or key there."""
        self.remember(builder)
        branch, link = self._parents.get(builder, (None, None))
        if not (branch and isinstance(branch.place, Slot)):
            return None
        if branch not in branch.owner._branches.values() or link not in branch.all_links():
            return None
        key = branch.links.index(link) if isinstance(branch, ListBranch) else link.key
        return branch.owner, branch.place, key

    def copied(self, source: object, copy: object, where: str) -> None:
        if isinstance(source, Builder) and isinstance(copy, Message):
            self._life(source).is_built = True
        if isinstance(copy, Builder) and isinstance(source, (Builder, Message)):
            self._life(copy).copy_of = f"{type(source).__qualname__} copied at {where}"

    def changed(self, builder: Any, place: object) -> None:
        life = self._life(self.reach(builder)[0])
        life.unused_change, self._changed[id(life)] = place, life

    def used(self, *holders: object) -> None:
        for holder in holders:
            if isinstance(holder, Builder):
                self.remember(holder)
                self._changed.pop(id(self._life(self.reach(holder)[0])), None)

    def too_late(self) -> Iterator[tuple[Any, str]]:
        """At the end: the last change to each builder that is kept, and was not built again."""
        for life in self._changed.values():
            if life.is_built and life.builder() is not None:
                yield (
                    life.unused_change,
                    "This change comes after build(), so the message does not have it.",
                )

    def thrown_away(self) -> Iterator[tuple[Any, str]]:
        """At the end: the last change to each builder that is gone, and was never built or read."""
        self._parents.clear()
        if any(getattr(life.builder(), "_branches", None) for life in self._changed.values()):
            gc.collect()  # a builder and its sub-builders refer to each other
        for life in self._changed.values():
            if life.builder() is None:
                advice = f" The {life.copy_of} is as it was." if life.copy_of else ""
                lost = f"This change is thrown away: the {life.name} is never built.{advice}"
                yield life.unused_change, f"{lost} Call build(), and keep its result."
