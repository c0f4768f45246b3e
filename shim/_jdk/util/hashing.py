"""The order in which a `HashMap` yields its keys, so that a port prints what Java does."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain
from typing import TypeVar

from ..lang.equality import identity
from ..lang.objects import hash_code
from .nodes import Node, NodeTable, held_node, unchanged
from .tree_buckets import TreeBucket

K = TypeVar("K")
V = TypeVar("V")
_FIRST_CAPACITY = 16
# A bucket that gets crowded makes a small table grow, and in a large one becomes a tree.
_CROWDED, _SMALL_TABLE, _SMALL_TREE = 8, 64, 6


def table_size(capacity: int) -> int:
    return 1 << min(max(capacity - 1, 0).bit_length(), 30)


class HashTable(NodeTable[K, V]):
    """`java_type` is that of the keys. The table grows as Java's does, and never shrinks."""

    def __init__(self, java_type: str = "", capacity: int | None = None) -> None:
        self._java_type = java_type
        self._nodes: dict[object, Node[K, V]] = {}
        self._buckets: dict[int, list[Node[K, V]]] = {}
        self._capacity = 0  # until the first key comes
        self._first_capacity = 0 if capacity is None else table_size(capacity)
        self.load_factor = 0.75
        self.changes = 0
        self._unused = 0  # so many buckets at the start are known to be empty

    def _first_used(self) -> int:
        """A work list is emptied from the front, and must not search all of that each time."""
        while self._unused < self._capacity and not self._buckets.get(self._unused):
            self._unused += 1
        return self._unused

    def _bucket(self, node: Node[K, V]) -> list[Node[K, V]]:
        return self._buckets.setdefault(node.code % self._capacity, [])

    def _is_too_small_for(self, count: int) -> bool:
        return count > int(self._capacity * self.load_factor)

    def _grow(self) -> None:
        old, self._buckets = self._buckets, {}
        self._capacity = self._capacity * 2 or self._first_capacity or _FIRST_CAPACITY
        for bucket in old.values():
            for node in bucket:
                self._bucket(node).append(node)
            if isinstance(bucket, TreeBucket):
                self._split(bucket)

    def _split(self, tree: TreeBucket) -> None:
        for index in {node.code % self._capacity for node in tree}:
            if len(half := self._buckets[index]) > _SMALL_TREE:
                self._buckets[index] = tree if len(half) == len(tree) else TreeBucket(half)

    def __getitem__(self, key: K) -> V:
        return self._nodes[identity(key)].value

    def __contains__(self, key: object) -> bool:
        return identity(key) in self._nodes

    def _add(self, node: Node[K, V], is_first: bool) -> None:
        code = hash_code(node.key, self._java_type)
        node.code = code ^ (code & 0xFFFFFFFF) >> 16
        self._nodes[node.stand_in] = node
        self.changes += 1
        if not self._capacity:
            self._grow()
        self._unused = min(self._unused, node.code % self._capacity)
        if isinstance(bucket := self._bucket(node), TreeBucket):
            bucket.plant(node)
            return
        bucket.insert(0 if is_first else len(bucket), node)
        if len(bucket) + is_first > _CROWDED:
            self._relieve(node.code % self._capacity)

    def __setitem__(self, key: K, value: V) -> None:
        """`put`: a new key goes to the end of its bucket, and then the table may grow."""
        if node := self._nodes.get(stand_in := identity(key)):
            node.value = value
            return
        self._add(Node(key, value, stand_in), is_first=False)
        if self._is_too_small_for(len(self._nodes)):
            self._grow()

    def prepare_to_compute(self) -> None:
        """`compute` and its kin let the table grow first, whether or not they add a key."""
        if not self._capacity or self._is_too_small_for(len(self)):
            self._grow()

    def add_computed(self, key: K, value: V) -> None:
        """And they put a new key at the front of its bucket."""
        self._add(Node(key, value, identity(key)), is_first=True)

    def _relieve(self, index: int) -> None:
        if self._capacity < _SMALL_TABLE:
            self._grow()
        else:
            self._buckets[index] = self._crowded(self._buckets[index])

    def _crowded(self, bucket: list[Node[K, V]]) -> list[Node[K, V]]:
        return TreeBucket(bucket)

    def prepare_for(self, count: int) -> None:
        """`putAll` makes room for as many keys as it brings."""
        if not self._capacity:
            wanted = table_size(int(count / self.load_factor + 1)) if count else 0
            self._first_capacity = max(self._first_capacity, wanted)
        while self._capacity and self._is_too_small_for(count):
            self._grow()

    def _remove(self, node: Node[K, V], is_by_iterator: bool) -> None:
        """An iterator leaves the order of the others as it is."""
        del self._nodes[node.stand_in]
        self.changes += 1
        bucket = self._bucket(node)
        if (
            isinstance(bucket, TreeBucket)
            and bucket[1:]
            and (is_by_iterator or not bucket.is_small)
        ):
            bucket.uproot(node)
            if not is_by_iterator:
                bucket.put_root_first()
        else:
            self._buckets[node.code % self._capacity] = [x for x in bucket if x is not node]

    def __delitem__(self, key: K) -> None:
        self._remove(self._nodes[identity(key)], is_by_iterator=False)

    def remove_held(self, key: K) -> None:
        self._remove(held_node(self._nodes, key, identity(key)), is_by_iterator=True)

    def nodes(self) -> Iterator[Node[K, V]]:
        buckets = filter(None, map(self._buckets.get, range(self._first_used(), self._capacity)))
        return unchanged(chain.from_iterable(buckets), self)

    def __len__(self) -> int:
        return len(self._nodes)
