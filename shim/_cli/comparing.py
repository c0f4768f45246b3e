"""`shim check` and `shim diff`."""

from __future__ import annotations

import os
from contextlib import closing
from dataclasses import replace

import click

from .._output import is_same_file
from .._runtime.api import SchemaError
from ..conformance import DatasetReport, diff_files
from ..conformance._check import results
from ..conformance._compare import worst
from ..conformance._files import Found, dataset_of, find_files, opened, total_size
from ..jvm import JavaUnavailable
from . import output
from .checking import FileCheck, executor_for
from .junit import Case, ReportingCommand, write_junit
from .options import (
    INPUT_FILES,
    examples,
    format_option,
    inside_option,
    json_option,
    junit_option,
    type_options,
)
from .progress import Meter
from .reporting import SHIM_FAILED, has_bug, junit_case, show, show_totals
from .types import CannotRun, Types
from .upgrades import Table

_CHANGES = {"value", "unknown fields", "-0.0", "record count"}  # the causes that can fail `equals`
limit_option = click.option(
    "--limit",
    default=10,
    type=click.IntRange(1),
    metavar="N",
    help="Show so many differences of a message, and messages of a file. [default: 10]",
)


def _files(paths: tuple[str, ...], junit: str | None) -> list[Found]:
    """Without our own output, where that lies among them."""
    return [
        found
        for found in find_files(paths)
        if found.path in paths or not any(is_same_file(own, found.path) for own in (None, junit))
    ]


@click.command(
    cls=ReportingCommand,
    epilog=examples(
        "shim check my_model/saved_model.pb",
        "shim check train.tfrecord.gz --type Example --junit report.xml",
        "shim check 's3://bucket/train-*' --type Example --jobs 8",
        "echo '0a 04 6c 6f 73 73' | shim check - --type DebugTensorWatch",
        "shim check parcel.bin --proto parcel.proto --type Parcel",
        "shim check parcel.bin --jar app.jar --type Parcel",
        "shim check models/ --release 1.1.0 --release 1.2.0",
    ),
)
@click.argument("paths", metavar="FILE...", nargs=-1, required=True, type=INPUT_FILES)
@type_options
@format_option
@click.option("--no-jvm", is_flag=True, help="Give the shim's prediction, without running Java.")
@click.option(
    "-j",
    "--jobs",
    default=1,
    type=click.IntRange(1, 1024),
    metavar="N",
    help="Check N files at once, each in a process.",
)
@click.option("--scheduler", metavar="ADDRESS", help="Check the files on this Dask cluster.")
@limit_option
@json_option
@junit_option
def check(
    paths: tuple[str, ...],
    types: Types,
    format: str | None,
    no_jvm: bool,
    jobs: int,
    scheduler: str | None,
    limit: int,
    as_json: bool,
    junit: str | None,
) -> int:
    """Would Java accept these files, and write the same bytes?

    FILE may be a folder, a glob, a URL, NAME@N for N shards, or - for standard input. Frames and
    other wrappings are taken off, and they and any damage are named. Several releases, or jars
    with the same classes, give a table of what each does. Exits with 0 if all is identical, 1 if
    the data differs or is refused, and 2 if it could not run.
    """
    types.guard(None, *paths)
    table = Table(replace(types, asks_java=not no_jvm, warns=False).rivals())
    if (jobs > 1 or scheduler) and ("-" in paths or (jobs > 1 and scheduler)):
        raise CannotRun(
            "Workers cannot read standard input."
            if "-" in paths
            else "Give --jobs or --scheduler, not both."
        )
    files, names = _files(paths, junit), ("file", "Java")
    dataset, cases = DatasetReport(), list[Case]()
    with executor_for(jobs, scheduler) as executor, closing(Meter(total_size(files))) as meter:
        task = FileCheck(table.javas, format, not no_jvm, meter)
        for result in results(task, files, executor, (CannotRun, SchemaError, JavaUnavailable)):
            if isinstance(result, Found) or not (as_json or table.has_rivals):
                meter.close()
            if isinstance(result, Found):
                cases.append(Case(result.path, types.name or "", result.outcome, result.reason))
                dataset._leave_out(result)
                output.warn(f"{output.one_line(result.path)}: {result.reason}", result.outcome)
                continue
            dataset.files += (found := list(result.reports.values()))
            table.add(result.reports, result.rivals)
            if not table.has_rivals:
                cases += [junit_case(found[0], names, limit)] if junit else []
                if not as_json:
                    show(found[0], names, limit)
            for warning in table.warnings(found):
                output.warn(warning)
            if any(map(has_bug, found)):
                output.warn(f"{output.one_line(found[0].path)}: {SHIM_FAILED}", "error")
            if executor:
                meter.add_file(found[0].path, result.size, found[0].counts.total())
    if junit:
        write_junit(junit, "shim check", cases + table.cases(limit))
    reports, errors, skipped = dataset.files, dataset.errors, dataset.skipped
    if not (reports or errors):
        raise CannotRun("There is no file to check.")
    verdicts = [report.verdict for report in reports] + (
        ["different"] if table.has_disagreement else []
    )
    verdict = "rejected" if errors else worst(verdicts)
    if as_json:
        whole = dataset.to_json() | {"verdict": verdict, "predicted": no_jvm}
        output.print_json(whole | table.to_json())
    elif reports:
        table.show(limit)
        if not table.has_rivals and dataset.counts.total() > len(reports) > 1:
            show_totals(dataset, limit)
        if errors or skipped:
            output.say(f"Not checked: {output.plural(len(errors + skipped), 'file')}.")
        for java in dict.fromkeys(report.java for report in reports if report.java):
            output.say(output.fitted(java.describe(no_jvm)))
    return 2 if errors or any(map(has_bug, reports)) else int(verdict != "identical")


