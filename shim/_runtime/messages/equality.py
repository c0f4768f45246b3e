"""Java's `equals` for messages, which is not equality of bytes, and a hash that agrees with it."""

from __future__ import annotations

from ..light_typing import Any
from ..schema.layout import UNKNOWN, Slot, layout_of
from ..values.floats import comparable
from ..wire import unknown
from .merging import recast


def _stand_in(slot: Slot, value: Any) -> Any:
    """A hashable value that is equal exactly when Java finds the fields equal."""
    is_floating = slot.value.type.is_floating
    if slot.kind == "map":
        items = map(comparable, value.values()) if is_floating else value.values()
        return frozenset(zip(value, items, strict=True))
    if slot.is_singular:
        return comparable(value) if is_floating else value
    return tuple(map(comparable, value) if is_floating else value)


def _content(message: Any) -> tuple[Any, ...]:
    if message._layout.dynamic:
        message = recast(message, layout_of(message._layout.spec))
    fields = message._fields or message._load()
    present = message._layout.present(fields)
    return (
        bytes(unknown.encode(fields[UNKNOWN])) if fields[UNKNOWN] else b"",
        *[slot.number for slot, _ in present],
        *[_stand_in(slot, value) for slot, value in present],
    )


def equal(first: Any, second: Any) -> bool:
    if first is second:
        return True
    if first._layout.spec is not second._layout.spec:
        return False
    wire = first._wire
    both_unread = first._fields is None and second._fields is None
    return (both_unread and wire is not None and wire == second._wire) or (
        _content(first) == _content(second)
    )


def hash_of(message: Any) -> int:
    return hash((message._layout.spec.full_name, _content(message)))
