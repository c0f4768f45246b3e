"""Streams of bytes. Each is a Python binary file too, and a filter takes such a file."""

from __future__ import annotations

from typing import Any

from ..lang.exceptions import EOFException
from ..lang.interfaces import Closeable, Flushable
from ..lang.objects import MISSING, JavaObject
from ..lang.text import decode
from ..lang.throwables import IllegalArgumentException, IOException
from ..porting.arrays import ByteArray
from ..public import public
from .binary import BytesLike, check_range, read_up_to, to_bytes, write_all

_ALL = 1 << 62


def part_of(data: BytesLike, *span: int) -> bytes:
    """A span is an offset and a length."""
    if not span:
        return to_bytes(data, "the array")
    check_range(span[0], span[1], len(data))
    return bytes(data[span[0] : span[0] + span[1]])


@public("java.io")
class InputStream(Closeable):
    """A subclass gives `read_one` for Java's `read()`, and perhaps `read_into` for arrays."""

    def read_one(self) -> int:
        return (self._fetch(1) or (-1,))[0]

    def read_into(self, target: bytearray, offset: int, length: int) -> int:
        check_range(offset, length, len(target))
        data = self._fetch(length)
        target[offset : offset + len(data)] = data
        return len(data) or -bool(length)

    def read_array(self, target: bytearray) -> int:
        return self.read_into(target, 0, len(target))

    def _fetch(self, size: int) -> bytes:
        data = bytearray()
        while len(data) < size and (byte := self.read_one()) >= 0:
            data.append(byte & 0xFF)
        return bytes(data)

    def read(self, target: Any = MISSING, *span: int) -> Any:
        """Java's three forms, and Python's `read(size)`."""
        if target is MISSING:
            return self.read_one()
        if not isinstance(target, int):
            return self.read_into(target, *span) if span else self.read_array(target)
        if target < 0:
            return read_up_to(self, _ALL)
        if type(self).read_into is InputStream.read_into:
            return self._fetch(target)
        chunk = ByteArray(min(target, 8192))
        return bytes(chunk[: max(self.read_into(chunk, 0, len(chunk)), 0)])

    def readAllBytes(self) -> ByteArray:
        return ByteArray(read_up_to(self, _ALL))

    def readNBytes(self, target: Any, *span: int) -> Any:
        """Takes a count, or an array, an offset and a length."""
        if not span:
            if target < 0:
                raise IllegalArgumentException("len < 0")
            return ByteArray(read_up_to(self, target))
        check_range(span[0], span[1], len(target))
        data = read_up_to(self, span[1])
        target[span[0] : span[0] + len(data)] = data
        return len(data)

    def skip(self, count: int) -> int:
        return len(read_up_to(self, count))

    def skipNBytes(self, count: int) -> None:
        if count > 0 and self.skip(count) < count:
            raise EOFException()

    def available(self) -> int:
        return 0

    def transferTo(self, output: Any) -> int:
        total = 0
        while chunk := self.read(1 << 16):
            write_all(output, chunk)
            total += len(chunk)
        return total

    def markSupported(self) -> bool:
        return False

    def mark(self, limit: int) -> None:
        """Does nothing where marks are not supported."""

    def reset(self) -> None:
        raise IOException("mark/reset not supported")


@public("java.io")
class ByteArrayInputStream(InputStream):
    def __init__(self, data: BytesLike, offset: int = 0, length: int = _ALL) -> None:
        self._data = memoryview(data)[offset : offset + max(length, 0)]
        self._position = self._mark = 0
        self._offset, self._ends_before_its_start = offset, length < 0 or offset > len(data)

    def readAllBytes(self) -> ByteArray:
        if self._ends_before_its_start:
            raise IllegalArgumentException()
        check_range(self._offset, 0, _ALL)
        return super().readAllBytes()

    def _fetch(self, size: int) -> bytes:
        data = bytes(self._data[self._position : self._position + size])
        self._position += len(data)
        return data

    def read_into(self, target: bytearray, offset: int, length: int) -> int:
        is_over = not self.available()
        count = super().read_into(target, offset, length)
        return -1 if is_over else count

    def available(self) -> int:
        return len(self._data) - self._position

    def markSupported(self) -> bool:
        return True

    def mark(self, limit: int) -> None:
        self._mark = self._position

    def reset(self) -> None:
        self._position = self._mark


@public("java.io")
class FilterInputStream(InputStream):
    def __init__(self, source: Any) -> None:
        self.in_ = source

    def _fetch(self, size: int) -> bytes:
        return bytes(self.in_.read(size))

    def skip(self, count: int) -> int:
        source = self.in_
        return int(source.skip(count)) if isinstance(source, InputStream) else super().skip(count)

    def available(self) -> int:
        return int(self.in_.available()) if isinstance(self.in_, InputStream) else 0

    def markSupported(self) -> bool:
        return isinstance(self.in_, InputStream) and self.in_.markSupported()

    def mark(self, limit: int) -> None:
        self.in_.mark(limit)

    def reset(self) -> None:
        self.in_.reset()

    def close(self) -> None:
        self.in_.close()


def check_open(is_closed: bool) -> None:
    if is_closed:
        raise IOException("Stream closed")


def check_size(size: int, name: str = "Buffer") -> None:
    if size <= 0:
        raise IllegalArgumentException(f"{name} size <= 0")


