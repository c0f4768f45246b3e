"""`Timestamps` and `Durations`. Each works on one whole number of nanoseconds."""

from __future__ import annotations

import re
from datetime import date, datetime, timedelta, timezone
from typing import Any, ClassVar, Protocol

from ...._jdk.lang.integers import int64
from ...._jdk.lang.numerals import DIGIT
from ...._jdk.lang.objects import MISSING, compare
from ...._jdk.lang.readings import reading
from ...._jdk.lang.throwables import (
    ArithmeticException,
    IllegalArgumentException,
    TimeParseException,
)
from ...._jdk.public import public
from ...._jdk.util.comparators import Comparator
from ...messages.base import Message
from ...schema.naming import UTIL_PACKAGE
from ...values import checks
from ..well_known import checked_message, well_known_class

Timestamp = well_known_class("timestamp", "Timestamp")
Duration = well_known_class("duration", "Duration")

_MICRO, _MILLI, _SECOND = 10**3, 10**6, 10**9
_MINUTE, _HOUR, _DAY = 60 * _SECOND, 3600 * _SECOND, 86400 * _SECOND
_EPOCH = datetime(1970, 1, 1, tzinfo=timezone.utc)
_FIRST_SECOND, _LAST_SECOND, _LONGEST = -62_135_596_800, 253_402_300_799, 315_576_000_000
_PART = rf"[ \t]*(-?{DIGIT}{{1,18}})"
_DATE_AND_TIME = re.compile(f"{_PART}-{_PART}-{_PART}T{_PART}:{_PART}:{_PART}")


def _long(number: int) -> int:
    if number != int64(number):
        raise ArithmeticException("long overflow")
    return number


def _toward_zero(number: int, unit: int) -> int:
    return number // unit if number >= 0 else -(-number // unit)


def _fraction(nanos: int) -> str:
    """With no, three, six or nine digits."""
    return re.sub(r"\.?(000)+$", "", f".{nanos:09d}")


def _read_fraction(digits: str) -> int:
    if not re.fullmatch("[0-9]*", digits[:9]):
        raise TimeParseException("Invalid nanoseconds.")
    return int(digits[:9].ljust(9, "0"))


class _Date(Protocol):
    _nanos: int


class _TimeUtility:
    _class: ClassVar[Any]
    _rules: ClassVar[str]

    @staticmethod
    def _fits(seconds: int, nanos: int) -> bool:
        raise NotImplementedError

    @classmethod
    def _split(cls, nanos: int) -> tuple[int, int]:
        raise NotImplementedError

    @classmethod
    def parse(cls, value: str) -> Any:
        raise NotImplementedError

    @classmethod
    def _make(cls, nanos: int) -> Any:
        seconds, nanos = cls._split(nanos)
        return cls.checkValid(cls._class.newBuilder().setSeconds(_long(seconds)).setNanos(nanos))

    @classmethod
    def _from(cls, count: int, unit: int) -> Any:
        return cls._make(checks.check_long(count, cls.__name__) * unit)

    @classmethod
    def _nanos(cls, value: Message) -> int:
        valid = cls.checkValid(checked_message(value, cls._class, cls.__name__))
        return int(valid.getSeconds() * _SECOND + valid.getNanos())

    @classmethod
    def _to(cls, value: Message, unit: int) -> int:
        raise NotImplementedError

    @classmethod
    def isValid(cls, value: Message | int, nanos: int = MISSING) -> bool:
        """Takes a message, or seconds and nanos."""
        if nanos is not MISSING:
            return cls._fits(checks.check_long(value, "isValid"), nanos)
        message = checked_message(value, cls._class, "isValid")
        return cls._fits(message.getSeconds(), message.getNanos())

    @classmethod
    def checkValid(cls, value: Any) -> Any:
        """The message, or the builder's, if it is in range."""
        value = value.build() if type(value) is cls._class.Builder else value
        if not cls.isValid(value):
            rules = cls._rules.format(value.getSeconds(), value.getNanos())
            raise IllegalArgumentException(
                f"{cls._class.__name__} is not valid. "
                f"See proto definition for valid values. {rules}"
            )
        return value

    @classmethod
    def compare(cls, x: Message, y: Message) -> int:
        return compare(cls._nanos(x), cls._nanos(y))

    @classmethod
    def comparator(cls) -> Comparator[Any]:
        return Comparator(cls.compare)

    @classmethod
    def parseUnchecked(cls, value: str) -> Any:
        try:
            return cls.parse(value)
        except TimeParseException as error:
            raise IllegalArgumentException(error) from error

    @classmethod
    def add(cls, start: Message, length: Message) -> Any:
        return cls._make(cls._nanos(start) + Durations._nanos(length))

    @classmethod
    def subtract(cls, start: Message, length: Message) -> Any:
        return cls._make(cls._nanos(start) - Durations._nanos(length))

    @classmethod
    def fromSeconds(cls, seconds: int) -> Any:
        return cls._from(seconds, _SECOND)

    @classmethod
    def fromMillis(cls, milliseconds: int) -> Any:
        return cls._from(milliseconds, _MILLI)

    @classmethod
    def fromMicros(cls, microseconds: int) -> Any:
        return cls._from(microseconds, _MICRO)

    @classmethod
    def fromNanos(cls, nanoseconds: int) -> Any:
        return cls._from(nanoseconds, 1)

    @classmethod
    def toSeconds(cls, value: Message) -> int:
        return cls._to(value, _SECOND)

    @classmethod
    def toMillis(cls, value: Message) -> int:
        return cls._to(value, _MILLI)

    @classmethod
    def toMicros(cls, value: Message) -> int:
        return cls._to(value, _MICRO)

    @classmethod
    def toNanos(cls, value: Message) -> int:
        return cls._to(value, 1)


