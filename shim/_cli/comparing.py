"""`shim check` and `shim diff`."""

from __future__ import annotations

import os
import textwrap
from collections.abc import Iterator
from pathlib import Path

import click

from ..conformance import InputError, Report, check_file, diff_files
from ..conformance._reports import worst
from . import output
from .junit import Case, write_junit
from .options import (
    INPUT_FILE,
    CannotRun,
    Types,
    examples,
    format_option,
    json_option,
    junit_option,
    type_options,
)

limit_option = click.option(
    "--limit",
    default=10,
    type=click.IntRange(1),
    metavar="N",
    help="Show so many differences of a message, and messages of a file. [default: 10]",
)


def _details(report: Report, names: tuple[str, str], limit: int) -> str:
    findings = sorted(report.findings, key=lambda finding: finding.verdict != "rejected")[:limit]
    findings.sort(key=lambda finding: finding.record or 0)
    lines = [finding.describe(names, limit) for finding in findings]
    if rest := sum(report.counts.values()) - report.counts["identical"] - len(findings):
        causes = ", ".join(f"{count:,} {cause}" for cause, count in report.causes.most_common())
        lines.append(
            f"... and {output.plural(rest, 'more record')}" + f". In all: {causes}" * bool(causes)
        )
    return "\n".join(lines)


def _show(report: Report, names: tuple[str, str], limit: int) -> None:
    total = sum(report.counts.values())
    tally = ", ".join(f"{count:,} {verdict}" for verdict, count in report.counts.items() if count)
    summary = output.plural(total, "message") + f": {tally}" * (
        "," in tally and max(report.counts.values()) < total
    )
    verdict = output.styled(report.verdict, fg=output.VERDICT_COLOURS[report.verdict], bold=True)
    click.echo(f"{verdict}  {output.one_line(report.path)}")
    output.say(f"  {report.type.rpartition('.')[2]}, {report.format}, {summary}")
    if details := _details(report, names, limit):
        output.say(output.fitted(textwrap.indent(details, "  ")))


def _case(report: Report, names: tuple[str, str], limit: int) -> Case:
    if report.verdict == "identical":
        return Case(report.path, report.type)
    return Case(report.path, report.type, "failure", report.verdict, _details(report, names, limit))


def _files(paths: tuple[str, ...]) -> Iterator[tuple[str, bool]]:
    """Each file, and whether it was found in a folder."""
    for path in paths:
        if not os.path.isdir(path):
            yield path, False
            continue
        for found in sorted(Path(path).rglob("*")):
            is_hidden = any(part.startswith(".") for part in found.relative_to(path).parts)
            if found.is_file() and not is_hidden:
                yield str(found), True


@click.command(
    epilog=examples(
        "shim check my_model/saved_model.pb",
        "shim check train.tfrecord.gz --type Example --junit report.xml",
        "echo '0a 04 6c 6f 73 73' | shim check - --type DebugTensorWatch",
        "shim check parcel.bin --proto parcel.proto --type Parcel",
    )
)
@click.argument(
    "paths",
    metavar="FILE...",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, allow_dash=True),
)
@type_options
@format_option
@click.option("--no-jvm", is_flag=True, help="Give the shim's prediction, without running Java.")
@limit_option
@json_option
@junit_option
def check(
    paths: tuple[str, ...],
    types: Types,
    format: str | None,
    no_jvm: bool,
    limit: int,
    as_json: bool,
    junit: str | None,
) -> int:
    """Would Java accept these files, and write the same bytes?

    FILE may be a folder, or - for standard input. For text and JSON, Java's parser is compared
    with the shim's. Exits with 0 if all is identical, 1 if not, and 2 if it could not run.
    """
    names, reports, cases = ("file", "Java"), list[Report](), list[Case]()
    for path, is_found in _files(paths):
        if is_found and types.optional_class(path) is None:
            cases.append(Case(path, "", "skipped", "its name does not tell its type; pass --type"))
            output.warn(f"{output.one_line(path)}: {cases[-1].message}", "skipped")
            continue
        cls = types.message_class(path)
        try:
            with output.file_progress(path) as progress:
                reports.append(check_file(path, cls, format, not no_jvm, progress))
        except (InputError, OSError) as error:
            cases.append(
                Case(
                    path, cls.__qualname__, "error", getattr(error, "strerror", None) or str(error)
                )
            )
            output.warn(f"{output.one_line(path)}: {cases[-1].message}", "error")
            continue
        cases.append(_case(reports[-1], names, limit))
        if not as_json:
            _show(reports[-1], names, limit)
        for warning in reports[-1].warnings:
            output.warn(warning)
    if junit:
        write_junit(junit, "shim check", cases)
    errors, skipped = (
        [{"path": case.name, "reason": case.message} for case in cases if case.outcome == outcome]
        for outcome in ("error", "skipped")
    )
    if not (reports or errors):
        raise CannotRun("There is no file to check.")
    verdict = "rejected" if errors else worst([report.verdict for report in reports])
    if as_json:
        found = {"files": [r.to_json() for r in reports], "errors": errors, "skipped": skipped}
        output.print_json({"verdict": verdict, "predicted": no_jvm, **found})
    elif reports:
        if errors or skipped:
            output.say(f"Not checked: {output.plural(len(errors + skipped), 'file')}.")
        release = reports[0].release
        java = f"protobuf-java {release}" if release == "4.x" else f"TF Java {release}"
        java = "your jar" if types.jar else java
        output.say(
            f"This is a prediction for {java}: Java was not run."
            if no_jvm
            else f"Checked against {java}."
        )
    return 2 if errors else int(verdict != "identical")


@click.command(
    epilog=examples(
        "shim diff from_python.pb from_java.pb --type GraphDef",
        "shim diff old.tfrecord new.tfrecord.gz --type Example --json",
    )
)
@click.argument("a", type=INPUT_FILE)
@click.argument("b", type=INPUT_FILE)
@type_options
@format_option
@limit_option
@json_option
@junit_option
def diff(
    a: str, b: str, types: Types, format: str | None, limit: int, as_json: bool, junit: str | None
) -> int:
    """Say where and why two serializations differ.

    They are identical, equivalent (the same meaning in other bytes) or different. Exits with 0
    if they are identical, 1 if not, and 2 if it could not run. Needs no JVM.
    """
    if a == b == "-":
        raise CannotRun("Only one of A and B can be standard input.")
    with output.file_progress(a) as progress:
        report = diff_files(a, b, types.message_class(a, b), format, progress)
    if junit:
        write_junit(junit, "shim diff", [_case(report, ("A", "B"), limit)])
    if as_json:
        output.print_json(report.to_json())
    else:
        _show(report, ("A", "B"), limit)
        if report.causes and {"text", "json"} & set(report.format.split()):
            output.say("For text and JSON, offsets are in the bytes that Java writes for it.")
    for warning in report.warnings:
        output.warn(warning)
    return int(report.verdict != "identical")
