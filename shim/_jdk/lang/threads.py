"""`Thread`, `ThreadLocal`, and the waits that an interrupt ends."""

from __future__ import annotations

import atexit
import gc
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from itertools import count
from typing import Any, ClassVar, Generic, TypeVar

from ..porting.nulls import java_errors, nonnull
from ..public import public
from .exceptions import IllegalThreadStateException, InterruptedException
from .interfaces import Object
from .objects import MISSING
from .throwables import IllegalArgumentException, Throwable

T = TypeVar("T")

_LONGEST_WAIT = 2.0**31  # a lock adds its timeout to the clock, and the sum must fit too
GLANCE = 0.02  # seconds between looks for an interrupt, which cannot wake one of Python's waits
_here = threading.local()
_numbers, _ids = count(), count(1)
_awaited: set[Thread] = set()


@public("java.lang")
class Thread(Object):
    """Takes a task, a name, or both."""

    MIN_PRIORITY, NORM_PRIORITY, MAX_PRIORITY = 1, 5, 10
    are_awaited: ClassVar[bool] = True  # at exit. A runner of tests leaves without them.

    class UncaughtExceptionHandler:
        uncaughtException: Callable[..., None]

    _is_interrupted = _has_ended = False
    _native: threading.Thread | None = None
    _handler: Any = None

    def __init__(self, *arguments: Any) -> None:
        self._task = next(filter(callable, arguments), None)
        names = [each for each in arguments if isinstance(each, str)]
        self._adopt(names[0] if names else f"Thread-{next(_numbers)}")
        self._is_daemon: bool = Thread.currentThread()._is_daemon

    def _adopt(self, name: str) -> None:
        self._name, self._id, self._ended = name, next(_ids), threading.Condition()

    def run(self) -> None:
        if self._task:
            self._task()

    def __call__(self) -> None:
        self.run()

    def start(self) -> None:
        if self._native:
            raise IllegalThreadStateException()
        is_awaited = Thread.are_awaited and not self._is_daemon
        _awaited.update([self] * is_awaited)
        self._native = threading.Thread(target=self._live, name=self._name, daemon=not is_awaited)
        self._native.start()

    def _live(self) -> None:
        _here.thread = self
        try:
            with java_errors():
                self.run()
        except Throwable as error:
            self._report(error)
        finally:
            with self._ended:
                self._has_ended = True
                _awaited.discard(self)
                self._ended.notify_all()

    def _report(self, error: Throwable) -> None:
        if self._handler:
            self._handler.uncaughtException(self, error)
        else:
            print(f'Exception in thread "{self._name}" ', end="", file=sys.stderr)
            error.printStackTrace()

    def setUncaughtExceptionHandler(self, handler: UncaughtExceptionHandler | None) -> None:
        self._handler = handler

    def join(self, millis: int = 0) -> None:
        with self._ended:
            wait_for(self._ended, lambda: not self.isAlive(), checked_seconds(millis) or None)

    def isAlive(self) -> bool:
        return bool(self._native and self._native.is_alive() and not self._has_ended)

    def getName(self) -> str:
        return self._name

    def setName(self, name: str) -> None:
        self._name = nonnull(name)

    def getContextClassLoader(self) -> Any:
        from .system import ClassLoader  # much of the JDK

        return ClassLoader()

    def getId(self) -> int:
        return self._id

    def isDaemon(self) -> bool:
        return self._is_daemon

    def setDaemon(self, is_daemon: bool) -> None:
        if self.isAlive():
            raise IllegalThreadStateException()
        self._is_daemon = is_daemon

    @staticmethod
    def currentThread() -> Thread:
        if not hasattr(_here, "thread"):
            _here.thread = made = Thread.__new__(Thread)
            made._native, made._task, made._is_daemon = threading.current_thread(), None, False
            made._adopt(made._native.name.replace("MainThread", "main"))
        current: Thread = _here.thread
        return current

    def interrupt(self) -> None:
        self._is_interrupted = True

    def isInterrupted(self) -> bool:
        return self._is_interrupted

    @staticmethod
    def interrupted() -> bool:
        if was := (current := Thread.currentThread())._is_interrupted:
            current._is_interrupted = False
        return was

    @staticmethod
    def sleep(millis: int) -> None:
        seconds = checked_seconds(millis)
        check_interrupt("sleep interrupted")
        with (never := threading.Condition()):
            wait_for(never, lambda: False, seconds, "sleep interrupted")

    @staticmethod
    def yield_() -> None:
        time.sleep(0)

    onSpinWait = yield_


def checked_seconds(millis: int) -> float:
    if millis < 0:
        raise IllegalArgumentException("timeout value is negative")
    return millis / 1000


def check_interrupt(message: str | None = None) -> None:
    if Thread.interrupted():
        raise InterruptedException(message)


def wait_for(
    changed: threading.Condition,
    is_ready: Callable[[], object],
    seconds: float | None = None,
    message: str | None = None,
) -> bool:
    """As `Condition.wait_for`, but an interrupt ends it."""
    deadline = time.monotonic() + (_LONGEST_WAIT if seconds is None else seconds)
    while not is_ready():
        check_interrupt(message)
        if (left := deadline - time.monotonic()) <= 0:
            return False
        changed.wait(min(left, GLANCE))
    return True


def bounded(seconds: float) -> float:
    """Java waits up to `Long.MAX_VALUE` days, and Python refuses such a timeout."""
    return min(max(seconds, 0), min(threading.TIMEOUT_MAX, _LONGEST_WAIT))


def await_threads() -> None:
    """While Python still lets them start others, which it does not at exit."""
    while threads := list(_awaited):
        threads[0].join()


@public("java.lang")
class ThreadLocal(Object, Generic[T]):
    def __init__(self) -> None:
        self._local = threading.local()

    @staticmethod
    def withInitial(supplier: Callable[[], T]) -> ThreadLocal[T]:
        vars(made := ThreadLocal[T]())["initialValue"] = nonnull(supplier)
        return made

    def initialValue(self) -> T | None:
        return None

    def get(self) -> T | None:
        value: T | None = getattr(self._local, "value", MISSING)
        if value is MISSING:
            value = self._local.value = self.initialValue()
        return value

    def set(self, value: T) -> None:
        self._local.value = value

    def remove(self) -> None:
        self._local.value = MISSING


@public("java.lang")
class Runtime:
    @staticmethod
    def getRuntime() -> Runtime:
        return _RUNTIME

    def addShutdownHook(self, hook: Thread) -> None:
        atexit.register(nonnull(hook).run)

    def availableProcessors(self) -> int:
        return os.cpu_count() or 1

    def gc(self) -> None:
        gc.collect()

    def totalMemory(self) -> int:
        """An estimate, from the number of blocks that Python has given out."""
        return sys.getallocatedblocks() * 64

    def freeMemory(self) -> int:
        """Python keeps no heap in reserve."""
        return 0

    def maxMemory(self) -> int:
        """What Java gives where there is no limit."""
        return 2**63 - 1


_RUNTIME = Runtime()


def exit_on_signals() -> None:
    """As the JVM does: its hooks run, and the status is 128 and the signal's number."""

    def leave(received: int, _: object) -> None:
        atexit._run_exitfuncs()
        sys.stdout.flush()
        os._exit(128 + received)

    for number in (signal.SIGINT, signal.SIGTERM):
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, leave)
