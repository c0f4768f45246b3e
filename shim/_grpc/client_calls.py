"""One call on a client: blocking, with a future, or with observers."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Generic, NoReturn, TypeVar

from .._jdk.lang.throwables import IllegalArgumentException, IllegalStateException
from .._jdk.public import public
from .._jdk.util.iterators import JavaIterator
from .channels import SHUT_DOWN, Channel
from .contexts import current, within
from .failures import status_of
from .flow import Demand
from .futures import ListenableFuture
from .grpcio import compression, grpc
from .metadata import Metadata, received, to_send
from .methods import AnyMethod, Reply, Request, check_message
from .observers import ABORTED, COMPLETED, CallStreamObserver, StreamObserver, check_observer
from .options import CallOptions
from .status import Status, StatusRuntimeException

T = TypeVar("T")
_LONGEST_TIMEOUT = 100 * 365 * 86400  # Java's too
_UNREAD = Status.CANCELLED.withDescription("Failed to read message.")


class Call:
    """It counts as open on its channel from `start` until `end`."""

    _rpc: Any = None
    _seconds: float | None = None
    _timer = ""  # whose deadline that is
    _own_status: Status | None = None  # why this side has cancelled it

    def __init__(self, channel: Channel, method: AnyMethod, options: CallOptions) -> None:
        self._channel, self.method, self._options = channel, method, options
        self.connection, self.scope = channel._connection, current.get()

    def _settings(self) -> dict[str, object]:
        options, settings = self._options, dict[str, object]()
        if options._compressor is not None:
            if (found := compression(options._compressor)) is None:
                problem = f"Unable to find compressor by name {options._compressor}"
                raise Status.INTERNAL.withDescription(problem).asRuntimeException(Metadata())
            settings["compression"] = found
        if self.scope and self.scope.ending:
            raise self.scope.ending.asRuntimeException(Metadata())
        inherited = self.scope.deadline if self.scope else None
        if deadline := min(filter(None, (options._deadline, inherited)), default=None):
            left = deadline._seconds_left
            self._timer = "Context" if deadline is inherited else "CallOptions"
            if left <= 0:
                problem = f"ClientCall started after {self._timer} deadline was exceeded {left:.9f}"
                late = Status.DEADLINE_EXCEEDED.withDescription(f"{problem} seconds ago.")
                raise late.asRuntimeException(Metadata())
            settings["timeout"] = self._seconds = min(left, _LONGEST_TIMEOUT)
        if options._waits_for_ready:
            settings["wait_for_ready"] = True
        if interceptors := self._channel._interceptors:
            attached = (each._attached for each in interceptors if each._attached)
            settings["metadata"] = [pair for headers in attached for pair in to_send(headers)]
        return settings

    def start(self, given: object, way: str = "__call__") -> Any:
        """`way` names the method of grpcio's callable."""
        settings = self._settings()
        self.connection.enter()
        try:
            self._rpc = getattr(self._channel._callable(self.method), way)(given, **settings)
        except BaseException as error:
            self.end()
            if isinstance(error, grpc().RpcError):
                self._throw(error)
            if isinstance(error, ValueError) and str(error).startswith("Cannot invoke RPC"):
                raise SHUT_DOWN.asRuntimeException(Metadata()) from None
            raise
        if self.scope:
            self.scope.listen(self.cancel)
        return self._rpc

    def end(self, _: object = None) -> None:
        if self.scope:
            self.scope.forget(self.cancel)
        self.connection.leave()

    def cancel(self, status: Status) -> None:
        self._own_status = self._own_status or status
        if self._rpc is not None:
            self._rpc.cancel()

    def capture(self, rpc: Any) -> None:
        for interceptor in self._channel._interceptors:
            if interceptor._captures:
                interceptor._captures[0].set(received(rpc.initial_metadata()))
                interceptor._captures[1].set(received(rpc.trailing_metadata()))

    def _throw(self, error: Any) -> NoReturn:
        self.capture(error)
        status = self._own_status or status_of(error, self.connection, self._seconds, self._timer)
        raise status.asRuntimeException(received(error.trailing_metadata())) from status.getCause()

    def checked(self, reply: Any) -> Any:
        if reply is None:
            absent = Status.INTERNAL.withDescription("No value received for unary call")
            raise absent.asRuntimeException(Metadata())
        if isinstance(reply, StatusRuntimeException):
            self.cancel(unread := _UNREAD.withCause(reply))
            raise unread.asRuntimeException(Metadata())
        return reply

    def replies(self) -> Iterator[Any]:
        try:
            given = self._rpc if self.method._streams_replies else [self._rpc.result()]
            yield from map(self.checked, given)
        except grpc().FutureCancelledError:
            self._throw(self._rpc)
        except grpc().RpcError as error:
            self._throw(error)
        self.capture(self._rpc)


