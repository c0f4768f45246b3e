"""`StringBuilder` and `StringJoiner`."""

from __future__ import annotations

from typing import Any

from ..compat import Self
from ..porting.arrays import CharArray
from ..porting.nulls import text_of
from ..public import public
from ..util.containers import IntStream
from .characters import from_code_point
from .exceptions import NegativeArraySizeException, StringIndexOutOfBoundsException
from .interfaces import Appendable, Comparable
from .locks import with_locks
from .objects import MISSING, JavaObject, to_string
from .strings import String
from .text import joined, units


@public("java.lang")
class StringBuilder(JavaObject, Appendable, Comparable):
    def __init__(self, start: str | int | StringBuilder = "") -> None:
        if isinstance(start, int) and start < 0:
            raise NegativeArraySizeException(str(start))
        self._units = [] if isinstance(start, int) else list(units(text_of(start)))

    def __str__(self) -> str:
        return joined("".join(self._units))

    def __len__(self) -> int:
        return len(self._units)

    def length(self) -> int:
        return len(self)

    def ensureCapacity(self, capacity: int) -> None:
        """A Python list manages its own."""

    def getChars(self, begin: int, end: int, target: CharArray, at: int) -> None:
        String.getChars(str(self), begin, end, target, at)

    def isEmpty(self) -> bool:
        return not self._units

    def _index(self, index: int, word: str = "index", slack: int = 0) -> int:
        if not 0 <= index < len(self) + slack:
            raise StringIndexOutOfBoundsException(f"{word} {index}, length {len(self)}")
        return index

    def _span(self, start: int, end: int) -> slice:
        if not 0 <= start <= end <= len(self):
            raise StringIndexOutOfBoundsException(f"start {start}, end {end}, length {len(self)}")
        return slice(start, end)

    def append(self, value: object, *span: int) -> Self:
        """A span is the start and the end in a string, or the offset and the length in an array."""
        if type(value) is str and value.isascii() and not span:
            self._units += value
            return self
        return self.insert(len(self), value, *span)

    write = append

    def insert(self, offset: int, value: Any, *span: int) -> Self:
        self._index(offset, "offset", slack=1)
        if isinstance(value, CharArray):
            text = String.valueOf(value, *span)
        else:
            text = String.substring(to_string(value), *span) if span else to_string(value)
        self._units[offset:offset] = units(text)
        return self

    def appendCodePoint(self, codePoint: int) -> Self:
        return self.append(from_code_point(codePoint))

    def charAt(self, index: int) -> str:
        return self._units[self._index(index)]

    def setCharAt(self, index: int, character: str) -> None:
        self._units[self._index(index)] = character

    def deleteCharAt(self, index: int) -> Self:
        del self._units[self._index(index)]
        return self

    def delete(self, start: int, end: int) -> Self:
        return self.replace(start, end, "")

    def replace(self, start: int, end: int, text: str) -> Self:
        self._units[self._span(start, min(end, len(self)))] = units(text)
        return self

    def setLength(self, length: int) -> None:
        if length < 0:
            raise StringIndexOutOfBoundsException(f"String index out of range: {length}")
        self._units[length:] = "\0" * (length - len(self))

    def substring(self, start: int, end: int = MISSING) -> str:
        return joined("".join(self._units[self._span(start, len(self) if end is MISSING else end)]))

    subSequence = substring

    def indexOf(self, text: str, start: int = 0) -> int:
        return String.indexOf(str(self), text, start)

    def lastIndexOf(self, text: str, start: int = 1 << 31) -> int:
        return String.lastIndexOf(str(self), text, start)

    def reverse(self) -> Self:
        self._units = list(units(str(self)[::-1]))
        return self

    def compareTo(self, other: StringBuilder) -> int:
        return String.compareTo(str(self), text_of(other))

    def chars(self) -> IntStream:
        return String.chars(str(self))


@public("java.lang")
@with_locks
class StringBuffer(StringBuilder): ...


@public("java.util")
class StringJoiner(JavaObject):
    def __init__(self, delimiter: str, prefix: str = "", suffix: str = "") -> None:
        self._delimiter, self._prefix, self._suffix = map(text_of, (delimiter, prefix, suffix))
        self._empty = self._prefix + self._suffix
        self._parts: list[str] = []

    def add(self, element: str | None) -> Self:
        self._parts.append(to_string(element))
        return self

    def setEmptyValue(self, text: str) -> Self:
        self._empty = text_of(text)
        return self

    def length(self) -> int:
        return String.length(str(self))

    def __str__(self) -> str:
        whole = self._prefix + self._delimiter.join(self._parts) + self._suffix
        return joined(whole) if self._parts else self._empty
