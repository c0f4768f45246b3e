"""Maps, sets and lists that threads share."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar

from ..io.binary import check_range
from ..lang.equality import are_equal
from ..lang.locks import synchronized, with_locks
from ..lang.objects import MISSING, boxed_elements
from ..lang.throwables import IllegalArgumentException
from ..porting.nulls import nonnull
from ..public import public
from ..util.containers import refusing_null
from ..util.iterators import JavaIterator, ListIterator
from ..util.maps import Entry, boxed_items
from ..util.mutable import CollectedList, MutableMap
from ..util.nodes import Node
from ..util.removing import Shrinking
from ..util.sets import JavaSet
from .shared_table import SharedTable
from .weak import WeakIterator

E = TypeVar("E")
K = TypeVar("K")
V = TypeVar("V")

_PACKAGE = "java.util.concurrent"


class _Snapshot(Entry[K, V]):
    """It does not see later changes, but its own go to the map."""

    def __init__(self, owner: MutableMap[K, V], key: K, value: V) -> None:
        super().__init__(key, value)
        self._map = owner

    def setValue(self, value: V) -> V:
        self._map[self._key] = value
        old, self._value = self._value, value
        return old


class _View(Shrinking[E]):
    """Of a shared map: what `part` takes from each entry."""

    def __init__(self, owner: ConcurrentMap[Any, Any], part: Callable[[Any], E]) -> None:
        super().__init__(owner)
        self._owner, self._part = owner, part

    def _shown(self, node: Node[Any, Any]) -> E:
        return self._part(_Snapshot(self._owner, node.key, node.value))

    def _remove(self, node: Node[Any, Any]) -> bool:
        return self._owner.remove(node.key) is not None

    def __iter__(self) -> Iterator[E]:
        return map(self._shown, self._owner._table.nodes())

    def removeIf(self, test: Callable[[E], object]) -> bool:
        with synchronized(self._owner):
            nodes = self._owner._table.nodes()
            return sum(self._remove(node) for node in nodes if test(self._shown(node))) > 0

    def remove(self, element: object) -> Any:
        with synchronized(self._owner):
            nodes = self._owner._table.nodes()
            return any(are_equal(element, self._shown(x)) and self._remove(x) for x in nodes)

    def clear(self) -> None:
        self._owner.clear()

    def iterator(self) -> JavaIterator[E]:
        return WeakIterator(self._owner._table.nodes(), self._shown, self._remove)


class _Keys(_View[K], JavaSet[K]):
    def __init__(self, owner: ConcurrentMap[K, Any]) -> None:
        super().__init__(owner, Entry.getKey)

    def remove(self, element: Any) -> bool:
        return self._owner.remove(element) is not None


class _Entries(_View[Entry[K, V]], JavaSet[Entry[K, V]]):
    def __init__(self, owner: ConcurrentMap[K, V]) -> None:
        super().__init__(owner, lambda entry: entry)

    def __contains__(self, element: object) -> bool:
        with synchronized(self._owner):
            return self._owner._holds(element)

    def remove(self, element: Any) -> bool:
        with synchronized(self._owner):
            return element in self and bool(self._owner.remove(*element))


@public(_PACKAGE)
@with_locks
class ConcurrentMap(MutableMap[K, V]):
    """It holds no null."""

    def __init__(self, capacity: int | None = None) -> None:
        self._table = SharedTable[K, V](capacity)
        super().__init__(self._table)

    def __setitem__(self, key: K, value: V) -> None:
        self._entries[nonnull(key)] = nonnull(value)

    def putAll(self, entries: Mapping[K, V]) -> None:
        self._table.prepare_for(len(entries))
        for key, value in boxed_items(entries):
            self[key] = value

    def forEach(self, action: Callable[[K, V], object]) -> None:
        for node in self._table.walk():
            action(node.key, node.value)

    def keySet(self) -> Any:
        return _Keys(self)

    def values(self) -> Any:
        return _View(self, Entry.getValue)

    def entrySet(self) -> Any:
        return _Entries(self)

    get: Any = refusing_null(MutableMap.get)
    containsKey = refusing_null(MutableMap.containsKey)
    containsValue = refusing_null(MutableMap.containsValue)


@public(_PACKAGE)
class ConcurrentHashMap(ConcurrentMap[K, V]):
    """Takes a map to copy, or a capacity, a load factor and a number of threads."""

    def __init__(
        self, source: Mapping[K, V] | int = MISSING, loadFactor: float = 0.75, threads: int = 1
    ) -> None:
        capacity = None if source is MISSING else 16
        if isinstance(source, int):
            if source < 0 or not loadFactor > 0 or threads <= 0:
                raise IllegalArgumentException()
            capacity = int(min(1 + max(source, threads) / loadFactor, 2**30))
        super().__init__(capacity)
        if source is not MISSING and not isinstance(source, int):
            self.putAll(source)

    def mappingCount(self) -> int:
        return len(self)

    @staticmethod
    def newKeySet(*capacity: int) -> JavaSet[Any]:
        return ConcurrentHashMap.KeySetView(ConcurrentHashMap(*capacity))

    class KeySetView(_Keys[E]):
        def add(self, element: E) -> bool:
            return self._owner.putIfAbsent(element, True) is None

        def addAll(self, elements: Iterable[E]) -> bool:
            return any(list(map(self.add, boxed_elements(elements))))


@public(_PACKAGE)
@with_locks
class CopyOnWriteArrayList(CollectedList[E]):
    def __init__(self, source: Iterable[E] = ()) -> None:
        super().__init__(list(boxed_elements(source)))

    def __iter__(self) -> Iterator[E]:
        return iter(list(self._items))

    def listIterator(self, index: int = 0) -> Any:
        return ListIterator(list(self), self._checked_gap(index))

    def _check_range(self, fromIndex: int, toIndex: int) -> None:
        check_range(fromIndex, toIndex - fromIndex, len(self))

    def addIfAbsent(self, element: E) -> bool:
        return element not in self and self.add(element)

    def addAllAbsent(self, elements: Iterable[E]) -> int:
        return sum(map(self.addIfAbsent, list(boxed_elements(elements))))


@public(_PACKAGE)
@with_locks
class CopyOnWriteArraySet(Shrinking[E], JavaSet[E]):
    def __init__(self, source: Iterable[E] = ()) -> None:
        super().__init__(CopyOnWriteArrayList[E]())
        self.addAll(source)

    def add(self, element: E) -> bool:
        return bool(self._items.addIfAbsent(element))

    def addAll(self, elements: Iterable[E]) -> bool:
        return bool(self._items.addAllAbsent(elements))

    def _drop(self, positions: list[int]) -> None:
        self._items._drop(positions)

    def iterator(self) -> JavaIterator[E]:
        return JavaIterator(self)
