"""The order in which a `ConcurrentHashMap` yields its keys, even while they change."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from typing import TypeVar
from warnings import warn

from ..util.hashing import HashTable, table_size
from ..util.nodes import Node
from .weak import LookingAhead

K = TypeVar("K")
V = TypeVar("V")


class SharedTable(HashTable[K, V]):
    """It grows a step sooner than a `HashMap`, and that changes the order within a bucket."""

    def __init__(self, capacity: int | None) -> None:
        super().__init__(capacity=capacity)
        self._moving = threading.RLock()  # so that no iterator sees the buckets half made

    def _add(self, node: Node[K, V], is_first: bool) -> None:
        with self._moving:
            super()._add(node, is_first)

    def _is_too_small_for(self, count: int) -> bool:
        return count >= self._capacity - (self._capacity >> 2)

    def _grow(self) -> None:
        with self._moving:
            self._spread()

    def _spread(self) -> None:
        old, self._buckets = self._buckets, {}
        self._capacity = self._capacity * 2 or self._first_capacity or 16
        for nodes in filter(None, old.values()):
            # The keys at the end that share their new bucket move together, and the others singly.
            start = len(nodes) - 1
            while start and self._bucket(nodes[start - 1]) is self._bucket(nodes[-1]):
                start -= 1
            self._bucket(nodes[-1]).extend(nodes[start:])
            for node in nodes[:start]:
                self._bucket(node).insert(0, node)

    def prepare_for(self, count: int) -> None:
        wanted = table_size(count + count // 2 + 1)
        if not self._capacity:
            self._first_capacity = max(self._first_capacity, wanted)
            self._grow()
        while wanted > self._capacity - (self._capacity >> 2):
            self._grow()

    def _crowded(self, bucket: list[Node[K, V]]) -> list[Node[K, V]]:
        warn("More than eight keys share a bucket, so Java's order may differ.", stacklevel=1)
        return bucket

    def _heirs(self, index: int, capacity: int) -> list[Node[K, V]]:
        """The nodes of a bucket, which the table's growth may have split since."""
        if capacity == self._capacity:
            return self._buckets.get(index, [])
        return self._heirs(index, 2 * capacity) + self._heirs(index + capacity, 2 * capacity)

    def _after(self, index: int, capacity: int) -> int:
        """The next bucket that may have nodes."""
        if capacity != self._capacity:
            return index + 1
        return next(filter(self._buckets.get, range(index + 1, capacity)), capacity)

    def walk(self) -> Iterator[Node[K, V]]:
        with self._moving:
            index, capacity, seen = self._first_used(), self._capacity, set[Node[K, V]]()
        while index < capacity:
            with self._moving:
                unseen = [node for node in self._heirs(index, capacity) if node not in seen]
                if not unseen:
                    index, seen = self._after(index, capacity), set()
                    continue
            seen.add(unseen[0])
            yield unseen[0]

    def nodes(self) -> LookingAhead[Node[K, V]]:
        return LookingAhead(self.walk())
