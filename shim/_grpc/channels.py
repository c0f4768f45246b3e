"""Channels, the calls that are open on them, and interceptors."""

from __future__ import annotations

import threading
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Protocol

from .._jdk.concurrent.atomics import AtomicReference
from .._jdk.concurrent.waiting import TimeUnit, patience
from .._jdk.public import public
from .grpcio import grpc
from .metadata import Metadata
from .methods import AnyMethod, parse, serialize
from .status import Status
from .workers import UNPOOLED, Workers

SHUT_DOWN = Status.UNAVAILABLE.withDescription("Channel shutdown invoked")
_SHAPES = ("unary_unary", "unary_stream", "stream_unary", "stream_stream")


class GrpcioChannel(Protocol):
    def unary_unary(self, method: str, /) -> Any: ...


class Connection:
    """Closes grpcio's channel once it is shut down and its last call has ended."""

    def __init__(self, channel: Any, workers: Workers, target: str = "") -> None:
        self.channel, self.workers, self.target = channel, workers, target
        self.is_shut_down = self.is_cut = False
        self.closed = threading.Event()
        self._lock, self._open_calls = threading.Lock(), 0

    def enter(self) -> None:
        with self._lock:
            if self.is_shut_down:
                raise SHUT_DOWN.asRuntimeException(Metadata())
            self._open_calls += 1

    def leave(self) -> None:
        with self._lock:
            self._open_calls -= 1
            if self.is_shut_down and not self._open_calls:
                self.workers.start(self._close)

    def shut_down(self, now: bool) -> None:
        with self._lock:
            was_shut_down, self.is_shut_down = self.is_shut_down, True
            if not (was_shut_down or self._open_calls):
                self.workers.start(self._close)
            elif now and self._open_calls and not self.is_cut:
                self.is_cut = True
                self.workers.start(self.channel.close)

    def _close(self) -> None:
        """In a worker, since grpcio waits here for the thread that runs its callbacks."""
        self.channel.close()
        self.workers.shutdown(wait=False)
        self.closed.set()


@public("io.grpc")
@dataclass(frozen=True, eq=False)
class ClientInterceptor:
    """One from `MetadataUtils`. To do more, write one of grpcio's."""

    _attached: Metadata | None = None
    _captures: tuple[AtomicReference[Any], AtomicReference[Any]] | None = None


@public("io.grpc.stub")
class MetadataUtils:
    @staticmethod
    def newAttachHeadersInterceptor(extraHeaders: Metadata) -> ClientInterceptor:
        if not isinstance(extraHeaders, Metadata):
            raise TypeError(f"expected Metadata, got {type(extraHeaders).__name__}")
        return ClientInterceptor(extraHeaders)

    @staticmethod
    def newCaptureMetadataInterceptor(
        headersCapture: AtomicReference[Any], trailersCapture: AtomicReference[Any]
    ) -> ClientInterceptor:
        return ClientInterceptor(None, (headersCapture, trailersCapture))


@public("io.grpc")
@dataclass(frozen=True, eq=False, repr=False)
class Channel:
    _connection: Connection
    _grpcio: Any  # the connection's channel, within any of grpcio's interceptors
    _interceptors: tuple[ClientInterceptor, ...] = ()  # the outermost first
    _callables: dict[AnyMethod, Any] = field(default_factory=dict)

    def _callable(self, method: AnyMethod) -> Any:
        if method not in self._callables:
            make = getattr(self._grpcio, method._shape)
            self._callables[method] = make(
                f"/{method._name}", serialize, partial(parse, method._reply)
            )
        return self._callables[method]

    def _intercepted(self, interceptors: Iterable[object]) -> Channel:
        channel = Channel(self._connection, self._grpcio, self._interceptors, self._callables)
        for each in interceptors:
            if isinstance(each, ClientInterceptor):
                channel = replace(channel, _interceptors=(each, *channel._interceptors))
            elif any(hasattr(each, f"intercept_{shape}") for shape in _SHAPES):
                inner = grpc().intercept_channel(channel._grpcio, each)
                channel = replace(channel, _grpcio=inner, _callables={})
            else:
                raise TypeError(
                    f"expected an interceptor from MetadataUtils or one of grpcio's, got {each!r}"
                )
        return channel

    def authority(self) -> str:
        return self._connection.target


AnyChannel = Channel | GrpcioChannel


def as_channel(channel: AnyChannel) -> Channel:
    if isinstance(channel, Channel):
        return channel
    if not isinstance(channel, grpc().Channel):
        hint = " Call build() on it first." if hasattr(channel, "build") else ""
        raise TypeError(f"expected a ManagedChannel or a grpc.Channel, got {channel!r}.{hint}")
    return Channel(Connection(channel, UNPOOLED), channel)


@public("io.grpc")
class ClientInterceptors:
    @staticmethod
    def intercept(channel: AnyChannel, *interceptors: object) -> Channel:
        return as_channel(channel)._intercepted(listed(interceptors))


def listed(arguments: tuple[Any, ...]) -> list[Any]:
    """Java takes interceptors one by one, or as a list."""
    is_list = len(arguments) == 1 and isinstance(arguments[0], Iterable)
    return list(arguments[0] if is_list else arguments)


@public("io.grpc")
class ManagedChannel(Channel):
    """In a `with` block, it is shut down at once at the end."""

    def shutdown(self) -> ManagedChannel:
        """Open calls go on, and new ones fail."""
        self._connection.shut_down(now=False)
        return self

    def shutdownNow(self) -> ManagedChannel:
        self._connection.shut_down(now=True)
        return self

    def isShutdown(self) -> bool:
        return self._connection.is_shut_down

    def isTerminated(self) -> bool:
        return self._connection.closed.is_set()

    def awaitTermination(self, timeout: float, unit: TimeUnit) -> bool:
        return self._connection.workers.outlast(self._connection.closed, patience(timeout, unit))

    def __enter__(self) -> ManagedChannel:
        return self

    def __exit__(self, *error: object) -> None:
        self._connection.workers.outlast(self.shutdownNow()._connection.closed, None)
