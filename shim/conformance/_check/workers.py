"""Gives each file to an executor, and takes the results in order. We have no engine of our own."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import (
    BrokenExecutor,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
)
from typing import Any, TypeVar

from .._files import Found

T = TypeVar("T")
_AHEAD = 4096  # files that are handed out before the first result is taken


def _follow_parent() -> None:
    """Ctrl-C is the parent's to handle, and no worker outlives it."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


class Processes(ThreadPoolExecutor):
    """A pool in which a process that dies takes only its own task with it."""

    def __init__(self, count: int) -> None:
        super().__init__(count)
        self._pools: dict[int, ProcessPoolExecutor] = {}

    def _run(self, function: Callable[..., T], *arguments: Any, **named: Any) -> T:
        if (thread := threading.get_ident()) not in self._pools:
            context = multiprocessing.get_context("spawn")  # a JVM does not survive a fork
            self._pools[thread] = ProcessPoolExecutor(1, context, _follow_parent)
        try:
            return self._pools[thread].submit(function, *arguments, **named).result()
        except BrokenExecutor:
            del self._pools[thread]
            raise

    def submit(self, function: Callable[..., T], /, *arguments: Any, **named: Any) -> Future[T]:
        return super().submit(self._run, function, *arguments, **named)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        super().shutdown(wait, cancel_futures=cancel_futures)
        for pool in list(self._pools.values()):
            pool.shutdown(wait)


def results(
    task: Callable[[Found], T],
    files: Iterable[Found],
    executor: Executor | None,
    is_fatal: tuple[type[Exception], ...] = (),
) -> Iterator[T | Found]:
    """A file whose task fails, or whose worker is lost, gives an error and costs no other."""

    def taken(found: Found, get: Callable[[], T]) -> T | Found:
        try:
            return found if found.outcome else get()
        except is_fatal:
            raise
        except Exception as error:
            reason = f"its check failed, which says nothing about the data: {error!r}"
            return Found(found.path, "error", reason)

    waiting = deque[tuple[Found, Future[T]]]()
    try:
        for found in files:
            if executor is None:
                yield found if found.outcome else task(found)
                continue
            waiting.append((found, Future() if found.outcome else executor.submit(task, found)))
            if len(waiting) >= _AHEAD:
                yield taken(waiting[0][0], waiting.popleft()[1].result)
        while waiting:
            yield taken(waiting[0][0], waiting.popleft()[1].result)
    finally:
        for _, future in waiting:
            future.cancel()
