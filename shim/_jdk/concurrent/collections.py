"""Maps, sets and lists that threads share."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar
from warnings import warn

from ..io.binary import check_range
from ..lang.locks import synchronized, with_locks
from ..lang.objects import MISSING, boxed_elements
from ..lang.throwables import IllegalArgumentException
from ..porting.nulls import nonnull
from ..public import public
from ..util.containers import JavaList, refusing_null
from ..util.hashing import HashTable, table_size
from ..util.iterators import JavaIterator, ListIterator
from ..util.maps import Entry, boxed_items
from ..util.mutable import CollectedList, MutableMap, Shrinking
from ..util.nodes import Node
from ..util.sets import JavaSet
from .weak import WeakIterator

E = TypeVar("E")
K = TypeVar("K")
V = TypeVar("V")

_PACKAGE = "java.util.concurrent"


class SharedTable(HashTable[K, V]):
    """It grows a step sooner than a `HashMap`, and that changes the order within a bucket."""

    def _is_too_small_for(self, count: int) -> bool:
        return count >= self._capacity - (self._capacity >> 2)

    def _grow(self) -> None:
        old, self._buckets = self._buckets, {}
        self._capacity = self._capacity * 2 or self._first_capacity or 16
        for nodes in filter(None, old.values()):
            # The keys at the end that share their new bucket move together, and the others singly.
            start = len(nodes) - 1
            while start and self._bucket(nodes[start - 1]) is self._bucket(nodes[-1]):
                start -= 1
            self._bucket(nodes[-1]).extend(nodes[start:])
            for node in nodes[:start]:
                self._bucket(node).insert(0, node)

    def prepare_for(self, count: int) -> None:
        wanted = table_size(count + count // 2 + 1)
        if not self._capacity:
            self._first_capacity = max(self._first_capacity, wanted)
            self._grow()
        while wanted > self._capacity - (self._capacity >> 2):
            self._grow()

    def _crowded(self, bucket: list[Node[K, V]]) -> list[Node[K, V]]:
        warn("More than eight keys share a bucket, so Java's order may differ.", stacklevel=1)
        return bucket

    def nodes(self) -> Iterator[Node[K, V]]:
        return iter([node for _, bucket in sorted(self._buckets.items()) for node in bucket])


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

    def __iter__(self) -> Iterator[E]:
        return map(self._part, self._owner._snapshot())

    def _drop(self, positions: list[int]) -> None:
        for entry in map(self._owner._snapshot().__getitem__, positions):
            self._owner.remove(entry.getKey())

    def removeIf(self, test: Callable[[E], object]) -> bool:
        with synchronized(self._owner):
            return super().removeIf(test)

    def remove(self, element: object) -> Any:
        with synchronized(self._owner):
            return super().remove(element)

    def iterator(self) -> JavaIterator[E]:
        entries = self._owner._snapshot()
        parts = list(map(self._part, entries))
        keys = WeakIterator((entry.getKey() for entry in entries), self._owner.remove)
        return WeakIterator(
            (part for part, _ in zip(parts, keys, strict=True)), lambda _: keys.remove()
        )


class _SetView(_View[E], JavaSet[E]):
    def __contains__(self, element: object) -> bool:
        return (
            element in self._owner if self._part is Entry.getKey else element in JavaList([*self])
        )


@public(_PACKAGE)
@with_locks
class ConcurrentMap(MutableMap[K, V]):
    """It holds no null."""

    def _snapshot(self) -> list[Entry[K, V]]:
        with synchronized(self):
            return [_Snapshot(self, *pair) for pair in self._entries.items()]

    def __setitem__(self, key: K, value: V) -> None:
        self._entries[nonnull(key)] = nonnull(value)

    def putAll(self, entries: Mapping[K, V]) -> None:
        for key, value in boxed_items(entries):
            self[key] = value

    def items(self) -> Any:
        return list(map(tuple, self._snapshot()))

    def keySet(self) -> Any:
        return _SetView(self, Entry.getKey)

    def values(self) -> Any:
        return _View(self, Entry.getValue)

    def entrySet(self) -> Any:
        return _SetView(self, lambda entry: entry)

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
        self._table = SharedTable[K, V](capacity=capacity)
        super().__init__(self._table)
        if source is not MISSING and not isinstance(source, int):
            self.putAll(source)

    def putAll(self, entries: Mapping[K, V]) -> None:
        with synchronized(self):
            self._table.prepare_for(len(entries))
            super().putAll(entries)

    def mappingCount(self) -> int:
        return len(self)

    @staticmethod
    def newKeySet(*capacity: int) -> JavaSet[Any]:
        return ConcurrentHashMap.KeySetView(ConcurrentHashMap(*capacity), Entry.getKey)

    class KeySetView(_SetView[E]):
        def add(self, element: E) -> bool:
            return self._owner.putIfAbsent(element, True) is None

        def addAll(self, elements: Iterable[E]) -> bool:
            return any(list(map(self.add, boxed_elements(elements))))

        def remove(self, element: object) -> bool:
            return self._owner.remove(element) is not None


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
