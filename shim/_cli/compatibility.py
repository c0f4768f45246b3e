"""`shim compat`."""

from __future__ import annotations

import os
import tempfile
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import click

from .._loading.loading import Schema
from .._loading.versions import version_of
from .._runtime.api import dialects
from ..conformance._check import NO_TYPE
from ..conformance._compare import SPELLING
from ..conformance._compat import (
    ENCODINGS,
    UNREADABLE,
    CompatReport,
    Harm,
    SchemaChange,
    judge_schemas,
)
from ..conformance._files import CannotRun, Found, total_size, type_from_name
from ..jvm._builds.artifacts import is_coordinate
from . import options, output
from .checking import files_among
from .gate import Gate, Row, gate_options
from .java_options import jars_of
from .junit import Case, write_junit
from .markdown import code, table, write_markdown
from .progress import Meter
from .report_files import ReportingCommand
from .settings import no_config_option, settings
from .workers import executor_for, worker_options

_COLOURS = {"safe": "green", "breaking": "red", "unknown": "yellow"}


def _schema(word: str, include: tuple[str, ...], release: str | None, scratch: Path) -> Schema:
    is_artifact = not (word.startswith("git:") or os.path.exists(word)) and is_coordinate(word)
    return version_of(
        jars_of((), [word]).entries[0] if is_artifact else word, include, release, scratch
    )


def _by_type(files: list[Found], name: str | None) -> dict[str, list[Found]]:
    patterns, found = options.type_patterns(), defaultdict[str, list[Found]](list)
    for file in files:
        own = name or patterns.type_of(file.path) or type_from_name(file.path) or patterns.default
        if not (own or file.outcome or file.is_in_folder):
            raise CannotRun(f"Say which message {file.path} is, with --type NAME.")
        found[own or ""].append(
            file if own or file.outcome else file._replace(outcome="skipped", reason=NO_TYPE)
        )
    if (untyped := found.pop("", [])) and not found:
        raise CannotRun(f"{untyped[0].path}: {untyped[0].reason}")
    next(iter(found.values()), []).extend(untyped)
    return found or ({name: []} if name else {})


def _place(change: SchemaChange) -> str:
    return f"{change.file}:{change.line}" if change.line else ""


def _harm_lines(harm: Harm) -> Iterator[str]:
    example = harm.example
    records = output.plural(harm.records, "record") if harm.records else "could happen"
    yield f"{harm.direction}, {harm.encoding}: {harm.effect}, {records}"
    if example.path:
        where = example.path + ("" if example.record is None else f", record {example.record}")
    else:
        text = example.content.hex() if isinstance(example.content, bytes) else example.content
        where = f"witness {text or 'of no bytes'}"
    yield f"  {output.one_line(where)}"
    yield f"  written as {example.written}, read as {example.read}".replace(
        "read as throws", "which throws"
    )


def _described(change: SchemaChange) -> str:
    lines = [f"{change.cause}" + f" ({_place(change)})" * bool(change.line)]
    shown = [harm for harm in change.harms if harm.records or not change.records]
    return "\n".join(
        [*lines, *(x for harm in shown for x in _harm_lines(harm)), change.reason]
    ).strip()


def _summary(report: CompatReport) -> str:
    harmless = sum(change.effect == SPELLING for change in report.changes)
    changes = [change for change in report.changes if change.cause != UNREADABLE]
    counts = output.plural(len(changes), "change")
    counts += f", {harmless:,} of them harmless" * bool(harmless)
    if report.records is None:
        return f"{counts}. With no data, any harm that could happen counts."
    read = f"{output.plural(report.records, 'record')} in {output.plural(report.files, 'file')}"
    touching = sum(bool(change.records) for change in changes)
    unreadable = sum(change.records for change in report.changes if change.cause == UNREADABLE)
    rest = f" Neither schema reads {output.plural(unreadable, 'record')}." if unreadable else ""
    return f"{counts}. Read {read}: {output.plural(touching, 'change')} did harm.{rest}"


def _whose(report: CompatReport) -> str:
    examples = output.plural(report.confirmed, "example")
    live = f"Live Java read the {examples} alike." if report.confirmed else "Java was not run."
    return f"The shim read the records as {' and '.join(report.java)} would. {live}"


def _show(report: CompatReport, gate: Gate, limit: int) -> None:
    verdict = output.styled(report.verdict, fg=_COLOURS[report.verdict], bold=True)
    click.echo(f"{verdict}  {_summary(report)}")
    harmless = [change for change in report.changes if change.effect == SPELLING]
    for change in (change for change in report.changes if change.effect != SPELLING):
        records = output.plural(change.records, "record") if change.records else "no record"
        output.say(
            f"{change.effect}  {change.field}" + f": {records}" * (report.records is not None)
        )
        output.say(output.fitted(textwrap.indent(_described(change), "  ")))
    for change in harmless[: 2 * limit]:
        output.say(
            output.fitted(f"harmless  {change.field}: " + _described(change).replace("\n", ". "))
        )
    if rest := len(harmless[2 * limit :]):
        output.say(f"... and {output.plural(rest, 'more harmless change')}")
    output.say(output.fitted(_whose(report)))
    if not report.errors:
        gate.say(limit)


