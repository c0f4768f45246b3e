"""`shim diff`."""

from __future__ import annotations

import os
from contextlib import closing

import click

from ..conformance import diff_files
from ..conformance._files import CannotRun, dataset_of, opened
from . import output
from .gate import Gate, gate_options
from .junit import write_junit
from .markdown import code, write_markdown
from .options import (
    INPUT_FILES,
    examples,
    format_option,
    inside_option,
    json_option,
    junit_option,
    limit_option,
    markdown_option,
    type_options,
)
from .progress import Meter
from .report_files import ReportingCommand
from .reporting import junit_case, rows_of, show
from .types import Types
from .workers import executor_for, worker_options

_CHANGES = {"value", "unknown fields", "-0.0", "record count"}  # the causes that can fail `equals`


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
@gate_options
@limit_option
@json_option
@junit_option
@markdown_option
@worker_options
def diff(
    a: str,
    b: str,
    types: Types,
    format: str | None,
    inside: tuple[str, ...],
    gate: Gate,
    limit: int,
    as_json: bool,
    junit: str | None,
    markdown: str | None,
    jobs: int,
    scheduler: str | None,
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
        held = types.held_classes(inside, cls)
        with executor_for(jobs, scheduler) as executor, closing(Meter(these.size)) as meter:
            report = diff_files(these, those, cls, format, meter, held, executor)
    gate.judge([report.type], rows_of([report]))
    if junit:
        write_junit(junit, "shim diff", [junit_case(report, ("A", "B"), limit, gate)])
    if markdown:
        messages = output.plural(report.counts.total(), "message")
        summary = f"{code(report.path)} are {report.verdict}: {messages}."
        write_markdown(markdown, "shim diff", gate, summary, [])
    if as_json:
        output.print_json(report.to_json() | gate.to_json())
    else:
        show(report, ("A", "B"), limit)
        if report.only_order_differs:
            output.say("Only the order differs: both have the same messages.")
        if report.only_spelling_differs:
            output.say("Only the spelling differs: Java writes the same bytes for both texts.")
        if report.causes and {"text", "json"} & set(report.format.split()):
            output.say("For text and JSON, offsets are in the bytes that Java writes for it.")
        if report.verdict == "different" and not _CHANGES & set(report.causes):
            output.say("These are inside a bytes field, which Java's equals compares byte by byte.")
        gate.say(limit)
    for warning in report.warnings:
        output.warn(warning)
    return int(bool(gate.new) if gate.has_policy else report.verdict != "identical")
