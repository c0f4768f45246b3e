"""Threads for calls: as many as are busy at once, as in Java's default executor."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from concurrent.futures import Executor, Future
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from .grpcio import log

T = TypeVar("T")
_IDLE_SECONDS = 60


class Workers(Executor):
    """Daemons, so that an open stream keeps no program from ending. Python's pool would."""

    def __init__(self, keeps_idle: bool = True) -> None:
        self._keeps_idle, self._idle = keeps_idle, 0
        self._tasks = SimpleQueue[Callable[[], object] | None]()
        self._lock = threading.Lock()
        self._threads: list[threading.Thread] = []
        self._tidy_at = 0

    def start(self, task: Callable[[], object]) -> None:
        with self._lock:
            if self._idle:
                self._idle -= 1
                return self._tasks.put(task)
            thread = threading.Thread(target=self._work, args=([task],), name="shim-grpc")
            thread.daemon = True
            thread.start()
            if len(self._threads) > self._tidy_at:  # not each time, since a burst starts thousands
                self._threads = [other for other in self._threads if other.is_alive()]
                self._tidy_at = 2 * len(self._threads)
            self._threads.append(thread)

    def submit(self, function: Callable[..., T], /, *arguments: Any, **named: Any) -> Future[T]:
        future = Future[T]()

        def task() -> None:
            try:
                future.set_result(function(*arguments, **named))
            except BaseException as error:
                future.set_exception(error)

        self.start(task)
        return future

    def _work(self, held: list[Callable[[], object]]) -> None:
        """The task is in a list so that an idle thread keeps nothing of it."""
        while held:
            try:
                held.pop()()
            except Exception:
                log.exception("A gRPC callback has thrown.")
            held += filter(None, [self._next_task()])

    def _next_task(self) -> Callable[[], object] | None:
        with self._lock:
            if not self._keeps_idle:
                return None
            self._idle += 1
        while True:
            try:
                return self._tasks.get(timeout=_IDLE_SECONDS)
            except Empty:
                with self._lock:
                    if self._idle:  # else a task is on its way
                        self._idle -= 1
                        return None

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """A task that comes later still runs, in a thread that ends with it."""
        with self._lock:
            for _ in range(self._idle):
                self._tasks.put(None)
            self._keeps_idle, self._idle = False, 0
        if wait:
            self.join(None)

    def join(self, deadline: float | None) -> bool:
        """Whether all have ended by that time of the monotonic clock."""
        while others := [t for t in self._threads if t.is_alive()]:
            if others == [threading.current_thread()]:
                break
            for thread in (t for t in others if t is not threading.current_thread()):
                thread.join(None if deadline is None else max(deadline - time.monotonic(), 0))
                if thread.is_alive():
                    return False
        return True

    def outlast(self, event: threading.Event, seconds: float | None) -> bool:
        """Waits for the event, and then for the threads."""
        deadline = None if seconds is None else time.monotonic() + seconds
        return event.wait(seconds) and self.join(deadline)


UNPOOLED = Workers(keeps_idle=False)  # for grpcio's own channels and servers, whose end we miss
