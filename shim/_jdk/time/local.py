"""Dates and times of day, in no zone."""

from __future__ import annotations

import calendar
import datetime
from typing import Any, ClassVar

from ..compat import Self
from ..lang.enums import JavaEnum
from ..lang.integers import int32
from ..lang.objects import hash_code
from ..porting.arithmetic import div
from ..porting.nulls import nonnull
from ..public import public
from .amounts import (
    DAY,
    HOUR,
    MINUTE,
    SECOND,
    ChronoUnit,
    DateTimeException,
    Stepping,
    exact,
    fraction,
    sign,
)

MOST_YEARS = 999_999_999
_CYCLE_YEARS, _CYCLE_DAYS = 400, 146_097  # after which the calendar repeats
_EPOCH = datetime.date(1970, 1, 1)


_SPANS = {  # which are not just what is checked
    "DayOfMonth": "1 - 28/31",
    "DayOfYear": "1 - 365/366",
    "YearOfEra": "1 - 999999999/1000000000",
    "ClockHourOfAmPm": "1 - 12",
}


def checked(value: int, field: str, least: int, most: int) -> int:
    if not least <= value <= most:
        span = _SPANS.get(field, f"{least} - {most}")
        raise DateTimeException(f"Invalid value for {field} (valid values {span}): {value}")
    return value


class _Numbered(JavaEnum):
    @classmethod
    def of(cls, number: int) -> Self:
        if not 1 <= number <= len(cls.values()):
            field = "MonthOfYear" if cls is Month else cls.__name__
            raise DateTimeException(f"Invalid value for {field}: {number}")
        return cls.values()[number - 1]

    def getValue(self) -> int:
        return self.ordinal() + 1

    def plus(self, count: int) -> Self:
        return self.values()[(self.ordinal() + count) % len(self.values())]

    def minus(self, count: int) -> Self:
        return self.plus(-count)


@public("java.time")
class DayOfWeek(_Numbered): ...


@public("java.time")
class Month(_Numbered):
    def length(self, is_leap_year: bool) -> int:
        return calendar.monthrange(2000 if is_leap_year else 2001, self.getValue())[1]


_DAYS = "MONDAY TUESDAY WEDNESDAY THURSDAY FRIDAY SATURDAY SUNDAY"
_MONTHS = "JANUARY FEBRUARY MARCH APRIL MAY JUNE JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER"
DayOfWeek._declare((name, None) for name in _DAYS.split())
Month._declare((name, None) for name in _MONTHS.split())


def civil(epoch_day: int) -> tuple[int, int, int]:
    cycles, days = divmod(epoch_day, _CYCLE_DAYS)
    date = _EPOCH + datetime.timedelta(days)
    return date.year + cycles * _CYCLE_YEARS, date.month, date.day


def date_text(year: int, month: int, day: int) -> str:
    return f"{year:{'04' if 0 <= year < 10_000 else '+05'}}-{month:02}-{day:02}"


class Temporal(Stepping):
    """A moment of any kind. Zones and formats are built on these, and so are imported late."""

    _iso: ClassVar[str]  # the name of its usual format

    @classmethod
    def from_(cls, other: Any) -> Self:
        raise NotImplementedError

    @classmethod
    def now(cls, clock: Any = ...) -> Self:
        """Takes a `Clock`, a zone or nothing."""
        from .zoned import Clock

        if not isinstance(clock, Clock):
            clock = Clock.systemDefaultZone() if clock is ... else Clock.system(clock)
        return cls.from_(clock.instant().atZone(clock.getZone()))

    @classmethod
    def ofInstant(cls, instant: Any, zone: Any) -> Self:
        return cls.from_(instant.atZone(zone))

    @classmethod
    def parse(cls, text: str, formatter: Any = ...) -> Self:
        from .formats import DateTimeFormatter

        formatter = getattr(DateTimeFormatter, cls._iso) if formatter is ... else formatter
        made: Self = formatter.parse(text, cls.from_)
        return made

    def format(self, formatter: Any) -> str:
        return str(formatter.format(self))

    def _until(self, end: Any, unit: ChronoUnit) -> int:
        raise NotImplementedError

    def until(self, end: Any, unit: ChronoUnit) -> int:
        return exact(self._until(end, nonnull(unit)))

    @classmethod
    def _part(cls, other: Any, name: str) -> Any:
        """`_date`, `_time`, `_offset`, `_zone` or `_instant`, of a moment or of a parsed text."""
        if (part := getattr(nonnull(other), name, None)) is None:
            raise DateTimeException(
                f"Unable to obtain {cls.__name__} from TemporalAccessor: {other}"
            )
        return part


