"""Queues that threads share."""

from __future__ import annotations

import threading
from collections.abc import Callable, Collection, Iterable, Iterator
from operator import attrgetter
from typing import Any, TypeVar

from ..lang.equality import are_equal
from ..lang.objects import MISSING
from ..lang.threads import wait_for
from ..lang.throwables import IllegalArgumentException, IllegalStateException
from ..porting.nulls import nonnull
from ..public import public
from ..util.iterators import JavaIterator
from ..util.lists import Deque, Queue
from .chains import BACKWARD, FORWARD, Chain, Link
from .waiting import TimeUnit, patience
from .weak import LookingAhead, WeakIterator

E = TypeVar("E")

_PACKAGE = "java.util.concurrent"
_UNBOUNDED = 2**31 - 1


class _SharedQueue(Queue[E]):
    """Each change is made under `_changed`. An *end* is 0 for the head, or -1 for the tail."""

    _items: Chain[E]

    def __init__(self, source: Iterable[E] = ()) -> None:
        super().__init__(Chain[E]())
        self._changed, self._capacity = threading.Condition(), _UNBOUNDED
        self.addAll(source)

    def _has_room(self) -> bool:
        return len(self._items) < self._capacity

    def _insert(self, element: E, end: int = -1, seconds: float | None = 0) -> bool:
        nonnull(element)
        with self._changed:
            if fits := _comes(self._changed, self._has_room, seconds):
                self._items.add(element, end)
                self._changed.notify_all()
            return fits

    def _take(self, end: int = 0, seconds: float | None = 0) -> E | None:
        with self._changed:
            if not _comes(self._changed, self._items.__len__, seconds):
                return None
            self._unlink(link := self._items.end(end))
            return link.element

    def _unlink(self, link: Link[E]) -> None:
        with self._changed:
            self._items.remove(link)
            self._changed.notify_all()

    def _links(self, direction: int = FORWARD) -> Iterator[Link[E]]:
        link = self._items.edge
        while True:
            with self._changed:
                link = link.following(direction)
            if link is self._items.edge:
                return
            yield link

    def _iterator(self, direction: int) -> JavaIterator[E]:
        links = LookingAhead(self._links(direction))
        return WeakIterator(links, attrgetter("element"), self._unlink)

    def add(self, element: E) -> bool:
        if not self._insert(element):
            raise IllegalStateException("Queue full")
        return True

    def offer(self, element: E, timeout: int | None = None, unit: TimeUnit | None = None) -> bool:
        return self._insert(element, seconds=_at_most(timeout, unit))

    def poll(self, timeout: int | None = None, unit: TimeUnit | None = None) -> E | None:
        return self._take(seconds=_at_most(timeout, unit))

    def peek(self) -> E | None:
        with self._changed:
            return super().peek()

    def remove(self, element: object = MISSING) -> Any:
        with self._changed:
            if element is not MISSING:
                return self.remove_element(element)
            self.element()
            return self._take()

    def remove_element(self, element: object) -> bool:
        with self._changed:
            if found := next((x for x in self._links() if are_equal(element, x.element)), None):
                self._unlink(found)
            return found is not None

    def removeIf(self, test: Callable[[E], object]) -> bool:
        with self._changed:
            found = [link for link in self._links() if test(link.element)]
            for link in found:
                self._unlink(link)
            return bool(found)

    def clear(self) -> None:
        self.removeIf(lambda _: True)

    def __iter__(self) -> Iterator[E]:
        return self._iterator(FORWARD)

    def iterator(self) -> JavaIterator[E]:
        return self._iterator(FORWARD)


def _comes(changed: threading.Condition, test: Callable[[], object], seconds: float | None) -> bool:
    return bool(test()) if seconds == 0 else wait_for(changed, test, seconds)


def _at_most(timeout: int | None, unit: TimeUnit | None) -> float | None:
    return 0 if timeout is None else patience(timeout, unit)


@public(_PACKAGE)
class ConcurrentLinkedQueue(_SharedQueue[E]):
    _fills_short_array = True


@public(_PACKAGE)
class BlockingQueue(_SharedQueue[E]):
    """Takes a capacity, or elements."""

    def __init__(self, source: Iterable[E] | int = ()) -> None:
        super().__init__(() if isinstance(source, int) else source)
        if isinstance(source, int):
            if source <= 0:
                raise IllegalArgumentException()
            self._capacity = source

    def put(self, element: E) -> None:
        self._insert(element, seconds=patience(None, None))

    def take(self) -> E:
        return nonnull(self._take(seconds=patience(None, None)))

    def remainingCapacity(self) -> int:
        return self._capacity - len(self)

    def drainTo(self, target: Collection[E], most: int = _UNBOUNDED) -> int:
        sink: Any = nonnull(target)
        with self._changed:
            for _ in range(count := max(min(most, len(self)), 0)):
                sink.add(self.poll())
        return count


@public(_PACKAGE)
class LinkedBlockingQueue(BlockingQueue[E]): ...


@public(_PACKAGE)
class ArrayBlockingQueue(BlockingQueue[E]):
    def _links(self, direction: int = FORWARD) -> Iterator[Link[E]]:
        """Once its iterator has had the tail in sight, it misses what is added."""
        for link in super()._links(direction):
            is_tail = link is self._items.end(-1)
            yield link
            if is_tail:
                return


class _SharedDeque(_SharedQueue[E], Deque[E]):
    def offerFirst(self, element: E) -> bool:
        return self._insert(element, 0)

    def offerLast(self, element: E) -> bool:
        return self._insert(element)

    def addFirst(self, element: E) -> None:
        if not self.offerFirst(element):
            raise IllegalStateException("Deque full")

    def pollFirst(self) -> E | None:
        return self._take()

    def pollLast(self) -> E | None:
        return self._take(-1)

    def peekLast(self) -> E | None:
        with self._changed:
            return super().peekLast()

    def removeLast(self) -> E:
        with self._changed:
            return nonnull(self._take(-1)) if self else self.element()

    def descendingIterator(self) -> JavaIterator[E]:
        return self._iterator(BACKWARD)

    push, peekFirst, removeFirstOccurrence = (
        addFirst,
        _SharedQueue.peek,
        _SharedQueue.remove_element,
    )


@public(_PACKAGE)
class ConcurrentLinkedDeque(_SharedDeque[E]):
    _fills_short_array = True


@public(_PACKAGE)
class LinkedBlockingDeque(BlockingQueue[E], _SharedDeque[E]):
    def takeFirst(self) -> E:
        return self.take()

    def takeLast(self) -> E:
        return nonnull(self._take(-1, patience(None, None)))

    def putFirst(self, element: E) -> None:
        self._insert(element, 0, patience(None, None))

    def putLast(self, element: E) -> None:
        self.put(element)
