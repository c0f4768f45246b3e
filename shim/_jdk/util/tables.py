"""The storage of maps and sets whose order is that of their keys."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, MutableMapping
from dataclasses import dataclass, field, replace
from functools import cmp_to_key
from typing import Any, Generic, NamedTuple, TypeVar

from ..lang.objects import compare
from ..lang.throwables import IllegalArgumentException, NullPointerException
from .comparators import Comparison
from .linked import unchanged

K = TypeVar("K")
V = TypeVar("V")


class Bound(NamedTuple):
    key: Any
    is_inclusive: bool


@dataclass(eq=False)
class SortedTable(MutableMapping[K, V], Generic[K, V]):
    """Two parallel lists. A view of a range shares them."""

    order: Comparison[K] | None
    sorted_keys: list[K] = field(default_factory=list)
    sorted_values: list[V] = field(default_factory=list)
    low: Bound | None = None
    high: Bound | None = None
    is_descending: bool = False

    def _place(self, key: K, is_after: bool) -> int:
        as_key = cmp_to_key(self.order or compare)
        return (bisect_right if is_after else bisect_left)(
            self.sorted_keys, as_key(key), key=as_key
        )

    def span(self) -> range:
        """The indexes of this view, in its own order."""
        start = self._place(self.low.key, not self.low.is_inclusive) if self.low else 0
        stop = self._place(*self.high) if self.high else len(self.sorted_keys)
        return range(start, stop)[:: -1 if self.is_descending else 1]

    def _index(self, key: K) -> int:
        if key is None and self.order is None:  # though there may be no key to compare it with
            raise NullPointerException()
        index = self._place(key, is_after=False)
        if index not in self.span() or (self.order or compare)(key, self.sorted_keys[index]):
            raise KeyError(key)
        return index

    def _covers(self, key: K, is_inclusive: bool = True) -> bool:
        def is_inside(bound: Bound | None, side: int) -> bool:
            distance = side * (self.order or compare)(key, bound.key) if bound else 1
            return distance > 0 or (
                distance == 0 and (not is_inclusive or bool(bound and bound.is_inclusive))
            )

        return is_inside(self.low, 1) and is_inside(self.high, -1)

    def __getitem__(self, key: K) -> V:
        return self.sorted_values[self._index(key)]

    def __setitem__(self, key: K, value: V) -> None:
        if not self._covers(key):
            raise IllegalArgumentException("key out of range")
        index = self._place(key, is_after=False)
        neighbour = self.sorted_keys[index] if index < len(self.sorted_keys) else key
        if (self.order or compare)(key, neighbour) or index == len(self.sorted_keys):
            self.sorted_keys.insert(index, key)
            self.sorted_values.insert(index, value)
        self.sorted_values[index] = value

    def __delitem__(self, key: K) -> None:
        index = self._index(key)
        del self.sorted_keys[index], self.sorted_values[index]

    def __iter__(self) -> Iterator[K]:
        return unchanged(map(self.sorted_keys.__getitem__, self.span()), self.sorted_keys)

    def __len__(self) -> int:
        return len(self.span())

    def nearest(self, key: K, is_after: bool, is_inclusive: bool) -> int | None:
        """The index of the next key after `key` in this view's order, or before it."""
        span, is_above = self.span(), is_after != self.is_descending
        if not span:
            return None
        place, (least, most) = (
            self._place(key, is_above != is_inclusive),
            sorted((span[0], span[-1])),
        )
        index = max(place, least) if is_above else min(place - 1, most)
        return index if index in span else None

    def between(self, first: Bound | None, last: Bound | None) -> SortedTable[K, V]:
        for name, bound in (("fromKey", first), ("toKey", last)):
            if bound and not self._covers(*bound):
                raise IllegalArgumentException(f"{name} out of range")
        low, high = (last, first) if self.is_descending else (first, last)
        if low and high and (self.order or compare)(low.key, high.key) > 0:
            raise IllegalArgumentException("fromKey > toKey")
        return replace(self, low=low or self.low, high=high or self.high)

    def descending(self) -> SortedTable[K, V]:
        return replace(self, is_descending=not self.is_descending)
