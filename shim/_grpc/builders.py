"""The builders of channels and servers."""

from __future__ import annotations

import re
from typing import Any

from .._jdk.compat import Self
from .._jdk.concurrent.waiting import TimeUnit, seconds_of
from .._jdk.lang.throwables import IllegalArgumentException, IllegalStateException
from .._jdk.public import public
from .channels import Channel, Connection, ManagedChannel, listed
from .credentials import (
    ChannelCredentials,
    InsecureChannelCredentials,
    InsecureServerCredentials,
    Pem,
    ServerCredentials,
    TlsChannelCredentials,
    TlsServerCredentials,
    for_grpcio,
)
from .grpcio import grpc
from .servers import Server
from .services import BindableService, ServerServiceDefinition, definition_of
from .workers import Workers

_LARGEST = 2**31 - 1


class _Builder:
    def __init__(self, credentials: object) -> None:
        self._credentials = credentials
        self._options: dict[str, object] = {}
        self._interceptors: list[object] = []
        self.keepAliveTimeout(20, TimeUnit.SECONDS)
        self.maxInboundMetadataSize(8192)  # grpcio would refuse at random, up to twice that

    def _set(self, **options: object) -> Self:
        self._options |= {f"grpc.{name}": value for name, value in options.items()}
        return self

    def _set_time(self, option: str, duration: float, unit: TimeUnit) -> Self:
        if duration <= 0:
            raise IllegalArgumentException("keepalive time must be positive")
        return self._set(**{option: min(int(seconds_of(duration, unit) * 1000), _LARGEST)})

    def maxInboundMessageSize(self, bytes: int) -> Self:
        """The default is 4 MiB."""
        if bytes < 0:
            raise IllegalArgumentException(self._negative_size.format(bytes))
        return self._set(max_receive_message_length=min(bytes, _LARGEST))

    def maxInboundMetadataSize(self, bytes: int) -> Self:
        return self._set(max_metadata_size=bytes, absolute_max_metadata_size=bytes)

    def keepAliveTime(self, keepAliveTime: float, timeUnit: TimeUnit) -> Self:
        return self._set_time("keepalive_time_ms", keepAliveTime, timeUnit)

    def keepAliveTimeout(self, keepAliveTimeout: float, timeUnit: TimeUnit) -> Self:
        self._set_time("http2.ping_timeout_ms", keepAliveTimeout, timeUnit)  # for newer grpcio
        return self._set_time("keepalive_timeout_ms", keepAliveTimeout, timeUnit)

    def intercept(self, *interceptors: object) -> Self:
        """Ours or grpcio's. The last one is called first."""
        self._interceptors += listed(interceptors)
        return self

    _negative_size = "negative max"


def _address(host: str, port: int) -> str:
    if not re.fullmatch(r"[\w.:%\[\]-]+", host):
        raise IllegalArgumentException(f"Invalid host or port: {host} {port}")
    return f"[{host}]:{port}" if ":" in host and host[0] != "[" else f"{host}:{port}"


