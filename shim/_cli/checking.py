"""`shim check`."""

from __future__ import annotations

from contextlib import closing
from dataclasses import replace

import click

from .._output import is_same_file
from ..conformance import DatasetReport
from ..conformance._check import Checked, Question, check_files
from ..conformance._compare import worst
from ..conformance._files import CannotRun, Found, find_files, total_size
from . import output
from .gate import Gate, gate_options
from .junit import Case, write_junit
from .markdown import code, write_markdown
from .options import (
    INPUT_FILES,
    examples,
    format_option,
    json_option,
    junit_option,
    limit_option,
    markdown_option,
    type_options,
)
from .progress import Meter
from .report_files import ReportingCommand
from .reporting import SHIM_FAILED, has_bug, junit_case, rows_of, show, show_totals, tally_of
from .summary import show_summary
from .types import Types
from .upgrades import Javas, Table
from .workers import executor_for, worker_options

_SIDES = ("file", "Java")
_FEW_FILES = 3  # more get a summary


def files_among(paths: tuple[str, ...], gate: Gate, *reports: str | None) -> list[Found]:
    """Without our own outputs, where those lie among them."""
    own = [None, *reports, gate.baseline.path if gate.baseline else None]
    return [
        found
        for found in find_files(paths)
        if found.location in paths or not any(is_same_file(x, found.location) for x in own)
    ]


class _Results:
    """Shows each file's result as it comes, unless a summary, a table or JSON is to have all."""

    def __init__(
        self, javas: Javas, type_name: str, limit: int, gate: Gate, is_quiet: bool
    ) -> None:
        self.dataset, self.table, self.cases = DatasetReport(), Table(javas), list[Case]()
        self._type_name, self._limit, self._gate = type_name, limit, gate
        self.shows_each = not (is_quiet or self.table.has_rivals)

    def leave_out(self, found: Found) -> None:
        self.cases.append(Case(found.path, self._type_name, found.outcome, found.reason))
        self.dataset._leave_out(found)
        output.warn(f"{output.one_line(found.path)}: {found.reason}", found.outcome)

    def add(self, checked: Checked) -> None:
        self.dataset.files += (reports := list(checked.reports.values()))
        self.table.add(checked)
        if not self.table.has_rivals:
            self.cases.append(junit_case(reports[0], _SIDES, self._limit, self._gate))
        if self.shows_each:
            show(reports[0], _SIDES, self._limit)
        for warning in self.table.warnings(reports):
            output.warn(warning)
        if any(map(has_bug, reports)):
            output.warn(f"{output.one_line(reports[0].path)}: {SHIM_FAILED}", "error")

    @property
    def verdict(self) -> str:
        return worst([self.dataset.verdict, *["different"] * self.table.has_disagreement])

    def show_end(self, predicted: bool) -> None:
        dataset = self.dataset
        self.table.show(self._limit)
        if not (self.table.has_rivals or self.shows_each):
            show_summary(dataset, _SIDES, self._limit)
        elif not self.table.has_rivals and dataset.counts.total() > len(dataset.files) > 1:
            show_totals(dataset, self._limit)
        if left_out := dataset.errors + dataset.skipped:
            output.say(f"Not checked: {output.plural(len(left_out), 'file')}.")
        for java in dict.fromkeys(report.java for report in dataset.files if report.java):
            output.say(output.fitted(java.describe(predicted)))
        if not dataset.errors:
            self._gate.say(self._limit)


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
    "--deterministic", is_flag=True, help="Ask for the bytes of Java's deterministic mode."
)
@worker_options
@gate_options
@limit_option
@json_option
@junit_option
@markdown_option
def check(
    paths: tuple[str, ...],
    types: Types,
    format: str | None,
    no_jvm: bool,
    deterministic: bool,
    jobs: int,
    scheduler: str | None,
    gate: Gate,
    limit: int,
    as_json: bool,
    junit: str | None,
    markdown: str | None,
) -> int:
    """Would Java accept these files, and write the same bytes?

    FILE may be a folder, a glob, a URL, NAME@N for N shards, or - for standard input. Frames and
    other wrappings are taken off, and they and any damage are named. Several releases, or jars
    with the same classes, give a table of what each does. Exits with 0 if all is identical,
    allowed or known, 1 if the data differs or is refused, and 2 if it could not run.
    """
    types.guard(None, *paths)
    javas = Javas(replace(types, asks_java=not no_jvm, warns=False).rivals())
    files, question = files_among(paths, gate, junit, markdown), Question(not no_jvm, deterministic)
    is_quiet = as_json or sum(not found.outcome for found in files) > _FEW_FILES
    results = _Results(javas, types.name or "", limit, gate, is_quiet)
    with (
        executor_for(jobs, scheduler, paths) as executor,
        closing(Meter(total_size(files))) as meter,
    ):
        for result in check_files(files, javas, format, question, executor, meter):
            if isinstance(result, Found) or results.shows_each:
                meter.close()
            if isinstance(result, Found):
                results.leave_out(result)
                continue
            results.add(result)
            if executor:
                report = results.dataset.files[-1]
                meter.add_file(report.path, result.size, report.counts.total())
    if junit:
        write_junit(junit, "shim check", results.cases + results.table.cases(limit, gate))
    dataset = results.dataset
    if not (dataset.files or dataset.errors):
        raise CannotRun("There is no file to check.")
    errors = [f"{each['path']}: {each['reason']}" for each in dataset.errors]
    errors += [f"{report.path}: {SHIM_FAILED}" for report in filter(has_bug, dataset.files)]
    rows = [*rows_of(dataset.files), *results.table.rows()]
    gate.judge((report.type for report in dataset.files), rows, is_whole=not errors)
    if markdown:
        javas_used = dict.fromkeys(x.java.describe(no_jvm) for x in dataset.files if x.java)
        write_markdown(
            markdown, "shim check", gate, tally_of(dataset), errors, [*map(code, javas_used)]
        )
    if as_json:
        whole = dataset.to_json() | {"verdict": results.verdict, "predicted": no_jvm}
        output.print_json(whole | results.table.to_json() | gate.to_json())
    elif dataset.files:
        results.show_end(no_jvm)
    return (
        2 if errors else int(bool(gate.new) if gate.has_policy else results.verdict != "identical")
    )
