"""Units of time, `Duration`, and the steps that each kind of moment takes by them."""

from __future__ import annotations

import re
from collections.abc import Callable
from decimal import Decimal
from typing import Any, ClassVar

from ..compat import Self
from ..lang.enums import JavaEnum
from ..lang.integers import int32, int64
from ..lang.interfaces import Comparable, Object
from ..lang.objects import hash_code
from ..lang.throwables import ArithmeticException, RuntimeException
from ..porting.arithmetic import div, rem
from ..porting.nulls import nonnull, text_of
from ..public import public

MILLI, SECOND = 10**6, 10**9
MINUTE, HOUR, DAY = 60 * SECOND, 3600 * SECOND, 86_400 * SECOND

_YEAR = 31_556_952 * SECOND
_NANOS = {"NANOS": 1, "MICROS": 1000, "MILLIS": MILLI, "SECONDS": SECOND, "MINUTES": MINUTE}
_NANOS |= {"HOURS": HOUR, "HALF_DAYS": DAY // 2, "DAYS": DAY, "WEEKS": 7 * DAY}
_NANOS |= {"MONTHS": _YEAR // 12, "YEARS": _YEAR, "DECADES": 10 * _YEAR}
_NANOS |= {"CENTURIES": 100 * _YEAR, "MILLENNIA": 1000 * _YEAR}
_NANOS |= {"ERAS": 10**9 * _YEAR, "FOREVER": 2**63 * SECOND - 1}
_DURATION = re.compile(
    r"(?ia)([-+]?)P(?=.)(?:([-+]?\d+)D)?"
    r"(?:T(?=.)(?:([-+]?\d+)H)?(?:([-+]?\d+)M)?(?:([-+]?\d+(?:[.,]\d{0,9})?)S)?)?"
)


@public("java.time")
class DateTimeException(RuntimeException, ValueError): ...


@public("java.time.temporal")
class UnsupportedTemporalTypeException(DateTimeException): ...


@public("java.time.format")
class DateTimeParseException(DateTimeException):
    _pickled = ("_text", "_index")

    def __init__(
        self, message: str, text: str, index: int, cause: BaseException | None = None
    ) -> None:
        super().__init__(message, cause)
        self._text, self._index = text_of(text), index

    def getParsedString(self) -> str:
        return self._text

    def getErrorIndex(self) -> int:
        return self._index


def exact(number: int) -> int:
    if number != int64(number):
        raise ArithmeticException("long overflow")
    return number


def sign(number: int) -> int:
    return (number > 0) - (number < 0)


def fraction(nanos: int) -> str:
    """In groups of three digits, as few as will do."""
    return f".{nanos:09}".removesuffix("000").removesuffix("000").removesuffix(".000")


@public("java.time.temporal")
class ChronoUnit(JavaEnum):
    NANOS: ClassVar[ChronoUnit]
    MICROS: ClassVar[ChronoUnit]
    MILLIS: ClassVar[ChronoUnit]
    SECONDS: ClassVar[ChronoUnit]
    MINUTES: ClassVar[ChronoUnit]
    HOURS: ClassVar[ChronoUnit]
    DAYS: ClassVar[ChronoUnit]
    WEEKS: ClassVar[ChronoUnit]
    MONTHS: ClassVar[ChronoUnit]
    YEARS: ClassVar[ChronoUnit]

    @property
    def nanos(self) -> int:
        return _NANOS[self.name()]

    @property
    def months(self) -> int:
        return self.nanos // (_YEAR // 12)

    def refusal(self) -> UnsupportedTemporalTypeException:
        return UnsupportedTemporalTypeException(f"Unsupported unit: {self}")

    def exact_nanos(self) -> int:
        if self.nanos > DAY:
            raise self.refusal()
        return self.nanos

    def truncated(self, nanos: int) -> int:
        if self.nanos > DAY:
            raise UnsupportedTemporalTypeException("Unit is too large to be used for truncation")
        return nanos - nanos % self.nanos

    def between(self, start: Any, end: Any) -> int:
        return int(start.until(end, self))

    def getDuration(self) -> Duration:
        return Duration(self.nanos)

    def isDateBased(self) -> bool:
        return self.nanos >= DAY

    def isTimeBased(self) -> bool:
        return self.nanos < DAY

    def __str__(self) -> str:
        return self.name().title().replace("_", "")


ChronoUnit._declare((name, None) for name in _NANOS)


def _steps(unit: ChronoUnit) -> tuple[Callable[..., Any], Callable[..., Any]]:
    return (
        lambda self, count: self._plus(count, unit),
        lambda self, count: self._plus(-count, unit),
    )


class Stepping(Object, Comparable):
    """A subclass gives `_plus`, and `_key` for what makes it equal to another and orders it."""

    def _plus(self, count: int, unit: ChronoUnit) -> Self:
        raise NotImplementedError

    @property
    def _key(self) -> Any:
        raise NotImplementedError

    def plus(self, amount: Duration | int, *unit: ChronoUnit) -> Self:
        return self._moved(1, amount, *unit)

    def minus(self, amount: Duration | int, *unit: ChronoUnit) -> Self:
        return self._moved(-1, amount, *unit)

    def _moved(self, way: int, amount: Duration | int, *unit: ChronoUnit) -> Self:
        if isinstance(amount, int):
            return self._plus(way * amount, nonnull(*unit))
        return self._plus(way * amount._nanos, ChronoUnit.NANOS) if amount._nanos else self

    plusNanos, minusNanos = _steps(ChronoUnit.NANOS)
    plusMillis, minusMillis = _steps(ChronoUnit.MILLIS)
    plusSeconds, minusSeconds = _steps(ChronoUnit.SECONDS)
    plusMinutes, minusMinutes = _steps(ChronoUnit.MINUTES)
    plusHours, minusHours = _steps(ChronoUnit.HOURS)
    plusDays, minusDays = _steps(ChronoUnit.DAYS)
    plusWeeks, minusWeeks = _steps(ChronoUnit.WEEKS)
    plusMonths, minusMonths = _steps(ChronoUnit.MONTHS)
    plusYears, minusYears = _steps(ChronoUnit.YEARS)

    def isBefore(self, other: Self) -> bool:
        return self.compareTo(other) < 0

    def isAfter(self, other: Self) -> bool:
        return self.compareTo(other) > 0

    def isEqual(self, other: Self) -> bool:
        return not (self.isBefore(other) or self.isAfter(other))

    def equals(self, other: object) -> bool:
        return type(other) is type(self) and bool(self._key == other._key)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self}>"


class Counted(Stepping):
    """One that is a number of nanoseconds."""

    _nanos: int

    @property
    def _key(self) -> int:
        return self._nanos

    def getNano(self) -> int:
        return self._nanos % SECOND

    def compareTo(self, other: Self) -> int:
        return (
            sign(self._nanos // SECOND - other._nanos // SECOND) or self.getNano() - other.getNano()
        )

    def hashCode(self) -> int:
        return int32(hash_code(self._nanos // SECOND, "long") + 51 * self.getNano())


def _maker(nanos: int) -> Any:
    return staticmethod(lambda count: Duration(count * nanos))


@public("java.time")
class Duration(Counted):
    ZERO: ClassVar[Duration]

    def __init__(self, nanos: int) -> None:
        exact(nanos // SECOND)
        self._nanos = nanos

    ofDays, ofHours, ofMinutes, ofMillis, ofNanos = map(_maker, (DAY, HOUR, MINUTE, MILLI, 1))

    @staticmethod
    def ofSeconds(seconds: int, nanos: int = 0) -> Duration:
        return Duration(seconds * SECOND + nanos)

    @staticmethod
    def of(count: int, unit: ChronoUnit) -> Duration:
        return Duration.ZERO.plus(count, unit)

    @staticmethod
    def between(start: Any, end: Any) -> Duration:
        return Duration(start._until(end, ChronoUnit.NANOS))

    @staticmethod
    def parse(text: str) -> Duration:
        if not (found := _DURATION.fullmatch(text := text_of(text))):
            raise DateTimeParseException("Text cannot be parsed to a Duration", text, 0)
        parts = (Decimal((part or "0").replace(",", ".")) for part in found.groups()[1:])
        sizes = zip(parts, (DAY, HOUR, MINUTE, SECOND), strict=True)
        total = sum(int(part * size) for part, size in sizes)
        return Duration(-total if found[1] == "-" else total)

    def _plus(self, count: int, unit: ChronoUnit) -> Duration:
        if unit.nanos > DAY:
            raise UnsupportedTemporalTypeException("Unit must not have an estimated duration")
        return Duration(self._nanos + count * unit.nanos)

    def getSeconds(self) -> int:
        return self._nanos // SECOND

    toSeconds = getSeconds

    def isZero(self) -> bool:
        return not self._nanos

    def isNegative(self) -> bool:
        return self._nanos < 0

    def multipliedBy(self, factor: int) -> Duration:
        return Duration(self._nanos * factor)

    def dividedBy(self, divisor: Duration | int) -> Any:
        if divisor == 0:
            raise ArithmeticException("Cannot divide by zero")
        if isinstance(divisor, int):
            return Duration(div(self._nanos, divisor))
        if not divisor._nanos:
            raise ArithmeticException("Division by zero" if self._nanos else "Division undefined")
        return exact(div(self._nanos, divisor._nanos))

    def negated(self) -> Duration:
        return Duration(-self._nanos)

    def abs(self) -> Duration:
        return Duration(abs(self._nanos))

    def truncatedTo(self, unit: ChronoUnit) -> Duration:
        return Duration(sign(self._nanos) * unit.truncated(abs(self._nanos)))

    def toDays(self) -> int:
        return div(self.getSeconds(), 86_400)

    def toHours(self) -> int:
        return div(self.getSeconds(), 3600)

    def toMinutes(self) -> int:
        return div(self.getSeconds(), 60)

    def toMillis(self) -> int:
        return exact(div(self._nanos, MILLI))

    def toNanos(self) -> int:
        return exact(self._nanos)

    def toHoursPart(self) -> int:
        return rem(self.toHours(), 24)

    def toMinutesPart(self) -> int:
        return rem(self.toMinutes(), 60)

    def toSecondsPart(self) -> int:
        return rem(self.getSeconds(), 60)

    def toMillisPart(self) -> int:
        return self.getNano() // MILLI

    toDaysPart, toNanosPart = toDays, Counted.getNano

    def toString(self) -> str:
        minutes, nanos = divmod(abs(self._nanos), MINUTE)
        seconds = f"{nanos // SECOND}.{nanos % SECOND:09}".rstrip("0").rstrip(".")
        parts = zip((str(minutes // 60), str(minutes % 60), seconds), "HMS", strict=True)
        shown = ("-" * self.isNegative() + size + unit for size, unit in parts if size != "0")
        return "PT" + ("".join(shown) or "0S")


Duration.ZERO = Duration(0)
