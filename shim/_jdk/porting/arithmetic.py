"""Java's operators and casts, where Python's give another result."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator

from ..lang import floats
from ..lang.integers import int32
from ..lang.throwables import ArithmeticException


def char(value: int) -> str:
    """`(char) value`."""
    return chr(value & 0xFFFF)


def float32(value: float) -> float:
    """`(float) value`."""
    return floats.nearest_float32(value) if isinstance(value, int) else floats.to_float32(value)


def _saturated(value: float, limit: int) -> int:
    return 0 if value != value else int(max(-limit, min(limit - 1, value)))


def to_int(value: float) -> int:
    """`(int) value`, of a `float` or a `double`."""
    return _saturated(value, 1 << 31)


def to_long(value: float) -> int:
    """`(long) value`, of a `float` or a `double`."""
    return _saturated(value, 1 << 63)


def div(dividend: int, divisor: int) -> int:
    """`/` of integers, which rounds toward zero."""
    return (dividend - rem(dividend, divisor)) // divisor


def rem(dividend: int, divisor: int) -> int:
    """`%` of integers, which has the dividend's sign."""
    if divisor == 0:
        raise ArithmeticException("/ by zero")
    size = abs(dividend) % abs(divisor)
    return -size if dividend < 0 else size


def fdiv(dividend: float, divisor: float) -> float:
    """`/` of floating-point numbers, which takes a zero."""
    return dividend / divisor if divisor != 0 else dividend * math.copysign(math.inf, divisor)


def frem(dividend: float, divisor: float) -> float:
    """`%` of floating-point numbers."""
    return math.nan if divisor == 0 or math.isinf(dividend) else math.fmod(dividend, divisor)


def int_range(start: int, stop: int, step: int = 1) -> Iterable[int]:
    """`range`, for an `int` that may wrap before it gets to `stop`."""
    values = range(start, stop, step)
    if not values or values[-1] + step == int32(values[-1] + step):
        return values
    return _wrapping_range(start, stop, step)


def _wrapping_range(value: int, stop: int, step: int) -> Iterator[int]:
    while value < stop if step > 0 else value > stop:
        yield value
        value = int32(value + step)
