"""`DecimalFormat` in English, for writing numbers without an exponent."""

from __future__ import annotations

import math
import re
from decimal import Decimal
from typing import Any

from ..lang import floats
from ..lang.boxes import Number
from ..lang.interfaces import Object
from ..lang.throwables import IllegalArgumentException
from ..math.decimals import BigDecimal, RoundingMode
from ..math.integers import BigInteger
from ..porting.nulls import nonnull
from ..public import public

_AFFIX = r"[^#0,.;'\u2030\xa4E-]*"
_PATTERN = re.compile(rf"({_AFFIX})(?=\.?[#0,])([#,]*[0,]*)(?<!,)(\.0*#*)?({_AFFIX})")


def check_pattern(pattern: str) -> re.Match[str]:
    if (found := _PATTERN.fullmatch(nonnull(pattern))) is None or pattern.count("%") > 1:
        raise NotImplementedError(f"cannot port the pattern {pattern} of a number")
    return found


@public("java.text")
class NumberFormat(Object):
    def __init__(self, pattern: str = "#,##0.###") -> None:
        self._mode = RoundingMode.HALF_EVEN
        self.applyPattern(pattern)

    @staticmethod
    def getInstance(locale: object = ...) -> NumberFormat:
        nonnull(locale)
        return DecimalFormat()

    getNumberInstance = getInstance

    def applyPattern(self, pattern: str) -> None:
        self._before, whole, fraction, self._after = check_pattern(pattern).groups("")
        self._least_whole, self._group = (
            whole.count("0"),
            len(whole.rpartition(",")[2]) * ("," in whole),
        )
        self._least, self._most = fraction.count("0"), len(fraction[1:])
        if fraction and "0" not in whole + fraction:  # the digit beside the point is then shown
            self._least_whole, self._least = int(bool(whole)), int(not whole)
        self._is_grouped, self._has_point = bool(self._group), fraction == "." or not whole

    def setMaximumFractionDigits(self, count: int) -> None:
        self._most = max(count, 0)
        self._least = min(self._least, self._most)

    def setMinimumFractionDigits(self, count: int) -> None:
        self._least = max(count, 0)
        self._most = max(self._least, self._most)

    def setMinimumIntegerDigits(self, count: int) -> None:
        self._least_whole = max(count, 0)

    def getMaximumFractionDigits(self) -> int:
        return self._most

    def setGroupingUsed(self, is_on: bool) -> None:
        self._is_grouped = is_on

    def setRoundingMode(self, mode: RoundingMode) -> None:
        self._mode = nonnull(mode)

    def _rounded(self, number: Any) -> BigDecimal:
        """A double has its shortest digits. If those must be rounded, its exact value counts."""
        if isinstance(number, float):
            shortest = BigDecimal(floats.double_to_string(number)).stripTrailingZeros()
            number = shortest if shortest.scale() <= self._most else Decimal(number)
        exact = number if isinstance(number, BigDecimal) else BigDecimal(number)
        if exact.precision() - exact.scale() < -self._most:  # Java drops it, whatever the mode
            return BigDecimal.ZERO
        return exact.setScale(min(self._most, max(exact.scale(), 0)), self._mode)

    def _digits(self, size: BigDecimal) -> str:
        whole, _, fraction = size.toPlainString().partition(".")
        whole, fraction = (
            whole.lstrip("0").zfill(self._least_whole),
            fraction.rstrip("0").ljust(self._least, "0"),
        )
        if self._is_grouped and self._group:
            whole = re.sub(rf"(?<=\d)(?=(\d{{{self._group}}})+$)", ",", whole)
        return (whole or "0" * (not fraction)) + "." * bool(fraction or self._has_point) + fraction

    def format(self, number: Any) -> str:
        if not isinstance(number, Number):
            raise IllegalArgumentException("Cannot format given Object as a Number")
        given: Any = number
        if not isinstance(given, (int, BigInteger, BigDecimal)):
            given = given.longValue() if hasattr(given, "addAndGet") else Number.doubleValue(given)
        if "%" in self._before + self._after:
            given = (
                given * 100
                if isinstance(given, (int, float))
                else BigDecimal(str(given)).movePointRight(2)
            )
        if given != given:
            return "NaN"
        is_negative = (
            given.signum() < 0 if hasattr(given, "signum") else math.copysign(1, given) < 0
        )
        digits = "∞" if given in (math.inf, -math.inf) else self._digits(self._rounded(given).abs())
        return f"{'-' * is_negative}{self._before}{digits}{self._after}"


@public("java.text")
class DecimalFormat(NumberFormat): ...
