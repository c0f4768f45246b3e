"""The moments that programs turn into a `Timestamp`."""

from __future__ import annotations

from datetime import datetime, timedelta

from ..compat import Self
from ..lang.boxes import Long
from ..lang.interfaces import Comparable, Object
from ..lang.objects import hash_code, int32, int64
from ..lang.readings import reading
from ..lang.throwables import ArithmeticException, IllegalArgumentException
from ..public import public

_MILLI, _SECOND = 10**6, 10**9
_CYCLE_YEARS, _CYCLE_SECONDS = 400, 146_097 * 86_400  # after which the calendar repeats


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


class _Moment(Object, Comparable):
    _nanos: int

    def compareTo(self, other: Self) -> int:
        return _sign(self._nanos - other._nanos)

    def equals(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._nanos == other._nanos


@public("java.time")
class Instant(_Moment):
    EPOCH: Instant

    def __init__(self, nanos: int) -> None:
        self._nanos = nanos

    @staticmethod
    def now() -> Instant:
        return Instant(reading("clock"))

    @staticmethod
    def ofEpochSecond(seconds: int, nanos: int = 0) -> Instant:
        return Instant(seconds * _SECOND + nanos)

    @staticmethod
    def ofEpochMilli(millis: int) -> Instant:
        return Instant(millis * _MILLI)

    def getEpochSecond(self) -> int:
        return self._nanos // _SECOND

    def getNano(self) -> int:
        return self._nanos % _SECOND

    def toEpochMilli(self) -> int:
        if (millis := self._nanos // _MILLI) != int64(millis):
            raise ArithmeticException("long overflow")
        return millis

    def plusMillis(self, millis: int) -> Instant:
        return Instant(self._nanos + millis * _MILLI)

    def isBefore(self, other: Instant) -> bool:
        return self._nanos < other._nanos

    def isAfter(self, other: Instant) -> bool:
        return self._nanos > other._nanos

    def compareTo(self, other: Instant) -> int:
        seconds = _sign(self.getEpochSecond() - other.getEpochSecond())
        return seconds or self.getNano() - other.getNano()

    def hashCode(self) -> int:
        return int32(hash_code(Long(self.getEpochSecond())) + 51 * self.getNano())

    def toString(self) -> str:
        cycles, seconds = divmod(self.getEpochSecond(), _CYCLE_SECONDS)
        moment = datetime(1970, 1, 1) + timedelta(seconds=seconds)
        year = moment.year + cycles * _CYCLE_YEARS
        fraction = (
            f".{self.getNano():09}".removesuffix("000").removesuffix("000").removesuffix(".000")
        )
        return f"{year:{'04' if 0 <= year < 10_000 else '+05'}}{moment:-%m-%dT%H:%M:%S}{fraction}Z"


Instant.EPOCH = Instant(0)


@public("java.util")
class Date(_Moment):
    def __init__(self, millis: int | None = None) -> None:
        self.setTime(reading("clock") // _MILLI if millis is None else millis)

    def getTime(self) -> int:
        return self._nanos // _MILLI

    def setTime(self, millis: int) -> None:
        self._nanos = millis * _MILLI

    def toInstant(self) -> Instant:
        return Instant(self._nanos)

    def hashCode(self) -> int:
        return hash_code(Long(self.getTime()))

    def toString(self) -> str:
        raise NotImplementedError("The text of a Date needs Java's time zones. Use toInstant().")


@public("java.sql", "Timestamp")
class SqlTimestamp(Date):
    def getNanos(self) -> int:
        return self._nanos % _SECOND

    def setNanos(self, nanos: int) -> None:
        if not 0 <= nanos < _SECOND:
            raise IllegalArgumentException("nanos > 999999999 or < 0")
        self._nanos += nanos - self.getNanos()
