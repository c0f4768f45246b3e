"""`Collections`."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from typing import Any, TypeVar

from ..lang.locks import locking_view
from ..lang.objects import MISSING, boxed_elements
from ..lang.throwables import IllegalArgumentException, NoSuchElementException
from ..porting.nulls import nonnull
from ..public import public
from .arrays import binary_search
from .comparators import Comparator, Comparison, sort_key
from .constants import ConstantList, ConstantMap, ConstantSet
from .containers import JavaCollection, JavaList
from .iterators import Enumeration, JavaIterator
from .linked import LinkedTable
from .lists import ArrayList
from .maps import JavaMap
from .objects import Objects
from .random import Random
from .sets import JavaSet

T = TypeVar("T")
V = TypeVar("V")


def _some(elements: Collection[T]) -> Iterable[T]:
    if not len(elements):
        raise NoSuchElementException()
    return boxed_elements(elements)


def _type_of(elements: object) -> str:
    return getattr(nonnull(elements), "_java_type", "")


@public("java.util", "Collection")
class _UnmodifiableCollection(JavaCollection[T]):
    __slots__ = ()

    def __contains__(self, element: object) -> bool:
        """A `TreeSet` answers by its own order."""
        return element in self._items


@public("java.util", "Map")
class _UnmodifiableMap(JavaMap[T, V]):
    __slots__ = ()

    def get(self, key: T, default: Any = None) -> Any:
        """It counts as a use, for a map in the order of access."""
        entries: Any = self._entries
        return getattr(entries, "getOrDefault", entries.get)(key, default)


@public("java.util")
class Collections:
    @staticmethod
    def emptyList() -> JavaList[Any]:
        return ConstantList(())

    @staticmethod
    def emptySet() -> JavaSet[Any]:
        return ConstantSet(())

    @staticmethod
    def emptyMap() -> JavaMap[Any, Any]:
        return ConstantMap({})

    @staticmethod
    def emptyIterator() -> JavaIterator[Any]:
        return JavaIterator(())

    @staticmethod
    def enumeration(elements: Collection[T]) -> Enumeration[T]:
        return Enumeration(elements)

    @staticmethod
    def list_of(elements: Enumeration[T]) -> ArrayList[T]:
        """Java's `list`."""
        return ArrayList(elements.asIterator())

    @staticmethod
    def singletonList(element: T) -> JavaList[T]:
        return ConstantList([element])

    @staticmethod
    def singleton(element: T) -> JavaSet[T]:
        return ConstantSet([element])

    @staticmethod
    def singletonMap(key: T, value: V) -> JavaMap[T, V]:
        return ConstantMap(LinkedTable([(key, value)]))

    @staticmethod
    def nCopies(count: int, element: T) -> JavaList[T]:
        if count < 0:
            raise IllegalArgumentException(f"List length = {count}")
        return ConstantList([element] * count)

    @staticmethod
    def unmodifiableCollection(elements: Collection[T]) -> JavaCollection[T]:
        return _UnmodifiableCollection(elements, java_type=_type_of(elements))

    @staticmethod
    def unmodifiableList(elements: Collection[T]) -> JavaList[T]:
        return JavaList(elements, java_type=_type_of(elements))

    @staticmethod
    def unmodifiableSet(elements: Collection[T]) -> JavaSet[T]:
        return JavaSet(elements, java_type=_type_of(elements))

    @staticmethod
    def unmodifiableMap(entries: Mapping[T, V]) -> JavaMap[T, V]:
        return _UnmodifiableMap(
            nonnull(entries), java_types=getattr(entries, "_java_types", ("", ""))
        )

    synchronizedList = staticmethod(locking_view(JavaList))
    synchronizedSet = staticmethod(locking_view(JavaSet))
    synchronizedMap = staticmethod(locking_view(JavaMap))

    @staticmethod
    def addAll(collection: JavaCollection[T], *elements: T) -> bool:
        return sum(collection.add(element) for element in elements) > 0

    @staticmethod
    def sort(elements: JavaList[T] | list[T], order: Comparison[T] | None = None) -> None:
        if isinstance(elements, list):
            elements[:] = sorted(elements, key=sort_key(order))
        else:
            elements.sort(order)

    @staticmethod
    def swap(elements: JavaList[T], first: int, second: int) -> None:
        elements.set(first, elements.set(second, elements.get(first)))

    @staticmethod
    def reverse(elements: JavaList[T] | list[T]) -> None:
        if isinstance(elements, list):
            return elements.reverse()
        for index in range(len(elements) // 2):
            Collections.swap(elements, index, len(elements) - 1 - index)

    @staticmethod
    def shuffle(elements: JavaList[T], random: Random = MISSING) -> None:
        random = Random() if random is MISSING else random
        for last in range(len(elements) - 1, 0, -1):
            Collections.swap(elements, last, random.nextInt(last + 1))

    @staticmethod
    def rotate(elements: JavaList[T], distance: int) -> None:
        if elements and distance % len(elements):
            for index, element in enumerate(list(elements)):
                elements.set((index + distance) % len(elements), element)

    @staticmethod
    def fill(elements: JavaList[T], element: T) -> None:
        for index in range(len(elements)):
            elements.set(index, element)

    @staticmethod
    def min(elements: Collection[T], order: Comparison[T] | None = None) -> T:
        return min(_some(elements), key=sort_key(order))

    @staticmethod
    def max(elements: Collection[T], order: Comparison[T] | None = None) -> T:
        return max(_some(elements), key=sort_key(order))

    @staticmethod
    def frequency(elements: Collection[object], wanted: object) -> int:
        return sum(Objects.equals(wanted, element) for element in boxed_elements(elements))

    @staticmethod
    def disjoint(first: Collection[object], second: Collection[object]) -> bool:
        """Java asks a set, or else the larger one."""
        is_larger = len(first) > len(second) and not isinstance(second, JavaSet)
        asked, other = (
            (first, second) if isinstance(first, JavaSet) or is_larger else (second, first)
        )
        return not any(element in asked for element in other)

    @staticmethod
    def binarySearch(elements: JavaList[T], key: T, order: Comparison[T] | None = None) -> int:
        return binary_search(elements, key, slice(0, len(elements)), order)

    @staticmethod
    def reverseOrder(order: Comparison[Any] | None = None) -> Comparator[Any]:
        return Comparator(order).reversed() if order else Comparator.reverseOrder()
