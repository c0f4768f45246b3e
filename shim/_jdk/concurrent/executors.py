"""Pools of threads."""

from __future__ import annotations

import heapq
import threading
import time
from collections.abc import Callable, Iterable
from itertools import count
from typing import Any, TypeVar

from ..lang.exceptions import InterruptedException
from ..lang.interfaces import AutoCloseable
from ..lang.threads import Thread, wait_for
from ..lang.throwables import IllegalArgumentException, RuntimeException
from ..porting.nulls import java_errors, nonnull
from ..public import public
from ..util.lists import ArrayList
from .futures import Executor, Future
from .waiting import TimeUnit, patience, seconds_of

T = TypeVar("T")
Task = Callable[[], Any]

_PACKAGE = "java.util.concurrent"
_IDLE_SECONDS = 60  # after which a thread of a cached pool ends
_pools = count(1)


@public(_PACKAGE)
class RejectedExecutionException(RuntimeException): ...


@public(_PACKAGE)
class ThreadFactory:
    newThread: Callable[..., Thread]


class _NumberingFactory(ThreadFactory):
    def __init__(self) -> None:
        self._pool, self._numbers = next(_pools), count(1)

    def newThread(self, task: Task) -> Thread:
        (thread := Thread(task, f"pool-{self._pool}-thread-{next(self._numbers)}")).setDaemon(False)
        return thread


@public(_PACKAGE)
class FutureTask(Future[T]):
    """Takes a `Callable`, or a `Runnable` and its result."""

    _runner: Thread | None = None

    def __init__(self, task: Task, *result: T) -> None:
        super().__init__()
        self._task = Executors.callable(task, *result) if result else nonnull(task)

    def run(self) -> None:
        self._attempt(lambda value: self._settle(value, None))

    def __call__(self) -> None:
        self.run()

    def _attempt(self, then: Callable[[T], object]) -> None:
        with self._lock:
            if self.isDone() or self._runner:
                return
            self._runner = Thread.currentThread()
        try:
            try:
                with java_errors():
                    value = self._task()
            finally:
                with self._lock:
                    self._runner = None
        except Exception as error:
            self._settle(None, error)
        else:
            then(value)

    def cancel(self, mayInterruptIfRunning: bool) -> bool:
        with self._lock:
            is_cancelled = not self.isDone() and super().cancel(mayInterruptIfRunning)
            if is_cancelled and mayInterruptIfRunning and self._runner:
                self._runner.interrupt()
        return is_cancelled


@public(_PACKAGE)
class ExecutorService(Executor, AutoCloseable):
    """A pool of at most `size` threads. Without one, each task gets an idle thread or a new one."""

    def __init__(self, size: int | None, factory: ThreadFactory | None = None) -> None:
        self._size, self._factory = size, factory or _NumberingFactory()
        self._changed, self._order = threading.Condition(), count()
        self._waiting: list[tuple[float, int, Task]] = []  # a heap, by when each is due
        self._threads: list[Thread] = []
        self._idle, self._is_shut, self._is_stopped = 0, False, False

    def _enqueue(self, task: Task, due: float = 0) -> None:
        with self._changed:
            if self._is_shut:
                raise RejectedExecutionException("the executor has been shut down")
            heapq.heappush(
                self._waiting, (due or time.monotonic(), next(self._order), nonnull(task))
            )
            is_short = self._size is None and self._idle < len(self._waiting)
            if is_short or len(self._threads) < (self._size or 0):
                self._hire()
            self._changed.notify()

    def _hire(self) -> None:
        self._threads.append(thread := self._factory.newThread(self._work))
        thread.start()

    def _next_task(self) -> Task | None:
        with self._changed:
            self._idle += 1
            try:
                while not self._waiting or self._waiting[0][0] > time.monotonic():
                    if self._waiting:
                        self._changed.wait(
                            min(self._waiting[0][0] - time.monotonic(), _IDLE_SECONDS)
                        )
                    elif self._is_shut or not (
                        self._changed.wait(_IDLE_SECONDS) or self._size or self._waiting
                    ):
                        return None
            finally:
                self._idle -= 1
            if not self._is_stopped:
                Thread.interrupted()  # one that was meant for the task before
            self._changed.notify()
            return heapq.heappop(self._waiting)[2]

    def _work(self) -> None:
        has_failed = True
        try:
            while (task := self._next_task()) is not None:
                task()
            has_failed = False
        finally:
            with self._changed:
                self._threads.remove(Thread.currentThread())
                if (has_failed and not self._is_shut) or (self._waiting and not self._threads):
                    self._hire()
                self._changed.notify_all()

    def execute(self, task: Task) -> None:
        self._enqueue(task)

    def submit(self, task: Task, *result: Any) -> Future[Any]:
        self.execute(future := FutureTask(task, *result))
        return future

    def invokeAll(self, tasks: Iterable[Task]) -> ArrayList[Future[Any]]:
        futures = ArrayList([self.submit(task) for task in tasks])
        try:
            for future in futures:
                with future._lock:
                    wait_for(future._lock, future.isDone)
        except InterruptedException:
            for future in futures:
                future.cancel(True)
            raise
        return futures

    def shutdown(self) -> None:
        with self._changed:
            self._is_shut = True
            for _, _, task in list(self._waiting):
                if isinstance(task, ScheduledFuture) and (task._repeat or task.isDone()):
                    task.cancel(False)
                    self._waiting = sorted(each for each in self._waiting if each[2] is not task)
            self._changed.notify_all()

    def shutdownNow(self) -> ArrayList[Task]:
        with self._changed:
            left, self._waiting, self._is_stopped = sorted(self._waiting), [], True
            self.shutdown()
            for thread in self._threads:
                thread.interrupt()
        return ArrayList(task for _, _, task in left)

    def isShutdown(self) -> bool:
        return self._is_shut

    def isTerminated(self) -> bool:
        return self._is_shut and not self._threads

    def awaitTermination(self, timeout: int, unit: TimeUnit) -> bool:
        with self._changed:
            return self.isTerminated() or wait_for(
                self._changed, self.isTerminated, patience(timeout, unit)
            )

    def close(self) -> None:
        self.shutdown()
        self.awaitTermination(2**63 - 1, TimeUnit.DAYS)


