"""Runs each `main` and the generated calls on both sides."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..analysis.program import is_main
from ..model import nodes as n
from ..model.problems import CannotPort
from ..model.symbols import Method
from ..porting import Port
from ..projects.project import Project
from ..saving import save, save_schema
from ..translation import Translation
from .calls import call_methods
from .differences import ERRORS, differences, message_classes
from .folders import Workplace
from .judging import Judge
from .marking import Mark
from .python_side import PythonSide
from .report import UNTRANSLATED, MainRun, MethodProof, Proof
from .runs import OTHER_HASHES, Stage, TooSlow
from .watching import Watch


@dataclass(frozen=True)
class Request:
    arguments: Sequence[str] = ()
    working: Path = Path()
    python: Path | None = None
    main: str | None = None
    stdin: Path | None = None
    seconds: float = 300
    project: Project | None = None


def _mains(methods: Sequence[Method], wanted: str | None) -> list[Method]:
    mains = list(filter(is_main, methods))
    chosen = [m for m in mains if wanted in (None, m.owner.name, str(m.owner))]
    if wanted and not chosen:
        names = ", ".join(main.owner.name for main in mains) or "none"
        raise CannotPort(f"--main {wanted} is not a class with a main method. There are: {names}.")
    return chosen


def _logs(translation: Translation) -> bool:
    packages = (call.method.owner.package for call in translation.whole.program.all(n.Call))
    return any(package in ("java.util.logging", "io.grpc") for package in packages)


def _compare(main: Method, translation: Translation, stage: Stage) -> tuple[MainRun, set[Mark]]:
    result, cls = MainRun(main.owner.name), main.owner
    if not (file := stage.python.file_of(cls)).exists():
        raise CannotPort(f"there is no {file} for the main method of {cls.name}.")
    try:
        java = stage.java(cls)
        result.exit_status, result.output_bytes = java.status, java.output.stat().st_size
        result.files = list(java.files)
        result.error = java.errors.partition("\n")[0] or None if java.status else None
        python, entered = stage.port(cls)
        last_words = python.errors.strip().rpartition("\n")[2]
        if last_words.startswith("NotImplementedError") and "cannot port" in last_words:
            result.obstacle = f"it reaches what is untranslated ({last_words.partition(': ')[2]})"
            return result, entered
        found = differences(java, python, message_classes(translation), stage.python.is_ours)
        varying = differences(java, stage.java(cls, OTHER_HASHES), (), True) if found else {}
    except TooSlow as error:
        result.obstacle = str(error)
        return result, set()
    if _logs(translation):  # whose lines have the time in Java, and gRPC's own are others
        found.pop(ERRORS, None)
        varying.pop(ERRORS, None)
    result.differences = {part: text for part, text in found.items() if part not in varying}
    if java.status and not (found or result.output_bytes or result.files):
        said = f" ({result.error})" if result.error else ""
        result.obstacle = f"both sides only fail{said}. Arguments for the program go after --"
    if varying:
        result.obstacle = f"two runs of the Java itself differ, in {', '.join(varying)}"
    return result, entered


def prove(ported: Port, request: Request, scratch: Path) -> Proof:
    translation, ours = ported.translation, scratch / "port"
    program = translation.whole.program
    declared = {
        member.method: member
        for member in program.members.values()
        if isinstance(member, n.MethodDecl) and member.java and not member.method.is_abstract
    }
    mains = _mains(list(declared), request.main)
    (save_schema if request.python else save)(ported, ours)
    tops = [unit.declaration.cls for unit in program.units]
    python = PythonSide(request.python or ours, tops, is_ours=request.python is None)
    for method in declared:  # so that a file which is no Python is refused at once
        python.of_method(method)
    if python.is_script and len(mains) > 1:
        raise CannotPort("there are several main methods, and one Python file. Pick with --main.")
    ported.compilation.generate()
    if request.project:
        request.project.copy_resources(ported.compilation.classes)
        request.project.copy_resources(ours)
    class_path = [ported.compilation.classes, *ported.target.class_path]
    workplace = Workplace(request.working, request.arguments, scratch)
    stage = Stage(workplace, scratch, class_path, python, request.stdin, request.seconds)
    judge, watch = Judge(translation, python), Watch(list(declared), program, stage)
    for main in mains:
        judge.note_run(main, *_compare(main, translation, stage), watch)
    calls = call_methods(list(declared), translation, stage)
    judge.agreed.update(*(each.marks for each in calls.values()))
    failed = {failure.member: failure for failure in translation.failures if python.is_ours}
    methods = [judge.proof_of(each, calls[m], failed.get(m)) for m, each in declared.items()]
    methods += [  # fields, initializers, and constructors that javac has supplied
        MethodProof(first.member, first.path, first.line, UNTRANSLATED, first.text)
        for first in (f.reasons[0] for member, f in failed.items() if member not in declared)
    ]
    points = {mark for each in judge.points.values() for mark in each}
    return Proof(list(judge.runs.values()), methods, len(points), len(points & judge.agreed))
