"""How well bytes fit a message type: which of its fields they have, and what they have besides."""

from __future__ import annotations

import codecs
import re
from collections import Counter
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from ...._runtime.api import (
    LENGTH_DELIMITED,
    MAX_DEPTH,
    START_GROUP,
    InvalidProtocolBufferException,
    Layout,
    Malformed,
    Slot,
    Span,
    Walker,
    known_extensions,
    truncated,
    try_parse,
)

REPLACEMENT = "\ufffd".encode()
SAMPLED_FIELDS = 500
_LARGE = 1 << 16
_TRUNCATED = truncated().getMessage()
_CONTROLS = re.compile(rb"[\x00-\x08\x0e-\x1f]")


class Sample(NamedTuple):
    """Some input, or only its start. Then `size` is that of the whole, where it is known."""

    data: bytes
    is_whole: bool = True
    size: int | None = None


class Mismatch(NamedTuple):
    """A field whose number the type has, with another wire type."""

    path: str
    span: Span
    slot: Slot


def parses(data: bytes, cls: Any) -> bool:
    """Required fields aside. With no class, whether it is any message."""
    if len(data) > _LARGE and Survey(data, None, 0, to_the_end=True).reached < len(data):
        return False  # which the parser would find only after all that comes before
    if cls is None:
        return try_parse(data) is not None
    try:
        cls.parser().parsePartialFrom(data, known_extensions(cls._layout))
    except InvalidProtocolBufferException:
        return False
    return True


