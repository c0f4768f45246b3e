"""Lists, deques and queues."""

from __future__ import annotations

import collections
from collections.abc import Callable, Iterable, Iterator, MutableSequence
from typing import Any, TypeVar

from ..compat import Self
from ..lang.exceptions import EmptyStackException
from ..lang.objects import MISSING, boxed_elements, compare
from ..lang.throwables import (
    ConcurrentModificationException,
    IllegalArgumentException,
    IllegalStateException,
    IndexOutOfBoundsException,
    NoSuchElementException,
)
from ..porting.nulls import nonnull
from ..public import public
from .comparators import Comparison
from .containers import JavaList, failing_fast
from .iterators import Enumeration, JavaIterator, ListIterator
from .mutable import CollectedList, checked_capacity, checked_gap
from .removing import RemovingIterator, Shrinking
from .two_ended import TwoEnded

E = TypeVar("E")


@public("java.util")
class ArrayList(CollectedList[E]):
    """Takes elements to copy, or a capacity."""

    _storage: Callable[[Iterable[Any]], MutableSequence[Any]] = list

    def __init__(self, source: Iterable[E] | int = ()) -> None:
        if isinstance(source, int):
            checked_capacity(source, "Illegal Capacity")
        super().__init__(self._storage(() if isinstance(source, int) else boxed_elements(source)))

    def _checked_gap(self, index: int) -> int:
        return checked_gap(index, len(self))

    def ensureCapacity(self, capacity: int) -> None:
        """A Python list manages its own."""

    def trimToSize(self) -> None:
        """A Python list manages its own."""

    def clone(self) -> Self:
        vars(twin := type(self).__new__(type(self))).update(vars(self))
        CollectedList.__init__(twin, self._storage(self._items))
        return twin


@public("java.util")
class Vector(ArrayList[E]):
    def addElement(self, element: E) -> None:
        self.add(element)

    def elementAt(self, index: int) -> E:
        return self.get(index)

    def firstElement(self) -> E:
        return self.getFirst()

    def lastElement(self) -> E:
        return self.getLast()

    def removeElementAt(self, index: int) -> None:
        self.remove_at(index)

    def insertElementAt(self, element: E, index: int) -> None:
        self.add_at(index, element)

    def removeAllElements(self) -> None:
        self.clear()

    def elements(self) -> Enumeration[E]:
        return Enumeration(self)


@public("java.util")
class Stack(Vector[E]):
    def push(self, element: E) -> E:
        self.add(element)
        return element

    def peek(self) -> E:
        if not self:
            raise EmptyStackException()
        return self[-1]

    def pop(self) -> E:
        self.peek()
        return self.removeLast()

    def empty(self) -> bool:
        return not self


@public("java.util")
class Queue(Shrinking[E]):
    """A subclass gives `add`, and keeps its head at index 0 of `_items`."""

    def offer(self, element: E) -> bool:
        return bool(self.add(element))

    def element(self) -> E:
        if not self:
            raise NoSuchElementException()
        head: E = self._items[0]
        return head

    def peek(self) -> E | None:
        return self.element() if self else None

    def remove(self, element: object = MISSING) -> Any:
        """Takes the head, or else removes the element that is given."""
        if element is not MISSING:
            return super().remove(element)
        head = self.element()
        self._drop([0])
        return head

    def remove_element(self, element: object) -> bool:
        return bool(Shrinking.remove(self, element))

    def poll(self) -> E | None:
        return self.remove() if self else None

    def addAll(self, elements: Iterable[E]) -> bool:
        return any([self.add(element) for element in boxed_elements(elements)])  # noqa: C419


@public("java.util")
class Deque(Queue[E]):
    def _checked(self, element: E) -> E:
        return nonnull(element)

    def _drop(self, positions: list[int]) -> None:
        for position in reversed(positions):
            del self._items[position]

    def add(self, element: E) -> bool:
        self._items.append(self._checked(element))
        return True

    def offerFirst(self, element: E) -> bool:
        self._items.insert(0, self._checked(element))
        return True

    def getLast(self) -> E:
        self.element()
        tail: E = self._items[-1]
        return tail

    def removeLast(self) -> E:
        tail = self.getLast()
        del self._items[-1]
        return tail

    def removeFirst(self) -> E:
        head: E = self.remove()
        return head

    def addFirst(self, element: E) -> None:
        self.offerFirst(element)

    def addLast(self, element: E) -> None:
        self.add(element)

    def peekLast(self) -> E | None:
        return self.getLast() if self else None

    def pollLast(self) -> E | None:
        return self.removeLast() if self else None

    def descendingIterator(self) -> JavaIterator[E]:
        elements, places = list(self._items), reversed(range(len(self)))
        return RemovingIterator(
            self, self, places, lambda at: self._drop([at]), elements.__getitem__
        )

    push, pop, offerLast, getFirst = addFirst, removeFirst, Queue.offer, Queue.element
    peekFirst, pollFirst, removeFirstOccurrence = Queue.peek, Queue.poll, Queue.remove_element


