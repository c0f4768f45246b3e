"""Collections that the caller may change: what a stream collects, and a builder's mutable map."""

from __future__ import annotations

from collections.abc import Callable, Collection, ItemsView, Iterable, Iterator, Mapping
from typing import Any, TypeVar

from .collection import JavaCollection, JavaSet
from .comparators import Comparison, sort_key
from .exceptions import IllegalStateException
from .iterators import JavaIterator
from .lists import JavaList
from .maps import Entry, JavaMap
from .objects import MISSING, identity

E = TypeVar("E")
K = TypeVar("K")
V = TypeVar("V")


class _RemovingIterator(JavaIterator[E]):
    __slots__ = ("_last", "_owner", "_position")

    def __init__(self, owner: _Shrinking[E]) -> None:
        super().__init__(list(owner))
        self._owner, self._position, self._last = owner, 0, MISSING

    def next(self) -> E:
        element = self._last = super().next()
        self._position += 1
        return element

    def remove(self) -> None:  # type: ignore[override]
        if self._last is MISSING:
            raise IllegalStateException()._explained("remove() must follow next()")
        self._position -= 1
        self._owner._drop([self._position])
        self._last = MISSING


class _Shrinking(JavaCollection[E]):
    """Java's ways to remove elements, all by `_drop`."""

    __slots__ = ()
    __hash__: Any = None

    def _drop(self, positions: list[int]) -> None:
        raise NotImplementedError

    def removeIf(self, test: Callable[[E], object]) -> bool:  # type: ignore[override]
        self._drop(positions := [index for index, element in enumerate(self) if test(element)])
        return bool(positions)

    def removeAll(self, elements: Collection[object]) -> bool:  # type: ignore[override]
        unwanted = set(map(identity, elements))
        return self.removeIf(lambda element: identity(element) in unwanted)

    def retainAll(self, elements: Collection[object]) -> bool:  # type: ignore[override]
        wanted = set(map(identity, elements))
        return self.removeIf(lambda element: identity(element) not in wanted)

    def remove(self, element: Any) -> Any:  # type: ignore[override]
        self._drop(first := [i for i, same in enumerate(self._matches(element)) if same][:1])
        return bool(first)

    def clear(self) -> None:  # type: ignore[override]
        self._drop(list(range(len(self))))

    def iterator(self) -> _RemovingIterator[E]:
        return _RemovingIterator(self)


class CollectedSet(_Shrinking[E], JavaSet[E]):
    """What `Collectors.toSet()` gives. `order` sorts its elements as a `HashSet` yields them."""

    __slots__ = ("_order",)

    def __init__(self, elements: Iterable[E], order: Callable[[Any], list[E]], kind: str) -> None:
        super().__init__(dict.fromkeys(elements), kind=kind)
        self._order = order

    def __iter__(self) -> Iterator[E]:
        return iter(self._order(self._items))

    def _drop(self, positions: list[int]) -> None:
        for element in map(list(self).__getitem__, positions):
            del self._items[element]

    def add(self, element: E) -> bool:  # type: ignore[override]
        return self.addAll([element])

    def addAll(self, elements: Iterable[E]) -> bool:  # type: ignore[override]
        before = len(self)
        self._items.update(dict.fromkeys(elements))
        return len(self) > before

    def remove(self, element: Any) -> bool:  # type: ignore[override]
        return self._items.pop(element, MISSING) is not MISSING


class _MapValues(_Shrinking[E]):
    """A view of a mutable map, which removes from it."""

    __slots__ = ("_map",)

    def __init__(self, owner: MutableMap[Any, Any], *view: Any) -> None:
        super().__init__(*view)
        self._map = owner

    def _drop(self, positions: list[int]) -> None:
        for key in map(list(self._map).__getitem__, positions):
            del self._map[key]


class _MapSet(_MapValues[E], JavaSet[E]):
    __slots__ = ()


