"""JSON as Gson reads and writes it. A document is dicts, lists, strings, `Number`, bools and None.

Gson is lenient: it takes comments, unquoted and single-quoted strings, `;` and `=`, and gaps in
arrays, and it ignores whatever follows the first value.
"""

from __future__ import annotations

import json
import re
from typing import Any

from ...._jdk.lang.text import from_utf16, java_length, utf16
from ...._jdk.lang.throwables import RuntimeException
from ...values.exceptions import InvalidProtocolBufferException


class Number(str):
    """A number as it was written."""

    __slots__ = ()


Json = dict[str, "Json"] | list["Json"] | str | bool | None
_CONTROLS = {code: f"\\u{code:04x}" for code in (*range(32), 0x2028, 0x2029)}
_SHORT = dict(zip('"\\\t\b\n\r\f', '"\\tbnrf', strict=True))
_PLAIN = _CONTROLS | {ord(char): "\\" + letter for char, letter in _SHORT.items()}
_HTML_SAFE = _PLAIN | {ord(char): f"\\u{ord(char):04x}" for char in "<>&='"}
_NEEDS_ESCAPE = re.compile(r"""[\x00-\x1f"\\<>&='\u2028\u2029]""")


def quoted(text: str) -> str:
    return f'"{text.translate(_HTML_SAFE) if _NEEDS_ESCAPE.search(text) else text}"'


def shown(element: Json) -> str:
    """An element as Gson puts it into error messages."""
    if isinstance(element, dict):
        return "{" + ",".join(f"{shown(k)}:{shown(v)}" for k, v in element.items()) + "}"
    if isinstance(element, list):
        return "[" + ",".join(map(shown, element)) + "]"
    if type(element) is str:
        return f'"{element.translate(_PLAIN)}"'
    return element if type(element) is Number else json.dumps(element)


def _number(word: str) -> str:
    """Gson takes for text a numeral that outgrows its buffer, or whose start wraps around to 0."""
    if len(word) > 20:
        whole = re.split("[.eE]", word.lstrip("-"))[0]
        if len(word) >= 1024 or any(int(whole[:n]) % 2**64 == 0 for n in range(20, len(whole))):
            return word
    return Number(word)


_AS_GSON: dict[str, Any] = {
    "parse_float": _number,
    "parse_int": _number,
    "parse_constant": str,
    "strict": False,
}
_STRICT = json.JSONDecoder(**_AS_GSON)


def read(text: str) -> Json:
    try:
        document: Json = _STRICT.decode(text)
    except ValueError:
        return _Lenient(text).document()
    return document


class _Repeated(Exception):
    """A key stands twice in one object."""


def _without_repeats(pairs: list[tuple[str, Json]]) -> dict[str, Json]:
    members = dict(pairs)
    if len(members) < len(pairs):
        raise _Repeated
    return members


_WATCHFUL = json.JSONDecoder(object_pairs_hook=_without_repeats, **_AS_GSON)


def read_closely(text: str) -> tuple[Json, str | None]:
    """With the first key that has two values in one object. Gson keeps the last."""
    try:
        return _WATCHFUL.decode(text), None
    except (ValueError, _Repeated):
        document = (lenient := _Lenient(text)).document()
    return document, next(iter(lenient.overwritten), None)


_BLANK = re.compile(r"[ \t\r\n]*(?:(?:(?:#|//)[^\r\n]*|/\*.*?\*/)[ \t\r\n]*)*", re.DOTALL)
_BARE = re.compile(r"[^/\\;#={}\[\]:, \t\f\r\n]*")
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][+-]?[0-9]+)?")
_KEYWORDS = {"true": True, "false": False, "null": None}
_UNESCAPED = {letter: char for char, letter in _SHORT.items()} | {char: char for char in "'/\n"}
_STRING_STOPS = {quote: re.compile(rf"[{quote}\\]") for quote in "\"'"}


