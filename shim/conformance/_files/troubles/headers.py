"""A message that starts after some other bytes, or ends before some."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from ...._runtime.api import Layout, Malformed, Slot, Span, Walker, known_extensions
from .clues import Clue
from .survey import Sample, Survey, parses

MAX_HEADER = 256
_SHORT_HEADER = 32  # after a longer one, the message must be most of the bytes
_WEIGHED_FIELDS = 200
_CONVINCING = 5
_CONTROLS = re.compile(rb"[\x00-\x08\x0e-\x1f]")


class _Stretch(NamedTuple):
    weight: int
    start: int
    end: int


class _Scale:
    """Weighs fields by how seldom other bytes would read as them. Each kind counts once."""

    def __init__(self, walker: Walker) -> None:
        self._walker, self._room = walker, _WEIGHED_FIELDS
        self.weights: dict[Slot | None, int] = {}

    def takes(self, span: Span) -> bool:
        """Whether a known field is sound, as far as it is weighed."""
        if self._room > 0:
            try:
                found = list(self._weighed(span, 0))
            except Malformed:
                return False
            for slot, weight in found:
                self.weights[slot] = max(weight, self.weights.get(slot, weight))
        return True

    def _weighed(self, span: Span, depth: int) -> Iterator[tuple[Slot | None, int]]:
        self._room -= 1
        if (slot := span.slot) is None:
            yield None, -1
            return
        if slot.is_message:
            children = list(islice(self._walker.children(span, depth), max(self._room, 0)))
            for child in children:
                yield from self._weighed(child, depth + 1)
            yield slot, 2 * any(child.slot for child in children)
            return
        list(islice(self._walker.values(span), 16))
        start = self._walker.data[span.body : min(span.end, span.body + 12)]
        if slot.type.name != "string":
            yield slot, 1
        else:
            yield slot, -2 if _CONTROLS.search(start) else 1 + len(start) // 3


def _in_order(walker: Walker, start: int, layout: Layout) -> Iterator[Span]:
    """The known fields from `start` on, while they are in the order that writers keep."""
    last = 0
    with suppress(Malformed):
        for span in walker.fields(start, len(walker.data), layout):
            if span.slot is None or span.number < last + span.slot.is_singular:
                return
            last = span.number
            yield span


def _stretches(data: bytes, cls: Any) -> Iterator[_Stretch]:
    layout = cls._layout
    walker, covered = Walker(data, layout, known_extensions(layout)), set[int]()
    for start in range(min(len(data), MAX_HEADER + 1)):
        scale, end = _Scale(walker), start
        for span in () if start in covered else _in_order(walker, start, layout):
            if not scale.takes(span):
                break
            end = span.end
            covered |= {end} if end <= MAX_HEADER else set()
        weight = sum(scale.weights.values()) + 2 * (end == len(data))
        is_placed = start <= _SHORT_HEADER or 2 * (end - start) > len(data)
        if weight >= _CONVINCING and is_placed and (len(scale.weights) > 1 or end == len(data)):
            yield _Stretch(weight, start, end)
        elif not start:
            covered.clear()  # a header may read as a field or two


def header_clue(sample: Sample, start: int, end: int) -> Clue:
    """For a message from `start` up to `end`."""
    data, size = sample.data, len(sample.data) if sample.is_whole else sample.size
    evidence = f"A message starts at byte {start:,} and ends at byte {end:,}."
    if start:
        head = data[: min(start, 20)].hex(" ") + (" ..." if start > 20 else "")
        evidence += f" The {start:,} bytes before it ({head}) are a header that we do not know."
    if end != size:
        count = f"The {size - end:,} bytes after it are" if size else "What follows is"
        count = "The byte after it is" if size == end + 1 else count
        evidence += (
            f" {count} no part of it: more of another format, or the end of an older file that "
            "was overwritten without being truncated."
        )
    elif start == 4 and not (data[0] and data[3]) and not data[:3].isalnum():
        claimed = int.from_bytes(data[:4], "little" if data[0] else "big")
        if claimed == end:
            evidence += " Read as a length, they count themselves too."
        elif claimed > end - start:
            evidence += f" Read as a length they are {claimed:,}, and then most of it is missing."
    if start > 1 and not data[0]:
        evidence += " If its zeros are empty messages, say --format delimited or length-prefix."
    return Clue(
        "unknown-header",
        evidence,
        sample,
        f"use({{T}}.parseFrom(Arrays.copyOfRange(data, {start}, "
        f"{'data.length' if end == size else end})));",
        f"use({{T}}.parseFrom(data[{start}:{'' if end == size else end}]))",
    )


def unknown_header(data: bytes, cls: Any, is_stump: bool) -> Clue | None:
    """For bytes that Java refuses. `is_stump` says that they also read as a message that is cut."""
    whole = Survey(data, cls._layout, to_the_end=True)
    if whole.reached == len(data) and whole.slots:
        return None  # its fields account for every byte, so the fault is inside one
    goes_on = whole.sound_end == whole.reached and whole.is_cut_in_order
    if is_stump and goes_on and len(whole.slots) > 2:
        return None
    for _, start, end in sorted(_stretches(data, cls), key=lambda found: -found.weight)[:3]:
        rest = Survey(data[end:], cls._layout)
        if start and not rest.slots and parses(data[end:], cls):  # the fields of a later schema
            end = len(data)
        if (end == len(data) or not (is_stump and goes_on)) and parses(data[start:end], cls):
            return header_clue(Sample(data), start, end)
    return None


def starts_as_message(data: bytes, cls: Any) -> bool:
    """Whether what there is of a frame bears out that the frame was cut."""
    layout = cls._layout if cls else None
    if Survey(data, layout).is_malformed:
        return False
    walker = Walker(data, layout, known_extensions(layout) if layout else None)
    try:
        tag, _ = walker.varint(0, len(data))
    except Malformed:
        return True
    return layout is None or walker.slot(layout, tag >> 3, tag & 7) is not None
