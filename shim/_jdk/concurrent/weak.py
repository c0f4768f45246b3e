"""Iteration that another thread's change does not disturb."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypeVar

from ..lang.objects import MISSING
from ..lang.throwables import IllegalStateException
from ..util.iterators import JavaIterator

E = TypeVar("E")


class WeakIterator(JavaIterator[E]):
    """`remove` is given the element that came last."""

    def __init__(self, source: Iterable[E], remove: Callable[[E], object]) -> None:
        super().__init__(source)
        self._remove, self._last = remove, MISSING

    def next(self) -> E:
        self._last = element = super().next()
        return element

    def remove(self) -> None:
        last, self._last = self._last, MISSING
        if last is MISSING:
            raise IllegalStateException()
        self._remove(last)
