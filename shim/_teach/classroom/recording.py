"""Runs a learner's code, and keeps the message as it stood after each call."""

from __future__ import annotations

import ast
import io
import sys
from collections.abc import Callable, Iterator
from contextlib import (
    AbstractContextManager,
    contextmanager,
    nullcontext,
    redirect_stderr,
    redirect_stdout,
)
from dataclasses import dataclass, field
from itertools import count
from typing import Any
from weakref import WeakKeyDictionary

from ..._runtime.api import Builder, MessageOrBuilder, watching
from .. import remarks
from ..following import Follower, is_write, peek, shown_call
from .java import syntax
from .java.program import JavaProgram
from .java_code import Replay
from .names import Names
from .origins import Origin, Origins
from .program import Place, Problem, PythonProgram, Unrunnable

MAX_STEPS, MAX_OUTPUT = 300, 20_000
ANSWER = "answer"
Program = PythonProgram | JavaProgram
LANGUAGES: dict[str, type[Program]] = {"python": PythonProgram, "java": JavaProgram}


@dataclass(eq=False)
class Step:
    """`message` is the outermost one that the call reached. `origin` is that of its values."""

    label: str
    place: Place | None
    message: Any
    notes: list[str] = field(default_factory=list)
    origin: Origin | None = None


@dataclass
class Run:
    steps: list[Step] = field(default_factory=list)
    unrecorded: int = 0  # calls past the limit
    output: str = ""
    error: Problem | None = None
    warnings: list[Problem] = field(default_factory=list)
    variables: dict[str, type] = field(default_factory=dict)
    has_answer: bool = False
    answer: Any = None
    java: str = ""
    likely_language: str | None = None  # another one, in which the code can be read


class _Output(io.StringIO):
    def write(self, text: str) -> int:
        if (room := MAX_OUTPUT - self.tell()) > 0:
            super().write(text if len(text) < room else text[:room] + "\n... (cut short)")
        return len(text)


class _Recorder:
    def __init__(self, program: Program, run: Run) -> None:
        self._program, self._run, self.follower = program, run, Follower()
        self._serials, self._builders = count(), WeakKeyDictionary[Any, int]()
        self._messages: dict[int, tuple[Any, int]] = {}  # which keeps each `id` its own
        self._last: dict[int, Step] = {}
        self.origins = Origins(self.follower, self.serial)
        self.replay = Replay(program, self.serial) if isinstance(program, PythonProgram) else None
        self._calls = 0

    def serial(self, holder: Any) -> int:
        """Stands for a builder, which must stay free to be thrown away, or for a message."""
        if isinstance(holder, Builder):
            return self._builders.setdefault(holder, next(self._serials))
        return self._messages.setdefault(id(holder), (holder, next(self._serials)))[1]

    def last_of(self, holder: object) -> Step | None:
        return self._last.get(self.serial(holder)) if isinstance(holder, MessageOrBuilder) else None

    def __call__(
        self, receiver: Any, name: str, arguments: tuple[Any, ...], call: Callable[..., Any]
    ) -> Any:
        writes = is_write(receiver, name)
        self._calls += 1
        self.follower.used(*arguments, *([] if writes else [receiver]))
        if len(self._run.steps) >= MAX_STEPS or self._calls > 20 * MAX_STEPS:
            self._run.unrecorded += 1
            return call(*arguments)
        place, node = self._program.current_call()
        if writes:
            self.follower.remember(receiver)
        before, number = peek(receiver) if writes else None, len(self._run.steps)
        noting: AbstractContextManager[list[Any]] = (
            self.replay.noting(node, receiver, name, arguments) if self.replay else nullcontext([])
        )
        with noting as results:
            results.append(result := call(*arguments))
        is_new = isinstance(result, MessageOrBuilder) and not self.last_of(result)
        if writes or (is_new and not (name.startswith("get") and isinstance(result, Builder))):
            step = Step(shown_call(receiver, name, arguments, self._program.shown), place, None)
            if writes:
                self._note_write(step, receiver, name, arguments, before)
            else:
                source = arguments[0] if arguments and name == "newBuilder" else receiver
                self.follower.copied(source, result, f"line {place['line']}")
                step.message, self._last[self.serial(result)] = peek(result), step
                step.origin = self.origins.note_new(result, receiver, name, source, number).copy()
            self._run.steps.append(step)
        return result

    def _note_write(
        self, step: Step, builder: Any, name: str, arguments: tuple[Any, ...], before: Any
    ) -> None:
        after, (root, reach), number = (
            peek(builder),
            self.follower.reach(builder),
            len(self._run.steps),
        )
        step.notes = remarks.on_write(builder, name, arguments, before, after)
        if before.toByteArray() != after.toByteArray():
            step.notes += filter(None, [reach])
            self.follower.changed(builder, step)
        self.origins.note_write(builder, name, arguments, (before, after), number)
        step.message = after if root is builder else peek(root)
        step.origin, self._last[self.serial(root)] = self.origins.of(root, number).copy(), step

    def show(self, label: str, shown: Any) -> None:
        """Makes this the last step."""
        self.follower.used(shown)
        if isinstance(shown, Builder) and label != ANSWER:  # a setter's result is beside the point
            shown = self.follower.reach(shown)[0]
        run, last = self._run, self.last_of(shown)
        if not (run.steps and last is run.steps[-1]) or run.unrecorded:
            origin = None if run.unrecorded else self.origins.of(shown, None)
            run.steps.append(Step(f"The value of {label}", None, peek(shown), origin=origin))


