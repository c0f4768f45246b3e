"""The text format's tokens, and errors that say where they are."""

from __future__ import annotations

import math
import re
import sys
from bisect import bisect_right
from functools import cache

from ...._jdk.lang.numerals import parse_floating
from ...._jdk.lang.text import from_utf8, java_length, to_utf8
from ...._jdk.lang.throwables import NumberFormatException
from ...codec.plans import FieldPlan
from ...schema.dialects import Dialect
from ...schema.field_types import BY_NAME, FieldType
from ...values.escapes import InvalidEscapeSequenceException, unescape
from ...wire.forms import BOOL, FIXED, STRING
from ..holders import is_small_numeral
from .errors import ParseException
from .integers import parse_integer

_IDENTIFIER = re.compile(r"[A-Za-z0-9_.]*")
_BOOLEANS = dict.fromkeys(("true", "True", "t", "1"), True) | dict.fromkeys(
    ("false", "False", "f", "0"), False
)
_SPECIAL = {"inf": math.inf, "infinity": math.inf, "nan": math.nan}
_SPECIAL |= {"-inf": -math.inf, "-infinity": -math.inf}
_SPECIAL_FLOATS = _SPECIAL | {name + "f": value for name, value in _SPECIAL.items()}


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


def _is_plain_string(token: str) -> bool:
    is_quoted = len(token) > 1 and token.startswith('"') and token.endswith('"')
    return is_quoted and token.isascii() and "\\" not in token


class Tokens:
    """All tokens at once, ending with "". Where they stand is worked out only for an error."""

    def __init__(self, text: str, dialect: Dialect) -> None:
        self._text = text
        self._scanner = _scanner(dialect.carriage_return_ends_lines, "\r\n" in text)
        self._tokens: list[str] = self._scanner.findall(text)
        self._last = self._tokens.index("")
        self._starts: list[int] = []
        self._line_starts: list[int] = []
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

    def position(self, index: int) -> tuple[int, int]:
        if not self._starts:
            self._starts = [match.start(1) for match in self._scanner.finditer(self._text)]
            self._line_starts = [0, *(match.end() for match in re.finditer("\n", self._text))]
        start = self._starts[min(max(index, 0), self._last)]
        line = bisect_right(self._line_starts, start)
        line_start = self._line_starts[line - 1]
        if self._text.isascii():
            return line, start - line_start + 1
        return line, java_length(self._text[line_start:start]) + 1

    def error(self, message: str, back: int = 0) -> ParseException:
        return ParseException(*self.position(self.index - back), message)

    def identifier(self) -> str:
        is_word = self.current.isascii() and self.current.isidentifier()
        if not (is_word or _IDENTIFIER.fullmatch(self.current)):
            raise self.error(f"Expected identifier. Found '{self.current}'")
        return self.advance()

    def dotted_name(self) -> str:
        parts = [self.identifier()]
        while self.take("."):
            parts.append(self.identifier())
        return ".".join(parts)

    def value(self, field: FieldPlan) -> object:
        """`scalar`, with a short way for the strings and numbers that printers write."""
        token = self.current
        if field.form == STRING and _is_plain_string(token):
            if not self._tokens[self.index + 1].startswith(('"', "'")):
                return self.advance()[1:-1]
        elif BOOL < field.form < FIXED and is_small_numeral(token):
            return int(self.advance())
        return self.scalar(field.slot.type)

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
