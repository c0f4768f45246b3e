"""What `Collections.emptyList`, `singleton` and the like give.

Unlike `List.of`, they throw only for a call that would change something.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from ..public import public
from .containers import JavaList
from .iterators import refuse_change
from .maps import JavaMap
from .removing import Shrinking
from .sets import JavaSet

T = TypeVar("T")
V = TypeVar("V")


class _Constant(Shrinking[T]):
    __slots__ = ()

    def _drop(self, positions: list[int]) -> None:
        if positions:
            refuse_change(self)

    def addAll(self, *index_and_elements: Any) -> bool:
        elements: Iterable[T] = index_and_elements[-1]
        self._drop([0 for _ in elements])
        return False


@public("java.util", "List")
class ConstantList(_Constant[T], JavaList[T]):
    __slots__ = ()

    def remove(self, element: object) -> Any:
        """A plain `int` is an index."""
        return refuse_change(self) if type(element) is int else self.remove_element(element)

    def remove_element(self, element: Any) -> bool:
        return bool(super().remove(element))

    def sort(self, comparator: object = None) -> None:
        self._drop(list(range(1, len(self))))

    def replaceAll(self, change: object) -> None:
        self.clear()


@public("java.util", "Set")
class ConstantSet(_Constant[T], JavaSet[T]):
    __slots__ = ()


@public("java.util", "Map")
class ConstantMap(JavaMap[T, V]):
    __slots__ = ()

    def remove(self, key: object, *value: object) -> Any:
        return refuse_change(self) if value or key in self else None

    def putAll(self, entries: Mapping[T, V]) -> None:
        if len(entries):
            refuse_change(self)

    def clear(self) -> None:
        if len(self):
            refuse_change(self)
