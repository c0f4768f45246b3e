"""The storage of maps and sets whose order is that of their keys."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeVar

from ..lang.objects import compare
from ..lang.throwables import IllegalArgumentException, NullPointerException
from .comparators import Comparison
from .nodes import Node, NodeTable, unchanged

K = TypeVar("K")
V = TypeVar("V")


class Bound(NamedTuple):
    key: Any
    is_inclusive: bool


@dataclass(eq=False)
class SortedTable(NodeTable[K, V]):
    """A view of a range shares the nodes, and the count of changes to them."""

    order: Comparison[K] | None
    sorted_nodes: list[Node[K, V]] = field(default_factory=list)
    _changes: list[int] = field(default_factory=lambda: [0])
    low: Bound | None = None
    high: Bound | None = None
    is_descending: bool = False

    @property
    def changes(self) -> int:  # type: ignore[override]
        return self._changes[0]

    def _place(self, key: K, is_after: bool) -> int:
        order, search = self.order or compare, bisect_right if is_after else bisect_left
        return search(self.sorted_nodes, 0, key=lambda node: -order(key, node.key))

    def span(self) -> range:
        """The indexes of this view, in its own order."""
        start = self._place(self.low.key, not self.low.is_inclusive) if self.low else 0
        stop = self._place(*self.high) if self.high else len(self.sorted_nodes)
        return range(start, stop)[:: -1 if self.is_descending else 1]

    def _index(self, key: K) -> int:
        if key is None and self.order is None:  # though there may be no key to compare it with
            raise NullPointerException()
        index = self._place(key, is_after=False)
        if index not in self.span() or (self.order or compare)(key, self.sorted_nodes[index].key):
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
        return self.sorted_nodes[self._index(key)].value

    def __setitem__(self, key: K, value: V) -> None:
        if not self._covers(key):
            raise IllegalArgumentException("key out of range")
        index, nodes = self._place(key, is_after=False), self.sorted_nodes
        neighbour = nodes[index].key if index < len(nodes) else key
        if (self.order or compare)(key, neighbour) or index == len(nodes):
            nodes.insert(index, Node(key, value))
            self._changes[0] += 1
        nodes[index].value = value

    def __delitem__(self, key: K) -> None:
        del self.sorted_nodes[self._index(key)]
        self._changes[0] += 1

    def remove_held(self, key: K) -> None:
        nodes, index = self.sorted_nodes, self._place(key, is_after=False)
        if index == len(nodes) or nodes[index].key is not key:
            index = next(at for at, node in enumerate(nodes) if node.key is key)
        del nodes[index]
        self._changes[0] += 1

    def nodes(self) -> Iterator[Node[K, V]]:
        return unchanged(map(self.sorted_nodes.__getitem__, self.span()), self)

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
