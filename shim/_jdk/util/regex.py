"""`Pattern` and `Matcher`."""

from __future__ import annotations

import copy
import re
import sys
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

from ..compat import Self
from ..lang.objects import MISSING, JavaObject
from ..lang.text import joined, units
from ..lang.throwables import (
    IllegalArgumentException,
    IllegalStateException,
    IndexOutOfBoundsException,
)
from ..porting.arrays import Array
from ..porting.nulls import nonnull, text_of
from ..public import public
from .containers import Stream
from .regex_syntax import compiled

_REFERENCE = re.compile(r"\\(.?)|\$(?:\{(\w+)\}|([0-9]+))?", re.DOTALL)


@public("java.util.regex")
class Pattern(JavaObject):
    UNIX_LINES, CASE_INSENSITIVE, COMMENTS, MULTILINE, LITERAL = 1, 2, 4, 8, 16
    DOTALL, UNICODE_CASE = 32, 64

    def __init__(self, source: str, flags: int) -> None:
        if flags >> 9:
            raise IllegalArgumentException(f"Unknown flag 0x{flags & 0xFFFFFFFF:x}")
        self._source, self._flags, self._compiled = source, flags, compiled(source, flags)

    @staticmethod
    @lru_cache(256)
    def compile(regex: str, flags: int = 0) -> Pattern:
        return Pattern(nonnull(regex), flags)

    @staticmethod
    def matches(regex: str, text: str) -> bool:
        return Pattern.compile(regex).matcher(text).matches()

    @staticmethod
    def quote(text: str) -> str:
        return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E"

    def pattern(self) -> str:
        return self._source

    __str__ = pattern

    def flags(self) -> int:
        return self._flags

    def matcher(self, text: str) -> Matcher:
        return Matcher(self, text)

    def split(self, text: str, limit: int = 0) -> Array[str]:
        matcher, parts, start = self.matcher(text), list[str](), 0
        while (limit <= 0 or len(parts) < limit - 1) and matcher.find():
            if (found := matcher._found()).end():
                parts.append(joined(matcher._text[start : found.start()]))
                start = found.end()
        parts.append(joined(matcher._text[start:]))
        while limit == 0 and matcher._text and parts and not parts[-1]:
            parts.pop()
        return Array(parts)

    def splitAsStream(self, text: str) -> Stream[str]:
        return Stream(self.split(text))

    def asPredicate(self) -> Callable[[str], bool]:
        return lambda text: self.matcher(text).find()

    def asMatchPredicate(self) -> Callable[[str], bool]:
        return lambda text: self.matcher(text).matches()


@public("java.util.regex")
class MatchResult:
    _pattern: Pattern
    _text: str
    _match: re.Match[str] | None

    def _found(self, group: int | str = 0) -> re.Match[str]:
        if self._match is None:
            raise IllegalStateException("No match found")
        if isinstance(group, str):
            if group not in self._match.re.groupindex:
                raise IllegalArgumentException(f"No group with name <{group}>")
        elif not 0 <= group <= self.groupCount():
            raise IndexOutOfBoundsException(f"No group {group}")
        return self._match

    def _in_units(self, index: int) -> int:
        is_same = index < 0 or len(units(self._text)) == len(self._text)
        return index if is_same else len(units(self._text[:index]))

    def groupCount(self) -> int:
        return self._pattern._compiled.groups

    def group(self, group: int | str = 0) -> Any:
        return self._found(group)[group]

    def start(self, group: int | str = 0) -> int:
        return self._in_units(self._found(group).start(group))

    def end(self, group: int | str = 0) -> int:
        return self._in_units(self._found(group).end(group))


@public("java.util.regex")
class Matcher(MatchResult):
    def __init__(self, pattern: Pattern, text: str) -> None:
        self._pattern = pattern
        self.reset(text)

    def reset(self, text: str = MISSING) -> Self:
        self._text = joined(self._text) if text is MISSING else text_of(text)
        self._match, self._next, self._appended = None, 0, 0
        return self

    def pattern(self) -> Pattern:
        return self._pattern

    def _note(self, found: re.Match[str] | None) -> bool:
        self._match = found
        if found:  # after an empty match Java moves on by one, where `re` would try a longer one
            self._next = found.end() + (found.start() == found.end())
        return bool(found)

    def matches(self) -> bool:
        return self._note(self._pattern._compiled.fullmatch(self._text))

    def lookingAt(self) -> bool:
        return self._note(self._pattern._compiled.match(self._text))

    def find(self, start: int = MISSING) -> bool:
        if start is not MISSING:
            if not 0 <= start <= len(units(self._text)):
                raise IndexOutOfBoundsException("Illegal start index")
            self.reset()._next = len(joined(units(self._text)[:start]))
        elif self._match and not self._match[0]:
            self._split_pair(self._match.end())
        is_over = self._next > len(self._text)
        return self._note(
            None if is_over else self._pattern._compiled.search(self._text, self._next)
        )

    def _split_pair(self, at: int) -> None:
        """After an empty match Java moves on by one UTF-16 unit, and so into a pair."""
        if (character := self._text[at : at + 1]) > "\uffff":
            self._text = self._text[:at] + units(character) + self._text[at + 1 :]

    def toMatchResult(self) -> MatchResult:
        return copy.copy(self)

    def _results(self) -> Iterator[MatchResult]:
        while self.find():
            yield self.toMatchResult()

    def results(self) -> Stream[MatchResult]:
        return Stream(self._results())

    @staticmethod
    def quoteReplacement(text: str) -> str:
        return re.sub(r"[\\$]", r"\\\g<0>", text)

    def _referenced(self, reference: re.Match[str]) -> str:
        escaped, name, digits = reference.groups()
        if escaped is not None:
            if not escaped:
                raise IllegalArgumentException("character to be escaped is missing")
            return escaped
        if not (name or digits):
            raise IllegalArgumentException("Illegal group reference")
        length = 1
        while digits and length < len(digits) and int(digits[: length + 1]) <= self.groupCount():
            length += 1
        return (self.group(name or int(digits[:length])) or "") + (digits or "")[length:]

    def _replaced(self, replacement: str) -> str:
        found = self._found()
        text = self._text[self._appended : found.start()] + _REFERENCE.sub(
            self._referenced, replacement
        )
        self._appended = found.end()
        return text

    def appendReplacement(self, builder: Any, replacement: str) -> Self:
        builder.append(self._replaced(replacement))
        return self

    def appendTail(self, builder: Any) -> Any:
        return builder.append(self._text[self._appended :])

    def _replace(self, replacement: str | Callable[[MatchResult], str], most: int) -> str:
        parts: list[str] = []
        self.reset()
        while len(parts) < most and self.find():
            parts.append(
                self._replaced(replacement(self) if callable(replacement) else replacement)
            )
        return joined("".join(parts) + self._text[self._appended :])

    def replaceAll(self, replacement: str | Callable[[MatchResult], str]) -> str:
        return self._replace(replacement, sys.maxsize)

    def replaceFirst(self, replacement: str | Callable[[MatchResult], str]) -> str:
        return self._replace(replacement, 1)
