"""`Character`. A `char` is a `str` of one UTF-16 unit, and a code point an `int`."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable
from typing import Any, TypeVar

from ..porting.arrays import CharArray
from ..public import public
from .objects import Exact
from .text import units
from .throwables import IllegalArgumentException
from .types import StandsFor

C = TypeVar("C", str, int)
_SPACES = ("Zs", "Zl", "Zp")
_NO_BREAK = "\xa0\u2007\u202f"


def _text(character: str | int) -> str:
    if isinstance(character, str):
        return character
    return chr(character) if 0 <= character <= 0x10FFFF else "\uffff"


def _category(character: str | int) -> str:
    return unicodedata.category(_text(character))


def _recased(character: C, *changes: Callable[[str], str]) -> C:
    """By the first change that gives a single character."""
    for change in changes:
        if len(changed := change(text := _text(character))) == 1:
            if changed == text:
                break
            return changed if isinstance(character, str) else ord(changed)
    return character


def from_code_point(codePoint: int) -> str:
    if not 0 <= codePoint <= 0x10FFFF:
        raise IllegalArgumentException(
            f"Not a valid Unicode code point: 0x{codePoint & 0xFFFFFFFF:X}"
        )
    return chr(codePoint)


@public("java.lang")
class Character(str, metaclass=StandsFor):
    """`Character(c)` marks a string as a `char`, for where Java can tell."""

    __slots__ = ()
    _box = "char"
    MIN_VALUE, MAX_VALUE, SIZE, BYTES, MIN_RADIX, MAX_RADIX = "\0", "\uffff", 16, 2, 2, 36
    MIN_CODE_POINT, MIN_SUPPLEMENTARY_CODE_POINT, MAX_CODE_POINT = 0, 0x10000, 0x10FFFF
    MIN_SURROGATE = MIN_HIGH_SURROGATE = "\ud800"
    MAX_HIGH_SURROGATE, MIN_LOW_SURROGATE = "\udbff", "\udc00"
    MAX_SURROGATE = MAX_LOW_SURROGATE = "\udfff"

    def __new__(cls, value: str | None) -> Any:
        return None if value is None else super().__new__(cls, value)

    @staticmethod
    def _stands_for(value: object) -> bool:
        return type(value) in (Character, _ExactCharacter)

    @staticmethod
    def boxed(character: str | None) -> Any:
        """For where it is held as an `Object`, beside strings."""
        return _ExactCharacter(character)

    @staticmethod
    def valueOf(character: str) -> str:
        boxed: str = Character(character)
        return boxed

    @staticmethod
    def toString(character: str | int) -> str:
        return str(character) if isinstance(character, str) else from_code_point(character)

    @staticmethod
    def compare(first: str, second: str) -> int:
        return ord(first) - ord(second)

    compareTo = compare

    @staticmethod
    def isDigit(character: str | int) -> bool:
        return _category(character) == "Nd"

    @staticmethod
    def isLetter(character: str | int) -> bool:
        return _category(character)[0] == "L"

    @staticmethod
    def isLetterOrDigit(character: str | int) -> bool:
        return Character.isLetter(character) or Character.isDigit(character)

    @staticmethod
    def isUpperCase(character: str | int) -> bool:
        return _text(character).isupper()

    @staticmethod
    def isLowerCase(character: str | int) -> bool:
        return _text(character).islower()

    @staticmethod
    def isSpaceChar(character: str | int) -> bool:
        return _category(character) in _SPACES

    @staticmethod
    def isWhitespace(character: str | int) -> bool:
        is_space = Character.isSpaceChar(character) and _text(character) not in _NO_BREAK
        return is_space or _text(character) in "\t\n\v\f\r\x1c\x1d\x1e\x1f"

    @staticmethod
    def isISOControl(character: str | int) -> bool:
        return _category(character) == "Cc"

    @staticmethod
    def isJavaIdentifierStart(character: str | int) -> bool:
        return Character.isLetter(character) or _category(character) in ("Nl", "Sc", "Pc")

    @staticmethod
    def isJavaIdentifierPart(character: str | int) -> bool:
        return (
            Character.isJavaIdentifierStart(character)
            or _category(character) in ("Nd", "Mc", "Mn", "Cf")
            or (Character.isISOControl(character) and not Character.isWhitespace(character))
        )

    @staticmethod
    def toUpperCase(character: C) -> C:
        return _recased(character, str.upper, str.title)

    @staticmethod
    def toLowerCase(character: C) -> C:
        return _recased(character, lambda text: text.lower()[0])

    @staticmethod
    def digit(character: str | int, radix: int) -> int:
        text = _text(character)
        is_latin = text.isascii() or "\uff21" <= text <= "\uff5a"
        if Character.isDigit(text) or (is_latin and text.isalpha()):
            value = int(unicodedata.normalize("NFKC", text), 36)
            return value if value < radix and 2 <= radix <= 36 else -1
        return -1

    @staticmethod
    def forDigit(digit: int, radix: int) -> str:
        if not (0 <= digit < radix and 2 <= radix <= 36):
            return "\0"
        return chr(ord("0") + digit if digit < 10 else ord("a") + digit - 10)

    @staticmethod
    def getNumericValue(character: str | int) -> int:
        if (digit := Character.digit(character, 36)) >= 0:
            return digit
        value = unicodedata.numeric(_text(character), -1.0)
        return int(value) if value.is_integer() and value < 1 << 31 else -2

    @staticmethod
    def isSurrogate(character: str) -> bool:
        return "\ud800" <= character <= "\udfff"

    @staticmethod
    def isHighSurrogate(character: str) -> bool:
        return "\ud800" <= character <= "\udbff"

    @staticmethod
    def isLowSurrogate(character: str) -> bool:
        return "\udc00" <= character <= "\udfff"

    @staticmethod
    def isSurrogatePair(high: str, low: str) -> bool:
        return Character.isHighSurrogate(high) and Character.isLowSurrogate(low)

    @staticmethod
    def isSupplementaryCodePoint(codePoint: int) -> bool:
        return 0x10000 <= codePoint <= 0x10FFFF

    @staticmethod
    def toCodePoint(high: str, low: str) -> int:
        return 0x10000 + (ord(high) - 0xD800 << 10) + ord(low) - 0xDC00

    @staticmethod
    def charCount(codePoint: int) -> int:
        return 2 if codePoint >= 0x10000 else 1

    @staticmethod
    def toChars(codePoint: int) -> CharArray:
        return CharArray(units(from_code_point(codePoint)))


class _ExactCharacter(Exact, Character):
    __slots__ = ()
