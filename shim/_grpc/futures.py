"""Guava's futures, as far as future stubs need them."""

from __future__ import annotations

import concurrent.futures
from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Any, Generic, TypeVar

from .._jdk.concurrent.futures import CancellationException, Executor, Future
from .._jdk.lang.throwables import IllegalStateException
from .._jdk.porting.nulls import nonnull
from .._jdk.public import public
from .._jdk.util.containers import JavaList
from .channels import listed
from .grpcio import log

T = TypeVar("T")
AnyExecutor = Executor | concurrent.futures.Executor
_PACKAGE = "com.google.common.util.concurrent"


@public(_PACKAGE)
class ListenableFuture(Future[T]):
    def addListener(self, listener: Callable[[], object], executor: AnyExecutor) -> None:
        execute = executor.execute if hasattr(executor, "execute") else executor.submit

        def notify() -> None:
            try:
                execute(listener)
            except Exception:
                log.exception("A future's listener has thrown.")

        self._when_done(notify)

    def cancel(self, mayInterruptIfRunning: bool) -> bool:
        return self._settle(None, CancellationException("Task was cancelled."), True)


@public(_PACKAGE)
class SettableFuture(ListenableFuture[T]):
    @staticmethod
    def create() -> SettableFuture[Any]:
        return SettableFuture()

    def set(self, value: T) -> bool:
        return self._settle(value, None)

    def setException(self, throwable: BaseException) -> bool:
        return self._settle(None, nonnull(throwable))


@public(_PACKAGE)
class FutureCallback(Generic[T]):
    onSuccess: Callable[..., None]
    onFailure: Callable[..., None]


@public(_PACKAGE)
class MoreExecutors:
    @staticmethod
    @cache
    def directExecutor() -> Executor:
        (executor := Executor()).execute = lambda task: task()
        return executor


@public(_PACKAGE)
class Futures:
    @staticmethod
    def addCallback(
        future: ListenableFuture[T], callback: FutureCallback[T], executor: AnyExecutor
    ) -> None:
        def tell() -> None:
            callback.onFailure(future._error) if future._error else callback.onSuccess(
                future._value
            )

        future.addListener(tell, executor)

    @staticmethod
    def getDone(future: Future[T]) -> T:
        if not future.isDone():
            raise IllegalStateException(f"Future was expected to be done: {future}")
        return future.get()

    @staticmethod
    def immediateFuture(value: T) -> ListenableFuture[T]:
        (future := SettableFuture[T]()).set(value)
        return future

    @staticmethod
    def allAsList(
        *futures: ListenableFuture[T] | Iterable[ListenableFuture[T]],
    ) -> ListenableFuture[JavaList[T]]:
        """It fails as soon as one of them does."""
        parts: list[ListenableFuture[T]] = listed(futures)
        whole, waiting = ListenableFuture[JavaList[T]](), set(parts)

        def count(part: ListenableFuture[T]) -> None:
            if part._error:
                whole._settle(None, part._error, part._is_cancelled)
                return
            waiting.discard(part)
            if not waiting:
                whole._settle(JavaList([each._value for each in parts]), None)

        for part in parts:
            part._when_done(partial(count, part))
        return whole if parts else Futures.immediateFuture(JavaList([]))
