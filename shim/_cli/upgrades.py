"""`shim check` with several Javas: what each does with each file, and where they disagree."""

from __future__ import annotations

import os
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from .._loading.jars import UnloadableSchema
from ..conformance import InputError, Report
from ..conformance._check import Checked, Classes, Disagreement, Lack, cannot_load
from ..conformance._compare import REJECTION, Group, Kind
from ..conformance._files import Source
from ..jvm._class_path import ClassPath
from . import output
from .gate import Gate, Row
from .junit import Case
from .reporting import details, junit_case
from .types import NoSuchType, Types, UnknownType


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
        pairs = zip(javas, own, strict=True)
        names = [types.release or "+".join(Path(p).name for p in its[:3]) for types, its in pairs]
    if len(set(names)) < len(names):
        names = [types.release or os.pathsep.join(types.jar) for types in javas]
    return dict(zip(names, javas, strict=True))


class Javas:
    """Finds a file's class in each Java that has it."""

    def __init__(self, javas: list[Types]) -> None:
        self.by_name = named(javas)
        self._unloadable: dict[str, Exception] = {}
        for types in javas if javas[1:] else ():
            if types.jar:
                ClassPath(types.jar).require_messages()

    def _class(self, name: str, source: Source, is_optional: bool) -> Any:
        types = self.by_name[name]
        if name in self._unloadable:
            raise self._unloadable[name]
        try:
            return (types.optional_class if is_optional else types.message_class)(source)
        except UnloadableSchema as error:
            self._unloadable[name] = error
            raise

    def __call__(self, source: Source, is_optional: bool) -> Classes:
        found, lacking, errors = {}, {}, list[Exception]()
        for name in self.by_name:
            try:
                found[name] = self._class(name, source, is_optional)
            except UnloadableSchema as error:
                lacking[name] = cannot_load(error)
                errors.append(error)
            except (NoSuchType, UnknownType) as error:
                lacking[name] = Lack("no such type", "")
                errors.append(InputError(error) if isinstance(error, UnknownType) else error)
        if not found:
            raise errors[0]
        return Classes({name: cls for name, cls in found.items() if cls}, lacking)


def _path(row: Checked) -> str:
    return next(iter(row.reports.values())).path


def _groups_of(row: Checked) -> list[Group]:
    lacking = (
        Group(f"{name}: {lack.cell}", "", REJECTION, 1) for name, lack in row.lacking.items()
    )
    return [*lacking, *row.rivals.groups.listed()]


def _cell(row: Checked, name: str) -> str:
    if name not in row.reports:
        return row.lacking[name].cell
    report = row.reports[name]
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

    def __init__(self, javas: Javas) -> None:
        self.javas = list(javas.by_name)
        self._rows: list[Checked] = []
        self.has_rivals = len(self.javas) > 1

    def add(self, checked: Checked) -> None:
        if self.has_rivals:
            self._rows.append(checked)

    def warnings(self, reports: list[Report]) -> Iterator[str]:
        """Of the last file. One that only some Javas have says which."""
        for text in dict.fromkeys(text for report in reports for text in report.warnings):
            if all(text in report.warnings for report in reports):
                yield text
            else:
                names = (name for name, r in self._rows[-1].reports.items() if text in r.warnings)
                yield f"for {' and '.join(names)}, {text}"

    @property
    def has_disagreement(self) -> bool:
        return any(row.rivals.count or row.lacking for row in self._rows)

    def _disagreements(self, row: Checked, limit: int) -> str:
        lines = [
            f"{name} cannot load the classes: {lack.reason}"
            if lack.reason
            else f"{name} has no such type"
            for name, lack in row.lacking.items()
        ]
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
        grid += [[_path(row), *(_cell(row, name) for name in self.javas)] for row in self._rows]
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
            troubles = [*first.supplied, *(trouble.describe() for trouble in first.troubles)]
            if (
                text := "\n".join([differing, *troubles])
                if differing
                else details(first, ("file", "Java"), limit)
            ):
                output.say(
                    output.fitted(f"\n{output.one_line(_path(row))}\n{textwrap.indent(text, '  ')}")
                )
        output.say("\nThey disagree." if self.has_disagreement else "\nThey agree on every file.")

    def cases(self, limit: int, gate: Gate) -> list[Case]:
        cases = []
        for row in self._rows:
            for name, report in row.reports.items():
                cases.append(
                    junit_case(report, ("file", "Java"), limit, gate)._replace(
                        name=f"{_path(row)} [{name}]"
                    )
                )
            is_passed = gate.has_policy and gate.passes(report.type, _groups_of(row))
            if (text := self._disagreements(row, limit)) and not is_passed:
                cases.append(Case(_path(row), report.type, "failure", "the Javas disagree", text))
        return cases

    def rows(self) -> Iterator[Row]:
        """One for each kind of disagreement, with the first file that has it."""
        found: dict[tuple[str, Kind], Row] = {}
        for checked in self._rows:
            name = [*checked.reports.values()][-1].type
            for group in _groups_of(checked):
                first = Row(name, Group(*group.kind), _path(checked))
                found.setdefault((name, group.kind), first).group.count += group.count
        return iter(found.values())

    def to_json(self) -> dict[str, object]:
        rows = [
            {
                "path": _path(row),
                "verdicts": {
                    name: row.reports[name].verdict if name in row.reports else None
                    for name in self.javas
                },
                "lacking": {name: lack.reason or lack.cell for name, lack in row.lacking.items()},
                "messages_in_dispute": row.rivals.count,
                "disagreements": [found._asdict() for found in row.rivals.listed],
            }
            for row in self._rows
        ]
        return {"table": rows} if self.has_rivals else {}
