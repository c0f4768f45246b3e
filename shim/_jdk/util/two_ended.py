"""The storage of a `LinkedList`: quick at both ends, and at an index too."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, TypeVar, overload

from .list_views import Spliced

E = TypeVar("E")


class TwoEnded(Spliced[E]):
    """A list with room at its front. Its caller has checked each index, and a slice has no step."""

    def __init__(self, elements: Iterable[E]) -> None:
        self._cells: list[Any] = list(elements)
        self._room = 0

    def __len__(self) -> int:
        return len(self._cells) - self._room

    def __iter__(self) -> Iterator[E]:
        return iter(self._cells[self._room :])

    @overload
    def __getitem__(self, index: int) -> E: ...
    @overload
    def __getitem__(self, index: slice) -> list[E]: ...
    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return [self[at] for at in range(len(self))[index]]
        return self._cells[index if index < 0 else self._room + index]

    def _replace_front(self, count: int, elements: list[E]) -> None:
        self._cells[self._room : self._room + count] = [None] * count
        self._room += count
        size = len(self) + len(elements)
        if not len(elements) <= self._room <= 4 * size:
            self._cells[: self._room], self._room = [None] * size, size
        self._cells[self._room - len(elements) : self._room] = elements
        self._room -= len(elements)

    def _splice(self, index: int | slice, elements: list[E]) -> None:
        span = range(len(self))[
            index if isinstance(index, slice) else slice(index, index + 1 or None)
        ]
        if span.start:
            self._cells[self._room + span.start : self._room + span.stop] = elements
        else:
            self._replace_front(len(span), elements)
