"""The storage of maps and sets whose order is that of insertion."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Iterable, Iterator
from typing import TypeVar

from ..lang.equality import identity
from .nodes import Node, NodeTable, held_node, unchanged

K = TypeVar("K")
V = TypeVar("V")


class LinkedTable(NodeTable[K, V]):
    def __init__(self, pairs: Iterable[tuple[K, V]] = ()) -> None:
        self._nodes = OrderedDict[object, Node[K, V]]()
        self.changes = 0
        self.update(pairs)

    def __getitem__(self, key: K) -> V:
        return self._nodes[identity(key)].value

    def __contains__(self, key: object) -> bool:
        return identity(key) in self._nodes

    def __setitem__(self, key: K, value: V) -> None:
        if node := self._nodes.get(stand_in := identity(key)):
            node.value = value
        else:
            self._nodes[stand_in] = Node(key, value, stand_in)
            self.changes += 1

    def __delitem__(self, key: K) -> None:
        del self._nodes[identity(key)]
        self.changes += 1

    def remove_held(self, key: K) -> None:
        del self._nodes[held_node(self._nodes, key, identity(key)).stand_in]
        self.changes += 1

    def nodes(self) -> Iterator[Node[K, V]]:
        return unchanged(self._nodes.values(), self)

    def __len__(self) -> int:
        return len(self._nodes)

    def touch(self, key: K) -> None:
        if (node := self._nodes[identity(key)]) is not next(reversed(self._nodes.values())):
            self._nodes.move_to_end(node.stand_in)
            self.changes += 1

    def eldest(self) -> tuple[K, V]:
        node = next(iter(self._nodes.values()))
        return node.key, node.value
