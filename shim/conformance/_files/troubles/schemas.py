"""Sound bytes of another schema: a field has changed its type, or the whole type is another."""

from __future__ import annotations

from collections import Counter
from itertools import islice
from typing import Any

from ...._runtime.api import (
    EXTENSIONS,
    LENGTH_DELIMITED,
    UNKNOWN,
    WIRE_TYPE_NAMES,
    Layout,
    Malformed,
    Slot,
    Walker,
    class_of,
    derived,
    layout_of,
    oddities_of_unread,
    pools,
    scanner,
    with_article,
)
from ..outcomes import types_near
from .clues import Clue
from .survey import SAMPLED_FIELDS, Sample, Survey, parses

_NAMED = 3
_LISTS = ("Varint", "Fixed64", "LengthDelimited", "Group", "", "Fixed32")  # by wire type


@derived
def _message_slots(layout: Layout) -> list[Slot]:
    return [slot for slot in layout.slots if slot.value.is_message]


def unknown_fields(message: Any) -> tuple[bool, bool]:
    """Whether a message that was just parsed has any, and any under a number that its type has."""
    has_any, pending = False, [message]
    while pending:
        message = pending.pop()
        found = oddities_of_unread(message)
        if found is not None and not found & (scanner.HAS_UNKNOWN | scanner.IRREGULAR):
            continue
        if found is not None and not found & (scanner.REWRITTEN | scanner.IRREGULAR):
            if found & scanner.MISTYPED:
                return True, True
            has_any = True
            continue
        layout, fields = message._layout, message._fields or message._load()
        for tag, _ in fields[UNKNOWN]:
            slot, has_any = layout.by_number.get(tag >> 3), True
            if slot and slot.type.wire_type != tag & 7:
                return True, True
        if layout.is_extendable:
            pending += fields[EXTENSIONS].values()
        for slot in _message_slots(layout):
            if (stored := slot.stored(fields)) is not None:
                is_map = slot.kind == "map"
                pending += [stored] if slot.is_singular else stored.values() if is_map else stored
    return has_any, False


def _remoteness(other: Layout, given: Layout) -> tuple[bool, bool, bool, int]:
    """Of types that fit equally, a near, well-known or small one is the likelier."""
    spec, file = other.spec, given.spec.file
    is_documented = spec.full_name in file.pool.comments
    return (
        spec.file.pool is not file.pool,
        not is_documented,
        spec.file is not file,
        len(other.slots),
    )


def _best_types(data: bytes, layout: Layout, parses_all: bool = True) -> tuple[int, list[Any]]:
    """The classes that `data` fits and that know the most of its fields, and how many that is."""
    try:
        spans = islice(Walker(data, None).fields(0, len(data), None), SAMPLED_FIELDS)
        tags = {(span.number, span.wire_type) for span in spans}
    except Malformed:
        return 0, []
    walker, by_count = Walker(data, layout), dict[int, list[Any]]()
    for other in map(layout_of, types_near(layout).values()):
        if other is not layout and sum(not walker.slot(other, *tag) for tag in tags) < 3:
            survey = Survey(data, other)
            # The right type too may lack the writer's newest fields.
            oddities = len(survey.unknown) + bool(survey.nesting_strings)
            is_wrong = survey.mismatches or survey.repeats or survey.is_malformed
            if not is_wrong and oddities * 8 <= len(survey.slots):
                by_count.setdefault(len(survey.slots), []).append(other)
    for count in sorted(by_count, reverse=True):
        others = sorted(by_count[count], key=lambda other: _remoteness(other, layout))
        classes = (class_of(other.spec) for other in others)
        if found := list(
            islice((cls for cls in classes if not parses_all or parses(data, cls)), _NAMED + 1)
        ):
            return count, found
    return 0, []


def likely_types(data: bytes) -> list[Any]:
    """TensorFlow's and protobuf's classes that fit the first fields best, if those tell enough."""
    empty = pools.PROTOBUF.file("google/protobuf/empty.proto").messages[0]
    count, found = _best_types(data, layout_of(empty), parses_all=False)
    return found[:_NAMED] if count >= 3 else []


