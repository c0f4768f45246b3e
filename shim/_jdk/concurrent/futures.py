"""Results that another thread supplies."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from ..lang.threads import Thread, wait_for
from ..lang.throwables import IllegalStateException, JavaException, RuntimeException
from ..porting.nulls import java_errors, nonnull
from ..public import public
from .waiting import TimeUnit, patience

T = TypeVar("T")
U = TypeVar("U")


@public("java.util.concurrent")
class ExecutionException(JavaException): ...


@public("java.util.concurrent")
class CompletionException(RuntimeException): ...


@public("java.util.concurrent")
class CancellationException(IllegalStateException): ...


@public("java.util.concurrent")
class TimeoutException(JavaException, TimeoutError): ...


@public("java.util.concurrent")
class Executor:
    execute: Callable[..., None]


class _Daemons(Executor):
    """In the place of Java's common pool."""

    def execute(self, task: Callable[[], object]) -> None:
        (thread := Thread(task, "ForkJoinPool.commonPool-worker")).setDaemon(True)
        thread.start()


_DAEMONS = _Daemons()


@public("java.util.concurrent")
class Future(Generic[T]):
    _value: T
    _error: BaseException | None = None
    _is_cancelled = False

    def __init__(self) -> None:
        self._is_done, self._lock = False, threading.Condition()
        self._waiting: list[Callable[[], object]] = []

    def _settle(self, value: Any, error: BaseException | None, is_cancelled: bool = False) -> bool:
        with self._lock:
            if self._is_done:
                return False
            self._value, self._error, self._is_cancelled = value, error, is_cancelled
            self._is_done = True
            self._lock.notify_all()
        while self._waiting:
            self._next_waiting()()
        return True

    def _next_waiting(self) -> Callable[[], object]:
        return self._waiting.pop(0)

    def _when_done(self, action: Callable[[], object]) -> None:
        with self._lock:
            if not self._is_done:
                return self._waiting.append(action)
        action()

    def _failure(self, error: BaseException) -> BaseException:
        return error if self._is_cancelled else ExecutionException(error)

    def get(self, timeout: float | None = None, unit: TimeUnit | None = None) -> T:
        with self._lock:
            if not (self.isDone() or wait_for(self._lock, self.isDone, patience(timeout, unit))):
                raise TimeoutException()
        if self._error:
            raise self._failure(self._error)
        return self._value

    def cancel(self, mayInterruptIfRunning: bool) -> bool:
        return self._settle(None, CancellationException(), True) or self._is_cancelled

    def isDone(self) -> bool:
        return self._is_done

    def isCancelled(self) -> bool:
        return self._is_cancelled


def _wrapped(error: BaseException) -> BaseException:
    return error if isinstance(error, CompletionException) else CompletionException(error)