@public("io.grpc")
class ManagedChannelBuilder(_Builder):
    """A channel uses TLS unless it is told otherwise."""

    _default: ChannelCredentials = TlsChannelCredentials.create()

    def __init__(self, target: str, credentials: object = None) -> None:
        super().__init__(credentials)
        self._target = target
        # As in Java: no proxy from the environment, and no connection shared with another channel.
        self._set(enable_http_proxy=0, use_local_subchannel_pool=1)

    @staticmethod
    def forAddress(name: str, port: int) -> ManagedChannelBuilder:
        return ManagedChannelBuilder(_address(name, port))

    @staticmethod
    def forTarget(target: str) -> ManagedChannelBuilder:
        return ManagedChannelBuilder(target)

    def _use(self, credentials: ChannelCredentials) -> Self:
        if self._credentials is not None:
            raise IllegalStateException("Cannot change security when using ChannelCredentials")
        self._default = credentials
        return self

    def usePlaintext(self) -> Self:
        return self._use(InsecureChannelCredentials.create())

    def useTransportSecurity(self) -> Self:
        return self._use(TlsChannelCredentials.create())

    def overrideAuthority(self, authority: str) -> Self:
        return self._set(default_authority=authority, ssl_target_name_override=authority)

    def userAgent(self, userAgent: str) -> Self:
        return self._set(primary_user_agent=userAgent)

    def keepAliveWithoutCalls(self, enable: bool) -> Self:
        return self._set(keepalive_permit_without_calls=int(enable))

    def defaultLoadBalancingPolicy(self, policy: str) -> Self:
        return self._set(lb_policy_name=policy)

    def build(self) -> ManagedChannel:
        if self._target.startswith(("grpc://", "http://", "https://")):
            scheme, _, rest = self._target.partition("://")
            raise IllegalArgumentException(
                f"Could not find a NameResolverProvider for {self._target}"
            )._explained(f"leave out {scheme}://, as in {rest.partition('/')[0]}")
        credentials = for_grpcio(self._credentials or self._default, ChannelCredentials)
        options = list(self._options.items())
        if credentials is None:
            inner = grpc().insecure_channel(self._target, options)
        else:
            inner = grpc().secure_channel(self._target, credentials, options)
        authority = self._options.get("grpc.default_authority", self._target.rpartition("/")[2])
        connection = Connection(inner, Workers(), str(authority))
        channel = Channel(connection, inner)._intercepted(self._interceptors)
        return ManagedChannel(connection, channel._grpcio, channel._interceptors)


@public("io.grpc")
class ServerBuilder(_Builder):
    _negative_size = "bytes must be non-negative: {}"

    def __init__(self, port: int, credentials: object) -> None:
        if not 0 <= port <= 0xFFFF:
            raise IllegalArgumentException(f"port out of range:{port}")
        super().__init__(credentials)
        self._port, self._services = port, dict[str, ServerServiceDefinition]()
        self._set(so_reuseport=0)  # or a second server would share the port without a word
        # Java lets any number of calls wait for any time, where grpcio would cancel some.
        waiting = ("server.max_pending_requests", "server.max_pending_requests_hard_limit")
        self._set(**dict.fromkeys(waiting, _LARGEST), server_max_unrequested_time_in_server=86400)

    @staticmethod
    def forPort(port: int) -> ServerBuilder:
        """On every interface, in plain text. With 0, `getPort` gives the port that was chosen."""
        return ServerBuilder(port, InsecureServerCredentials.create())

    def useTransportSecurity(self, certChain: Pem, privateKey: Pem) -> Self:
        self._credentials = TlsServerCredentials.create(certChain, privateKey)
        return self

    def addService(self, service: BindableService | ServerServiceDefinition) -> Self:
        definition = definition_of(service)
        self._services[definition.service_name()] = definition
        return self

    def build(self) -> Server:
        credentials = for_grpcio(self._credentials, ServerCredentials)
        services, options = list(self._services.values()), list(self._options.items())
        return Server(self._port, credentials, services, list(self._interceptors), options)


@public("io.grpc")
class Grpc:
    """Each takes our credentials or grpcio's."""

    @staticmethod
    def newChannelBuilder(target: str, creds: ChannelCredentials | Any) -> ManagedChannelBuilder:
        for_grpcio(creds, ChannelCredentials)
        return ManagedChannelBuilder(target, creds)

    @staticmethod
    def newChannelBuilderForAddress(
        host: str, port: int, creds: ChannelCredentials | Any
    ) -> ManagedChannelBuilder:
        return Grpc.newChannelBuilder(_address(host, port), creds)

    @staticmethod
    def newServerBuilderForPort(port: int, creds: ServerCredentials | Any) -> ServerBuilder:
        return ServerBuilder(port, creds)
