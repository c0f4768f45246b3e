"""Finds a word in a message: in the names of its fields, and in its text."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterator
from itertools import chain, islice

from ..._runtime.api import LENGTH_DELIMITED, Malformed, Span, varint
from .outline import Outline, inside, legible, nests

MAX_HITS = 30
_LOOKED_INTO = 300  # messages, of which the outermost come first
_TRIED = 2000  # places at which the bytes have the word


def _in_names(outline: Outline, word: str) -> Iterator[int]:
    """Of a list, it looks into the first few elements."""
    waiting, seen = deque([outline.root]), set[object]()
    for _ in range(_LOOKED_INTO):
        for series in outline.series_in(holder := waiting.popleft()) if waiting else ():
            span = series.first
            if (
                span.slot
                and span.slot not in seen
                and word.replace("_", "") in span.name.lower().replace("_", "")
            ):
                seen.add(span.slot)
                yield span.start
            if nests(span):
                waiting += (inside(outline.span_at(x, holder), holder) for x in series.starts[:3])


def _holders(outline: Outline, pattern: bytes) -> Iterator[Span]:
    """The fields of text or bytes in which it is found."""
    for found in islice(re.finditer(pattern, outline.walker.data, re.IGNORECASE), _TRIED):
        for _, _, span in list(outline.path_to(found.start()))[-1:]:
            is_text = span.wire_type == LENGTH_DELIMITED and not (nests(span) or span.is_packed)
            if is_text and span.body <= found.start() and found.end() <= span.end:
                yield span


def _in_text(outline: Outline, word: str) -> Iterator[int]:
    """What is named so comes first, since a node's name stands in its users' inputs too."""
    wanted = word.encode(errors="replace")
    whole = b"(?<=" + re.escape(varint(len(wanted))) + b")" + re.escape(wanted)
    named = sorted(
        islice(_holders(outline, whole), 4 * MAX_HITS), key=lambda span: span.number != 1
    )
    return (span.start for span in chain(named, _holders(outline, re.escape(wanted))))


def _described(outline: Outline, offset: int) -> dict[str, object]:
    steps = list(outline.path_to(offset))
    walker, span = outline.walker, steps[-1][2]
    path = ".".join(walker.path_step(each, series.earlier + index) for series, index, each in steps)
    try:
        has_value = span.slot and not (nests(span) or span.is_packed)
        value = legible(span.slot, next(walker.values(span))[2]) if span.slot and has_value else ""
    except Malformed:
        value = ""
    return {"offset": offset, "path": path, "value": value}


def search(outline: Outline, text: str) -> list[dict[str, object]]:
    """One more than `MAX_HITS`, if there are more."""
    word, offsets = text.strip(), dict[int, None]()
    for offset in chain(_in_names(outline, word.lower()), _in_text(outline, word)) if word else ():
        offsets[offset] = None
        if len(offsets) > MAX_HITS:
            break
    return [_described(outline, offset) for offset in offsets]
