"""Maps and sets in the order of their keys."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Generic, TypeVar

from ..compat import Self
from ..lang.throwables import IllegalArgumentException, NoSuchElementException
from ..public import public
from .comparators import Comparator, Comparison
from .containers import JavaCollection
from .iterators import JavaIterator
from .maps import Entry
from .mutable import CollectedSet, MutableMap
from .nodes import Node
from .removing import LenientIterator
from .tables import Bound, SortedTable

K = TypeVar("K")
V = TypeVar("V")


def _new_table(source: Any, natural: bool) -> SortedTable[Any, Any]:
    if isinstance(source, SortedTable):
        return source
    if isinstance(source, _Navigable) and not natural:
        return SortedTable(source.comparator())
    return SortedTable(source if callable(source) else None)


class _Navigable(Generic[K, V]):
    _table: SortedTable[K, V]

    def comparator(self) -> Comparison[K] | None:
        order = self._table.order
        if not self._table.is_descending:
            return order
        return Comparator(order).reversed() if order else Comparator.reverseOrder()

    @property
    def _order(self) -> Comparison[K]:
        return self.comparator() or Comparator.naturalOrder()

    def _entry_at(self, index: int | None) -> Entry[K, V] | None:
        node = None if index is None else self._table.sorted_nodes[index]
        return Entry(node.key, node.value) if node else None

    def _end_entry(self, end: int, removes: bool = False) -> Entry[K, V] | None:
        entry = self._entry_at(self._table.span()[end] if self._table else None)
        if entry and removes:
            self._table.remove_held(entry.getKey())
        return entry

    def _end_key(self, end: int) -> K:
        if entry := self._end_entry(end):
            return entry.getKey()
        raise NoSuchElementException()

    def _near(self, key: K, is_after: bool, is_inclusive: bool) -> Entry[K, V] | None:
        return self._entry_at(self._table.nearest(key, is_after, is_inclusive))

    def _lower(self, key: K) -> K | None:
        return _key(self._near(key, is_after=False, is_inclusive=False))

    def _floor(self, key: K) -> K | None:
        return _key(self._near(key, is_after=False, is_inclusive=True))

    def _ceiling(self, key: K) -> K | None:
        return _key(self._near(key, is_after=True, is_inclusive=True))

    def _higher(self, key: K) -> K | None:
        return _key(self._near(key, is_after=True, is_inclusive=False))

    def _view(self, table: SortedTable[K, V]) -> Self:
        make: Any = type(self)
        view: Self = make(table)
        return view

    def _head(self, last: K, inclusive: bool = False) -> Self:
        return self._view(self._table.between(None, Bound(last, inclusive)))

    def _tail(self, first: K, inclusive: bool = True) -> Self:
        return self._view(self._table.between(Bound(first, inclusive), None))

    def _sub(self, *ends: Any) -> Self:
        """Takes `(first, last)` or `(first, inclusive, last, inclusive)`."""
        ends = ends if len(ends) == 4 else (ends[0], True, ends[1], False)
        return self._view(self._table.between(Bound(*ends[:2]), Bound(*ends[2:])))

    def _descending(self) -> Self:
        return self._view(self._table.descending())


def _key(entry: Entry[K, V] | None) -> K | None:
    return entry.getKey() if entry else None


@public("java.util")
class TreeMap(_Navigable[K, V], MutableMap[K, V]):
    """Takes a comparator, or a map to copy. With `natural`, a sorted one's order is not kept."""

    _fails_fast = True

    def __init__(
        self, source: Comparison[K] | Mapping[K, V] | None = None, natural: bool = False
    ) -> None:
        self._table = _new_table(source, natural)
        MutableMap.__init__(self, self._table)
        if isinstance(source, Mapping) and source is not self._table:
            self.putAll(source)

    def firstKey(self) -> K:
        return self._end_key(0)

    def lastKey(self) -> K:
        return self._end_key(-1)

    def firstEntry(self) -> Entry[K, V] | None:
        return self._end_entry(0)

    def lastEntry(self) -> Entry[K, V] | None:
        return self._end_entry(-1)

    def pollFirstEntry(self) -> Entry[K, V] | None:
        return self._end_entry(0, removes=True)

    def pollLastEntry(self) -> Entry[K, V] | None:
        return self._end_entry(-1, removes=True)

    def lowerEntry(self, key: K) -> Entry[K, V] | None:
        return self._near(key, is_after=False, is_inclusive=False)

    def floorEntry(self, key: K) -> Entry[K, V] | None:
        return self._near(key, is_after=False, is_inclusive=True)

    def ceilingEntry(self, key: K) -> Entry[K, V] | None:
        return self._near(key, is_after=True, is_inclusive=True)

    def higherEntry(self, key: K) -> Entry[K, V] | None:
        return self._near(key, is_after=True, is_inclusive=False)

    def navigableKeySet(self) -> TreeSet[K]:
        return TreeSet(self._table)

    def descendingKeySet(self) -> TreeSet[K]:
        return TreeSet(self._table.descending())

    keySet = navigableKeySet  # type: ignore[assignment]
    lowerKey, floorKey = _Navigable._lower, _Navigable._floor
    ceilingKey, higherKey = _Navigable._ceiling, _Navigable._higher
    headMap, tailMap, subMap = _Navigable._head, _Navigable._tail, _Navigable._sub
    descendingMap = _Navigable._descending


