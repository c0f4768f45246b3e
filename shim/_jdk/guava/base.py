"""`com.google.common.base`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from ..lang.interfaces import Iterable as JavaIterable
from ..lang.objects import MISSING, boxed_elements, to_string
from ..lang.strings import String
from ..lang.text import joined, units
from ..lang.throwables import (
    IllegalArgumentException,
    IllegalStateException,
    NullPointerException,
    UnsupportedOperationException,
)
from ..porting.nulls import nonnull, text_of
from ..public import public
from ..util.containers import JavaList, Stream
from ..util.hashed import LinkedHashMap
from ..util.iterators import JavaIterator
from ..util.maps import JavaMap
from ..util.regex import Pattern

T = TypeVar("T")

_BASE = "com.google.common.base"
_WHITESPACE = "\t\n\v\f\r \x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000"
_WHITESPACE += "".join(map(chr, range(0x2000, 0x200B)))


@public(_BASE)
class Strings:
    @staticmethod
    def isNullOrEmpty(text: str | None) -> bool:
        return not text

    @staticmethod
    def nullToEmpty(text: str | None) -> str:
        return text or ""

    @staticmethod
    def emptyToNull(text: str | None) -> str | None:
        return text or None

    @staticmethod
    def repeat(text: str, count: int) -> str:
        nonnull(text)
        Preconditions.checkArgument(count >= 0, "invalid count: %s", count)
        return String.repeat(text, count)

    @staticmethod
    def padStart(text: str, length: int, filler: str) -> str:
        return joined(units(text).rjust(length, filler))

    @staticmethod
    def padEnd(text: str, length: int, filler: str) -> str:
        return joined(units(text).ljust(length, filler))

    @staticmethod
    def lenientFormat(template: object, *values: object) -> str:
        left = list(map(to_string, values))
        text = re.sub("%s", lambda mark: left.pop(0) if left else mark[0], to_string(template))
        return f"{text} [{', '.join(left)}]" if left else text


@public(_BASE)
class Preconditions:
    @staticmethod
    def checkArgument(condition: bool, *message: object) -> None:
        if not condition:
            raise IllegalArgumentException(Strings.lenientFormat(*message) if message else None)

    @staticmethod
    def checkState(condition: bool, *message: object) -> None:
        if not condition:
            raise IllegalStateException(Strings.lenientFormat(*message) if message else None)

    @staticmethod
    def checkNotNull(value: T | None, *message: object) -> T:
        if value is None:
            raise NullPointerException(Strings.lenientFormat(*message) if message else None)
        return value


class Lazy(JavaIterable[T]):
    """An `Iterable` whose elements are worked out anew each time."""

    def __init__(self, elements: Callable[[], Iterable[T]]) -> None:
        self._elements = elements

    def iterator(self) -> JavaIterator[T]:
        return JavaIterator(self._elements())

    def __str__(self) -> str:
        return str(JavaList(list(self)))


@public(_BASE)
@dataclass(frozen=True, eq=False)
class Joiner:
    _separator: str
    _for_null: Any = MISSING  # a text, or None to skip them

    class MapJoiner:
        def __init__(self, joiner: Joiner, between: str) -> None:
            self._joiner, self._between = joiner, nonnull(between)

        def join(self, entries: Any) -> str:
            pairs = entries.entrySet() if isinstance(entries, JavaMap) else entries
            shown = self._joiner._shown
            return self._joiner.join(
                shown(each.getKey()) + self._between + shown(each.getValue()) for each in pairs
            )

    @staticmethod
    def on(separator: str) -> Joiner:
        return Joiner(nonnull(separator))

    def _with_nulls(self, text: str | None) -> Joiner:
        if self._for_null is not MISSING and not (text is None is self._for_null):
            method = "skipNulls" if self._for_null is None else "useForNull"
            raise UnsupportedOperationException(f"already specified {method}")
        return Joiner(self._separator, text)

    def skipNulls(self) -> Joiner:
        return self._with_nulls(None)

    def useForNull(self, text: str) -> Joiner:
        return self._with_nulls(nonnull(text))

    def withKeyValueSeparator(self, between: str) -> MapJoiner:
        if self._for_null is None:
            raise UnsupportedOperationException("can't use .skipNulls() with maps")
        return Joiner.MapJoiner(self, between)

    def _shown(self, part: object) -> str:
        return to_string(
            nonnull(part) if self._for_null is MISSING else self._for_null if part is None else part
        )

    def join(self, *parts: Any) -> str:
        """Takes an iterable or an array, or two parts or more."""
        elements = boxed_elements(parts[0]) if len(parts) == 1 else parts
        kept = (each for each in elements if each is not None or self._for_null is not None)
        return joined(self._separator.join(map(self._shown, kept)))

    def appendTo(self, target: T, *parts: Any) -> T:
        sink: Any = target
        sink.append(self.join(*parts))
        return target


Search = Callable[[str, int], tuple[int, int] | None]  # the next separator's span, from an index


def _by_pattern(pattern: Pattern) -> Search:
    Preconditions.checkArgument(
        not pattern.matcher("").matches(), "The pattern may not match the empty string: %s", pattern
    )

    def search(text: str, start: int) -> tuple[int, int] | None:
        matcher = pattern.matcher(joined(text))
        return (matcher.start(), matcher.end()) if matcher.find(start) else None

    return search


@public(_BASE)
@dataclass(frozen=True, eq=False)
class Splitter:
    _search: Search
    _trims: bool = False
    _omits_empty: bool = False
    _most: int = -1

    class MapSplitter:
        def __init__(self, outer: Splitter, inner: Splitter) -> None:
            self._outer, self._inner = outer, nonnull(inner)

        def split(self, text: str) -> JavaMap[str, str]:
            found = LinkedHashMap[str, str]()
            for entry in self._outer.split(text):
                key, *values = [*self._inner.split(entry)] or [""]
                Preconditions.checkArgument(key not in found, "Duplicate key [%s] found.", key)
                Preconditions.checkArgument(
                    len(values) == 1, "Chunk [%s] is not a valid entry", entry
                )
                found[key] = values[0]
            return JavaMap(found)

    @staticmethod
    def on(separator: Pattern | str) -> Splitter:
        if isinstance(separator, Pattern):
            return Splitter(_by_pattern(separator))
        sought = units(separator)
        Preconditions.checkArgument(bool(sought), "The separator may not be the empty string.")
        return Splitter(
            lambda text, start: (
                (at, at + len(sought)) if (at := text.find(sought, start)) >= 0 else None
            )
        )

    @staticmethod
    def onPattern(pattern: str) -> Splitter:
        return Splitter.on(Pattern.compile(pattern))

    @staticmethod
    def fixedLength(length: int) -> Splitter:
        Preconditions.checkArgument(length > 0, "The length may not be less than 1")
        return Splitter(lambda text, at: (at + length,) * 2 if at + length < len(text) else None)

    def trimResults(self) -> Splitter:
        return replace(self, _trims=True)

    def omitEmptyStrings(self) -> Splitter:
        return replace(self, _omits_empty=True)

    def limit(self, most: int) -> Splitter:
        Preconditions.checkArgument(most > 0, "must be greater than zero: %s", most)
        return replace(self, _most=most)

    def withKeyValueSeparator(self, between: Splitter | str) -> MapSplitter:
        return Splitter.MapSplitter(
            self, Splitter.on(between) if isinstance(between, str) else between
        )

    def _parts(self, text: str) -> Iterator[str]:
        start, left, blank = 0, self._most, _WHITESPACE * self._trims
        while start >= 0:
            span = self._search(text, start)
            if span and span[1] == start:  # a separator of no length counts only further on
                if start == len(text):
                    return
                span = self._search(text, start + 1)
            part = text[start : span[0] if span else None].strip(blank)
            if part or not self._omits_empty:
                if (left := left - 1) == 0:
                    part, span = text[start:].strip(blank), None
                yield joined(part)
            start = span[1] if span else -1

    def split(self, text: str) -> Lazy[str]:
        whole = units(text_of(text))
        return Lazy(lambda: self._parts(whole))

    def splitToList(self, text: str) -> JavaList[str]:
        return JavaList(list(self.split(text)))

    def splitToStream(self, text: str) -> Stream[str]:
        return Stream(self.split(text))