@public("java.util.concurrent")
class CompletableFuture(Future[T]):
    @staticmethod
    def supplyAsync(
        supplier: Callable[[], U], executor: Executor | None = None
    ) -> CompletableFuture[U]:
        start = CompletableFuture[None]()
        future = start.thenApply(lambda _: supplier())
        (executor or _DAEMONS).execute(lambda: start.complete(None))
        return future

    @staticmethod
    def runAsync(
        action: Callable[[], object], executor: Executor | None = None
    ) -> CompletableFuture[None]:
        return CompletableFuture.supplyAsync(action, executor).thenApply(lambda _: None)

    @staticmethod
    def anyOf(*futures: CompletableFuture[Any]) -> CompletableFuture[Any]:
        first = CompletableFuture[Any]()
        for future in futures:
            future.handle(first._follow)
        return first

    def _follow(self, value: T, error: BaseException | None) -> None:
        self._settle(value, error and _wrapped(error))

    def thenCompose(self, change: Callable[[T], CompletableFuture[U]]) -> CompletableFuture[U]:
        whole = CompletableFuture[U]()
        inner = self.thenApply(lambda value: change(value).handle(whole._follow))
        inner.handle(lambda _, error: error and whole._settle(None, error))
        return whole

    def thenCombine(
        self, other: CompletableFuture[Any], combine: Callable[[T, Any], U]
    ) -> CompletableFuture[U]:
        both = CompletableFuture.allOf(self, other)
        return both.thenApply(lambda _: combine(self._value, other._value))

    def thenApplyAsync(
        self, change: Callable[[T], U], executor: Executor | None = None
    ) -> CompletableFuture[U]:
        return self.thenCompose(lambda value: self.supplyAsync(lambda: change(value), executor))

    def thenAcceptAsync(
        self, action: Callable[[T], object], executor: Executor | None = None
    ) -> CompletableFuture[None]:
        return self.thenApplyAsync(action, executor).thenApply(lambda _: None)

    @staticmethod
    def completedFuture(value: U) -> CompletableFuture[U]:
        (future := CompletableFuture[U]()).complete(value)
        return future

    @staticmethod
    def failedFuture(error: BaseException) -> CompletableFuture[Any]:
        (future := CompletableFuture[Any]()).completeExceptionally(error)
        return future

    @staticmethod
    def allOf(*futures: CompletableFuture[Any]) -> CompletableFuture[None]:
        whole = CompletableFuture[None]()

        def count() -> None:
            if all(future.isDone() for future in futures):
                error = next((future._error for future in futures if future._error), None)
                whole._settle(None, error and _wrapped(error))

        for future in futures or [CompletableFuture.completedFuture(None)]:
            future._when_done(count)
        return whole

    def _next_waiting(self) -> Callable[[], object]:
        return self._waiting.pop()  # the JDK keeps them on a stack

    def _failure(self, error: BaseException) -> BaseException:
        cause = error.__cause__ if isinstance(error, CompletionException) else None
        return super()._failure(cause or error)

    def complete(self, value: T) -> bool:
        return self._settle(value, None)

    def completeExceptionally(self, error: BaseException) -> bool:
        return self._settle(None, nonnull(error), isinstance(error, CancellationException))

    def isCompletedExceptionally(self) -> bool:
        return self._error is not None

    def join(self) -> T:
        with self._lock:
            self._lock.wait_for(self.isDone)
        if self._error:
            raise self._error if self._is_cancelled else _wrapped(self._error)
        return self._value

    def getNow(self, valueIfAbsent: T) -> T:
        return self.join() if self.isDone() else valueIfAbsent

    def handle(self, action: Callable[[Any, BaseException | None], U]) -> CompletableFuture[U]:
        following = CompletableFuture[U]()

        def step() -> None:
            try:
                with java_errors():
                    result = action(self._value, self._error)
            except Exception as error:
                following._settle(None, _wrapped(error))
            else:
                following.complete(result)

        self._when_done(step)
        return following

    def thenApply(self, change: Callable[[T], U]) -> CompletableFuture[U]:
        return self.handle(lambda value, error: change(_unless(error, value)))

    def thenAccept(self, action: Callable[[T], object]) -> CompletableFuture[None]:
        return self.thenApply(action).thenApply(lambda _: None)

    def thenRun(self, action: Callable[[], object]) -> CompletableFuture[None]:
        return self.thenAccept(lambda _: action())

    def exceptionally(self, recover: Callable[[BaseException], T]) -> CompletableFuture[T]:
        return self.handle(lambda value, error: recover(error) if error else value)

    def whenComplete(
        self, action: Callable[[Any, BaseException | None], object]
    ) -> CompletableFuture[T]:
        def observed(value: T, error: BaseException | None) -> T:
            try:
                action(value, error)
            finally:
                _unless(error, value)  # the first failure wins
            return value

        return self.handle(observed)


def _unless(error: BaseException | None, value: T) -> T:
    if error:
        raise _wrapped(error)
    return value
