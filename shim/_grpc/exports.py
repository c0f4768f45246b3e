"""The public name of each class here. The packages, their stubs and `shim port` all read it."""

from __future__ import annotations

from .._jdk.exports import exports_of
from .._runtime.api import exported_members, serve

_TABLE = {
    "io.grpc": {
        "builders": "Grpc ManagedChannelBuilder ServerBuilder",
        "channels": "Channel ClientInterceptor ClientInterceptors ManagedChannel",
        "credentials": "ChannelCredentials InsecureChannelCredentials InsecureServerCredentials "
        "ServerCredentials TlsChannelCredentials TlsServerCredentials",
        "metadata": "Metadata",
        "methods": "MethodDescriptor ServiceDescriptor",
        "options": "CallOptions Deadline",
        "server_calls": "ServerCall ServerCallHandler ServerInterceptor",
        "servers": "Server",
        "services": "BindableService ServerInterceptors ServerServiceDefinition",
        "status": "Status StatusException StatusRuntimeException",
    },
    "io.grpc.stub": {
        "channels": "MetadataUtils",
        "client_calls": "ClientCallStreamObserver ClientResponseObserver",
        "observers": "CallStreamObserver StreamObserver",
        "server_calls": "ServerCallStreamObserver",
        "stubs": "AbstractAsyncStub AbstractBlockingStub AbstractFutureStub AbstractStub",
    },
    "com.google.common.util.concurrent": {
        "futures": "FutureCallback Futures ListenableFuture MoreExecutors SettableFuture"
    },
}
GRPC_EXPORTS = exports_of("shim._grpc", _TABLE)


def serve_grpc(module_name: str) -> None:
    serve(module_name, exported_members(GRPC_EXPORTS[module_name.removeprefix("shim.")]))
