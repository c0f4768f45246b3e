"""One file's report, for the terminal and for JUnit."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Sequence

import click

from ..conformance import DatasetReport, Group, Report
from ..conformance._compare import merged
from . import output
from .gate import Gate, Row
from .junit import Case

SHIM_FAILED = "the shim disagrees with Java. The verdict is Java's, and the fault is the shim's."


def _group_lines(groups: list[Group], limit: int, with_paths: bool) -> list[str]:
    lines = []
    for group in groups[:limit]:
        places = (
            " ".join(
                filter(
                    None,
                    (
                        output.one_line(path) if with_paths else "",
                        "" if record is None else f"record {record}",
                    ),
                )
            )
            for path, record, _ in group.places
        )
        subject = ": ".join(filter(None, (group.field, group.cause)))
        subject += f" ({group.effect})" * (group.effect != group.cause)
        lines.append(f"  {group.count:,} x {subject}; first in {', '.join(places)}")
    return lines + (
        [f"  ... and {output.plural(len(groups) - limit, 'more kind')}"] if groups[limit:] else []
    )


def first_place(group: Group) -> str:
    path, record, _ = group.places[0] if group.places else ("", None, 0)
    return ", ".join(filter(None, (path, "" if record is None else f"record {record}")))


def rows_of(reports: Sequence[Report]) -> Iterator[Row]:
    for name in dict.fromkeys(report.type for report in reports):
        groups = merged(group for each in reports if each.type == name for group in each.groups)
        yield from (Row(name, group, first_place(group)) for group in groups)


def tally_of(dataset: DatasetReport) -> str:
    counts = ", ".join(f"{count:,} {verdict}" for verdict, count in dataset.counts.items())
    files, messages = output.plural(len(dataset.files), "file"), dataset.counts.total()
    return f"In all {files}, {output.plural(messages, 'message')}" + f": {counts}" * bool(counts)


def show_totals(dataset: DatasetReport, limit: int) -> None:
    output.say(tally_of(dataset))
    for line in _group_lines(dataset.groups, limit, with_paths=True):
        output.say(line)


def details(report: Report, names: tuple[str, str], limit: int) -> str:
    ranked = sorted(report.findings, key=lambda f: (not f.shim_disagrees, f.verdict != "rejected"))
    findings = ranked[:limit]
    if (
        ranked
        and (last := report.findings[-1]) not in findings
        and "unread" in str(last.comparison.error)
    ):
        findings.append(last)
    findings.sort(key=lambda finding: finding.record or 0)
    lines = [finding.describe(names, limit) for finding in findings]
    shown = sum(finding.verdict != "identical" for finding in findings)
    if rest := sum(report.counts.values()) - report.counts["identical"] - shown:
        causes = ", ".join(f"{count:,} {cause}" for cause, count in report.causes.most_common())
        lines.append(
            f"... and {output.plural(rest, 'more record')}"
            + (f". In all: {causes}" if causes else "")
        )
        lines += _group_lines(report.groups, limit, with_paths=any(f.path for f in findings))
    return "\n".join(
        [*lines, *report.supplied, *(trouble.describe() for trouble in report.troubles)]
    )


def show(report: Report, names: tuple[str, str], limit: int) -> None:
    total = sum(report.counts.values())
    tally = ", ".join(f"{count:,} {verdict}" for verdict, count in report.counts.items() if count)
    is_mixed = len(+report.counts) > 1 or (report.refused and total)
    summary = output.plural(total, "message") + (f": {tally}" if is_mixed else "")
    verdict = output.styled(report.verdict, fg=output.VERDICT_COLOURS[report.verdict], bold=True)
    click.echo(f"{verdict}  {output.one_line(report.path)}")
    output.say(f"  {report.type.rpartition('.')[2]}, {report.format}, {summary}")
    if text := details(report, names, limit):
        output.say(output.fitted(textwrap.indent(text, "  ")))


def has_bug(report: Report) -> bool:
    return any(finding.shim_disagrees for finding in report.findings)


def junit_case(report: Report, names: tuple[str, str], limit: int, gate: Gate) -> Case:
    text = details(report, names, limit)
    if has_bug(report):
        return Case(report.path, report.type, "error", SHIM_FAILED, text)
    if report.verdict == "identical" or (
        gate.has_policy and gate.passes(report.type, report.groups)
    ):
        return Case(report.path, report.type, detail=text)
    message = ": ".join(filter(None, (report.verdict, report.trouble)))
    return Case(report.path, report.type, "failure", message, text)
