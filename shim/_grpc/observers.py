"""`StreamObserver`, and what the two ends of a call add to it."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Generic, TypeVar

from .._jdk.lang.throwables import IllegalStateException
from .._jdk.public import public
from .contexts import current, within
from .flow import Demand, Outbox, Turn
from .workers import Workers

T = TypeVar("T")
Action = Callable[[], object]


@public("io.grpc.stub")
class StreamObserver(Generic[T]):
    """Any object with these three methods will do."""

    def onNext(self, value: T, /) -> None:
        raise NotImplementedError(f"{type(self).__name__} needs a method onNext")

    def onError(self, error: BaseException, /) -> None:
        raise NotImplementedError(f"{type(self).__name__} needs a method onError")

    def onCompleted(self) -> None:
        raise NotImplementedError(f"{type(self).__name__} needs a method onCompleted")


def check_observer(observer: object, what: str) -> None:
    if not all(hasattr(observer, name) for name in ("onNext", "onError", "onCompleted")):
        raise TypeError(
            f"{what} must be a StreamObserver, with onNext, onError and onCompleted. "
            f"It is {observer!r}."
        )


@public("io.grpc.stub")
class CallStreamObserver(StreamObserver[T]):
    """The side of a call that sends. As in Java, a call's callbacks never overlap."""

    _on_ready: Action | None = None
    _demand: Demand | None = None
    _is_frozen = False
    _refusal = ""  # why no more may be sent

    def __init__(self, workers: Workers) -> None:
        self._workers, self._turn = workers, Turn()
        self._outbox = Outbox(self._signal_ready)
        self._scope = current.get()  # in which its callbacks run

    def isReady(self) -> bool:
        return self._outbox.is_ready

    def request(self, count: int) -> None:
        (self._demand or Demand(0)).add(count)

    def setOnReadyHandler(self, handler: Action) -> None:
        self._check_not_frozen("onReadyHandler")
        self._on_ready = handler

    def _check_not_frozen(self, what: str) -> None:
        raise NotImplementedError

    def _fail(self, error: Exception, doing: str) -> None:
        """Ends the call, since a callback has thrown."""
        raise NotImplementedError

    def _check_open(self) -> None:
        if self._refusal:
            raise IllegalStateException(f"Stream {self._refusal}, no further calls are allowed")

    def _signal_ready(self) -> None:
        if self._on_ready:
            self._workers.start(self._call_on_ready)

    def _call_on_ready(self) -> None:
        with self._turn, within(self._scope):
            try:
                if self._on_ready and self.isReady():
                    self._on_ready()
            except Exception as error:
                self._fail(error, "call onReady")

    def _stop_flow(self) -> None:
        self._outbox.close(drops_rest=True)
        if self._demand:
            self._demand.add(math.inf)


ABORTED, COMPLETED = "was terminated by error", "is already completed"
