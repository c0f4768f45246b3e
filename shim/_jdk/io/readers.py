"""Readers. A subclass gives `read_into` for Java's `read(char[], int, int)`, as for a stream."""

from __future__ import annotations

import codecs
import re
from typing import Any

from ..lang.exceptions import MalformedInputException, UncheckedIOException
from ..lang.interfaces import Closeable, Locking, Readable
from ..lang.objects import MISSING
from ..lang.text import AS_JAVA, decode, joined, units
from ..lang.throwables import IllegalArgumentException, IOException
from ..porting.arrays import CharArray
from ..porting.nulls import nonnull
from ..public import public
from ..util.containers import Stream
from .binary import check_range
from .streams import check_size

_LINE_END = re.compile(r"\r\n?|\n")
_CHUNK = 8192


@public("java.io")
class Reader(Locking, Closeable, Readable):
    def read_into(self, target: CharArray, offset: int, length: int) -> int:
        raise NotImplementedError

    def read_one(self) -> int:
        return -1 if self.read_into(unit := CharArray(1), 0, 1) < 0 else ord(unit[0])

    def read_array(self, target: CharArray) -> int:
        return self.read_into(target, 0, len(target))

    def read_buffer(self, target: Any) -> int:
        target._window(0, 0, writes=True)
        count = self.read_into(chunk := CharArray(target.remaining()), 0, len(chunk))
        target.put(chunk, 0, max(count, 0))
        return count

    def read(self, target: Any = MISSING, *span: int) -> int:
        if target is MISSING:
            return self.read_one()
        if hasattr(target, "remaining"):
            return self.read_buffer(target)
        return self.read_into(target, *span) if span else self.read_array(target)

    def take(self, size: int) -> str:
        """Up to so many UTF-16 units, and none only at the end."""
        chunk, count = CharArray(min(size, _CHUNK)), 0
        while chunk and not count:
            count = self.read_into(chunk, 0, len(chunk))
        return "".join(chunk[: max(count, 0)])

    def read_all(self) -> str:
        return joined("".join(iter(lambda: self.take(1 << 20), "")))

    def transferTo(self, writer: Any) -> int:
        nonnull(writer).write(text := self.read_all())
        return len(units(text))

    def skip(self, count: int) -> int:
        if count < 0:
            raise IllegalArgumentException("skip value is negative")
        return _skipped(self.take, count)

    def ready(self) -> bool:
        return False

    def markSupported(self) -> bool:
        return False

    def mark(self, limit: int) -> None:
        raise IOException("mark() not supported")

    def reset(self) -> None:
        raise IOException("reset() not supported")


def _skipped(take: Any, count: int) -> int:
    left = count
    while left and (text := take(left)):
        left -= len(text)
    return count - left


class FetchingReader(Reader):
    """One of the JDK's own, which keeps what `_fetch` gives until it is read."""

    _buffer, _position, _is_closed = "", 0, False

    def _fetch(self) -> str:
        """Some more text, or none at the end."""
        return ""

    def _check_open(self) -> None:
        if self._is_closed:
            raise IOException("Stream closed")

    def _refill(self) -> None:
        if text := self._fetch():
            self._buffer, self._position = units(text), 0

    def _fill(self) -> bool:
        self._check_open()
        if self._position >= len(self._buffer):
            self._refill()
        return self._position < len(self._buffer)

    def _take(self, size: int) -> str:
        self._fill() if size else self._check_open()
        text = self._buffer[self._position : self._position + size]
        self._position += len(text)
        return text

    def take(self, size: int) -> str:
        is_overridden = type(self).read_into.__module__ != __name__
        return super().take(size) if is_overridden else self._take(size)

    def read_one(self) -> int:
        return ord(unit) if (unit := self._take(1)) else -1

    def read_into(self, target: CharArray, offset: int, length: int) -> int:
        check_range(offset, length, len(target))
        text = self._take(length)
        target[offset : offset + len(text)] = text
        return len(text) or -bool(length)

    def ready(self) -> bool:
        self._check_open()
        return self._position < len(self._buffer)

    def close(self) -> None:
        self._is_closed = True


class _MarkingReader(FetchingReader):
    _mark = 0

    def markSupported(self) -> bool:
        return True

    def mark(self, limit: int) -> None:
        if limit < 0:
            raise IllegalArgumentException("Read-ahead limit < 0")
        self._check_open()
        self._mark = self._position

    def reset(self) -> None:
        self._check_open()
        self._position = self._mark


@public("java.io")
class StringReader(_MarkingReader):
    def __init__(self, text: str) -> None:
        self._buffer = units(text)

    def skip(self, count: int) -> int:
        """It may go back."""
        step = max(-self._position, min(len(self._buffer) - self._position, count)) * self._fill()
        self._position += step
        return step

    def ready(self) -> bool:
        self._check_open()
        return True


