"""`com.google.common.collect`."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import Any, Generic, TypeVar

from ..compat import Self
from ..lang.objects import MISSING, boxed, boxed_elements, to_string
from ..lang.throwables import (
    IllegalArgumentException,
    IndexOutOfBoundsException,
    NoSuchElementException,
)
from ..porting.nulls import nonnull
from ..public import public
from ..util.abstract import AbstractList, MappedIterator
from ..util.containers import JavaList, no_nulls
from ..util.hashed import HashSet, LinkedHashMap, LinkedHashSet
from ..util.iterators import JavaIterator
from ..util.lists import ArrayList, LinkedList
from ..util.maps import Entry, JavaMap, boxed_items
from ..util.mutable import HashMap
from ..util.sets import JavaSet
from .base import Lazy, Preconditions

T = TypeVar("T")
V = TypeVar("V")
_COLLECT = "com.google.common.collect"


class _Builder(Generic[T]):
    def __init__(self) -> None:
        self._elements: list[T] = []

    def add(self, *elements: T) -> Self:
        return self.addAll(elements)

    def addAll(self, elements: Iterable[T]) -> Self:
        self._elements += no_nulls(boxed_elements(elements))
        return self


@public(_COLLECT)
class ImmutableList(JavaList[T]):
    class Builder(_Builder[V]):
        def build(self) -> ImmutableList[V]:
            return ImmutableList.copyOf(self._elements)

    @staticmethod
    def of(*elements: V) -> ImmutableList[V]:
        return ImmutableList.copyOf(elements)

    @staticmethod
    def copyOf(elements: Iterable[V]) -> ImmutableList[V]:
        return ImmutableList(no_nulls(boxed_elements(elements)))

    @staticmethod
    def builder() -> Builder[Any]:
        return ImmutableList.Builder()

    @staticmethod
    def toImmutableList() -> Any:
        return ImmutableList.copyOf

    def subList(self, fromIndex: int, toIndex: int) -> JavaList[T]:
        if fromIndex > toIndex:
            raise IndexOutOfBoundsException(f"end index ({toIndex}) is less than start index")
        return super().subList(fromIndex, toIndex)

    def reverse(self) -> JavaList[T]:
        return self[::-1]


@public(_COLLECT)
class ImmutableSet(JavaSet[T]):
    class Builder(_Builder[V]):
        def build(self) -> ImmutableSet[V]:
            return ImmutableSet.copyOf(self._elements)

    @staticmethod
    def of(*elements: V) -> ImmutableSet[V]:
        return ImmutableSet.copyOf(elements)

    @staticmethod
    def copyOf(elements: Iterable[V]) -> ImmutableSet[V]:
        return ImmutableSet(LinkedHashSet(no_nulls(boxed_elements(elements))))

    @staticmethod
    def builder() -> Builder[Any]:
        return ImmutableSet.Builder()

    @staticmethod
    def toImmutableSet() -> Any:
        return ImmutableSet.copyOf


@public(_COLLECT)
class ImmutableMap(JavaMap[T, V]):
    class Builder:
        def __init__(self) -> None:
            self._pairs: list[tuple[object, object]] = []

        def put(self, *entry: Any) -> Self:
            """Takes a key and a value, or an entry."""
            key, value = no_nulls(entry if len(entry) == 2 else entry[0])
            self._pairs.append((key, value))
            return self

        def putAll(self, entries: Mapping[Any, Any]) -> Self:
            for key, value in boxed_items(entries):
                self.put(key, value)
            return self

        def build(self) -> ImmutableMap[Any, Any]:
            entries = LinkedHashMap[object, object]()
            for key, value in self._pairs:
                if (old := entries.put(key, value)) is not None:
                    both = (f"{to_string(key)}={to_string(each)}" for each in (value, old))
                    raise IllegalArgumentException(
                        f"Multiple entries with same key: {' and '.join(both)}"
                    )
            return ImmutableMap(entries)

        buildOrThrow = build

    @staticmethod
    def of(*keys_and_values: object) -> ImmutableMap[Any, Any]:
        builder = ImmutableMap.Builder()
        for index in range(0, len(keys_and_values), 2):
            builder.put(*keys_and_values[index : index + 2])
        return builder.build()

    @staticmethod
    def copyOf(entries: Mapping[Any, Any]) -> ImmutableMap[Any, Any]:
        return ImmutableMap.Builder().putAll(entries).build()

    @staticmethod
    def toImmutableMap(key: Callable[[Any], Any], value: Callable[[Any], Any], *merge: Any) -> Any:
        def collect(elements: Iterable[object]) -> ImmutableMap[Any, Any]:
            builder, merged = ImmutableMap.Builder(), LinkedHashMap[object, object]()
            for each in elements:
                merged.merge(key(each), value(each), *merge) if merge else builder.put(
                    key(each), value(each)
                )
            return builder.putAll(merged).build()

        return collect

    @staticmethod
    def builder() -> Builder:
        return ImmutableMap.Builder()


class _Transformed(AbstractList[V]):
    def __init__(self, source: JavaList[Any], change: Callable[[Any], V]) -> None:
        super().__init__()
        self._source, self._change = nonnull(source), nonnull(change)

    def size(self) -> int:
        return len(self._source)

    def get(self, index: int) -> V:
        return self._change(boxed(self._source.get(index), self._source._java_type))

    def remove_at(self, index: int) -> V:
        return self._change(self._source.remove_at(index))

    def iterator(self) -> JavaIterator[V]:
        return MappedIterator(self._source.iterator(), self._change)


@public(_COLLECT)
class Lists:
    @staticmethod
    def transform(source: JavaList[Any], change: Callable[[Any], V]) -> JavaList[V]:
        return _Transformed(source, change)

    @staticmethod
    def reverse(source: JavaList[T]) -> JavaList[T]:
        return source.reversed()

    @staticmethod
    def newLinkedList(*elements: Iterable[T]) -> LinkedList[T]:
        return LinkedList(*elements)

    @staticmethod
    def newArrayList(*elements: T) -> ArrayList[T]:
        """Java's form that takes an `Iterable` is `ArrayList(elements)`."""
        return ArrayList(elements)

    @staticmethod
    def newArrayListWithCapacity(capacity: int) -> ArrayList[Any]:
        return ArrayList(capacity)

    newArrayListWithExpectedSize = newArrayListWithCapacity

    @staticmethod
    def partition(elements: JavaList[T], size: int) -> JavaList[JavaList[T]]:
        Preconditions.checkArgument(size > 0)
        starts = range(0, len(elements), size)
        return JavaList([elements.subList(at, min(at + size, len(elements))) for at in starts])


