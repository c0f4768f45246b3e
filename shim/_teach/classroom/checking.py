"""Runs a lesson's code here, to find what would stop a learner."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import nullcontext

from ..._runtime.api import watching
from ...conformance._sides import Mirror
from .folders import record_beside
from .grading import fault_of, judge_run
from .lessons import Exercise, Lesson
from .names import Names
from .recording import Run


def run_in(lesson: Lesson, code: str, names: Names, language: str = "python") -> Run:
    return record_beside(lesson.contents(), code, names, language)


def _of_exercise(
    lesson: Lesson, exercise: Exercise, runs: list[Run], names: Names
) -> Iterator[str]:
    right, (language, solution) = runs[0].answer, next(iter(exercise.solution.items()))
    if fault := next(filter(None, (fault_of(run, exercise.kind) for run in runs)), None):
        yield f"no learner can pass, since {fault}"
    elif any(
        judge_run(run, right, exercise.is_exact or exercise.kind == "predict") for run in runs
    ):
        is_itself = judge_run(runs[0], right, exercise.is_exact)
        yield (
            "its own solution does not pass"
            if is_itself
            else "its two solutions give other answers"
        )
    elif judge_run(run_in(lesson, solution, names, language), right, exercise.is_exact):
        yield "no learner can pass, since the solution gives another answer on each run"
    else:
        for language, start in exercise.start.items():
            if not judge_run(run_in(lesson, start, names, language), right, exercise.is_exact):
                yield f"the code that a learner starts with passes, in {language.capitalize()}"


def problems_of(lesson: Lesson, names: Names, asks_java: bool = True) -> Iterator[str]:
    """With `asks_java`, each call is made on real Java too."""
    runs = {}
    yield from lesson.doubts
    for language, code in lesson.programs():
        with watching(Mirror()) if asks_java else nullcontext():
            runs[language, code] = run = run_in(lesson, code, names, language)
        if run.error:
            line = code.split("\n")[(run.error["line"] or 1) - 1].strip()
            yield f"{lesson.path}: at `{line}`: {run.error['text']}"
    for part in (each for each in lesson.parts if isinstance(each, Exercise)):
        solutions = [runs[each] for each in part.solution.items()]
        if not any(run.error for run in solutions):
            problems = _of_exercise(lesson, part, solutions, names)
            yield from (f"{lesson.path}:{part.line}: {problem}" for problem in problems)
