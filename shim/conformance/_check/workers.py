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
    wait,
)
from typing import Any, TypeVar

from ..._runtime.api import SchemaError
from ..._urls import scrubbed
from ...jvm import JavaUnavailable
from ...jvm._errors import JavaExhausted
from .._files import CannotRun, Found, InputError

T = TypeVar("T")
FATAL = (CannotRun, SchemaError, JavaUnavailable)  # these end the whole job
_TRIES = 3  # as on Dask, since the file itself may be what kills its worker
WAIT_FOR_WORKERS = 20  # seconds
_AHEAD = 4096  # files that are handed out before the first result is taken


def file_errors(found: Found, work: Callable[[], T]) -> T | Found:
    """What goes wrong with one file is its result, and no verdict."""
    try:
        return work()
    except (InputError, OSError, JavaExhausted) as error:
        reason = getattr(error, "strerror", None) or str(error)
    except MemoryError:
        reason = "there is not enough memory for it"
    except FATAL:
        raise
    except Exception as error:
        reason = f"shim itself failed, which says nothing about the data: {error!r}"
    return Found(found.path, "error", scrubbed(reason, [found.location]))


def _follow_parent() -> None:
    """Ctrl-C is the parent's to handle, and no worker outlives it."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


class Processes(ThreadPoolExecutor):
    """A pool in which a process that dies costs only its own task, which is then run again."""

    def __init__(self, count: int) -> None:
        super().__init__(count)
        self._pools: dict[int, ProcessPoolExecutor] = {}
        self._is_ending = False

    def _run(self, function: Callable[..., T], *arguments: Any, **named: Any) -> T:
        thread = threading.get_ident()
        for _ in range(_TRIES):
            if thread not in self._pools:
                context = multiprocessing.get_context("spawn")  # a JVM does not survive a fork
                self._pools[thread] = ProcessPoolExecutor(1, context, _follow_parent)
            try:
                return self._pools[thread].submit(function, *arguments, **named).result()
            except BrokenExecutor:
                self._pools.pop(thread).shutdown()
                if self._is_ending:
                    break
        raise BrokenExecutor(f"its worker died {_TRIES} times, perhaps for want of memory")

    def submit(self, function: Callable[..., T], /, *arguments: Any, **named: Any) -> Future[T]:
        return super().submit(self._run, function, *arguments, **named)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._is_ending = cancel_futures
        super().shutdown(wait, cancel_futures=cancel_futures)
        for pool in list(self._pools.values()):
            pool.shutdown(wait)


class Cluster(Executor):
    """Dask's executor, which would wait for ever where there is no worker."""

    def __init__(self, client: Any) -> None:
        self._client, self._executor = client, client.get_executor(pure=False)

    def submit(self, function: Callable[..., T], /, *arguments: Any, **named: Any) -> Future[T]:
        future: Future[T] = self._executor.submit(function, *arguments, **named)
        return future

    def wait_for(self, future: Future[T]) -> None:
        """A cluster that grows on demand has its tasks by now, and some time to start a worker."""
        idle_seconds = 0
        while not wait([future], 1).done:
            idle_seconds = 0 if self._client.nthreads() else idle_seconds + 1
            if idle_seconds >= WAIT_FOR_WORKERS:
                raise CannotRun(
                    f"The Dask cluster has had no workers for {WAIT_FOR_WORKERS} seconds. "
                    "Start one with `dask worker ADDRESS`."
                )


def results(
    task: Callable[[Found], T],
    files: Iterable[Found],
    executor: Executor | None,
    is_fatal: tuple[type[Exception], ...] = (),
) -> Iterator[T | Found]:
    """A file whose task fails, or whose worker is lost, gives an error and costs no other."""

    def taken(found: Found, future: Future[T]) -> T | Found:
        if found.outcome:
            return found
        if isinstance(executor, Cluster):
            executor.wait_for(future)
        try:
            return future.result()
        except is_fatal:
            raise
        except Exception as error:
            reason = f"its check failed, which says nothing about the data: {error!r}"
            return Found(found.path, "error", scrubbed(reason, [found.location]))

    waiting = deque[tuple[Found, Future[T]]]()
    try:
        for found in files:
            if executor is None:
                yield found if found.outcome else task(found)
                continue
            waiting.append((found, Future() if found.outcome else executor.submit(task, found)))
            if len(waiting) >= _AHEAD:
                yield taken(*waiting.popleft())
        while waiting:
            yield taken(*waiting.popleft())
    finally:
        for _, future in waiting:
            future.cancel()
