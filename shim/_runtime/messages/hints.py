"""Errors that say what to write instead."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from typing import NoReturn

from ..descriptors.class_names import HidingFieldNames, visible
from ..schema import naming
from ..schema.layout import Slot
from ..schema.specs import MessageSpec
from ..storage.state import Holder

PB2_NAMES = {
    "SerializeToString": "toByteArray()",
    "ParseFromString": "the static parseFrom(data)",
    "FromString": "the static parseFrom(data)",
    "MergeFrom": "toBuilder().mergeFrom(other)",
    "CopyFrom": "toBuilder()",
    "ByteSize": "getSerializedSize()",
    "HasField": "has...() for each field that records whether it was set",
    "WhichOneof": "the oneof's get...Case()",
    "DESCRIPTOR": "getDescriptor()",
    "SerializePartialToString": "buildPartial().toByteArray()",
    "MergeFromString": "toBuilder().mergeFrom(data)",
    "ClearField": "the field's own clear method, on a builder",
    "Clear": "clear(), on a builder",
    "ListFields": "getAllFields()",
    "IsInitialized": "isInitialized()",
    "UnknownFields": "getUnknownFields()",
    "Extensions": "getExtension(extension)",
    "Pack": "the static Any.pack(message)",
    "Unpack": "unpack(MessageClass)",
}


def closest(name: str, candidates: Iterable[str], count: int = 3) -> list[str]:
    from difflib import get_close_matches

    by_folded = {word.lower().replace("_", ""): word for word in candidates}
    folded = name.lower().replace("_", "")
    if folded in by_folded:
        return [by_folded[folded]]
    return [by_folded[match] for match in get_close_matches(folded, by_folded, count, 0.7)]


def _pb2_advice(name: str) -> str:
    return f" That is Google's Python API; Java's has {PB2_NAMES[name]}."


def no_such_member(holder: Holder, name: str) -> NoReturn:
    advice = "" if name.startswith("_") else _advice(holder, name)
    raise AttributeError(f"{type(holder).__qualname__} has no attribute {name!r}.{advice}")


class _Absent:
    """Stands under a name that people try, to explain. To `hasattr` and `dir` it is not there."""

    def __init__(self, name: str, advice: str = "") -> None:
        """`advice` is for one who looks on the class."""
        self._name, self._advice = name, advice

    def __get__(self, instance: Holder | None, owner: type) -> NoReturn:
        if instance is not None:
            no_such_member(instance, self._name)
        problem = f"type object {owner.__name__!r} has no attribute {self._name!r}"
        raise AttributeError(problem + (f".{self._advice}" if self._advice else ""))


class _FieldName(_Absent):
    """Explains an assignment too."""

    def __set__(self, holder: Holder, value: object) -> NoReturn:
        problem = f"{type(holder).__qualname__}.{self._name} cannot be assigned."
        raise AttributeError(problem + _advice(holder, self._name))


def _visible_names(holder: Holder) -> list[str]:
    return visible(type(holder), object.__dir__(holder))


def common_mistakes(holders: Iterable[type]) -> type:
    """A base with the names that some holders have and others lack, and Google's."""
    names = [name for cls in holders for name in dir(cls) if name[0] != "_"]
    members: dict[str, object] = {name: _Absent(name) for name in ("getClass", *names, *PB2_NAMES)}
    members |= {name: _Absent(name, _pb2_advice(name)) for name in ("FromString", "DESCRIPTOR")}
    # Before 3.12 this hook slows each call by a third. Python's traceback suggests a name itself.
    if sys.version_info >= (3, 12):
        members["__getattr__"] = no_such_member
    return HidingFieldNames("Mistakes", (), {"__slots__": (), "__dir__": _visible_names, **members})


def field_mistakes(spec: MessageSpec, setters: Iterable[str], common: type) -> type:
    """A class's last base. A `__setattr__` would do some of this, and slow every builder call."""
    testers = (f"has{stem}" for stem in naming.accessor_stems(spec).values())
    members: dict[str, object] = {name: _Absent(name) for name in (*setters, *testers)}
    for enum in spec.enums:
        for name in (value.name for value in enum.values if value.name[:1].isupper()):
            members[name] = _Absent(name, f" In Java it is {naming.python_qualname(enum)}.{name}.")
    names = {name for field in spec.fields for name in (field.name, field.json_name)}
    members |= {name: _FieldName(name) for name in names if name[:1].isalpha()}
    return HidingFieldNames("FieldNames", (common,), {"__slots__": (), **members})


def view_advice(slot: Slot) -> str:
    """For one who tries to change the list or map that a getter gave."""
    stem = naming.accessor_stems(slot.layout.spec)[slot.field]
    verbs = ("put", "putAll", "remove") if slot.kind == "map" else ("add", "addAll", "set")
    return f"call {', '.join(verb + stem for verb in verbs)} or clear{stem} on a builder"


def _advice(holder: Holder, name: str) -> str:
    message_class = holder._message_class
    is_message = type(holder) is message_class
    if is_message and hasattr(message_class._builder_class, name):
        if name in ("build", "buildPartial"):
            return " This is a message, so it is built already."
        return f" A message is immutable: write toBuilder().{name}(...).build()."
    if not is_message and hasattr(message_class, name):
        if name in ("toBuilder", "newBuilderForType"):
            return " This is a builder already; clone() copies it."
        return f" This is a builder: write build().{name}(...)."
    if name == "getClass":
        return " Use type(...)."
    if name in PB2_NAMES:
        return _pb2_advice(name)
    for field, stem in naming.accessor_stems(holder._layout.spec).items():
        if name == f"has{stem}":
            test = "Count() with 0" if field.is_repeated else "() with the default"
            return f" {field.name} does not record whether it was set: compare get{stem}{test}."
        if name in (field.name, field.json_name):
            suffix = "Map" if field.is_map else "List" if field.is_repeated else ""
            verb = "put" if field.is_map else "add" if field.is_repeated else "set"
            builder = "toBuilder()." if is_message else ""
            return (
                f" Read it with get{stem}{suffix}(), and change it with {builder}{verb}{stem}(...)."
            )
    matches = closest(name, (member for member in dir(type(holder)) if member[0] != "_"))
    return f" Did you mean {' or '.join(matches)}?" if matches else ""
