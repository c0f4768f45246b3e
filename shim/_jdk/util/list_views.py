"""A part of a list that writes through to it: what `subList` gives."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, MutableSequence
from typing import Any, TypeVar, overload

from ..lang.throwables import ConcurrentModificationException

E = TypeVar("E")


class Spliced(MutableSequence[E]):
    """A sequence whose every change is one `_splice`."""

    @abstractmethod
    def _splice(self, index: int | slice, elements: list[E]) -> None: ...

    @overload
    def __setitem__(self, index: int, value: E) -> None: ...
    @overload
    def __setitem__(self, index: slice, value: Iterable[E]) -> None: ...
    def __setitem__(self, index: int | slice, value: Any) -> None:
        self._splice(index, list(value) if isinstance(index, slice) else [value])

    def __delitem__(self, index: int | slice) -> None:
        self._splice(index, [])

    def insert(self, index: int, value: E) -> None:
        self._splice(slice(index, index), [value])


class Window(Spliced[E]):
    """Its caller has checked each index, and a slice that is written to has no step."""

    def __init__(self, whole: MutableSequence[E], start: int, stop: int) -> None:
        self._whole, self._start, self._size = whole, start, stop - start
        self._rest = len(whole) - self._size

    def __len__(self) -> int:
        if len(self._whole) != self._rest + self._size:
            raise ConcurrentModificationException()
        return self._size

    @overload
    def __getitem__(self, index: int) -> E: ...
    @overload
    def __getitem__(self, index: slice) -> list[E]: ...
    def __getitem__(self, index: int | slice) -> E | list[E]:
        if isinstance(index, slice):
            return [self[at] for at in range(len(self))[index]]
        return self._whole[self._start + range(len(self))[index]]

    def _splice(self, index: int | slice, elements: list[E]) -> None:
        start, stop = (
            index.indices(len(self))[:2] if isinstance(index, slice) else (index, index + 1)
        )
        self._whole[self._start + start : self._start + stop] = elements
        self._size += len(elements) - (stop - start)
