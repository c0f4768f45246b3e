"""Says of each method what the runs and the calls have shown."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from ..model import nodes as n
from ..model.symbols import Method
from ..translation import Failure, Translation
from .calls import Calls
from .logs import Compared
from .marking import Mark, points_of
from .python_side import PythonSide
from .report import DIFFERS, NOT_RUN, PARTLY, PROVED, UNTRANSLATED, MainRun, MethodProof
from .watching import Watch

_MOST_LINES = 8


def _evidence(calls: Calls, recorded: int) -> list[str]:
    found = [f"{_calls(recorded)} in main"] if recorded else []
    if calls.agreed > calls.thrown:
        skipped = calls.tried - calls.agreed
        found.append(_calls(calls.agreed, "generated "))
        found += [f"{calls.thrown} of them throw"] if calls.thrown else []
        found += [f"{skipped} more gave no answer in time or space"] if skipped else []
    return found


def _calls(count: int, kind: str = "") -> str:
    return f"{count:,} {kind}call{'s' if count > 1 else ''}"


def _listed(lines: Sequence[int]) -> str:
    shown = ", ".join(map(str, lines[:_MOST_LINES])) + (", ..." if lines[_MOST_LINES:] else "")
    return f"line{'s' if lines[1:] else ''} {shown}"


class Judge:
    def __init__(self, translation: Translation, python: PythonSide) -> None:
        self._translation, self._python = translation, python
        self.runs: dict[Method, MainRun] = {}
        self.recorded = defaultdict[Method, list[Compared]](list)
        self.agreed, self.in_main, self.entered = set[Mark](), set[Mark](), set[Mark]()
        self.points = defaultdict[tuple[str, int], dict[Mark, int]](dict)  # by function, with lines
        for file in {str(file) for file in python.files if file.exists()}:
            for number, point in enumerate(points_of(Path(file).read_bytes(), file)):
                self.points[file, point.function][file, number] = point.line

    def _status(self, method: Method, calls: Calls, points: dict[Mark, int]) -> tuple[str, str]:
        run, recorded = self.runs.get(method), self.recorded[method]
        if run and run.differences:
            return DIFFERS, f"in {', '.join(run.differences)}"
        if difference := calls.difference or next(
            (r.difference for r in recorded if r.difference), ""
        ):
            return DIFFERS, difference
        evidence = _evidence(calls, sum(each.agreed for each in recorded))
        if not evidence and ((run and run.agrees) or points.keys() & self.in_main):
            evidence = ["ran in main"]
        if not evidence and method.is_constructor and points.keys() & self.agreed:
            evidence = ["ran for generated calls"]
        if evidence and (left := self._lines_not_run(points)):
            return PARTLY, f"{', '.join(evidence)}; not all of {_listed(left)} ran"
        if evidence:
            return PROVED, ", ".join(evidence)
        if run and run.obstacle:
            return NOT_RUN, run.obstacle
        is_entered = points.keys() & self.entered
        where = "it ran only in a main that is not proved" if is_entered else "no main reached it"
        other = "each generated call throws" if calls.thrown else "no generated call gave an answer"
        return NOT_RUN, f"{where}, and {calls.obstacle or other}"

    def _lines_not_run(self, points: dict[Mark, int]) -> tuple[int, ...]:
        return tuple(sorted({line for mark, line in points.items() if mark not in self.agreed}))

    def proof_of(
        self, declared: n.MethodDecl, calls: Calls, failure: Failure | None
    ) -> MethodProof:
        method, place = declared.method, self._python.of_method(declared.method)
        points = self.points[place.address.file, place.line] if place else {}
        if failure:
            status, detail = UNTRANSLATED, failure.reasons[0].text
        elif place or method in self.runs:
            status, detail = self._status(method, calls, points)
        else:
            status, detail = NOT_RUN, "the Python has no function of its name"
        return MethodProof(
            str(method),
            self._translation.java_path(method),
            declared.line,
            status,
            detail,
            calls.agreed,
            0 if calls.difference else calls.tried - calls.agreed,
            sum(each.agreed for each in self.recorded[method]),
            self._lines_not_run(points),
            declared.java,
            self._python.lines_of(place) if place else (),
        )

    def note_run(self, main: Method, run: MainRun, marks: set[Mark], watch: Watch) -> None:
        self.runs[main] = run
        self.entered |= marks
        found = {} if run.obstacle else watch.calls_in(main.owner)
        for method, each in found.items():
            # What agrees in a run that differs may have been given the wrong inputs.
            self.recorded[method].append(each if run.agrees or each.difference else Compared(0))
        if run.agrees:
            self.in_main |= marks
            self.agreed |= marks
