"""The order in which a `HashMap` yields its keys, so that a port prints what Java does."""

from __future__ import annotations

from collections.abc import Iterator, MutableMapping
from typing import TypeVar
from warnings import warn

from ..lang.equality import identity
from ..lang.objects import hash_code
from ..lang.throwables import ConcurrentModificationException

K = TypeVar("K")
V = TypeVar("V")
_FIRST_CAPACITY = 16
# A bucket that gets crowded makes a small table grow. In a large one Java makes a tree of it,
# whose order is not followed here.
_CROWDED, _SMALL_TABLE = 8, 64


def table_size(capacity: int) -> int:
    return 1 << min(max(capacity - 1, 0).bit_length(), 30)


class HashTable(MutableMapping[K, V]):
    """`java_type` is that of the keys. The table grows as Java's does, and never shrinks."""

    def __init__(self, java_type: str = "", capacity: int | None = None) -> None:
        self._java_type = java_type
        self._values: dict[object, V] = {}
        self._buckets: dict[int, list[K]] = {}
        self._capacity = 0  # until the first key comes
        self._first_capacity = 0 if capacity is None else table_size(capacity)
        self.load_factor = 0.75
        self._has_tree = False
        self._removals = 0

    def _bucket(self, key: K) -> list[K]:
        code = hash_code(key, self._java_type) & 0xFFFFFFFF
        return self._buckets.setdefault((code ^ code >> 16) % self._capacity, [])

    def _is_too_small_for(self, count: int) -> bool:
        return count > int(self._capacity * self.load_factor)

    def _grow(self) -> None:
        keys, self._buckets = self._keys(), {}
        self._capacity = self._capacity * 2 or self._first_capacity or _FIRST_CAPACITY
        for key in keys:
            self._bucket(key).append(key)

    def __getitem__(self, key: K) -> V:
        return self._values[identity(key)]

    def __contains__(self, key: object) -> bool:
        return identity(key) in self._values

    def __setitem__(self, key: K, value: V) -> None:
        """`put`: a new key goes to the end of its bucket, and then the table may grow."""
        is_new, self._values[identity(key)] = key not in self, value
        if not is_new:
            return
        if not self._capacity:
            self._grow()
        bucket = self._bucket(key)
        bucket.append(key)
        if len(bucket) > _CROWDED:
            self._relieve()
        if self._is_too_small_for(len(self)):
            self._grow()

    def prepare_to_compute(self) -> None:
        """`compute` and its kin let the table grow first, whether or not they add a key."""
        if not self._capacity or self._is_too_small_for(len(self)):
            self._grow()

    def add_computed(self, key: K, value: V) -> None:
        """And they put a new key at the front of its bucket."""
        self._values[identity(key)] = value
        bucket = self._bucket(key)
        bucket.insert(0, key)
        if len(bucket) >= _CROWDED:
            self._relieve()

    def _relieve(self) -> None:
        if self._capacity < _SMALL_TABLE:
            self._grow()
        else:
            self._has_tree = True

    def prepare_for(self, count: int) -> None:
        """`putAll` makes room for as many keys as it brings."""
        if not self._capacity:
            wanted = table_size(int(count / self.load_factor + 1)) if count else 0
            self._first_capacity = max(self._first_capacity, wanted)
        while self._capacity and self._is_too_small_for(count):
            self._grow()

    def __delitem__(self, key: K) -> None:
        del self._values[identity(key)]
        self._removals += 1
        bucket = self._bucket(key)
        del bucket[list(map(identity, bucket)).index(identity(key))]

    def _keys(self) -> list[K]:
        return [key for _, bucket in sorted(self._buckets.items()) for key in bucket]

    def __iter__(self) -> Iterator[K]:
        if self._has_tree:
            warn("More than eight keys shared a bucket, so Java's order may differ.", stacklevel=2)
        size, removals = len(self), self._removals
        for index in range(self._capacity):
            for key in tuple(self._buckets.get(index, ())):
                if len(self._values) != size or self._removals != removals:
                    raise ConcurrentModificationException()
                yield key

    def __len__(self) -> int:
        return len(self._values)
