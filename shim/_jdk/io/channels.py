"""Channels: of a file, and around a stream."""

from __future__ import annotations

import mmap
import os
from collections.abc import Callable
from typing import IO, Any, ClassVar

from ..compat import Self
from ..lang.exceptions import (
    ClosedChannelException,
    NonReadableChannelException,
    NonWritableChannelException,
)
from ..lang.interfaces import Closeable
from ..lang.objects import MISSING
from ..lang.throwables import IllegalArgumentException, IOException
from ..porting.nulls import nonnull
from ..public import public
from .binary import write_all
from .buffers import ByteBuffer, MappedByteBuffer
from .streams import InputStream, OutputStream

_PACKAGE = "java.nio.channels"


@public(_PACKAGE)
class Channel(Closeable):
    isOpen: Callable[..., bool]

    def _check_open(self) -> None:
        if not self.isOpen():
            raise ClosedChannelException()


@public(_PACKAGE)
class ReadableByteChannel(Channel):
    read: Callable[..., int]


@public(_PACKAGE)
class WritableByteChannel(Channel):
    write: Callable[..., int]


@public(_PACKAGE)
class SeekableByteChannel(ReadableByteChannel, WritableByteChannel): ...


def _filled(target: ByteBuffer, read: Callable[[int], bytes]) -> int:
    if target.isReadOnly():
        raise IllegalArgumentException("Read-only buffer")
    if not target.hasRemaining():
        return 0
    target.put(data := read(target.remaining()))
    return len(data) or -1


def _not_negative(number: int, name: str = "") -> None:
    if number < 0:
        raise IllegalArgumentException(f"Negative {name}" if name else None)


@public(_PACKAGE)
class FileChannel(SeekableByteChannel):
    """It shares its position with the stream that it comes from."""

    class MapMode(str):
        READ_ONLY: ClassVar[FileChannel.MapMode]
        READ_WRITE: ClassVar[FileChannel.MapMode]

    MapMode.READ_ONLY, MapMode.READ_WRITE = MapMode("READ_ONLY"), MapMode("READ_WRITE")

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    @staticmethod
    def open(path: os.PathLike[str], *options: object) -> FileChannel:
        from .files import opened_file  # whose streams have channels

        return FileChannel(opened_file(path, {str(nonnull(option)) for option in options}))

    def isOpen(self) -> bool:
        return not self._file.closed

    def close(self) -> None:
        self._file.close()

    def _for(self, is_writing: bool) -> IO[bytes]:
        self._check_open()
        if not (self._file.writable() if is_writing else self._file.readable()):
            raise NonWritableChannelException() if is_writing else NonReadableChannelException()
        return self._file

    def position(self, position: int = MISSING) -> Any:
        self._check_open()
        if position is MISSING:
            return self._file.tell()
        _not_negative(position)
        self._file.seek(position)
        return self

    def size(self) -> int:
        self._check_open()
        return os.fstat(self._file.fileno()).st_size

    def _at(self, position: int, work: Callable[[], int]) -> int:
        if position is MISSING:
            return work()
        _not_negative(position, "position")
        before = self.position()
        try:
            self.position(position)
            return work()
        finally:
            self._file.seek(before)

    def read(self, target: ByteBuffer, position: int = MISSING) -> int:
        return self._at(position, lambda: _filled(target, self._for(False).read))

    def write(self, source: ByteBuffer, position: int = MISSING) -> int:
        def written() -> int:
            file, data = self._for(True), source.consume()
            write_all(file, data)
            return len(data)

        return self._at(position, written)

    def truncate(self, size: int) -> Self:
        _not_negative(size, "size")
        self._for(True).truncate(min(size, self.size()))
        self._file.seek(min(size, self._file.tell()))
        return self

    def force(self, with_metadata: bool) -> None:
        self._check_open()
        if self._file.writable():
            os.fsync(self._file.fileno())

    def transferTo(self, position: int, count: int, target: WritableByteChannel) -> int:
        self._for(False)
        if isinstance(target, FileChannel):
            target._for(True)
        _not_negative(min(position, count))
        chunk = ByteBuffer.allocate(max(min(count, self.size() - position, 2**31 - 1), 0))
        self.read(chunk, position)
        return target.write(chunk.flip())

    def map(self, mode: MapMode, position: int, size: int) -> MappedByteBuffer:
        _not_negative(position, "position")
        _not_negative(size, "size")
        if size >= 2**31:
            raise IllegalArgumentException("Size exceeds Integer.MAX_VALUE")
        is_writing = nonnull(mode) is FileChannel.MapMode.READ_WRITE
        self._for(is_writing)
        file = self._for(False)
        if position + size > self.size():
            if not file.writable():
                raise IOException(
                    "Channel not open for writing - cannot extend file to required size"
                )
            file.truncate(position + size)
        access = mmap.ACCESS_WRITE if is_writing else mmap.ACCESS_READ
        whole = mmap.mmap(file.fileno(), position + size, access=access) if size else b""
        return MappedByteBuffer(memoryview(whole)[position : position + size])


class _OfStream(ReadableByteChannel, WritableByteChannel):
    def __init__(self, stream: Any) -> None:
        self._stream, self._is_open = nonnull(stream), True

    def isOpen(self) -> bool:
        return self._is_open

    def close(self) -> None:
        self._is_open = False
        self._stream.close()

    def read(self, target: ByteBuffer) -> int:
        self._check_open()
        return _filled(target, self._stream.read)

    def write(self, source: ByteBuffer) -> int:
        self._check_open()
        self._stream.write(data := source.consume())
        return len(data)


class _Source(InputStream):
    def __init__(self, channel: ReadableByteChannel) -> None:
        self._channel = nonnull(channel)

    def _fetch(self, size: int) -> bytes:
        self._channel.read(chunk := ByteBuffer.allocate(size))
        return bytes(chunk.flip())

    def close(self) -> None:
        self._channel.close()


class _Sink(OutputStream):
    def __init__(self, channel: WritableByteChannel) -> None:
        self._channel = nonnull(channel)

    def _store(self, data: bytes) -> None:
        self._channel.write(ByteBuffer.wrap(data))

    def close(self) -> None:
        self._channel.close()


@public(_PACKAGE)
class Channels:
    newChannel, newInputStream, newOutputStream = map(staticmethod, (_OfStream, _Source, _Sink))
