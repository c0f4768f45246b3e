"""Java's sets, as read-only views."""

from __future__ import annotations

from collections.abc import Iterable, Set
from typing import Any, TypeVar

from ..lang.equality import is_of_another_box
from ..lang.integers import int32
from ..lang.objects import boxed_elements, hash_code, to_string
from ..lang.throwables import ClassCastException, IllegalArgumentException, NullPointerException
from ..pickling import Reduced
from ..public import public
from .containers import JavaCollection, no_nulls, refusing_null
from .linked import LinkedTable

E = TypeVar("E")
T = TypeVar("T", covariant=True)


def distinct(elements: Iterable[E], noun: str) -> LinkedTable[E, None]:
    seen = LinkedTable[E, None]()
    for element in no_nulls(elements):
        if element in seen:
            raise IllegalArgumentException(f"duplicate {noun}: {to_string(element)}")
        seen[element] = None
    return seen


@public("java.util", "Set")
class JavaSet(JavaCollection[T], Set[T]):
    __slots__ = ()

    def __contains__(self, element: object) -> bool:
        if self._convert is not None:
            return super().__contains__(element)
        return element in self._items and not is_of_another_box(element, self._java_type)

    @staticmethod
    def of(*elements: E) -> JavaSet[E]:
        return _SetOf(distinct(elements, "element"))

    @staticmethod
    def copyOf(elements: Iterable[E]) -> JavaSet[E]:
        return _SetOf(LinkedTable((each, None) for each in no_nulls(boxed_elements(elements))))

    @classmethod
    def _from_iterable(cls, elements: Iterable[E]) -> set[E]:
        return set(elements)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Set):
            return NotImplemented
        try:
            return len(self) == len(other) and self.containsAll(boxed_elements(other))
        except (ClassCastException, NullPointerException):  # of a sorted one
            return False

    def __hash__(self) -> int:
        return hash(frozenset(self))

    def __reduce__(self) -> Reduced:
        return set, (list(self),)

    def hashCode(self) -> int:
        return int32(sum(hash_code(element, self._java_type) for element in self))

    def discard(self, element: object) -> None:
        self.remove_element(element)

    def update(self, elements: Iterable[Any]) -> None:
        self.addAll(elements)


@public("java.util", "Set")
class _SetOf(JavaSet[T]):
    __slots__ = ()
    contains = refusing_null(JavaSet.contains)
