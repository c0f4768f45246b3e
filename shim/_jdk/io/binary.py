"""Byte arrays, buffers and binary files as arguments."""

from __future__ import annotations

import io
from collections.abc import Iterable
from typing import Any, Protocol, TypeGuard

from ..lang import throwables as exceptions

BytesLike = bytes | bytearray | memoryview
MAX_SIZE = 2**31 - 1  # of a Java array, and so of a message
_CHUNK = 1 << 20


class InputStream(Protocol):
    def read(self, size: int, /) -> bytes: ...


class OutputStream(Protocol):
    def write(self, data: bytes, /) -> object: ...


def to_bytes(value: Any, where: str, expected: str = "bytes") -> bytes:
    """An immutable copy of a bytes-like value, a `ByteString`, or the rest of a `ByteBuffer`."""
    if type(value) is bytes:
        return value
    if value is None:
        raise exceptions.NullPointerException()._explained(f"{where}: got None")
    if hasattr(value, "toStringUtf8") or hasattr(value, "hasRemaining"):
        return bytes(value)
    try:
        return memoryview(value).tobytes()
    except TypeError:
        hint = "; use ByteString.copyFromUtf8(text)" if isinstance(value, str) else ""
        raise TypeError(f"{where}: expected {expected}, got {type(value).__name__}{hint}") from None


def is_file(value: object) -> TypeGuard[InputStream]:
    return hasattr(value, "read")


def is_collection(value: Any) -> TypeGuard[Iterable[object]]:
    """Whether it has parts to iterate over, and is not itself bytes or text."""
    if not hasattr(value, "__iter__") or isinstance(value, str) or hasattr(value, "toStringUtf8"):
        return False
    try:
        memoryview(value)
    except TypeError:
        return not is_file(value)
    return False


def check_range(offset: int, length: int, size: int) -> None:
    if offset < 0 or length < 0 or offset + length > size:
        raise exceptions.IndexOutOfBoundsException(
            f"Range [{offset}, {offset} + {length}) out of bounds for length {size}"
        )


def check_stream(stream: object, method: str, where: str) -> None:
    """Requires a binary file object that has `method`."""
    if stream is None:
        raise exceptions.NullPointerException()._explained(f"{where}: got None")
    if isinstance(stream, io.TextIOBase):
        raise TypeError(f"{where}: the file is open for text; open it with '{method[0]}b'")
    if not hasattr(stream, method):
        raise TypeError(f"{where}: expected a binary file, got {type(stream).__name__}")


def read_up_to(stream: InputStream, size: int) -> bytes:
    """Reads until `size` bytes or the end. Memory follows what arrives, not what was asked for."""
    first = stream.read(min(size, _CHUNK)) if size > 0 else b""
    if not first or len(first) >= size:
        return bytes(first or b"")
    received = io.BytesIO()
    received.write(first)
    while received.tell() < size and (chunk := stream.read(min(size - received.tell(), _CHUNK))):
        received.write(chunk)
    return received.getvalue()


def write_all(stream: OutputStream, data: bytes) -> None:
    written = stream.write(data)
    # An unbuffered file may take only part.
    while isinstance(stream, io.RawIOBase) and isinstance(written, int) and written < len(data):
        data = data[written:]
        written = stream.write(data)
