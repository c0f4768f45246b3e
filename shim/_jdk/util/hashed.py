"""`HashSet`, and the map and the set that keep the order of insertion."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from typing import Any, TypeVar

from ..lang.objects import MISSING
from ..public import public
from .containers import JavaCollection
from .hashing import HashTable
from .linked import LinkedTable
from .maps import Entry, boxed_items
from .mutable import CollectedSet, HashMap, MutableMap, checked_capacity, checked_load_factor

K = TypeVar("K")
V = TypeVar("V")


@public("java.util")
class HashSet(CollectedSet[K]):
    """Takes elements to copy, or a capacity and a load factor. Its order is Java's."""

    def __init__(self, source: Iterable[K] | int = (), loadFactor: float = 0.75) -> None:
        checked_capacity(source if isinstance(source, int) else 0)
        JavaCollection.__init__(self, self._table(source, checked_load_factor(loadFactor)))
        self.addAll(() if isinstance(source, int) else source)

    def _table(self, source: Iterable[K] | int, load_factor: float) -> Mapping[K, None]:
        size = len(source) if isinstance(source, Collection) else 0
        wanted = source if isinstance(source, int) else max(int(size / 0.75) + 1, 16)
        table = HashTable[K, None](capacity=wanted)
        table.load_factor = load_factor
        return table


@public("java.util")
class LinkedHashSet(HashSet[K]):
    def _table(self, source: Iterable[K] | int, load_factor: float) -> Mapping[K, None]:
        return LinkedTable()


@public("java.util")
class LinkedHashMap(HashMap[K, V]):
    def __init__(
        self,
        source: Mapping[K, V] | int = MISSING,
        loadFactor: float = 0.75,
        accessOrder: bool = False,
    ) -> None:
        checked_capacity(source if isinstance(source, int) else 0)
        checked_load_factor(loadFactor)
        self._linked, self._is_by_access = LinkedTable[K, V](), accessOrder
        MutableMap.__init__(self, self._linked)
        if source is not MISSING and not isinstance(source, int):
            self._linked.update(boxed_items(source))  # which evicts nothing

    def removeEldestEntry(self, eldest: Entry[K, V]) -> bool:
        return False

    def _accessed(self, key: K) -> None:
        if self._is_by_access and key in self:
            self._linked.touch(key)

    def get(self, key: K, default: Any = None) -> Any:
        self._accessed(key)
        return super().get(key, default)

    def __setitem__(self, key: K, value: V) -> None:
        self._accessed(key)
        is_new, self._linked[key] = key not in self, value
        if is_new and self.removeEldestEntry(eldest := Entry(*self._linked.eldest())):
            del self[eldest.getKey()]

    def putAll(self, entries: Mapping[K, V]) -> None:
        for key, value in boxed_items(entries):
            self.put(key, value)

    def _prepare_to_compute(self) -> None:
        """There is no table to grow."""

    def _store(self, key: K, value: V | None) -> V | None:
        return MutableMap._store(self, key, value)


@public("java.util", "AbstractMap.SimpleImmutableEntry")
class SimpleImmutableEntry(Entry[K, V]):
    def __init__(self, *parts: Any) -> None:
        """Takes a key and a value, or an entry."""
        key, value = parts[0] if len(parts) == 1 else parts
        super().__init__(key, value)


@public("java.util", "AbstractMap.SimpleEntry")
class SimpleEntry(SimpleImmutableEntry[K, V]):
    def setValue(self, value: V) -> V:
        old, self._value = self._value, value
        return old
