"""`Comparator`, for sorting streams. Any function of two values serves as one too."""

from __future__ import annotations

from collections.abc import Callable
from functools import cmp_to_key
from typing import Any, Generic, TypeVar

from ..lang.objects import compare as naturally
from ..lang.objects import natural_key
from ..public import public

T = TypeVar("T", contravariant=True)
K = TypeVar("K")
Comparison = Callable[[K, K], int]


@public("java.util")
class Comparator(Generic[T]):
    def __init__(self, comparison: Comparison[T]) -> None:
        self._comparison = comparison

    def compare(self, first: T, second: T, /) -> int:
        return self._comparison(first, second)

    def __call__(self, first: T, second: T) -> int:
        return self.compare(first, second)

    @staticmethod
    def naturalOrder() -> Comparator[object]:
        return Comparator(naturally)

    @staticmethod
    def reverseOrder() -> Comparator[object]:
        return Comparator(naturally).reversed()

    @staticmethod
    def comparing(key: Callable[[Any], K], order: Comparison[K] = naturally) -> Comparator[Any]:
        return Comparator(lambda first, second: order(key(first), key(second)))

    comparingInt = comparingLong = comparingDouble = comparing

    @staticmethod
    def nullsFirst(order: Comparison[K] | None) -> Comparator[K | None]:
        return _with_nulls(order, -1)

    @staticmethod
    def nullsLast(order: Comparison[K] | None) -> Comparator[K | None]:
        return _with_nulls(order, 1)

    def reversed(self) -> Comparator[T]:
        return Comparator(lambda first, second: self(second, first))

    def thenComparing(
        self, other: Callable[..., Any], order: Comparison[K] = naturally
    ) -> Comparator[T]:
        """Breaks ties with a comparator, or by a key: a function that takes one value."""
        import inspect  # slow to load, and seldom needed

        try:
            inspect.signature(other).bind(None)
        except TypeError:
            tie_break = other
        except ValueError:  # a built-in without a signature, such as `str`
            tie_break = Comparator.comparing(other, order)
        else:
            tie_break = Comparator.comparing(other, order)
        return Comparator(lambda first, second: self(first, second) or tie_break(first, second))

    thenComparingInt = thenComparingLong = thenComparingDouble = thenComparing


def _with_nulls(order: Comparison[K] | None, side: int) -> Comparator[K | None]:
    def compare(first: K | None, second: K | None) -> int:
        if first is None or second is None:
            return side * ((first is None) - (second is None))
        return order(first, second) if order else 0

    return Comparator(compare)


def sort_key(comparison: Comparison[K] | None) -> Callable[[K], Any]:
    return natural_key if comparison is None else cmp_to_key(comparison)
