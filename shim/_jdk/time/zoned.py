"""`Instant`, zones, the moments that have one, and clocks. The rules are Python's `zoneinfo`."""

from __future__ import annotations

import datetime
import re
from collections.abc import Callable
from typing import Any, ClassVar

from ..compat import Self
from ..lang.integers import int32
from ..lang.interfaces import Comparable, Object
from ..lang.objects import compare, hash_code
from ..lang.readings import reading
from ..porting.arithmetic import div
from ..porting.nulls import nonnull
from ..public import public
from .amounts import (
    DAY,
    MILLI,
    SECOND,
    ChronoUnit,
    Counted,
    DateTimeException,
    exact,
    fraction,
    sign,
)
from .local import (
    LocalDate,
    LocalDateTime,
    LocalTime,
    Temporal,
    WithDate,
    WithTime,
    civil,
    date_text,
)

_FIRST_SECOND, _LAST_SECOND = -31_557_014_167_219_200, 31_556_889_864_403_199
_CYCLE = 146_097 * 86_400  # seconds, after which the calendar and so a zone's last rule repeat
_EPOCH = datetime.datetime(1970, 1, 1, tzinfo=datetime.timezone.utc)
_OFFSET = re.compile(r"(?a)([+-])(?:(\d)|(\d\d)(?:(:?)(\d\d)(?:\4(\d\d))?)?)")


@public("java.time.zone")
class ZoneRulesException(DateTimeException): ...


