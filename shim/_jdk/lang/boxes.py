"""The boxed numbers and `Boolean`.

A plain `int` is an `Integer` (past its range, a `Long`) and a plain `float` a `Double`. `Long(x)`,
`Float(x)`, `Short(x)` and `Byte(x)` mark a number as of that class, for where Java can tell.
"""

from __future__ import annotations

import math
import re
import struct
import sys
from collections.abc import Callable
from typing import Any, ClassVar

from ..lang.integers import int8, int16
from ..porting.arithmetic import div, float32, rem, to_int, to_long
from ..public import public
from . import floats, numerals
from .characters import Character
from .equality import identity
from .integers import int32, int64
from .interfaces import Object
from .math import Math
from .objects import (
    BoxedFloat,
    BoxedLong,
    Exact,
    ExactDouble,
    ExactFloat,
    ExactInteger,
    ExactLong,
    ExactString,
    LooseInteger,
    LooseString,
    compare,
    hash_code,
    to_string,
)
from .throwables import NullPointerException, NumberFormatException
from .types import AsBool, AsFloat, AsInt, StandsFor

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


@public("java")
class NumberObject(Object):
    """The base of each `Number` that is no box."""

    intValue: Callable[..., int]
    longValue: Callable[..., int]
    floatValue: Callable[..., float]
    doubleValue: Callable[..., float]

    def shortValue(self) -> int:
        return int16(self.intValue())

    def byteValue(self) -> int:
        return int8(self.intValue())


@public("java.lang")
class Number(metaclass=StandsFor):
    """As with all boxes, Java's `x.intValue()` is `Number.intValue(x)`."""

    __slots__ = ()

    @staticmethod
    def _stands_for(value: object) -> bool:
        return isinstance(value, (int, float, NumberObject)) and not isinstance(value, bool)

    @staticmethod
    def intValue(value: Any) -> int:
        if isinstance(value, NumberObject):
            return value.intValue()
        return to_int(value) if isinstance(value, float) else int32(value)

    @staticmethod
    def longValue(value: Any) -> int:
        if isinstance(value, NumberObject):
            return value.longValue()
        return to_long(value) if isinstance(value, float) else int(value)

    @staticmethod
    def shortValue(value: Any) -> int:
        return (
            value.shortValue() if isinstance(value, NumberObject) else int16(Number.intValue(value))
        )

    @staticmethod
    def byteValue(value: Any) -> int:
        return (
            value.byteValue() if isinstance(value, NumberObject) else int8(Number.intValue(value))
        )

    @staticmethod
    def floatValue(value: Any) -> float:
        return value.floatValue() if isinstance(value, NumberObject) else float32(value)

    @staticmethod
    def doubleValue(value: Any) -> float:
        return value.doubleValue() if isinstance(value, NumberObject) else float(value)

    @staticmethod
    def equals(value: float, other: object) -> bool:
        return class_of(value) is class_of(other) and identity(value) == identity(other)

    @classmethod
    def boxed(cls, value: Any) -> Any:
        """For where it is held as an `Object`, beside boxes of other classes."""
        return None if value is None else _EXACT[cls](value)


def _is_unmarked_int(value: object) -> bool:
    return type(value) in (int, ExactInteger, LooseInteger)


def in_radix(value: int, radix: int) -> str:
    digits, rest = "", abs(value)
    while rest or not digits:
        rest, digit = divmod(rest, radix if 2 <= radix <= 36 else 10)
        digits = _DIGITS[digit] + digits
    return "-" + digits if value < 0 else digits


def _parse(text: str | None, radix: int, low: int, high: int) -> int:
    if text is None:
        raise NumberFormatException("Cannot parse null string")
    if not 2 <= radix <= 36:
        side = "less than Character.MIN_RADIX" if radix < 2 else "greater than Character.MAX_RADIX"
        raise NumberFormatException(f"radix {radix} {side}")
    digits = [Character.digit(c, radix) if c <= "\uffff" else -1 for c in text]
    digits, value = digits[text.startswith(("+", "-")) :], 0
    for digit in digits:
        value = min(value * radix + digit, 1 << 65)
    value = -value if text.startswith("-") else value
    if not digits or -1 in digits or not low <= value <= high:
        under = f" under radix {radix}" if radix != 10 else ""
        raise NumberFormatException(f'For input string: "{text}"{under}')
    return value


