"""The moments from before `java.time`."""

from __future__ import annotations

from ..compat import Self
from ..lang.boxes import Long
from ..lang.interfaces import Comparable, Object
from ..lang.objects import hash_code
from ..lang.readings import reading
from ..lang.throwables import IllegalArgumentException
from ..public import public
from ..time.amounts import MILLI, SECOND, sign
from ..time.zoned import Instant


@public("java.util")
class Date(Object, Comparable):
    _nanos: int

    def __init__(self, millis: int | None = None) -> None:
        self.setTime(reading("clock") // MILLI if millis is None else millis)

    def getTime(self) -> int:
        return self._nanos // MILLI

    def setTime(self, millis: int) -> None:
        self._nanos = millis * MILLI

    def toInstant(self) -> Instant:
        return Instant(self._nanos)

    @classmethod
    def from_(cls, instant: Instant) -> Self:
        made = cls(instant.toEpochMilli())
        made._nanos = instant._nanos if issubclass(cls, SqlTimestamp) else made._nanos
        return made

    def compareTo(self, other: Date) -> int:
        return sign(self._nanos - other._nanos)

    def before(self, other: Date) -> bool:
        return self.compareTo(other) < 0

    def after(self, other: Date) -> bool:
        return self.compareTo(other) > 0

    def equals(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._nanos == other._nanos

    def hashCode(self) -> int:
        return hash_code(Long(self.getTime()))

    def toString(self) -> str:
        raise NotImplementedError("The text of a Date needs Java's time zones. Use toInstant().")


@public("java.sql", "Timestamp")
class SqlTimestamp(Date):
    def getNanos(self) -> int:
        return self._nanos % SECOND

    def setNanos(self, nanos: int) -> None:
        if not 0 <= nanos < SECOND:
            raise IllegalArgumentException("nanos > 999999999 or < 0")
        self._nanos += nanos - self.getNanos()
