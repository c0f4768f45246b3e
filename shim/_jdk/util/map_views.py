"""The keys, values and entries of a map that can be changed. Each view removes from the map."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from .iterators import JavaIterator
from .maps import Entry
from .nodes import NodeTable
from .removing import LenientIterator, RemovingIterator, Shrinking, resuming
from .sets import JavaSet

if TYPE_CHECKING:
    from .mutable import MutableMap

E = TypeVar("E")
K = TypeVar("K")
V = TypeVar("V")


class _LookedUp(Generic[K, V]):
    """A node for a map that has none, such as a builder's or a Python caller's."""

    def __init__(self, owner: MutableMap[K, V], key: K, value: V) -> None:
        self._map, self.key, self._last = owner, key, value

    @property
    def value(self) -> V:
        self._last = self._map.getOrDefault(self.key, self._last)
        return self._last

    @value.setter
    def value(self, value: V) -> None:
        self._map[self.key] = value


class _LiveEntry(Entry[K, V]):
    __slots__ = ("_node",)

    def __init__(self, node: Any, java_types: tuple[str, str]) -> None:
        self._key, self._node, self._java_types = node.key, node, java_types

    @property
    def _value(self) -> Any:  # type: ignore[override]
        return self._node.value

    def setValue(self, value: V) -> V:
        old: V = self._node.value
        self._node.value = value
        return old


class _Nodes(Collection[Any]):
    def __init__(self, owner: MutableMap[Any, Any]) -> None:
        self._map = owner

    def __len__(self) -> int:
        return len(self._map)

    def __contains__(self, node: object) -> bool:
        return any(each is node for each in self)

    def __iter__(self) -> Iterator[Any]:
        if isinstance(table := self._map._entries, NodeTable):
            return table.nodes()
        return (_LookedUp(self._map, *pair) for pair in self._map.items())


class _MapView(Shrinking[E]):
    __slots__ = ("_map",)

    def __init__(self, owner: MutableMap[Any, Any], *view: Any) -> None:
        super().__init__(*view)
        self._map = owner

    def _part(self, node: Any) -> Any:
        raise NotImplementedError

    def _drop(self, positions: list[int]) -> None:
        self._map._check_writable()
        for key in map(list(self._map).__getitem__, positions):
            self._map._remove_held(key)

    def forEach(self, action: Callable[[E], object]) -> None:
        go_through = super().forEach
        self._map._made(go_through, action) if self._map._has_strict_views else go_through(action)

    def iterator(self) -> JavaIterator[E]:
        def remove(node: Any) -> None:
            self._map._remove_held(node.key)

        if isinstance(table := self._map._entries, NodeTable) and not table.fails_fast:
            return LenientIterator(
                table.nodes(), lambda node: table.pop(node.key, None), self._part
            )
        nodes = resuming(_Nodes(self._map))
        return RemovingIterator(self, table, nodes, remove, self._part)


class MapValues(_MapView[V]):
    __slots__ = ()

    def _part(self, node: Any) -> Any:
        return node.value

    def __eq__(self, other: object) -> bool:
        """Java makes one view of a map's values, which only equals itself."""
        return type(other) is type(self) and other._map is self._map

    def __hash__(self) -> int:
        return id(self._map)


class MapKeys(_MapView[K], JavaSet[K]):
    __slots__ = ()

    def _part(self, node: Any) -> Any:
        return node.key

    def remove(self, element: Any) -> bool:
        self._map._check_writable()
        if is_there := element in self:
            del self._map[element]
        return is_there


class MapEntries(_MapView[Entry[K, V]], JavaSet[Entry[K, V]]):
    __slots__ = ()

    def __init__(self, owner: MutableMap[K, V]) -> None:
        super().__init__(owner, _Nodes(owner), lambda node: _LiveEntry(node, owner._java_types))

    def _part(self, node: Any) -> Any:
        return _LiveEntry(node, self._map._java_types)

    def __contains__(self, element: object) -> bool:
        return self._map._holds(element)

    def remove(self, element: Any) -> bool:
        self._map._check_writable()
        if is_there := element in self:
            key, _ = element
            del self._map[key]
        return is_there
