"""`Scanner` and `StringTokenizer`."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from typing import Any, TypeVar

from ..compat import Self
from ..io.buffers import CharBuffer
from ..io.file_streams import FileInputStream
from ..io.files import Files
from ..io.paths import Path
from ..io.readers import InputStreamReader, Reader, StringReader
from ..io.streams import ByteArrayInputStream
from ..lang.boxes import Double, Float, Integer, Long
from ..lang.characters import Character
from ..lang.exceptions import InputMismatchException
from ..lang.interfaces import Closeable
from ..lang.text import Charset, joined
from ..lang.throwables import (
    IllegalArgumentException,
    IllegalStateException,
    IOException,
    NoSuchElementException,
    NumberFormatException,
)
from ..porting.nulls import nonnull
from ..public import public
from .containers import Stream
from .iterators import JavaIterator
from .regex import Pattern

T = TypeVar("T")

_WHITESPACE = re.compile(f"[{''.join(filter(Character.isWhitespace, map(chr, range(0x3001))))}]+")
_LINE_END = re.compile("\r\n|[\n\r\u2028\u2029\x85]")
_GROUPED = r"(?:\d+|[1-9]\d{0,2}(?:,\d{3})+)"
_DECIMAL = re.compile(
    rf"[+-]?(?:(?:{_GROUPED}(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?|NaN|Infinity"
    r"|0[xX][\da-fA-F]*\.[\da-fA-F]+[pP][+-]?\d+)"
)


def _whole(parse: Callable[[str, int], int], radix: int = 10) -> Callable[[str], int]:
    if not 2 <= radix <= 36:
        raise IllegalArgumentException(f"radix:{radix}")
    grouped = re.compile(r"[+-]?[1-9]\w{0,2}(,\w{3})+")
    return lambda token: parse(token.replace(",", "") if grouped.fullmatch(token) else token, radix)


def _real(parse: Callable[[str], float]) -> Callable[[str], float]:
    def read(token: str) -> float:
        if not _DECIMAL.fullmatch(token):
            raise NumberFormatException()
        return parse(token.replace(",", ""))

    return read


def _truth(token: str) -> bool:
    if token.lower() not in ("true", "false"):
        raise NumberFormatException()
    return token.lower() == "true"


class _StrictReader(InputStreamReader):
    """A `File` is read so. What is malformed is lost with all that was asked for beside it."""

    def take(self, size: int) -> str:
        self._errors = "strict"
        text = self._take(1024)
        return text + self._take(1024 - len(text))


def _reader_of(source: Any, charset: str) -> Reader:
    try:
        Charset.forName(nonnull(charset))
    except IllegalArgumentException as error:
        raise IllegalArgumentException(error) from error
    if isinstance(source, Path):
        source = (
            ByteArrayInputStream(b"") if Files.isDirectory(source) else Files.newInputStream(source)
        )
    elif isinstance(source, os.PathLike):
        return _StrictReader(FileInputStream(source), charset)
    if isinstance(source, (str, CharBuffer)):
        return StringReader(str(source))
    return source if isinstance(source, Reader) else InputStreamReader(source, charset)


@public("java.util")
class Scanner(JavaIterator[str], Closeable):
    """It reads no further than it must, so that a program can answer each line that is typed."""

    def __init__(self, source: Any, charset: str = "UTF-8") -> None:
        self._reader = _reader_of(nonnull(source), charset)
        self._text, self._at, self._delimiter = "", 0, _WHITESPACE
        self._is_over = self._is_closed = False

    def _read_more(self) -> bool:
        """Indexes after `_at` are then no longer valid."""
        rest = self._text[self._at :]
        try:
            more = "" if self._is_over else self._reader.take(max(len(rest), 8192))
        except IOException:  # which Java takes for the end
            more = ""
        self._text, self._at, self._is_over = joined(rest + more), 0, not more
        return bool(more)

    def _check_open(self) -> None:
        if self._is_closed:
            raise IllegalStateException("Scanner closed")

    def _token(self) -> tuple[int, int] | None:
        self._check_open()
        while True:
            before = self._delimiter.match(self._text, self._at)
            start = before.end() if before else self._at
            after = self._delimiter.search(self._text, start)
            if after and after.end() == start:
                after = (
                    self._delimiter.search(self._text, start + 1) if self._text[start:] else None
                )
            is_sure = after and (self._delimiter is _WHITESPACE or after.end() < len(self._text))
            if is_sure or self._is_over:
                end = after.start() if after else len(self._text)
                return (start, end) if start < len(self._text) else None
            self._read_more()

    def _next(self, convert: Callable[[str], T]) -> T:
        if (span := self._token()) is None:
            self._at = len(self._text)
            raise NoSuchElementException()
        self._at = span[0]
        try:
            value = convert(self._text[span[0] : span[1]])
        except NumberFormatException as error:
            is_too_large = self._text[span[0] : span[1]].lstrip("+-").isdigit()
            raise InputMismatchException(error.getMessage() if is_too_large else None) from None
        self._at = span[1]
        return value

    def _has(self, convert: Callable[[str], object]) -> bool:
        if (span := self._token()) is None:
            return False
        try:
            convert(self._text[span[0] : span[1]])
        except NumberFormatException:
            return False
        return True

    def useDelimiter(self, pattern: Pattern | str) -> Self:
        if pattern is None:
            raise IllegalArgumentException("Pattern cannot be null")
        self._delimiter = (
            Pattern.compile(pattern) if isinstance(pattern, str) else pattern
        )._compiled
        return self

    def useLocale(self, locale: object) -> Self:
        """Each of ours writes numbers in the same way."""
        nonnull(locale)
        return self

    def hasNext(self) -> bool:
        return self._has(str)

    def next(self) -> str:
        return self._next(str)

    def tokens(self) -> Stream[str]:
        return Stream(self)

    def hasNextInt(self, *radix: int) -> bool:
        return self._has(_whole(Integer.parseInt, *radix))

    def nextInt(self, *radix: int) -> int:
        return self._next(_whole(Integer.parseInt, *radix))

    def hasNextLong(self, *radix: int) -> bool:
        return self._has(_whole(Long.parseLong, *radix))

    def nextLong(self, *radix: int) -> int:
        return self._next(_whole(Long.parseLong, *radix))

    def hasNextDouble(self) -> bool:
        return self._has(_real(Double.parseDouble))

    def nextDouble(self) -> float:
        return self._next(_real(Double.parseDouble))

    def hasNextFloat(self) -> bool:
        return self._has(_real(Float.parseFloat))

    def nextFloat(self) -> float:
        return self._next(_real(Float.parseFloat))

    def hasNextBoolean(self) -> bool:
        return self._has(_truth)

    def nextBoolean(self) -> bool:
        return self._next(_truth)

    def hasNextLine(self) -> bool:
        self._check_open()
        return self._at < len(self._text) or self._read_more()

    def nextLine(self) -> str:
        if not self.hasNextLine():
            raise NoSuchElementException("No line found")
        while True:
            end = _LINE_END.search(self._text, self._at)
            if self._is_over or (end and (end[0] != "\r" or end.end() < len(self._text))):
                line = self._text[self._at : end.start() if end else None]
                self._at = end.end() if end else len(self._text)
                return line
            self._read_more()

    def close(self) -> None:
        self._is_closed = True
        self._reader.close()


@public("java.util")
class StringTokenizer:
    def __init__(self, text: str, delimiters: str = " \t\n\r\f", gives_them: bool = False) -> None:
        listed = re.escape(nonnull(delimiters))
        pattern = f"[^{listed}]+" + f"|[{listed}]" * gives_them if listed else "(?s).+"
        self._tokens = re.findall(pattern, nonnull(text))[::-1]

    def countTokens(self) -> int:
        return len(self._tokens)

    def hasMoreTokens(self) -> bool:
        return bool(self._tokens)

    def nextToken(self) -> str:
        if not self._tokens:
            raise NoSuchElementException()
        return str(self._tokens.pop())

    hasMoreElements, nextElement = hasMoreTokens, nextToken
