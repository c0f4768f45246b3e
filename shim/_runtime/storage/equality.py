"""Java's `equals` for messages, which is not equality of bytes, and a hash that agrees with it."""

from __future__ import annotations

from typing import Any

from ..._jdk.lang.floats import comparable
from ..schema.layout import UNKNOWN, Slot, layout_of
from ..wire import unknown
from .merging import recast
from .state import MessageState

_HASHED_LEVELS = 30  # a hash may leave out what lies deeper, and so needs no deep stack


def _stand_in(slot: Slot, value: Any) -> object:
    """A hashable value that is equal exactly when Java finds the fields equal, messages aside."""
    if slot.value.is_message:
        return slot.is_singular or (frozenset(value) if slot.kind == "map" else len(value))
    is_floating = slot.value.type.is_floating
    if slot.kind == "map":
        items = map(comparable, value.values()) if is_floating else value.values()
        return frozenset(zip(value, items, strict=True))
    if slot.is_singular:
        return comparable(value) if is_floating else value
    return tuple(map(comparable, value) if is_floating else value)


def _content(message: MessageState) -> tuple[tuple[object, ...], list[MessageState]]:
    """Its own level, and its sub-messages in an order that equal messages share."""
    if message._layout.dynamic:
        message = recast(message, layout_of(message._layout.spec))
    fields = message._fields or message._load()
    own: list[object] = [bytes(unknown.encode(fields[UNKNOWN])) if fields[UNKNOWN] else b""]
    children = []
    for slot, value in message._layout.present(fields):
        own += slot.number, _stand_in(slot, value)
        if slot.kind == "map" and slot.value.is_message:
            children += [value[key] for key in sorted(value)]
        elif slot.value.is_message:
            children += [value] if slot.is_singular else value
    return tuple(own), children


def equal(first: MessageState, second: MessageState) -> bool:
    pending = [(first, second)]
    while pending:
        first, second = pending.pop()
        if first is second:
            continue
        if first._layout.spec is not second._layout.spec:
            return False
        both_unread = first._fields is None and second._fields is None
        if both_unread and first._wire is not None and first._wire == second._wire:
            continue
        (own, children), (other, others) = _content(first), _content(second)
        if own != other:
            return False
        pending += zip(children, others, strict=True)
    return True


def hash_of(message: MessageState, levels: int = _HASHED_LEVELS) -> int:
    own, children = _content(message)
    inner = [hash_of(child, levels - 1) for child in children] if levels else ()
    return hash((message._layout.spec.full_name, own, *inner))
