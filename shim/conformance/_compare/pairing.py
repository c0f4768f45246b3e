"""Compares two files, record by record."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import zip_longest
from typing import NamedTuple

from ..._urls import shown
from .._files import (
    InputError,
    Inspection,
    Parsed,
    Piece,
    Progress,
    Shards,
    ShimSide,
    StrPath,
    Trouble,
    dataset_of,
)
from .causes import Difference
from .comparison import Comparison, compare, comparison_of
from .effects import LOSS
from .embedded import Embedded
from .reports import Finding, Report, new_report


class _Entry(NamedTuple):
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


@contextmanager
def _naming(path: StrPath) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        error.args = (f"{shown(os.fspath(path))}: {error}",)
        raise


class _Side:
    """The records of some files, which are opened one after the other."""

    def __init__(
        self, name: str, paths: Sequence[StrPath], side: ShimSide, format: str | None
    ) -> None:
        self._name, self._paths, self._side, self._format = name, paths, side, format
        self._shards = Shards(paths)
        self.formats: dict[str, None] = {}
        self.warnings: list[str] = []
        self.troubles: list[Trouble] = []
        self.schema_id: int | None = None
        self._open(paths[0])

    def _open(self, path: StrPath) -> None:
        with _naming(path):
            self._file = self._shards.open(path, self._side.cls, self._format)
        self._inspection = Inspection(self._side)

    def entries(self, progress: Progress | None) -> Iterator[_Entry]:
        for index, path in enumerate(self._paths):
            if index:
                self.finish_file()
                self._open(path)
            place = self._file.path if len(self._paths) > 1 else None
            with _naming(path):
                for piece in self._inspection.pieces(self._file, progress):
                    parsed = Parsed() if piece.fault else self._inspection.parse(piece)
                    yield _Entry(self._name, piece, parsed, place)

    def finish_file(self) -> None:
        self.formats[self._file.format] = None
        self.schema_id = self.schema_id or self._file._log.schema_id
        self.warnings += self._inspection.all_warnings()
        names = {trouble.name for trouble in self.troubles}
        self.troubles += [
            t for t in self._inspection.troubles(side_name=self._name) if t.name not in names
        ]


def _digest(entry: _Entry) -> int:
    """The same for equal messages. A sum of them does not depend on their order."""
    return int.from_bytes(hashlib.sha256(entry.parsed.message._bytes(True)).digest(), "big")


def _is_respelt(pair: list[_Entry]) -> bool:
    a, b = (entry.piece.record.content for entry in pair)
    return a != b and (isinstance(a, str) or isinstance(b, str))


def _with_overwritten(pair: list[_Entry]) -> Comparison | None:
    """A value that Java overwrites is in no bytes that it writes, but it is more than spelling."""
    a, b = (entry.parsed.overwritten for entry in pair)
    if not (a or b):
        return None
    found = Difference("duplicate field", "", None, None, a or "no repeat", b or "no repeat", LOSS)
    return comparison_of("equivalent", [found])


def _finding(present: list[_Entry], cls: type, embedded: Embedded) -> Finding:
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


def diff_files(
    a: StrPath,
    b: StrPath,
    cls: type,
    format: str | None = None,
    progress: Progress | None = None,
    inside: Mapping[str, type] | None = None,
) -> Report:
    """`diff` for two files, whatever wraps each. Text and JSON stand for Java's bytes.

    Either may be a dataset, as `check_dataset` takes one. Their records are paired in order.
    """
    side = ShimSide(cls)
    embedded = Embedded(side.cls._layout, inside)
    first, second = dataset_of(a), dataset_of(b)
    sides = _Side("A", first.files, side, format), _Side("B", second.files, side, format)
    report = new_report(f"{first.name} and {second.name}", cls, predicted=True)
    report.warnings, balance = first.warnings + second.warnings, 0
    for pair in zip_longest(sides[0].entries(progress), sides[1].entries(None)):
        present = [entry for entry in pair if entry]
        faults = [entry.piece.fault for entry in present if entry.piece.fault]
        is_last = any(fault.is_fatal for fault in faults)
        report._add(finding := _finding(present, cls, embedded), is_last)
        if finding.verdict == "different" and not finding.comparison.error:
            balance += _digest(present[0]) - _digest(present[1])
        are_texts = sum(isinstance(entry.piece.record.content, str) for entry in present) == 2
        report.only_spelling_differs |= are_texts and _is_respelt(present)
        if is_last:
            report.warnings.append("nothing after the damaged record was compared, in either file")
            break
    report.only_spelling_differs &= report.verdict == "identical"
    is_whole = report.verdict == "different" and "record count" not in report.causes
    report.only_order_differs = is_whole and not balance
    for each in sides:
        each.finish_file()
    if all(ids := [each.schema_id for each in sides]) and ids[0] != ids[1]:
        report.warnings.append(f"their headers have other schema ids, {ids[0]} and {ids[1]}")
    report.format = " and ".join(sides[0].formats | sides[1].formats)
    report.warnings += sides[0].warnings + sides[1].warnings
    report.troubles = sides[0].troubles + sides[1].troubles
    return report
