"""Checks each file of a dataset against one Java or several, here or in workers."""

from __future__ import annotations

import os
import pickle
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple, Protocol

from ...jvm._errors import CannotLoad
from .._compare import Report
from .._files import Found, MessageFile, Shards, Source
from .checker import Checker, Question, check_with
from .rivals import KnownValues, Rivals
from .workers import FATAL, file_errors, results

Progress = Callable[[MessageFile, int], None]
NO_TYPE = "its name does not tell its type; pass --type"


class Lack(NamedTuple):
    """Why one Java has no answer. `cell` says it in two or three words."""

    cell: str
    reason: str


class Classes(NamedTuple):
    """A file's class by the name of each Java that has it, and why the others have none."""

    found: dict[str, Any]
    lacking: dict[str, Lack]


class Chooser(Protocol):
    def __call__(self, source: Source, is_optional: bool) -> Classes:
        """With `is_optional`, a file of no known type gives no class, and no error."""


class Checked(NamedTuple):
    reports: dict[str, Report]  # by Java
    lacking: dict[str, Lack]
    rivals: Rivals
    size: int


def cannot_load(error: Exception) -> Lack:
    return Lack("cannot load", str(error))


@dataclass(frozen=True)
class _FileCheck:
    choose: Chooser
    format: str | None
    question: Question
    folder: str  # from which relative paths start, in a worker too
    progress: Progress | None = None
    known: KnownValues = field(default_factory=dict)

    def __call__(self, found: Found) -> Checked | Found:
        def checked() -> Checked | Found:
            with closing(Source(found.location, folder=self.folder)) as source:
                classes = self.choose(source, found.is_in_folder)
                if not classes.found:
                    return Found(found.path, "skipped", NO_TYPE)
                return self._checked(source, classes)

        return file_errors(found, checked)

    def _checked(self, source: Source, classes: Classes) -> Checked:
        checkers, lacking = dict[str, Checker](), dict(classes.lacking)
        has_rivals = len(classes.found) + len(lacking) > 1
        for name, cls in classes.found.items():
            try:
                checkers[name] = Checker(cls, self.question, must_link=has_rivals)
            except CannotLoad as error:
                lacking[name] = cannot_load(error)
                if len(lacking) == len(classes.found) + len(classes.lacking):
                    raise
        rivals, each = Rivals(checkers, self.known), list(checkers.values())
        file = MessageFile(source, each[0].inspection.cls, self.format)
        on_answers = rivals.add if each[1:] else None
        reports = check_with(file, each, self.progress, on_answers, rivals.needs_each_record)
        return Checked(dict(zip(checkers, reports, strict=True)), lacking, rivals, source.consumed)

    def __reduce__(self) -> tuple[Any, ...]:
        return _in_worker, (pickle.dumps(self.choose), self.format, self.question, self.folder)


@lru_cache(1)
def _in_worker(chooser: bytes, format: str | None, question: Question, folder: str) -> _FileCheck:
    """Once for each process and job, so that its schemas are built once."""
    return _FileCheck(pickle.loads(chooser), format, question, folder)


def _as_empty_shard(report: Report, format: str) -> None:
    report.format, report.refused, report.troubles = format, False, []
    report.warnings.append(f"{report.path} is empty, which reads as no records")


def check_files(
    files: Sequence[Found],
    choose: Chooser,
    format: str | None,
    question: Question,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Iterator[Checked | Found]:
    """In order. A file that cannot be checked gives the reason, and costs no other its result."""
    task = _FileCheck(choose, format, question, os.getcwd(), None if executor else progress)
    shards = Shards(found.location for found in files if not found.outcome)
    for result in results(task, files, executor, FATAL):
        for name, report in result.reports.items() if isinstance(result, Checked) else ():
            if report.trouble == "empty-file":  # which only the other files can explain
                with closing(Source(report.path, b"")) as source:
                    cls = choose(source, True).found.get(name)
                if beside := shards.format_of_empty(report.path, cls):
                    _as_empty_shard(report, beside)
        yield result