def _listed(classes: list[Any]) -> str:
    names = [cls.__qualname__ for cls in classes[:_NAMED]] + ["others"][: len(classes) > _NAMED]
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def _is_another_type(own: Survey, count: int) -> bool:
    """Among hundreds of types one fits a few fields by chance, so it must explain far more."""
    known = own.understood
    if own.is_malformed:
        return count >= known + 2
    if own.mismatches:  # one field that has changed its type looks like this too
        is_mostly_wrong = len(own.unknown) > max(known, 1) or own.nesting_strings
        return count >= known + (1 if is_mostly_wrong else min(known + 2, 5))
    # A newer schema looks like this too, and so does a string that happens to hold a message.
    margin = min(known + (3 if own.unknown else 2), 8)
    return count >= known + margin and (count > 3 or not known)


def _wrong_type(data: bytes, cls: Any, own: Survey, count: int, fitting: list[Any]) -> Clue:
    best, name = fitting[0], cls.__qualname__
    evidence = (
        f"It is {with_article(best.__qualname__)}: that type knows {count} kinds of "
        f"its fields, where {name} knows {own.understood}."
        if len(fitting) == 1
        else f"It is no {name}, which knows {own.understood} kinds of its fields. "
        f"{_listed(fitting)} know {count}; --type decides."
    )
    fix = f"{best.__qualname__}.parseFrom(data)"
    return Clue("wrong-message-type", evidence, Sample(data), fix, fix)


def _raw_values(data: bytes, offset: int) -> str:
    """The expression for the values of the field that starts there, read without a schema."""
    walker, fields, start, end = Walker(data, None), "UnknownFieldSet.parseFrom(data)", 0, len(data)
    while True:
        earlier = Counter[tuple[int, int]]()
        for span in walker.fields(start, end, None):
            if offset < span.end:
                break
            earlier[span.number, span.wire_type] += 1
        values = f".getField({span.number}).get{_LISTS[span.wire_type]}List()"
        if span.start == offset:
            return (fields if start else "{T}.parseFrom(data).getUnknownFields()") + values
        fields += f"{values}.get({earlier[span.number, span.wire_type]})"
        if span.wire_type == LENGTH_DELIMITED:
            fields = f"UnknownFieldSet.parseFrom({fields})"
        start, end = span.body, span.body_end


def _wrong_wire_type(data: bytes, own: Survey, fitting: list[Any]) -> Clue:
    path, span, slot = own.mismatches[0]
    others = len({mismatch.slot for mismatch in own.mismatches}) - 1
    evidence = (
        f"{path} (field {span.number}, at byte {span.start:,}) is written as "
        f"{WIRE_TYPE_NAMES[span.wire_type]}, but the schema has {slot.type.name}"
        f"{f'; {others} more fields are like it' if others else ''}. The writer's schema is "
        "different. Java keeps the value as an unknown field, and the getter gives the default. "
        "Give a field a new number when its type changes."
    )
    if fitting:
        verb = "fit" if len(fitting) > 1 else "fits"
        evidence += f" Or else the type is wrong: {_listed(fitting)} {verb} too; --type decides."
    fix = f"use({_raw_values(data, span.start)})"
    remark = "has the value, until both sides share a schema"
    return Clue(
        "wrong-wire-type", evidence, Sample(data), f"{fix};  // {remark}", f"{fix}  # {remark}"
    )


def foreign(data: bytes, cls: Any, has_changed_field: bool) -> Clue | None:
    """`has_changed_field` sends the search for one through every field, and not just the first."""
    own = Survey(data, cls._layout)
    is_suspect = own.unknown or own.is_malformed or own.nesting_strings
    count, fitting = _best_types(data, cls._layout) if is_suspect else (0, [])
    if fitting and _is_another_type(own, count):
        return _wrong_type(data, cls, own, count, fitting)
    if has_changed_field and not own.mismatches:
        own = Survey(data, cls._layout, budget=len(data))
    if own.mismatches and parses(data, cls):
        return _wrong_wire_type(data, own, fitting if count > len(own.slots) else [])
    return None


def nothing_known(data: bytes, cls: Any, count: int) -> Clue:
    """For messages with `count` kinds of field, of which their type has none."""
    evidence = (
        f"It is no {cls.__qualname__}, which knows none of its {count} kinds of field, so each "
        "getter gives its default. Its type is not in this schema."
    )
    fix = "use(UnknownFieldSet.parseFrom(data))"
    remark = "shows its fields by number"
    return Clue(
        "wrong-message-type", evidence, Sample(data), f"{fix};  // {remark}", f"{fix}  # {remark}"
    )
