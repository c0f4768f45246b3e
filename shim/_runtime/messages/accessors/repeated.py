"""Accessors of repeated fields."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

from ...._jdk.lang import throwables as exceptions
from ...._jdk.lang.equality import is_of_another_box
from ...._jdk.lang.floats import to_float32
from ...._jdk.lang.objects import MISSING
from ...._jdk.public import public
from ...._jdk.util.containers import JavaList, failing_fast
from ...descriptors.shown import show_for
from ...schema.layout import Slot
from ...storage import branches, edits
from ...storage.shared_lists import LONG, SharedList
from ...storage.state import BuilderState, Holder, changed, own
from ...values.checks import check_int
from ...values.string_list import ProtocolStringList
from .. import bulk
from ..hints import view_advice
from .common import Makers, Method, argument, clearer, counter, integer_range


def _message_at(holder: Holder, slot: Slot, index: int) -> object:
    return edits.stored(holder, slot)[index]


def _builder_at(builder: BuilderState, slot: Slot, index: int) -> BuilderState:
    return edits.list_branch(builder, slot).builder(index)


def _either_at(holder: Holder, slot: Slot, index: int) -> object:
    branch = edits.branch_of(holder, slot, branches.ListBranch)
    link = branch.link_at(index) if branch else None
    return link.builder if link else (holder._fields or holder._load())[slot.index][index]


@public("java.util", "List")
class _BuildersList(JavaList[Any]):
    """Java keeps it in an `ArrayList`, which refuses to go on after the builder has changed it."""

    __slots__ = ()

    def __iter__(self) -> Iterator[Any]:
        items = failing_fast(self._items)
        return items if self._convert is None else map(self._convert, items)


@public("com.google.protobuf", "ProtocolStringList")
class _BuildersStrings(_BuildersList, ProtocolStringList):
    __slots__ = ()


@public("java.util", "List")
class _Reals(JavaList[float]):
    """protobuf's own lists of these search with `==`, so they find no NaN, and either zero."""

    __slots__ = ()

    def _matches(self, wanted: object) -> Iterator[bool]:
        if is_of_another_box(wanted, self._java_type):
            return iter(())
        if not isinstance(wanted, (int, float)) or isinstance(wanted, bool):
            return super()._matches(wanted)
        wanted = to_float32(wanted) if self._java_type == "float" else wanted
        return (element == wanted for element in self)


def _checked_index(slot: Slot, index: object, size: int, where: str) -> int:
    """Each of the lists that Java keeps a field in has its own words."""
    position, type = check_int(index, where), slot.type
    if 0 <= position < size:
        return position
    is_newer = slot.layout.dialect.snapshots_lists
    if (type.is_packable and type.name != "enum") or (is_newer and type.name in ("enum", "bytes")):
        raise exceptions.IndexOutOfBoundsException(f"Index:{position}, Size:{size}")
    if not size and (is_newer or type.name != "string"):
        raise exceptions.IndexOutOfBoundsException(f"Index: {position}")
    raise exceptions.out_of_bounds(position, size)


def _lister(slot: Slot, symbol: str, where: str) -> Method:
    index, number, java_type, show = slot.index, slot.number, slot.type.java, show_for(slot, symbol)
    java_type = "int" if symbol == "N" else java_type
    element = _either_at if symbol == "O" else _message_at
    snapshots = slot.layout.dialect.snapshots_lists and not slot.is_message and java_type != "enum"
    kind, advise = (
        ProtocolStringList
        if java_type == "String"
        else _Reals
        if slot.type.is_floating
        else JavaList,
        partial(view_advice, slot),
    )

    is_array_list = slot.is_message or not (snapshots or slot.type.is_packable)
    live = (_BuildersStrings if java_type == "String" else _BuildersList) if is_array_list else kind

    def get(self: Holder) -> object:
        view: JavaList[Any]
        if self._branches and number in self._branches:
            view = _BuildersList(branches.LiveElements(self, slot, partial(element, self, slot)))
        else:
            if snapshots and isinstance(self, BuilderState):
                self._owned &= ~slot.bit
            made = live if isinstance(self, BuilderState) else kind
            view = made((self._fields or self._load())[index], show, java_type)
        view._advise = advise
        return view

    return get


def _getter(slot: Slot, symbol: str, where: str) -> Method:
    place, show = slot.index, show_for(slot, symbol)
    element = _either_at if symbol == "O" else _message_at

    def get_stored(self: Holder, index: int) -> object:
        items = (self._fields or self._load())[place]
        if type(index) is int and index >= 0:
            try:
                return items[index]
            except IndexError:
                pass
        return items[_checked_index(slot, index, len(items), where)]

    def get(self: Holder, index: int) -> object:
        items = (self._fields or self._load())[place]
        if type(index) is not int or not 0 <= index < len(items):
            index = _checked_index(slot, index, len(items), where)
        item = element(self, slot, index) if self._branches else items[index]
        return item if show is None else show(item)

    return get if slot.is_message or show else get_stored


