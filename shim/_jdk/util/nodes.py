"""What the storage of maps and sets has in common: a node for each key, as in Java.

An entry that was handed out shows later changes through its node, and going through the nodes
needs no look-up, which would miss a key that has changed since it was put in.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import ItemsView, Iterable, Iterator, MutableMapping, Sized, ValuesView
from typing import Any, Generic, TypeVar

from ..lang.objects import MISSING
from ..lang.throwables import ConcurrentModificationException

K = TypeVar("K")
V = TypeVar("V")


class Node(Generic[K, V]):
    __slots__ = ("code", "key", "stand_in", "value")
    code: int  # the key's hash code, in a `HashTable`

    def __init__(self, key: K, value: V, stand_in: object = None) -> None:
        self.key, self.value, self.stand_in = key, value, stand_in


def changes_of(table: Sized) -> int:
    """A number that changes when keys come or go. Python's own containers only have their size."""
    return table.changes if isinstance(table, NodeTable) else len(table)


def unchanged(items: Iterable[K], table: Sized) -> Iterator[K]:
    """As Java does, it looks one ahead, so that a change during the last item is no fault."""
    before, rest = changes_of(table), iter(items)
    ahead: K = next(rest, MISSING)
    while ahead is not MISSING:
        if changes_of(table) != before:
            raise ConcurrentModificationException()
        item, ahead = ahead, next(rest, MISSING)
        yield item


class _Items(ItemsView[K, V]):
    _mapping: NodeTable[K, V]

    def __iter__(self) -> Iterator[tuple[K, V]]:
        return ((node.key, node.value) for node in self._mapping.nodes())


class _Values(ValuesView[V]):
    _mapping: NodeTable[Any, V]

    def __iter__(self) -> Iterator[V]:
        return (node.value for node in self._mapping.nodes())


class NodeTable(MutableMapping[K, V]):
    changes: int
    fails_fast = True  # or else its iteration goes on through any change

    @abstractmethod
    def nodes(self) -> Iterator[Node[K, V]]:
        """In order. It throws once keys have come or gone."""

    def remove_held(self, key: K) -> None:
        """As an iterator removes it, even if the key has changed."""
        del self[key]

    def __iter__(self) -> Iterator[K]:
        return (node.key for node in self.nodes())

    def items(self) -> ItemsView[K, V]:
        return _Items(self)

    def values(self) -> ValuesView[V]:
        return _Values(self)


def held_node(nodes: dict[object, Node[K, V]], key: K, stand_in: object) -> Node[K, V]:
    found = nodes.get(stand_in)
    if found and found.key is key:
        return found
    return next(node for node in nodes.values() if node.key is key)
