"""One call on a server. grpcio pulls its replies, and the handler pushes them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from .._jdk.lang.throwables import IllegalArgumentException, IllegalStateException
from .._jdk.public import public
from .contexts import Context, within
from .flow import Demand
from .grpcio import compression, grpc, log
from .metadata import Metadata, received, to_send
from .methods import AnyMethod, MethodDescriptor, Reply, Request, check_message, parsed
from .observers import (
    ABORTED,
    COMPLETED,
    Action,
    CallStreamObserver,
    StreamObserver,
    check_observer,
)
from .status import Status
from .workers import Workers

T = TypeVar("T")
HOW_TO_REPLY = "It replies by calling its observer's onNext, and then onCompleted."
_THROWN = Status.UNKNOWN.withDescription("Application error processing RPC")
_TOO_LATE = Status.CANCELLED.withDescription(
    "call already cancelled. Use ServerCallStreamObserver.setOnCancelHandler() to disable this "
    "exception"
)


@public("io.grpc")
class ServerCall(Generic[Request, Reply]):
    """What an interceptor sees of a call."""

    @public("io.grpc")
    class Listener(Generic[T]):
        """An interceptor that closes the call returns a new one."""

    def __init__(self, observer: ServerCallStreamObserver[Reply]) -> None:
        self._observer = observer

    def getMethodDescriptor(self) -> MethodDescriptor[Request, Reply]:
        return self._observer._method

    def isCancelled(self) -> bool:
        return self._observer.isCancelled()

    def setCompression(self, compressor: str) -> None:
        self._observer.setCompression(compressor)

    def close(self, status: Status, trailers: Metadata) -> None:
        self._observer._close(status, trailers)


@public("io.grpc")
class ServerCallHandler(Generic[Request, Reply]):
    def __init__(self, rest: Sequence[ServerInterceptor], start: Action) -> None:
        self._rest, self._start = rest, start

    def startCall(
        self, call: ServerCall[Request, Reply], headers: Metadata
    ) -> ServerCall.Listener[Request]:
        if not self._rest:
            self._start()
            return ServerCall.Listener()
        following = ServerCallHandler[Request, Reply](self._rest[:-1], self._start)
        return self._rest[-1].interceptCall(call, headers, following)


@public("io.grpc")
class ServerInterceptor:
    """It may read the headers, and either close the call or pass it on."""

    def interceptCall(
        self,
        call: ServerCall[Request, Reply],
        headers: Metadata,
        next: ServerCallHandler[Request, Reply],
        /,
    ) -> ServerCall.Listener[Request]:
        raise NotImplementedError(f"{type(self).__name__} needs a method interceptCall")


class Binding(NamedTuple):
    method: AnyMethod
    handler: Callable[..., Any]
    interceptors: Sequence[ServerInterceptor]
    workers: Workers


@public("io.grpc.stub")
class ServerCallStreamObserver(CallStreamObserver[T]):
    """The observer that a handler gets."""

    _on_cancel: Action | None = None
    _on_close: Action | None = None
    _requests: StreamObserver[Any] | None = None  # the handler's, until its stream has ended
    _ending: tuple[Status, Metadata | None] | None = None
    _is_started = _is_closed = _has_replied = _is_sent = _throws_if_cancelled = False

    def __init__(self, binding: Binding, context: Any) -> None:
        super().__init__(binding.workers)
        self._binding, self._method, self._context = binding, binding.method, context
        self._scope: Context = Context(context.time_remaining())
        if not context.add_callback(self._ended):
            self._ended()

    def onNext(self, value: T, /) -> None:
        if self._throws_if_cancelled and self._method._streams_replies:
            raise _TOO_LATE.asRuntimeException()
        self._check_open()
        check_message(value, self._method._reply, self._method)
        if self._has_replied and not self._method._streams_replies:
            return self._reset("Too many responses")
        self._has_replied = True
        self._outbox.put(value)

    def onError(self, error: BaseException, /) -> None:
        if isinstance(error, Status):
            raise TypeError("onError takes an exception. Call asException() on the Status.")
        self._close(Status.fromThrowable(error), Status.trailersFromThrowable(error))
        self._refusal = ABORTED

    def onCompleted(self) -> None:
        self._close(Status.OK, None)
        self._refusal = COMPLETED

    def isCancelled(self) -> bool:
        return not (self._is_sent or self._context.is_active())

    def setCompression(self, compressor: str) -> None:
        if self._has_replied:
            raise IllegalStateException("sendHeaders has been called")
        if (found := compression(compressor)) is None:
            raise IllegalArgumentException(f"Unable to find compressor by name {compressor}")
        self._context.set_compression(found)

    def setOnCancelHandler(self, handler: Action) -> None:
        self._check_not_frozen("onCancelHandler")
        self._on_cancel = handler

    def setOnCloseHandler(self, handler: Action) -> None:
        self._check_not_frozen("onCloseHandler")
        self._on_close = handler

    def disableAutoRequest(self) -> None:
        if self._is_frozen:
            raise IllegalStateException("Cannot disable auto flow control after initialization")
        self._demand = Demand(0)

    disableAutoInboundFlowControl = disableAutoRequest

    def _check_not_frozen(self, what: str) -> None:
        if self._is_frozen:
            raise IllegalStateException(
                f"Cannot alter {what} after initialization. May only be called during the initial "
                "call to the application, before the service returns its StreamObserver"
            )

    def _close(self, status: Status, trailers: Metadata | None) -> None:
        if self._is_closed:
            raise IllegalStateException("call already closed")
        self._is_closed = True
        if status.isOk() and not (self._has_replied or self._method._streams_replies):
            return self._reset("Completed without a response")
        self._end_with(status, trailers)

    def _end_with(self, status: Status, trailers: Metadata | None = None) -> None:
        self._ending = self._ending or (status, trailers)
        self._outbox.close()

    def _reset(self, mistake: str) -> None:
        log.warning("%s: %s. The call is cancelled.", self._method._name, mistake)
        self._context.cancel()
        self._stop_flow()

    def _fail(self, error: Exception, doing: str, status: Status = _THROWN) -> None:
        log.error("%s: failed to %s.", self._method._name, doing, exc_info=error)
        self._end_with(status)

    def _start(self) -> None:
        self._is_started = True
        if self._method._streams_requests:
            self._requests = self._binding.handler(self)
            check_observer(self._requests, "What a handler of a stream of requests returns")

    def _serve(self, given: Any) -> None:
        with within(self._scope):
            self._serve_in_scope(given)

    def _serve_in_scope(self, given: Any) -> None:
        """`given` is the request, or grpcio's iterator of them."""
        with self._turn:
            try:
                if interceptors := self._binding.interceptors:
                    headers = received(self._context.invocation_metadata())
                    ServerCallHandler[Any, T](interceptors, self._start).startCall(
                        ServerCall(self), headers
                    )
                else:
                    self._start()
            except Exception as error:
                return self._fail(error, "start", Status.fromThrowable(error))
            if self._is_started and not self._method._streams_requests:
                self._deliver(self._handle, given)
            self._is_frozen = True
        self._signal_ready()
        if self._requests is not None:
            self._read(given)

    def _handle(self, request: object) -> None:
        returned = self._binding.handler(request, self)
        if isinstance(returned, self._method._reply) and not self._has_replied:
            raise TypeError(f"A handler's result is ignored. {HOW_TO_REPLY}")

    def _deliver(self, callback: Callable[..., object], *arguments: object) -> None:
        try:
            callback(*map(parsed, arguments))
        except Exception as error:
            self._fail(error, "handle a request")

    def _read(self, requests: Iterator[Any]) -> None:
        try:
            for request in requests:
                if self._demand:
                    self._demand.take()
                with self._turn:
                    if self._ending or (observer := self._requests) is None:
                        return
                    self._deliver(observer.onNext, request)
            next(requests, None)  # grpcio may end the stream before it tells of a cancellation
        except grpc().RpcError:
            return
        with self._turn:
            if (observer := self._requests) and not self._ending and not self.isCancelled():
                self._requests = None
                self._deliver(observer.onCompleted)

    def _ended(self) -> None:
        """Called in grpcio's only polling thread, where no code of the user's may run."""
        self._scope.end(self._is_sent)
        if not self._is_sent:
            self._stop_flow()
            self._workers.start(self._tell_cancelled)
        elif self._on_close or self._demand:
            self._stop_flow()
            self._workers.start(self._tell_closed)

    def _tell_cancelled(self) -> None:
        with self._turn, within(self._scope):
            observer, self._requests = self._requests, None
            self._throws_if_cancelled = self._on_cancel is None
            if self._on_cancel:
                self._on_cancel()
            if observer:
                cancelled = Status.CANCELLED.withDescription("client cancelled")
                observer.onError(cancelled.asRuntimeException())

    def _tell_closed(self) -> None:
        with self._turn, within(self._scope):
            if self._on_close:
                self._on_close()

    def _finish(self) -> None:
        """Gives grpcio the status. It takes a failure as an exception."""
        self._is_sent = self._ending is not None and self._context.is_active()
        status, trailers = self._ending or (Status.CANCELLED, None)
        if trailers:
            self._context.set_trailing_metadata(to_send(trailers))
        if not status.isOk():
            code = grpc().StatusCode[status.getCode().name()]
            self._context.abort(code, (status.getDescription() or "").encode(errors="replace"))


def answer(binding: Binding, given: Any, context: Any) -> Any:
    observer = ServerCallStreamObserver[Any](binding, context)
    if binding.method._streams_requests:
        binding.workers.start(lambda: observer._serve(given))
    else:
        observer._serve(given)  # a second thread would add a third to the cost of a small call
    replies = list(observer._outbox)
    observer._finish()
    return replies[0]


def answer_stream(binding: Binding, given: Any, context: Any) -> Iterator[Any]:
    observer = ServerCallStreamObserver[Any](binding, context)
    binding.workers.start(lambda: observer._serve(given))
    yield from observer._outbox
    observer._finish()