class WithDate(Temporal):
    @property
    def _date(self) -> LocalDate:
        raise NotImplementedError

    def _on(self, date: LocalDate) -> Self:
        raise NotImplementedError

    def toLocalDate(self) -> LocalDate:
        return self._date

    def getYear(self) -> int:
        return self._date._parts[0]

    def getMonthValue(self) -> int:
        return self._date._parts[1]

    def getMonth(self) -> Month:
        return Month.of(self.getMonthValue())

    def getDayOfMonth(self) -> int:
        return self._date._parts[2]

    def getDayOfYear(self) -> int:
        return self._date.toEpochDay() - LocalDate(self.getYear(), 1, 1).toEpochDay() + 1

    def getDayOfWeek(self) -> DayOfWeek:
        return DayOfWeek.of((self._date.toEpochDay() + 3) % 7 + 1)

    def withYear(self, year: int) -> Self:
        return self._on(LocalDate.clamped(year, self.getMonthValue(), self.getDayOfMonth()))

    def withMonth(self, month: int) -> Self:
        return self._on(LocalDate.clamped(self.getYear(), month, self.getDayOfMonth()))

    def withDayOfMonth(self, day: int) -> Self:
        return self._on(LocalDate(self.getYear(), self.getMonthValue(), day))

    def withDayOfYear(self, day: int) -> Self:
        return self._on(LocalDate.ofYearDay(self.getYear(), day))


class WithTime(Temporal):
    @property
    def _time(self) -> LocalTime:
        raise NotImplementedError

    def _at(self, time: LocalTime) -> Self:
        raise NotImplementedError

    def toLocalTime(self) -> LocalTime:
        return self._time

    def getHour(self) -> int:
        return self._time._nanos // HOUR

    def getMinute(self) -> int:
        return self._time._nanos % HOUR // MINUTE

    def getSecond(self) -> int:
        return self._time._nanos % MINUTE // SECOND

    def getNano(self) -> int:
        return self._time._nanos % SECOND

    def _with(self, index: int, value: int) -> Self:
        parts = [self.getHour(), self.getMinute(), self.getSecond(), self.getNano()]
        parts[index] = value
        return self._at(LocalTime.of(*parts))

    def withHour(self, hour: int) -> Self:
        return self._with(0, hour)

    def withMinute(self, minute: int) -> Self:
        return self._with(1, minute)

    def withSecond(self, second: int) -> Self:
        return self._with(2, second)

    def withNano(self, nano: int) -> Self:
        return self._with(3, nano)

    def truncatedTo(self, unit: ChronoUnit) -> Self:
        return self._at(LocalTime(unit.truncated(self._time._nanos)))


