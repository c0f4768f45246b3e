"""`shim check` with several Javas: what each does with each file, and where they disagree."""

from __future__ import annotations

import os
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import click

from ..conformance import Report
from ..conformance._check import Disagreement, Rivals
from ..conformance._files import Source
from ..jvm._class_path import ClassPath
from . import output
from .junit import Case
from .reporting import details, junit_case
from .types import NoSuchType, Types, UnknownType

_NO_TYPE = "no such type"


def named(javas: list[Types]) -> dict[str, Types]:
    """By release, or by the jars that tell a class path from the others, or else by their paths."""
    paths = [[str(path) for path in ClassPath(types.jar).paths] for types in javas]
    shared = set.intersection(*(set(its) for its in paths if its)) if any(paths) else set()
    own = [[path for path in its if path not in shared] or its for its in paths]
    names = [
        types.release or Path(its[0]).name if its or types.release else ""
        for types, its in zip(javas, own, strict=True)
    ]
    if len(set(names)) < len(names):
        names = [types.release or os.pathsep.join(types.jar) for types in javas]
    return dict(zip(names, javas, strict=True))


def classes_in(javas: dict[str, Types], source: Source, is_optional: bool) -> dict[str, Any]:
    """The file's class in each Java that has it."""
    found, errors = {}, []
    for name, types in javas.items():
        try:
            found[name] = (types.optional_class if is_optional else types.message_class)(source)
        except (NoSuchType, UnknownType) as error:
            errors.append(error)
    if not found:
        raise errors[0]
    return {name: cls for name, cls in found.items() if cls}


class _Row(NamedTuple):
    path: str
    reports: dict[str, Report]  # without the Javas that lack the type
    rivals: Rivals


def _cell(report: Report | None) -> str:
    if report is None:
        return _NO_TYPE
    count, total = report.counts[report.verdict], sum(report.counts.values())
    return f"{report.verdict} ({count:,} of {total:,})" if 0 < count < total else report.verdict


def _described(found: Disagreement) -> str:
    place = "" if found.record is None else f"record {found.record}, "
    width = max(map(len, found.answers))
    answers = (
        f"  {name:<{width}}  " + text.replace("\n", "\n" + " " * (width + 4))
        for name, text in found.answers.items()
    )
    return "\n".join([f"{place}{found.field or '(message)'}: {found.cause}", *answers])


class Table:
    """With one Java it shows nothing."""

    def __init__(self, javas: list[Types]) -> None:
        self.javas = named(javas)
        self._rows: list[_Row] = []
        self.has_rivals = len(javas) > 1

    def add(self, reports: dict[str, Report], rivals: Rivals) -> None:
        if self.has_rivals:
            self._rows.append(_Row(next(iter(reports.values())).path, reports, rivals))

    def warnings(self, reports: list[Report]) -> Iterator[str]:
        """Of the last file. One that only some Javas have says which."""
        for text in dict.fromkeys(text for report in reports for text in report.warnings):
            if all(text in report.warnings for report in reports):
                yield text
            else:
                names = (name for name, r in self._rows[-1].reports.items() if text in r.warnings)
                yield f"for {' and '.join(names)}, {text}"

    def _lacking(self, row: _Row) -> list[str]:
        return [name for name in self.javas if name not in row.reports]

    @property
    def has_disagreement(self) -> bool:
        return any(row.rivals.count or self._lacking(row) for row in self._rows)

    def _disagreements(self, row: _Row, limit: int) -> str:
        lines = [f"{name} has no such type" for name in self._lacking(row)]
        lines += map(_described, row.rivals.listed[:limit])
        if len(row.rivals.listed) > limit:
            lines.append(
                f"... they disagree on {output.plural(row.rivals.count, 'message')} in all"
            )
        return "\n".join(lines)

    def show(self, limit: int) -> None:
        if not self._rows:
            return
        grid = [["", *self.javas]]
        grid += [
            [row.path, *(_cell(row.reports.get(name)) for name in self.javas)] for row in self._rows
        ]
        grid = [list(map(output.one_line, cells)) for cells in grid]
        widths = [max(map(len, column)) + 2 for column in zip(*grid, strict=True)]
        for path, *cells in grid:
            styled = (
                output.styled(
                    cell, fg=output.VERDICT_COLOURS.get(cell.partition(" ")[0]), bold=True
                )
                + " " * (width - len(cell))
                for cell, width in zip(cells, widths[1:], strict=True)
            )
            click.echo((path.ljust(widths[0]) + "".join(styled)).rstrip())
        for row in self._rows:
            # What all of them say alike is said once.
            first, differing = next(iter(row.reports.values())), self._disagreements(row, limit)
            troubles = (trouble.describe() for trouble in first.troubles)
            if (
                text := "\n".join([differing, *troubles])
                if differing
                else details(first, ("file", "Java"), limit)
            ):
                output.say(
                    output.fitted(f"\n{output.one_line(row.path)}\n{textwrap.indent(text, '  ')}")
                )
        output.say("\nThey disagree." if self.has_disagreement else "\nThey agree on every file.")

    def cases(self, limit: int) -> list[Case]:
        cases = []
        for row in self._rows:
            for name, report in row.reports.items():
                cases.append(
                    junit_case(report, ("file", "Java"), limit)._replace(
                        name=f"{row.path} [{name}]"
                    )
                )
            if text := self._disagreements(row, limit):
                cases.append(Case(row.path, report.type, "failure", "the Javas disagree", text))
        return cases

    def to_json(self) -> dict[str, object]:
        rows = [
            {
                "path": row.path,
                "verdicts": {
                    name: row.reports[name].verdict if name in row.reports else None
                    for name in self.javas
                },
                "messages_in_dispute": row.rivals.count,
                "disagreements": [found._asdict() for found in row.rivals.listed],
            }
            for row in self._rows
        ]
        return {"table": rows} if self.has_rivals else {}
