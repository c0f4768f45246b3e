"""Writers and `PrintStream`."""

from __future__ import annotations

import codecs
import os
from collections.abc import Callable
from typing import Any

from ..compat import Self
from ..lang.builders import StringBuffer, StringBuilder
from ..lang.characters import Character
from ..lang.exceptions import (
    MalformedInputException,
    UnmappableCharacterException,
)
from ..lang.formatting import pieces
from ..lang.interfaces import Appendable, Closeable, Flushable, Locking
from ..lang.objects import JavaObject, to_string
from ..lang.strings import String
from ..lang.text import encode, joined, units
from ..lang.throwables import IllegalArgumentException, IOException
from ..porting.arrays import CharArray
from ..public import public
from .binary import check_range
from .streams import BufferedOutputStream, PassingOutputStream, check_size


@public("java.io")
class Writer(Locking, Appendable, Closeable, Flushable):
    """A subclass gives `write_range` for Java's `write(char[], int, int)`, as for a stream."""

    def write_range(self, source: CharArray, offset: int, length: int) -> None:
        raise NotImplementedError

    def write_one(self, code: int) -> None:
        self.write_range(CharArray(chr(code & 0xFFFF)), 0, 1)

    def write_array(self, source: CharArray) -> None:
        self.write_range(source, 0, len(source))

    def write_part(self, text: str, offset: int, length: int) -> None:
        self.write_range(
            CharArray(units(String.substring(text, offset, offset + length))), 0, length
        )

    def write_text(self, text: str) -> None:
        self.write_part(text, 0, len(units(text)))

    def write(self, source: Any, *span: int) -> None:
        if isinstance(source, int):
            self.write_one(source)
        elif isinstance(source, CharArray):
            self.write_range(source, *span) if span else self.write_array(source)
        else:
            text = "".join(source) if isinstance(source, list) else source
            self.write_part(text, *span) if span else self.write_text(text)

    def append_text(self, text: object) -> Self:
        self.write_text(to_string(text))
        return self

    def append_char(self, unit: str) -> Self:
        self.write_one(ord(unit))
        return self

    def append_part(self, text: object, start: int, end: int) -> Self:
        return self.append_text(String.substring(to_string(text), start, end))

    def flush(self) -> None:
        """Nothing is held back, unless a subclass says so."""


class PuttingWriter(Writer):
    """One of the JDK's own, all of whose forms end in `_put`."""

    def _put(self, text: str) -> None:
        raise NotImplementedError

    def write_range(self, source: CharArray, offset: int, length: int) -> None:
        check_range(offset, length, len(source))
        self._put("".join(source[offset : offset + length]))

    def write_one(self, code: int) -> None:
        self._put(chr(code & 0xFFFF))

    def write_part(self, text: str, offset: int, length: int) -> None:
        self._put(String.substring(text, offset, offset + length))


@public("java.io")
class FilterWriter(Writer):
    def __init__(self, target: Writer) -> None:
        super().__init__(target)
        self.out = target

    def write_one(self, code: int) -> None:
        self.out.write_one(code)

    def write_range(self, source: CharArray, offset: int, length: int) -> None:
        self.out.write_range(source, offset, length)

    def write_part(self, text: str, offset: int, length: int) -> None:
        self.out.write_part(text, offset, length)

    def flush(self) -> None:
        self.out.flush()

    def close(self) -> None:
        self.out.close()


@public("java.io")
class StringWriter(PuttingWriter, JavaObject):
    def __init__(self, size: int = 16) -> None:
        if size < 0:
            raise IllegalArgumentException("Negative buffer size")
        self._text = StringBuffer()

    def _put(self, text: str) -> None:
        self._text.append(text)

    def write_text(self, text: str) -> None:
        self._put(to_string(text))

    def write_part(self, text: str, offset: int, length: int) -> None:
        super().write_part(to_string(text), offset, length)

    def getBuffer(self) -> StringBuffer:
        return self._text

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
class OutputStreamWriter(PuttingWriter):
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
class BufferedWriter(PuttingWriter):
    def __init__(self, target: Writer, size: int = 8192) -> None:
        check_size(size)
        self._target, self._size, self._text = target, size, StringBuilder()

    def _put(self, text: str) -> None:
        if len(self._text.append(text)) >= self._size:
            self._drain()

    def write_part(self, text: str, offset: int, length: int) -> None:
        if length > 0:  # Java checks nothing else
            super().write_part(text, offset, length)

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


class Printing(Appendable):
    _put: Callable[..., None]

    def append(self, text: object, *ends: int) -> Self:
        self._put(String.substring(to_string(text), *ends) if ends else to_string(text))
        return self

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
