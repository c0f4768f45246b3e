"""Compares the records that two files have at the same place: one pair, or a batch of them."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Mapping
from typing import NamedTuple

from ..._runtime.api import scanner
from .._files import Batch, Glance, Notable, Parsed, Piece, Portable, ShimSide
from .comparison import Comparison, brief_differences, compare, comparison_of
from .counting import Counting, Counts
from .differences import Difference
from .effects import LOSS, SPELLING
from .embedded import Embedded
from .reports import Finding, Report, new_report


class Entry(NamedTuple):
    name: str
    piece: Piece
    parsed: Parsed
    path: str | None  # if its side has several files

    @property
    def problem(self) -> str | None:
        if self.piece.fault:
            return f"in {self.name}, {self.piece.fault.problem}"
        if self.parsed.error is None:
            return None
        is_binary = self.piece.record.syntax == "binary"
        refusal = self.parsed.error.getMessage() if is_binary else self.parsed.refusal()
        return f"Java rejects {self.name}: {refusal}"

    @property
    def data(self) -> bytes:
        content = self.piece.record.content
        return content if isinstance(content, bytes) else self.parsed.message.toByteArray()


class BatchPair(NamedTuple):
    """As many records of each side. `paths` are for a side that has several files."""

    batches: tuple[Batch, Batch]
    paths: tuple[str | None, str | None]


def _digest(entry: Entry) -> int:
    """The same for equal messages. A sum of them does not depend on their order."""
    return int.from_bytes(hashlib.sha256(entry.parsed.message._bytes(True)).digest(), "big")


def _is_respelt(pair: list[Entry]) -> bool:
    a, b = (entry.piece.record.content for entry in pair)
    return a != b and (isinstance(a, str) or isinstance(b, str))


def _with_overwritten(pair: list[Entry]) -> Comparison | None:
    """A value that Java overwrites is in no bytes that it writes, but it is more than spelling."""
    a, b = (entry.parsed.overwritten for entry in pair)
    if not (a or b):
        return None
    found = Difference("duplicate field", "", None, None, a or "no repeat", b or "no repeat", LOSS)
    return comparison_of("equivalent", [found])


def _finding(present: list[Entry], cls: type, embedded: Embedded) -> Finding:
    faulty = [entry for entry in present if entry.problem]
    if faulty:
        error = "\n".join(filter(None, (entry.problem for entry in faulty)))
        comparison = Comparison("rejected", error=error)
    elif len(present) == 1:
        error = f"only {present[0].name} has this record"
        comparison = Comparison("different", causes={"record count": 1}, error=error)
    else:
        comparison = compare(present[0].data, present[1].data, cls, embedded)
        if comparison.verdict == "identical" and _is_respelt(present):
            comparison = _with_overwritten(present) or comparison
    _, piece, _, path = (faulty or present)[0]
    return Finding(comparison, piece.record.number, piece.record.offset, None, piece.line, path)


class Tally:
    """`balance` is 0 while the records that are different hold the same messages on each side."""

    def __init__(self, report: Report) -> None:
        self.report, self.balance = report, 0
        self.notable: list[Notable] = []

    def add(self, present: list[Entry], cls: type, embedded: Embedded) -> None:
        is_last = any(entry.piece.fault and entry.piece.fault.is_fatal for entry in present)
        self.report._add(finding := _finding(present, cls, embedded), is_last)
        if finding.verdict == "different" and not finding.comparison.error:
            self.balance += _digest(present[0]) - _digest(present[1])
        are_texts = sum(isinstance(entry.piece.record.content, str) for entry in present) == 2
        self.report.only_spelling_differs |= are_texts and _is_respelt(present)

    def merge(self, later: Tally) -> None:
        self.report._merge(later.report)
        self.report.only_spelling_differs |= later.report.only_spelling_differs
        self.balance += later.balance


class Pairing:
    def __init__(self, cls: type, inside: Mapping[str, type] | None, name: str) -> None:
        self.side, self._name = ShimSide(cls), name
        self.embedded = Embedded(self.side.cls._layout, inside)

    def new_tally(self) -> Tally:
        return Tally(new_report(self._name, self.side.cls, predicted=True))

    def of_batches(self, pair: BatchPair) -> Tally:
        tally, (a, b) = self.new_tally(), pair.batches
        counting, first = Counting(tally.report, a, pair.paths[0]), Glance(self.side, a)
        is_same = a.contents == b.contents
        glances = first, Glance(self.side, b, first.masks if is_same else None)
        for index in counting.unless_identical(first, b.contents):
            if all(glance.is_usual(glance.masks[index]) for glance in glances):
                if a.contents[index] == b.contents[index]:
                    counting.add_identical(1)
                    continue
                has_room = tally.report._has_room("equivalent")
                if not has_room and (counts := self._spellings(glances, index)):
                    counting.add("equivalent", counts, index)
                    continue
            counting.flush()
            entries = [
                Entry(name, glance.batch.piece(index), glance.parsed(index), path)
                for name, glance, path in zip("AB", glances, pair.paths, strict=True)
            ]
            tally.add(entries, self.side.cls, self.embedded)
        counting.flush()
        tally.notable = [glance.notable for glance in glances]
        return tally

    def _spellings(self, glances: tuple[Glance, Glance], index: int) -> Counts | None:
        """The differences of two usual records, if what Java writes for them shows them equal."""
        (first, second), layout = glances, self.side.cls._layout
        given = first.batch.contents[index], second.batch.contents[index]
        found = of_written = brief_differences(*given, layout, self.embedded)
        if (first.masks[index] | second.masks[index]) & scanner.REWRITTEN:
            written = first.written(index) or b"", second.written(index) or b""
            of_written = brief_differences(*written, layout, self.embedded)
        is_spelling = all(effect == SPELLING for _, _, effect in of_written.counts)
        return found.counts if is_spelling and not of_written.has_looked_inside else None


def pairing(
    root: Portable, inside: Mapping[str, Portable], name: str
) -> Callable[[BatchPair], Tally]:
    return Pairing(root.cls, {field: held.cls for field, held in inside.items()}, name).of_batches
