"""Compares two files, record by record."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from ..._urls import shown
from .._files import (
    Batch,
    Bulk,
    InputError,
    Inspection,
    MessageFile,
    Parsed,
    Piece,
    Portable,
    Progress,
    Shards,
    ShimSide,
    StrPath,
    Trouble,
    dataset_of,
    tell,
)
from .pairs_of_records import BatchPair, Entry, Pairing, pairing
from .reports import Report


@contextmanager
def _naming(path: StrPath) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        error.args = (f"{shown(os.fspath(path))}: {error}",)
        raise


class _Opened(NamedTuple):
    file: MessageFile
    inspection: Inspection
    path: str | None  # if its side has several files


class _Side:
    """The records of some files. Reading may be ahead of the comparison, by some files too."""

    def __init__(
        self, name: str, paths: Sequence[StrPath], side: ShimSide, format: str | None
    ) -> None:
        self._name, self._paths, self._side, self._format = name, paths, side, format
        self._shards = Shards(paths)
        self._unfinished = deque[_Opened]()
        self._in_flight = deque[_Opened]()  # the file of each item that is taken, and not compared
        self.formats: dict[str, None] = {}
        self.warnings: list[str] = []
        self.troubles: list[Trouble] = []
        self.schema_id: int | None = None
        self._open(paths[0])
        self._items, self._rest = self._read(), list[Piece | Batch]()

    def _open(self, path: StrPath) -> None:
        with _naming(path):
            file = self._shards.open(path, self._side.cls, self._format)
        self.reading = _Opened(file, Inspection(self._side), file.path if self._paths[1:] else None)
        self.reading.inspection.start(file)
        self._unfinished.append(self.reading)

    def _read(self) -> Iterator[Piece | Batch]:
        for index, path in enumerate(self._paths):
            if index:
                self._open(path)
            with _naming(path):
                yield from self.reading.file._batches()

    def peek(self) -> Piece | Batch | None:
        if not self._rest and (found := next(self._items, None)) is not None:
            self._rest.append(found)
        return self._rest[0] if self._rest else None

    def take_batch(self, count: int) -> Batch:
        found = self._rest.pop()
        assert isinstance(found, Batch)
        batch, rest = found.split(count)
        self._rest += [rest] if rest.contents else []
        self._in_flight.append(self.reading)
        return batch

    def take_piece(self) -> Piece | None:
        if isinstance(found := self.peek(), Batch):
            return self.take_batch(1).piece(0)
        self._in_flight += [self.reading] if self._rest else []
        self._rest.clear()
        return found

    def next_compared(self) -> _Opened:
        """The file of the oldest item in flight. Those before it are finished."""
        opened = self._in_flight.popleft()
        self.finish(before=opened)
        return opened

    def entry(self, piece: Piece) -> Entry:
        file, inspection, path = self.next_compared()
        inspection.see(piece)
        with _naming(file.path):
            return Entry(
                self._name, piece, Parsed() if piece.fault else inspection.parse(piece), path
            )

    def finish(self, before: _Opened | None = None) -> None:
        while self._unfinished and self._unfinished[0] is not before:
            file, inspection, _ = self._unfinished.popleft()
            self.formats[file.format] = None
            self.schema_id = self.schema_id or file._log.schema_id
            self.warnings += inspection.all_warnings()
            names = {trouble.name for trouble in self.troubles}
            troubles = inspection.troubles(side_name=self._name)
            self.troubles += [each for each in troubles if each.name not in names]


def _paired(a: _Side, b: _Side) -> Iterator[BatchPair | list[Piece | None]]:
    """Up to the end of both, or to a fault after which no record can be found."""
    while True:
        x, y = a.peek(), b.peek()
        if isinstance(x, Batch) and isinstance(y, Batch):
            count = min(len(x.contents), len(y.contents))
            batches = a.take_batch(count), b.take_batch(count)
            yield BatchPair(batches, (a.reading.path, b.reading.path))
            continue
        if not any(pieces := [a.take_piece(), b.take_piece()]):
            return
        yield pieces
        if _is_last(pieces):
            return


def _is_last(pieces: list[Piece | None]) -> bool:
    return any(piece and piece.fault and piece.fault.is_fatal for piece in pieces)


def diff_files(
    a: StrPath,
    b: StrPath,
    cls: type,
    format: str | None = None,
    progress: Progress | None = None,
    inside: Mapping[str, type] | None = None,
    executor: Executor | None = None,
) -> Report:
    """`diff` for two files, whatever wraps each. Text and JSON stand for Java's bytes.

    Either may be a dataset, as `check_dataset` takes one. Their records are paired in order.
    `executor` gets them in batches, and the result is the same without one.
    """
    first, second = dataset_of(a), dataset_of(b)
    work = Pairing(cls, inside, name := f"{first.name} and {second.name}")
    held = {field: Portable(each) for field, each in (inside or {}).items()}
    bulk = Bulk(BatchPair, work.of_batches, partial(pairing, Portable(cls), held, name), executor)
    sides = _Side("A", first.files, work.side, format), _Side("B", second.files, work.side, format)
    report = (tally := work.new_tally()).report
    report.warnings = first.warnings + second.warnings
    for pair, result in bulk.results(_paired(*sides)):
        count = len(pair.batches[0].contents) if result else int(bool(pair[0]))
        tell(progress, sides[0].reading.file, count)
        if result:
            tally.merge(result)
            for side, batch, notable in zip(sides, pair.batches, result.notable, strict=True):
                side.next_compared().inspection.catch_up(batch, notable)
            continue
        present = [side.entry(piece) for side, piece in zip(sides, pair, strict=True) if piece]
        tally.add(present, cls, work.embedded)
        if _is_last(pair):
            report.warnings.append("nothing after the damaged record was compared, in either file")
    report.only_spelling_differs &= report.verdict == "identical"
    is_whole = report.verdict == "different" and "record count" not in report.causes
    report.only_order_differs = is_whole and not tally.balance
    for each in sides:
        each.finish()
    if all(ids := [each.schema_id for each in sides]) and ids[0] != ids[1]:
        report.warnings.append(f"their headers have other schema ids, {ids[0]} and {ids[1]}")
    report.format = " and ".join(sides[0].formats | sides[1].formats)
    report.warnings += sides[0].warnings + sides[1].warnings
    report.troubles = sides[0].troubles + sides[1].troubles
    return report