@public("java.time")
class LocalDate(WithDate):
    _iso = "ISO_LOCAL_DATE"
    EPOCH: ClassVar[LocalDate]

    def __init__(self, year: int, month: Month | int, day: int) -> None:
        month = month if isinstance(month, int) else month.getValue()
        checked(year, "Year", -MOST_YEARS, MOST_YEARS)
        self._parts = year, checked(month, "MonthOfYear", 1, 12), checked(day, "DayOfMonth", 1, 31)
        if day > self.lengthOfMonth():
            leap = f"'February 29' as '{year}' is not a leap year"
            shown = leap if day == 29 else f"'{Month.of(month)} {day}'"
            raise DateTimeException(f"Invalid date {shown}")

    @staticmethod
    def of(year: int, month: Month | int, day: int) -> LocalDate:
        return LocalDate(year, month, day)

    @staticmethod
    def clamped(year: int, month: int, day: int) -> LocalDate:
        last = LocalDate(year, month, 1).lengthOfMonth()
        return LocalDate(year, month, min(checked(day, "DayOfMonth", 1, 31), last))

    @staticmethod
    def ofEpochDay(day: int) -> LocalDate:
        return LocalDate(*civil(day))

    @staticmethod
    def ofYearDay(year: int, day: int) -> LocalDate:
        first = LocalDate(year, 1, 1)
        if checked(day, "DayOfYear", 1, 366) > first.lengthOfYear():
            raise DateTimeException(f"Invalid date 'DayOfYear 366' as '{year}' is not a leap year")
        return first._plus(day - 1, ChronoUnit.DAYS)

    @classmethod
    def from_(cls, other: Any) -> LocalDate:
        date: LocalDate = cls._part(other, "_date")
        return date

    @property
    def _date(self) -> LocalDate:
        return self

    @property
    def _key(self) -> tuple[int, int, int]:
        return self._parts

    def _on(self, date: LocalDate) -> LocalDate:
        return date

    def toEpochDay(self) -> int:
        cycles, year = divmod(self._parts[0] - _EPOCH.year, _CYCLE_YEARS)
        return (
            datetime.date(_EPOCH.year + year, *self._parts[1:]) - _EPOCH
        ).days + cycles * _CYCLE_DAYS

    def isLeapYear(self) -> bool:
        return calendar.isleap(self._parts[0])

    def lengthOfMonth(self) -> int:
        return self.getMonth().length(self.isLeapYear())

    def lengthOfYear(self) -> int:
        return 365 + self.isLeapYear()

    def _plus(self, count: int, unit: ChronoUnit) -> LocalDate:
        if unit.isTimeBased():
            raise unit.refusal()
        if not unit.months:
            return LocalDate.ofEpochDay(exact(self.toEpochDay() + count * unit.nanos // DAY))
        year, month = divmod(self._parts[0] * 12 + self._parts[1] - 1 + count * unit.months, 12)
        return LocalDate.clamped(year, month + 1, self._parts[2])

    def _until(self, end: Any, unit: ChronoUnit) -> int:
        last = LocalDate.from_(end)
        if unit.isTimeBased():
            raise unit.refusal()
        if not unit.months:
            return div(last.toEpochDay() - self.toEpochDay(), unit.nanos // DAY)
        years, months, days = (b - a for a, b in zip(self._parts, last._parts, strict=True))
        return div((years * 12 + months) * 32 + days, 32 * unit.months)

    def atTime(self, *time: Any) -> LocalDateTime:
        return LocalDateTime(self, LocalTime.of(*time) if time[1:] else nonnull(time[0]))

    def atStartOfDay(self, *zone: Any) -> Any:
        midnight = LocalDateTime(self, LocalTime.MIDNIGHT)
        return midnight.atZone(*zone) if zone else midnight

    def compareTo(self, other: LocalDate) -> int:
        return next((a - b for a, b in zip(self._parts, other._parts, strict=True) if a != b), 0)

    def hashCode(self) -> int:
        year, month, day = self._parts
        return int32(year & ~0x7FF ^ (year << 11) + (month << 6) + day)

    def toString(self) -> str:
        return date_text(*self._parts)


@public("java.time")
class LocalTime(WithTime):
    _iso = "ISO_LOCAL_TIME"
    MIN: ClassVar[LocalTime]
    MAX: ClassVar[LocalTime]
    MIDNIGHT: ClassVar[LocalTime]
    NOON: ClassVar[LocalTime]

    def __init__(self, nanos: int) -> None:
        self._nanos = checked(nanos, "NanoOfDay", 0, DAY - 1)

    @staticmethod
    def of(hour: int, minute: int, second: int = 0, nano: int = 0) -> LocalTime:
        return LocalTime(
            checked(hour, "HourOfDay", 0, 23) * HOUR
            + checked(minute, "MinuteOfHour", 0, 59) * MINUTE
            + checked(second, "SecondOfMinute", 0, 59) * SECOND
            + checked(nano, "NanoOfSecond", 0, SECOND - 1)
        )

    @staticmethod
    def ofNanoOfDay(nanos: int) -> LocalTime:
        return LocalTime(nanos)

    @staticmethod
    def ofSecondOfDay(seconds: int) -> LocalTime:
        return LocalTime(checked(seconds, "SecondOfDay", 0, 86_399) * SECOND)

    @classmethod
    def from_(cls, other: Any) -> LocalTime:
        time: LocalTime = cls._part(other, "_time")
        return time

    @property
    def _time(self) -> LocalTime:
        return self

    @property
    def _key(self) -> int:
        return self._nanos

    def _at(self, time: LocalTime) -> LocalTime:
        return time

    def toNanoOfDay(self) -> int:
        return self._nanos

    def toSecondOfDay(self) -> int:
        return self._nanos // SECOND

    def _plus(self, count: int, unit: ChronoUnit) -> LocalTime:
        if unit.isDateBased():
            raise unit.refusal()
        return LocalTime((self._nanos + count * unit.nanos) % DAY)

    def _until(self, end: Any, unit: ChronoUnit) -> int:
        last = LocalTime.from_(end)
        if unit.isDateBased():
            raise unit.refusal()
        return div(last._nanos - self._nanos, unit.nanos)

    def atDate(self, date: LocalDate) -> LocalDateTime:
        return date.atTime(self)

    def compareTo(self, other: LocalTime) -> int:
        return sign(self._nanos - other._nanos)

    def hashCode(self) -> int:
        return hash_code(self._nanos, "long")

    def toString(self) -> str:
        seconds = f":{self.getSecond():02}{fraction(self.getNano())}" * bool(self._nanos % MINUTE)
        return f"{self.getHour():02}:{self.getMinute():02}{seconds}"


@public("java.time")
class LocalDateTime(WithDate, WithTime):
    _iso = "ISO_LOCAL_DATE_TIME"

    def __init__(self, date: LocalDate, time: LocalTime) -> None:
        self._halves = nonnull(date), nonnull(time)

    @staticmethod
    def of(*parts: Any) -> LocalDateTime:
        """Takes a date and a time, or their numbers."""
        return LocalDate(*parts[:3]).atTime(*parts[3:]) if parts[2:] else LocalDateTime(*parts)

    @staticmethod
    def of_nanos(nanos: int) -> LocalDateTime:
        return LocalDateTime(LocalDate.ofEpochDay(nanos // DAY), LocalTime(nanos % DAY))

    @staticmethod
    def ofEpochSecond(seconds: int, nano: int, offset: Any) -> LocalDateTime:
        nanos = (seconds + offset.getTotalSeconds()) * SECOND
        return LocalDateTime.of_nanos(nanos + checked(nano, "NanoOfSecond", 0, SECOND - 1))

    @classmethod
    def from_(cls, other: Any) -> LocalDateTime:
        return LocalDateTime(cls._part(other, "_date"), cls._part(other, "_time"))

    @property
    def _date(self) -> LocalDate:
        return self._halves[0]

    @property
    def _time(self) -> LocalTime:
        return self._halves[1]

    @property
    def _key(self) -> int:
        """Its nanoseconds since the epoch, as if it were in UTC."""
        return self._date.toEpochDay() * DAY + self._time._nanos

    def _on(self, date: LocalDate) -> LocalDateTime:
        return LocalDateTime(date, self._time)

    def _at(self, time: LocalTime) -> LocalDateTime:
        return LocalDateTime(self._date, time)

    def _plus(self, count: int, unit: ChronoUnit) -> LocalDateTime:
        if unit.isDateBased():
            return self._on(self._date._plus(count, unit))
        return LocalDateTime.of_nanos(self._key + count * unit.nanos)

    def _until(self, end: Any, unit: ChronoUnit) -> int:
        last = LocalDateTime.from_(end)
        if not unit.months:
            return div(last._key - self._key, unit.nanos)
        way = sign(last._date.compareTo(self._date))
        is_short = way == -last._time.compareTo(self._time)  # of a whole last day
        return self._date._until(last._date._plus(-way * is_short, ChronoUnit.DAYS), unit)

    def atZone(self, zone: Any) -> Any:
        from .zoned import ZonedDateTime

        return ZonedDateTime.of(self, zone)

    def atOffset(self, offset: Any) -> Any:
        return self.atZone(offset).toOffsetDateTime()

    def toInstant(self, offset: Any) -> Any:
        return self.atZone(offset).toInstant()

    def toEpochSecond(self, offset: Any) -> int:
        return int(self.toInstant(offset).getEpochSecond())

    def compareTo(self, other: LocalDateTime) -> int:
        return self._date.compareTo(other._date) or self._time.compareTo(other._time)

    def hashCode(self) -> int:
        return self._date.hashCode() ^ self._time.hashCode()

    def toString(self) -> str:
        return f"{self._date}T{self._time}"


LocalDate.EPOCH = LocalDate(1970, 1, 1)
LocalTime.MIN = LocalTime.MIDNIGHT = LocalTime(0)
LocalTime.NOON, LocalTime.MAX = LocalTime(DAY // 2), LocalTime(DAY - 1)
