"""Headers and trailers."""

from __future__ import annotations

import binascii
import re
from collections.abc import Callable, Iterable
from typing import Any, ClassVar, Generic, TypeVar

from .._jdk.io.binary import to_bytes
from .._jdk.lang.objects import JavaObject
from .._jdk.lang.throwables import IllegalArgumentException, NullPointerException
from .._jdk.porting.arrays import ByteArray
from .._jdk.public import public
from .._jdk.util.collections import Collections
from .._jdk.util.containers import JavaList
from .._jdk.util.hashed import HashSet
from .._jdk.util.mutable import CollectedList
from .._jdk.util.sets import JavaSet
from .grpcio import log

T = TypeVar("T")
V = TypeVar("V")
Pairs = Iterable[tuple[str, Any]]  # as grpcio has them: bytes under a binary key, or else a str
_BINARY = "-bin"


@public("io.grpc")
class Metadata(JavaObject):
    @public("io.grpc")
    class AsciiMarshaller(Generic[V]):
        toAsciiString: Callable[..., str]
        parseAsciiString: Callable[..., V]

    @public("io.grpc")
    class BinaryMarshaller(Generic[V]):
        toBytes: Callable[..., Any]
        parseBytes: Callable[..., V]

    @public("io.grpc")
    class Key(JavaObject, Generic[V]):
        _name: str
        _original: str
        _marshaller: Any

        @staticmethod
        def of(
            name: str, marshaller: Metadata.AsciiMarshaller[T] | Metadata.BinaryMarshaller[T]
        ) -> Metadata.Key[T]:
            key = Metadata.Key[T]()
            key._name, key._original, key._marshaller = name.lower(), name, marshaller
            _check_name(name, hasattr(marshaller, "toBytes"))
            return key

        def name(self) -> str:
            return self._name

        def originalName(self) -> str:
            return self._original

        def _written(self, value: V) -> str | bytes:
            if value is None:
                raise NullPointerException("value")
            if hasattr(self._marshaller, "toBytes"):
                return to_bytes(self._marshaller.toBytes(value), "Metadata.put")
            text = self._marshaller.toAsciiString(value)
            if not isinstance(text, str):
                raise TypeError(
                    f"Metadata.put: {self._name} takes a str, not {type(text).__name__}"
                )
            return text.encode("ascii", "replace").decode()

        def _read(self, written: str | bytes) -> V:
            if isinstance(written, str):
                value: V = self._marshaller.parseAsciiString(written)
            else:
                value = self._marshaller.parseBytes(ByteArray(written))
            return value

        def __eq__(self, other: object) -> bool:
            return isinstance(other, Metadata.Key) and other._name == self._name

        def __hash__(self) -> int:
            return hash(self._name)

        def __repr__(self) -> str:
            return f"Key{{name='{self._name}'}}"

    BINARY_HEADER_SUFFIX = _BINARY
    ASCII_STRING_MARSHALLER: ClassVar[AsciiMarshaller[str]] = AsciiMarshaller()
    BINARY_BYTE_MARSHALLER: ClassVar[BinaryMarshaller[bytes]] = BinaryMarshaller()
    BYTE_ARRAY_MARSHALLER: ClassVar[BinaryMarshaller[ByteArray]] = BinaryMarshaller()  # for ports

    def __init__(self) -> None:
        self._pairs: list[tuple[str, str | bytes]] = []

    def _all(self, key: Metadata.Key[Any]) -> list[str | bytes]:
        return [value for name, value in self._pairs if name == _checked(key)._name]

    def put(self, key: Metadata.Key[T], value: T) -> None:
        self._pairs.append((_checked(key)._name, key._written(value)))

    def containsKey(self, key: Metadata.Key[Any]) -> bool:
        return bool(self._all(key))

    def get(self, key: Metadata.Key[T]) -> T | None:
        """The last value."""
        found = self._all(_checked(key))
        return key._read(found[-1]) if found else None

    def getAll(self, key: Metadata.Key[T]) -> JavaList[T] | None:
        found = self._all(_checked(key))
        return CollectedList(list(map(key._read, found))) if found else None

    def keys(self) -> JavaSet[str]:
        names: HashSet[str] = HashSet(-(-len(self._pairs) * 4 // 3))  # as Guava sizes it
        names.addAll([name for name, _ in self._pairs])
        return Collections.unmodifiableSet(names)

    def remove(self, key: Metadata.Key[T], value: T) -> bool:
        if is_there := (pair := (_checked(key)._name, key._written(value))) in self._pairs:
            self._pairs.remove(pair)
        return is_there

    def removeAll(self, key: Metadata.Key[T]) -> JavaList[T] | None:
        removed = self.getAll(key)
        self.discardAll(key)
        return removed

    def discardAll(self, key: Metadata.Key[Any]) -> None:
        self._pairs = [pair for pair in self._pairs if pair[0] != _checked(key)._name]

    def merge(self, other: Metadata, keys: Iterable[Metadata.Key[Any]] | None = None) -> None:
        names = None if keys is None else {key._name for key in keys}
        self._pairs += [pair for pair in other._pairs if names is None or pair[0] in names]

    def __repr__(self) -> str:
        return f"Metadata({','.join(f'{name}={_shown(value)}' for name, value in self._pairs)})"


def _unchanged(value: T) -> T:
    return value


Metadata.ASCII_STRING_MARSHALLER.toAsciiString = _unchanged
Metadata.ASCII_STRING_MARSHALLER.parseAsciiString = _unchanged
Metadata.BINARY_BYTE_MARSHALLER.toBytes = Metadata.BYTE_ARRAY_MARSHALLER.toBytes = _unchanged
Metadata.BINARY_BYTE_MARSHALLER.parseBytes = bytes
Metadata.BYTE_ARRAY_MARSHALLER.parseBytes = _unchanged


def _checked(key: Metadata.Key[T]) -> Metadata.Key[T]:
    if not isinstance(key, Metadata.Key):
        raise TypeError(
            f"expected a key such as Metadata.Key.of({key!r}, Metadata.ASCII_STRING_MARSHALLER)"
        )
    return key


def _check_name(name: str, is_binary: bool) -> None:
    if not name:
        raise IllegalArgumentException("token must have at least 1 tchar")
    if odd := re.search(r"[^0-9a-z_.-]", name.lower()):
        raise IllegalArgumentException(f"Invalid character '{odd[0]}' in key name '{name.lower()}'")
    if is_binary and not name.endswith(_BINARY):
        raise IllegalArgumentException(f"Binary header is named {name}. It must end with {_BINARY}")
    if is_binary and name == _BINARY:
        raise IllegalArgumentException("empty key name")
    if not is_binary and name.endswith(_BINARY):
        raise IllegalArgumentException(
            f"ASCII header is named {name}.  Only binary headers may end with {_BINARY}"
        )


def _shown(value: str | bytes) -> str:
    return value if isinstance(value, str) else binascii.b2a_base64(value).decode().rstrip("=\n")


def received(pairs: Pairs | None) -> Metadata:
    metadata = Metadata()
    metadata._pairs += [(name, value) for name, value in pairs or ()]
    return metadata


def to_send(metadata: Metadata) -> list[tuple[str, str | bytes]]:
    """As in Java, a value with a control character is left out."""
    pairs = []
    for name, value in metadata._pairs:
        if isinstance(value, bytes) or value.isprintable():
            pairs.append((name, value))
        else:
            log.warning("The value of %s is not sent, since it has a control character.", name)
    return pairs