@public("java.io")
class InputStreamReader(FetchingReader):
    def __init__(self, source: Any, charset: str = "UTF-8") -> None:
        decode(b"", charset)
        self._source, self._charset, self._errors = source, charset, AS_JAVA
        self._decoder: Any = None

    def _fetch(self) -> str:
        while True:
            data = self._source.read(_CHUNK)
            if self._decoder is None:
                is_unmarked = data[:2] not in (codecs.BOM_BE, codecs.BOM_LE)
                is_big = codecs.lookup(self._charset).name == "utf-16" and is_unmarked
                make = codecs.getincrementaldecoder("utf-16-be" if is_big else self._charset)
                self._decoder = make(self._errors)
            try:
                text: str = self._decoder.decode(data, final=not data)
            except UnicodeDecodeError as error:
                raise MalformedInputException(f"Input length = {error.end - error.start}") from None
            if text or not data:
                return text

    def read_into(self, target: CharArray, offset: int, length: int) -> int:
        return _while_ready(self, super().read_into, target, offset, length)

    def ready(self) -> bool:
        return super().ready() or bool(getattr(self._source, "available", int)())

    def close(self) -> None:
        super().close()
        self._source.close()


def _while_ready(reader: Reader, read: Any, target: CharArray, offset: int, length: int) -> int:
    """Programs count on one `read` to fill the array from a file."""
    total: int = read(target, offset, length)
    while 0 < total < length and reader.ready():
        if (count := read(target, offset + total, length - total)) <= 0:
            break
        total += count
    return total


@public("java.io")
class BufferedReader(_MarkingReader):
    def __init__(self, source: Reader, size: int = _CHUNK) -> None:
        check_size(size)
        self._source, self._size, self._follows_return = source, size, False
        self._mark, self._limit, self._fault = -1, 0, "Stream not marked"

    def _refill(self) -> None:
        if self._mark >= 0 and self._position - self._mark >= self._limit:
            self._mark, self._fault = -1, "Mark invalid"
        kept = self._buffer[self._mark :] if self._mark >= 0 else ""
        self._size = max(self._size, self._limit * (self._mark >= 0))
        self._buffer = kept + self._source.take(self._size - len(kept))
        self._position, self._mark = len(kept), min(self._mark, 0)

    def _fill(self) -> bool:
        if super()._fill() and self._follows_return:
            self._follows_return = False
            self._position += self._buffer[self._position] == "\n"
            return super()._fill()
        return self._position < len(self._buffer)

    def read_into(self, target: CharArray, offset: int, length: int) -> int:
        return _while_ready(self, super().read_into, target, offset, length)

    def skip(self, count: int) -> int:
        return _skipped(self._take, count) if count >= 0 else super().skip(count)

    def ready(self) -> bool:
        has_more = super().ready() or self._source.ready()
        return self._fill() if has_more and self._follows_return else has_more

    def mark(self, limit: int) -> None:
        super().mark(limit)
        self._limit, self._marked_return = limit, self._follows_return

    def reset(self) -> None:
        self._check_open()
        if self._mark < 0:
            raise IOException(self._fault)
        self._position, self._follows_return = self._mark, self._marked_return

    def readLine(self) -> str | None:
        parts = []
        while self._fill():
            end = _LINE_END.search(self._buffer, self._position)
            parts.append(self._buffer[self._position : end.start() if end else None])
            self._position = end.start() + 1 if end else len(self._buffer)
            if end:
                self._follows_return = end[0][0] == "\r"
                break
        return joined("".join(parts)) if parts else None

    def lines(self) -> Stream[str]:
        def next_line() -> str | None:
            try:
                return self.readLine()
            except IOException as error:
                raise UncheckedIOException(error) from error

        return Stream(iter(next_line, None))

    def close(self) -> None:
        super().close()
        self._source.close()


@public("java.io")
class FilterReader(Reader):
    def __init__(self, source: Reader) -> None:
        super().__init__(source)
        self.in_ = source

    def read_one(self) -> int:
        return self.in_.read_one()

    def read_into(self, target: CharArray, offset: int, length: int) -> int:
        return self.in_.read_into(target, offset, length)

    def skip(self, count: int) -> int:
        return self.in_.skip(count)

    def ready(self) -> bool:
        return self.in_.ready()

    def markSupported(self) -> bool:
        return self.in_.markSupported()

    def mark(self, limit: int) -> None:
        self.in_.mark(limit)

    def reset(self) -> None:
        self.in_.reset()

    def close(self) -> None:
        self.in_.close()


@public("java.io")
class PushbackReader(FilterReader):
    def __init__(self, source: Reader, size: int = 1) -> None:
        super().__init__(source)
        if size <= 0:
            raise IllegalArgumentException("size <= 0")
        self._size, self._pushed = size, ""

    def unread(self, source: int | CharArray, *span: int) -> None:
        whole = [chr(source & 0xFFFF)] if isinstance(source, int) else source
        offset, length = span or (0, len(whole))
        if length > self._size - len(self._pushed):
            raise IOException("Pushback buffer overflow")
        check_range(offset, length, len(whole))
        self._pushed = "".join(whole[offset : offset + length]) + self._pushed

    def read_one(self) -> int:
        unit, self._pushed = self._pushed[:1], self._pushed[1:]
        return ord(unit) if unit else super().read_one()

    def read_into(self, target: CharArray, offset: int, length: int) -> int:
        check_range(offset, length, len(target))
        text, self._pushed = self._pushed[:length], self._pushed[length:]
        target[offset : offset + len(text)] = text
        if len(text) == length:
            return length
        count = super().read_into(target, offset + len(text), length - len(text))
        return len(text) + max(count, 0) or count

    def ready(self) -> bool:
        return bool(self._pushed) or super().ready()

    skip, mark, reset, markSupported = Reader.skip, Reader.mark, Reader.reset, Reader.markSupported