class _Replies(JavaIterator[T]):
    """As in Java, a stream that has failed throws each time that it is asked."""

    _error: StatusRuntimeException | None = None

    def hasNext(self) -> bool:
        if self._error:
            raise self._error
        try:
            return super().hasNext()
        except StatusRuntimeException as error:
            self._error = error
            raise


def blocking(call: Call, request: object) -> Any:
    check_message(request, call.method._request, call.method)
    if call.scope and not call.method._streams_replies:  # only a future can be cancelled
        call.start(request, "future")
        try:
            [reply] = call.replies()
        finally:
            call.end()
        return reply
    if not call.method._streams_replies:
        reply, rpc = call.start(request, "with_call")
        call._rpc = rpc
        call.end()
        call.capture(rpc)
        return call.checked(reply)
    try:
        call.start(request).add_done_callback(call.end)
    except StatusRuntimeException as error:
        (refused := _Replies[Any](()))._error = error
        return refused
    return _Replies(call.replies())


@public("io.grpc.stub")
class ClientCallStreamObserver(CallStreamObserver[T]):
    """The observer for a client's requests."""

    _is_cancelled = _is_half_closed = _is_cut = False

    def __init__(self, call: Call, observer: StreamObserver[Any]) -> None:
        super().__init__(call.connection.workers)
        self._call, self._observer = call, observer

    def onNext(self, value: T, /) -> None:
        self._check_open()
        self._check_sending("call was half-closed")
        check_message(value, self._call.method._request, self._call.method)
        # While a callback waits nothing is read, and a server that waits in turn never reads.
        self._outbox.put(value, waits=not self._turn.is_mine)

    def onError(self, error: BaseException, /) -> None:
        self.cancel("Cancelled by client with StreamObserver.onError()", error)
        self._refusal = ABORTED

    def onCompleted(self) -> None:
        self._check_sending("call already half-closed")
        self._is_half_closed, self._refusal = True, self._refusal or COMPLETED
        self._outbox.close()

    def cancel(self, message: str | None, cause: BaseException | None) -> None:
        self._is_cancelled = True
        text = "Call cancelled without message" if message is None else message
        self._abandon(Status.CANCELLED.withDescription(text).withCause(cause))

    def disableAutoRequestWithInitial(self, request: int) -> None:
        if self._is_frozen:
            raise IllegalStateException(
                "Cannot disable auto flow control after call started. Use ClientResponseObserver"
            )
        if request < 0:
            raise IllegalArgumentException("Initial requests must be non-negative")
        self._demand = Demand(request)

    def disableAutoInboundFlowControl(self) -> None:
        self.disableAutoRequestWithInitial(1)

    def _check_sending(self, if_half_closed: str) -> None:
        if self._is_cancelled or self._is_half_closed:
            raise IllegalStateException(
                "call was cancelled" if self._is_cancelled else if_half_closed
            )

    def _check_not_frozen(self, what: str) -> None:
        if self._is_frozen:
            raise IllegalStateException(
                f"Cannot alter {what} after call started. Use ClientResponseObserver"
            )

    def _abandon(self, status: Status) -> None:
        self._call.cancel(status)  # first, or the server would see a stream that is complete
        self._stop_flow()

    def _fail(self, error: Exception, doing: str) -> None:
        self._abandon(Status.CANCELLED.withDescription(f"Failed to {doing}.").withCause(error))

    def _begin(self, request: object) -> None:
        call = self._call
        if before_start := getattr(self._observer, "beforeStart", None):
            before_start(self)
        self._is_frozen, self._is_half_closed = True, not call.method._streams_requests
        given = iter(self._outbox) if call.method._streams_requests else request
        try:
            rpc = call.start(given, "__call__" if call.method._streams_replies else "future")
        except StatusRuntimeException as error:
            self._stop_flow()
            refusal = error
            return self._workers.start(lambda: self._observer.onError(refusal))
        rpc.add_done_callback(self._ended)
        self._signal_ready()
        if call.method._streams_replies:
            self._workers.start(self._receive)
        else:  # which needs no thread while it waits
            rpc.add_done_callback(lambda _: self._workers.start(self._receive))

    def _ended(self, rpc: Any) -> None:
        self._outbox.close(drops_rest=True)
        if self._demand and rpc.code().name in ("CANCELLED", "DEADLINE_EXCEEDED"):
            self._is_cut = True  # Java tells of these at once, and drops what was not asked for
            self._stop_flow()

    def _receive(self) -> None:
        try:
            with within(self._scope):
                failure = self._pass_on_replies()
            with self._turn, within(self._scope):
                self._observer.onError(failure) if failure else self._observer.onCompleted()
        finally:
            self._call.end()

    def _pass_on_replies(self) -> StatusRuntimeException | None:
        try:
            for reply in self._call.replies():
                if self._demand:
                    self._demand.take()
                with self._turn:
                    try:
                        if not (self._call._own_status or self._is_cut):
                            self._observer.onNext(reply)
                    except Exception as error:
                        self._fail(error, "read message")
                        break
        except StatusRuntimeException as error:
            return error
        except Exception as error:  # from one of grpcio's interceptors
            return Status.fromThrowable(error).asRuntimeException(Metadata())
        status = self._call._own_status
        return status.asRuntimeException(Metadata()) if status else None


