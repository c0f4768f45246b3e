"""`BigDecimal`. It follows the same standard as Python's `decimal`, but has no negative zero."""

from __future__ import annotations

import decimal
import re
from collections.abc import Callable
from decimal import Context, Decimal
from typing import Any, ClassVar

from ..io.binary import check_range
from ..lang import floats
from ..lang.boxes import NumberObject
from ..lang.enums import JavaEnum
from ..lang.integers import int32
from ..lang.interfaces import Comparable, Object
from ..lang.throwables import (
    ArithmeticException,
    IllegalArgumentException,
    IndexOutOfBoundsException,
    NumberFormatException,
)
from ..porting.arrays import Array
from ..porting.nulls import nonnull
from ..public import public
from .integers import BigInteger

_NUMBER = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?0*\d{1,10})?")


@public("java.math")
class RoundingMode(JavaEnum):
    UP: RoundingMode
    DOWN: RoundingMode
    CEILING: RoundingMode
    FLOOR: RoundingMode
    HALF_UP: RoundingMode
    HALF_DOWN: RoundingMode
    HALF_EVEN: RoundingMode
    UNNECESSARY: RoundingMode

    @classmethod
    def valueOf(cls, name: object) -> RoundingMode:
        """Takes one of `BigDecimal`'s constants too."""
        if not isinstance(name, int):
            return super().valueOf(name)
        if not 0 <= name < len(cls.values()):
            raise IllegalArgumentException("argument out of range")
        return cls.values()[name]


RoundingMode._declare((name, None) for name in RoundingMode.__annotations__)


@public("java.math")
class MathContext(Object):
    UNLIMITED: ClassVar[MathContext]
    DECIMAL32: ClassVar[MathContext]
    DECIMAL64: ClassVar[MathContext]
    DECIMAL128: ClassVar[MathContext]

    def __init__(self, precision: int, mode: RoundingMode = RoundingMode.HALF_UP) -> None:
        if precision < 0:
            raise IllegalArgumentException("Digits < 0")
        self._precision, self._mode = precision, nonnull(mode)

    def getPrecision(self) -> int:
        return self._precision

    def getRoundingMode(self) -> RoundingMode:
        return self._mode

    def equals(self, other: object) -> bool:
        return isinstance(other, MathContext) and vars(self) == vars(other)

    def hashCode(self) -> int:
        return self._precision + 59 * self._mode.ordinal()

    def toString(self) -> str:
        return f"precision={self._precision} roundingMode={self._mode}"


UNLIMITED = MathContext.UNLIMITED = MathContext(0)
MathContext.DECIMAL32, MathContext.DECIMAL64, MathContext.DECIMAL128 = (
    MathContext(digits, RoundingMode.HALF_EVEN) for digits in (7, 16, 34)
)


def _computed(operation: Callable[..., Decimal], digits: MathContext, *operands: Any) -> Decimal:
    is_exact = digits._mode is RoundingMode.UNNECESSARY
    context = Context(
        digits._precision or decimal.MAX_PREC,
        decimal.ROUND_DOWN if is_exact else f"ROUND_{digits._mode}",
        decimal.MIN_EMIN,
        decimal.MAX_EMAX,
    )
    result = operation(context, *operands)
    if is_exact and context.flags[decimal.Inexact]:
        raise ArithmeticException("Rounding necessary")
    return result


def _shifted(value: Decimal, places: int) -> Decimal:
    return _computed(Context.scaleb, UNLIMITED, value, places)


def _mode(given: RoundingMode | int) -> RoundingMode:
    if isinstance(given, int) and not 0 <= given < len(RoundingMode.values()):
        raise IllegalArgumentException("Invalid rounding mode")
    return RoundingMode.valueOf(given) if isinstance(given, int) else nonnull(given)


def _parsed(source: Any, *span: int) -> Decimal:
    try:
        offset, length = span or (0, len(source))
        check_range(offset, length, len(source))
    except IndexOutOfBoundsException:
        raise NumberFormatException("Bad offset or len arguments for char[] input.") from None
    text = "".join(source[offset : offset + length])
    if not _NUMBER.fullmatch(text):
        odd = re.search(r"[^\d.eE+-]", text)
        raise NumberFormatException(
            odd
            and f"Character {odd[0]} is neither a decimal digit number, decimal point, nor "
            '"e" notation exponential mark.'
        )
    if (scale := _scale(value := Decimal(text))) != int32(scale):
        raise NumberFormatException("Scale out of range.")
    return value


