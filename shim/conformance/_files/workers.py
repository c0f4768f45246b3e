"""Gives each file to an executor, and takes the results in order. We have no engine of our own."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import (
    BrokenExecutor,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
    wait,
)
from contextlib import suppress
from typing import Any, TypeVar

from ..._runtime.api import SchemaError
from ..._urls import scrubbed
from ...jvm import JavaUnavailable
from ...jvm._errors import JavaExhausted
from .folders import Found
from .records import CannotRun, InputError

T = TypeVar("T")
FATAL = (CannotRun, SchemaError, JavaUnavailable)  # these end the whole job
_TRIES = 3  # as on Dask, since the file itself may be what kills its worker
WAIT_FOR_WORKERS = 20  # seconds
LARGE_FILE = 1 << 22  # a smaller one is not worth sharing among workers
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
        raise BrokenExecutor(f"its worker died {_TRIES} times, perhaps because memory ran out")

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

    def worker_count(self) -> int:
        return max(sum(self._client.nthreads().values()), 2)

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


def worker_count(executor: Executor) -> int:
    if isinstance(executor, Cluster):
        return executor.worker_count()
    return getattr(executor, "_max_workers", 0) or os.cpu_count() or 1


def result_of(future: Future[T], executor: Executor | None) -> T:
    if isinstance(executor, Cluster):
        executor.wait_for(future)
    return future.result()


def _to_be_shared(files: Sequence[Found], workers: int) -> set[str]:
    """The files that would keep one worker busy after all others have finished."""
    sizes = {}
    for found in files:
        with suppress(OSError):
            sizes[found.location] = os.path.getsize(found.location)
    if len(files) == 1 and not sizes:  # a URL, whose size shows only when it is opened
        return {files[0].location}
    fair_share = max(sum(sizes.values()) / workers, LARGE_FILE)
    return {location for location, size in sizes.items() if size > fair_share}


def results(
    task: Callable[[Found, Executor | None], T], files: Sequence[Found], executor: Executor | None
) -> Iterator[T | Found]:
    """A file whose task fails, or whose worker is lost, gives an error and costs no other.

    The task of a large file runs here, and is given the executor for its batches.
    """

    def taken(found: Found, future: Future[T] | None) -> T | Found:
        if future is None:
            return found if found.outcome else task(found, executor)
        try:
            return result_of(future, executor)
        except FATAL:
            raise
        except Exception as error:
            reason = f"its check failed, which says nothing about the data: {error!r}"
            return Found(found.path, "error", scrubbed(reason, [found.location]))

    shared = _to_be_shared(files, worker_count(executor)) if executor else set()
    waiting = deque[tuple[Found, Future[T] | None]]()
    try:
        for found in files:
            is_whole = not (found.outcome or found.location in shared)
            waiting.append(
                (found, executor.submit(task, found, None) if executor and is_whole else None)
            )
            if len(waiting) >= (_AHEAD if executor else 1):
                yield taken(*waiting.popleft())
        while waiting:
            yield taken(*waiting.popleft())
    finally:
        for _, future in waiting:
            if future:
                future.cancel()