@public("java.util")
class TreeSet(_Navigable[K, Any], CollectedSet[K]):
    """Takes a comparator, or elements to copy. With `natural`, a sorted set's order is not kept."""

    def __init__(
        self, source: Comparison[K] | Iterable[K] | None = None, natural: bool = False
    ) -> None:
        self._table = _new_table(source, natural)
        JavaCollection.__init__(self, self._table)
        if isinstance(source, Iterable) and source is not self._table:
            self.addAll(source)

    def first(self) -> K:
        return self._end_key(0)

    def last(self) -> K:
        return self._end_key(-1)

    def pollFirst(self) -> K | None:
        return _key(self._end_entry(0, removes=True))

    def pollLast(self) -> K | None:
        return _key(self._end_entry(-1, removes=True))

    def descendingIterator(self) -> JavaIterator[K]:
        return self._descending().iterator()

    lower, floor = _Navigable._lower, _Navigable._floor
    ceiling, higher = _Navigable._ceiling, _Navigable._higher
    headSet, tailSet, subSet = _Navigable._head, _Navigable._tail, _Navigable._sub
    descendingSet = _Navigable._descending


def _start(enum: Any) -> None:
    """Java asks an enum for its constants, and so initializes it."""
    enum.values()


class _EnumTable(SortedTable[K, V]):
    fails_fast = False

    def nodes(self) -> Iterator[Node[K, V]]:
        index = 0
        while index < len(self.sorted_nodes):
            yield (node := self.sorted_nodes[index])
            index = self._place(node.key, is_after=True)

    def _index(self, key: K) -> int:
        if key is None:  # which may be asked for, but not put in
            raise KeyError(key)
        return super()._index(key)


@public("java.util")
class EnumMap(MutableMap[K, V]):
    """Takes the enum, or a map to copy."""

    def __init__(self, source: type[K] | Mapping[K, V]) -> None:
        if not (isinstance(source, (type, EnumMap)) or len(source)):
            raise IllegalArgumentException("Specified map is empty")
        super().__init__(_EnumTable(None))
        _start(source) if isinstance(source, type) else self.putAll(source)


@public("java.util")
class EnumSet(CollectedSet[K]):
    def __init__(self, constants: Iterable[K]) -> None:
        JavaCollection.__init__(self, _EnumTable(None))
        self.addAll(constants)

    def __iter__(self) -> Iterator[K]:
        return iter(list(self._items))

    def iterator(self) -> JavaIterator[K]:
        return LenientIterator(self, self.remove)

    @staticmethod
    def of(*constants: Any) -> EnumSet[Any]:
        return EnumSet(constants)

    @staticmethod
    def copyOf(constants: Iterable[V]) -> EnumSet[V]:
        if not (made := EnumSet(constants)) and not isinstance(constants, EnumSet):
            raise IllegalArgumentException("Collection is empty")
        return made

    @staticmethod
    def noneOf(enum: type[V]) -> EnumSet[V]:
        _start(enum)
        return EnumSet(())

    @staticmethod
    def allOf(enum: Any) -> EnumSet[Any]:
        return EnumSet(enum.values())

    @staticmethod
    def range(first: Any, last: Any) -> EnumSet[Any]:
        if first.ordinal() > last.ordinal():
            raise IllegalArgumentException(f"{first} > {last}")
        return EnumSet(first.getDeclaringClass().values()[first.ordinal() : last.ordinal() + 1])
