"""Many files at a glance: the totals, each cause and each trouble once, and a line for a file."""

from __future__ import annotations

import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator

import click

from ..conformance import DatasetReport, Group, Report
from ..conformance._compare import EFFECTS, VERDICTS, Kind
from . import output
from .reporting import first_place, tally_of

_FIELDS_SHOWN = 4


def _example(reports: list[Report], kind: Kind, names: tuple[str, str]) -> str:
    for finding in (finding for report in reports for finding in report.findings):
        if kind in finding.comparison._kinds:
            alike = (x for x in finding.comparison.differences if (x.cause, x.effect) == kind[::2])
            return finding.comparison.error or next((x.describe(names) for x in alike), "")
    return ""


def _causes(dataset: DatasetReport, names: tuple[str, str], limit: int) -> Iterator[str]:
    by_cause, files = defaultdict[tuple[str, str], list[Group]](list), Counter[tuple[str, str]]()
    for group in sorted(dataset.groups, key=lambda group: -EFFECTS.index(group.effect)):
        by_cause[group.cause, group.effect].append(group)
    for report in dataset.files:
        files.update({(group.cause, group.effect) for group in report.groups})
    for (cause, effect), groups in list(by_cause.items())[: 2 * limit]:
        count, first = sum(group.count for group in groups), groups[0]
        yield f"{effect}: {count:,} x {cause}, in {output.plural(files[cause, effect], 'file')}"
        fields = [f"{x.field or '(message)'} ({x.count:,})" for x in groups[:_FIELDS_SHOWN]]
        more = [f"and {len(groups) - _FIELDS_SHOWN:,} more"] * bool(groups[_FIELDS_SHOWN:])
        yield from [f"  in {', '.join(fields + more)}"] * any(group.field for group in groups)
        yield f"  first in {output.one_line(first_place(first))}"
        yield from filter(
            None, [textwrap.indent(_example(dataset.files, first.kind, names), "    ")]
        )
    if (rest := len(by_cause) - 2 * limit) > 0:
        yield f"... and {output.plural(rest, 'more cause')}"


def _troubles(reports: list[Report]) -> Iterator[str]:
    yield from dict.fromkeys(text for report in reports for text in report.supplied)
    having = defaultdict[str, list[tuple[str, str]]](list)
    for report in reports:
        for trouble in report.troubles:
            having[trouble.name].append((report.path, trouble.describe()))
    for found in having.values():
        others = f" and {output.plural(len(found) - 1, 'more file')}" * bool(found[1:])
        yield f"In {output.one_line(found[0][0])}{others}:\n{textwrap.indent(found[0][1], '  ')}"


def show_summary(dataset: DatasetReport, names: tuple[str, str], limit: int) -> None:
    output.say(tally_of(dataset))
    for text in (*_causes(dataset, names, limit), *_troubles(dataset.files)):
        output.say(output.fitted(text))
    worst_first = sorted(dataset.files, key=lambda report: -VERDICTS.index(report.verdict))
    for report in worst_first[: 2 * limit]:
        colour = output.VERDICT_COLOURS[report.verdict]
        verdict = output.styled(report.verdict, fg=colour, bold=True)
        click.echo(f"{verdict}  {output.one_line(report.path)}")
    if rest := Counter(report.verdict for report in worst_first[2 * limit :]):
        counts = ", ".join(f"{count:,} {verdict}" for verdict, count in rest.items())
        output.say(f"... and {output.plural(rest.total(), 'more file')}: {counts}")