class _Integral(Number):
    __slots__ = ()
    SIZE: ClassVar[int]
    MIN_VALUE: ClassVar[int]
    MAX_VALUE: ClassVar[int]

    @classmethod
    def _wrapped(cls, value: int) -> int:
        return (value - cls.MIN_VALUE) % (1 << cls.SIZE) + cls.MIN_VALUE

    @classmethod
    def _unsigned(cls, value: int) -> int:
        return value % (1 << cls.SIZE)

    @classmethod
    def _boxed(cls, value: int) -> int:
        box: Any = cls
        return int(value) if cls is Integer else box(value)

    @classmethod
    def _parsed(cls, text: str, radix: int = 10) -> int:
        bound = 1 << max(cls.SIZE, 32) - 1
        if not cls.MIN_VALUE <= (value := _parse(text, radix, -bound, bound - 1)) <= cls.MAX_VALUE:
            raise NumberFormatException(f'Value out of range. Value:"{text}" Radix:{radix}')
        return value

    @classmethod
    def valueOf(cls, value: int | str, radix: int = 10) -> int:
        return cls._boxed(value if isinstance(value, int) else cls._parsed(value, radix))

    @classmethod
    def decode(cls, text: str) -> int:
        found = re.fullmatch(r"([+-]?)(0[xX]|#|0(?=.)|)(.*)", text, re.DOTALL)
        assert found
        sign, prefix, digits = found.groups()
        if not text or digits.startswith(("+", "-")):
            raise NumberFormatException(
                "Sign character in wrong position" if text else "Zero length string"
            )
        return cls.valueOf(sign.strip("+") + digits, {"": 10, "0": 8}.get(prefix, 16))

    @staticmethod
    def toString(value: int, radix: int = 10) -> str:
        return in_radix(value, radix)

    @classmethod
    def hashCode(cls, value: int) -> int:
        return hash_code(cls._boxed(value))

    @classmethod
    def compare(cls, first: int, second: int) -> int:
        return first - second if cls.SIZE < 32 else (first > second) - (first < second)

    compareTo = compare

    @classmethod
    def compareUnsigned(cls, first: int, second: int) -> int:
        return cls.compare(cls._unsigned(first), cls._unsigned(second))

    @classmethod
    def toUnsignedLong(cls, value: int) -> int:
        return cls._unsigned(value)

    toUnsignedInt = toUnsignedLong

    @classmethod
    def reverseBytes(cls, value: int) -> int:
        data = cls._unsigned(value).to_bytes(cls.SIZE // 8, "big")
        return int.from_bytes(data, "little", signed=True)


class _Wide(_Integral):
    __slots__ = ()
    max, min = staticmethod(max), staticmethod(min)

    @classmethod
    def _parsed_unsigned(cls, text: str, radix: int = 10) -> int:
        if text and text[0] == "-":
            raise NumberFormatException(f"Illegal leading minus sign on unsigned string {text}.")
        most = Long.MAX_VALUE if cls is Integer else 1 << 65  # Java reads an `int` as a `long`
        if (value := _parse(text, radix, 0, most)) >> cls.SIZE:
            name = "int" if cls is Integer else "long"
            raise NumberFormatException(f"String value {text} exceeds range of unsigned {name}.")
        return cls._wrapped(value)

    @classmethod
    def sum(cls, first: int, second: int) -> int:
        return cls._wrapped(first + second)

    @staticmethod
    def signum(value: int) -> int:
        return (value > 0) - (value < 0)

    @classmethod
    def toUnsignedString(cls, value: int, radix: int = 10) -> str:
        return in_radix(cls._unsigned(value), radix)

    @classmethod
    def toHexString(cls, value: int) -> str:
        return f"{cls._unsigned(value):x}"

    @classmethod
    def toOctalString(cls, value: int) -> str:
        return f"{cls._unsigned(value):o}"

    @classmethod
    def toBinaryString(cls, value: int) -> str:
        return f"{cls._unsigned(value):b}"

    @classmethod
    def divideUnsigned(cls, dividend: int, divisor: int) -> int:
        return cls._wrapped(div(cls._unsigned(dividend), cls._unsigned(divisor)))

    @classmethod
    def remainderUnsigned(cls, dividend: int, divisor: int) -> int:
        return cls._wrapped(rem(cls._unsigned(dividend), cls._unsigned(divisor)))

    @classmethod
    def bitCount(cls, value: int) -> int:
        return cls._unsigned(value).bit_count()

    @classmethod
    def numberOfLeadingZeros(cls, value: int) -> int:
        return cls.SIZE - cls._unsigned(value).bit_length()

    @classmethod
    def numberOfTrailingZeros(cls, value: int) -> int:
        return (value & -value).bit_length() - 1 if value else cls.SIZE

    @classmethod
    def highestOneBit(cls, value: int) -> int:
        return cls._wrapped(1 << cls._unsigned(value).bit_length() >> 1)

    @classmethod
    def lowestOneBit(cls, value: int) -> int:
        return cls._wrapped(value & -value)

    @classmethod
    def reverse(cls, value: int) -> int:
        return cls._wrapped(int(f"{cls._unsigned(value):0{cls.SIZE}b}"[::-1], 2))

    @classmethod
    def rotateLeft(cls, value: int, distance: int) -> int:
        shifted = cls._unsigned(value) << distance % cls.SIZE
        return cls._wrapped(shifted | shifted >> cls.SIZE)

    @classmethod
    def rotateRight(cls, value: int, distance: int) -> int:
        return cls.rotateLeft(value, -distance)


class _Mark:
    """Marking `None` gives `None`, as a variable of a box's type may be null."""

    __slots__ = ()

    def __new__(cls, value: Any) -> Any:
        make: Any = super().__new__
        return None if value is None else make(cls, value)


@public("java.lang")
class Integer(_Wide, AsInt):
    SIZE, BYTES, MIN_VALUE, MAX_VALUE = 32, 4, -(1 << 31), (1 << 31) - 1

    @classmethod
    def parseInt(cls, text: str, radix: int = 10) -> int:
        return cls._parsed(text, radix)

    @classmethod
    def parseUnsignedInt(cls, text: str, radix: int = 10) -> int:
        return cls._parsed_unsigned(text, radix)

    @staticmethod
    def _stands_for(value: Any) -> bool:
        return _is_unmarked_int(value) and value == int32(value)


@public("java.lang")
class Long(_Mark, _Wide, BoxedLong):
    __slots__ = ()
    SIZE, BYTES, MIN_VALUE, MAX_VALUE = 64, 8, -(1 << 63), (1 << 63) - 1

    @classmethod
    def parseLong(cls, text: str, radix: int = 10) -> int:
        return cls._parsed(text, radix)

    @classmethod
    def parseUnsignedLong(cls, text: str, radix: int = 10) -> int:
        return cls._parsed_unsigned(text, radix)

    @staticmethod
    def _stands_for(value: Any) -> bool:
        is_large = _is_unmarked_int(value) and int32(value) != value == int64(value)
        return is_large or isinstance(value, BoxedLong)


@public("java.lang")
class Short(_Mark, _Integral, int):
    __slots__ = ()
    _box = "short"
    SIZE, BYTES, MIN_VALUE, MAX_VALUE = 16, 2, -(1 << 15), (1 << 15) - 1

    @classmethod
    def parseShort(cls, text: str, radix: int = 10) -> int:
        return cls._parsed(text, radix)

    @staticmethod
    def _stands_for(value: object) -> bool:
        return type(value) in (Short, _ExactShort)


@public("java.lang")
class Byte(_Mark, _Integral, int):
    __slots__ = ()
    _box = "byte"
    SIZE, BYTES, MIN_VALUE, MAX_VALUE = 8, 1, -128, 127

    @classmethod
    def parseByte(cls, text: str, radix: int = 10) -> int:
        return cls._parsed(text, radix)

    @staticmethod
    def _stands_for(value: object) -> bool:
        return type(value) in (Byte, _ExactByte)


class _ExactShort(Exact, Short):
    __slots__ = ()


class _ExactByte(Exact, Byte):
    __slots__ = ()


def _parse_floating(text: str | None, single: bool) -> float:
    if text is None:
        raise NullPointerException()._explained("the text to parse is None")
    return numerals.parse_floating(text, single)


class _Floating(Number):
    __slots__ = ()
    NaN, POSITIVE_INFINITY, NEGATIVE_INFINITY = math.nan, math.inf, -math.inf
    isNaN, isFinite = staticmethod(math.isnan), staticmethod(math.isfinite)
    isInfinite = staticmethod(math.isinf)
    max, min = staticmethod(Math.max), staticmethod(Math.min)
    compare = compareTo = staticmethod(compare)


@public("java.lang")
class Double(_Floating, AsFloat):
    SIZE, BYTES, MIN_EXPONENT, MAX_EXPONENT = 64, 8, -1022, 1023
    MIN_VALUE, MIN_NORMAL, MAX_VALUE = 5e-324, sys.float_info.min, sys.float_info.max

    @staticmethod
    def _stands_for(value: object) -> bool:
        return isinstance(value, float) and not isinstance(value, BoxedFloat)

    @staticmethod
    def parseDouble(text: str) -> float:
        return _parse_floating(text, single=False)

    @staticmethod
    def valueOf(value: float | str) -> float:
        return float(value) if isinstance(value, (int, float)) else Double.parseDouble(value)

    @staticmethod
    def toString(value: float) -> str:
        return floats.double_to_string(float(value))

    @staticmethod
    def hashCode(value: float) -> int:
        return hash_code(float(value))

    @staticmethod
    def sum(first: float, second: float) -> float:
        return first + second

    @staticmethod
    def doubleToRawLongBits(value: float) -> int:
        return int.from_bytes(floats.double_bytes(value), "little", signed=True)

    @staticmethod
    def doubleToLongBits(value: float) -> int:
        return Double.doubleToRawLongBits(value) if value == value else 0x7FF8 << 48

    @staticmethod
    def longBitsToDouble(bits: int) -> float:
        return float(struct.unpack("<d", bits.to_bytes(8, "little", signed=True))[0])


@public("java.lang")
class Float(_Mark, _Floating, BoxedFloat):
    __slots__ = ()
    SIZE, BYTES, MIN_EXPONENT, MAX_EXPONENT = 32, 4, -126, 127
    MIN_VALUE, MIN_NORMAL, MAX_VALUE = 2.0**-149, 2.0**-126, 2.0**128 - 2.0**104

    @staticmethod
    def _stands_for(value: object) -> bool:
        return isinstance(value, BoxedFloat)

    @staticmethod
    def parseFloat(text: str) -> float:
        return _parse_floating(text, single=True)

    @staticmethod
    def valueOf(value: float | str) -> float:
        number = float32(value) if isinstance(value, (int, float)) else Float.parseFloat(value)
        boxed: float = Float(number)
        return boxed

    @staticmethod
    def toString(value: float) -> str:
        return floats.float_to_string(floats.to_float32(float(value)))

    @staticmethod
    def hashCode(value: float) -> int:
        return hash_code(value, "float")

    @staticmethod
    def sum(first: float, second: float) -> float:
        return float32(first + second)

    @staticmethod
    def floatToRawIntBits(value: float) -> int:
        return int.from_bytes(floats.float_bytes(value), "little", signed=True)

    @staticmethod
    def floatToIntBits(value: float) -> int:
        return Float.floatToRawIntBits(value) if value == value else 0x7FC00000

    @staticmethod
    def intBitsToFloat(bits: int) -> float:
        return floats.float_from_bytes(bits.to_bytes(4, "little", signed=True))


@public("java.lang")
class Boolean(AsBool, metaclass=StandsFor):  # type: ignore[misc]
    TRUE, FALSE = True, False
    toString, hashCode = staticmethod(to_string), staticmethod(hash_code)
    compare = compareTo = staticmethod(compare)

    @staticmethod
    def _stands_for(value: object) -> bool:
        return isinstance(value, bool)

    @staticmethod
    def parseBoolean(text: str | None) -> bool:
        return text is not None and text.lower() == "true"

    @staticmethod
    def valueOf(value: bool | str | None) -> bool:
        return value if isinstance(value, bool) else Boolean.parseBoolean(value)

    @staticmethod
    def logicalAnd(first: bool, second: bool) -> bool:
        return first and second

    @staticmethod
    def logicalOr(first: bool, second: bool) -> bool:
        return first or second

    @staticmethod
    def logicalXor(first: bool, second: bool) -> bool:
        return first != second


_EXACT: dict[type, Any] = {Long: ExactLong, Float: ExactFloat, Short: _ExactShort, Byte: _ExactByte}
_EXACT |= {Integer: ExactInteger, Double: ExactDouble}


def class_of(value: object) -> type:
    """The box that a plain value stands for, or else its own class."""
    if type(value) in (ExactString, LooseString):
        return str
    boxes = (Integer, Long, Double, Float, Boolean, Short, Byte, Character)
    return next((box for box in boxes if isinstance(value, box)), type(value))
