"""Runs a program's tests on both sides, with their calls recorded."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from ...jvm import _jars
from ...jvm._class_path import ClassPath
from ...jvm._maven import Artifact
from ..model.symbols import ClassInfo
from ..projects.packaging import test_classes
from ..testing import junit
from .differences import ERRORS, OUTPUT
from .folders import Workplace
from .judging import Evidence
from .mains import uses_grpc
from .report import AGREES, DIFFERS, FAILS, NOT_RUN, SKIPPED, UNTRANSLATED, TestProof
from .runs import OTHER_HASHES, Stage, TooSlow
from .subject import Subject
from .watching import Segments, Watch, has_difference
from .wording import first_other_lines, own_words, without_identities

# A build brings these along by itself. Each has a class, and one of a jar with the same version.
_PLATFORM = "org/junit/platform/commons/JUnitException.class"
_NEEDED = {
    "platform:junit-platform-launcher": ("org/junit/platform/launcher/Launcher.class", _PLATFORM),
    "platform:junit-platform-engine": ("org/junit/platform/engine/TestEngine.class", _PLATFORM),
    "jupiter:junit-jupiter-engine": (
        "org/junit/jupiter/engine/JupiterTestEngine.class",
        "org/junit/jupiter/api/Test.class",
    ),
}


class _Result(NamedTuple):
    cls: str
    method: str
    outcome: str  # passed, failed or skipped
    error: str


@dataclass
class _JavaRun:
    results: list[_Result] = field(default_factory=list)
    printed: dict[str, list[str]] = field(default_factory=dict)  # by the class that was started


class _Obstacle(Exception):
    """These tests give no verdict."""


def _runner_of(cls: ClassInfo) -> str | None:
    """`None` for a framework that we do not know."""
    classes = [cls, *cls.member_classes]
    methods = [m for each in classes for x in each.ancestors.values() for m in x.methods]
    symbols: list[junit.Annotated] = [cls, *methods]
    names = [each.name for symbol in symbols for each in symbol.annotations]
    if any(name.startswith("org.junit.jupiter.") for name in names) or any(
        junit.annotation(each, "nested") for each in classes
    ):
        return "JUnit5"
    if any(name.startswith(junit.TESTNG) for name in names):
        return "TestNGs"
    return "JUnit4" if any(junit.has_role(method, "test") for method in methods) else None


def _launcher(libraries: Sequence[Path]) -> list[Path]:
    jars, found = ClassPath(libraries).jars, []
    for name, (own, sibling) in _NEEDED.items():
        if not any(own in jar.names for jar in jars):
            version = next(j for j in jars if sibling in j.names).manifest("Implementation-Version")
            found.append(_jars.obtain(Artifact(f"org.junit.{name}:{version}", "")))
    return found


class _Suite:
    """The tests of one module."""

    def __init__(
        self, classes: list[ClassInfo], subject: Subject, stage: Stage, watch: Watch
    ) -> None:
        self._classes, self._subject, self._stage, self._watch = classes, subject, stage, watch
        self._results = stage.notes / "results"
        starts = map(junit.started_by, classes)
        self._runners = {cls: runner for cls in starts if (runner := _runner_of(cls))}

    def _prepare_java(self) -> None:
        instruments, runners = self._stage.instruments, set(self._runners.values())
        more = _launcher(instruments.libraries) if "JUnit5" in runners else []
        names = [f"junit/{name}.java" for name in ("Results", *runners)]
        self._more = [instruments.compiled(names, [instruments.tools, *more]), *more]
        lines = (f"{runner} {cls.name}" for cls, runner in self._runners.items())
        (self._stage.notes / "tests").write_text("\n".join(lines), encoding="utf-8")

    def _taken_results(self) -> list[Any]:
        lines = self._results.read_text().splitlines() if self._results.exists() else []
        self._results.unlink(missing_ok=True)
        return list(map(json.loads, lines))

    def _java(self, *options: str) -> _JavaRun:
        run = self._stage.java(
            "protoshim.Results", ["-ea", *options], self._watch.class_path + self._more
        )
        if (entries := self._taken_results())[-1:] != [[]]:
            said = run.errors.strip().partition("\n")[0] or f"exit status {run.status}"
            raise _Obstacle(f"JUnit did not finish ({said})")
        results = [_Result(*entry) for entry in entries if len(entry) == len(_Result._fields)]
        return _JavaRun(results, {entry[0]: entry[1:] for entry in entries if len(entry) == 3})

    def _python_names(self) -> dict[str, list[str]]:
        python, found = self._stage.python, {}
        for cls in self._classes:
            methods = (
                m for each in cls.ancestors.values() for m in each.methods if junit.is_test(m)
            )
            if address := python.of_class(cls):
                for method, place in ((m, python.of_method(m)) for m in methods):
                    name = place.address.path[-1] if place else method.python
                    found[f"{address.module}:{'.'.join(address.path)}.{name}"] = [
                        cls.name,
                        method.name,
                    ]
        return found

    def _python(self, java: _JavaRun, recording: object) -> list[dict[str, Any]]:
        if not (names := self._python_names()):
            return []
        if find_spec("pytest") is None:
            raise _Obstacle("pytest is not installed. It comes with protoshim's extra `testing`")
        asked = {
            "names": names,
            "order": [x[:2] for x in java.results],
            "results": str(self._results),
        }
        run, _ = self._stage.port(tests=asked, recording=recording)
        entries = self._taken_results()
        if entries[-1:] != [{"is_over": True}] and not any("uncollected" in x for x in entries):
            said = (
                run.errors.strip() or run.output.read_text(errors="replace").strip()
            ).rpartition("\n")
            raise _Obstacle(f"pytest did not finish ({said[2]})")
        return entries

    def _printed_otherwise(
        self, java: Sequence[str], other: Sequence[str], early: Sequence[str] = ("", "")
    ) -> str:
        """`early` was printed as pytest asked for the cases, which Java does between the tests."""
        parts = zip(
            (OUTPUT, ERRORS), (without_identities, own_words), java, other, early, strict=True
        )
        for name, plain, *texts in parts:
            first, second, start = (plain(text.replace("\r\n", "\n")) for text in texts)
            first, second = _with_lines_first(first, start), start + second
            if first != second and not (name == ERRORS and uses_grpc(self._subject)):
                return f"in {name}:\n{first_other_lines(first, second)}"
        return ""

    def _of_output(
        self, java: _JavaRun, entries: list[dict[str, Any]], tests: list[TestProof]
    ) -> dict[str, str]:
        """By class, where each of its tests has run to its end on both sides."""
        found = {}
        for cls in java.printed:
            ours = [x for x in entries if "name" in x and _is_in(x["name"][0], cls)]
            if all(x.status in (AGREES, SKIPPED, FAILS) for x in tests if _is_in(x.cls, cls)):
                printed, early = (
                    ["".join(x[key][index] for x in ours) for index in (0, 1)]
                    for key in ("printed", "printed early")
                )
                found[cls] = self._printed_otherwise(java.printed[cls], printed, early)
        return {cls: text for cls, text in found.items() if text}

    def run(self) -> tuple[list[TestProof], list[Evidence]]:
        watch = self._watch
        self._prepare_java()
        java = self._java()
        watch.keep_seeds(log := watch.taken_log())
        entries = self._python(java, watch.recording)
        calls: Segments = watch.compared(log, watch.taken_log())
        tests = _judged(java.results, entries)
        printed = self._of_output(java, entries, tests)
        if printed or has_difference(calls) or any(test.status == DIFFERS for test in tests):
            again = self._java(*OTHER_HASHES)
            calls = watch.without_varying(calls, log, watch.taken_log())
            for index, pair in enumerate(zip(java.results, again.results, strict=False)):
                if pair[0].outcome != pair[1].outcome:
                    tests[index] = replace(
                        tests[index], status=NOT_RUN, detail="two runs of the Java differ"
                    )
            printed = {
                c: x
                for c, x in printed.items()
                if not self._printed_otherwise(java.printed[c], again.printed[c])
            }
        evidence = [
            Evidence(
                f"the test {test.name}",
                test.status == AGREES and not any(_is_in(test.cls, cls) for cls in printed),
                {(file, point) for file, point in entry["marks"]},
                calls.get(entry["segment"], {}) if test.status in (AGREES, DIFFERS) else {},
            )
            for entry in entries
            if entry.get("segment", -1) >= 0
            for test in [tests[entry["segment"]]]
        ]
        return tests + [
            TestProof(cls, "", DIFFERS, text) for cls, text in printed.items()
        ], evidence


def _with_lines_first(text: str, start: str) -> str:
    rest, moved = text.splitlines(keepends=True), []
    for line in start.splitlines(keepends=True):
        if line in rest:
            moved.append(rest.pop(rest.index(line)))
    return "".join(moved + rest)


def _is_in(cls: str, outer: str) -> bool:
    return f"{cls}$".startswith(f"{outer}$")


def _status(java: _Result | None, python: dict[str, Any]) -> tuple[str, str]:
    error = python["error"].partition("\n")[0]
    if "cannot port" in error:
        return UNTRANSLATED, error.partition("NotImplementedError: ")[2] or error
    outcome = java.outcome if java else "skipped"
    if outcome == python["outcome"] or (java is None and python["outcome"] == "failed"):
        detail = java.error.partition("\n")[0] if java and outcome == "failed" else error
        return {"passed": AGREES, "skipped": SKIPPED, "failed": FAILS}[python["outcome"]], detail
    javas = (
        ": ".join(filter(None, [outcome, java.error.partition("\n")[0]])) if java else "did not run"
    )
    ours = ": ".join(filter(None, [python["outcome"], error]))
    return DIFFERS, f"in its outcome:\n  Java    {javas}\n  Python  {ours}"


def _judged(java: list[_Result], entries: list[dict[str, Any]]) -> list[TestProof]:
    """In Java's order, and then those that only pytest has."""
    ran = [entry for entry in entries if "name" in entry]
    by_segment = {entry["segment"]: entry for entry in ran}
    reason = next(
        (x["uncollected"] for x in entries if "uncollected" in x), "the Python has no such test"
    )
    gaps = {
        tuple(x["name"]): x for x in ran if "cannot port" in x["error"]
    }  # one for all its cases
    found = []
    for index, result in enumerate(java):
        entry = by_segment.get(index) or gaps.get(result[:2])
        missing = UNTRANSLATED if "cannot port" in reason else NOT_RUN, reason
        found.append(TestProof(*result[:2], *(_status(result, entry) if entry else missing)))
    others = (x for x in ran if x["segment"] < 0 and x not in gaps.values())
    return found + [TestProof(x["name"][0], x["name"][1], *_status(None, x)) for x in others]


def run_tests(
    subject: Subject, stage: Stage, watch: Watch
) -> tuple[list[TestProof], list[Evidence]]:
    project, groups = subject.project, defaultdict[Path, list[ClassInfo]](list)
    for cls in test_classes(subject.translation, project):
        path = subject.translation.java_path(cls)
        groups[project.tests[path].folder if project else stage.workplace.working].append(cls)
    tests, evidence = list[TestProof](), list[Evidence]()
    for number, (folder, classes) in enumerate(groups.items()):
        (scratch := stage.scratch / f"tests-{number}").mkdir()
        place = replace(
            stage, workplace=Workplace(folder, (), scratch), stdin=None, tape=f"tape {number}"
        )
        try:
            found, shown = _Suite(classes, subject, place, watch).run()
        except (TooSlow, _Obstacle) as error:
            watch.taken_log()
            found, shown = [TestProof(cls.name, "", NOT_RUN, str(error)) for cls in classes], []
        tests, evidence = tests + found, evidence + shown
    return tests, evidence
