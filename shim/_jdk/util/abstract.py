"""The collections that a program finishes itself. All here goes by the methods that it gives.

Java's overloads have a name each: `add_element` and `add_at`, `remove_element` and `remove_at`.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any, TypeVar

from ..lang.objects import MISSING
from ..lang.throwables import (
    ConcurrentModificationException,
    IllegalStateException,
    IndexOutOfBoundsException,
    NoSuchElementException,
    UnsupportedOperationException,
)
from ..public import public
from .comparators import Comparison, sort_key
from .containers import JavaCollection, JavaList
from .hashed import SimpleEntry, SimpleImmutableEntry
from .iterators import JavaIterator, ListIterator
from .maps import Entry, boxed_items
from .mutable import MutableMap, checked_gap
from .objects import Objects
from .removing import remove_from_set
from .sets import JavaSet

E = TypeVar("E")
K = TypeVar("K")
V = TypeVar("V")


@public("java.util")
class AbstractCollection(JavaCollection[E]):
    """A subclass gives `iterator` and `size`."""

    def __init__(self) -> None:
        super().__init__(self)

    def __iter__(self) -> Iterator[E]:
        return self.iterator()

    def __len__(self) -> int:
        return self.size()

    def __contains__(self, element: object) -> bool:
        return self.contains(element)

    def __str__(self) -> str:
        return self.toString()

    def toString(self) -> str:
        return super().__str__()

    def contains(self, element: object) -> bool:
        return any(Objects.equals(element, each) for each in self)

    def add_element(self, element: E) -> bool:
        raise UnsupportedOperationException()

    def add(self, element: E) -> bool:
        return self.add_element(element)

    def addAll(self, elements: Iterable[E]) -> bool:
        return any(list(map(self.add_element, elements)))

    def _remove_where(self, test: Callable[[E], object], most: int = -1) -> bool:
        count, elements = 0, self.iterator()
        while count != most and elements.hasNext():
            if test(elements.next()):
                elements.remove()
                count += 1
        return count > 0

    def remove_element(self, element: object) -> bool:
        return self._remove_where(lambda each: Objects.equals(element, each), 1)

    def remove(self, element: object) -> Any:
        return self.remove_element(element)

    def removeIf(self, test: Callable[[E], object]) -> bool:
        return self._remove_where(test)

    def removeAll(self, elements: Collection[object]) -> bool:
        return self._remove_where(elements.__contains__)

    def retainAll(self, elements: Collection[object]) -> bool:
        return self._remove_where(lambda each: each not in elements)

    def clear(self) -> None:
        self._remove_where(lambda _: True)


class _ByValue:
    """Python's `==` and `hash` go by Java's methods, which a subclass may override."""

    equals: Callable[..., bool]
    hashCode: Callable[..., int]

    def __eq__(self, other: object) -> bool:
        return self.equals(other)

    def __hash__(self) -> int:
        return self.hashCode()


@public("java.util")
class AbstractSet(_ByValue, AbstractCollection[E], JavaSet[E]):
    def equals(self, other: object) -> bool:
        return JavaSet.__eq__(self, other) is True

    def hashCode(self) -> int:
        return JavaSet.hashCode(self)

    def __hash__(self) -> int:
        return JavaSet.__hash__(self)

    def removeAll(self, elements: Collection[object]) -> bool:
        return remove_from_set(self, elements, super().removeAll)


class _Cursor(ListIterator[E]):
    _elements: AbstractList[E]

    def __init__(self, elements: AbstractList[E], position: int) -> None:
        super().__init__(elements, position)
        self._last, self._expected = -1, elements.modCount

    def _check(self) -> None:
        if self._elements.modCount != self._expected:
            raise ConcurrentModificationException()

    def _visit(self, index: int) -> E:
        self._check()
        try:
            element = self._elements.get(index)
        except IndexOutOfBoundsException as error:
            raise NoSuchElementException(error) from error
        self._last = index
        return element

    def _current(self) -> int:
        if self._last < 0:
            raise IllegalStateException()
        self._check()
        return self._last

    def hasNext(self) -> bool:
        return self._position != len(self._elements)

    def next(self) -> E:
        element = self._visit(self._position)
        self._position += 1
        return element

    def previous(self) -> E:
        element = self._visit(self._position - 1)
        self._position -= 1
        return element

    def remove(self) -> None:
        self._elements.remove_at(self._current())
        self._position, self._last, self._expected = self._last, -1, self._elements.modCount

    def set(self, element: E) -> None:
        self._elements.set(self._current(), element)

    def add(self, element: E) -> None:
        self._check()
        self._elements.add_at(self._position, element)
        self._position, self._last, self._expected = self._position + 1, -1, self._elements.modCount


@public("java.util")
class AbstractList(_ByValue, AbstractCollection[E], JavaList[E]):
    """A subclass gives `get` and `size`."""

    modCount = 0

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return JavaList([self.get(at) for at in range(len(self))[index]])
        return super().__getitem__(index)

    def _checked_gap(self, index: int) -> int:
        return checked_gap(index, len(self))

    def set(self, index: int, element: E) -> E:
        raise UnsupportedOperationException()

    def add_at(self, index: int, element: E) -> None:
        raise UnsupportedOperationException()

    def remove_at(self, index: int) -> E:
        raise UnsupportedOperationException()

    def add_element(self, element: E) -> bool:
        self.add_at(len(self), element)
        return True

    def add(self, first: Any, second: E = MISSING) -> bool:
        if second is MISSING:
            return self.add_element(first)
        self.add_at(first, second)
        return True

    def addAll(self, first: Any, second: Iterable[E] = MISSING) -> bool:
        if second is MISSING:
            return super().addAll(first)
        for index, element in enumerate(added := list(second), self._checked_gap(first)):
            self.add_at(index, element)
        return bool(added)

    def remove(self, target: object) -> Any:
        return self.remove_at(target) if type(target) is int else self.remove_element(target)

    def iterator(self) -> JavaIterator[E]:
        return _Cursor(self, 0)

    def listIterator(self, index: int = 0) -> ListIterator[E]:
        return _Cursor(self, self._checked_gap(index))

    def replaceAll(self, change: Callable[[E], E]) -> None:
        for index, element in enumerate(self):
            self.set(index, change(element))

    def sort(self, comparator: Comparison[E] | None = None) -> None:
        for index, element in enumerate(sorted(self, key=sort_key(comparator))):
            self.set(index, element)

    def subList(self, fromIndex: int, toIndex: int) -> JavaList[E]:
        self._check_range(fromIndex, toIndex)
        return _SubList(self, fromIndex, toIndex - fromIndex)

    def equals(self, other: object) -> bool:
        return JavaList.__eq__(self, other) is True

    def hashCode(self) -> int:
        return JavaList.hashCode(self)

    def __hash__(self) -> int:
        return JavaList.__hash__(self)


class _SubList(AbstractList[E]):
    def __init__(self, whole: AbstractList[E], start: int, size: int) -> None:
        super().__init__()
        self._whole, self._start, self._size = whole, start, size
        self.modCount = whole.modCount

    def size(self) -> int:
        if self.modCount != self._whole.modCount:
            raise ConcurrentModificationException()
        return self._size

    def get(self, index: int) -> E:
        return self._whole.get(self._start + Objects.checkIndex(index, self.size()))

    def set(self, index: int, element: E) -> E:
        return self._whole.set(self._start + Objects.checkIndex(index, self.size()), element)

    def add_at(self, index: int, element: E) -> None:
        self._whole.add_at(self._start + self._checked_gap(index), element)
        self._size, self.modCount = self._size + 1, self._whole.modCount

    def remove_at(self, index: int) -> E:
        element = self._whole.remove_at(self._start + Objects.checkIndex(index, self.size()))
        self._size, self.modCount = self._size - 1, self._whole.modCount
        return element


@public("java.util", "List")
class Reversed(AbstractList[E]):
    def __init__(self, whole: JavaList[E]) -> None:
        super().__init__()
        self._whole: Any = whole
        self._java_type = whole._java_type

    def _mirrored(self, index: int) -> int:
        return self.size() - 1 - Objects.checkIndex(index, self.size())

    def size(self) -> int:
        return len(self._whole)

    def get(self, index: int) -> Any:
        return self._whole.get(self._mirrored(index))

    def set(self, index: int, element: E) -> Any:
        return self._whole.set(self._mirrored(index), element)

    def add_at(self, index: int, element: E) -> None:
        self._whole.add_at(self.size() - self._checked_gap(index), element)

    def remove_at(self, index: int) -> Any:
        return self._whole.remove_at(self._mirrored(index))


class _Parts(AbstractCollection[E]):
    """The keys or the values of a map, by way of its entries."""

    def __init__(self, owner: AbstractMap[Any, Any], part: Callable[[Any], E]) -> None:
        super().__init__()
        self._owner, self._part = owner, part

    def size(self) -> int:
        return self._owner.size()

    def iterator(self) -> JavaIterator[E]:
        return MappedIterator(self._owner.entrySet().iterator(), self._part)


class _Keys(_Parts[E], AbstractSet[E]):
    def contains(self, element: object) -> bool:
        return self._owner.containsKey(element)


class MappedIterator(JavaIterator[E]):
    def __init__(self, source: JavaIterator[Any], change: Callable[[Any], E]) -> None:
        self._inner, self._change = source, change

    def hasNext(self) -> bool:
        return self._inner.hasNext()

    def next(self) -> E:
        return self._change(self._inner.next())

    def remove(self) -> None:
        self._inner.remove()


@public("java.util")
class AbstractMap(_ByValue, MutableMap[K, V]):
    """A subclass gives `entrySet`."""

    SimpleEntry, SimpleImmutableEntry = SimpleEntry, SimpleImmutableEntry

    def __init__(self) -> None:
        super().__init__(self)

    def _entry(self, key: object, elements: JavaIterator[Any] | None = None) -> Entry[K, V] | None:
        found = (x for x in elements or self.entrySet() if Objects.equals(key, x.getKey()))
        return next(found, None)

    def size(self) -> int:
        return len(self.entrySet())

    def containsKey(self, key: object) -> bool:
        return self._entry(key) is not None

    def get(self, key: K) -> Any:  # type: ignore[override]
        return entry.getValue() if (entry := self._entry(key)) else None

    def getOrDefault(self, key: K, defaultValue: Any) -> Any:
        value = self.get(key)
        return value if value is not None or self.containsKey(key) else defaultValue

    def put(self, key: K, value: V) -> V | None:
        raise UnsupportedOperationException()

    def putAll(self, entries: Mapping[K, V]) -> None:
        for key, value in boxed_items(entries):
            self.put(key, value)

    def remove_element(self, key: K) -> V | None:
        if (entry := self._entry(key, entries := self.entrySet().iterator())) is None:
            return None
        value = entry.getValue()
        entries.remove()
        return value

    def remove(self, key: K, value: object = MISSING) -> Any:
        return self.remove_element(key) if value is MISSING else super().remove(key, value)

    def clear(self) -> None:
        self.entrySet().clear()

    def keySet(self) -> Any:
        return _Keys(self, lambda entry: entry.getKey())

    def values(self) -> Any:
        return _Parts(self, lambda entry: entry.getValue())

    def items(self) -> Any:
        return [(entry.getKey(), entry.getValue()) for entry in self.entrySet()]

    def equals(self, other: object) -> bool:
        return MutableMap.__eq__(self, other) is True

    def hashCode(self) -> int:
        return MutableMap.hashCode(self)

    def toString(self) -> str:
        return super().__str__()

    def __str__(self) -> str:
        return self.toString()

    def __getitem__(self, key: K) -> V:
        if (value := self.getOrDefault(key, MISSING)) is MISSING:
            raise KeyError(key)
        found: V = value
        return found

    def __setitem__(self, key: K, value: V) -> None:
        self.put(key, value)

    def __delitem__(self, key: K) -> None:
        self.remove_element(key)

    def __iter__(self) -> Iterator[K]:
        return (entry.getKey() for entry in self.entrySet())

    def __len__(self) -> int:
        return self.size()

    def __contains__(self, key: object) -> bool:
        return self.containsKey(key)
