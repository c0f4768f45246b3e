"""What `shim fuzz` has found, for one implementation or as a table of several."""

from __future__ import annotations

import os
import shlex
import textwrap
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

import click

from ..conformance import FuzzGroup, FuzzReport
from ..conformance._compare import EFFECTS, java_of, worst
from ..conformance._generate import ROUND_TRIP
from ..conformance._sides import Implementation
from ..jvm._classes import loader_of
from . import output
from .gate import Gate
from .junit import Case
from .markdown import code, table

_FIELDS_SHOWN = 5


class Rival(NamedTuple):
    name: str
    options: dict[str, Any]  # for `fuzz`
    library: Implementation | None = None

    @property
    def short_name(self) -> str:
        return self.library.name if self.library else self.name


class Result(NamedTuple):
    rival: Rival
    report: FuzzReport
    cls: Any

    @property
    def subject(self) -> str:
        """Without a version, so that a baseline shows what an upgrade changes."""
        return f"{self.rival.short_name} {self.cls._layout.spec.full_name}"

    def passes(self, group: FuzzGroup, gate: Gate) -> bool:
        return gate.passes(self.subject, group.by_field)


def _title(group: FuzzGroup) -> str:
    return group.cause if group.way == ROUND_TRIP else f"{group.cause}, {group.way}"


def _described(group: FuzzGroup, other: str) -> str:
    fields = [f"{name} ({count:,})" for name, count in group.fields.items() if name]
    given = group.json or group.input.hex() or "no bytes"
    rows = [("in", ", ".join(fields[:_FIELDS_SHOWN] + ["..."] * bool(fields[_FIELDS_SHOWN:])))]
    rows += [("input", given), ("Java", group.java), (other, group.other)]
    lines = [f"{name:<{max(6, len(other))}} {text}" for name, text in rows if text]
    return "\n".join(lines + ([group.detail.describe(("Java", other), 3)] if group.detail else []))


def _grid(results: list[Result]) -> list[list[str]]:
    """Inputs, by cause and effect, for each implementation."""
    counts = [
        Counter({(x.effect, _title(x)): x.count for x in each.report.groups}) for each in results
    ]
    keys = sorted(
        {key for each in counts for key in each}, key=lambda x: (-EFFECTS.index(x[0]), x[1])
    )
    rows = [[*key, *(f"{each[key]:,}" if each[key] else "" for each in counts)] for key in keys]
    return [["Effect", "Cause", *(each.rival.name for each in results)], *rows]


def _totals(report: FuzzReport) -> str:
    counts = (
        f"{output.plural(report.mismatches, 'mismatch')} in {output.plural(report.inputs, 'input')}"
    )
    return f"{counts}, seed {report.seed}"


def _extent(report: FuzzReport) -> str:
    compared, skipped = (
        ", ".join(f"{count:,} {way}" for way, count in counts.items())
        for counts in (report.compared, report.skipped)
    )
    return f"Compared {compared}." + f" It skipped {skipped}." * bool(skipped)


def _show_groups(result: Result, gate: Gate) -> None:
    name, spec = result.rival.short_name, result.cls._layout.spec
    failing = [group for group in result.report.groups if not result.passes(group, gate)]
    for group in failing:
        effect = f" ({group.effect})" * (group.effect != group.cause)
        title = f"{_title(group)}{effect}: {output.plural(group.count, 'input')}"
        click.echo(output.styled(title, bold=True))
        texts = (_described(group, name) + "\n", group.reproducer, group.other_reproducer)
        output.say(textwrap.indent("\n".join(filter(None, texts)), "  "))
    if failing:
        class_path = shlex.quote(os.pathsep.join(map(str, loader_of(spec).paths)))
        output.say(f"Save a reproducer as Repro.java, and run:\njava -cp {class_path} Repro.java\n")
    if failing and (library := result.rival.library):
        output.say(f"Save {name}'s as {library.reproducer_name} in this folder, and run there:")
        output.say(f"{library.folder_for(spec)}\n{library.runs_reproducer}\n")


def show(results: list[Result], gate: Gate) -> None:
    if not results[1:]:
        _show_groups(results[0], gate)
    if (results[1:] or gate.has_policy) and (grid := _grid(results))[1:]:
        widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
        for row in grid:
            cells = (
                x.rjust(widths[at]) if at > 1 else x.ljust(widths[at]) for at, x in enumerate(row)
            )
            output.say("  ".join(cells).rstrip())
        output.say(
            "For examples and reproducers, name one alone, or add --json.\n" * bool(results[1:])
        )
    output.say(java_of(results[0].cls).describe(predicted=False))
    for rival, report, _ in results:
        verdict = output.styled(
            report.verdict, fg=output.VERDICT_COLOURS[report.verdict], bold=True
        )
        name = f"{rival.name}: " * bool(results[1:] or rival.library)
        if set(report.compared) | set(report.skipped) != {ROUND_TRIP}:
            output.say(name + _extent(report))
        click.echo(f"{verdict}  {name}{_totals(report)}")
    gate.say(_FIELDS_SHOWN * 2)


def markdown(results: list[Result]) -> Iterator[str]:
    yield from (f"- {x.rival.name}: {_totals(x.report)}. {_extent(x.report)}" for x in results)
    head, *rows = _grid(results)
    yield from ["", *table(head, rows), code(java_of(results[0].cls).describe(predicted=False))]


def cases(results: list[Result], gate: Gate) -> Iterator[Case]:
    for result in results:
        rival, report, cls = result
        subject = cls.__qualname__ + f" [{rival.name}]" * bool(results[1:])
        for group in report.groups:
            outcome, text = (
                "" if result.passes(group, gate) else "failure",
                _described(group, rival.short_name),
            )
            yield Case(_title(group), subject, outcome, f"seed {report.seed}", text)
        yield from [] if report.groups else [Case(f"seed {report.seed}", subject)]


def as_json(results: list[Result]) -> dict[str, Any]:
    """With several, `groups` has those of all."""
    reports = {each.rival.name: each.report.to_json() for each in results}
    groups = [
        {"implementation": name, **x} for name, each in reports.items() for x in each["groups"]
    ]
    totals = {key: sum(each[key] for each in reports.values()) for key in ("inputs", "mismatches")}
    return {
        **(next(iter(reports.values())) if not results[1:] else {"seed": results[0].report.seed}),
        "verdict": worst([each.report.verdict for each in results]),
        **totals,
        "groups": groups,
        "java": java_of(results[0].cls).name,
        "implementations": {
            name: {key: value for key, value in each.items() if key != "groups"}
            for name, each in reports.items()
        },
    }