def _scale(value: Decimal) -> int:
    return -int(value.as_tuple().exponent)


@public("java.math")
class BigDecimal(NumberObject, Comparable):
    """Takes what Java's constructors do, or a `Decimal`. `to_decimal()` gives Python's."""

    ZERO: ClassVar[BigDecimal]
    ONE: ClassVar[BigDecimal]
    TEN: ClassVar[BigDecimal]

    def __init__(self, source: Any, *more: Any) -> None:
        has_context = bool(more) and not isinstance(more[-1], int)
        digits, numbers = (more[-1], more[:-1]) if has_context else (UNLIMITED, more)
        digits = UNLIMITED if source == 0.0 and isinstance(source, float) else digits
        if isinstance(nonnull(source), BigInteger):
            value = _shifted(Decimal(int(source)), -sum(numbers))
        elif isinstance(source, (int, float, Decimal)):
            value = Decimal(source)
        else:
            value = _parsed(source, *numbers)
        if not value.is_finite():
            raise NumberFormatException("Infinite or NaN")
        value = _computed(Context.plus, digits, value) if digits._precision else value
        self._value = value if value else value.copy_abs()
        if (scale := self.scale()) != int32(scale):
            if value:
                raise ArithmeticException("Underflow" if scale > 0 else "Overflow")
            self._value = _shifted(Decimal(0), 1 - 2**31 if scale > 0 else 2**31)

    @staticmethod
    def valueOf(value: float, scale: int = 0) -> BigDecimal:
        if isinstance(value, float):
            return BigDecimal(floats.double_to_string(float(value)))
        return BigDecimal(BigInteger(value), scale)

    def to_decimal(self) -> Decimal:
        return self._value

    def scale(self) -> int:
        return _scale(self._value)

    def precision(self) -> int:
        return len(self._value.as_tuple().digits)

    def unscaledValue(self) -> BigInteger:
        return BigInteger(int(_shifted(self._value, self.scale())))

    def signum(self) -> int:
        return int(self._value.compare(0))

    def ulp(self) -> BigDecimal:
        return BigDecimal.valueOf(1, self.scale())

    def add(self, other: BigDecimal, digits: MathContext = UNLIMITED) -> BigDecimal:
        return BigDecimal(_computed(Context.add, digits, self._value, other._value))

    def subtract(self, other: BigDecimal, digits: MathContext = UNLIMITED) -> BigDecimal:
        return self.add(other.negate(), digits)

    def multiply(self, other: BigDecimal, digits: MathContext = UNLIMITED) -> BigDecimal:
        return BigDecimal(_computed(Context.multiply, digits, self._value, other._value))

    def _check_divisor(self, divisor: BigDecimal) -> None:
        if not divisor._value:
            raise ArithmeticException("Division by zero" if self._value else "Division undefined")

    def divide(self, divisor: BigDecimal, *how: Any) -> BigDecimal:
        """Then takes a `MathContext`, a rounding mode, a scale and a mode, or nothing."""
        if how and not isinstance(how[0], MathContext):
            return self._divided(divisor, *(self.scale(), *how)[-2:])
        self._check_divisor(divisor)
        if how and how[0]._precision:
            return BigDecimal(_computed(Context.divide, how[0], self._value, divisor._value))
        enough = MathContext(self.precision() + 4 * divisor.precision(), RoundingMode.UNNECESSARY)
        try:
            return self.divide(divisor, enough)
        except ArithmeticException:
            raise ArithmeticException(
                "Non-terminating decimal expansion; no exact representable decimal result."
            ) from None

    def _divided(self, divisor: BigDecimal, scale: int, given: RoundingMode | int) -> BigDecimal:
        mode = _mode(given)
        if not divisor._value:
            raise ArithmeticException("/ by zero")
        # Two digits more, of which the last only says whether anything follows.
        dividend = _shifted(self._value, scale + 1)
        whole = _computed(Context.divide_int, UNLIMITED, dividend, divisor._value)
        rest = _computed(Context.remainder, UNLIMITED, dividend, divisor._value)
        digits = int(whole) * 10 + bool(rest) * self.signum() * divisor.signum()
        return BigDecimal.valueOf(digits, scale + 2).setScale(scale, mode)

    def divideToIntegralValue(self, divisor: BigDecimal) -> BigDecimal:
        self._check_divisor(divisor)
        whole = BigDecimal(_computed(Context.divide_int, UNLIMITED, self._value, divisor._value))
        wanted = self.scale() - divisor.scale()
        least = whole.stripTrailingZeros().scale() if whole._value else wanted
        return whole.setScale(max(wanted, least))

    def remainder(self, divisor: BigDecimal) -> BigDecimal:
        return self.subtract(self.divideToIntegralValue(divisor).multiply(divisor))

    def divideAndRemainder(self, divisor: BigDecimal) -> Array[BigDecimal]:
        return Array([self.divideToIntegralValue(divisor), self.remainder(divisor)])

    def pow(self, exponent: int) -> BigDecimal:
        if not 0 <= exponent <= 999_999_999:
            raise ArithmeticException("Invalid operation")
        return BigDecimal(self.unscaledValue().pow(exponent), self.scale() * exponent)

    def round(self, digits: MathContext = UNLIMITED) -> BigDecimal:
        return BigDecimal(self._value, digits)

    plus = round

    def negate(self, digits: MathContext = UNLIMITED) -> BigDecimal:
        return BigDecimal(self._value.copy_negate(), digits)

    def abs(self, digits: MathContext = UNLIMITED) -> BigDecimal:
        return BigDecimal(self._value.copy_abs(), digits)

    def setScale(
        self, scale: int, mode: RoundingMode | int = RoundingMode.UNNECESSARY
    ) -> BigDecimal:
        unit = _shifted(Decimal(1), -scale)
        return BigDecimal(
            _computed(Context.quantize, MathContext(0, _mode(mode)), self._value, unit)
        )

    def scaleByPowerOfTen(self, places: int) -> BigDecimal:
        return BigDecimal(_shifted(self._value, places))

    def movePointRight(self, places: int) -> BigDecimal:
        moved = self.scaleByPowerOfTen(places)
        return moved.setScale(max(moved.scale(), 0)) if places else self

    def movePointLeft(self, places: int) -> BigDecimal:
        return self.movePointRight(-places)

    def stripTrailingZeros(self) -> BigDecimal:
        return BigDecimal(_computed(Context.normalize, UNLIMITED, self._value))

    def compareTo(self, other: BigDecimal) -> int:
        return int(self._value.compare(other._value))

    def min(self, other: BigDecimal) -> BigDecimal:
        return self if self._value <= other._value else other

    def max(self, other: BigDecimal) -> BigDecimal:
        return self if self._value >= other._value else other

    def toBigInteger(self) -> BigInteger:
        return BigInteger(int(self._value))

    def toBigIntegerExact(self) -> BigInteger:
        return self.setScale(0).toBigInteger()

    def intValue(self) -> int:
        return int32(self.longValue())

    def longValue(self) -> int:
        return 0 if self.scale() <= -64 else self.toBigInteger().longValue()

    def floatValue(self) -> float:
        return floats.nearest_float32(str(self._value))

    def doubleValue(self) -> float:
        return float(self._value)

    def _exact(self, bits: int) -> int:
        if not -(1 << bits - 1) - 1 < self._value < 1 << bits - 1:
            raise ArithmeticException("Overflow")
        return int(self.toBigIntegerExact())

    def longValueExact(self) -> int:
        return self._exact(64)

    def intValueExact(self) -> int:
        return self._exact(32)

    def equals(self, other: object) -> bool:
        return isinstance(other, BigDecimal) and not self._value.compare_total(other._value)

    def hashCode(self) -> int:
        return int32(31 * self.unscaledValue().hashCode() + self.scale())

    def toString(self) -> str:
        return Context(capitals=1).to_sci_string(self._value)

    def toEngineeringString(self) -> str:
        return Context(capitals=1).to_eng_string(self._value)

    def toPlainString(self) -> str:
        return format(self._value, "f")

    def __repr__(self) -> str:
        return f"BigDecimal('{self}')"


BigDecimal.ZERO, BigDecimal.ONE, BigDecimal.TEN = map(BigDecimal, (0, 1, 10))
