"""Flow control: what waits to be sent, and how many messages a reader has asked for."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

from .._jdk.lang.throwables import IllegalArgumentException

_READY_BELOW = 32 << 10  # Java's threshold for `isReady`
_FULL_AT = 4 << 20
_OVERHEAD = 256  # of a message's objects, so that empty ones fill it too


class Outbox:
    """Between `onNext` and the grpcio thread that iterates. A full one makes the writer wait."""

    def __init__(self, on_ready: Callable[[], None]) -> None:
        self._on_ready, self._changed = on_ready, threading.Condition()
        self._messages = deque[tuple[Any, int]]()
        self._size, self._is_closed = 0, False

    @property
    def is_ready(self) -> bool:
        return self._size < _READY_BELOW and not self._is_closed

    def put(self, message: Any, waits: bool = True) -> None:
        size = len(message.toByteArray()) + _OVERHEAD
        with self._changed:
            while waits and self._size >= _FULL_AT and not self._is_closed:
                self._changed.wait()
            if not self._is_closed:
                self._messages.append((message, size))
                self._size += size
                self._changed.notify_all()

    def close(self, drops_rest: bool = False) -> None:
        with self._changed:
            self._is_closed = True
            if drops_rest:
                self._messages.clear()
            self._changed.notify_all()

    def __iter__(self) -> Iterator[Any]:
        while True:
            with self._changed:
                while not (self._messages or self._is_closed):
                    self._changed.wait()
                if not self._messages:
                    return
                was_ready, (message, size) = self.is_ready, self._messages.popleft()
                self._size -= size
                has_become_ready = self.is_ready and not was_ready
                self._changed.notify_all()
            if has_become_ready:
                self._on_ready()
            yield message


class Turn:
    """Held while one of a call's callbacks runs."""

    def __init__(self) -> None:
        self._lock, self._holders = threading.RLock(), list[int]()

    def __enter__(self) -> None:
        self._lock.acquire()
        self._holders.append(threading.get_ident())

    def __exit__(self, *_: object) -> None:
        self._holders.pop()
        self._lock.release()

    @property
    def is_mine(self) -> bool:
        return threading.get_ident() in self._holders


class Demand:
    """For a reader that has turned automatic requests off."""

    def __init__(self, count: int) -> None:
        self._count, self._changed = 0.0, threading.Condition()
        self.add(count)

    def add(self, count: float) -> None:
        if count < 0:
            raise IllegalArgumentException("Number requested must be non-negative")
        with self._changed:
            self._count += count
            self._changed.notify_all()

    def take(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._count)
            self._count -= 1
