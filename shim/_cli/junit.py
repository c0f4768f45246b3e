"""Results as JUnit XML, which CI systems show. No earlier report outlives a run that fails."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import click

from .._output import atomic_output, is_same_file
from ..conformance._files import CannotRun, refuse_overwriting
from .output import safe

_STARTED = "started report"


class Case(NamedTuple):
    """`outcome` is "", `failure`, `error` or `skipped`."""

    name: str
    subject: str
    outcome: str = ""
    message: str = ""
    detail: str = ""


def write_junit(path: str, suite_name: str, cases: Sequence[Case]) -> None:
    outcomes = [case.outcome for case in cases]
    counts = {"failures": "failure", "errors": "error", "skipped": "skipped"}
    totals = {"tests": str(len(cases))} | {key: str(outcomes.count(o)) for key, o in counts.items()}
    root = ElementTree.Element("testsuites", totals)
    suite = ElementTree.SubElement(root, "testsuite", totals, name=suite_name)
    for case in cases:
        test = ElementTree.SubElement(
            suite, "testcase", name=safe(case.name), classname=safe(case.subject)
        )
        if case.outcome:
            ElementTree.SubElement(test, case.outcome, message=safe(case.message)).text = safe(
                case.detail
            )
        elif case.detail:
            ElementTree.SubElement(test, "system-out").text = safe(case.detail)
    ElementTree.indent(root)
    with atomic_output(path) as file:
        file.write(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True) + b"\n")


def report_failure(context: click.Context, cause: str) -> None:
    if _STARTED in context.meta:
        path, name = context.meta[_STARTED]
        write_junit(path, name, [Case(name, "", "error", cause)])


def _split(arguments: Sequence[str]) -> tuple[str | None, list[str]]:
    """The report's path, and each other word that may name a file."""
    path, others, words = None, list[str](), iter(arguments)
    for word in words:
        if word == "--":
            others += words
        elif word == "--junit":
            path = next(words, None)
        elif word.startswith("--junit="):
            path = word.partition("=")[2]
        else:
            others.append(word.partition("=")[2] if word.startswith("--") else word)
    return path, list(filter(None, others))


def _refuse_data(path: str, others: list[str]) -> None:
    refuse_overwriting(path, others)
    with open(path, "rb") as file:
        start = file.read(4096)
    if not start or re.match(rb"\s*(<\?xml[^>]*>\s*)?<testsuite", start):
        return
    is_in_folder = any(Path(path).resolve().is_relative_to(Path(o).resolve()) for o in others)
    is_data = re.search(rb"[\0-\x08\x0e-\x1f]", start) or Path(path).suffix.lower() != ".xml"
    if is_in_folder or is_data:
        raise CannotRun(
            f"{path} is no JUnit report and may be an input, so it is not overwritten. "
            "--junit takes the name of the report to write."
        )


class ReportingCommand(click.Command):
    """Replaces the old report before all else, since even the arguments may be wrong."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        path, others = _split(args)
        asks_for_help = any(word in ctx.help_option_names for word in args)
        if path and path != "-" and not asks_for_help and not is_same_file(None, path):
            if os.path.isfile(path):
                _refuse_data(path, others)
            if os.path.isfile(path) or not os.path.exists(path):  # a pipe takes one report only
                ctx.meta[_STARTED] = path, f"shim {self.name}"
                report_failure(ctx, "the run did not finish")
        return super().parse_args(ctx, args)
