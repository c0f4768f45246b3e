"""A handler's deadline and cancellation, which reach the calls that it makes."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from .options import Deadline
from .status import Status

Listener = Callable[[Status], None]
_NO_DEADLINE = 1e12  # seconds; grpcio gives a far time for none


class Context:
    def __init__(self, seconds: float | None) -> None:
        has_deadline = seconds is not None and seconds < _NO_DEADLINE
        self.deadline = Deadline(time.monotonic() + (seconds or 0)) if has_deadline else None
        self.ending: Status | None = None
        self.listeners: set[Listener] = set()
        self._lock = threading.Lock()

    def listen(self, listener: Listener) -> None:
        with self._lock:
            self.listeners.add(listener)
        if self.ending:
            listener(self.ending)

    def forget(self, listener: Listener) -> None:
        with self._lock:
            self.listeners.discard(listener)

    def end(self, is_answered: bool) -> None:
        """As in Java, a call that has been answered cancels its own calls too."""
        if is_answered:
            ending = Status.CANCELLED.withDescription("io.grpc.Context was cancelled without error")
        elif self.deadline and self.deadline.isExpired():
            ending = Status.DEADLINE_EXCEEDED.withDescription("context timed out")
        else:
            ending = Status.CANCELLED.withDescription("RPC cancelled")
        with self._lock:
            self.ending, listeners = ending, list(self.listeners)
        for listener in listeners:
            listener(ending)


current = ContextVar[Context | None]("current", default=None)


@contextmanager
def within(context: Context | None) -> Iterator[None]:
    token = current.set(context)
    try:
        yield
    finally:
        current.reset(token)
