"""`java.util.zip`'s codecs and their streams, on the same zlib."""

from __future__ import annotations

import struct
import zlib
from typing import Any

from ..compat import Self
from ..lang.exceptions import DataFormatException, EOFException, ZipException
from ..lang.objects import MISSING
from ..lang.throwables import IllegalArgumentException, IOException, NullPointerException
from ..porting.nulls import nonnull
from ..public import public
from .binary import BytesLike, check_range, read_up_to, write_all
from .streams import InputStream, PassingOutputStream, check_open, check_size, part_of

_PACKAGE = "java.util.zip"
_CHUNK = 1 << 14


class _Codec:
    def __init__(self, is_raw: bool) -> None:
        self._window = -zlib.MAX_WBITS if is_raw else zlib.MAX_WBITS
        self._has_ended = False
        self.reset()

    def reset(self) -> None:
        self._check_open()
        self._input, self._read, self._written, self._zlib = b"", 0, 0, self._started()

    def _started(self) -> Any:
        raise NotImplementedError

    def _check_open(self) -> None:
        if self._has_ended:
            raise NullPointerException(f"{type(self).__name__} has been closed")

    def _span(self, target: bytearray, span: tuple[int, ...]) -> tuple[int, int]:
        offset, length = span or (0, len(target))
        check_range(offset, length, len(target))
        self._check_open()
        return offset, length

    def setInput(self, data: BytesLike, *span: int) -> None:
        self._input = part_of(data, *span)

    def needsInput(self) -> bool:
        return not self._input

    def getBytesRead(self) -> int:
        self._check_open()
        return self._read

    def getBytesWritten(self) -> int:
        self._check_open()
        return self._written

    getTotalIn, getTotalOut = getBytesRead, getBytesWritten

    def end(self) -> None:
        self._has_ended = True

    close = end  # from JDK 25

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.end()


@public(_PACKAGE)
class Inflater(_Codec):
    def __init__(self, nowrap: bool = False) -> None:
        super().__init__(nowrap)

    def _started(self) -> Any:
        return zlib.decompressobj(self._window)

    def _inflated(self, size: int) -> bytes:
        if not size or self.finished():
            return b""
        try:
            data: bytes = self._zlib.decompress(self._input, size)
        except zlib.error as error:
            raise DataFormatException(str(error).rpartition(": ")[2]) from None
        left = self._zlib.unused_data if self.finished() else self._zlib.unconsumed_tail
        self._read += len(self._input) - len(left)
        self._input, self._written = left, self._written + len(data)
        return data

    def inflate(self, target: bytearray, *span: int) -> int:
        offset, length = self._span(target, span)
        data = self._inflated(length)
        target[offset : offset + len(data)] = data
        return len(data)

    def finished(self) -> bool:
        return bool(self._zlib.eof)

    def needsDictionary(self) -> bool:
        """Data that needs one is refused by `inflate`."""
        return False

    def getRemaining(self) -> int:
        return len(self._input)


@public(_PACKAGE)
class Deflater(_Codec):
    DEFLATED, NO_COMPRESSION, BEST_SPEED, BEST_COMPRESSION, DEFAULT_COMPRESSION = 8, 0, 1, 9, -1
    NO_FLUSH, SYNC_FLUSH, FULL_FLUSH = 0, 2, 3

    def __init__(self, level: int = -1, nowrap: bool = False) -> None:
        self._level = _checked_level(level)
        super().__init__(nowrap)

    def _started(self) -> Any:
        self._output, self._is_finishing, self._is_drained = bytearray(), False, False
        self._is_flushed = False
        return zlib.compressobj(self._level, wbits=self._window)

    def setLevel(self, level: int) -> None:
        if _checked_level(level) != self._level:
            if self._read:
                raise NotImplementedError("cannot port a change of level in the middle of the data")
            self._level, self._zlib = level, zlib.compressobj(level, wbits=self._window)

    def finish(self) -> None:
        self._is_finishing = True

    def finished(self) -> bool:
        return self._is_drained and not self._output

    def _deflated(self, size: int, flush: int = 0) -> bytes:
        if size and not self._is_drained:
            self._output += self._zlib.compress(self._input)
            self._is_flushed = self._is_flushed and not self._input
            self._read, self._input = self._read + len(self._input), b""
            if self._is_finishing or (flush and not self._is_flushed):
                self._output += self._zlib.flush(zlib.Z_FINISH if self._is_finishing else flush)
                self._is_drained, self._is_flushed = self._is_finishing, True
        data = bytes(self._output[:size])
        del self._output[:size]
        self._written += len(data)
        return data

    def deflate(self, target: bytearray, *rest: int) -> int:
        """Then takes an offset, a length and perhaps how to flush."""
        offset, length = self._span(target, rest[:2])
        if sum(rest[2:]) not in (self.NO_FLUSH, self.SYNC_FLUSH, self.FULL_FLUSH):
            raise IllegalArgumentException()
        data = self._deflated(length, *rest[2:])
        target[offset : offset + len(data)] = data
        return len(data)


