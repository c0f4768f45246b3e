"""Runs a `main` on both sides: once as it is, and once with its calls recorded."""

from __future__ import annotations

from dataclasses import replace

from ..model import nodes as n
from ..model.problems import CannotPort
from ..model.symbols import ClassInfo, Method
from .differences import ERRORS, differences, message_classes
from .judging import Evidence
from .marking import Mark
from .report import MainRun
from .runs import OTHER_HASHES, Stage, TooSlow
from .subject import Subject
from .watching import Segments, Watch, has_difference


def uses_grpc(subject: Subject) -> bool:
    """Each of its implementations logs other things."""
    return any(call.method.owner.package == "io.grpc" for call in subject.program.all(n.Call))


def _compare(result: MainRun, cls: ClassInfo, subject: Subject, stage: Stage) -> set[Mark]:
    java = stage.java(cls.name)
    result.exit_status, result.output_bytes = java.status, java.output.stat().st_size
    result.files = list(java.files)
    result.error = java.errors.partition("\n")[0] or None if java.status else None
    python, entered = stage.port(**stage.main_of(cls))
    last_words = python.errors.strip().rpartition("\n")[2]
    if last_words.startswith("NotImplementedError") and "cannot port" in last_words:
        result.obstacle = f"it reaches untranslated code ({last_words.partition(': ')[2]})"
        return entered
    found = differences(java, python, message_classes(subject.translation), stage.python.is_ours)
    if uses_grpc(subject):
        result.unchecked.append(f"{ERRORS}, to which gRPC writes")
        found.pop(ERRORS, None)
    again = differences(java, stage.java(cls.name, OTHER_HASHES), (), True) if found else {}
    result.differences = {part: text for part, text in found.items() if part not in again}
    if java.status and not (found or result.output_bytes or result.files):
        said = f" ({result.error})" if result.error else ""
        result.obstacle = f"both sides only fail{said}. Arguments for the program go after --"
    if varying := [part for part in again if part != ERRORS or not result.unchecked]:
        result.obstacle = f"two runs of the Java itself differ, in {', '.join(varying)}"
    return entered


def _calls(cls: ClassInfo, stage: Stage, watch: Watch) -> Segments:
    stage.java(cls.name, (), watch.class_path)
    watch.keep_seeds(java := watch.taken_log())
    if not java.calls:
        return {}
    stage.port(**stage.main_of(cls), recording=watch.recording)
    if has_difference(found := watch.compared(java, watch.taken_log())):
        stage.java(cls.name, OTHER_HASHES, watch.class_path)
        return watch.without_varying(found, java, watch.taken_log())
    return found


def run_main(
    main: Method, subject: Subject, stage: Stage, watch: Watch
) -> tuple[MainRun, Evidence]:
    result, cls = MainRun(main.owner.name), main.owner
    if not (file := stage.python.file_of(cls)).exists():
        raise CannotPort(f"there is no {file} for the main method of {cls.name}.")
    stage, marks, calls = replace(stage, tape=f"tape of {cls.name}"), set[Mark](), Segments()
    try:
        marks = _compare(result, cls, subject, stage)
    except TooSlow as error:
        result.obstacle = str(error)
    try:
        calls = _calls(cls, stage, watch) if watch.methods and not result.obstacle else {}
    except TooSlow:
        watch.taken_log()
        result.unchecked.append("its calls, whose recording took too long")
    return result, Evidence("main", result.agrees, marks, calls.get(0, {}))
