"""Accessors of map fields."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from ...._jdk.lang import throwables as exceptions
from ...._jdk.util import maps
from ...._jdk.util.mutable import MutableMap
from ...descriptors.shown import show_for
from ...schema import naming
from ...schema.layout import Slot
from ...storage import edits
from ...storage.state import BuilderState, Holder, changed, new_builder, own
from ...values import checks
from ..conversions import check_for
from ..hints import view_advice
from .common import Makers, Method, clearer, counter


def _part_check(slot: Slot, part: Slot, symbol: str, where: str) -> Callable[[object], object]:
    check = check_for(part, symbol)
    is_named = slot.layout.dialect.names_null_map_arguments and part.type.name != "enum"
    is_primitive = symbol == "N" or (part.type.is_packable and part.type.name != "enum")

    def checked(value: object) -> object:
        if value is None and not is_primitive:
            raise checks.null(where, f"map {part.field.name}" if is_named else None)
        return check(value, where)

    return checked


def _key_check(slot: Slot, where: str) -> tuple[type | None, Callable[[object], object]]:
    """The type whose values are keys as they come, if there is one, and the check for the rest."""
    return str if slot.key.type.name == "string" else None, _part_check(slot, slot.key, "T", where)


def _java_types(slot: Slot, symbol: str) -> tuple[str, str]:
    return slot.key.type.java, "int" if symbol == "N" else slot.value.type.java


def _viewer(slot: Slot, symbol: str, where: str) -> Method:
    index, show, java_types = slot.index, show_for(slot.value, symbol), _java_types(slot, symbol)
    snapshots = slot.value.is_message and slot.layout.dialect.map_builders
    advise = partial(view_advice, slot)

    def get(self: Holder) -> object:
        if snapshots and isinstance(self, BuilderState):
            entries = dict(edits.stored(self, slot))
        else:
            entries = (self._fields or self._load())[index]
        view: maps.JavaMap[object, object] = maps.JavaMap(entries, show, java_types)
        view._advise = advise
        return view

    return get


def _contains(slot: Slot, symbol: str, where: str) -> Method:
    index, (exact, check) = slot.index, _key_check(slot, where)
    return lambda self, key: (
        (key if type(key) is exact else check(key)) in (self._fields or self._load())[index]
    )


def _finder(slot: Slot, symbol: str, where: str) -> Callable[[Holder, object, object], object]:
    index, (exact, check), show = slot.index, _key_check(slot, where), show_for(slot.value, symbol)

    def get(self: Holder, key: object, defaultValue: object) -> object:
        if self._branches:
            edits.stored(self, slot)  # takes in what sub-builders hold
        value = (self._fields or self._load())[index].get(key if type(key) is exact else check(key))
        if value is None:
            return defaultValue
        return value if show is None else show(value)

    return get


def _or_throw(slot: Slot, symbol: str, where: str) -> Method:
    index, (exact, check), show = slot.index, _key_check(slot, where), show_for(slot.value, symbol)

    def get(self: Holder, key: object) -> object:
        entries = (
            edits.stored(self, slot) if self._branches else (self._fields or self._load())[index]
        )
        value = entries.get(key if type(key) is exact else check(key))
        if value is None:
            raise exceptions.IllegalArgumentException()._explained(f"{where}: no key {key!r}")
        return value if show is None else show(value)

    return get


def _putter(slot: Slot, symbol: str, where: str) -> Method:
    index, bit, (exact, check_key) = slot.index, slot.bit, _key_check(slot, where)
    check_value = _part_check(slot, slot.value, symbol, where)
    value_class = None

    def put(self: BuilderState, key: object, value: object) -> object:
        nonlocal value_class
        if type(key) is not exact:
            key = check_key(key)
        if type(value) is not value_class:
            value = check_value(value)
            if slot.value.is_message:  # learnt now, so that its class is made only when needed
                value_class = type(value)
        if self._link is not None or self._branches:
            edits.replace(self, slot, key, value)
        elif self._owned & bit:
            self._fields[index][key] = value
        else:
            self._fields[index] = {**self._fields[index], key: value}
            self._owned |= bit
        return self

    return put


def _bulk_putter(slot: Slot, symbol: str, where: str) -> Method:
    check_key, check_value = check_for(slot.key, "T"), check_for(slot.value, symbol)

    def put_all(self: BuilderState, values: object) -> object:
        checks.not_none(values, where)
        if not isinstance(values, Mapping):
            raise checks.wrong_type(values, where, "a mapping")
        entries = {}
        for key, value in values.items():
            if key is None or value is None:
                raise checks.null(where)
            entries[check_key(key, where)] = check_value(value, where)
        edits.put_all(self, slot, entries)
        return self

    return put_all


def _remover(slot: Slot, symbol: str, where: str) -> Method:
    _, check = _key_check(slot, where)

    def remove(self: BuilderState, key: object) -> object:
        edits.remove_key(self, slot, check(key))
        return self

    return remove


def _opener(slot: Slot, symbol: str, where: str) -> Method:
    _, check = _key_check(slot, where)
    return lambda self, key: edits.open_entry(self, slot, check(key))


def _mutable_viewer(slot: Slot, symbol: str, where: str) -> Method:
    def get(self: BuilderState) -> object:
        edits.stored(self, slot)  # takes in what sub-builders hold, before they are let go
        edits.drop_branch(self, slot.number)
        changed(self)
        return _BuilderMap(self, slot, symbol)

    return get


class _BuilderMap(MutableMap[object, object]):
    """Writes through to a builder, until that is built."""

    __slots__ = ("_builder", "_put_all", "_remove", "_slot")

    def __init__(self, builder: BuilderState, slot: Slot, symbol: str) -> None:
        super().__init__(
            own(builder, slot), show_for(slot.value, symbol), _java_types(slot, symbol)
        )
        stem = naming.accessor_stems(slot.layout.spec)[slot.field]
        self._put_all = f"putAll{stem}Value" if symbol == "N" else f"putAll{stem}"
        self._builder, self._slot, self._remove = builder, slot, f"remove{stem}"

    def _check_writable(self) -> None:
        builder, slot = self._builder, self._slot
        if builder._owned & slot.bit and builder._fields[slot.index] is self._entries:
            return
        if not (slot.value.is_message and slot.layout.dialect.map_builders):
            raise exceptions.UnsupportedOperationException()._explained(
                "this map's builder has been built"
            )
        # Java lets go of such a map instead, so it goes on as that of a builder of its own.
        self._builder = new_builder(slot.layout)
        edits.put_all(self._builder, slot, self._entries)
        self._entries = own(self._builder, slot)

    def putAll(self, entries: Mapping[object, object]) -> None:
        self._check_writable()
        getattr(self._builder, self._put_all)(entries)

    def __setitem__(self, key: object, value: object) -> None:
        self.putAll({key: value})

    def __delitem__(self, key: object) -> None:
        if key not in self:
            raise KeyError(key)
        self._check_writable()
        getattr(self._builder, self._remove)(key)


MAKERS: Makers = {
    "getFooMap": (_viewer, "T"),
    "getFoo": (_viewer, "T"),
    "getFooValueMap": (_viewer, "N"),
    "getFooValue": (_viewer, "N"),
    "getFooCount": (counter, "T"),
    "containsFoo": (_contains, "T"),
    "getFooOrDefault": (_finder, "T"),
    "getFooValueOrDefault": (_finder, "N"),
    "getFooOrThrow": (_or_throw, "T"),
    "getFooValueOrThrow": (_or_throw, "N"),
    "putFoo": (_putter, "T"),
    "putFooValue": (_putter, "N"),
    "putAllFoo": (_bulk_putter, "T"),
    "putAllFooValue": (_bulk_putter, "N"),
    "putFooBuilderIfAbsent": (_opener, "T"),
    "removeFoo": (_remover, "T"),
    "clearFoo": (clearer, "T"),
    "getMutableFoo": (_mutable_viewer, "T"),
    "getMutableFooValue": (_mutable_viewer, "N"),
}
