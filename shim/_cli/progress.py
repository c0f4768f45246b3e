"""Progress on a terminal's standard error. It shows once a run proves long."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import timedelta
from typing import Any

from ..conformance import MessageFile
from .output import one_line

_QUIET_SECONDS, _REDRAW_SECONDS = 0.7, 0.1


class _Bar:
    def __init__(self) -> None:
        self._bar: Any = None
        self._due = time.monotonic() + _QUIET_SECONDS if sys.stderr.isatty() else float("inf")

    @property
    def is_due(self) -> bool:
        return time.monotonic() >= self._due

    def draw(self, label: str, done: int, total: int | None, note: str = "") -> None:
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

        self._due = time.monotonic() + _REDRAW_SECONDS
        if self._bar is None:
            texts = [
                TextColumn(f"{{task.fields[{name}]}}", markup=False) for name in ("label", "note")
            ]
            columns = (texts[0], BarColumn(), TaskProgressColumn(), texts[1])
            self._bar = Progress(
                *columns, console=Console(stderr=True), transient=True, redirect_stdout=False
            )
            self._bar.add_task("", label="", note="")
        self._bar.update(
            self._bar.task_ids[0],
            completed=done,
            total=total or None,
            label=one_line(label)[-40:],
            note=note,
        )
        self._bar.start()

    def close(self) -> None:
        """Clears it, until it is drawn again."""
        if self._bar is not None:
            self._bar.stop()
            self._bar = None


def _time_left(seconds: float, done: int, total: int | None) -> str:
    is_known = total and 0 < done <= total
    return (
        f"{timedelta(seconds=round(seconds * ((total or 0) - done) / done))} left"
        if is_known
        else ""
    )


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int | None], None]]:
    """Gives a function of work done and work in all."""
    start = time.monotonic()

    def update(done: int, total: int | None) -> None:
        if bar.is_due:
            bar.draw(label, done, total, _time_left(time.monotonic() - start, done, total))

    with closing(_Bar()) as bar:
        yield update


class Meter(_Bar):
    """Bytes, records a second and time left, over files of `total` bytes."""

    def __init__(self, total: int | None) -> None:
        super().__init__()
        self._total, self._start = total, time.monotonic()
        self._bytes = self._records = 0  # the bytes are of the files before the open one
        self._file: MessageFile | None = None

    def __call__(self, file: MessageFile) -> None:
        self.advance(file, 1)

    def advance(self, file: MessageFile, records: int) -> None:
        if file is not self._file:
            self._bytes, self._file = (
                self._bytes + (self._file.bytes_read if self._file else 0),
                file,
            )
        self._records += records
        if self.is_due:
            self._show(file.path, self._bytes + file.bytes_read)

    def add_file(self, path: str, size: int, records: int) -> None:
        """For one that a worker has read."""
        if self._file and self._file.path == path:  # it was read here, and has been counted
            return
        self._bytes, self._records = self._bytes + size, self._records + records
        if self.is_due:
            self._show(path, self._bytes)

    def _show(self, path: str, done: int) -> None:
        from rich.filesize import decimal

        seconds = time.monotonic() - self._start
        size = decimal(done) + (f" of {decimal(self._total)}" if self._total else "")
        rate = f"{self._records / seconds:,.0f} records/s"
        parts = (size, rate, _time_left(seconds, done, self._total))
        self.draw(path, done, self._total, ", ".join(filter(None, parts)))
