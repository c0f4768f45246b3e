"""Parts of a list that write through to it: what `subList` and `reversed` give."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, MutableSequence
from typing import Any, TypeVar, overload

from ..lang.throwables import ConcurrentModificationException

E = TypeVar("E")


class _View(MutableSequence[E]):
    """Its caller has checked each index, and a slice that is written to has no step."""

    def __init__(self, whole: MutableSequence[E]) -> None:
        self._whole = whole

    @abstractmethod
    def _position(self, index: int) -> int: ...

    @abstractmethod
    def _splice(self, start: int, stop: int, elements: list[E]) -> None: ...

    @overload
    def __getitem__(self, index: int) -> E: ...
    @overload
    def __getitem__(self, index: slice) -> list[E]: ...
    def __getitem__(self, index: int | slice) -> E | list[E]:
        if isinstance(index, slice):
            return [self[at] for at in range(len(self))[index]]
        return self._whole[self._position(range(len(self))[index])]

    def _span(self, index: int | slice) -> tuple[int, int]:
        return index.indices(len(self))[:2] if isinstance(index, slice) else (index, index + 1)

    @overload
    def __setitem__(self, index: int, value: E) -> None: ...
    @overload
    def __setitem__(self, index: slice, value: Iterable[E]) -> None: ...
    def __setitem__(self, index: int | slice, value: Any) -> None:
        self._splice(*self._span(index), list(value) if isinstance(index, slice) else [value])

    def __delitem__(self, index: int | slice) -> None:
        self._splice(*self._span(index), [])

    def insert(self, index: int, value: E) -> None:
        self._splice(index, index, [value])


class Window(_View[E]):
    def __init__(self, whole: MutableSequence[E], start: int, stop: int) -> None:
        super().__init__(whole)
        self._start, self._size = start, stop - start
        self._rest = len(whole) - self._size

    def __len__(self) -> int:
        if len(self._whole) != self._rest + self._size:
            raise ConcurrentModificationException()
        return self._size

    def _position(self, index: int) -> int:
        return self._start + index

    def _splice(self, start: int, stop: int, elements: list[E]) -> None:
        self._whole[self._start + start : self._start + stop] = elements
        self._size += len(elements) - (stop - start)


class Backwards(_View[E]):
    def __len__(self) -> int:
        return len(self._whole)

    def _position(self, index: int) -> int:
        return len(self) - 1 - index

    def _splice(self, start: int, stop: int, elements: list[E]) -> None:
        self._whole[len(self) - stop : len(self) - start] = elements[::-1]
