"""The streams, readers and writers that open a file."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

from ..compat import Self
from ..lang.exceptions import ClosedChannelException
from ..lang.text import encode
from ..lang.throwables import IOException
from ..public import public
from .binary import write_all
from .channels import FileChannel
from .paths import File, StrPath, opening
from .readers import InputStreamReader
from .streams import InputStream, OutputStream
from .text import (
    OutputStreamWriter,
    Printing,
    PrintingStream,
    PuttingWriter,
    StringWriter,
    Writer,
)


@contextmanager
def _using(file: IO[bytes], is_of_channel: bool) -> Iterator[None]:
    if file.closed:
        raise ClosedChannelException() if is_of_channel else IOException("Stream Closed")
    try:
        yield
    except OSError as error:
        raise IOException(error.strerror) from None


def _opened(path: StrPath | IO[bytes], mode: str) -> Any:
    if not isinstance(path, (str, os.PathLike)):
        return path
    with opening(File(path) if isinstance(path, str) else path):
        return open(path, mode, buffering=0)  # as in Java, what is written is there at once


@public("java.io")
class FileInputStream(InputStream):
    _is_of_channel = False

    def __init__(self, path: StrPath | IO[bytes]) -> None:
        self._file = _opened(path, "rb")

    def getChannel(self) -> FileChannel:
        return FileChannel(self._file)

    def _fetch(self, size: int) -> bytes:
        with _using(self._file, self._is_of_channel):
            return bytes(self._file.read(size))

    def skip(self, count: int) -> int:
        """As in Java it may go back, or past the end."""
        with _using(self._file, self._is_of_channel):
            self._file.seek(count, os.SEEK_CUR)
        return count

    def available(self) -> int:
        with _using(self._file, self._is_of_channel):
            size = os.fstat(self._file.fileno()).st_size
            return min(max(size - int(self._file.tell()), 0), 2**31 - 1) if size else 0

    def close(self) -> None:
        self._file.close()


@public("java.io")
class FileOutputStream(OutputStream):
    _is_of_channel = False

    def __init__(self, path: StrPath | IO[bytes], append: bool = False) -> None:
        self._file = _opened(path, "ab" if append else "wb")

    def getChannel(self) -> FileChannel:
        return FileChannel(self._file)

    def _store(self, data: bytes) -> None:
        with _using(self._file, self._is_of_channel):
            write_all(self._file, data)

    def close(self) -> None:
        self._file.close()


class ChannelInputStream(FileInputStream):
    """What `Files` opens."""

    _is_of_channel = True


class ChannelOutputStream(FileOutputStream):
    _is_of_channel = True


@public("java.io")
class FileReader(InputStreamReader):
    def __init__(self, path: StrPath, charset: str = "UTF-8") -> None:
        super().__init__(FileInputStream(path), charset)


def _options(options: tuple[bool | str, ...]) -> tuple[bool, str]:
    """A flag and a charset, in any order and each optional."""
    charset = next((option for option in options if isinstance(option, str)), "UTF-8")
    encode("", charset)  # before a file is opened
    return True in options, charset


def _stream(target: Any) -> Any:
    return FileOutputStream(target) if isinstance(target, (str, os.PathLike)) else target


@public("java.io")
class FileWriter(OutputStreamWriter):
    def __init__(self, path: StrPath, *options: bool | str) -> None:
        append, charset = _options(options)
        super().__init__(FileOutputStream(path, append), charset)


@public("java.io")
class PrintStream(PrintingStream):
    def __init__(self, target: Any, *options: bool | str) -> None:
        self._flushes, charset = _options(options)
        super().__init__(_stream(target), charset)

    def _store(self, data: bytes) -> None:
        if not self._is_closed:
            super()._store(data)
            if self._flushes:
                self.flush()


@public("java.io")
class PrintWriter(Printing, PuttingWriter):
    def __init__(self, target: Any, *options: bool | str) -> None:
        self._flushes, charset = _options(options)
        is_writer, self._is_closed = isinstance(target, Writer), False
        self._target: Writer = target if is_writer else OutputStreamWriter(_stream(target), charset)

    def _put(self, text: str) -> None:
        if not self._is_closed:
            self._target.write(text)

    def write(self, text: Any, *span: int) -> None:
        if isinstance(self._target, StringWriter) and not self._is_closed:
            self._target.write(text, *span)  # which takes a null
        else:
            super().write(text, *span)

    def println(self, value: object = "") -> None:
        super().println(value)
        if self._flushes:
            self.flush()

    def printf(self, *arguments: object) -> Self:
        super().printf(*arguments)
        if self._flushes:
            self.flush()
        return self

    format = printf

    def flush(self) -> None:
        if not self._is_closed:
            self._target.flush()

    def close(self) -> None:
        self._is_closed = True
        self._target.close()
