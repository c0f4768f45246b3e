"""What describes a service and its methods."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from .._jdk.lang.enums import JavaEnum
from .._jdk.public import public
from .._jdk.util.containers import JavaList
from .._runtime.api import InvalidProtocolBufferException, wrong_type
from .status import Status, StatusRuntimeException

Request = TypeVar("Request")
Reply = TypeVar("Reply")


@public("io.grpc")
@dataclass(frozen=True, eq=False, repr=False)
class MethodDescriptor(Generic[Request, Reply]):
    @public("io.grpc")
    class MethodType(JavaEnum):
        UNARY: ClassVar[MethodDescriptor.MethodType]
        CLIENT_STREAMING: ClassVar[MethodDescriptor.MethodType]
        SERVER_STREAMING: ClassVar[MethodDescriptor.MethodType]
        BIDI_STREAMING: ClassVar[MethodDescriptor.MethodType]
        UNKNOWN: ClassVar[MethodDescriptor.MethodType]

        def clientSendsOneMessage(self) -> bool:
            return self.name() in ("UNARY", "SERVER_STREAMING")

        def serverSendsOneMessage(self) -> bool:
            return self.name() in ("UNARY", "CLIENT_STREAMING")

    _name: str
    _request: Any
    _reply: Any
    _streams_requests: bool
    _streams_replies: bool

    @property
    def _shape(self) -> str:
        """grpcio's name for this kind of call."""
        sides = (self._streams_requests, self._streams_replies)
        return "_".join("stream" if streams else "unary" for streams in sides)

    def getType(self) -> MethodDescriptor.MethodType:
        return self.MethodType.values()[self._streams_requests + 2 * self._streams_replies]

    def getFullMethodName(self) -> str:
        return self._name

    def getServiceName(self) -> str:
        return self._name.rpartition("/")[0]

    def getBareMethodName(self) -> str:
        return self._name.rpartition("/")[2]

    def __repr__(self) -> str:
        return f"MethodDescriptor{{fullMethodName={self._name}, type={self.getType()}}}"

    __str__ = __repr__


MethodDescriptor.MethodType._declare((n, None) for n in MethodDescriptor.MethodType.__annotations__)
AnyMethod = MethodDescriptor[Any, Any]


@public("io.grpc")
@dataclass(frozen=True, eq=False)
class ServiceDescriptor:
    _name: str
    _methods: tuple[AnyMethod, ...]

    def getName(self) -> str:
        return self._name

    def getMethods(self) -> JavaList[AnyMethod]:
        return JavaList(self._methods)


def check_message(message: object, cls: Any, method: AnyMethod) -> None:
    if not isinstance(message, cls):
        hint = "call build() on it first" if hasattr(message, "build") else ""
        raise wrong_type(message, method._name, cls.__qualname__, hint)


def serialize(message: Any) -> Any:
    return message.toByteArray()


def parse(cls: Any, data: bytes) -> Any:
    """Gives the error, since grpcio would only log one that is raised."""
    try:
        return cls.parseFrom(data)
    except InvalidProtocolBufferException as error:
        status = Status.INTERNAL.withDescription("Invalid protobuf byte sequence")
        return status.withCause(error).asRuntimeException()


def parsed(result: Any) -> Any:
    if isinstance(result, StatusRuntimeException):
        raise result
    return result