@public("io.grpc.stub")
class ClientResponseObserver(StreamObserver[Reply], Generic[Request, Reply]):
    def beforeStart(self, requestStream: ClientCallStreamObserver[Request], /) -> None:
        """The place to set a handler, or to keep the stream in order to cancel it."""


def observed(call: Call, *arguments: Any) -> ClientCallStreamObserver[Any] | None:
    """The arguments are the request, unless requests are streamed, and then an observer."""
    *request, observer = arguments
    check_observer(observer, "The last argument")
    if request:
        check_message(request[0], call.method._request, call.method)
    requests = ClientCallStreamObserver[Any](call, observer)
    requests._begin(*request or [None])
    return None if request else requests


class _CallFuture(ListenableFuture[T]):
    def __init__(self, call: Call) -> None:
        super().__init__()
        self._call = call

    def cancel(self, mayInterruptIfRunning: bool) -> bool:
        if (is_cancelled := super().cancel(mayInterruptIfRunning)) and mayInterruptIfRunning:
            self._call.cancel(Status.CANCELLED.withDescription("GrpcFuture was cancelled"))
        return is_cancelled

    def onNext(self, value: T) -> None:
        self._settle(value, None)

    def onError(self, error: BaseException) -> None:
        self._settle(None, error)

    def onCompleted(self) -> None:
        """grpcio gives a single reply only with a good status, so it is settled by now."""


def promised(call: Call, request: object) -> ListenableFuture[Any]:
    observed(call, request, future := _CallFuture[Any](call))
    return future