@public(_PACKAGE)
class ScheduledFuture(FutureTask[T]):
    def __init__(
        self,
        task: Task,
        pool: ExecutorService,
        delay: float,
        repeat: Callable[[float], float] | None,
    ) -> None:
        """`repeat` gives the moment of the next run from that of the last."""
        super().__init__(task)
        self._pool, self._repeat, self._due = pool, repeat, time.monotonic() + max(delay, 0)
        pool._enqueue(self, self._due)

    def run(self) -> None:
        self._attempt(self._again) if self._repeat else super().run()

    def _again(self, _: object) -> None:
        self._due = nonnull(self._repeat)(self._due)
        try:
            self._pool._enqueue(self, self._due)
        except RejectedExecutionException:
            self.cancel(False)

    def getDelay(self, unit: TimeUnit) -> int:
        return unit.convert(int((self._due - time.monotonic()) * 1e9), TimeUnit.NANOSECONDS)


def _period(time_between: int, unit: TimeUnit) -> float:
    if time_between <= 0:
        raise IllegalArgumentException()
    return seconds_of(time_between, unit)


@public(_PACKAGE)
class ScheduledExecutorService(ExecutorService):
    def execute(self, task: Task) -> None:
        self.schedule(task, 0, TimeUnit.SECONDS)

    def schedule(self, task: Task, delay: int, unit: TimeUnit) -> ScheduledFuture[Any]:
        return ScheduledFuture(task, self, seconds_of(delay, unit), None)

    def scheduleAtFixedRate(
        self, task: Task, delay: int, period: int, unit: TimeUnit
    ) -> ScheduledFuture[Any]:
        step = _period(period, unit)
        return ScheduledFuture(task, self, seconds_of(delay, unit), lambda due: due + step)

    def scheduleWithFixedDelay(
        self, task: Task, delay: int, pause: int, unit: TimeUnit
    ) -> ScheduledFuture[Any]:
        step = _period(pause, unit)
        return ScheduledFuture(
            task, self, seconds_of(delay, unit), lambda _: time.monotonic() + step
        )


@public(_PACKAGE)
class Executors:
    @staticmethod
    def newFixedThreadPool(size: int, factory: ThreadFactory | None = None) -> ExecutorService:
        if size <= 0:
            raise IllegalArgumentException()
        return ExecutorService(size, factory)

    @staticmethod
    def newSingleThreadExecutor(factory: ThreadFactory | None = None) -> ExecutorService:
        return ExecutorService(1, factory)

    @staticmethod
    def newCachedThreadPool(factory: ThreadFactory | None = None) -> ExecutorService:
        return ExecutorService(None, factory)

    @staticmethod
    def newScheduledThreadPool(
        size: int, factory: ThreadFactory | None = None
    ) -> ScheduledExecutorService:
        if size < 0:
            raise IllegalArgumentException()
        return ScheduledExecutorService(max(size, 1), factory)

    @staticmethod
    def newSingleThreadScheduledExecutor(
        factory: ThreadFactory | None = None,
    ) -> ScheduledExecutorService:
        return ScheduledExecutorService(1, factory)

    @staticmethod
    def defaultThreadFactory() -> ThreadFactory:
        return _NumberingFactory()

    @staticmethod
    def callable(task: Task, result: Any = None) -> Task:
        nonnull(task)

        def call() -> Any:
            task()
            return result

        return call
