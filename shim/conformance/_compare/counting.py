"""Counts the records of a batch that a report has no room to list."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from .._files import Batch, Glance
from .groups import MAX_PLACES, Kind, Place
from .reports import Report

Counts = dict[tuple[str, str, str], int]  # of one record's differences, by cause, field and effect


class Counting:
    """Records that follow each other often differ alike, and are then added as one."""

    def __init__(self, report: Report, batch: Batch, path: str | None = None) -> None:
        self._report, self._batch, self._path = report, batch, path or report.path
        self._verdict, self._counts, self._indexes = "", Counts(), list[int]()

    def unless_identical(self, glance: Glance, others: Sequence[bytes | None]) -> Iterator[int]:
        """Counts each run of usual records that equal the `others`, and gives all other indexes."""
        contents, index = self._batch.contents, 0
        for mask, run in groupby(glance.masks):
            stop = index + len(list(run))
            while index < stop and not glance.is_usual(mask):
                yield index
                index += 1
            if contents[index:stop] == others[index:stop]:
                self.add_identical(stop - index)
            else:
                yield from range(index, stop)
            index = stop

    def add_identical(self, count: int) -> None:
        if count:
            self._report.counts["identical"] += count

    def add(self, verdict: str, counts: Counts, index: int) -> None:
        if counts != self._counts or verdict != self._verdict:
            self.flush()
            self._verdict, self._counts = verdict, counts
        self._indexes.append(index)

    def flush(self) -> None:
        """Before anything else is added to the report, which keeps the order of records."""
        report, batch, indexes = self._report, self._batch, self._indexes
        if not indexes:
            return
        places = [
            Place(self._path, batch.first + i, batch.offsets[i]) for i in indexes[:MAX_PLACES]
        ]
        report.counts[self._verdict] += len(indexes)
        for kind, count in self._counts.items():
            report.causes[kind[0]] += count * len(indexes)
            report._groups.add(Kind(*kind), count * len(indexes), places)
        indexes.clear()
