"""Checks each file of a dataset against one Java or several, here or in workers."""

from __future__ import annotations

import os
import pickle
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any, NamedTuple, Protocol

from ...jvm._errors import CannotLoad
from .._compare import Report
from .._files import Batch, Found, MessageFile, Progress, Shards, Source, file_errors, results
from .checker import Checker, Question
from .file_checks import BatchResult, Checking
from .rivals import KnownValues, Rivals

_TELLING_BYTES = 1 << 16  # of a file's start, in which a header may name its type
NO_TYPE = "its type cannot be inferred from its name; pass --type"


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

    def __call__(self, found: Found, executor: Executor | None) -> Checked | Found:
        def checked() -> Checked | Found:
            with closing(Source(found.location, folder=self.folder)) as source:
                classes = self.choose(source, found.is_in_folder)
                if not classes.found:
                    return Found(found.path, "skipped", NO_TYPE)
                return self._checked(source, classes, executor)

        return file_errors(found, checked)

    def _checkers(
        self, classes: Classes, question: Question
    ) -> tuple[dict[str, Checker], dict[str, Lack]]:
        checkers, lacking = dict[str, Checker](), dict(classes.lacking)
        has_rivals = len(classes.found) + len(lacking) > 1
        for name, cls in classes.found.items():
            try:
                checkers[name] = Checker(cls, question, must_link=has_rivals)
            except CannotLoad as error:
                lacking[name] = cannot_load(error)
                if len(lacking) == len(classes.found) + len(classes.lacking):
                    raise
        return checkers, lacking

    def _checked(self, source: Source, classes: Classes, executor: Executor | None) -> Checked:
        question = self.question._replace(is_delegated=executor is not None)
        checkers, lacking = self._checkers(classes, question)
        checking = Checking(source.path, checkers, self.known)
        file = MessageFile(source, next(iter(checkers.values())).inspection.cls, self.format)
        recipe = partial(self._batch_work, source.path, source.head.data[:_TELLING_BYTES])
        reports = checking.read(file, self.progress, recipe, executor)
        by_java = dict(zip(checkers, reports, strict=True))
        return Checked(by_java, lacking, checking.rivals, source.consumed)

    def _batch_work(self, path: str, head: bytes) -> Callable[[Batch], BatchResult]:
        """In a worker, which has only the start of the file to tell its type by."""
        with closing(Source(path, head)) as source:
            checkers, _ = self._checkers(self.choose(source, False), self.question)
        return Checking(path, checkers, self.known).of_batch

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
    task = _FileCheck(choose, format, question, os.getcwd(), progress)
    shards = Shards(found.location for found in files if not found.outcome)
    for result in results(task, files, executor):
        for name, report in result.reports.items() if isinstance(result, Checked) else ():
            if report.trouble == "empty-file":  # which only the other files can explain
                with closing(Source(report.path, b"")) as source:
                    cls = choose(source, True).found.get(name)
                if beside := shards.format_of_empty(report.path, cls):
                    _as_empty_shard(report, beside)
        yield result
