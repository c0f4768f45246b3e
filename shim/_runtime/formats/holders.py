"""How the printers read a message, and the parsers fill a builder, by a plan."""

from __future__ import annotations

from array import array
from typing import Any, Final

from ..._jdk.lang.floats import is_negative_zero
from ..._jdk.lang.objects import natural_key
from ..codec.plans import MAP, ONEOF, PLAIN, REPEATED, FieldPlan, MessagePlan, plan_of
from ..schema.layout import EXTENSIONS
from ..storage import edits
from ..storage.state import snapshot

# Compiled calls take no notice of Python's limit on recursion, and the machine's stack is finite.
DEEPEST: Final = 1000
_new: Final[Any] = object.__new__


def deeper(depth: int) -> int:
    if depth >= DEEPEST:
        raise RecursionError(f"the message is nested more than {DEEPEST:,} levels deep")
    return depth + 1


def fields_of(message: Any) -> list[Any]:
    return list(message._fields or message._load())


def stored(field: FieldPlan, fields: list[Any]) -> Any:
    """What is kept for the field; `None` when one with presence is not set."""
    if field.kind != ONEOF:
        return fields[field.index]
    number: int = fields[field.index]
    return fields[field.index + 1] if number == field.number else None


def is_set(field: FieldPlan, value: Any) -> bool:
    if field.is_always_written:
        return True
    if PLAIN < field.kind < REPEATED:
        return value is not None
    return bool(value) or (field.kind == PLAIN and field.is_floating and is_negative_zero(value))


def _number(pair: tuple[FieldPlan, Any]) -> int:
    return pair[0].number


def present(plan: MessagePlan, fields: list[Any]) -> list[tuple[FieldPlan, Any]]:
    """Each field that is set, extensions included, with its stored value, by number."""
    found = []
    for field in plan.fields:
        value = stored(field, fields)
        if is_set(field, value):
            found.append((field, field.slot.default if value is None else value))
    if plan.is_extendable and fields[EXTENSIONS]:
        for carrier in fields[EXTENSIONS].values():
            found += present(plan_of(carrier._layout), list(carrier._fields))
        found.sort(key=_number)
    return found


def sorted_keys(entries: dict[Any, Any]) -> list[Any]:
    keys = list(entries)
    for key in keys:
        if isinstance(key, str) and not key.isascii():  # so Java's order may not be Python's
            return sorted(keys, key=natural_key)
    return sorted(keys)


def is_small_numeral(text: str) -> bool:
    """Whether every integer type takes it, and as a decimal."""
    is_short = len(text) < 10 and text.isascii() and text.isdecimal()
    return is_short and (len(text) == 1 or not text.startswith("0"))


def empty_builder(plan: MessagePlan) -> Any:
    builder = _new(plan.cls()._builder_class)
    builder._fields, builder._owned = plan.defaults.copy(), 0
    builder._link = builder._branches = None
    return builder


def built(builder: Any, plan: MessagePlan) -> Any:
    """The message of an `empty_builder` that is not used again."""
    if builder._branches is not None:
        return snapshot(builder)
    message = _new(plan.cls())
    message._fields, message._wire = tuple(builder._fields), None
    return message


def _is_tied(builder: Any) -> bool:
    """Whether a parent or a sub-builder must hear of a change."""
    return builder._link is not None or builder._branches is not None


def _owned(builder: Any, field: FieldPlan) -> Any:
    """The field's container, safe to change."""
    fields: list[Any] = builder._fields
    mask: int = builder._owned
    if not mask & field.bit:
        shared, code = fields[field.index], field.array_code
        copy = dict(shared) if field.kind == MAP else array(code, shared) if code else list(shared)
        fields[field.index], builder._owned = copy, mask | field.bit
    return fields[field.index]


def put(builder: Any, field: FieldPlan, key: object, value: object) -> None:
    if _is_tied(builder):
        edits.replace(builder, field.slot, key, value)
    else:
        _owned(builder, field)[key] = value


def store(builder: Any, field: FieldPlan, value: Any) -> None:
    """Sets a singular field, or adds to a repeated one. A map's element is an entry."""
    fields: list[Any] = builder._fields
    if field.kind == MAP:
        key, item, _ = value._fields
        put(builder, field, key, field.slot.value.default if item is None else item)
    elif _is_tied(builder):
        (edits.append if field.kind == REPEATED else edits.assign)(builder, field.slot, value)
    elif field.kind == REPEATED:
        _owned(builder, field).append(value)
    elif field.kind == ONEOF:
        fields[field.index], fields[field.index + 1] = field.number, value
    else:
        fields[field.index] = value
