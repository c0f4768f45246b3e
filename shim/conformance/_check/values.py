"""Where two Javas read other values from the same input, though both may write it back.

It calls the generated getters, which real classes, lite ones and the shim's all have.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from itertools import zip_longest
from typing import Any, NamedTuple

_ANY = "google.protobuf.Any"
_NUMBER_SUFFIX = "_FIELD_NUMBER"
Unpack = Callable[[str, bytes], Any]  # the message of a type's name, or `None`


class OtherValue(NamedTuple):
    path: str
    a: str
    b: str


class _Field(NamedTuple):
    name: str
    number: int
    getter: str
    presence: str | None


def _descriptor(message: Any) -> Any:
    return message.getDescriptorForType() if hasattr(message, "getDescriptorForType") else None


def _fields_of(message: Any) -> dict[str, _Field]:
    members, fields, descriptor = dir(type(message)), {}, _descriptor(message)
    methods = {member.lower(): member for member in members}
    for constant in (member for member in members if member.endswith(_NUMBER_SUFFIX)):
        name, number = constant.removesuffix(_NUMBER_SUFFIX).lower(), getattr(message, constant)
        word = name.replace("_", "")
        stems = (f"{word}{number}", f"{word}_", word)  # `class_` is for a field named `class`
        stem = next((s for s in stems if f"get{s}" in methods or f"get{s}count" in methods), None)
        known = descriptor and descriptor.findFieldByNumber(number)
        if stem is None or (descriptor and not known):  # an extension that is declared here
            continue
        is_many = known.isRepeated() if known else f"get{stem}count" in methods
        endings = ("map", "list", "") if is_many else ("",)
        getter = next(filter(None, (methods.get(f"get{stem}{end}") for end in endings)))
        presence = "has" + getter[3:] if "has" + getter[3:] in members else None
        fields[name] = _Field(
            str(known.getName()) if known else name, int(number), getter, presence
        )
    return dict(sorted(fields.items(), key=lambda item: item[1].number))


def _shape(field: Any) -> tuple[object, ...]:
    """All that decides what a field's getter gives, but for the type of a sub-message."""
    kind, oneof = str(field.getType()), field.getContainingOneof()
    values = field.getEnumType().getValues() if kind == "ENUM" else ()
    return (
        str(field.getName()),
        kind,
        bool(field.isRepeated()),
        oneof and [int(member.getNumber()) for member in oneof.getFields()],
        str(field.toProto().getDefaultValue()),
        [(str(value.getName()), int(value.getNumber())) for value in values],
    )


def _is_message(value: Any) -> bool:
    return hasattr(value, "getDefaultInstanceForType")


def _is_enum(value: Any) -> bool:
    return hasattr(value, "ordinal")


def _plain(value: Any) -> object:
    """So that a `long` equals the `int` that it was, and a string its bytes."""
    if hasattr(value, "toByteArray"):
        return bytes(value.toByteArray())
    if _is_enum(value):
        return None if str(value) == "UNRECOGNIZED" else int(value.getNumber())
    if isinstance(value, (int, float)):
        return value + 0 if value == value else "NaN"
    return value if value is None else str(value).encode(errors="replace")


def _same(a: Any, b: Any) -> bool:
    if not (_is_enum(a) and _is_enum(b)):
        return _plain(a) == _plain(b)
    names = [set(map(str, type(value).values())) for value in (a, b)]
    is_renamed = _plain(a) == _plain(b) and str(a) not in names[1] and str(b) not in names[0]
    return str(a) == str(b) or is_renamed


def _shown(value: Any) -> str:
    if value is None:
        return "nothing"
    if hasattr(value, "toByteArray"):
        data = bytes(value.toByteArray())
        return f"a message of {len(data)} bytes" if _is_message(value) else data[:40].hex(" ")
    if isinstance(value, (int, float)) or _is_enum(value):
        return str(value).lower() if isinstance(value, bool) else str(value)
    return json.dumps(str(value)[:80], ensure_ascii=False)


def _entries(value: Any) -> dict[str, Any]:
    """Each of a field's values, by its subscript."""
    if hasattr(value, "entrySet"):
        return {f"[{_shown(entry.getKey())}]": entry.getValue() for entry in value.entrySet()}
    if hasattr(value, "subList"):
        return {f"[{index}]": each for index, each in enumerate(value)}
    return {} if value is None else {"": value}


