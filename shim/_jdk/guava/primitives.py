"""`com.google.common.primitives`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import reduce
from itertools import chain
from typing import Any, ClassVar

from ..io.streams import part_of
from ..lang.boxes import Double, Float, Integer, Long, Number
from ..lang.math import Math
from ..lang.objects import compare, hash_code, to_string
from ..lang.throwables import NumberFormatException
from ..porting.arrays import ByteArray, DoubleArray, FloatArray, IntArray, LongArray
from ..porting.nulls import nonnull
from ..public import public
from ..util.arrays import Arrays
from ..util.containers import JavaList
from .base import Preconditions

_PACKAGE = "com.google.common.primitives"


class _OfArrays:
    _array: ClassVar[Any]
    _unboxed: ClassVar[Callable[..., Any]]

    @classmethod
    def toArray(cls, numbers: Iterable[float]) -> Any:
        return cls._array([cls._unboxed(nonnull(each)) for each in numbers])

    @classmethod
    def concat(cls, *arrays: Iterable[float]) -> Any:
        return cls._array(list(chain(*arrays)))

    @classmethod
    def view(cls, array: Any) -> JavaList[Any]:
        """Java's `asList` of an array, which it changes."""
        return Arrays.as_list(array)

    @classmethod
    def asList(cls, *numbers: float) -> JavaList[Any]:
        return cls.view(cls._array(numbers))

    @staticmethod
    def indexOf(array: Iterable[float], wanted: float) -> int:
        return next((at for at, each in enumerate(array) if each == wanted), -1)

    @classmethod
    def contains(cls, array: Iterable[float], wanted: float) -> bool:
        return cls.indexOf(array, wanted) >= 0


class _OfNumbers(_OfArrays):
    compare = staticmethod(compare)

    @classmethod
    def hashCode(cls, number: float) -> int:
        return hash_code(number, cls._array._java_type)

    @classmethod
    def join(cls, separator: str, *numbers: float) -> str:
        return separator.join(to_string(each, cls._array._java_type) for each in numbers)

    @staticmethod
    def min(*numbers: Any) -> Any:
        Preconditions.checkArgument(bool(numbers))
        return reduce(Math.min, numbers)

    @staticmethod
    def max(*numbers: Any) -> Any:
        Preconditions.checkArgument(bool(numbers))
        return reduce(Math.max, numbers)

    @classmethod
    def constrainToRange(cls, value: Any, least: Any, most: Any) -> Any:
        ends = (to_string(each, cls._array._java_type) for each in (least, most))
        words = "min (%s) must be less than or equal to max (%s)"
        Preconditions.checkArgument(least <= most, words, *ends)
        return Math.min(Math.max(value, least), most)


class _OfIntegers(_OfNumbers):
    BYTES: ClassVar[int]
    _box: ClassVar[Any]

    @classmethod
    def toByteArray(cls, number: int) -> ByteArray:
        return ByteArray(number.to_bytes(cls.BYTES, "big", signed=True))

    @classmethod
    def fromByteArray(cls, data: bytes) -> int:
        Preconditions.checkArgument(
            len(data) >= cls.BYTES, "array too small: %s < %s", len(data), cls.BYTES
        )
        return int.from_bytes(part_of(data, 0, cls.BYTES), "big", signed=True)

    @classmethod
    def fromBytes(cls, *data: int) -> int:
        return cls.fromByteArray(bytes(ByteArray(data)))

    @classmethod
    def tryParse(cls, text: str, radix: int = 10) -> int | None:
        Preconditions.checkArgument(
            not len(text) or 2 <= radix <= 36,
            "radix must be between MIN_RADIX and MAX_RADIX but was %s",
            radix,
        )
        try:
            return cls._box.valueOf(text, radix) if re.fullmatch(r"(?a)-?\w+", text) else None
        except NumberFormatException:
            return None


@public(_PACKAGE)
class Ints(_OfIntegers):
    BYTES, _array, _box, _unboxed = 4, IntArray, Integer, staticmethod(Number.intValue)

    @staticmethod
    def saturatedCast(number: int) -> int:
        return min(max(number, Integer.MIN_VALUE), Integer.MAX_VALUE)

    @staticmethod
    def checkedCast(number: int) -> int:
        Preconditions.checkArgument(
            number == Ints.saturatedCast(number), "Out of range: %s", number
        )
        return number


@public(_PACKAGE)
class Longs(_OfIntegers):
    BYTES, _array, _box, _unboxed = 8, LongArray, Long, staticmethod(Number.longValue)


@public(_PACKAGE)
class Doubles(_OfNumbers):
    BYTES, _array, _unboxed = 8, DoubleArray, staticmethod(Number.doubleValue)
    isFinite = staticmethod(Double.isFinite)


@public(_PACKAGE)
class Floats(_OfNumbers):
    BYTES, _array, _unboxed = 4, FloatArray, staticmethod(Number.floatValue)
    isFinite = staticmethod(Float.isFinite)


@public(_PACKAGE)
class Bytes(_OfArrays):
    _array, _unboxed = ByteArray, staticmethod(Number.byteValue)


@public(_PACKAGE)
class UnsignedInts:
    toLong, toString = staticmethod(Integer.toUnsignedLong), staticmethod(Integer.toUnsignedString)
    compare, parseUnsignedInt = (
        staticmethod(Integer.compareUnsigned),
        staticmethod(Integer.parseUnsignedInt),
    )
    divide, remainder = (
        staticmethod(Integer.divideUnsigned),
        staticmethod(Integer.remainderUnsigned),
    )


@public(_PACKAGE)
class UnsignedLongs:
    @staticmethod
    def toString(number: int, radix: int = 10) -> str:
        words = "radix (%s) must be between Character.MIN_RADIX and Character.MAX_RADIX"
        Preconditions.checkArgument(2 <= radix <= 36, words, radix)
        return Long.toUnsignedString(number, radix)

    compare = staticmethod(Long.compareUnsigned)

    @staticmethod
    def parseUnsignedLong(text: str, radix: int = 10) -> int:
        if text.startswith("+"):
            raise NumberFormatException(text)
        return Long.parseUnsignedLong(text, radix)

    divide, remainder = staticmethod(Long.divideUnsigned), staticmethod(Long.remainderUnsigned)


@public(_PACKAGE)
class UnsignedBytes:
    @staticmethod
    def toInt(byte: int) -> int:
        return byte & 0xFF

    @staticmethod
    def compare(first: int, second: int) -> int:
        return (first & 0xFF) - (second & 0xFF)