@public(_COLLECT)
class Maps:
    @staticmethod
    def immutableEntry(key: T, value: V) -> Entry[T, V]:
        return Entry(key, value)

    @staticmethod
    def uniqueIndex(values: Iterable[V], key: Callable[[V], object]) -> ImmutableMap[Any, V]:
        index: ImmutableMap[Any, V] = ImmutableMap.toImmutableMap(key, lambda each: each)(values)
        return index

    @staticmethod
    def transformValues(source: JavaMap[T, Any], change: Callable[[Any], V]) -> JavaMap[T, V]:
        return JavaMap(nonnull(source), nonnull(change), (source._java_types[0], ""))

    @staticmethod
    def newHashMap() -> HashMap[Any, Any]:
        return HashMap()

    @staticmethod
    def newLinkedHashMap() -> LinkedHashMap[Any, Any]:
        return LinkedHashMap()


class _Computed(Collection[T]):
    """Guava's set operations give views, in which later changes show."""

    def __init__(self, elements: Callable[[], list[T]]) -> None:
        self._elements = elements

    def __iter__(self) -> Iterator[T]:
        return iter(self._elements())

    def __len__(self) -> int:
        return len(self._elements())

    def __contains__(self, element: object) -> bool:
        return element in JavaList(self._elements())


@public(_COLLECT)
class Sets:
    @staticmethod
    def newHashSet(*elements: T) -> HashSet[T]:
        """Java's form that takes an `Iterable` is `HashSet(elements)`."""
        count = len(elements)  # its capacity decides the order
        made = HashSet[T](count + 1 if count < 3 else int(count / 0.75 + 1)) if count else HashSet()
        made.addAll(elements)
        return made

    @staticmethod
    def difference(first: JavaSet[T], second: JavaSet[object]) -> JavaSet[T]:
        return JavaSet(_Computed(lambda: [each for each in first if each not in second]))

    @staticmethod
    def intersection(first: JavaSet[T], second: JavaSet[object]) -> JavaSet[T]:
        return JavaSet(_Computed(lambda: [each for each in first if each in second]))

    @staticmethod
    def union(first: JavaSet[T], second: JavaSet[T]) -> JavaSet[T]:
        return JavaSet(_Computed(lambda: [*first, *Sets.difference(second, first)]))


@public(_COLLECT)
class Iterables:
    @staticmethod
    def transform(elements: Iterable[T], change: Callable[[T], V]) -> Lazy[V]:
        no_nulls((elements, change))
        return Lazy(lambda: map(change, boxed_elements(elements)))

    @staticmethod
    def filter(elements: Iterable[T], test: Any) -> Lazy[T]:
        """By a predicate or by a class."""
        no_nulls((elements, test))
        is_kept = (lambda each: isinstance(each, test)) if isinstance(test, type) else test
        return Lazy(lambda: filter(is_kept, boxed_elements(elements)))

    @staticmethod
    def concat(*parts: Iterable[T]) -> Lazy[T]:
        no_nulls(parts)
        return Lazy(lambda: chain.from_iterable(map(boxed_elements, parts)))

    @staticmethod
    def size(elements: Iterable[object]) -> int:
        return sum(1 for _ in elements)

    @staticmethod
    def isEmpty(elements: Iterable[object]) -> bool:
        return not list(islice(elements, 1))

    @staticmethod
    def getFirst(elements: Iterable[T], default: T) -> T:
        return next(iter(boxed_elements(elements)), default)

    @staticmethod
    def getOnlyElement(elements: Iterable[T]) -> T:
        listed = list(boxed_elements(elements))
        if len(listed) > 1:
            shown = ", ".join(map(to_string, listed[:5])) + (", ..." if len(listed) > 5 else "")
            raise IllegalArgumentException(f"expected one element but was: <{shown}>")
        return Iterables.getLast(listed)

    @staticmethod
    def getLast(elements: Iterable[T], default: T = MISSING) -> T:
        if (last := [default, *boxed_elements(elements)][-1]) is MISSING:
            raise NoSuchElementException()
        return last