class _Lenient:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = self.origin = int(text.startswith("\ufeff"))
        self.path: list[str] = []
        self.overwritten: list[str] = []

    def error(self, problem: str, thrown: str = "") -> InvalidProtocolBufferException:
        line = self.text.count("\n", 0, self.at) + 1
        start = max(self.text.rfind("\n", 0, self.at) + 1, self.origin)
        column = java_length(self.text[start : self.at]) + 1
        message = (
            f"{thrown or 'com.google.gson.stream.MalformedJsonException'}: {problem} "
            f"at line {line} column {column} path ${''.join(self.path)}"
        )
        return InvalidProtocolBufferException(message, RuntimeException(message))  # for Gson's own

    def unexpected(self, problem: str) -> InvalidProtocolBufferException:
        """For the character just read, of which Gson has seen only the first UTF-16 unit."""
        self.text = self.text[: self.at - 1] + "?"
        return self.error(problem)

    def end_of(self, pattern: re.Pattern[str]) -> int:
        match = pattern.match(self.text, self.at)
        return match.end() if match else self.at

    def skip_blanks(self) -> bool:
        """False at the end of the text."""
        self.at = self.end_of(_BLANK)
        if self.text.startswith("/*", self.at):
            self.at = max(self.at + 2, len(self.text) - 1)
            raise self.error("Unterminated comment")
        return self.at < len(self.text)

    def next_char(self) -> str:
        if not self.skip_blanks():
            raise self.error("End of input", "java.io.EOFException")
        self.at += 1
        return self.text[self.at - 1]

    def document(self) -> Json:
        if self.skip_blanks() and self.text.startswith(")]}'\n", self.at):
            self.at += 5
        return self.value() if self.skip_blanks() else None

    def value(self, in_array: bool = False) -> Json:
        char = self.next_char()
        if char in "\"'":
            return self.string(char)
        if char in "[{":
            self.path.append("[0]" if char == "[" else ".")
            container = self.array() if char == "[" else self.object()
            self.path.pop()
            return container
        if char in "];," and not in_array:
            raise self.error("Unexpected value")
        self.at -= 1
        if char in "];,":
            return None
        word = self.bare("Expected value")
        if word.isascii() and word.lower() in _KEYWORDS:
            return _KEYWORDS[word.lower()]
        return _number(word) if _NUMBER.fullmatch(word) else word

    def bare(self, problem: str) -> str:
        word = self.text[self.at : self.end_of(_BARE)]
        if not word:
            raise self.error(problem)
        self.at += len(word)
        return word

    def has_more(self, end: str, what: str) -> bool:
        char = self.next_char()
        if char not in (end, ",", ";"):
            raise self.unexpected(f"Unterminated {what}")
        return char != end

    def is_empty(self, end: str) -> bool:
        empty = self.next_char() == end
        self.at -= not empty
        return empty

    def array(self) -> list[Json]:
        items: list[Json] = []
        more = not self.is_empty("]")
        while more:
            items.append(self.value(in_array=True))
            self.path[-1] = f"[{len(items)}]"
            more = self.has_more("]", "array")
        return items

    def object(self) -> dict[str, Json]:
        members: dict[str, Json] = {}
        more = not self.is_empty("}")
        while more:
            char = self.next_char()
            if char == "}":
                raise self.error("Expected name")
            self.at -= char not in "\"'"
            name = self.string(char) if char in "\"'" else self.bare("Expected name")
            self.path[-1] = "." + name
            separator = self.next_char()
            if separator not in ":=":
                raise self.unexpected("Expected ':'")
            self.at += separator == "=" and self.text.startswith(">", self.at)
            value = self.value()
            if members.get(name, value) != value:
                self.overwritten.append(name)
            members[name] = value
            more = self.has_more("}", "object")
        return members

    def string(self, quote: str) -> str:
        parts = []
        while stop := _STRING_STOPS[quote].search(self.text, self.at):
            parts.append(self.text[self.at : stop.start()])
            self.at = stop.end()
            if stop[0] == quote:
                return from_utf16(utf16("".join(parts)))  # joins escaped surrogates
            parts.append(self.escaped())
        self.at = len(self.text)
        raise self.error("Unterminated string")

    def escaped(self) -> str:
        letter = self.text[self.at : self.at + 1]
        self.at += len(letter)
        if letter in _UNESCAPED:
            return _UNESCAPED[letter]
        digits = from_utf16(utf16(self.text[self.at : self.at + 4])[:8])  # four UTF-16 units
        if not letter or (letter == "u" and java_length(digits) < 4):
            raise self.error("Unterminated escape sequence")
        if letter != "u":
            raise self.unexpected("Invalid escape sequence")
        if not re.fullmatch("[0-9a-fA-F]{4}", digits):
            raise InvalidProtocolBufferException(f"java.lang.NumberFormatException: \\u{digits}")
        self.at += 4
        return chr(int(digits, 16))
