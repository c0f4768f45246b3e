"""Sums, means and extremes of a primitive stream, with Java's overflow and rounding."""

from __future__ import annotations

import math
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import Any

from ..lang.floats import double_to_string
from ..lang.integers import int64
from ..lang.objects import natural_key

_SIX_PLACES = Decimal("0.000001")
_EVERY_DOUBLE = Context(prec=400, rounding=ROUND_HALF_UP)


def compensated_sum(numbers: Sequence[float]) -> float:
    """Kahan's sum, as the JDK has it. An exact sum would differ."""
    total = error = plain = 0.0
    for number in numbers:
        corrected = number - error
        error, total = (total + corrected - total) - corrected, total + corrected
        plain += number
    total -= error
    return plain if math.isnan(total) and math.isinf(plain) else total


def extreme(numbers: Sequence[float], is_max: bool) -> float | None:
    """As `Math.min` and `Math.max`, with which one NaN spoils all."""
    if any(number != number for number in numbers):
        return math.nan
    return (max if is_max else min)(numbers, key=natural_key, default=None)


def _formatted(number: float) -> str:
    """`%d` or `%f`. The second rounds the shortest digits, half up."""
    if isinstance(number, int):
        return str(number)
    digits = double_to_string(number)
    return (
        f"{_EVERY_DOUBLE.quantize(Decimal(digits), _SIX_PLACES):f}"
        if math.isfinite(number)
        else digits
    )


class SummaryStatistics:
    def __init__(self, numbers: Sequence[float], java_type: str) -> None:
        self._numbers = numbers
        self._name = f"{java_type.capitalize()}SummaryStatistics"
        self._is_double = java_type == "double"
        self._bound = math.inf if self._is_double else 1 << (31 if java_type == "int" else 63)

    def getCount(self) -> int:
        return len(self._numbers)

    def getSum(self) -> Any:
        return compensated_sum(self._numbers) if self._is_double else int64(int(sum(self._numbers)))

    def getMin(self) -> Any:
        least = extreme(self._numbers, is_max=False)
        return self._bound - 1 if least is None else least

    def getMax(self) -> Any:
        most = extreme(self._numbers, is_max=True)
        return -self._bound if most is None else most

    def getAverage(self) -> float:
        return float(self.getSum()) / len(self._numbers) if self._numbers else 0.0

    def toString(self) -> str:
        parts = {"count": self.getCount(), "sum": self.getSum(), "min": self.getMin()}
        parts |= {"average": self.getAverage(), "max": self.getMax()}
        shown = ", ".join(f"{name}={_formatted(value)}" for name, value in parts.items())
        return f"{self._name}{{{shown}}}"

    __repr__ = toString
