"""What the stubs of every service share."""

from __future__ import annotations

from .._jdk.compat import Self
from .._jdk.concurrent.waiting import TimeUnit
from .._jdk.public import public
from .channels import AnyChannel, Channel, as_channel
from .options import CallOptions, Deadline


@public("io.grpc.stub")
class AbstractStub:
    """Immutable: each `with` method gives a new stub."""

    __slots__ = ("_channel", "_options")

    def __init__(self, channel: AnyChannel, options: CallOptions = CallOptions.DEFAULT) -> None:
        self._channel, self._options = as_channel(channel), options

    def getChannel(self) -> Channel:
        return self._channel

    def getCallOptions(self) -> CallOptions:
        return self._options

    def withDeadline(self, deadline: Deadline | None) -> Self:
        return type(self)(self._channel, self._options.withDeadline(deadline))

    def withDeadlineAfter(self, duration: float, unit: TimeUnit) -> Self:
        """The time counts from now, for all calls of the new stub together."""
        return type(self)(self._channel, self._options.withDeadlineAfter(duration, unit))

    def withCompression(self, compressorName: str | None) -> Self:
        return type(self)(self._channel, self._options.withCompression(compressorName))

    def withWaitForReady(self) -> Self:
        return type(self)(self._channel, self._options.withWaitForReady())

    def withInterceptors(self, *interceptors: object) -> Self:
        """Ours or grpcio's."""
        return type(self)(self._channel._intercepted(interceptors), self._options)

    def withChannel(self, newChannel: AnyChannel) -> Self:
        return type(self)(newChannel, self._options)


@public("io.grpc.stub")
class AbstractAsyncStub(AbstractStub):
    __slots__ = ()


@public("io.grpc.stub")
class AbstractBlockingStub(AbstractStub):
    __slots__ = ()


@public("io.grpc.stub")
class AbstractFutureStub(AbstractStub):
    __slots__ = ()
