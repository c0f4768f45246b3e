"""The little of `Thread` that a program needs where gRPC's threads call it. It starts none."""

from __future__ import annotations

import atexit
import os
import signal
import sys
import threading
from collections.abc import Callable

from ..porting.nulls import nonnull
from ..public import public
from .exceptions import InterruptedException
from .throwables import IllegalArgumentException

_LONGEST_WAIT = 2.0**31  # a lock adds its timeout to the clock, and the sum must fit too
_here = threading.local()


@public("java.lang")
class Thread:
    """A task to run at exit, or the current thread's mark of an interrupt."""

    _is_interrupted = False

    def __init__(self, task: Callable[[], object] | None = None, /) -> None:
        self._task = task

    def run(self) -> None:
        if self._task:
            self._task()

    @staticmethod
    def currentThread() -> Thread:
        current: Thread = vars(_here).setdefault("thread", Thread())
        return current

    def interrupt(self) -> None:
        self._is_interrupted = True

    def isInterrupted(self) -> bool:
        return self._is_interrupted

    @staticmethod
    def interrupted() -> bool:
        current = Thread.currentThread()
        was, current._is_interrupted = current._is_interrupted, False
        return was

    @staticmethod
    def sleep(millis: int) -> None:
        if millis < 0:
            raise IllegalArgumentException("timeout value is negative")
        check_interrupt("sleep interrupted")
        threading.Event().wait(bounded(millis / 1000))


def check_interrupt(message: str | None = None) -> None:
    if Thread.interrupted():
        raise InterruptedException(message)


def bounded(seconds: float) -> float:
    """Java waits up to `Long.MAX_VALUE` days, and Python refuses such a timeout."""
    return min(max(seconds, 0), min(threading.TIMEOUT_MAX, _LONGEST_WAIT))


@public("java.lang")
class Runtime:
    @staticmethod
    def getRuntime() -> Runtime:
        return _RUNTIME

    def addShutdownHook(self, hook: Thread) -> None:
        atexit.register(nonnull(hook).run)

    def availableProcessors(self) -> int:
        return os.cpu_count() or 1


_RUNTIME = Runtime()


def exit_on_signals() -> None:
    """As the JVM does: its hooks run, and the status is 128 and the signal's number."""
    for number in (signal.SIGINT, signal.SIGTERM):
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, lambda received, _: sys.exit(128 + received))
