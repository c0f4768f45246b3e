"""Results as JUnit XML, which CI systems show."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple
from xml.etree import ElementTree

from .._output import atomic_output
from .output import safe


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
