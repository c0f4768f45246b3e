"""Collections that the caller may change: what a stream collects, and a builder's mutable map."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar

from ..lang.objects import MISSING, BoxedFloat, boxed_elements, to_string
from ..lang.throwables import (
    ConcurrentModificationException,
    IllegalArgumentException,
    IllegalStateException,
    IndexOutOfBoundsException,
    NullPointerException,
)
from ..public import public
from .comparators import Comparison, sort_key
from .containers import JavaCollection, JavaList, failing_fast
from .hashing import HashTable
from .iterators import JavaIterator, ListIterator
from .list_views import Window
from .map_views import MapEntries, MapKeys, MapValues
from .maps import JavaMap, boxed_items
from .nodes import NodeTable, changes_of
from .removing import RemovingIterator, Shrinking, resuming
from .sets import JavaSet

D = TypeVar("D")
E = TypeVar("E")
K = TypeVar("K")
V = TypeVar("V")


def _remove_held(table: Any, key: object) -> None:
    table.remove_held(key) if isinstance(table, NodeTable) else table.pop(key)


class CollectedSet(Shrinking[E], JavaSet[E]):
    """What `Collectors.toSet()` gives: a `HashSet`."""

    __slots__ = ()

    def __init__(self, elements: Iterable[E], java_type: str) -> None:
        super().__init__(HashTable(java_type), java_type=java_type)
        self.addAll(elements)

    def _drop(self, positions: list[int]) -> None:
        for element in map(list(self).__getitem__, positions):
            _remove_held(self._items, element)

    def add(self, element: E) -> bool:
        return self.addAll([element])

    def addAll(self, elements: Iterable[E]) -> bool:
        before = len(self)
        self._items.update([(element, None) for element in boxed_elements(elements)])
        return len(self) > before

    def remove(self, element: object) -> bool:
        return self._items.pop(element, MISSING) is not MISSING

    def iterator(self) -> JavaIterator[E]:
        table = self._items
        return RemovingIterator(self, table, resuming(table), lambda key: _remove_held(table, key))


class _EditingIterator(ListIterator[E]):
    __slots__ = ("_expected", "_last")
    _elements: CollectedList[E]

    def __init__(self, elements: CollectedList[E], position: int) -> None:
        super().__init__(elements, position)
        self._last: int | None = None  # the index of the element that was given last
        self._expected = elements._structure()

    def hasNext(self) -> bool:
        left = len(self._elements) - self._position
        return left > 0 if self._elements._is_linked else left != 0

    def next(self) -> E:
        self._elements._check_structure(self._expected)
        element, self._last = super().next(), self._position - 1
        return element

    def previous(self) -> E:
        self._elements._check_structure(self._expected)
        element, self._last = super().previous(), self._position
        return element

    def _current(self, method: str) -> int:
        if self._last is None:
            raise IllegalStateException()._explained(f"{method}() must follow next() or previous()")
        self._elements._check_structure(self._expected)
        return self._last

    def remove(self) -> None:
        self._position, self._last = self._current("remove"), None
        self._elements.remove(self._position)
        self._expected = self._elements._structure()

    def set(self, element: E) -> None:
        self._elements.set(self._current("set"), element)

    def add(self, element: E) -> None:
        self._elements._check_structure(self._expected)
        self._elements.add(self._position, element)
        self._position, self._last = self._position + 1, None
        self._expected = self._elements._structure()


class CollectedList(Shrinking[E], JavaList[E]):
    """What `Collectors.toList()` gives: the caller's own list, free to change."""

    __slots__ = ("_changes",)
    _is_linked = False  # such a list's iterator ends quietly where it finds itself past the end

    def __init__(self, items: Any, convert: Any = None, java_type: str = "") -> None:
        super().__init__(items, convert, java_type)
        self._changes = [0]

    def __iter__(self) -> Iterator[E]:
        return failing_fast(self._items, self._changes, self._is_linked)

    def _structure(self) -> tuple[int, int]:
        return len(self._items), self._changes[0]

    def _check_structure(self, expected: tuple[int, int]) -> None:
        if self._structure() != expected:
            raise ConcurrentModificationException()

    def forEach(self, action: Callable[[E], object]) -> None:
        before = self._structure()
        super().forEach(action)
        if not self._is_linked:
            self._check_structure(before)

    def iterator(self) -> JavaIterator[E]:
        return self.listIterator()

    def add(self, first: E | int, second: E = MISSING, /) -> bool:
        """Takes `(element)` or `(index, element)`."""
        if second is MISSING:
            return self.add_element(first)
        self.add_at(first, second)
        return True

    def add_element(self, element: Any) -> bool:
        self._insert(len(self), [element])
        return True

    def add_at(self, index: Any, element: E) -> None:
        self._insert(self._checked_gap(index), [element])

    def _insert(self, index: int, elements: list[E]) -> None:
        self._items[index:index] = elements
        self._changes[0] += 1

    def addAll(self, first: Any, second: Iterable[E] = MISSING, /) -> bool:
        """Takes `(elements)` or `(index, elements)`."""
        index = len(self) if second is MISSING else self._checked_gap(first)
        self._insert(index, added := list(boxed_elements(first if second is MISSING else second)))
        return bool(added)

    def set(self, index: int, element: E) -> E:
        old, self._items[index] = self.get(index), element
        return old

    def remove(self, target: object) -> Any:
        """Removes by index when given an `int`, as Java does, and else by value."""
        return self.remove_at(target) if type(target) is int else self.remove_element(target)

    def remove_at(self, index: int) -> E:
        element = self.get(index)
        del self._items[index]
        return element

    def remove_element(self, element: object) -> bool:
        return bool(super().remove(element))

    def _drop(self, positions: list[int]) -> None:
        if positions:
            span, dropped = range(positions[0], positions[-1] + 1), frozenset(positions)
            self._items[span.start : span.stop] = [self[at] for at in span if at not in dropped]

    def replaceAll(self, change: Callable[[E], E]) -> None:
        for index, element in enumerate(self):
            self._items[index] = change(element)

    def sort(self, comparator: Comparison[E] | None = None) -> None:
        self._items[:] = sorted(self._items, key=sort_key(comparator))
        self._changes[0] += 1

    def subList(self, fromIndex: int, toIndex: int) -> CollectedList[E]:
        self._check_range(fromIndex, toIndex)
        return CollectedList(Window(self._items, fromIndex, toIndex), java_type=self._java_type)

    def listIterator(self, index: int = 0) -> _EditingIterator[E]:
        return _EditingIterator(self, self._checked_gap(index))

    append, extend, insert, __setitem__ = add, addAll, add, set


