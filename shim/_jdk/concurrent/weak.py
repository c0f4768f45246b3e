"""Iteration that goes on through changes, and sees those that lie ahead of it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from ..lang.throwables import IllegalStateException, NoSuchElementException
from ..util.iterators import JavaIterator

E = TypeVar("E")
N = TypeVar("N")


class LookingAhead(Iterator[N]):
    """Java finds the next node as it gives one, and gives that even if it is removed meanwhile."""

    def __init__(self, nodes: Iterator[N]) -> None:
        self._nodes, self.ahead = nodes, next(nodes, None)

    def __next__(self) -> N:
        if (node := self.ahead) is None:
            raise StopIteration
        self.ahead = next(self._nodes, None)
        return node


class WeakIterator(JavaIterator[E]):
    """`show` gives a node's element, and `remove` takes the node out."""

    def __init__(
        self, nodes: LookingAhead[N], show: Callable[[N], E], remove: Callable[[N], object]
    ) -> None:
        self._nodes, self._show, self._remove = nodes, show, remove
        self._last: Any = None

    def hasNext(self) -> bool:
        return self._nodes.ahead is not None

    def next(self) -> E:
        if not self.hasNext():
            raise NoSuchElementException()
        self._last = next(self._nodes)
        return self._show(self._last)

    def remove(self) -> None:
        last, self._last = self._last, None
        if last is None:
            raise IllegalStateException()
        self._remove(last)
