"""A service that is bound to its handlers, as grpcio's servers take it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from .._jdk.public import public
from .channels import listed
from .grpcio import grpc
from .methods import AnyMethod, ServiceDescriptor, parse, serialize
from .server_calls import Binding, ServerInterceptor, answer, answer_stream
from .workers import UNPOOLED, Workers


@public("io.grpc")
class ServerServiceDefinition:
    """It is a generic handler for grpcio too: `server.add_generic_rpc_handlers([definition])`."""

    def __init__(
        self,
        descriptor: ServiceDescriptor,
        handlers: Mapping[AnyMethod, Callable[..., Any]],
        interceptors: Sequence[ServerInterceptor] = (),  # the last is called first
        workers: Workers = UNPOOLED,
    ) -> None:
        self._descriptor, self._handlers, self._interceptors = descriptor, handlers, interceptors
        self._bindings = {
            f"/{method._name}": Binding(method, handler, interceptors, workers)
            for method, handler in handlers.items()
        }
        self._made: dict[str, Any] = {}

    def _with(self, more: Sequence[Any], workers: Workers) -> ServerServiceDefinition:
        if odd := [each for each in more if not hasattr(each, "interceptCall")]:
            raise TypeError(f"expected a ServerInterceptor, with interceptCall, got {odd[0]!r}")
        interceptors = [*self._interceptors, *more]
        return ServerServiceDefinition(self._descriptor, self._handlers, interceptors, workers)

    def getServiceDescriptor(self) -> ServiceDescriptor:
        return self._descriptor

    def service_name(self) -> str:
        return self._descriptor.getName()

    def service(self, handler_call_details: Any) -> Any:
        path = handler_call_details.method
        if path not in self._made and (binding := self._bindings.get(path)):
            method = binding.method
            self._made[path] = getattr(grpc(), f"{method._shape}_rpc_method_handler")(
                partial(answer_stream if method._streams_replies else answer, binding),
                partial(parse, method._request),
                serialize,
            )
        return self._made.get(path)


@public("io.grpc")
class BindableService:
    def bindService(self) -> ServerServiceDefinition:
        raise NotImplementedError(f"{type(self).__name__} needs a method bindService")


def definition_of(service: BindableService | ServerServiceDefinition) -> ServerServiceDefinition:
    if isinstance(service, ServerServiceDefinition):
        return service
    if isinstance(service, type) or not hasattr(service, "bindService"):
        raise TypeError(
            f"expected an instance of a class that extends an ImplBase, got {service!r}"
        )
    return service.bindService()


@public("io.grpc")
class ServerInterceptors:
    @staticmethod
    def intercept(
        service: BindableService | ServerServiceDefinition, *interceptors: object
    ) -> ServerServiceDefinition:
        return definition_of(service)._with(listed(interceptors), UNPOOLED)