class MutableMap(JavaMap[K, V]):
    """A map with Java's mutators. Each goes through `putAll`, `__setitem__` or `__delitem__`."""

    __slots__ = ()
    _fails_fast = False  # if the function of `forEach`, `compute` or its kin adds or removes a key
    _has_strict_views = False  # the same, for the `forEach` of its keys, values and entries

    def putAll(self, entries: Mapping[K, V]) -> None:
        self._entries.update(boxed_items(entries))

    def __delitem__(self, key: K) -> None:
        del self._entries[key]

    def _remove_held(self, key: K) -> None:
        """As an iterator removes it."""
        table = self._entries
        table.remove_held(key) if isinstance(table, NodeTable) else self.remove(key)

    def __setitem__(self, key: K, value: V) -> None:
        self._entries[key] = value

    def keySet(self) -> MapKeys[K]:
        return MapKeys(self, self._entries.keys(), None, self._java_types[0])

    def values(self) -> MapValues[V]:  # type: ignore[override]
        return MapValues(self, self._entries.values(), self._convert, self._java_types[1])

    def entrySet(self) -> MapEntries[K, V]:
        return MapEntries(self)

    def put(self, key: K, value: V) -> V | None:
        old, self[key] = self.get(key), value
        return old

    def update(self, entries: Mapping[K, V]) -> None:
        self.putAll(entries)

    def setdefault(self, key: K, value: V) -> V:
        self.putIfAbsent(key, value)
        return self[key]

    def pop(self, key: K, default: Any = MISSING) -> Any:
        if key in self:
            return self.remove(key)
        self._check_writable()
        return self[key] if default is MISSING else default

    def putIfAbsent(self, key: K, value: V) -> V | None:
        return self.put(key, value) if self.get(key) is None else self[key]

    def _has_entry(self, key: K, value: object) -> bool:
        return key in self and value in JavaCollection([self[key]], java_type=self._java_types[1])

    def replace(self, key: K, value: V, newValue: V = MISSING) -> Any:
        """Takes `(key, value)`, giving the old value, or `(key, oldValue, newValue)`, a bool."""
        if newValue is MISSING:
            return self.put(key, value) if key in self else None
        if is_replaced := self._has_entry(key, value):
            self[key] = newValue
        return is_replaced

    def remove(self, key: K, value: object = MISSING) -> Any:
        """Takes `(key)`, giving the old value, or `(key, value)`, giving a bool."""
        old, is_removed = self.get(key), value is MISSING or self._has_entry(key, value)
        if is_removed:
            self._check_writable()
            self._store(key, None)
        return old if value is MISSING else is_removed

    def clear(self) -> None:
        self._check_writable()
        for key in list(self):
            self._remove_held(key)

    def replaceAll(self, change: Callable[[K, V], V]) -> None:
        for entry in list(self.entrySet()):
            entry.setValue(change(entry.getKey(), entry.getValue()))

    def compute(self, key: K, make: Callable[[K, Any], V | None]) -> V | None:
        self._prepare_to_compute()
        return self._store(key, self._made(make, key, self.get(key)))

    def computeIfAbsent(self, key: K, make: Callable[[K], V]) -> V:
        self._prepare_to_compute()
        if (found := self.get(key)) is not None:
            return found
        if (value := self._made(make, key)) is not None:
            self._store(key, value)
        return value

    def computeIfPresent(self, key: K, make: Callable[[K, V], V | None]) -> V | None:
        return None if self.get(key) is None else self._store(key, self._made(make, key, self[key]))

    def merge(self, key: K, value: V, combine: Callable[[V, V], V | None]) -> V | None:
        if value is None:
            raise NullPointerException()._explained("merge: the value is None")
        return self.compute(key, lambda _, old: value if old is None else combine(old, value))

    def forEach(self, action: Callable[[K, V], object]) -> None:
        def go_through() -> None:
            for entry in self.entrySet():
                action(entry.getKey(), entry.getValue())

        self._made(go_through)

    def _made(self, make: Callable[..., D], *arguments: object) -> D:
        if not self._fails_fast:
            return make(*arguments)
        before, value = changes_of(self._entries), make(*arguments)
        if changes_of(self._entries) != before:
            raise ConcurrentModificationException()
        return value

    def _check_writable(self) -> None:
        """A builder's map may refuse even a change that would change nothing."""

    def _prepare_to_compute(self) -> None:
        """Only a `HashMap` does anything here."""

    def _store(self, key: K, value: V | None) -> V | None:
        if value is not None:
            self[key] = value
        elif key in self:
            del self[key]
        return value