@public("java.util")
class ArrayDeque(Deque[E]):
    def __init__(self, source: Iterable[E] | int = ()) -> None:
        super().__init__(collections.deque())
        self.addAll(() if isinstance(source, int) else source)

    def __iter__(self) -> Iterator[E]:
        size = len(self)
        for element in list(self._items):
            yield element
            if len(self) != size:
                raise ConcurrentModificationException()


class _Backwards(JavaIterator[E]):
    def __init__(self, cursor: ListIterator[E]) -> None:
        self._cursor = cursor

    def hasNext(self) -> bool:
        return self._cursor.hasPrevious()

    def next(self) -> E:
        return self._cursor.previous()

    def remove(self) -> None:
        self._cursor.remove()


@public("java.util")
class LinkedList(ArrayList[E], Deque[E]):
    _is_linked, _storage = True, TwoEnded

    def descendingIterator(self) -> JavaIterator[E]:
        return _Backwards(self.listIterator(len(self)))

    def _checked(self, element: E) -> E:
        return element

    def get(self, index: int) -> E:
        if not 0 <= index < len(self):
            raise IndexOutOfBoundsException(f"Index: {index}, Size: {len(self)}")
        return super().get(index)

    def remove(self, target: object = MISSING) -> Any:
        return self.removeFirst() if target is MISSING else super().remove(target)

    def remove_element(self, element: object) -> bool:
        return Queue.remove_element(self, element)

    addFirst, addLast, getFirst, getLast = (
        JavaList.addFirst,
        JavaList.addLast,
        JavaList.getFirst,
        JavaList.getLast,
    )
    removeFirst, removeLast = JavaList.removeFirst, JavaList.removeLast
    pop = removeFirst


@public("java.util")
class PriorityQueue(Queue[E]):
    """A binary heap. Ties and iteration show its layout, which `heapq` would make otherwise."""

    def __init__(self, *arguments: Any) -> None:
        """Takes a capacity, a comparator, both, or elements."""
        super().__init__([])
        self._order: Comparison[E] = compare
        for argument in arguments:
            if isinstance(argument, int) and argument < 1:
                raise IllegalArgumentException()
            if callable(argument):
                self._order = argument
            elif isinstance(argument, Iterable):
                self._order = getattr(argument, "_order", compare)
                self._items += map(nonnull, boxed_elements(argument))
                self._restore()

    def _restore(self) -> None:
        for index in reversed(range(len(self) // 2)):
            self._sink(index)

    def _swap(self, first: int, second: int) -> None:
        self._items[first], self._items[second] = self._items[second], self._items[first]

    def _is_less(self, first: int, second: int) -> bool:
        return self._order(self._items[first], self._items[second]) < 0

    def _rise(self, index: int) -> int:
        while index and self._is_less(index, parent := (index - 1) // 2):
            self._swap(index, parent)
            index = parent
        return index

    def _sink(self, index: int) -> int:
        while (child := 2 * index + 1) < len(self):
            child += child + 1 < len(self) and self._is_less(child + 1, child)
            if not self._is_less(child, index):
                break
            self._swap(index, child)
            index = child
        return index

    def add(self, element: E) -> bool:
        self._items.append(nonnull(element))
        self._rise(len(self) - 1)
        return True

    def _take_out(self, position: int) -> bool:
        """Gives whether the last element, which takes its place, rises from there."""
        self._swap(position, -1)
        self._items.pop()
        stays = position < len(self) and self._sink(position) == position
        return stays and self._rise(position) < position

    def _drop(self, positions: list[int]) -> None:
        for position in positions:
            self._take_out(position)

    def removeIf(self, test: Any) -> bool:
        before, self._items = len(self), [element for element in self if not test(element)]
        self._restore()
        return len(self) < before

    def clear(self) -> None:
        self._items.clear()

    def __iter__(self) -> Iterator[E]:
        return failing_fast(self._items)

    def iterator(self) -> JavaIterator[E]:
        return _HeapIterator(self)


class _HeapIterator(JavaIterator[E]):
    """A removal may lift the last element past the cursor. Such elements come at the end."""

    def __init__(self, queue: PriorityQueue[E]) -> None:
        self._queue, self._size, self._cursor = queue, len(queue), 0
        self._lifted: list[E] = []
        self._latest: E = MISSING
        self._is_in_heap = True

    def hasNext(self) -> bool:
        return self._cursor < len(self._queue) or bool(self._lifted)

    def next(self) -> E:
        if len(self._queue) != self._size:
            raise ConcurrentModificationException()
        if not self.hasNext():
            raise NoSuchElementException()
        self._is_in_heap = self._cursor < self._size
        self._latest = self._queue._items[self._cursor] if self._is_in_heap else self._lifted.pop(0)
        self._cursor += self._is_in_heap
        return self._latest

    def remove(self) -> None:
        if self._latest is MISSING:
            raise IllegalStateException()
        items, position = self._queue._items, self._cursor - 1
        if not self._is_in_heap:
            position = next(at for at, each in enumerate(items) if each is self._latest)
        last = items[-1]
        is_lifted = self._queue._take_out(position)
        if self._is_in_heap and is_lifted:
            self._lifted.append(last)
        elif self._is_in_heap:
            self._cursor -= 1
        self._size, self._latest = len(items), MISSING