def _checked_level(level: int) -> int:
    if not -1 <= level <= 9:
        raise IllegalArgumentException("invalid compression level")
    return level


@public(_PACKAGE)
class InflaterInputStream(InputStream):
    def __init__(self, source: Any, inflater: Inflater = MISSING, size: int = 512) -> None:
        self._inflater = Inflater() if inflater is MISSING else nonnull(inflater)
        self._source, self._size, self._is_closed = nonnull(source), size, False
        self._is_over = False
        check_size(size, "buffer")

    def _fetch(self, size: int) -> bytes:
        check_open(self._is_closed)
        while size and not self._inflater.finished():
            try:
                if data := self._inflater._inflated(size):
                    return data
            except DataFormatException as error:
                raise ZipException(error.getMessage()) from None
            if self._inflater.needsInput() and not self._inflater.finished():
                self._inflater.setInput(self._source.read(self._size))
                if self._inflater.needsInput():
                    raise EOFException("Unexpected end of ZLIB input stream")
        self._is_over = self._is_over or bool(size)
        return b""

    def available(self) -> int:
        check_open(self._is_closed)
        return int(not self._is_over)

    def skip(self, count: int) -> int:
        if count < 0:
            raise IllegalArgumentException("negative skip length")
        return super().skip(count)

    def close(self) -> None:
        self._is_closed = True
        self._source.close()


@public(_PACKAGE)
class GZIPInputStream(InflaterInputStream):
    def __init__(self, source: Any, size: int = 512) -> None:
        super().__init__(source, size=size)
        self._waiting, self._member = read_up_to(source, 2), zlib.decompressobj(31)
        if len(self._waiting) < 2:
            raise EOFException()
        if self._waiting != b"\x1f\x8b":
            raise ZipException("Not in GZIP format")

    def _fetch(self, size: int) -> bytes:
        check_open(self._is_closed)
        while size and not self._is_over:
            if self._member.eof:  # another member may follow, and anything else is ignored
                self._waiting = self._member.unused_data + read_up_to(self._source, 2)
                self._is_over = not self._waiting.startswith(b"\x1f\x8b")
                self._member = zlib.decompressobj(31)
                continue
            fed = self._waiting or self._source.read(_CHUNK)
            try:
                data = self._member.decompress(fed, size)
            except zlib.error as error:
                problem = str(error).rpartition(": ")[2]
                raise ZipException(
                    "Corrupt GZIP trailer" if "check" in problem else problem
                ) from None
            self._waiting = self._member.unconsumed_tail
            if data:
                return data
            if not fed:
                raise EOFException("Unexpected end of ZLIB input stream")
        return b""


@public(_PACKAGE)
class DeflaterOutputStream(PassingOutputStream):
    def __init__(self, target: Any, *options: Any) -> None:
        """Then takes a deflater, the size of a buffer, and whether `flush` flushes the deflater."""
        super().__init__(nonnull(target))
        given = [each for each in options if not isinstance(each, int)]
        self._deflater: Deflater = nonnull(given[0]) if given else Deflater()
        self._flushes = any(each is True for each in options)
        check_size(next((each for each in options if type(each) is int), 512), "buffer")

    def _pass_on(self, flush: int = 0) -> None:
        if data := self._deflater._deflated(2**62, flush):
            write_all(self.out, data)

    def _store(self, data: bytes) -> None:
        if self._deflater.finished():
            raise IOException("write beyond end of stream")
        self._deflater.setInput(data)
        self._pass_on()

    def flush(self) -> None:
        if self._flushes:
            self._pass_on(Deflater.SYNC_FLUSH)
        super().flush()

    def finish(self) -> None:
        self._deflater.finish()
        self._pass_on()

    def close(self) -> None:
        self.finish()
        super().close()


@public(_PACKAGE)
class GZIPOutputStream(DeflaterOutputStream):
    def __init__(self, target: Any, *options: int) -> None:
        super().__init__(target, Deflater(nowrap=True), *options)
        self._crc = 0
        write_all(target, b"\x1f\x8b\x08\0\0\0\0\0\0\xff")

    def _store(self, data: bytes) -> None:
        super()._store(data)
        self._crc = zlib.crc32(data, self._crc)

    def finish(self) -> None:
        if not self._deflater.finished():
            super().finish()
            write_all(self.out, struct.pack("<II", self._crc, self._deflater._read & 0xFFFFFFFF))