def checked_load_factor(factor: float) -> float:
    if not factor > 0:
        raise IllegalArgumentException(f"Illegal load factor: {to_string(BoxedFloat(factor))}")
    return factor


def checked_gap(index: int, size: int) -> int:
    """A place to insert at, refused in the words of `AbstractList`."""
    if not 0 <= index <= size:
        raise IndexOutOfBoundsException(f"Index: {index}, Size: {size}")
    return index


def checked_capacity(capacity: int, words: str = "Illegal initial capacity") -> int:
    if capacity < 0:
        raise IllegalArgumentException(f"{words}: {capacity}")
    return capacity


@public("java.util")
class HashMap(MutableMap[K, V]):
    """Takes a map to copy, or a capacity and a load factor. Its order is Java's."""

    _fails_fast = _has_strict_views = True

    def __init__(self, source: Mapping[K, V] | int = MISSING, loadFactor: float = 0.75) -> None:
        capacity = checked_capacity(source) if isinstance(source, int) else None
        self._table = HashTable[K, V](capacity=capacity)
        self._table.load_factor = checked_load_factor(loadFactor)
        super().__init__(self._table)
        if source is not MISSING and not isinstance(source, int):
            self.putAll(source)

    def __setitem__(self, key: K, value: V) -> None:
        self._table[key] = value

    def putAll(self, entries: Mapping[K, V]) -> None:
        self._table.prepare_for(len(entries))
        self._table.update(boxed_items(entries))

    def _prepare_to_compute(self) -> None:
        self._table.prepare_to_compute()

    def _store(self, key: K, value: V | None) -> V | None:
        if value is None or key in self:
            return super()._store(key, value)
        self._table.add_computed(key, value)
        return value