@click.command(
    cls=ReportingCommand,
    epilog=examples(
        "shim diff from_python.pb from_java.pb --type GraphDef",
        "shim diff old.tfrecord new.tfrecord.gz --type Example --json",
    ),
)
@click.argument("a", type=INPUT_FILES)
@click.argument("b", type=INPUT_FILES)
@type_options
@format_option
@inside_option
@limit_option
@json_option
@junit_option
def diff(
    a: str,
    b: str,
    types: Types,
    format: str | None,
    inside: tuple[str, ...],
    limit: int,
    as_json: bool,
    junit: str | None,
) -> int:
    """Say where and why two serializations differ.

    They are identical, equivalent (the same meaning in other bytes) or different. Each may be a
    dataset, whose records are paired in order. Exits with 0 if they are identical, 1 if not,
    and 2 if it could not run. Needs no JVM.
    """
    if a == b == "-":
        raise CannotRun("Only one of A and B can be standard input.")
    datasets = dataset_of(a), dataset_of(b)
    types.guard(None, *(os.fspath(path) for dataset in datasets for path in dataset.files))
    with opened(datasets[0]) as (first, these), opened(datasets[1]) as (second, those):
        cls = types.message_class(first, second)
        with closing(Meter(these.size)) as meter:
            report = diff_files(these, those, cls, format, meter, types.held_classes(inside, cls))
    if junit:
        write_junit(junit, "shim diff", [junit_case(report, ("A", "B"), limit)])
    if as_json:
        output.print_json(report.to_json())
    else:
        show(report, ("A", "B"), limit)
        if report.only_order_differs:
            output.say("Only the order differs: both have the same messages.")
        if report.causes and {"text", "json"} & set(report.format.split()):
            output.say("For text and JSON, offsets are in the bytes that Java writes for it.")
        if report.verdict == "different" and not _CHANGES & set(report.causes):
            output.say("Those lie inside a bytes field, which Java's equals compares byte by byte.")
    for warning in report.warnings:
        output.warn(warning)
    return int(report.verdict != "identical")
