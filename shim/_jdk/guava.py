"""The few parts of Guava that protobuf code leans on."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any, Generic, TypeVar

from .compat import Self
from .lang.objects import MISSING, boxed_elements, to_string
from .lang.strings import String
from .lang.text import joined, units
from .lang.throwables import (
    IllegalArgumentException,
    IllegalStateException,
    IndexOutOfBoundsException,
    NoSuchElementException,
    NullPointerException,
)
from .porting.nulls import nonnull
from .public import public
from .util.containers import JavaList, no_nulls
from .util.hashed import HashSet, LinkedHashMap, LinkedHashSet
from .util.lists import ArrayList
from .util.maps import JavaMap, boxed_items
from .util.mutable import HashMap
from .util.sets import JavaSet

T = TypeVar("T")
V = TypeVar("V")
_COLLECT, _BASE = "com.google.common.collect", "com.google.common.base"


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
    def builder() -> Builder:
        return ImmutableMap.Builder()


@public(_COLLECT)
class Lists:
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


@public(_BASE)
class Strings:
    @staticmethod
    def isNullOrEmpty(text: str | None) -> bool:
        return not text

    @staticmethod
    def nullToEmpty(text: str | None) -> str:
        return text or ""

    @staticmethod
    def emptyToNull(text: str | None) -> str | None:
        return text or None

    repeat = staticmethod(String.repeat)

    @staticmethod
    def padStart(text: str, length: int, filler: str) -> str:
        return joined(units(text).rjust(length, filler))

    @staticmethod
    def padEnd(text: str, length: int, filler: str) -> str:
        return joined(units(text).ljust(length, filler))

    @staticmethod
    def lenientFormat(template: object, *values: object) -> str:
        left = list(map(to_string, values))
        text = re.sub("%s", lambda mark: left.pop(0) if left else mark[0], to_string(template))
        return f"{text} [{', '.join(left)}]" if left else text


@public(_BASE)
class Preconditions:
    @staticmethod
    def checkArgument(condition: bool, *message: object) -> None:
        if not condition:
            raise IllegalArgumentException(Strings.lenientFormat(*message) if message else None)

    @staticmethod
    def checkState(condition: bool, *message: object) -> None:
        if not condition:
            raise IllegalStateException(Strings.lenientFormat(*message) if message else None)

    @staticmethod
    def checkNotNull(value: T | None, *message: object) -> T:
        if value is None:
            raise NullPointerException(Strings.lenientFormat(*message) if message else None)
        return value


@public(_BASE)
class Joiner:
    def __init__(self, separator: str) -> None:
        self._separator = separator

    @staticmethod
    def on(separator: str) -> Joiner:
        return Joiner(separator)

    def join(self, *parts: Any) -> str:
        """Takes an iterable or an array, or two parts or more."""
        elements = boxed_elements(parts[0]) if len(parts) == 1 else parts
        return self._separator.join(to_string(nonnull(element)) for element in elements)
