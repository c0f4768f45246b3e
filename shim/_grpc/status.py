"""How a call ended, and the two exceptions that carry that."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import ClassVar

from .._jdk.lang.enums import JavaEnum
from .._jdk.lang.objects import JavaObject
from .._jdk.lang.throwables import JavaException, RuntimeException, Throwable
from .._jdk.porting.nulls import nonnull
from .._jdk.public import public
from .._runtime.api import describe
from .metadata import Metadata


@public("io.grpc")
@dataclass(frozen=True, eq=False, repr=False)
class Status(JavaObject):
    @public("io.grpc")
    class Code(JavaEnum):
        OK: ClassVar[Status.Code]
        CANCELLED: ClassVar[Status.Code]
        UNKNOWN: ClassVar[Status.Code]
        INVALID_ARGUMENT: ClassVar[Status.Code]
        DEADLINE_EXCEEDED: ClassVar[Status.Code]
        NOT_FOUND: ClassVar[Status.Code]
        ALREADY_EXISTS: ClassVar[Status.Code]
        PERMISSION_DENIED: ClassVar[Status.Code]
        RESOURCE_EXHAUSTED: ClassVar[Status.Code]
        FAILED_PRECONDITION: ClassVar[Status.Code]
        ABORTED: ClassVar[Status.Code]
        OUT_OF_RANGE: ClassVar[Status.Code]
        UNIMPLEMENTED: ClassVar[Status.Code]
        INTERNAL: ClassVar[Status.Code]
        UNAVAILABLE: ClassVar[Status.Code]
        DATA_LOSS: ClassVar[Status.Code]
        UNAUTHENTICATED: ClassVar[Status.Code]

        def value(self) -> int:
            return self.ordinal()

        def toStatus(self) -> Status:
            status: Status = getattr(Status, self.name())
            return status

    OK: ClassVar[Status]
    CANCELLED: ClassVar[Status]
    UNKNOWN: ClassVar[Status]
    INVALID_ARGUMENT: ClassVar[Status]
    DEADLINE_EXCEEDED: ClassVar[Status]
    NOT_FOUND: ClassVar[Status]
    ALREADY_EXISTS: ClassVar[Status]
    PERMISSION_DENIED: ClassVar[Status]
    RESOURCE_EXHAUSTED: ClassVar[Status]
    FAILED_PRECONDITION: ClassVar[Status]
    ABORTED: ClassVar[Status]
    OUT_OF_RANGE: ClassVar[Status]
    UNIMPLEMENTED: ClassVar[Status]
    INTERNAL: ClassVar[Status]
    UNAVAILABLE: ClassVar[Status]
    DATA_LOSS: ClassVar[Status]
    UNAUTHENTICATED: ClassVar[Status]

    _code: Code
    _description: str | None = None
    _cause: BaseException | None = None

    @staticmethod
    def fromCode(code: Status.Code) -> Status:
        return code.toStatus()

    @staticmethod
    def fromCodeValue(value: int) -> Status:
        codes = Status.Code.values()
        if 0 <= value < len(codes):
            return codes[value].toStatus()
        return Status.UNKNOWN.withDescription(f"Unknown code {value}")

    @staticmethod
    def fromThrowable(error: BaseException) -> Status:
        carrier = _carrier_in(error)
        return carrier.getStatus() if carrier else Status.UNKNOWN.withCause(error)

    @staticmethod
    def trailersFromThrowable(error: BaseException) -> Metadata | None:
        carrier = _carrier_in(error)
        return carrier.getTrailers() if carrier else None

    def getCode(self) -> Status.Code:
        return self._code

    def getDescription(self) -> str | None:
        return self._description

    def getCause(self) -> BaseException | None:
        return self._cause

    def isOk(self) -> bool:
        return self._code is Status.Code.OK

    def withDescription(self, description: str | None) -> Status:
        if not isinstance(description, str | None):
            raise TypeError(f"withDescription: expected a str, got {type(description).__name__}")
        return self if description == self._description else replace(self, _description=description)

    def augmentDescription(self, detail: str | None) -> Status:
        parts = [part for part in (self._description, detail) if part is not None]
        return self.withDescription("\n".join(parts) if parts else None)

    def withCause(self, cause: BaseException | None) -> Status:
        """The cause is not sent."""
        return self if cause is self._cause else replace(self, _cause=cause)

    def asRuntimeException(self, trailers: Metadata | None = None) -> StatusRuntimeException:
        return StatusRuntimeException(self, trailers)

    def asException(self, trailers: Metadata | None = None) -> StatusException:
        return StatusException(self, trailers)

    def __repr__(self) -> str:
        description = "null" if self._description is None else self._description
        cause = "null" if self._cause is None else describe(self._cause)
        return f"Status{{code={self._code}, description={description}, cause={cause}}}"

    __str__ = __repr__


Status.Code._declare((name, None) for name in Status.Code.__annotations__)
for _code in Status.Code.values():
    setattr(Status, _code.name(), Status(_code))


class _Carrier(Throwable):
    _pickled = ("_status", "_trailers")

    def __init__(self, status: Status, trailers: Metadata | None = None) -> None:
        code, description = status.getCode().name(), status.getDescription()
        super().__init__(
            code if description is None else f"{code}: {description}", status.getCause()
        )
        self._status, self._trailers = status, trailers

    def getStatus(self) -> Status:
        return self._status

    def getTrailers(self) -> Metadata | None:
        return self._trailers


@public("io.grpc")
class StatusRuntimeException(_Carrier, RuntimeException): ...


@public("io.grpc")
class StatusException(_Carrier, JavaException): ...


def _carrier_in(error: BaseException) -> _Carrier | None:
    cause: BaseException | None = nonnull(error)
    while cause is not None and not isinstance(cause, _Carrier):
        cause = cause.__cause__
    return cause