class Values:
    """For one pair of Javas. Where both have descriptors, it reads only fields that may differ."""

    def __init__(self, unpack_a: Unpack, unpack_b: Unpack) -> None:
        self._unpackers = unpack_a, unpack_b
        self._plans: dict[tuple[type, type], list[tuple[_Field, _Field]]] = {}
        self._local: dict[tuple[str, str], tuple[bool, list[tuple[Any, Any]]]] = {}

    def _compared(self, a: Any, b: Any) -> tuple[bool, list[tuple[Any, Any]]]:
        """Whether two descriptors' own fields may differ, and the pairs of their sub-messages."""
        key = str(a.getFullName()), str(b.getFullName())
        if key not in self._local:
            differs, children = _ANY in key or bool(a.isExtendable()), []
            for field in a.getFields():
                other = b.findFieldByNumber(field.getNumber()) or b.findFieldByName(field.getName())
                if other is None:
                    continue
                if _shape(field) != _shape(other) or field.getNumber() != other.getNumber():
                    differs = True
                elif str(field.getJavaType()) == "MESSAGE":
                    children.append((field.getMessageType(), other.getMessageType()))
            self._local[key] = differs, children
        return self._local[key]

    def _types_may_differ(self, a: Any, b: Any) -> bool:
        pending, seen = [(a, b)], set[int]()
        while pending:
            found = self._compared(*pending.pop())
            if found[0]:
                return True
            if id(found) not in seen:
                seen.add(id(found))
                pending += found[1]
        return False

    def may_differ(self, a: Any, b: Any) -> bool:
        """Whether any messages of these two types can."""
        return bool(self._plan(a, b)) or _is_extendable(a)

    def _plan(self, a: Any, b: Any) -> list[tuple[_Field, _Field]]:
        """Fields pair by name, or by number where one was renamed."""
        if (key := (type(a), type(b))) not in self._plans:
            ours, theirs = _fields_of(a), _fields_of(b)
            renamed = {field.number: field for name, field in theirs.items() if name not in ours}
            pairs = ((f, theirs.get(name) or renamed.get(f.number)) for name, f in ours.items())
            self._plans[key] = [(x, y) for x, y in pairs if y and self._is_suspect(a, b, x, y)]
        return self._plans[key]

    def _is_suspect(self, a: Any, b: Any, x: _Field, y: _Field) -> bool:
        types = _descriptor(a), _descriptor(b)
        if not all(types) or x.number != y.number or str(types[0].getFullName()) == _ANY:
            return True
        first, second = (each.findFieldByNumber(x.number) for each in types)
        if _shape(first) != _shape(second):
            return True
        is_message = str(first.getJavaType()) == "MESSAGE"
        return is_message and self._types_may_differ(
            first.getMessageType(), second.getMessageType()
        )

    def between(self, a: Any, b: Any, path: str = "") -> Iterator[OtherValue]:
        if hasattr(a, "getTypeUrl") and hasattr(b, "getTypeUrl") and type(a).__name__[-3:] == "Any":
            name, data = str(a.getTypeUrl()).rpartition("/")[2], bytes(a.getValue().toByteArray())
            held = [unpack(name, data) for unpack in self._unpackers]
            if all(each is not None for each in held):
                yield from self.between(held[0], held[1], f"{path}.value".lstrip("."))
            return
        fields = [(x.name, _read(a, x), _read(b, y)) for x, y in self._plan(a, b)]
        for name, *values in [*fields, *_extensions(a, b)]:
            here = f"{path}.{name}".lstrip(".")
            first, second = map(_entries, values)
            if ("" in first) != ("" in second) and first and second:  # one side has a list
                pairs = zip_longest(first.values(), second.values())
                found = [(f"{here}[{index}]", *pair) for index, pair in enumerate(pairs)]
            else:
                found = [(here + key, first.get(key), second.get(key)) for key in first | second]
            for place, one, other in found:
                if _is_message(one) and _is_message(other):
                    yield from self.between(one, other, place)
                elif not (_same(one, other) or _are_unset(one, other, place == here)):
                    yield OtherValue(place, f"reads {_shown(one)}", f"reads {_shown(other)}")


def _is_extendable(message: Any) -> bool:
    return bool((descriptor := _descriptor(message)) and descriptor.isExtendable())


def _extensions(a: Any, b: Any) -> list[tuple[str, Any, Any]]:
    """The name and both values of each number that both know as an extension."""
    if not (_is_extendable(a) and _is_extendable(b)):
        return []
    ours, theirs = (
        {
            int(entry.getKey().getNumber()): entry
            for entry in message.getAllFields().entrySet()
            if entry.getKey().isExtension()
        }
        for message in (a, b)
    )
    return [
        (f"[{entry.getKey().getFullName()}]", entry.getValue(), theirs[number].getValue())
        for number, entry in ours.items()
        if number in theirs
    ]


def _read(message: Any, field: _Field) -> Any:
    """`None` for a sub-message that is not set, whose default could lead on without end."""
    value = getattr(message, field.getter)()
    if not _is_message(value):
        return value
    is_set = getattr(message, field.presence)() if field.presence else value.getSerializedSize()
    return value if is_set else None


def _are_unset(a: Any, b: Any, is_singular: bool) -> bool:
    """The zeros of two types, such as `0` and `""`, are no other value."""
    return is_singular and not (_plain(a) or _plain(b) or (_is_enum(a) and _is_enum(b)))
