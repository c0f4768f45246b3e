"""`Arrays`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from ..lang.equality import are_equal
from ..lang.objects import ByIdentity, boxed, boxed_elements, compare
from ..lang.throwables import ArrayIndexOutOfBoundsException, IllegalArgumentException
from ..porting.arrays import AnyArray, Array, ByteArray
from ..porting.marks import exact
from ..public import public
from .comparators import Comparison, sort_key
from .containers import DoubleStream, IntStream, JavaList, LongStream, Stream
from .iterators import refuse_change
from .mutable import CollectedList
from .objects import Objects

A = TypeVar("A", bound=AnyArray)
T = TypeVar("T")
_STREAMS: dict[str, Any] = {"int": IntStream, "long": LongStream, "double": DoubleStream}


@public("java.util", "Arrays.ArrayList")
class _FixedList(CollectedList[T]):
    """Writes through to its array."""

    add = addAll = add_element = add_at = remove_at = refuse_change
    __iter__ = JavaList.__iter__

    def _drop(self, positions: list[int]) -> None:
        if positions:
            refuse_change(self)


def _span(array: Sequence[object], *ends: int) -> slice:
    start, stop = ends or (0, len(array))
    if start > stop:
        raise IllegalArgumentException(f"fromIndex({start}) > toIndex({stop})")
    if start < 0 or stop > len(array):
        index = start if start < 0 else stop
        raise ArrayIndexOutOfBoundsException(f"Array index out of range: {index}")
    return slice(start, stop)


def _listed(array: Any) -> JavaList[Any]:
    elements = ByteArray(array) if isinstance(array, bytes) else array
    return JavaList(list(elements), java_type=getattr(array, "_java_type", ""))


def _compared(array: Any) -> JavaList[Any]:
    """An array of objects may hold boxes of any class."""
    listed = _listed(array)
    return exact(listed) if isinstance(array, Array) and not listed._java_type else listed


def _nested(value: Any) -> Any:
    if not isinstance(value, ByIdentity):
        return value
    return JavaList(list(map(_nested, _listed(value))), java_type=_listed(value)._java_type)


def binary_search(items: Sequence[T], key: T, span: slice, order: Comparison[T] | None) -> int:
    """Among equal elements Java's finds the first that it meets, which `bisect` does not."""
    low, high = span.start, span.stop - 1
    while low <= high:
        middle: int = (low + high) // 2
        if not (side := (order or compare)(items[middle], key)):
            return middle
        low, high = (middle + 1, high) if side < 0 else (low, middle - 1)
    return int(-low - 1)


@public("java.util")
class Arrays:
    @staticmethod
    def asList(*elements: T) -> JavaList[T]:
        return _FixedList(list(elements))

    @staticmethod
    def as_list(array: list[T]) -> JavaList[T]:
        """`asList` of an array, to which the list writes through."""
        java_type = getattr(array, "_java_type", "")
        return _FixedList(
            array, partial(boxed, java_type=java_type) if java_type else None, java_type
        )

    @staticmethod
    def stream(array: AnyArray, *ends: int) -> Any:
        kind = _STREAMS.get(getattr(array, "_java_type", ""), Stream)
        if ends and ends[0] > ends[1]:
            raise ArrayIndexOutOfBoundsException(f"origin({ends[0]}) > fence({ends[1]})")
        return kind(array[_span(array, *ends)] if ends else iter(array))

    @staticmethod
    def toString(array: Sequence[object] | None) -> str:
        return "null" if array is None else str(_listed(array))

    @staticmethod
    def deepToString(array: AnyArray | None) -> str:
        return Objects.toString(_nested(array))

    @staticmethod
    def hashCode(array: Sequence[object] | None) -> int:
        return 0 if array is None else _listed(array).hashCode()

    @staticmethod
    def deepHashCode(array: AnyArray | None) -> int:
        return Objects.hashCode(_nested(array))

    @staticmethod
    def equals(first: Sequence[object] | None, second: Sequence[object] | None) -> bool:
        if first is None or second is None:
            return first is second
        return are_equal(_compared(first), _listed(second))

    @staticmethod
    def mismatch(first: Sequence[object], second: Sequence[object]) -> int:
        same = list(map(Objects.equals, *map(boxed_elements, map(_listed, (first, second)))))
        return (
            same.index(False) if not all(same) else -1 if len(first) == len(second) else len(same)
        )

    @staticmethod
    def deepEquals(first: AnyArray | None, second: AnyArray | None) -> bool:
        return are_equal(exact(_nested(first)), _nested(second))

    @staticmethod
    def copyOf(array: A, length: int) -> A:
        copied: A = type(array)(length)
        copied[: min(length, len(array))] = array[:length]
        return copied

    @staticmethod
    def copyOfRange(array: A, start: int, stop: int) -> A:
        if start > stop:
            raise IllegalArgumentException(f"{start} > {stop}")
        kind: Any = type(array)
        part: A = kind(array[_span(array, start, max(start, min(stop, len(array))))])
        return Arrays.copyOf(part, stop - start)

    @staticmethod
    def fill(array: AnyArray, *arguments: Any) -> None:
        """Takes `(value)` or `(start, stop, value)`."""
        for index in range(len(array))[_span(array, *arguments[:-1])]:
            array[index] = arguments[-1]

    @staticmethod
    def setAll(array: AnyArray, make: Callable[[int], object]) -> None:
        for index in range(len(array)):
            array[index] = make(index)

    @staticmethod
    def sort(array: AnyArray, *arguments: Any) -> None:
        """Takes a start and a stop, a comparator, both or neither."""
        order = arguments[-1] if len(arguments) % 2 else None
        span = _span(array, *arguments[: len(arguments) // 2 * 2])
        kind: Any = type(array)
        array[span] = kind(sorted(kind(array[span]), key=sort_key(order)))[:]

    @staticmethod
    def binarySearch(array: AnyArray, *arguments: Any) -> int:
        """Takes a start and a stop or neither, the key, and perhaps a comparator."""
        ends = arguments[:2] if len(arguments) > 2 else ()
        key, order = (*arguments[len(ends) :], None)[:2]
        return binary_search(array, key, _span(array, *ends), order)
