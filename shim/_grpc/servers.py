"""A server, from its start to its end."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from typing import Any

from .._jdk.concurrent.waiting import TimeUnit, patience
from .._jdk.lang.threads import bounded
from .._jdk.lang.throwables import IllegalStateException, IOException
from .._jdk.public import public
from .._jdk.util.containers import JavaList
from .grpcio import grpc
from .services import ServerServiceDefinition
from .workers import Workers

_running: set[Server] = set()  # grpcio stops one that nothing refers to, and Java does not


class _NotFound:
    """The last handler, for Java's words."""

    def service(self, details: Any) -> Any:
        def refuse(_: object, context: Any) -> None:
            context.abort(
                grpc().StatusCode.UNIMPLEMENTED, f"Method not found: {details.method[1:]}"
            )

        return grpc().stream_unary_rpc_method_handler(refuse)


@public("io.grpc")
class Server:
    """In a `with` block, it is shut down at once at the end."""

    def __init__(
        self,
        port: int,
        credentials: Any,
        services: Sequence[ServerServiceDefinition],
        interceptors: Sequence[Any],
        options: Sequence[tuple[str, object]],
    ) -> None:
        self._port, self._credentials, self._services = port, credentials, services
        self._workers, self._lock, self._ended = Workers(), threading.Lock(), threading.Event()
        self._is_started = self._is_shut_down = False
        ours = [each for each in interceptors if not hasattr(each, "intercept_service")]
        theirs = [each for each in reversed(interceptors) if hasattr(each, "intercept_service")]
        handlers = [service._with(ours, self._workers) for service in services]
        self._grpcio = grpc().server(self._workers, [*handlers, _NotFound()], theirs, options)

    def start(self) -> Server:
        with self._lock:
            if self._is_started or self._is_shut_down:
                raise IllegalStateException(
                    "Already started" if self._is_started else "Shutting down"
                )
            address = f"[::]:{self._port}"
            try:
                if self._credentials is None:
                    self._port = self._grpcio.add_insecure_port(address)
                else:
                    self._port = self._grpcio.add_secure_port(address, self._credentials)
            except RuntimeError as error:
                doubt = self._credentials and "the port is taken, or the key does not fit"
                problem = IOException(f"Failed to bind to address 0.0.0.0/0.0.0.0:{self._port}")
                raise problem._explained(doubt or "") from error
            self._grpcio.start()
            self._is_started = True
            _running.add(self)
        return self

    def getPort(self) -> int:
        if not self._is_started or self.isTerminated():
            raise IllegalStateException("Already terminated" if self._is_started else "Not started")
        return self._port

    def getServices(self) -> JavaList[ServerServiceDefinition]:
        return JavaList(self._services)

    def shutdown(self) -> Server:
        """Open calls go on, and new ones are refused."""
        with self._lock:
            if not self._is_shut_down:
                self._is_shut_down = True
                # From a daemon, since the thread that grpcio starts here inherits that.
                stopping = self._workers.submit(self._grpcio.stop, bounded(float("inf"))).result()
                self._workers.start(lambda: self._end(stopping))
        return self

    def shutdownNow(self) -> Server:
        self.shutdown()._workers.start(lambda: self._grpcio.stop(None))
        return self

    def _end(self, stopping: threading.Event) -> None:
        stopping.wait()
        _running.discard(self)
        self._workers.shutdown(wait=False)
        self._ended.set()

    def isShutdown(self) -> bool:
        return self._is_shut_down

    def isTerminated(self) -> bool:
        return self._ended.is_set()

    def awaitTermination(self, timeout: float | None = None, unit: TimeUnit | None = None) -> bool:
        """It also waits for handlers that are still running."""
        return self._workers.outlast(self._ended, patience(timeout, unit))

    def __enter__(self) -> Server:
        return self

    def __exit__(self, *error: object) -> None:
        self.shutdownNow().awaitTermination()
