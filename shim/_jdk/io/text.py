"""Readers, writers and `PrintStream`."""

from __future__ import annotations

import codecs
import os
import re
from typing import Any

from ..compat import Self
from ..lang.builders import StringBuilder
from ..lang.characters import Character
from ..lang.exceptions import (
    MalformedInputException,
    UncheckedIOException,
    UnmappableCharacterException,
)
from ..lang.formatting import pieces
from ..lang.interfaces import Appendable, Closeable, Flushable
from ..lang.objects import MISSING, JavaObject, to_string
from ..lang.strings import String
from ..lang.text import AS_JAVA, decode, encode, joined, units
from ..lang.throwables import IllegalArgumentException, IOException
from ..porting.nulls import nonnull
from ..public import public
from ..util.containers import Stream
from .binary import check_range
from .streams import BufferedOutputStream, PassingOutputStream, check_size

_LINE_END = re.compile(r"\r\n?|\n")


@public("java.io")
class Reader(Closeable):
    _buffer, _position, _is_closed = "", 0, False

    def _fetch(self) -> str:
        """Some more text, or none at the end."""
        return ""

    def _fill(self) -> bool:
        if self._is_closed:
            raise IOException("Stream closed")
        if self._position == len(self._buffer):
            self._buffer, self._position = units(self._fetch()), 0
        return bool(self._buffer)

    def _take(self, size: int) -> str:
        """Up to so many UTF-16 units."""
        self._fill()
        text = self._buffer[self._position : self._position + size]
        self._position += len(text)
        return text

    def read(self, target: Any = MISSING, *span: int) -> int:
        if target is MISSING:
            return ord(unit) if (unit := self._take(1)) else -1
        offset, length = span or (0, len(target))
        check_range(offset, length, len(target))
        text = self._take(length)
        target[offset : offset + len(text)] = text
        return len(text) or -bool(length)

    def transferTo(self, writer: Writer) -> int:
        writer.write(text := self.read_all())
        return len(units(text))

    def read_all(self) -> str:
        return joined("".join(iter(lambda: self._take(1 << 20), "")))

    def close(self) -> None:
        self._is_closed = True


@public("java.io")
class StringReader(Reader):
    def __init__(self, text: str) -> None:
        self._buffer = units(text)


@public("java.io")
class InputStreamReader(Reader):
    def __init__(self, source: Any, charset: str = "UTF-8") -> None:
        decode(b"", charset)
        self._source, self._charset, self._errors = source, charset, AS_JAVA
        self._decoder: Any = None

    def _fetch(self) -> str:
        while True:
            data = self._source.read(8192)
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

    def close(self) -> None:
        super().close()
        self._source.close()


@public("java.io")
class BufferedReader(Reader):
    def __init__(self, source: Reader, size: int = 8192) -> None:
        check_size(size)
        self._source, self._follows_return = source, False

    def _fetch(self) -> str:
        text = self._source._take(8192)
        skips, self._follows_return = self._follows_return and text.startswith("\n"), False
        return (text[1:] or self._fetch()) if skips else text

    def readLine(self) -> str | None:
        parts = []
        while self._fill():
            end = _LINE_END.search(self._buffer, self._position)
            parts.append(self._buffer[self._position : end.start() if end else None])
            self._position = end.end() if end else len(self._buffer)
            if end:
                self._follows_return = end[0] == "\r" and self._position == len(self._buffer)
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


class _Appending(Appendable):
    def _put(self, text: str) -> None:
        raise NotImplementedError

    def append(self, text: object, *ends: int) -> Self:
        self._put(String.substring(to_string(text), *ends) if ends else to_string(text))
        return self


@public("java.io")
class Writer(_Appending, Closeable, Flushable):
    def write(self, text: Any, *span: int) -> None:
        """Takes a character's code, or a string or an array with perhaps an offset and a length."""
        text = chr(text & 0xFFFF) if isinstance(text, int) else "".join(nonnull(text))
        self._put(String.substring(text, span[0], sum(span)) if span else text)

    def flush(self) -> None:
        """Nothing is held back, unless a subclass says so."""