@public("java.time")
class Instant(Counted, Temporal):
    _iso = "ISO_INSTANT"
    EPOCH: ClassVar[Instant]
    MIN: ClassVar[Instant]
    MAX: ClassVar[Instant]

    def __init__(self, nanos: int) -> None:
        if not _FIRST_SECOND <= exact(nanos // SECOND) <= _LAST_SECOND:
            raise DateTimeException("Instant exceeds minimum or maximum instant")
        self._nanos = nanos

    @classmethod
    def now(cls, clock: Any = ...) -> Instant:
        return Instant(reading("clock")) if clock is ... else Instant.from_(clock.instant())

    @staticmethod
    def ofEpochSecond(seconds: int, nanos: int = 0) -> Instant:
        return Instant(seconds * SECOND + nanos)

    @staticmethod
    def ofEpochMilli(millis: int) -> Instant:
        return Instant(millis * MILLI)

    @classmethod
    def from_(cls, other: Any) -> Instant:
        instant: Instant = cls._part(other, "_instant")
        return instant

    @property
    def _instant(self) -> Instant:
        return self

    def getEpochSecond(self) -> int:
        return self._nanos // SECOND

    def toEpochMilli(self) -> int:
        return exact(self._nanos // MILLI)

    def _plus(self, count: int, unit: ChronoUnit) -> Instant:
        return Instant(self._nanos + count * unit.exact_nanos())

    def _until(self, end: Any, unit: ChronoUnit) -> int:
        last = Instant.from_(end)
        if unit is ChronoUnit.MILLIS:  # which Java rounds at each end
            return last.toEpochMilli() - self.toEpochMilli()
        return div(last._nanos - self._nanos, unit.exact_nanos())

    def truncatedTo(self, unit: ChronoUnit) -> Instant:
        return Instant(unit.truncated(self._nanos))

    def atZone(self, zone: ZoneId) -> ZonedDateTime:
        offset = zone._offset_at(self.getEpochSecond())
        return ZonedDateTime(
            LocalDateTime.of_nanos(self._nanos + offset._seconds * SECOND), offset, zone
        )

    def atOffset(self, offset: ZoneOffset) -> OffsetDateTime:
        return self.atZone(offset).toOffsetDateTime()

    def toString(self) -> str:
        time = LocalTime(self._nanos % DAY)
        clock = f"{time.getHour():02}:{time.getMinute():02}:{time.getSecond():02}"
        return f"{date_text(*civil(self._nanos // DAY))}T{clock}{fraction(self.getNano())}Z"


Instant.EPOCH, Instant.MIN = Instant(0), Instant(_FIRST_SECOND * SECOND)
Instant.MAX = Instant((_LAST_SECOND + 1) * SECOND - 1)


@public("java.time")
class ZoneId(Object):
    def __init__(self, name: str, rules: datetime.tzinfo) -> None:
        self._name, self._rules = name, rules

    @staticmethod
    def of(name: str) -> ZoneId:
        import zoneinfo  # slow to load

        if len(name) <= 1 or name.startswith(("+", "-")):
            return ZoneOffset.of(name)
        if found := re.fullmatch(r"(UTC|GMT|UT)([+-].*)?", name):
            offset = ZoneOffset.of(found[2] or "Z")
            return ZoneId(found[1] + offset._name * bool(offset._seconds), offset._rules)
        if not re.fullmatch(r"[A-Za-z][\w~/.+-]+", name, re.ASCII):
            raise DateTimeException(f"Invalid ID for region-based ZoneId, invalid format: {name}")
        try:
            return ZoneId(name, zoneinfo.ZoneInfo(name))
        except (KeyError, ValueError, OSError):
            raise ZoneRulesException(f"Unknown time-zone ID: {name}") from None

    @staticmethod
    def systemDefault() -> ZoneId:
        from tzlocal import get_localzone_name

        return ZoneId.of(get_localzone_name() or "GMT")

    def _offset_at(self, second: int) -> ZoneOffset:
        if second > 10 * _CYCLE:
            second = second % _CYCLE + 9 * _CYCLE
        moment = _EPOCH + datetime.timedelta(seconds=max(second, -_CYCLE))
        return ZoneOffset(int(nonnull(moment.astimezone(self._rules).utcoffset()).total_seconds()))

    def getId(self) -> str:
        return self._name

    toString = getId

    def equals(self, other: object) -> bool:
        return isinstance(other, ZoneId) and self._name == other._name

    def hashCode(self) -> int:
        return hash_code(self._name)


@public("java.time")
class ZoneOffset(ZoneId, Comparable):
    UTC: ClassVar[ZoneOffset]

    def __init__(self, seconds: int) -> None:
        if abs(seconds) > 18 * 3600:
            raise DateTimeException("Zone offset not in valid range: -18:00 to +18:00")
        minutes, rest = divmod(abs(seconds), 60)
        name = f"{'-' if seconds < 0 else '+'}{minutes // 60:02}:{minutes % 60:02}"
        name += f":{rest:02}" * bool(rest)
        rules = datetime.timezone(datetime.timedelta(seconds=seconds))
        super().__init__(name if seconds else "Z", rules)
        self._seconds = seconds

    @staticmethod
    def of(name: str) -> ZoneOffset:
        if name == "Z":
            return ZoneOffset.UTC
        if not (found := _OFFSET.fullmatch(nonnull(name))):
            raise DateTimeException(f"Invalid ID for ZoneOffset, invalid format: {name}")
        parts = (found[2] or found[3], found[5], found[6])
        return ZoneOffset.ofHoursMinutesSeconds(*(int(found[1] + (x or "0")) for x in parts))

    @staticmethod
    def ofHoursMinutesSeconds(hours: int, minutes: int = 0, seconds: int = 0) -> ZoneOffset:
        for name, value in {"minutes": minutes, "seconds": seconds}.items():
            if abs(value) > 59:
                words = f"value {value} is not in the range -59 to 59"
                raise DateTimeException(f"Zone offset {name} not in valid range: {words}")
        if {1, -1} <= {*map(sign, (hours, minutes, seconds))}:
            raise DateTimeException("Zone offset hours, minutes and seconds differ in sign")
        return ZoneOffset(hours * 3600 + minutes * 60 + seconds)

    ofHours = ofHoursMinutes = ofHoursMinutesSeconds

    @staticmethod
    def ofTotalSeconds(seconds: int) -> ZoneOffset:
        return ZoneOffset(seconds)

    def _offset_at(self, second: int) -> ZoneOffset:
        return self

    def getTotalSeconds(self) -> int:
        return self._seconds

    hashCode = getTotalSeconds

    def compareTo(self, other: ZoneOffset) -> int:
        return other._seconds - self._seconds


ZoneOffset.UTC = ZoneOffset(0)


class _Placed(WithDate, WithTime):
    def __init__(self, local: LocalDateTime, offset: ZoneOffset, zone: ZoneId) -> None:
        self._local, self._offset, self._zone = local, offset, zone

    @classmethod
    def _resolved(cls, local: LocalDateTime, zone: ZoneId, liked: ZoneOffset | None = None) -> Self:
        """Where clocks go back, the earlier offset. Where they jump, so does the time."""
        second = local._key // SECOND
        before, after = zone._offset_at(second - 86_400), zone._offset_at(second + 86_400)
        valid = [x for x in (before, after) if zone._offset_at(second - x._seconds) == x]
        if not valid:
            return cls(local.plusSeconds(after._seconds - before._seconds), after, zone)
        return cls(local, liked if liked and liked in valid else valid[0], zone)

    @classmethod
    def of(cls, *parts: Any) -> Self:
        """Takes a local date and time in any of their forms, and then the zone."""
        local = LocalDateTime.of(*parts[:-1]) if parts[2:] else parts[0]
        return cls._resolved(local, parts[-1])

    @property
    def _date(self) -> LocalDate:
        return self._local._date

    @property
    def _time(self) -> LocalTime:
        return self._local._time

    @property
    def _instant(self) -> Instant:
        return Instant(self._local._key - self._offset._seconds * SECOND)

    @property
    def _key(self) -> object:
        return self._local, self._offset, self._zone

    def _on(self, date: LocalDate) -> Self:
        return self._resolved(self._local._on(date), self._zone, self._offset)

    def _at(self, time: LocalTime) -> Self:
        return self._resolved(self._local._at(time), self._zone, self._offset)

    def _plus(self, count: int, unit: ChronoUnit) -> Self:
        if unit.isDateBased():
            return self._on(self._date._plus(count, unit))
        moved = type(self)(self._local._plus(count, unit), self._offset, self._offset)
        return self.from_(moved._instant.atZone(self._zone))

    def _until(self, end: Any, unit: ChronoUnit) -> int:
        last = self.from_(end)._instant
        if unit.isDateBased():
            return self._local._until(last.atZone(self._zone), unit)
        return div(last._nanos - self._instant._nanos, unit.nanos)

    def getOffset(self) -> ZoneOffset:
        return self._offset

    def toLocalDateTime(self) -> LocalDateTime:
        return self._local

    def toInstant(self) -> Instant:
        return self._instant

    def toEpochSecond(self) -> int:
        return self._instant.getEpochSecond()

    def isBefore(self, other: _Placed) -> bool:
        return self._instant.isBefore(other._instant)

    def isAfter(self, other: _Placed) -> bool:
        return self._instant.isAfter(other._instant)

    def compareTo(self, other: _Placed) -> int:
        return (
            self._instant.compareTo(other._instant)
            or self._local.compareTo(other._local)
            or compare(self._zone._name, other._zone._name)
        )

    def hashCode(self) -> int:
        return self._local.hashCode() ^ self._offset.hashCode()

    def toString(self) -> str:
        return f"{self._local}{self._offset}" + f"[{self._zone}]" * (self._zone != self._offset)


@public("java.time")
class OffsetDateTime(_Placed):
    _iso = "ISO_OFFSET_DATE_TIME"

    @classmethod
    def from_(cls, other: Any) -> OffsetDateTime:
        offset = cls._part(other, "_offset")
        return cls(LocalDateTime.from_(other), offset, offset)

    def withOffsetSameInstant(self, offset: ZoneOffset) -> OffsetDateTime:
        return self._instant.atOffset(offset)

    def withOffsetSameLocal(self, offset: ZoneOffset) -> OffsetDateTime:
        return OffsetDateTime.of(self._local, offset)

    def atZoneSameInstant(self, zone: ZoneId) -> ZonedDateTime:
        return self._instant.atZone(zone)

    def toZonedDateTime(self) -> ZonedDateTime:
        return ZonedDateTime.from_(self)

    def compareTo(self, other: _Placed) -> int:
        is_beside = self._offset == other._offset
        return self._local.compareTo(other._local) if is_beside else super().compareTo(other)


@public("java.time")
class ZonedDateTime(_Placed):
    _iso = "ISO_ZONED_DATE_TIME"

    @classmethod
    def from_(cls, other: Any) -> ZonedDateTime:
        zone = cls._part(other, "_zone")
        return Instant.from_(other).atZone(zone)

    def getZone(self) -> ZoneId:
        return self._zone

    def withZoneSameInstant(self, zone: ZoneId) -> ZonedDateTime:
        return self._instant.atZone(zone)

    def withZoneSameLocal(self, zone: ZoneId) -> ZonedDateTime:
        return self._resolved(self._local, zone, self._offset)

    def toOffsetDateTime(self) -> OffsetDateTime:
        return OffsetDateTime.from_(self)

    def hashCode(self) -> int:
        code = self._zone.hashCode() & 0xFFFFFFFF
        return super().hashCode() ^ int32(code << 3 | code >> 29)


@public("java.time")
class Clock(Object):
    def __init__(self, read: Callable[[], Instant], zone: ZoneId) -> None:
        self._read, self._zone = read, nonnull(zone)

    @staticmethod
    def system(zone: ZoneId) -> Clock:
        return Clock(Instant.now, zone)

    @staticmethod
    def systemUTC() -> Clock:
        return Clock.system(ZoneOffset.UTC)

    @staticmethod
    def systemDefaultZone() -> Clock:
        return Clock.system(ZoneId.systemDefault())

    @staticmethod
    def fixed(instant: Instant, zone: ZoneId) -> Clock:
        nonnull(instant)
        return Clock(lambda: instant, zone)

    def instant(self) -> Instant:
        return self._read()

    def millis(self) -> int:
        return self.instant().toEpochMilli()

    def getZone(self) -> ZoneId:
        return self._zone

    def withZone(self, zone: ZoneId) -> Clock:
        return Clock(self._read, zone)
