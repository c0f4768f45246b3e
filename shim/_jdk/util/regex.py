"""`Pattern` and `Matcher`."""

from __future__ import annotations

import copy
import re
import sys
from bisect import bisect_left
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


_LOOKING_BACK = re.compile(r"\(\?<[=!]|\\[AbB]|(?<!\[)\^|\\\[\^")


@lru_cache(32)
def _pairs_in(text: str) -> list[int]:
    """The indexes of the characters that take two UTF-16 units."""
    return [] if text.isascii() else [at for at, each in enumerate(text) if each > "\uffff"]


@public("java.util.regex")
class Pattern(JavaObject):
    UNIX_LINES, CASE_INSENSITIVE, COMMENTS, MULTILINE, LITERAL = 1, 2, 4, 8, 16
    DOTALL, UNICODE_CASE = 32, 64

    def __init__(self, source: str, flags: int) -> None:
        if flags >> 9:
            raise IllegalArgumentException(f"Unknown flag 0x{flags & 0xFFFFFFFF:x}")
        self._source, self._flags, self._compiled = source, flags, compiled(source, flags)
        self._looks_back = bool(_LOOKING_BACK.search(self._compiled.pattern))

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
    _has_groups = True  # until the pattern is changed
    _base = 0  # where in the text the string of `_match` starts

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
        pairs = _pairs_in(self._text)
        return index if index < 0 else index + bisect_left(pairs, index)

    def _index_of(self, unit: int) -> int:
        pairs = _pairs_in(self._text)
        return unit - bisect_left(range(len(pairs)), unit, key=lambda count: pairs[count] + count)

    def _span(self, group: int | str = 0) -> tuple[int, int]:
        if self._match is None and not isinstance(group, str):
            raise IllegalStateException("No match available")
        start, end = self._found(group).span(group)
        return (start, end) if start < 0 else (start + self._base, end + self._base)

    def groupCount(self) -> int:
        return self._pattern._compiled.groups

    def group(self, group: int | str = 0) -> Any:
        found = self._found(group)
        return found[group] if self._has_groups else None

    def start(self, group: int | str = 0) -> int:
        return self._in_units(self._span(group)[0])

    def end(self, group: int | str = 0) -> int:
        return self._in_units(self._span(group)[1])


@public("java.util.regex")
class Matcher(MatchResult):
    def __init__(self, pattern: Pattern, text: str) -> None:
        self._pattern = pattern
        self.reset(text)

    def reset(self, text: str = MISSING) -> Self:
        self._text = joined(self._text) if text is MISSING else text_of(text)
        self._match, self._next, self._appended = None, 0, 0
        self._start, self._cut_off = 0, 0  # of the region: its start, and what lies after it
        return self

    def pattern(self) -> Pattern:
        return self._pattern

    def usePattern(self, pattern: Pattern) -> Self:
        if pattern is None:
            raise IllegalArgumentException("Pattern cannot be null")
        self._pattern, self._has_groups = pattern, False
        return self

    def region(self, start: int, end: int) -> Self:
        length = self._in_units(len(self._text))
        for name, index in (("start", start), ("end", end)):
            if not 0 <= index <= length:
                raise IndexOutOfBoundsException(name)
        if start > end:
            raise IndexOutOfBoundsException("start > end")
        for index in (start, end):
            if self._in_units(self._index_of(index)) != index:
                self._split_pair(self._index_of(index))
        self._match, self._appended = None, 0
        self._start = self._next = self._index_of(start)
        self._cut_off = len(self._text) - self._index_of(end)
        return self

    def regionStart(self) -> int:
        return self._in_units(self._start)

    def regionEnd(self) -> int:
        return self._in_units(len(self._text) - self._cut_off)

    def _try(self, how: Callable[..., re.Match[str] | None], start: int) -> bool:
        """A pattern that looks back gets a copy of the region, so that it sees nothing before."""
        end, self._has_groups = len(self._text) - self._cut_off, True
        self._base = self._start if self._pattern._looks_back else 0
        text = self._text[self._base : end] if self._base else self._text
        self._match = how(text, start - self._base, end - self._base) if start <= end else None
        if self._match:  # after an empty match Java moves on by one; `re` would try a longer one
            self._next = self._span()[1] + (not self._match[0])
        return bool(self._match)

    def matches(self) -> bool:
        return self._try(self._pattern._compiled.fullmatch, self._start)

    def lookingAt(self) -> bool:
        return self._try(self._pattern._compiled.match, self._start)

    def find(self, start: int = MISSING) -> bool:
        if start is not MISSING:
            if not 0 <= start <= len(units(self._text)):
                raise IndexOutOfBoundsException("Illegal start index")
            self.reset()._next = len(joined(units(self._text)[:start]))
        elif self._match and not self._match[0]:
            self._split_pair(self._span()[1])
        return self._try(self._pattern._compiled.search, self._next)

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
            is_last = reference.end() == len(reference.string)
            raise IllegalArgumentException(
                "Illegal group reference" + ": group index is missing" * is_last
            )
        if name and name not in self._found().re.groupindex:
            raise IllegalArgumentException(f"No group with name {{{name}}}")
        length = 1
        while digits and length < len(digits) and int(digits[: length + 1]) <= self.groupCount():
            length += 1
        return (self.group(name or int(digits[:length])) or "") + (digits or "")[length:]

    def _replaced(self, replacement: str) -> str:
        start, end = self._span()
        text = self._text[self._appended : start] + _REFERENCE.sub(self._referenced, replacement)
        self._appended = end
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
