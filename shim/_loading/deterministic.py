"""The bytes of Java's deterministic mode, for our messages and for Google's."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from .._interop import from_pb2
from .._runtime.api import MessageOrBuilder, message_of, pools, wrong_type
from .loading import Schema, from_pb2_files


@lru_cache(256)
def _extendable_in(descriptor: Any) -> list[Any]:
    found = [descriptor]
    for each in found:
        found += {field.message_type for field in each.fields} - {None, *found}
    return [each for each in found if each.extension_ranges]


def _files_of(descriptor: Any) -> tuple[Any, ...]:
    """With those of the extensions that are imported by now, which Java must know too."""
    types, files = [descriptor], {descriptor.file: None}
    for each in types:
        for host in _extendable_in(each):
            extensions = host.file.pool.FindAllExtensions(host)
            files |= dict.fromkeys(extension.file for extension in extensions)
            types += {extension.message_type for extension in extensions} - {None, *types}
    return tuple(files)


@lru_cache(256)
def _schema(files: tuple[Any, ...]) -> Schema:
    return from_pb2_files(files, pools.DEFAULT_RUNTIME, only_if_same=True)


def deterministic_bytes(message: Any) -> bytes:
    """What Java writes after `useDeterministicSerialization()`.

    It takes a message or a builder of the shim's, or any `_pb2` message, for which Java is
    protobuf-java 4.x. A message inside an `Any` or a bytes field stays as it is.
    """
    if not isinstance(message, MessageOrBuilder):
        if isinstance(message, type) or not hasattr(message, "SerializePartialToString"):
            raise wrong_type(message, "deterministic_bytes", "a message")
        descriptor = message.DESCRIPTOR
        message = from_pb2(message, _schema(_files_of(descriptor))[descriptor.full_name])
    return message_of(message, "deterministic_bytes")._bytes(True)
