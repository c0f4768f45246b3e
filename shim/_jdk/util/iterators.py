"""Java's iterators, which are Python iterators too."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Generic, TypeVar

from ..lang.objects import MISSING
from ..lang.throwables import NoSuchElementException, UnsupportedOperationException
from ..public import public

T = TypeVar("T")


def refuse_change(self: object, *args: Any, **kwargs: Any) -> Any:
    """Stands for every mutator of a read-only view. Its type lets a subclass give any instead."""
    advise = getattr(self, "_advise", None) or (lambda: "change the field through its builder")
    raise UnsupportedOperationException()._explained(f"this view is read-only; {advise()}")


@public("java.util", "Iterator")
class JavaIterator(Iterator[T]):
    __slots__ = ("_ahead", "_source")

    def __init__(self, source: Iterable[T]) -> None:
        self._source = iter(source)
        self._ahead: T = MISSING

    def hasNext(self) -> bool:
        if self._ahead is MISSING:
            self._ahead = next(self._source, MISSING)
        return self._ahead is not MISSING

    def next(self) -> T:
        if not self.hasNext():
            raise NoSuchElementException()
        found, self._ahead = self._ahead, MISSING
        return found

    def forEachRemaining(self, action: Callable[[T], object]) -> None:
        while self.hasNext():
            action(self.next())

    def __next__(self) -> T:
        if not self.hasNext():
            raise StopIteration
        return self.next()

    remove = refuse_change


@public("java.util")
class ListIterator(JavaIterator[T]):
    __slots__ = ("_elements", "_position")

    def __init__(self, elements: Sequence[T], position: int) -> None:
        self._elements = elements
        self._position = position

    def hasNext(self) -> bool:
        return self._position < len(self._elements)

    def next(self) -> T:
        if not self.hasNext():
            raise NoSuchElementException()
        self._position += 1
        return self._elements[self._position - 1]

    def hasPrevious(self) -> bool:
        return self._position > 0

    def previous(self) -> T:
        if not self.hasPrevious():
            raise NoSuchElementException()
        self._position -= 1
        return self._elements[self._position]

    def nextIndex(self) -> int:
        return self._position

    def previousIndex(self) -> int:
        return self._position - 1

    add = set = refuse_change


@public("java.util")
class Enumeration(Generic[T]):
    def __init__(self, source: Iterable[T]) -> None:
        self._elements = JavaIterator(source)

    def hasMoreElements(self) -> bool:
        return self._elements.hasNext()

    def nextElement(self) -> T:
        return self._elements.next()

    def asIterator(self) -> JavaIterator[T]:
        return JavaIterator(self.nextElement() for _ in iter(self.hasMoreElements, False))
