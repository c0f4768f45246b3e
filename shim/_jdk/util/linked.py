"""The storage of maps and sets whose order is that of insertion."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Iterable, Iterator, MutableMapping, Sized
from typing import TypeVar

from ..lang.equality import identity
from ..lang.throwables import ConcurrentModificationException

K = TypeVar("K")
V = TypeVar("V")


def unchanged(keys: Iterable[K], table: Sized) -> Iterator[K]:
    size, removals = len(table), getattr(table, "removals", 0)
    for key in list(keys):
        if len(table) != size or getattr(table, "removals", 0) != removals:
            raise ConcurrentModificationException()
        yield key


class LinkedTable(MutableMapping[K, V]):
    def __init__(self, pairs: Iterable[tuple[K, V]] = ()) -> None:
        self._pairs = OrderedDict[object, tuple[K, V]]()
        self.removals = 0
        self.update(pairs)

    def __getitem__(self, key: K) -> V:
        return self._pairs[identity(key)][1]

    def __setitem__(self, key: K, value: V) -> None:
        self._pairs[identity(key)] = (self._pairs.get(identity(key), (key,))[0], value)

    def __delitem__(self, key: K) -> None:
        del self._pairs[identity(key)]
        self.removals += 1

    def __iter__(self) -> Iterator[K]:
        return unchanged((key for key, _ in self._pairs.values()), self)

    def __len__(self) -> int:
        return len(self._pairs)

    def touch(self, key: K) -> None:
        self._pairs.move_to_end(identity(key))

    def eldest(self) -> tuple[K, V]:
        return next(iter(self._pairs.values()))