@public("java.io")
class BufferedInputStream(FilterInputStream):
    _is_closed = False

    def __init__(self, source: Any, size: int = 8192) -> None:
        super().__init__(source)
        check_size(size)
        self._size, self._buffer, self._position, self._mark, self._limit = size, b"", 0, -1, 0

    def close(self) -> None:
        self._is_closed = True
        super().close()

    def _fetch(self, size: int) -> bytes:
        check_open(self._is_closed or self.in_ is None)
        if (missing := size - (len(self._buffer) - self._position)) > 0:
            if self._position - self._mark > max(self._limit, self._size):
                self._mark = -1
            start = self._position if self._mark < 0 else self._mark
            self._buffer = self._buffer[start:] + self.in_.read(max(missing, self._size))
            self._position, self._mark = self._position - start, min(self._mark, 0)
        data = self._buffer[self._position : self._position + size]
        self._position += len(data)
        return data

    def available(self) -> int:
        return len(self._buffer) - self._position + super().available()

    def markSupported(self) -> bool:
        return True

    def mark(self, limit: int) -> None:
        self._mark, self._limit = self._position, limit

    def reset(self) -> None:
        if self._mark < 0:
            raise IOException("Resetting to invalid mark")
        self._position = self._mark

    skip = InputStream.skip


@public("java.io")
class PushbackInputStream(FilterInputStream):
    def __init__(self, source: Any, size: int = 1) -> None:
        super().__init__(source)
        if size <= 0:
            raise IllegalArgumentException("size <= 0")
        self._size, self._pushed = size, b""

    def unread(self, source: int | BytesLike, *span: int) -> None:
        data = bytes([source & 0xFF]) if isinstance(source, int) else source
        if (span[1] if span else len(data)) > self._size - len(self._pushed):
            raise IOException("Push back buffer is full")
        self._pushed = part_of(data, *span) + self._pushed

    def _fetch(self, size: int) -> bytes:
        check_open(self.in_ is None)
        data, self._pushed = self._pushed[:size], self._pushed[size:]
        return data + super()._fetch(size - len(data)) if len(data) < size else data

    def available(self) -> int:
        return len(self._pushed) + super().available()

    def close(self) -> None:
        if self.in_ is not None:
            super().close()
        self.in_ = None

    skip = InputStream.skip
    mark, reset, markSupported = InputStream.mark, InputStream.reset, InputStream.markSupported


@public("java.io")
class OutputStream(Closeable, Flushable):
    """A subclass gives `write_one` for Java's `write(int)`, and perhaps `write_range`."""

    def write_one(self, byte: int) -> None:
        self._store(bytes([byte & 0xFF]))

    def write_range(self, data: BytesLike, offset: int, length: int) -> None:
        self._store(part_of(data, offset, length))

    def write_array(self, data: BytesLike) -> None:
        self.write_range(data, 0, len(data))

    def _store(self, data: bytes) -> None:
        for byte in ByteArray(data):
            self.write_one(byte)

    def write(self, data: int | BytesLike, *span: int) -> None:
        if isinstance(data, int):
            self.write_one(data)
        else:
            cls, base = type(self), OutputStream
            is_overridden = (cls.write_range, cls.write_array) != (
                base.write_range,
                base.write_array,
            )
            array = ByteArray(data) if is_overridden and not isinstance(data, ByteArray) else data
            self.write_range(array, *span) if span else self.write_array(array)

    def flush(self) -> None:
        """Nothing is held back, unless a subclass says so."""


@public("java.io")
class ByteArrayOutputStream(OutputStream, JavaObject):
    def __init__(self, size: int = 32) -> None:
        if size < 0:
            raise IllegalArgumentException(f"Negative initial size: {size}")
        self._data = bytearray()

    def _store(self, data: bytes) -> None:
        self._data += data

    def writeBytes(self, data: BytesLike) -> None:
        self.write(data)

    def toByteArray(self) -> ByteArray:
        return ByteArray(self._data)

    def writeTo(self, output: Any) -> None:
        write_all(output, bytes(self._data))

    def size(self) -> int:
        return len(self._data)

    def reset(self) -> None:
        self._data.clear()

    def toString(self, charset: str = "UTF-8") -> str:
        return decode(bytes(self._data), charset)

    __str__ = toString


@public("java.io")
class FilterOutputStream(OutputStream):
    def __init__(self, target: Any) -> None:
        self.out, self._is_closed = target, False

    def write_one(self, byte: int) -> None:
        write_all(self.out, bytes([byte & 0xFF]))

    def flush(self) -> None:
        self.out.flush()

    def close(self) -> None:
        if not self._is_closed:
            self._is_closed = True
            self.flush()
            self.out.close()


class PassingOutputStream(FilterOutputStream):
    """A filter that passes whole arrays on, where `FilterOutputStream` goes byte by byte."""

    write_one = OutputStream.write_one

    def _store(self, data: bytes) -> None:
        write_all(self.out, data)


@public("java.io")
class BufferedOutputStream(PassingOutputStream):
    def __init__(self, target: Any, size: int = 8192) -> None:
        super().__init__(target)
        check_size(size)
        self._size, self._buffer = size, bytearray()

    def _drain(self) -> None:
        if self._buffer:
            super()._store(bytes(self._buffer))
            self._buffer.clear()

    def _store(self, data: bytes) -> None:
        if len(self._buffer) + len(data) > self._size:
            self._drain()
        self._buffer += data
        if len(data) >= self._size:
            self._drain()

    def flush(self) -> None:
        self._drain()
        super().flush()
