"""Says of each method what the runs and the calls have shown."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..back.namespace import module_of
from ..back.origins import origins_in
from ..model import nodes as n
from ..model.symbols import Method
from ..translation import Failure
from .logs import Compared
from .marking import Mark, points_of
from .python_side import Definition
from .recording import MOST_CALLS
from .report import DIFFERS, NOT_RUN, PARTLY, PROVED, UNTRANSLATED, MainRun, MethodProof, PythonLine
from .subject import Subject
from .trials import Calls

_MOST_LINES = 8


class Evidence(NamedTuple):
    """Of one `main` or one test."""

    where: str
    agrees: bool
    marks: set[Mark]
    calls: dict[Method, Compared]


def _calls(count: int, kind: str = "") -> str:
    return f"{count:,} {kind}call{'s' if count > 1 else ''}"


def _listed(lines: Sequence[int]) -> str:
    shown = ", ".join(map(str, lines[:_MOST_LINES])) + (", ..." if lines[_MOST_LINES:] else "")
    return f"line{'s' if lines[1:] else ''} {shown}"


class Judge:
    def __init__(self, subject: Subject) -> None:
        self._subject, self._python = subject, subject.python
        self.runs: dict[Method, MainRun] = {}
        self.cut: set[Method] = set()  # which had more calls than are recorded
        self._recorded = defaultdict[Method, Compared](Compared)
        self._places = defaultdict[Method, set[str]](set)
        self.agreed, self._in_runs, self._entered = set[Mark](), set[Mark](), set[Mark]()
        self.points = defaultdict[tuple[str, int], dict[Mark, int]](dict)  # by function, with lines
        tops = (unit.declaration.cls for unit in subject.program.units)
        files = {self._python.file_of(cls) for cls in tops if not subject.is_a_means(cls)}
        replaced = {m: x for m in subject.methods if (x := self._python.replacement_of(m))}
        files |= {Path(each.address.file) for each in replaced.values()}
        for file in (str(file) for file in files if file.exists()):
            for number, point in enumerate(points_of(Path(file).read_bytes(), file)):
                self.points[file, point.function][file, number] = point.line
        for method, own in replaced.items():  # it is the replacement's branches that must run
            if place := self._python.of_method(method):
                self.points[place.address.file, place.line] = self.points[
                    own.address.file, own.line
                ]

    def note(self, evidence: Evidence) -> None:
        self._entered |= evidence.marks
        # What agrees beside a difference may have been given the wrong inputs.
        agrees = evidence.agrees and not any(x.difference for x in evidence.calls.values())
        for method, found in evidence.calls.items():
            whole = self._recorded[method]
            whole.varies |= found.varies
            if found.difference:
                whole.difference = whole.difference or f"in {evidence.where}, {found.difference}"
            elif evidence.agrees:
                whole.agreed |= found.agreed
                whole.blind += found.blind
                whole.not_compared = whole.not_compared or found.not_compared
                self._places[method].add("main" if evidence.where == "main" else "tests")
        if agrees:
            self._in_runs |= evidence.marks
            self.agreed |= evidence.marks

    def _evidence(self, method: Method, calls: Calls) -> list[str]:
        recorded, found = len(self._recorded[method].agreed), []
        if recorded:
            found.append(f"{_calls(recorded)} in {' and '.join(sorted(self._places[method]))}")
            found += [f"of the first {MOST_CALLS:,} of a run"] * (method in self.cut)
        if calls.agreed > calls.thrown:
            found.append(_calls(calls.agreed, "generated "))
            found += [f"{calls.thrown:,} of them throw"] if calls.thrown else []
            found += [f"{calls.skipped:,} more gave no answer"] if calls.skipped else []
        return found

    def _why_not_run(self, calls: Calls, points: dict[Mark, int]) -> str:
        is_entered = points.keys() & self._entered
        where = (
            "it ran only in runs that gave no verdict"
            if is_entered
            else "no main or test reached it"
        )
        other = "each generated call throws" if calls.thrown else "no generated call gave an answer"
        return f"{where}, and {calls.obstacle or other}"

    def _status(
        self, method: Method, calls: Calls, points: dict[Mark, int], left: str
    ) -> tuple[str, str]:
        run, recorded = self.runs.get(method), self._recorded[method]
        if run and run.differences:
            return DIFFERS, f"in {', '.join(run.differences)}"
        if difference := recorded.difference or calls.difference:
            return DIFFERS, difference
        evidence = self._evidence(method, calls)
        if not evidence and recorded.varies:
            return NOT_RUN, "its calls differ between two runs of the Java itself"
        if not evidence and (blind := recorded.blind + calls.blind):
            return PARTLY, f"{_calls(blind)}, but the result is of a kind that cannot be compared"
        if not evidence and ((run and run.agrees) or points.keys() & self._in_runs):
            evidence = ["ran in main" if run else "ran in main or a test"]
        if not evidence and method.is_constructor and points.keys() & self.agreed:
            evidence = ["ran for generated calls"]
        part = recorded.not_compared or calls.not_compared
        doubts = [left, part and f"the Python has nothing to compare with {part}"]
        if evidence:
            detail = "; ".join(filter(None, [", ".join(evidence), *doubts]))
            return PARTLY if any(doubts) else PROVED, detail
        return NOT_RUN, run.obstacle if run and run.obstacle else self._why_not_run(calls, points)

    def _lines(self, method: Method, place: Definition) -> tuple[PythonLine, ...]:
        lines = self._python.lines_of(place)
        known = self._subject.translation.origins[module_of(method.owner)].get(
            (*place.address.path, str(place.address.overload or 0)), []
        )
        origins = origins_in(place.address.file, place.line, known)
        return tuple(PythonLine(number, text, origins.get(number, 0)) for number, text in lines)

    def proof_of(
        self, declared: n.MethodDecl, calls: Calls, failure: Failure | None
    ) -> MethodProof:
        method = declared.method
        place = self._python.replacement_of(method) or self._python.of_method(method)
        has_body = place and not method.short_for
        points = self.points[place.address.file, place.line] if place and has_body else {}
        not_run = tuple(sorted({line for mark, line in points.items() if mark not in self.agreed}))
        lines = self._lines(method, place) if place else ()
        starts = [line for line in lines if line.origin]
        around = ([x.origin for x in starts if x.number <= number][-1:] for number in not_run)
        in_java = tuple(sorted({origin for found in around for origin in found}))
        left = f"not all of {_listed(not_run)} ran" if not_run else ""
        left += f" ({_listed(in_java)} of the Java)" if in_java else ""
        if failure:
            status, detail = UNTRANSLATED, failure.reasons[0].text
        elif place or method in self.runs:
            status, detail = self._status(method, calls, points, left)
        else:
            status, detail = NOT_RUN, "the Python has no function of its name"
        return MethodProof(
            str(method),
            self._subject.translation.java_path(method.owner),
            declared.line,
            status,
            detail,
            calls.agreed,
            calls.skipped,
            len(self._recorded[method].agreed),
            not_run,
            in_java,
            os.path.relpath(place.address.file, self._python.root) if place else "",
            place.line if place else 0,
            declared.java,
            lines,
        )
