"""Java's ways to take elements out of a collection: by value, by test and by iterator."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sized
from itertools import islice
from typing import Any, TypeVar

from ..lang.equality import identity
from ..lang.objects import MISSING, boxed
from ..lang.throwables import (
    ConcurrentModificationException,
    IllegalStateException,
    NoSuchElementException,
)
from .containers import JavaCollection, JavaList
from .iterators import JavaIterator
from .nodes import changes_of
from .sets import JavaSet

E = TypeVar("E")
_HASHED = (str, int, float)


def resuming(items: Collection[E]) -> Iterator[E]:
    """Each item, while those that were given may be removed.

    It copies them in batches that double, so that taking only the first costs no whole copy.
    """
    size, given = len(items), 0
    while given < size:
        kept = given - (size - len(items))
        batch = list(islice(items, kept, kept + given + 1))
        if not batch:
            raise ConcurrentModificationException()
        yield from batch
        given += len(batch)


class RemovingIterator(JavaIterator[E]):
    """A *place* is a key, a node or an index. `show` gives its element, and `remove` takes it."""

    __slots__ = ("_changes", "_last", "_left", "_owner", "_places", "_remove", "_show", "_table")

    def __init__(
        self,
        owner: Shrinking[E],
        table: Sized,
        places: Iterable[Any],
        remove: Callable[[Any], object],
        show: Callable[[Any], E] = lambda place: place,
    ) -> None:
        self._owner, self._table, self._changes = owner, table, changes_of(table)
        self._places, self._left, self._last = iter(places), len(table), MISSING
        self._remove, self._show = remove, show

    def _check_unchanged(self) -> None:
        if changes_of(self._table) != self._changes:
            raise ConcurrentModificationException()

    def hasNext(self) -> bool:
        return self._left > 0

    def next(self) -> E:
        self._check_unchanged()
        if not self._left:
            raise NoSuchElementException()
        self._last, self._left = next(self._places), self._left - 1
        return self._show(self._last)

    def remove(self) -> None:
        if self._last is MISSING:
            self._owner._drop([])  # a map that has been built refuses first
            raise IllegalStateException()._explained("remove() must follow next()")
        self._check_unchanged()
        self._remove(self._last)
        self._changes, self._last = changes_of(self._table), MISSING


class LenientIterator(JavaIterator[E]):
    """For a table that never fails fast. The arguments are those of a `RemovingIterator`."""

    __slots__ = ("_last", "_remove", "_show")

    def __init__(
        self,
        places: Iterable[Any],
        remove: Callable[[Any], object],
        show: Callable[[Any], E] = lambda place: place,
    ) -> None:
        super().__init__(places)
        self._remove, self._show, self._last = remove, show, MISSING

    def next(self) -> E:
        self._last = super().next()
        return self._show(self._last)

    def remove(self) -> None:
        last, self._last = self._last, MISSING
        if last is MISSING:
            raise IllegalStateException()
        self._remove(last)


def remove_from_set(
    whole: JavaCollection[Any], elements: Collection[object], by_elements: Callable[[Any], bool]
) -> bool:
    """Java asks the larger of the two, and a `TreeSet` may answer by an order of its own."""
    if len(whole) > len(elements):
        return sum(map(whole.remove_element, list(elements))) > 0
    return by_elements(elements)


class Shrinking(JavaCollection[E]):
    """Java's ways to remove elements, all by `_drop`."""

    __slots__ = ()

    def _drop(self, positions: list[int]) -> None:
        raise NotImplementedError

    def removeIf(self, test: Callable[[E], object]) -> bool:
        self._drop(positions := [index for index, element in enumerate(self) if test(element)])
        return bool(positions)

    def _is_among(self, elements: Collection[object]) -> Callable[[object], bool]:
        """By their own `contains`, as a `TreeSet`'s order has it. A list is hashed, for speed."""
        contains = getattr(elements, "contains", None)
        if contains and not isinstance(elements, JavaList):
            return lambda element: bool(contains(boxed(element, self._java_type)))
        keys = {identity(each) for each in elements if isinstance(each, _HASHED)}
        ask = contains or JavaList(elements).contains  # an object's `hashCode` may not fit
        return lambda x: identity(x) in keys if isinstance(x, _HASHED) else bool(ask(x))

    def removeAll(self, elements: Collection[object]) -> bool:
        is_set = isinstance(self, JavaSet)
        return (
            remove_from_set(self, elements, self._remove_among)
            if is_set
            else self._remove_among(elements)
        )

    def _remove_among(self, elements: Collection[object]) -> bool:
        return self.removeIf(self._is_among(elements))

    def retainAll(self, elements: Collection[object]) -> bool:
        is_wanted = self._is_among(elements)
        return self.removeIf(lambda element: not is_wanted(element))

    def remove(self, element: object) -> Any:
        self._drop(first := [i for i, same in enumerate(self._matches(element)) if same][:1])
        return bool(first)

    def clear(self) -> None:
        self._drop(list(range(len(self))))

    def iterator(self) -> JavaIterator[E]:
        elements, size = list(self), len(self)

        def remove(index: int) -> None:
            self._drop([index - (size - len(self))])

        return RemovingIterator(self, self, range(size), remove, elements.__getitem__)
