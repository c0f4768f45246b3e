"""Says in words how a field, an enum or a type has changed. What that does is found by trying."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..._runtime.api import PROTO2, EnumSpec, MessageSpec, Slot, Spec, short_value
from .._compare import SPELLING

_RESERVED = {MessageSpec: (9, 10), EnumSpec: (4, 5)}  # the fields for numbers and for names
_JSON_FORMAT, _ALLOWS_JSON = 6, 1
UNREADABLE = "neither schema reads it"  # a fault of the data, and not of a change


class Change(NamedTuple):
    """`field` is a full name. `effect` and `reason` are for one that no record can show."""

    field: str
    cause: str
    new_name: str = ""  # of what has changed, for its line. Empty where it is gone.
    effect: str = SPELLING
    reason: str = ""


def own_name(spec: Spec) -> str:
    """Without its package."""
    return spec.full_name.removeprefix(f"{spec.file.package}.")


def _type_of(slot: Slot) -> str:
    if slot.kind == "map":
        return f"map<{_type_of(slot.key)}, {_type_of(slot.value)}>"
    name = own_name(target) if (target := slot.field.target) else slot.type.name
    return f"group {name}" if slot.type.name == "group" else name


def _label_of(slot: Slot) -> str:
    if slot.field.is_repeated:
        return "repeated"
    return (
        "required" if slot.field.is_required else "optional" if slot.field.has_presence else "plain"
    )


def _rivals_of(slot: Slot, partners: Mapping[Slot, Slot]) -> set[Slot]:
    """The other members of its oneof that both schemas have."""
    members = slot.field.oneof.fields if slot.field.oneof else ()
    return {slot.layout.by_number[each.number] for each in members} & partners.keys() - {slot}


def _default_of(slot: Slot) -> str:
    is_stated = slot.field.record.has(7) or (slot.type.name == "enum" and slot.is_singular)
    return short_value(slot, slot.default) if is_stated else "zero"


def field_changes(old: Slot, new: Slot, partners: Mapping[Slot, Slot]) -> Iterator[str]:
    """`partners` has each field's other, both ways."""
    before, after = old.field, new.field
    for what, was, now in (
        ("number ", old.number, new.number),
        ("name ", before.name, after.name),
        ("JSON name ", before.json_name, after.json_name if before.name == after.name else ""),
        ("", _type_of(old), _type_of(new)),
        ("", _label_of(old), _label_of(new)),
    ):
        yield from [f"{what}{was} to {now}"] if now and was != now else []
    if {partners[each] for each in _rivals_of(old, partners)} != _rivals_of(new, partners):
        names = (f"oneof {x.oneof.name}" if x.oneof else "no oneof" for x in (before, after))
        yield "the other fields of its oneof change, from {} to {}".format(*names)
    if old.type is not new.type:
        return
    if before.is_repeated and after.is_repeated and before.is_packed != after.is_packed:
        yield "now packed" if after.is_packed else "no longer packed"
    if before.checks_utf8 != after.checks_utf8:
        yield f"UTF-8 is {'now' if after.checks_utf8 else 'no longer'} checked"
    if before.is_closed_enum != after.is_closed_enum:
        yield f"the enum is now {'closed' if after.is_closed_enum else 'open'}"
    if old.layout.spec.is_message_set != new.layout.spec.is_message_set:
        yield "message_set_wire_format changes"
    if old.is_singular and new.is_singular and _default_of(old) != _default_of(new):
        yield f"default {_default_of(old)} to {_default_of(new)}"
    yield from enum_changes(before.enum, after.enum) if old.type.name == "enum" else ()


def enum_changes(old: EnumSpec, new: EnumSpec) -> Iterator[str]:
    for name, value in old.by_name.items():
        heir = new.by_name.get(name) or new.by_number.get(value.number)
        if heir is None or (heir.name != name and heir.name in old.by_name):
            yield f"{name} is removed"
        elif heir.number != value.number:
            yield f"{name} = {value.number} to {heir.number}"
        elif heir.json_name != value.json_name:
            yield f"{value.json_name} to {heir.json_name}"
    for name, value in new.by_name.items():
        earlier = old.by_number.get(value.number)
        if name not in old.by_name and (earlier is None or earlier.name in new.by_name):
            yield f"{name} is added" + " with a reserved number" * reserves(old, value.number)


def _reserved_numbers(spec: MessageSpec | EnumSpec) -> list[range]:
    ranges = spec.record.children(_RESERVED[type(spec)][0])
    return [range(x.number(1), x.number(2) + isinstance(spec, EnumSpec)) for x in ranges]


def reserves(spec: MessageSpec | EnumSpec, number: int) -> bool:
    return any(number in each for each in _reserved_numbers(spec))


def _is_covered(wanted: range, ranges: list[range]) -> bool:
    start = wanted.start
    for each in sorted(ranges, key=lambda each: each.start):
        start = each.stop if start in each else start
    return start >= wanted.stop


def _promises_json(spec: Spec) -> bool:
    features = spec.options.child(50 if spec is spec.file else spec.features_field)
    if features.has(_JSON_FORMAT):
        return features.number(_JSON_FORMAT) == _ALLOWS_JSON
    return spec.file.edition != PROTO2 if spec is spec.file else _promises_json(spec.parent)


def type_notes(old: MessageSpec | EnumSpec, new: MessageSpec | EnumSpec) -> Iterator[Change]:
    """What protoc holds a type to, and no reader looks at."""
    kept, names = _reserved_numbers(new), _RESERVED[type(old)][1]
    freed = [
        str(each.start) if len(each) == 1 else f"{each.start} to {each[-1]}"
        for each in _reserved_numbers(old)
        if not _is_covered(each, kept)
    ]
    freed += (name for name in old.record.texts(names) if name not in new.record.texts(names))
    if freed:
        reason = "Nothing reads a reservation. A field that takes its place is judged by itself."
        cause = f"no longer reserves {', '.join(freed)}"
        yield Change(old.full_name, cause, new.full_name, reason=reason)
    if _promises_json(old) and not _promises_json(new):
        reason = "That only lets protoc take names that clash in JSON. Java prints it as before."
        yield Change(
            old.full_name, "JSON support is no longer guaranteed", new.full_name, reason=reason
        )