def _cases(report: CompatReport, gate: Gate) -> Iterator[Case]:
    failing = {(row.group.field, row.group.cause) for row in gate.new}
    for change in report.changes:
        outcome = "failure" if (change.field, change.cause) in failing else ""
        yield Case(change.field, "shim compat", outcome, change.effect, _described(change))
    yield from (Case(x["path"], "shim compat", "error", x["reason"]) for x in report.errors)
    yield from [] if report.changes else [Case("no change", "shim compat")]


def _markdown(report: CompatReport) -> list[str]:
    def cells(change: SchemaChange) -> list[str]:
        first = next((x.example for x in change.harms if x.effect == change.effect), None)
        values = (first.written, first.read) if first else ("", "")
        effect = "harmless" if change.effect == SPELLING else change.effect
        return [
            code(change.field),
            code(change.cause),
            effect,
            f"{change.records:,}",
            *map(code, values),
        ]

    head = ["Each change", "", "Effect", "Records", "Written", "Read"]
    return [*table(head, list(map(cells, report.changes))), code(_whose(report))]


@click.command(
    cls=ReportingCommand,
    epilog=options.examples(
        "shim compat v1/ledger.proto v2/ledger.proto entries.bin --type Entry",
        "shim compat git:origin/main:proto proto --also json --markdown report.md",
        "shim compat com.acme:api:1.4.0 target/api.jar 'data/part-*' -t Entry --jobs 8",
    ),
)
@click.argument("old")
@click.argument("new")
@click.argument("paths", metavar="[DATA]...", nargs=-1, type=options.INPUT_FILES)
@click.option(
    "--type",
    "-t",
    "name",
    metavar="NAME",
    help="The records' type, or OLD=NEW for one that was renamed. [default: every type]",
)
@click.option(
    "--also",
    multiple=True,
    type=click.Choice(ENCODINGS, case_sensitive=False),
    help="Judge JSON too: as Java reads it by default, or ignoring unknown fields.",
)
@options.include_option
@click.option(
    "--release",
    type=click.Choice([*dialects.RUNTIMES], case_sensitive=False),
    help="The protobuf-java of both sides. [default: 4.x, or a jar's own]",
)
@options.format_option
@click.option("--no-jvm", is_flag=True, help="Do not have live Java confirm the examples.")
@worker_options
@gate_options
@no_config_option
@options.limit_option
@options.json_option
@options.junit_option
@options.markdown_option
def compat(old: str, new: str, paths: tuple[str, ...], gate: Gate, limit: int, **given: Any) -> int:
    """Is this change of schema safe for these records?

    OLD and NEW are each a .proto file or folder, a descriptor set, a jar, GROUP:ARTIFACT:VERSION or
    git:REF:PATH. DATA is as for check. Exits with 1 if a record is refused, or loses or changes a
    value, in either direction. With no data, it does so if any record could. 2 is for no verdict.
    """
    junit, markdown = given["junit"], given["markdown"]
    files, also = files_among(paths, gate, junit, markdown), given["also"] or settings()["also"]
    if paths and not files:
        raise CannotRun("There is no file in DATA. To judge the schemas alone, name no data.")
    if odd := set(also) - set(ENCODINGS):
        raise CannotRun(f"also takes {' and '.join(ENCODINGS)}, not {odd.pop()!r}.")
    include, configured = given["include"] or settings()["include"], settings()["release"][-1:]
    release = given["release"] or next((x for x in configured if x in dialects.RUNTIMES), None)
    with (
        tempfile.TemporaryDirectory(prefix="shim-compat-") as scratch,
        executor_for(given["jobs"], given["scheduler"], paths) as executor,
        closing(Meter(total_size(files))) as meter,
    ):
        before, after = (_schema(word, include, release, Path(scratch)) for word in (old, new))
        data, jvm = _by_type(files, given["name"]), not given["no_jvm"]
        report = judge_schemas(before, after, data, also, given["format"], jvm, executor, meter)
    basis = "alone" if report.records is None else "on data"
    subject = f"{', '.join(report.types) or 'every type'} {basis}"
    places = {(change.field, change.cause): _place(change) for change in report.changes}
    rows = (Row(subject, group, places[group.field, group.cause]) for group in report.groups)
    gate.judge([subject], rows, is_whole=not report.errors)
    errors = [f"{each['path']}: {each['reason']}" for each in report.errors]
    if junit:
        write_junit(junit, "shim compat", list(_cases(report, gate)))
    if markdown:
        write_markdown(markdown, "shim compat", gate, _summary(report), errors, _markdown(report))
    if given["as_json"]:
        output.print_json(report.to_json() | gate.to_json())
    else:
        _show(report, gate, limit)
    for label, texts in (("warning", report.warnings), ("error", errors)):
        for text in texts:
            output.warn(text, label)
    for each in report.skipped:
        output.warn(f"{output.one_line(each['path'])}: {each['reason']}", "skipped")
    return 2 if errors else int(bool(gate.new))