def _position(builder: BuilderState, slot: Slot, index: object, where: str) -> int:
    return _checked_index(slot, index, len(builder._fields[slot.index]), where)


def _insert(builder: BuilderState, slot: Slot, index: object, value: object, where: str) -> int:
    position = check_int(index, where)
    size = len(builder._fields[slot.index])
    if not 0 <= position <= size:
        raise exceptions.IndexOutOfBoundsException(f"Index: {position}, Size: {size}")
    edits.insert(builder, slot, position, value)
    return position


def _setter(slot: Slot, symbol: str, where: str) -> Method:
    _, check = argument(slot, symbol)

    def set_element(self: BuilderState, index: int, value: object) -> object:
        value = check(value, where)
        edits.replace(self, slot, _position(self, slot, index, where), value)
        return self

    return set_element


def _adder(slot: Slot, symbol: str, where: str) -> Method:
    index, bit = slot.index, slot.bit
    exact, check = argument(slot, symbol)
    low, high = integer_range(slot, symbol)

    def add(self: BuilderState, value: object) -> object:
        if type(value) is not exact and not (type(value) is int and low <= value <= high):
            value = check(value, where)
        if self._owned & bit:
            self._fields[index].append(value)
        elif exact is str and not self._fields[index]:
            self._fields[index] = [value]
            self._owned |= bit
        else:
            own(self, slot).append(value)
        if self._link is not None:
            changed(self)
        return self

    def add_message(
        self: BuilderState, value_or_index: object, value: object = MISSING, /
    ) -> object:
        if value is not MISSING:
            _insert(self, slot, value_or_index, check(value, where), where)
            return self
        value = check(value_or_index, where)
        items = self._fields[index]
        if not self._owned & bit:
            items = self._fields[index] = SharedList(items) if len(items) > LONG else [*items]
            self._owned |= bit
        items.append(value)
        if self._link is not None:
            changed(self)
        return self

    return add_message if slot.is_message else add


def _bulk_adder(slot: Slot, symbol: str, where: str) -> Method:
    index, bit = slot.index, slot.bit
    check = bulk.all_checker(slot, symbol, where)

    def add_all(self: BuilderState, values: object) -> object:
        items = check(values)
        if self._fields[index] or self._owned & bit or self._link is not None:
            edits.extend(self, slot, items)
        else:
            self._fields[index] = items
        self._owned |= bit  # if it took `items` itself, nobody else has them
        return self

    return add_all


def _remover(slot: Slot, symbol: str, where: str) -> Method:
    def remove(self: BuilderState, index: int) -> object:
        edits.remove_element(self, slot, _position(self, slot, index, where))
        return self

    return remove


def _opener(slot: Slot, symbol: str, where: str) -> Method:
    return lambda self, index: _builder_at(self, slot, _position(self, slot, index, where))


def _builder_adder(slot: Slot, symbol: str, where: str) -> Method:
    def add(self: BuilderState, index: int = MISSING) -> object:
        index = len(self._fields[slot.index]) if index is MISSING else index
        return _builder_at(self, slot, _insert(self, slot, index, slot.default, where))

    return add


def _builder_lister(slot: Slot, symbol: str, where: str) -> Method:
    return lambda self: _BuildersList(
        branches.LiveElements(self, slot, partial(_builder_at, self, slot))
    )


MAKERS: Makers = {
    "getFooList": (_lister, "T"),
    "getFooValueList": (_lister, "N"),
    "getFooOrBuilderList": (_lister, "O"),
    "getFooCount": (counter, "T"),
    "getFoo": (_getter, "T"),
    "getFooBytes": (_getter, "ByteString"),
    "getFooValue": (_getter, "N"),
    "getFooOrBuilder": (_getter, "O"),
    "setFoo": (_setter, "T"),
    "setFooValue": (_setter, "N"),
    "addFoo": (_adder, "T"),
    "addFooBytes": (_adder, "ByteString"),
    "addFooValue": (_adder, "N"),
    "addAllFoo": (_bulk_adder, "T"),
    "addAllFooValue": (_bulk_adder, "N"),
    "removeFoo": (_remover, "T"),
    "clearFoo": (clearer, "T"),
    "getFooBuilder": (_opener, "T"),
    "addFooBuilder": (_builder_adder, "T"),
    "getFooBuilderList": (_builder_lister, "T"),
}
