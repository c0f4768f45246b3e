"""Small records that try one changed field with its edge values."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ..._runtime.api import Layout, Slot, Throwable, current, int32, int64, keep_utf8, to_float32
from .changes import reserves
from .pairs import FieldPair, TypePair
from .ways import message_with, parsed_in_part

_INTEGERS = (1, 2, -1, 2**31 - 1, 2**31, 2**32 + 1, 2**53 + 1, 2**63 - 1, 2**63)
_UNLISTED = 1_234_567  # which an open enum keeps, and a closed one does not
_FLOATS = (1.5, 0.123456789012, 1e300)
_MAX_REQUIRED_DEPTH = 20  # a type that requires itself has no whole message


def _scalars(slot: Slot) -> list[Any]:
    kind = slot.type
    if kind.name == "enum":
        numbers = sorted(slot.field.enum.by_number, key=lambda number: number == slot.default)
        is_free = not (slot.field.is_closed_enum or reserves(slot.field.enum, _UNLISTED))
        return numbers + [_UNLISTED] * is_free
    if kind.is_integer:
        return list(dict.fromkeys(map(int32 if kind.bits == 32 else int64, _INTEGERS)))
    if kind.is_floating:
        return [to_float32(x) if kind.name == "float" else x for x in _FLOATS]
    if kind.name == "string":
        return ["a", "!", "é", *[keep_utf8(b"\xff")] * (not slot.field.checks_utf8)]
    return [True] if kind.name == "bool" else [b"a", b"\xff"]


def completed(layout: Layout, held: list[tuple[Slot, Any]], depth: int = 0) -> Any:
    """With the fields that it requires."""
    needed = [x for x in layout.slots if x.field.is_required and depth < _MAX_REQUIRED_DEPTH]
    values = (completed(x.child, [], depth + 1) if x.is_message else _scalars(x)[0] for x in needed)
    return message_with(layout, (dict(zip(needed, values, strict=True)) | dict(held)).items())


def _values(slot: Slot) -> list[Any]:
    if not slot.is_message:
        return _scalars(slot)
    plain = [(x, _scalars(x)[0]) for x in slot.child.slots if x.is_singular and not x.is_message]
    return [completed(slot.child, plain), completed(slot.child, [])]


def _stored(slot: Slot) -> list[Any]:
    """One value at a time, and then two."""
    values = _values(slot.value)
    if slot.kind == "map":
        keys = _scalars(slot.key)
        singles = [{keys[0]: value} for value in values] + [{key: values[0]} for key in keys[1:]]
        return [*singles, dict.fromkeys(keys[:2], values[0])]
    return values if slot.is_singular else [*([x] for x in values), values[:2], values[:1] * 2]


def trials(field: FieldPair, pair: TypePair, writer: int) -> Iterator[Any]:
    """Messages of the type that has the field, as that side's writer could make them."""
    layout, own, other = pair.layouts[writer], field.slots[writer], field.slots[1 - writer]
    for stored in _stored(own) if own else ():
        assert own
        yield completed(layout, [(own, stored)])
    yield completed(layout, [])
    for each in (x for x in pair.fields if x is not field and other):
        assert other
        mine, theirs = each.slots[writer], each.slots[1 - writer]
        is_rival = theirs and theirs.field.oneof and theirs.field.oneof is other.field.oneof
        if mine and (is_rival or mine.number == other.number):
            first = [(own, _stored(own)[0])] if own and is_rival else []
            yield completed(layout, [*first, (mine, _stored(mine)[0])])
    if other and not own and not writer:  # from before its number was reserved
        data = completed(layout, []).toByteArray()
        data += message_with(pair.layouts[1], [(other, _stored(other)[0])]).toByteArray()
        yield from _if_readable(layout, data)


def _if_readable(layout: Layout, data: bytes) -> Iterator[Any]:
    with suppress(Throwable):
        yield parsed_in_part(layout, data)


def inside(route: list[FieldPair], message: Any, root: TypePair, writer: int) -> Any:
    """A message of the root type that holds `message` at the end of the route."""
    holders = [root, *(step.inner for step in route)]
    for step, holder in reversed(list(zip(route, holders, strict=False))):
        slot = step.slots[writer]
        assert slot and holder
        if slot.kind == "map":
            message = {slot.key.read(current(message)): slot.value.read(current(message))}
        stored = message if slot.kind != "repeated" else [message]
        message = completed(holder.layouts[writer], [(slot, stored)])
    return message