@contextmanager
def _console(output: _Output) -> Iterator[None]:
    """Its own input too, which `exit()` would close for every later run."""
    before, sys.stdin = sys.stdin, io.StringIO()
    try:
        with redirect_stdout(output), redirect_stderr(output):
            yield
    finally:
        sys.stdin = before


def _other_language(source: str, names: Names, language: str) -> str | None:
    other = next(each for each in LANGUAGES if each != language)
    try:
        ast.parse(source) if other == "python" else syntax.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError, syntax.Refusal):
        return None
    # Java that lacks only its semicolons may be Python too.
    return other if other == "java" or ";" not in source else None


def record(source: str, names: Names, language: str = "python") -> Run:
    run, output = Run(), _Output()
    try:
        program = LANGUAGES[language](source, names)
    except Unrunnable as error:
        likely = _other_language(source, names, language)
        return Run(error=error.problem, variables=error.variables, likely_language=likely)
    recorder, result, scope = _Recorder(program, run), None, dict[str, Any]()
    try:
        with _console(output), watching(recorder):
            result = program.run(scope)
    except BaseException as error:
        run.error = program.described(error)
    if not (result is None or isinstance(result, MessageOrBuilder)):
        print(result.hex(" ") if isinstance(result, bytes) else result, file=output)
    run.has_answer, run.answer = ANSWER in scope, scope.get(ANSWER)
    run.answer = bytes(run.answer) if isinstance(run.answer, bytearray) else run.answer
    label, shown = (ANSWER, run.answer) if run.has_answer else ("the last line", result)
    if isinstance(shown, MessageOrBuilder):
        recorder.show(label, shown)
    run.output, run.variables, result, shown = (
        output.getvalue(),
        program.variable_classes(scope),
        None,
        None,
    )
    if isinstance(program, JavaProgram):
        run.java = program.with_imports()
    elif run.steps and recorder.replay:
        run.java = recorder.replay.java(run.steps[-1].message, not run.unrecorded, bool(run.error))
    lost = [
        *recorder.follower.thrown_away(),
        *(recorder.follower.too_late() if run.has_answer else ()),
    ]
    for step, text in () if run.error or run.unrecorded else lost:
        step.notes.append(text)
        run.warnings.append({"line": step.place["line"], "place": step.place, "text": text})
    run.warnings += program.warnings
    return run
