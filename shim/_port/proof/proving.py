"""Runs each `main`, the tests and the generated calls on both sides."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..analysis.program import is_main
from ..model.problems import CannotPort
from ..model.symbols import Method
from ..porting import Port
from ..projects import resources
from ..projects.project import Project
from ..saving import save, save_schema
from .calls import call_methods
from .folders import Workplace
from .instrumenting import Instruments
from .judging import Judge
from .mains import run_main
from .python_side import PythonSide
from .report import UNTRANSLATED, MethodProof, Proof
from .runs import Stage
from .subject import Subject
from .suites import run_tests
from .watching import Watch


@dataclass(frozen=True)
class Request:
    arguments: Sequence[str] = ()
    working: Path = Path()
    python: Path | None = None
    main: str | None = None
    stdin: Path | None = None
    seconds: float = 300


def _mains(methods: Sequence[Method], wanted: str | None) -> list[Method]:
    mains = list(filter(is_main, methods))
    chosen = [m for m in mains if wanted in (None, m.owner.name, str(m.owner))]
    if wanted and not chosen:
        names = ", ".join(main.owner.name for main in mains) or "none"
        raise CannotPort(f"--main {wanted} is not a class with a main method. There are: {names}.")
    return chosen


def _staged(ported: Port, subject: Subject, request: Request, scratch: Path) -> Stage:
    classes = ported.compilation.classes
    ported.compilation.generate()
    for folder in (classes, scratch / "port"):
        resources.copy(resources.on_class_path(subject.project) if subject.project else {}, folder)
    instruments = Instruments(classes, ported.target.class_path, scratch)
    # Without a `main`, only the tests of loose files need the working folder.
    is_needed = any(map(is_main, subject.methods)) or not subject.project
    (empty := scratch / "empty").mkdir()
    workplace = Workplace(request.working if is_needed else empty, request.arguments, scratch)
    stage = Stage(
        workplace,
        scratch,
        instruments,
        subject.python,
        request.stdin,
        request.seconds,
        ported.target.is_modelled,
    )
    stage.notes.mkdir()
    names = "\n".join(cls.name for cls in subject.program.classes)
    (stage.notes / "classes").write_text(names, encoding="utf-8")
    return stage


def _subject(ported: Port, project: Project | None, request: Request, scratch: Path) -> Subject:
    (save_schema if request.python else save)(ported, ours := scratch / "port")
    tops = [unit.declaration.cls for unit in ported.translation.whole.program.units]
    python = PythonSide(
        request.python or ours, tops, request.python is None, ported.translation.ways
    )
    subject = Subject(ported.translation, project, python)
    for method in subject.methods:  # so that a file which is no Python is refused at once
        python.of_method(method)
    return subject


def prove(ported: Port, project: Project | None, request: Request, scratch: Path) -> Proof:
    subject = _subject(ported, project, request, scratch)
    mains = _mains(list(subject.methods), request.main)
    if subject.python.is_script and len(mains) > 1:
        raise CannotPort("there are several main methods, and one Python file. Pick with --main.")
    stage = _staged(ported, subject, request, scratch)
    judge, watch = Judge(subject), Watch(subject, stage)
    for main in mains:
        judge.runs[main], evidence = run_main(main, subject, stage, watch)
        judge.note(evidence)
    tests, shown = run_tests(subject, stage, watch)
    for evidence in shown:
        judge.note(evidence)
    calls = call_methods(subject, stage, watch.seeds, judge.points, judge.agreed)
    judge.agreed.update(*(each.marks for each in calls.values()))
    judge.cut = watch.cut
    failed = {
        failure.member: failure
        for failure in ported.translation.failures
        if subject.python.is_ours and failure.member.owner
        if not subject.is_a_means(failure.member.owner)
    }
    methods = [judge.proof_of(x, calls[m], failed.get(m)) for m, x in subject.methods.items()]
    methods += [  # fields, initializers, and constructors that javac has supplied
        MethodProof(first.member, first.path, first.line, UNTRANSLATED, first.text)
        for first in (f.reasons[0] for m, f in failed.items() if m not in subject.methods)
    ]
    points = {mark for each in judge.points.values() for mark in each}
    return Proof(list(judge.runs.values()), tests, methods, len(points), len(points & judge.agreed))
