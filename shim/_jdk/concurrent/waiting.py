"""Units of time, and what a program waits on while other threads work."""

from __future__ import annotations

import threading
from typing import Any, ClassVar

from ..lang.enums import JavaEnum
from ..lang.threads import Thread, bounded, check_interrupt, wait_for
from ..lang.throwables import IllegalArgumentException
from ..public import public

_NANOS = {"NANOSECONDS": 1, "MICROSECONDS": 10**3, "MILLISECONDS": 10**6, "SECONDS": 10**9}
_NANOS |= {"MINUTES": 60 * 10**9, "HOURS": 3600 * 10**9, "DAYS": 86400 * 10**9}


@public("java.util.concurrent")
class TimeUnit(JavaEnum):
    NANOSECONDS: ClassVar[TimeUnit]
    MICROSECONDS: ClassVar[TimeUnit]
    MILLISECONDS: ClassVar[TimeUnit]
    SECONDS: ClassVar[TimeUnit]
    MINUTES: ClassVar[TimeUnit]
    HOURS: ClassVar[TimeUnit]
    DAYS: ClassVar[TimeUnit]

    def convert(self, duration: int, unit: TimeUnit) -> int:
        size = abs(duration) * _NANOS[unit.name()] // _NANOS[self.name()]
        return max(-size, -(2**63)) if duration < 0 else min(size, 2**63 - 1)

    def toNanos(self, duration: int) -> int:
        return TimeUnit.NANOSECONDS.convert(duration, self)

    def toMicros(self, duration: int) -> int:
        return TimeUnit.MICROSECONDS.convert(duration, self)

    def toMillis(self, duration: int) -> int:
        return TimeUnit.MILLISECONDS.convert(duration, self)

    def toSeconds(self, duration: int) -> int:
        return TimeUnit.SECONDS.convert(duration, self)

    def toMinutes(self, duration: int) -> int:
        return TimeUnit.MINUTES.convert(duration, self)

    def toHours(self, duration: int) -> int:
        return TimeUnit.HOURS.convert(duration, self)

    def toDays(self, duration: int) -> int:
        return TimeUnit.DAYS.convert(duration, self)

    def sleep(self, timeout: int) -> None:
        if timeout > 0:
            Thread.sleep(-(-self.toNanos(timeout) // 10**6))


TimeUnit._declare((name, None) for name in _NANOS)


def seconds_of(duration: float, unit: TimeUnit | None) -> float:
    if not isinstance(unit, TimeUnit):
        raise TypeError(f"expected a unit such as TimeUnit.SECONDS after the time, got {unit!r}")
    return duration * _NANOS[unit.name()] / 1e9


def patience(timeout: float | None, unit: TimeUnit | None) -> float | None:
    """The seconds to wait, for a method that takes a timeout and its unit, or neither."""
    check_interrupt()
    return None if timeout is None else bounded(seconds_of(timeout, unit))


@public("java.util.concurrent")
class CountDownLatch:
    def __init__(self, count: int) -> None:
        if count < 0:
            raise IllegalArgumentException("count < 0")
        self._count, self._changed = count, threading.Condition()

    def countDown(self) -> None:
        with self._changed:
            self._count = max(self._count - 1, 0)
            self._changed.notify_all()

    def getCount(self) -> int:
        return self._count

    def await_(self, timeout: float | None = None, unit: TimeUnit | None = None) -> bool:
        with self._changed:
            return wait_for(self._changed, lambda: not self._count, patience(timeout, unit))


@public("java.util.concurrent")
class Semaphore:
    def __init__(self, permits: int, is_fair: bool = False) -> None:
        self._permits, self._changed = permits, threading.Condition()

    def _take(self, count: int, seconds: float | None) -> bool:
        if count < 0:
            raise IllegalArgumentException()
        with self._changed:
            is_taken = (seconds != 0 or self._permits >= count) and wait_for(
                self._changed, lambda: self._permits >= count, seconds
            )
            self._permits -= count * is_taken
            return is_taken

    def acquire(self, count: int = 1) -> None:
        self._take(count, patience(None, None))

    def tryAcquire(self, *arguments: Any) -> bool:
        """Takes a count or none, and then perhaps a timeout with its unit."""
        seconds = patience(*arguments[-2:]) if arguments[1:] else 0
        return self._take(arguments[0] if len(arguments) % 2 else 1, seconds)

    def release(self, count: int = 1) -> None:
        if count < 0:
            raise IllegalArgumentException()
        with self._changed:
            self._permits += count
            self._changed.notify_all()

    def availablePermits(self) -> int:
        return self._permits
