"""TLS, or none. grpcio's own credentials are taken wherever these are."""

from __future__ import annotations

import os
import ssl
from dataclasses import dataclass, replace
from typing import IO, Any, ClassVar

from .._jdk.compat import Self
from .._jdk.io.file_streams import FileInputStream
from .._jdk.io.streams import InputStream
from .._jdk.lang.enums import JavaEnum
from .._jdk.lang.throwables import IllegalStateException, IOException
from .._jdk.public import public
from .grpcio import grpc

Pem = str | os.PathLike[str] | IO[bytes] | InputStream


def _read(source: Pem) -> bytes:
    if isinstance(source, InputStream):
        return bytes(source.readAllBytes())
    if not isinstance(source, (str, os.PathLike)):
        return source.read()
    with FileInputStream(source) as file:
        return _read(file)


@dataclass(frozen=True, repr=False)
class _Tls:
    roots: bytes | None = None
    chain: bytes | None = None
    key: bytes | None = None
    client_auth: str = "NONE"


class _TlsBuilder:
    _tls = _Tls()

    def trustManager(self, rootCerts: Pem) -> Self:
        self._tls = replace(self._tls, roots=_certificates(rootCerts))
        return self

    def keyManager(self, certChain: Pem, privateKey: Pem) -> Self:
        chain, key = _certificates(certChain), _read(privateKey)
        if b"PRIVATE KEY-----" not in key:
            raise IOException(f"{privateKey} holds no private key in PEM")
        self._tls = replace(self._tls, chain=chain, key=key)
        return self


def _certificates(source: Pem) -> bytes:
    """grpcio would only log a file of another kind, and fail each call."""
    if ssl.PEM_HEADER.encode() not in (content := _read(source)):
        raise IOException(f"{source} holds no certificate in PEM")
    return content


@public("io.grpc")
class ChannelCredentials:
    def __init__(self, tls: _Tls | None) -> None:
        self._tls = tls

    def _for_grpcio(self) -> Any:
        tls = self._tls
        return tls and grpc().ssl_channel_credentials(tls.roots, tls.key, tls.chain)


@public("io.grpc")
class InsecureChannelCredentials(ChannelCredentials):
    @staticmethod
    def create() -> ChannelCredentials:
        return InsecureChannelCredentials(None)


@public("io.grpc")
class TlsChannelCredentials(ChannelCredentials):
    @public("io.grpc")
    class Builder(_TlsBuilder):
        def build(self) -> ChannelCredentials:
            return TlsChannelCredentials(self._tls)

    @staticmethod
    def create() -> ChannelCredentials:
        return TlsChannelCredentials(_Tls())

    @staticmethod
    def newBuilder() -> TlsChannelCredentials.Builder:
        return TlsChannelCredentials.Builder()


@public("io.grpc")
class ServerCredentials:
    def __init__(self, tls: _Tls | None) -> None:
        self._tls = tls

    def _for_grpcio(self) -> Any:
        if (tls := self._tls) is None:
            return None
        is_required = tls.client_auth == "REQUIRE"
        roots = tls.roots if is_required else None
        return grpc().ssl_server_credentials([(tls.key, tls.chain)], roots, is_required)


@public("io.grpc")
class InsecureServerCredentials(ServerCredentials):
    @staticmethod
    def create() -> ServerCredentials:
        return InsecureServerCredentials(None)


@public("io.grpc")
class TlsServerCredentials(ServerCredentials):
    @public("io.grpc")
    class ClientAuth(JavaEnum):
        """grpcio has nothing for Java's `OPTIONAL`."""

        NONE: ClassVar[TlsServerCredentials.ClientAuth]
        REQUIRE: ClassVar[TlsServerCredentials.ClientAuth]

    @public("io.grpc")
    class Builder(_TlsBuilder):
        def clientAuth(self, clientAuth: TlsServerCredentials.ClientAuth) -> Self:
            self._tls = replace(self._tls, client_auth=clientAuth.name())
            return self

        def build(self) -> ServerCredentials:
            if self._tls.chain is None:
                raise IllegalStateException("A key manager is required")
            return TlsServerCredentials(self._tls)

    @staticmethod
    def create(certChain: Pem, privateKey: Pem) -> ServerCredentials:
        return TlsServerCredentials.Builder().keyManager(certChain, privateKey).build()

    @staticmethod
    def newBuilder() -> TlsServerCredentials.Builder:
        return TlsServerCredentials.Builder()


TlsServerCredentials.ClientAuth._declare([("NONE", None), ("REQUIRE", None)])


def for_grpcio(credentials: object, kind: type[ChannelCredentials | ServerCredentials]) -> Any:
    """`None` is plain text."""
    if isinstance(credentials, kind):
        return credentials._for_grpcio()
    if not isinstance(credentials, getattr(grpc(), kind.__name__)):
        raise TypeError(f"expected {kind.__name__}, ours or grpcio's, got {credentials!r}")
    return credentials
