"""Runs a port's tests in the order that JUnit took, and writes what each came to."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import pytest

from . import marking, world


class _Plugin:
    def __init__(self, names: dict[str, list[str]], order: list[list[str]], log: Any) -> None:
        self._names, self._log = names, log
        self._segments = dict(zip(_counted(order), range(len(order)), strict=True))
        self._reports: list[pytest.TestReport] = []
        self._printed_early: dict[object, list[str]] = {}  # by the class, as it gives its cases

    def _java_name(self, item: Any) -> list[str] | None:
        place = f"{item.module.__name__}:{item.cls and item.cls.__qualname__}.{item.originalname}"
        return self._names.get(place)

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Any:
        if not isinstance(collector, pytest.Class):
            return (yield)
        capture: Any = collector.config.pluginmanager.get_plugin("capturemanager")
        capture.resume_global_capture()
        try:
            return (yield)
        finally:
            capture.suspend_global_capture()
            self._printed_early[collector] = list(capture.read_global_capture())

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        known = {item: name for item in items if (name := self._java_name(item))}
        segments = (self._segments.get(each, -1) for each in _counted(list(known.values())))
        self._tests = dict(zip(known, segments, strict=True))
        items[:] = sorted(known, key=lambda item: self._tests[item] % (len(self._segments) + 1))

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            print(json.dumps({"uncollected": report.longreprtext.splitlines()[-1]}), file=self._log)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._reports.append(report)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Any:
        world.segment, self._reports = self._tests[item], []
        result = yield
        worst = min(self._reports, key=lambda each: (not each.failed, not each.skipped))
        crash = getattr(worst.longrepr, "reprcrash", None)
        entry = {
            "name": self._java_name(item),
            "segment": world.segment,
            "outcome": worst.outcome,
            "error": crash.message if crash else worst.longreprtext * worst.failed,
            "printed": [self._reports[-1].capstdout, self._reports[-1].capstderr],
            "printed early": self._printed_early.pop(item.parent, ["", ""]),
            "marks": list(marking.ran),
        }
        print(json.dumps(entry), file=self._log)
        marking.ran.clear()
        return result


def _counted(names: Sequence[list[str]]) -> Iterator[tuple[str, str, int]]:
    """The cases of a parameterized test have one name."""
    seen = Counter[tuple[str, str]]()
    for cls, method in names:
        seen[cls, method] += 1
        yield cls, method, seen[cls, method]


def run_tests(names: dict[str, list[str]], order: list[list[str]], results: str) -> None:
    """`names` has each test's class and method in Java, by `module:Class.function`."""
    settings = Path(results).with_name("pytest.ini")
    lines = ["[pytest]", "python_classes = *", "consider_namespace_packages = true"]
    settings.write_text("\n".join([*lines, "collect_imported_tests = false"]))
    modules = dict.fromkeys(place.partition(":")[0] for place in names)
    options = ["-c", str(settings), "-p", "no:cacheprovider", "--noconftest", "--tb=line"]
    options += ["--continue-on-collection-errors", "--pyargs", *modules]
    with open(results, "w", buffering=1) as log:
        status = pytest.main(options, [_Plugin(names, order, log)])
        if status in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED):
            print(json.dumps({"is_over": True}), file=log)
