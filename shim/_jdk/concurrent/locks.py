"""`java.util.concurrent.locks`."""

from __future__ import annotations

import threading
import time
from collections import Counter
from collections.abc import Callable

from ..lang.exceptions import IllegalMonitorStateException
from ..lang.locks import Monitor, Waiting
from ..lang.threads import GLANCE, check_interrupt
from ..lang.throwables import UnsupportedOperationException
from ..public import public
from .waiting import TimeUnit, patience

_PACKAGE = "java.util.concurrent.locks"


@public(_PACKAGE)
class Condition:
    def __init__(self, monitor: Monitor) -> None:
        self._waiting = Waiting(monitor)

    def await_(self, timeout: int | None = None, unit: TimeUnit | None = None) -> bool:
        return self._waiting.wait(patience(timeout, unit))

    def awaitNanos(self, nanos: int) -> int:
        deadline = time.monotonic_ns() + nanos
        self.await_(nanos, TimeUnit.NANOSECONDS)
        return deadline - time.monotonic_ns()

    def signal(self) -> None:
        self._waiting.signal(1)

    def signalAll(self) -> None:
        self._waiting.signal()


@public(_PACKAGE)
class Lock:
    """A subclass gives `unlock`, and `_acquire` with the seconds to wait, or -1 for no limit."""

    _acquire: Callable[..., bool]
    unlock: Callable[..., None]

    def lock(self) -> None:
        self._acquire(-1)

    def tryLock(self, timeout: int | None = None, unit: TimeUnit | None = None) -> bool:
        if timeout is None:
            return self._acquire(0)
        deadline = time.monotonic() + (patience(timeout, unit) or 0)
        while not self._acquire(min(max(left := deadline - time.monotonic(), 0), GLANCE)):
            check_interrupt()
            if left <= 0:
                return False
        return True

    def lockInterruptibly(self) -> None:
        self.tryLock(2**63 - 1, TimeUnit.DAYS)

    def newCondition(self) -> Condition:
        raise UnsupportedOperationException()


@public(_PACKAGE)
class ReentrantLock(Lock):
    def __init__(self) -> None:
        self._monitor = Monitor()
        self._acquire, self.unlock = self._monitor.acquire, self._monitor.release

    def newCondition(self) -> Condition:
        return Condition(self._monitor)

    def isLocked(self) -> bool:
        return self._monitor.holds > 0

    def isHeldByCurrentThread(self) -> bool:
        return self._monitor.is_held_here

    def getHoldCount(self) -> int:
        return self._monitor.holds if self._monitor.is_held_here else 0


class _Side(Lock):
    """The readers or the writers of one lock, each of whom has a count of holds."""

    def __init__(self, changed: threading.Condition, may_enter: Callable[[int], bool]) -> None:
        self._changed, self._may_enter, self.holds = changed, may_enter, Counter[int]()

    def _acquire(self, seconds: float) -> bool:
        me = threading.get_ident()
        with self._changed:
            if self._changed.wait_for(
                lambda: self._may_enter(me), None if seconds < 0 else seconds
            ):
                self.holds[me] += 1
                return True
        return False

    def unlock(self) -> None:
        with self._changed:
            if not self.holds[threading.get_ident()]:
                raise IllegalMonitorStateException()
            self.holds -= Counter([threading.get_ident()])
            self._changed.notify_all()


@public(_PACKAGE)
class ReadWriteLock:
    readLock: Callable[..., Lock]
    writeLock: Callable[..., Lock]


@public(_PACKAGE)
class ReentrantReadWriteLock(ReadWriteLock):
    class ReadLock(_Side): ...

    class WriteLock(_Side):
        def newCondition(self) -> Condition:
            raise NotImplementedError("cannot port a condition of a write lock")

    def __init__(self) -> None:
        changed = threading.Condition()
        self._read: _Side = self.ReadLock(changed, lambda me: self._write.holds.keys() <= {me})
        self._write: _Side = self.WriteLock(
            changed,
            lambda me: me in self._write.holds or not (self._write.holds or self._read.holds),
        )

    def readLock(self) -> Lock:
        return self._read

    def writeLock(self) -> Lock:
        return self._write

    def isWriteLocked(self) -> bool:
        return bool(self._write.holds)

    def getReadLockCount(self) -> int:
        return self._read.holds.total()
