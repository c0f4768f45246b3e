"""The text format's tokens, and errors that say where they are."""

from __future__ import annotations

import math
import re
import sys
from bisect import bisect_right
from functools import cache

from ...._jdk.lang.numerals import parse_floating
from ...._jdk.lang.objects import MISSING
from ...._jdk.lang.text import from_utf8, java_length, to_utf8
from ...._jdk.lang.throwables import IOException, NumberFormatException
from ...._jdk.public import public
from ...schema.dialects import Dialect
from ...schema.field_types import BY_NAME, FieldType
from ...schema.lazy import lazy
from ...schema.naming import PROTOBUF_PACKAGE
from ...values.escapes import InvalidEscapeSequenceException, unescape
from .integers import parse_integer

_IDENTIFIER = re.compile(r"[A-Za-z0-9_.]*")
_BOOLEANS = dict.fromkeys(("true", "True", "t", "1"), True) | dict.fromkeys(
    ("false", "False", "f", "0"), False
)
_SPECIAL = {"inf": math.inf, "infinity": math.inf, "nan": math.nan}
_SPECIAL |= {"-inf": -math.inf, "-infinity": -math.inf}
_SPECIAL_FLOATS = _SPECIAL | {name + "f": value for name, value in _SPECIAL.items()}


@public(PROTOBUF_PACKAGE, "TextFormat.ParseException")
class ParseException(IOException, ValueError):
    """Text that is not a valid message. Lines and columns count from 1."""

    _pickled: tuple[str, ...] = ("_line", "_column")

    def __init__(self, line: int | str, column: int = -1, message: str = MISSING) -> None:
        self._line, message = (-1, line) if isinstance(line, str) else (line, message)
        self._column = column
        super().__init__(f"{self._line}:{column}: {message}")

    def getLine(self) -> int:
        return self._line

    def getColumn(self) -> int:
        return self._column


@public(PROTOBUF_PACKAGE, "TextFormat.UnknownFieldParseException")
class UnknownFieldParseException(ParseException):
    """Java declares it for users' parsers; its own throws the plain `ParseException`."""

    _pickled = (*ParseException._pickled, "_field")

    def __init__(
        self, line: int | str, column: int = -1, unknownField: str = "", message: str = MISSING
    ) -> None:
        super().__init__(line, column, message)
        self._field = unknownField

    def getUnknownField(self) -> str:
        return self._field


@cache
def _scanner(carriage_return_ends_lines: bool, has_crlf: bool) -> re.Pattern[str]:
    ends = r"\n\r\x85\u2028\u2029" if carriage_return_ends_lines else r"\n"
    blank = r" \t\n\r\f\v" if carriage_return_ends_lines else r" \t\n\r\f"
    word = r"[A-Za-z_][A-Za-z0-9_+-]*|\.?[0-9+-][A-Za-z0-9_.+-]*"
    many = "*+" if sys.version_info >= (3, 11) else "*"  # the first keeps nothing to backtrack to
    patterns = []
    for quote in "\"'":
        body = rf"[^{quote}\n\\]*(?:\\[^{ends}][^{quote}\n\\]*){many}"
        # Java sees no end of line inside CRLF, so an open string there leaves a lone quote.
        not_open = rf"(?!{body}(?<=\r)\n)" if has_crlf and carriage_return_ends_lines else ""
        patterns.append(rf"{quote}{not_open}{body}[{quote}\\]?")
    strings = "|".join(patterns)
    skipped = rf"[{blank}]*(?:#[^{ends}]*[{blank}]*)*"
    return re.compile(rf"{skipped}({word}|{strings}|.|\Z)", re.DOTALL)


class Tokens:
    """All tokens at once, ending with "". Where they stand is worked out only for an error."""

    def __init__(self, text: str, dialect: Dialect) -> None:
        self._text = text
        self._scanner = _scanner(dialect.carriage_return_ends_lines, "\r\n" in text)
        self._tokens: list[str] = self._scanner.findall(text)
        self._last = self._tokens.index("")
        self.index = 0
        self.current = self._tokens[0]

    def advance(self) -> str:
        token = self.current
        self.index += 1
        self.current = self._tokens[self.index] if token else ""
        return token

    def take(self, token: str) -> bool:
        if self.current != token:
            return False
        self.index += 1
        self.current = self._tokens[self.index]
        return True

    def expect(self, token: str) -> None:
        if not self.take(token):
            raise self.error(f'Expected "{token}".')

    @lazy
    def _starts(self) -> list[int]:
        return [match.start(1) for match in self._scanner.finditer(self._text)]

    @lazy
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self._text))]

    def position(self, index: int) -> tuple[int, int]:
        start = self._starts[min(max(index, 0), self._last)]
        line = bisect_right(self._line_starts, start)
        line_start = self._line_starts[line - 1]
        if self._text.isascii():
            return line, start - line_start + 1
        return line, java_length(self._text[line_start:start]) + 1

    def error(self, message: str, back: int = 0) -> ParseException:
        return ParseException(*self.position(self.index - back), message)

    def identifier(self) -> str:
        if not _IDENTIFIER.fullmatch(self.current):
            raise self.error(f"Expected identifier. Found '{self.current}'")
        return self.advance()

    def dotted_name(self) -> str:
        parts = [self.identifier()]
        while self.take("."):
            parts.append(self.identifier())
        return ".".join(parts)

    def scalar(self, field_type: FieldType) -> object:
        if field_type.is_integer:
            return self.integer(field_type)
        if field_type.is_floating:
            return self.floating(single=field_type.name == "float")
        if field_type.name != "bool":
            return (
                from_utf8(self.byte_string()) if field_type.name == "string" else self.byte_string()
            )
        if self.current not in _BOOLEANS:
            raise self.error(f'Expected "true" or "false". Found "{self.current}".')
        return _BOOLEANS[self.advance()]

    def integer(self, field_type: FieldType) -> int:
        try:
            value = parse_integer(self.current, field_type)
        except NumberFormatException as error:
            raise self.error(f"Couldn't parse integer: {error.getMessage()}") from None
        self.advance()
        return value

    def floating(self, single: bool) -> float:
        value = (_SPECIAL_FLOATS if single else _SPECIAL).get(self.current.lower())
        try:
            value = parse_floating(self.current, single) if value is None else value
        except NumberFormatException as error:
            raise self.error(f"Couldn't parse number: {error.getMessage()}") from None
        self.advance()
        return value

    def byte_string(self) -> bytes:
        parts = []
        while (token := self.current).startswith(('"', "'")):
            if len(token) < 2 or token[-1] != token[0]:
                raise self.error("String missing ending quote.")
            try:
                parts.append(unescape(to_utf8(token[1:-1])))
            except InvalidEscapeSequenceException as error:
                raise self.error(str(error)) from None
            self.advance()
        if not parts:
            raise self.error("Expected string.")
        return b"".join(parts)

    def skip_scalar(self) -> None:
        for name in ("bytes", "", "int64", "uint64", "double", "float"):
            try:
                _ = self.scalar(BY_NAME[name]) if name else self.identifier()
            except ParseException:
                continue
            return
        raise self.error(f"Invalid field value: {self.current}")