@public(UTIL_PACKAGE)
class Durations(_TimeUtility):
    MIN_VALUE: ClassVar[Any]
    MAX_VALUE: ClassVar[Any]
    ZERO: ClassVar[Any]
    _class = Duration
    _rules = (
        "Seconds ({}) must be in range [-315,576,000,000, +315,576,000,000]. Nanos ({}) must be "
        "in range [-999,999,999, +999,999,999]. Nanos must have the same sign as seconds"
    )

    @staticmethod
    def _fits(seconds: int, nanos: int) -> bool:
        return abs(seconds) <= _LONGEST and abs(nanos) < _SECOND and seconds * nanos >= 0

    @classmethod
    def _split(cls, nanos: int) -> tuple[int, int]:
        seconds = _toward_zero(nanos, _SECOND)
        return seconds, nanos - seconds * _SECOND

    @classmethod
    def _to(cls, value: Message, unit: int) -> int:
        return _long(_toward_zero(cls._nanos(value), unit))

    @classmethod
    def isNegative(cls, duration: Message) -> bool:
        return cls._nanos(duration) < 0

    @classmethod
    def isPositive(cls, duration: Message) -> bool:
        return cls._nanos(duration) > 0

    @classmethod
    def checkNotNegative(cls, duration: Message) -> Any:
        if cls.isNegative(duration):
            raise IllegalArgumentException(
                f"duration ({cls.toString(duration)}) must not be negative"
            )
        return duration

    @classmethod
    def checkPositive(cls, duration: Message) -> Any:
        if not cls.isPositive(duration):
            raise IllegalArgumentException(f"duration ({cls.toString(duration)}) must be positive")
        return duration

    @classmethod
    def toString(cls, duration: Message) -> str:
        nanos = cls._nanos(duration)
        return (
            f"{'-' if nanos < 0 else ''}{abs(nanos) // _SECOND}{_fraction(abs(nanos) % _SECOND)}s"
        )

    @classmethod
    def parse(cls, value: str) -> Any:
        text = checks.check_string(value, "Durations.parse")
        unsigned = text.removeprefix("-") if text.endswith("s") else text
        whole, _, fraction = unsigned[:-1].partition(".")
        seconds = re.fullmatch(rf"\+?0*({DIGIT}{{1,19}})|-(0+)", whole)
        if not text.endswith("s") or not seconds or int(seconds[1] or 0) >= 2**63:
            raise TimeParseException(f"Invalid duration string: {unsigned}")
        nanos = int(seconds[1] or 0) * _SECOND + _read_fraction(fraction)
        try:
            return cls._make(nanos if unsigned == text else -nanos)
        except IllegalArgumentException as error:
            raise TimeParseException("Duration value is out of range.") from error

    @classmethod
    def fromDays(cls, days: int) -> Any:
        return cls._from(days, _DAY)

    @classmethod
    def fromHours(cls, hours: int) -> Any:
        return cls._from(hours, _HOUR)

    @classmethod
    def fromMinutes(cls, minutes: int) -> Any:
        return cls._from(minutes, _MINUTE)

    @classmethod
    def toDays(cls, duration: Message) -> int:
        return cls._to(duration, _DAY)

    @classmethod
    def toHours(cls, duration: Message) -> int:
        return cls._to(duration, _HOUR)

    @classmethod
    def toMinutes(cls, duration: Message) -> int:
        return cls._to(duration, _MINUTE)

    @classmethod
    def toSecondsAsDouble(cls, duration: Message) -> float:
        seconds, nanos = cls._split(cls._nanos(duration))
        return seconds + nanos / 1e9


