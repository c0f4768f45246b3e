"""Checks many files as one dataset."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from dataclasses import dataclass, field
from typing import Any

from .._compare import Group, Report, effects_of, merged, worst
from .._files import (
    Found,
    InputError,
    Portable,
    Source,
    StrPath,
    find_files,
    layout_of_class,
    parse_format,
)
from .checker import Question
from .runner import Classes, check_files


@dataclass
class DatasetReport:
    """`errors` and `skipped` say, by path, why a file or a missing shard has no report."""

    files: list[Report] = field(default_factory=list)
    errors: list[dict[str, str]] = field(default_factory=list)
    skipped: list[dict[str, str]] = field(default_factory=list)

    @property
    def verdict(self) -> str:
        return "rejected" if self.errors else worst([report.verdict for report in self.files])

    @property
    def counts(self) -> Counter[str]:
        return sum((report.counts for report in self.files), Counter[str]())

    @property
    def groups(self) -> list[Group]:
        return merged(group for report in self.files for group in report.groups)

    @property
    def effects(self) -> dict[str, int]:
        return effects_of(self.groups)

    def _leave_out(self, found: Found) -> None:
        listed = self.errors if found.outcome == "error" else self.skipped
        listed.append({"path": found.path, "reason": found.reason})

    def to_json(self) -> dict[str, Any]:
        return {
            "verdict": self.verdict,
            "counts": self.counts,
            "effects": self.effects,
            "groups": [group.to_json() for group in self.groups],
            "files": [report.to_json() for report in self.files],
            "errors": self.errors,
            "skipped": self.skipped,
        }


@dataclass(frozen=True)
class _OneClass:
    portable: Portable

    def __call__(self, source: Source, is_optional: bool) -> Classes:
        return Classes({"": self.portable.cls}, {})


def check_dataset(
    paths: StrPath | Iterable[StrPath],
    cls: type,
    format: str | None = None,
    jvm: bool = True,
    executor: Executor | None = None,
    progress: Callable[[Report], None] | None = None,
    deterministic: bool = False,
) -> DatasetReport:
    """`check_file` for each file that paths, folders, globs, URLs or `name@N` stand for.

    `executor` gets each file, or the batches of a large one, and the result is the same without
    one. `progress` gets each file's report, in order. A file that cannot be read, or a missing
    shard, is an error.
    """
    layout_of_class(cls)
    parse_format(format or "binary")
    paths = [paths] if isinstance(paths, (str, os.PathLike)) else list(paths)
    dataset = DatasetReport()
    for result in check_files(
        find_files(paths), _OneClass(Portable(cls)), format, Question(jvm, deterministic), executor
    ):
        if isinstance(result, Found):
            dataset._leave_out(result)
            continue
        dataset.files.append(report := result.reports[""])
        if progress:
            progress(report)
    if not (dataset.files or dataset.errors):
        raise InputError("There is no file to check.")
    return dataset
