"""Runs a lesson's code here, with each call made on real Java too."""

from __future__ import annotations

from collections.abc import Iterator

from ..._runtime.api import watching
from ...conformance._sides import Mirror
from .folders import record_beside
from .grading import fault_of, judge_run
from .lessons import Exercise, Lesson
from .names import Names
from .recording import Run


def run_in(lesson: Lesson, code: str, names: Names) -> Run:
    return record_beside(lesson.contents(), code, names)


def problems_of(lesson: Lesson, names: Names) -> Iterator[str]:
    runs = {}
    for code in lesson.programs():
        with watching(Mirror()):
            runs[code] = run = run_in(lesson, code, names)
        if run.error:
            line = code.split("\n")[(run.error["line"] or 1) - 1].strip()
            yield f"{lesson.path}: at `{line}`: {run.error['text']}"
    for part in lesson.parts:
        if not isinstance(part, Exercise) or (right := runs[part.solution]).error:
            continue
        if fault := fault_of(right, part.kind):
            yield f"{lesson.path}:{part.line}: no learner can pass, since {fault}"
        elif part.kind != "predict" and not judge_run(
            run_in(lesson, part.start, names), right.answer, part.is_exact
        ):
            yield f"{lesson.path}:{part.line}: the code that a learner starts with passes"
