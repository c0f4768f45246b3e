"""The files of `--junit` and `--markdown`. No earlier report outlives a run that fails."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import click

from .._output import is_same_file
from ..conformance._files import CannotRun, refuse_overwriting
from .junit import Case, write_junit
from .markdown import MARK, write_failure

_STARTED = "started reports"


class _Report(NamedTuple):
    name: str
    suffix: str
    start: bytes  # a pattern for one that we have written
    write_failure: Callable[[str, str, str], None]


_REPORTS = {
    "--junit": _Report(
        "JUnit",
        ".xml",
        rb"\s*(<\?xml[^>]*>\s*)?<testsuite",
        lambda path, name, cause: write_junit(path, name, [Case(name, "", "error", cause)]),
    ),
    "--markdown": _Report("Markdown", ".md", re.escape(MARK.encode()), write_failure),
}


def report_failure(context: click.Context, cause: str) -> None:
    for report, path, name in context.meta.get(_STARTED, ()):
        report.write_failure(path, name, cause)


def _split(arguments: Sequence[str], option: str) -> tuple[str | None, list[str]]:
    """The report's path, and each other word that may name a file."""
    path, others, words = None, list[str](), iter(arguments)
    for word in words:
        if word == "--":
            others += words
        elif word == option:
            path = next(words, None)
        elif word.startswith(f"{option}="):
            path = word.partition("=")[2]
        else:
            others.append(word.partition("=")[2] if word.startswith("--") else word)
    return path, list(filter(None, others))


def _refuse_data(option: str, path: str, others: list[str]) -> None:
    refuse_overwriting(path, others)
    with open(path, "rb") as file:
        start, report = file.read(4096), _REPORTS[option]
    if not start or re.match(report.start, start):
        return
    is_in_folder = any(Path(path).resolve().is_relative_to(Path(o).resolve()) for o in others)
    is_data = re.search(rb"[\0-\x08\x0e-\x1f]", start) or Path(path).suffix.lower() != report.suffix
    if is_in_folder or is_data:
        raise CannotRun(
            f"{path} is no {report.name} report and may be an input, so it is not overwritten. "
            f"{option} takes the name of the report to write."
        )


class ReportingCommand(click.Command):
    """Replaces the old reports before all else, since even the arguments may be wrong."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        asks_for_help = any(word in ctx.help_option_names for word in args)
        for option, report in _REPORTS.items():
            path, others = _split(args, option)
            if path and path != "-" and not asks_for_help and not is_same_file(None, path):
                if os.path.isfile(path):
                    _refuse_data(option, path, others)
                if os.path.isfile(path) or not os.path.exists(path):  # a pipe takes one report only
                    ctx.meta.setdefault(_STARTED, []).append((report, path, f"shim {self.name}"))
                    report.write_failure(path, f"shim {self.name}", "the run did not finish")
        return super().parse_args(ctx, args)