@public("java.io")
class StringWriter(Writer, JavaObject):
    def __init__(self, size: int = 16) -> None:
        if size < 0:
            raise IllegalArgumentException("Negative buffer size")
        self._text = StringBuilder()

    def _put(self, text: str) -> None:
        self._text.append(text)

    def write(self, text: Any, *span: int) -> None:
        super().write("null" if text is None else text, *span)

    def __str__(self) -> str:
        return str(self._text)


def encode_strictly(text: str, charset: str) -> bytes:
    data = encode(text, charset)
    try:
        joined(text).encode(charset)
    except UnicodeEncodeError as error:
        lost = error.object[error.start]
        is_half = "\ud800" <= lost <= "\udfff"
        kind = MalformedInputException if is_half else UnmappableCharacterException
        raise kind(f"Input length = {len(units(lost))}") from None
    return data


class Encoding:
    """Turns text into bytes piece by piece. The first half of a pair waits for the second."""

    is_strict = False  # as the writers of `Files` are

    def __init__(self, charset: str) -> None:
        encode("", charset)
        self._charset, self._waiting = charset, ""

    def __call__(self, text: str) -> bytes:
        text, self._waiting = self._waiting + text, ""
        if Character.isHighSurrogate(text[-1:]):
            text, self._waiting = text[:-1], text[-1]
        data = (encode_strictly if self.is_strict else encode)(text, self._charset)
        if data and codecs.lookup(self._charset).name == "utf-16":  # its mark is written once
            self._charset = "UTF-16BE"
        return data

    def rest(self) -> bytes:
        text, self._waiting = self._waiting, ""
        return encode(text, self._charset)


@public("java.io")
class OutputStreamWriter(Writer):
    def __init__(self, target: Any, charset: str = "UTF-8") -> None:
        self._target, self._encoding = BufferedOutputStream(target), Encoding(charset)

    def _put(self, text: str) -> None:
        if self._target._is_closed:
            raise IOException("Stream closed")
        self._target.write(self._encoding(text))

    def flush(self) -> None:
        self._put("")
        self._target.flush()

    def close(self) -> None:
        self._target.write(self._encoding.rest())
        self._target.close()


@public("java.io")
class BufferedWriter(Writer):
    def __init__(self, target: Writer, size: int = 8192) -> None:
        check_size(size)
        self._target, self._size, self._text = target, size, StringBuilder()

    def _put(self, text: str) -> None:
        if len(self._text.append(text)) >= self._size:
            self._drain()

    def write(self, text: Any, *span: int) -> None:
        if not (
            span and span[1] <= 0 and isinstance(text, str | None)
        ):  # which Java does not check
            super().write(text, *span)

    def _drain(self) -> None:
        if self._text:
            self._target.write(str(self._text))
            self._text.setLength(0)

    def newLine(self) -> None:
        self._put(os.linesep)

    def flush(self) -> None:
        self._drain()
        self._target.flush()

    def close(self) -> None:
        self._drain()
        self._target.close()


class Printing(_Appending):
    def print(self, value: object) -> None:
        self._put(String.valueOf(value))

    def println(self, value: object = "") -> None:
        self._put(String.valueOf(value) + os.linesep)

    def printf(self, *arguments: object) -> Self:
        done = []
        try:
            for piece in pieces(arguments):
                done.append(piece)
        finally:  # Java has printed what comes before an argument that it refuses
            self._put(joined("".join(done)))
        return self

    format = printf


class PrintingStream(Printing, PassingOutputStream):
    def __init__(self, target: Any, charset: str = "UTF-8") -> None:
        super().__init__(target)
        self._encoding = Encoding(charset)

    def _put(self, text: str) -> None:
        self._store(self._encoding(text))

    def close(self) -> None:
        self._store(self._encoding.rest())
        super().close()

    def write(self, data: Any, *span: int) -> None:
        """Takes a string too, as a Python text file does."""
        if isinstance(data, str):
            self._put(data)
        else:
            super().write(data, *span)
