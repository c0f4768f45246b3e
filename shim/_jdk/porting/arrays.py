"""Java's arrays. Each is made from a length or from its elements, and refuses a negative index."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar, SupportsIndex, TypeVar

from ..compat import Self
from ..lang.exceptions import NegativeArraySizeException
from ..lang.objects import ByIdentity, boxed_elements
from ..lang.throwables import ArrayIndexOutOfBoundsException, out_of_bounds
from ..public import public

T = TypeVar("T")
_SIGNED = (*range(128), *range(-128, 0))
# Ported loops index arrays all the time, and `super()` would double the cost of that.
_element, _set_element = list.__getitem__, list.__setitem__
_byte, _set_byte = bytearray.__getitem__, bytearray.__setitem__


def _length(length: int) -> int:
    if length < 0:
        raise NegativeArraySizeException(str(length))
    return length


def _checked(index: SupportsIndex, length: int) -> int:
    if not 0 <= (place := operator.index(index)) < length:
        raise ArrayIndexOutOfBoundsException(f"Index {place} out of bounds for length {length}")
    return place


@public("java")
class Array(ByIdentity, list[T]):
    """An array of objects."""

    __slots__ = ()
    _zero: ClassVar[Any] = None
    _java_type, _code = "", "Ljava.lang.Object;"

    def __init__(self, source: int | Iterable[T]) -> None:
        if isinstance(source, int):
            super().__init__([self._zero] * _length(source))
        else:
            super().__init__(boxed_elements(source) if self._zero is None else source)

    def __getitem__(self, index: Any) -> Any:
        if type(index) is int and 0 <= index < len(self):
            return _element(self, index)
        return super().__getitem__(index if type(index) is slice else _checked(index, len(self)))

    def __setitem__(self, index: Any, value: Any) -> None:
        if type(index) is not slice and not (type(index) is int and 0 <= index < len(self)):
            index = _checked(index, len(self))
        _set_element(self, index, value)

    def clone(self) -> Self:
        return type(self)(self)

    def __str__(self) -> str:
        return f"[{self._code}@{self.hashCode():x}"


@public("java")
class BooleanArray(Array[bool]):
    _zero, _code = False, "Z"


@public("java")
class CharArray(Array[str]):
    _zero, _code = "\0", "C"


@public("java")
class ShortArray(Array[int]):
    _zero, _code = 0, "S"


@public("java")
class IntArray(Array[int]):
    _zero, _java_type, _code = 0, "int", "I"


@public("java")
class LongArray(Array[int]):
    _zero, _java_type, _code = 0, "long", "J"


@public("java")
class FloatArray(Array[float]):
    _zero, _java_type, _code = 0.0, "float", "F"


@public("java")
class DoubleArray(Array[float]):
    _zero, _java_type, _code = 0.0, "double", "D"


@public("java")
class ByteArray(ByIdentity, bytearray):
    """Its elements are signed. As a buffer, or in a slice, it is Python's plain bytes."""

    __slots__ = ()
    _zero, _java_type, _code = 0, "", "B"

    def __init__(self, source: int | Iterable[int]) -> None:
        if isinstance(source, int):
            super().__init__(_length(source))
        elif isinstance(source, (bytes, bytearray, memoryview)):
            super().__init__(source)
        else:
            super().__init__(value & 0xFF for value in source)

    def __getitem__(self, index: Any) -> Any:
        if type(index) is int and index >= 0:
            try:
                return _SIGNED[_byte(self, index)]
            except IndexError:
                pass
        if type(index) is slice:
            return _byte(self, index)
        return _SIGNED[_byte(self, _checked(index, len(self)))]

    def __setitem__(self, index: Any, value: Any) -> None:
        if type(index) is int and index >= 0:
            try:
                return _set_byte(self, index, value & 0xFF)
            except IndexError:
                pass
        if type(index) is slice:
            _set_byte(self, index, value)
        else:
            _set_byte(self, _checked(index, len(self)), value & 0xFF)

    def __iter__(self) -> Iterator[int]:
        return iter(memoryview(self).cast("b"))

    def clone(self) -> ByteArray:
        return ByteArray(self)

    def __str__(self) -> str:
        return f"[B@{self.hashCode():x}"


AnyArray = Array[Any] | ByteArray


def at(elements: Sequence[T], index: int) -> T:
    """`elements.get(index)`, for a list that may be Python's."""
    if type(elements) in (list, tuple):
        if not 0 <= index < len(elements):
            raise out_of_bounds(index, len(elements))
        return elements[index]
    javas: Any = elements
    found: T = javas.get(index)
    return found
