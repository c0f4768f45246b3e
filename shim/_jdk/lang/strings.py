"""`String`. A Java string is a `str`, so `s.length()` is `String.length(s)`.

Indexes count UTF-16 units. A pair of surrogates is always kept as the one character that it means.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from ..porting.arrays import Array, ByteArray, CharArray, IntArray
from ..porting.nulls import nonnull, text_of
from ..public import public
from ..util.comparators import Comparator
from ..util.containers import IntStream, Stream
from ..util.regex import Pattern
from .characters import Character, from_code_point
from .exceptions import StringIndexOutOfBoundsException
from .formatting import Locale, formatted
from .objects import MISSING, compare, hash_code, to_string
from .text import decode, encode, joined, units
from .throwables import IllegalArgumentException
from .types import AsStr, StandsFor

_CONTROLS = "".join(map(chr, range(0x21)))
_WHITESPACE = "".join(filter(Character.isWhitespace, map(chr, range(0x3001))))
_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n)|([^\r\n]+)")


def check_index(index: int, length: int) -> int:
    if not 0 <= index < length:
        raise StringIndexOutOfBoundsException(f"String index out of range: {index}")
    return index


def check_span(begin: int, end: int, length: int) -> slice:
    if not 0 <= begin <= end <= length:
        raise StringIndexOutOfBoundsException(f"begin {begin}, end {end}, length {length}")
    return slice(begin, end)


def lines_of(text: str) -> list[str]:
    return [ended or last for ended, last in _LINE.findall(text)]


def _sought(target: str | int) -> str:
    if isinstance(target, str):
        return units(target)
    return units(chr(target)) if 0 <= target <= 0x10FFFF else "\U0010ffff"


def _folded(text: str) -> str:
    return "".join(Character.toLowerCase(Character.toUpperCase(character)) for character in text)


_SPECIAL = ".$|()[{^?*+\\"  # in a regular expression


@public("java.lang")
class CharSequence(AsStr, metaclass=StandsFor):
    """Its functions take a `StringBuilder` too."""

    @staticmethod
    def _stands_for(value: object) -> bool:
        return isinstance(value, String) or hasattr(value, "charAt")

    @staticmethod
    def length(text: str) -> int:
        return len(text if type(text) is str and text.isascii() else units(text_of(text)))

    @staticmethod
    def isEmpty(text: str) -> bool:
        return not len(text)

    @staticmethod
    def charAt(text: str, index: int) -> str:
        if type(text) is str and text.isascii() and 0 <= index < len(text):
            return text[index]
        split = units(text_of(text))
        return split[check_index(index, len(split))]

    @staticmethod
    def subSequence(text: str, begin: int, end: int) -> str:
        return String.substring(text_of(text), begin, end)

    @staticmethod
    def chars(text: str) -> IntStream:
        return IntStream(map(ord, units(text_of(text))))

    @staticmethod
    def codePoints(text: str) -> IntStream:
        return IntStream(map(ord, joined(text_of(text))))


@public("java.lang")
class String(CharSequence):
    """Calling it is Java's `new String(...)`."""

    CASE_INSENSITIVE_ORDER: Comparator[str] = Comparator(
        lambda a, b: compare(_folded(a), _folded(b))
    )

    def __new__(cls, source: Any = "", *rest: Any) -> Any:
        if len(rest) >= 2:
            (offset, count), rest = rest[:2], rest[2:]
            decode(b"", rest[0] if rest else "UTF-8")  # Java looks the charset up first
            if offset < 0 or count < 0 or offset + count > len(source):
                raise StringIndexOutOfBoundsException(
                    f"offset {offset}, count {count}, length {len(source)}"
                )
            part = source[offset : offset + count]
            source = list(map(from_code_point, part)) if isinstance(source, IntArray) else part
        if isinstance(source, (bytes, bytearray, memoryview)):
            return decode(bytes(source), rest[0] if rest else "UTF-8")
        return joined("".join(source)) if isinstance(source, list) else text_of(source)

    @staticmethod
    def _stands_for(value: object) -> bool:
        return isinstance(value, str) and not isinstance(value, Character)

    @staticmethod
    def valueOf(value: object, *span: int) -> str:
        return str(String(value, *span)) if isinstance(value, CharArray) else to_string(value)

    copyValueOf = valueOf
    hashCode, compareTo = staticmethod(hash_code), staticmethod(compare)

    @staticmethod
    def format(*arguments: object) -> str:  # type: ignore[override]
        return formatted(arguments)

    @staticmethod
    def formatted(template: str, *arguments: object) -> str:
        return formatted((None, template, *arguments))

    @staticmethod
    def join(delimiter: str, *elements: Any) -> str:  # type: ignore[override]
        is_collection = len(elements) == 1 and not isinstance(elements[0], (CharSequence, str))
        parts: Iterable[object] = elements[0] if is_collection else elements
        return joined(text_of(delimiter).join(map(to_string, parts)))

    @staticmethod
    def concat(text: str, other: str) -> str:
        return joined(text + other)

    @staticmethod
    def repeat(text: str, count: int) -> str:
        if count < 0:
            raise IllegalArgumentException(f"count is negative: {count}")
        return joined(text * count)

    @staticmethod
    def substring(text: str, begin: int, end: int = MISSING) -> str:
        split = units(text)
        return joined(split[check_span(begin, len(split) if end is MISSING else end, len(split))])

    @staticmethod
    def codePointAt(text: str, index: int) -> int:
        split = units(text)
        return ord(joined(split[check_index(index, len(split)) : index + 2])[0])

    @staticmethod
    def codePointCount(text: str, begin: int, end: int) -> int:
        return len(String.substring(text, begin, end))

    @staticmethod
    def toCharArray(text: str) -> CharArray:
        return CharArray(units(text))

    @staticmethod
    def getChars(text: str, begin: int, end: int, target: CharArray, at: int) -> None:
        part = units(text_of(text))[check_span(begin, end, String.length(text))]
        target[check_span(at, at + len(part), len(target))] = part

    @staticmethod
    def intern(text: str) -> str:
        return text_of(text)

    @staticmethod
    def regionMatches(text: str, *arguments: Any) -> bool:
        """Takes `ignoreCase` or not, an offset, the other string, its offset and a length."""
        *ignores_case, offset, other, other_offset, length = arguments
        size = len(units(text))
        if not any(ignores_case):  # else Java gets to it last, and only then throws
            nonnull(other)
        if offset < 0 or other_offset < 0 or offset > size - length:
            return False
        sides = (units(text), offset), (units(other), other_offset)
        if any(not 0 <= start <= len(whole) - length for whole, start in sides):
            return False
        first, second = (whole[start : start + max(length, 0)] for whole, start in sides)
        return String.equalsIgnoreCase(first, second) if any(ignores_case) else first == second

    @staticmethod
    def getBytes(text: str, charset: str = "UTF-8") -> ByteArray:
        return ByteArray(encode(text, charset))

    @staticmethod
    def equals(text: str, other: object) -> bool:
        return text_of(text) == other

    @staticmethod
    def contentEquals(text: str, other: str) -> bool:
        return text_of(text) == text_of(other)

    @staticmethod
    def equalsIgnoreCase(text: str, other: str | None) -> bool:
        return _folded(text) == (other and _folded(other))

    @staticmethod
    def compareToIgnoreCase(text: str, other: str) -> int:
        return String.CASE_INSENSITIVE_ORDER(text, other)

    @staticmethod
    def contains(text: str, part: str) -> bool:
        return units(text_of(part)) in units(text)

    @staticmethod
    def startsWith(text: str, prefix: str, offset: int = 0) -> bool:
        split = units(text)
        return offset >= 0 and split.startswith(units(prefix), offset)

    @staticmethod
    def endsWith(text: str, suffix: str) -> bool:
        return units(text).endswith(units(suffix))

    @staticmethod
    def indexOf(text: str, target: str | int, start: int = 0) -> int:
        split = units(text)
        return split.find(_sought(target), max(0, min(start, len(split))))

    @staticmethod
    def lastIndexOf(text: str, target: str | int, start: int = 1 << 31) -> int:
        split, sought = units(text), _sought(target)
        return split.rfind(sought, 0, start + len(sought)) if start >= 0 else -1

    @staticmethod
    def replace(text: str, target: str, replacement: str) -> str:  # type: ignore[override]
        return joined(units(text).replace(units(text_of(target)), text_of(replacement)))

    @staticmethod
    def toUpperCase(text: str, locale: Locale = Locale.ROOT) -> str:
        return text.upper()

    @staticmethod
    def toLowerCase(text: str, locale: Locale = Locale.ROOT) -> str:
        return text.lower()

    @staticmethod
    def trim(text: str) -> str:
        return text.strip(_CONTROLS)

    @staticmethod
    def strip(text: str) -> str:  # type: ignore[override]
        return text.strip(_WHITESPACE)

    @staticmethod
    def stripLeading(text: str) -> str:
        return text.lstrip(_WHITESPACE)

    @staticmethod
    def stripTrailing(text: str) -> str:
        return text.rstrip(_WHITESPACE)

    @staticmethod
    def isBlank(text: str) -> bool:
        return not text.strip(_WHITESPACE)

    @staticmethod
    def lines(text: str) -> Stream[str]:
        return Stream(lines_of(text))

    @staticmethod
    def indent(text: str, count: int) -> str:
        def shifted(line: str) -> str:
            return " " * count + max(line[max(-count, 0) :], String.stripLeading(line), key=len)

        return "".join(shifted(line) + "\n" for line in lines_of(text))

    @staticmethod
    def matches(text: str, regex: str) -> bool:
        return Pattern.compile(regex).matcher(text).matches()

    @staticmethod
    def split(text: str, regex: str, limit: int = 0) -> Array[str]:  # type: ignore[override]
        if not limit and text and len(regex) == 1 and regex.isascii() and regex not in _SPECIAL:
            return Array(parts if (parts := text.rstrip(regex).split(regex)) != [""] else [])
        return Pattern.compile(regex).split(text, limit)

    @staticmethod
    def replaceAll(text: str, regex: str, replacement: str) -> str:
        return Pattern.compile(regex).matcher(text).replaceAll(replacement)

    @staticmethod
    def replaceFirst(text: str, regex: str, replacement: str) -> str:
        return Pattern.compile(regex).matcher(text).replaceFirst(replacement)