@public(UTIL_PACKAGE)
class Timestamps(_TimeUtility):
    MIN_VALUE: ClassVar[Any]
    MAX_VALUE: ClassVar[Any]
    EPOCH: ClassVar[Any]
    _class = Timestamp
    _rules = (
        "Seconds ({}) must be in range [-62,135,596,800, +253,402,300,799]. "
        "Nanos ({}) must be in range [0, +999,999,999]."
    )

    @staticmethod
    def _fits(seconds: int, nanos: int) -> bool:
        return _FIRST_SECOND <= seconds <= _LAST_SECOND and 0 <= nanos < _SECOND

    @classmethod
    def _split(cls, nanos: int) -> tuple[int, int]:
        return divmod(nanos, _SECOND)

    @classmethod
    def _to(cls, value: Message, unit: int) -> int:
        return _long(cls._nanos(value) // unit)

    @classmethod
    def now(cls) -> Any:
        return cls._make(reading("clock"))

    @classmethod
    def fromDate(cls, date: datetime | _Date) -> Any:
        """From Java's `Date`, or a `datetime`. One without a time zone is local time."""
        if not isinstance(date, datetime):
            return cls._make(date._nanos)
        return cls.fromMicros((date.astimezone() - _EPOCH) // timedelta(microseconds=1))

    @classmethod
    def between(cls, start: Message, end: Message) -> Any:
        return Durations._make(-cls._nanos(start) + cls._nanos(end))

    @classmethod
    def toString(cls, timestamp: Message) -> str:
        seconds, nanos = cls._split(cls._nanos(timestamp))
        return f"{(_EPOCH + timedelta(seconds=seconds)).isoformat()[:19]}{_fraction(nanos)}Z"

    @classmethod
    def parse(cls, value: str) -> Any:
        """As lenient as Java's: a 13th month or a 25th hour rolls over."""
        text = checks.check_string(value, "Timestamps.parse")
        if "T" not in text:
            raise TimeParseException(f'Failed to parse timestamp: invalid timestamp "{text}"')
        marks = (text.find(mark, text.index("T")) for mark in "Z+-")
        zone_at = next((at for at in marks if at >= 0), None)
        if zone_at is None:
            raise TimeParseException("Failed to parse timestamp: missing valid timezone offset.")
        whole, _, fraction = text[:zone_at].partition(".")
        nanos = _local_seconds(whole) * _SECOND + _read_fraction(fraction)
        nanos -= _zone_offset(text[zone_at:])
        try:
            return cls._make(nanos)
        except IllegalArgumentException as error:
            problem = f"Failed to parse timestamp {text} Timestamp is out of range."
            raise TimeParseException(problem) from error


def _local_seconds(text: str) -> int:
    match = _DATE_AND_TIME.match(text)
    if match is None:
        raise TimeParseException(f'Unparseable date: "{text}"')
    year, month, day, hour, minute, second = map(int, match.groups())
    # The calendar repeats every 400 years, which keeps any year within `date`'s range.
    cycles, months = divmod((year - 2000) * 12 + month - 1, 400 * 12)
    first = date(2000 + months // 12, months % 12 + 1, 1)
    days = (first - _EPOCH.date()).days + cycles * 146_097 + day - 1
    return ((days * 24 + hour) * 60 + minute) * 60 + second


def _zone_offset(zone: str) -> int:
    if zone[0] == "Z":
        if zone != "Z":
            raise TimeParseException(f'Failed to parse timestamp: invalid trailing data "{zone}"')
        return 0
    match = re.fullmatch(rf"([+-]?{DIGIT}{{1,18}}):([+-]?{DIGIT}{{1,18}})", zone[1:])
    if match is None:
        raise TimeParseException(f"Invalid offset value: {zone[1:]}")
    return (int(match[1]) * _HOUR + int(match[2]) * _MINUTE) * (1 if zone[0] == "+" else -1)


Timestamps.MIN_VALUE = Timestamps.fromSeconds(_FIRST_SECOND)
Timestamps.MAX_VALUE = Timestamps._make((_LAST_SECOND + 1) * _SECOND - 1)
Timestamps.EPOCH = Timestamps.fromSeconds(0)
Durations.MIN_VALUE = Durations._make(1 - (_LONGEST + 1) * _SECOND)
Durations.MAX_VALUE = Durations._make((_LONGEST + 1) * _SECOND - 1)
Durations.ZERO = Durations.fromSeconds(0)