class Survey:
    """Looks at `budget` fields. With `to_the_end` it goes on to find where the data stops."""

    def __init__(
        self,
        data: bytes,
        layout: Layout | None,
        budget: int = SAMPLED_FIELDS,
        to_the_end: bool = False,
    ) -> None:
        self.data = data
        self.slots: set[Slot] = set()  # each known field that it has
        self.unknown: set[tuple[Layout | None, int]] = set()
        self.unknown_bytes = 0
        self.mismatches: list[Mismatch] = []
        self.repeats = 0  # of fields that a writer writes once
        self.nesting_strings: set[Slot] = set()  # string fields that hold a message
        self.broken: set[Slot] = set()  # fields whose own content Java refuses
        self.replacements_in_payloads = 0
        self.is_malformed = False  # other than by ending early
        self.cut_in: str | None = None  # the path of the field in which it ends early
        self.missing: int | None = None  # how many more bytes that field should have had
        self.is_cut_in_known_field = False
        self.is_cut_in_order = False  # in a field at the top that a writer would write next
        self.last_number = 0  # of the last whole field at the top
        self.reached = 0  # the end of the last whole field at the top
        self.sound_end = 0  # the same, while all are known and in the order that writers keep
        self._walker = Walker(data, layout, known_extensions(layout) if layout else None)
        self._room, self._to_the_end = budget, to_the_end
        self._walk(0, len(data), layout, "", 0, is_open=True)

    @property
    def is_flawless(self) -> bool:
        return not (self.unknown or self.repeats or self.is_malformed)

    @property
    def understood(self) -> int:
        """How many kinds of field hold what the type says that they do."""
        return len(self.slots - self.broken - self.nesting_strings)

    @property
    def is_mostly_known(self) -> bool:
        return self.unknown_bytes * 2 <= len(self.data)

    def _walk(
        self, start: int, end: int, layout: Layout | None, path: str, depth: int, is_open: bool
    ) -> bool:
        """False if it is no run of fields. `is_open` says that it ends where the data does."""
        seen = Counter[int]()
        try:
            while start < end:
                span = self._walker.field_at(start, end, layout, depth)
                starts, stop = [start], span.end
                if self._room > 0:
                    self._room -= 1
                    self._visit(span, layout, _step(path, span, seen[span.number]), depth)
                    self.repeats += bool(seen[span.number] and span.slot and span.slot.is_singular)
                elif not (is_open and self._to_the_end):
                    return True
                elif span.slot is None or _repeats(span):
                    starts, stop = self._walker.starts_of_alike(span, end)
                seen[span.number] += len(starts)
                if not depth:
                    if self.sound_end == start and self._follows(span) and not self.is_malformed:
                        self.sound_end = stop
                    self.reached, self.last_number = stop, span.number
                start = stop
        except Malformed as fault:
            if is_open and (fault.offset == end or str(fault) == _TRUNCATED):
                self._cut(start, layout, path, depth, seen)
            else:
                self.is_malformed = True
            return False
        return True

    def _follows(self, span: Span) -> bool:
        return bool(span.slot) and span.number >= self.last_number + (not _repeats(span))

    def _visit(self, span: Span, layout: Layout | None, path: str, depth: int) -> None:
        slot = span.slot
        if slot is None:
            self._unknown(span, layout, path)
        else:
            self.slots.add(slot)
        if slot and slot.is_message:
            if not self._walk(span.body, span.body_end, slot.child, path, depth + 1, False):
                self.broken.add(slot)
            return
        if span.wire_type == LENGTH_DELIMITED and not span.is_packed:
            self.replacements_in_payloads += self.data.count(REPLACEMENT, span.body, span.end)
        if slot and slot.type.name == "string" and _is_message(self.data[span.body : span.end]):
            self.nesting_strings.add(slot)
        if slot and slot.type.name != "bytes":
            try:
                list(islice(self._walker.values(span), 16))
            except Malformed:
                self.is_malformed = True
                self.broken.add(slot)

    def _unknown(self, span: Span, layout: Layout | None, path: str) -> None:
        self.unknown.add((layout, span.number))
        self.unknown_bytes += span.end - span.start
        slot = layout.by_number.get(span.number) if layout else None
        if slot and slot.type.wire_type != span.wire_type:  # else it is a closed enum's new value
            named = path.removesuffix(span.name) + slot.field.name
            self.mismatches.append(Mismatch(named, span, slot))

    def _cut(
        self, start: int, layout: Layout | None, path: str, depth: int, seen: Counter[int]
    ) -> None:
        self.cut_in, end = path, len(self.data)
        with suppress(Malformed):
            tag, body = self._walker.varint(start, end)
            span = self._walker.unfinished(start, body, tag, layout)
            slot = span.slot
            self.cut_in = _step(path, span, seen[span.number])
            self.is_cut_in_order |= not depth and self._follows(span)
            if slot is None:
                self._unknown(span, layout, self.cut_in)
            elif seen[span.number] and slot.is_singular:
                self.repeats += 1
            else:
                self.slots.add(slot)
                self.is_cut_in_known_field = True
            if span.wire_type == LENGTH_DELIMITED:
                size, body = self._walker.varint(body, end)
                self._note_missing(body + size - end)
            if slot and slot.is_message and depth < MAX_DEPTH:
                self._walk(body, end, slot.child, self.cut_in, depth + 1, is_open=True)
            elif span.wire_type in (LENGTH_DELIMITED, START_GROUP) and not span.is_packed:
                self.replacements_in_payloads += self.data.count(REPLACEMENT, body)
                self.is_malformed |= bool(slot and _is_broken_text(slot, self.data[body:]))

    def _note_missing(self, count: int) -> None:
        if self.missing is None:
            self.missing = count
        elif count > self.missing:  # a field cannot outlast the message that holds it
            self.is_malformed = True


def _step(path: str, span: Span, index: int) -> str:
    step = f"{span.name}[{index}]" if _repeats(span) and not span.is_packed else span.name
    return f"{path}.{step}" if path else step


def _repeats(span: Span) -> bool:
    return bool(span.slot and not span.slot.is_singular)


def _is_message(payload: bytes) -> bool:
    return len(payload) > 3 and bool(_CONTROLS.search(payload)) and bool(try_parse(payload))


def _is_broken_text(slot: Slot, start: bytes) -> bool:
    if not slot.field.checks_utf8:
        return False
    try:
        codecs.getincrementaldecoder("utf-8")().decode(start)
    except UnicodeDecodeError:
        return True
    return False
