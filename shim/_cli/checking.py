"""`shim check`."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import closing, contextmanager
from dataclasses import replace

import click

from .._output import is_same_file
from ..conformance import DatasetReport
from ..conformance._check import Checked, Cluster, Processes, check_files
from ..conformance._compare import worst
from ..conformance._files import CannotRun, Found, find_files, total_size
from . import output
from .junit import Case, ReportingCommand, write_junit
from .options import (
    INPUT_FILES,
    examples,
    format_option,
    json_option,
    junit_option,
    limit_option,
    type_options,
)
from .progress import Meter
from .reporting import SHIM_FAILED, has_bug, junit_case, show, show_totals
from .types import Types
from .upgrades import Javas, Table

_SIDES = ("file", "Java")


@contextmanager
def _executor_for(jobs: int, scheduler: str | None) -> Iterator[Executor | None]:
    if scheduler:
        try:
            from distributed import Client
        except ImportError:
            raise CannotRun("--scheduler needs Dask: install protoshim's extra `dask`.") from None
        with Client(scheduler, timeout=10) as client:
            yield Cluster(client)
    elif jobs > 1:
        processes = Processes(jobs)
        try:
            yield processes
        finally:
            processes.shutdown(cancel_futures=True)
    else:
        yield None


def _files(paths: tuple[str, ...], junit: str | None) -> list[Found]:
    """Without our own output, where that lies among them."""
    return [
        found
        for found in find_files(paths)
        if found.location in paths
        or not any(is_same_file(own, found.location) for own in (None, junit))
    ]


class _Results:
    """Shows each file's result as it comes, unless a table or JSON is to have them all."""

    def __init__(self, javas: Javas, type_name: str, limit: int, as_json: bool) -> None:
        self.dataset, self.table, self.cases = DatasetReport(), Table(javas), list[Case]()
        self._type_name, self._limit = type_name, limit
        self.shows_each = not (as_json or self.table.has_rivals)

    def leave_out(self, found: Found) -> None:
        self.cases.append(Case(found.path, self._type_name, found.outcome, found.reason))
        self.dataset._leave_out(found)
        output.warn(f"{output.one_line(found.path)}: {found.reason}", found.outcome)

    def add(self, checked: Checked) -> None:
        self.dataset.files += (reports := list(checked.reports.values()))
        self.table.add(checked)
        if not self.table.has_rivals:
            self.cases.append(junit_case(reports[0], _SIDES, self._limit))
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
        if not self.table.has_rivals and dataset.counts.total() > len(dataset.files) > 1:
            show_totals(dataset, self._limit)
        if left_out := dataset.errors + dataset.skipped:
            output.say(f"Not checked: {output.plural(len(left_out), 'file')}.")
        for java in dict.fromkeys(report.java for report in dataset.files if report.java):
            output.say(output.fitted(java.describe(predicted)))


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
    if (jobs > 1 or scheduler) and "-" in paths:
        raise CannotRun("Workers cannot read standard input.")
    if jobs > 1 and scheduler:
        raise CannotRun("Give --jobs or --scheduler, not both.")
    javas = Javas(replace(types, asks_java=not no_jvm, warns=False).rivals())
    files, results = _files(paths, junit), _Results(javas, types.name or "", limit, as_json)
    with _executor_for(jobs, scheduler) as executor, closing(Meter(total_size(files))) as meter:
        for result in check_files(files, javas, format, not no_jvm, executor, meter):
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
        write_junit(junit, "shim check", results.cases + results.table.cases(limit))
    dataset = results.dataset
    if not (dataset.files or dataset.errors):
        raise CannotRun("There is no file to check.")
    if as_json:
        whole = dataset.to_json() | {"verdict": results.verdict, "predicted": no_jvm}
        output.print_json(whole | results.table.to_json())
    elif dataset.files:
        results.show_end(no_jvm)
    if dataset.errors or any(map(has_bug, dataset.files)):
        return 2
    return int(results.verdict != "identical")
