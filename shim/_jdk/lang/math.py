"""`Math`. Where overloads differ, a `Long(x)` or a `Float(x)` as the first argument picks one."""

from __future__ import annotations

import builtins
import math
from collections.abc import Callable
from fractions import Fraction
from typing import TypeVar

from ..porting.arithmetic import rem, to_int, to_long
from ..public import public
from . import floats
from .integers import int32, int64
from .objects import BoxedFloat, BoxedLong
from .readings import SEED_BITS, reading
from .throwables import ArithmeticException

N = TypeVar("N", int, float)
Unary = Callable[[float], float]


def _is_long(*numbers: int) -> bool:
    return any(isinstance(number, BoxedLong) or number != int32(number) for number in numbers)


def _wrapped(result: int, *operands: int) -> int:
    return int64(result) if _is_long(*operands) else int32(result)


def _exact(result: int, *operands: int) -> int:
    if result != _wrapped(result, *operands):
        raise ArithmeticException("long overflow" if _is_long(*operands) else "integer overflow")
    return result


def _total(
    function: Unary, pole: float | None = None, is_odd: bool = False
) -> staticmethod[[float], float]:
    """With a result where Python raises."""

    def total(value: float) -> float:
        try:
            return function(value)
        except OverflowError:
            return math.copysign(math.inf, value if is_odd else 1)
        except ValueError:
            return -math.inf if value == pole else math.nan

    return staticmethod(total)


def _whole(rounding: Callable[[float], int]) -> staticmethod[[float], float]:
    return staticmethod(lambda x: math.copysign(rounding(x), x) if math.isfinite(x) else x)


def _next_float(value: float, step: int) -> float:
    if value != value or value == step * math.inf:
        return float(value)
    if value == 0:
        return step * 2.0**-149
    bits = int.from_bytes(floats.float_bytes(value), "little") + (step if value > 0 else -step)
    return floats.float_from_bytes(bits.to_bytes(4, "little"))


@public("java.lang")
class Math:
    PI, E = math.pi, math.e
    sqrt, exp, expm1 = _total(math.sqrt), _total(math.exp), _total(math.expm1)
    log, log10, log1p = _total(math.log, 0), _total(math.log10, 0), _total(math.log1p, -1)
    sin, cos, tan = _total(math.sin), _total(math.cos), _total(math.tan)
    asin, acos, atan = _total(math.asin), _total(math.acos), _total(math.atan)
    sinh, cosh, tanh = _total(math.sinh, is_odd=True), _total(math.cosh), _total(math.tanh)
    floor, ceil, rint = _whole(math.floor), _whole(math.ceil), _whole(builtins.round)
    atan2, hypot = staticmethod(math.atan2), staticmethod(math.hypot)
    toRadians, toDegrees = staticmethod(math.radians), staticmethod(math.degrees)
    copySign = staticmethod(math.copysign)

    @staticmethod
    def random() -> float:
        return reading("seed") / (1 << SEED_BITS)

    @staticmethod
    def abs(value: N) -> N:
        return _wrapped(abs(value), value) if isinstance(value, int) else abs(value)

    @staticmethod
    def max(first: N, second: N) -> N:
        is_first = (
            first != first
            or first > second
            or (first == second and floats.is_negative_zero(second))
        )
        return first if is_first else second

    @staticmethod
    def min(first: N, second: N) -> N:
        is_first = (
            first != first or first < second or (first == second and floats.is_negative_zero(first))
        )
        return first if is_first else second

    @staticmethod
    def pow(base: float, exponent: float) -> float:
        if abs(base) == 1 and not math.isfinite(exponent):
            return math.nan
        try:
            return math.pow(base, exponent)
        except (OverflowError, ValueError):
            if base < 0 and exponent % 1:
                return math.nan
            return math.copysign(math.inf, base if exponent % 2 == 1 else 1)

    @staticmethod
    def cbrt(value: float) -> float:
        if value == 0 or not math.isfinite(value):
            return value
        root = Fraction(math.copysign(abs(value) ** (1 / 3), value))
        return float(root - (root**3 - Fraction(value)) / (3 * root**2))

    @staticmethod
    def round(value: float) -> int:
        nearest = math.floor(Fraction(value) + Fraction(1, 2)) if math.isfinite(value) else value
        return to_int(nearest) if isinstance(value, BoxedFloat) else to_long(nearest)

    @staticmethod
    def signum(value: float) -> float:
        return math.copysign(1, value) if value and value == value else value

    @staticmethod
    def nextUp(value: float) -> float:
        is_float = isinstance(value, BoxedFloat)
        return _next_float(value, 1) if is_float else math.nextafter(value, math.inf)

    @staticmethod
    def nextDown(value: float) -> float:
        is_float = isinstance(value, BoxedFloat)
        return _next_float(value, -1) if is_float else math.nextafter(value, -math.inf)

    @staticmethod
    def ulp(value: float) -> float:
        if isinstance(value, BoxedFloat):
            return max(math.ulp(value) * 2.0**29, 2.0**-149)
        return math.ulp(value)

    @staticmethod
    def floorMod(dividend: int, divisor: int) -> int:
        return rem(dividend, divisor) % divisor

    @staticmethod
    def floorDiv(dividend: int, divisor: int) -> int:
        quotient = (dividend - Math.floorMod(dividend, divisor)) // divisor
        return _wrapped(quotient, dividend, divisor)

    @staticmethod
    def addExact(first: int, second: int) -> int:
        return _exact(first + second, first, second)

    @staticmethod
    def subtractExact(first: int, second: int) -> int:
        return _exact(first - second, first, second)

    @staticmethod
    def multiplyExact(first: int, second: int) -> int:
        return _exact(first * second, first, second)

    @staticmethod
    def negateExact(value: int) -> int:
        return _exact(-value, value)

    @staticmethod
    def incrementExact(value: int) -> int:
        return _exact(value + 1, value)

    @staticmethod
    def decrementExact(value: int) -> int:
        return _exact(value - 1, value)

    @staticmethod
    def toIntExact(value: int) -> int:
        return _exact(int(value))
