"""The lessons as one page, with what each piece of code gives."""

from __future__ import annotations

from collections.abc import Iterator

from ..._runtime.api import pools
from .checking import run_in
from .lessons import Example, Exercise, Lesson
from .names import Names
from .recording import Run


def _fenced(language: str, text: str) -> str:
    return f"```{language}\n{text.rstrip()}\n```"


def _result(run: Run) -> str:
    message = run.steps[-1].message
    data = message.toByteArray()
    shown = data[:32].hex(" ") + f" ... ({len(data)} bytes)" * (len(data) > 32)
    return _fenced("text", f"{run.output}{type(message).__qualname__}: {shown or 'no bytes'}")


def _folded(summary: str, *parts: str) -> str:
    return "\n\n".join(
        [f"<details><summary>{summary}</summary>", *filter(None, parts), "</details>"]
    )


def _in_both(code: dict[str, str]) -> str:
    in_python = _folded("In Python", _fenced("python", code["python"]))
    return f"{_fenced('java', code['java'])}\n\n{in_python}"


def _exercise(exercise: Exercise, run: Run) -> Iterator[str]:
    is_prediction = exercise.kind == "predict"
    yield f"### {exercise.kind.capitalize()}: {exercise.title}"
    yield exercise.text.strip()
    yield _in_both(exercise.solution if is_prediction else exercise.start)
    solution = "" if is_prediction else _in_both(exercise.solution)
    yield _folded("Answer", solution, _result(run), exercise.why)


def sections(number: int, lesson: Lesson) -> Iterator[str]:
    names = Names(lesson.release or pools.DEFAULT_RELEASE)
    yield f"## {number}. {lesson.title}"
    for part in lesson.parts:
        if isinstance(part, str):
            yield "#" * part.startswith("#") + part
        elif isinstance(part, Example):
            yield _in_both(part.code)
            yield _result(run_in(lesson, part.code["java"], names, "java"))
        else:
            yield from _exercise(part, run_in(lesson, part.solution["java"], names, "java"))