class CollectedList(_Shrinking[E], JavaList[E]):
    """What `Collectors.toList()` gives: the caller's own list, free to change."""

    __slots__ = ()

    def add(self, first: Any, second: Any = MISSING, /) -> bool:  # type: ignore[override]
        if second is MISSING:
            first, second = len(self), first
        self.listIterator(first)  # checks the index
        self._items.insert(first, second)
        return True

    def addAll(self, elements: Iterable[E]) -> bool:  # type: ignore[override]
        added = list(elements)
        self._items += added
        return bool(added)

    def set(self, index: int, element: E) -> E:  # type: ignore[override]
        old, self._items[index] = self.get(index), element
        return old

    def remove(self, target: Any) -> Any:  # type: ignore[override]
        """Removes by index when given an `int`, as Java does, and else by value."""
        if type(target) is int:
            self.get(target)
            return self._items.pop(target)
        return super().remove(target)

    def _drop(self, positions: list[int]) -> None:
        for position in reversed(positions):
            del self._items[position]

    def replaceAll(self, change: Callable[[E], E]) -> None:  # type: ignore[override]
        self._items[:] = map(change, self._items)

    def sort(self, comparator: Comparison[E] | None = None) -> None:  # type: ignore[override]
        self._items.sort(key=sort_key(comparator))

    append, extend = add, addAll  # type: ignore[assignment]


class _WritingEntry(Entry[K, V]):
    __slots__ = ("_map",)

    def __init__(self, owner: MutableMap[K, V], key: K, value: V) -> None:
        super().__init__(key, value, owner._kinds)
        self._map = owner

    def setValue(self, value: V) -> V:  # type: ignore[override]
        self._map[self._key] = value
        old, self._value = self._value, value
        return old


class MutableMap(JavaMap[K, V]):
    """A map with Java's mutators. All of them go through `putAll` and `__delitem__`."""

    __slots__ = ()
    __hash__ = None  # type: ignore[assignment]

    def putAll(self, entries: Mapping[K, V]) -> None:  # type: ignore[override]
        self._entries.update(entries)

    def __delitem__(self, key: K) -> None:  # type: ignore[override]
        del self._entries[key]

    def __setitem__(self, key: K, value: V) -> None:  # type: ignore[override]
        self.putAll({key: value})

    def keySet(self) -> _MapSet[K]:
        return _MapSet(self, self._entries.keys(), None, self._kinds[0])

    def values(self) -> _MapValues[V]:  # type: ignore[override]
        return _MapValues(self, self._entries.values(), self._convert, self._kinds[1])

    def entrySet(self) -> _MapSet[Entry[K, V]]:
        return _MapSet(self, ItemsView(self), lambda pair: _WritingEntry(self, *pair))

    def put(self, key: K, value: V) -> V | None:  # type: ignore[override]
        old, self[key] = self.get(key), value
        return old

    def putIfAbsent(self, key: K, value: V) -> V | None:  # type: ignore[override]
        return self[key] if key in self else self.put(key, value)

    def replace(self, key: K, value: V) -> V | None:  # type: ignore[override]
        return self.put(key, value) if key in self else None

    def remove(self, key: K) -> V | None:  # type: ignore[override]
        return self._store(key, None, self.get(key))

    def clear(self) -> None:  # type: ignore[override]
        for key in list(self):
            del self[key]

    def replaceAll(self, change: Callable[[K, V], V]) -> None:  # type: ignore[override]
        self.putAll({key: change(key, value) for key, value in self.items()})

    def compute(self, key: K, make: Callable[[K, Any], V | None]) -> V | None:  # type: ignore[override]
        value = make(key, self.get(key))
        return self._store(key, value, value)

    def computeIfAbsent(self, key: K, make: Callable[[K], V | None]) -> V | None:  # type: ignore[override]
        return self[key] if key in self else self.compute(key, lambda key, _: make(key))

    def computeIfPresent(self, key: K, make: Callable[[K, V], V | None]) -> V | None:  # type: ignore[override]
        return self.compute(key, make) if key in self else None

    def merge(self, key: K, value: V, combine: Callable[[V, V], V | None]) -> V | None:  # type: ignore[override]
        return self.compute(key, lambda _, old: value if old is None else combine(old, value))

    def _store(self, key: K, value: V | None, result: V | None) -> V | None:
        if value is not None:
            self[key] = value
        elif key in self:
            del self[key]
        return result
