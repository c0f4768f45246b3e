"""Has each method called with generated arguments, where that is safe."""

from __future__ import annotations

import json
import pickle
import subprocess
import sys
from collections.abc import Mapping
from typing import Any

from ..analysis.program import closure, is_main
from ..model import nodes as n
from ..model.symbols import Constant, Member, Method
from ..model.walking import find
from .hazards import Hazards
from .marking import Mark
from .runs import Stage
from .shapes import Shapes, heights
from .subject import Subject, static_name
from .trials import Calls, Job, Trial

_START = "from shim.java import run; from shim._port.proof.worker import main; run(main, True)"
# Java refuses a huge array before Python is asked for it.
_JAVA_OPTIONS = (
    "-Xmx96m",
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-OmitStackTraceInFastThrow",
)
Points = Mapping[tuple[str, int], Mapping[Mark, int]]


def _note(calls: Calls, event: str, detail: Any) -> None:
    calls.agreed += event in ("agrees", "throws")
    calls.thrown += event == "throws"
    calls.blind += event == "blind"
    calls.skipped += event in ("skipped", "suspected")
    if event in ("agrees", "throws"):
        calls.not_compared = calls.not_compared or detail
    elif event == "ran":
        calls.marks |= {(file, point) for file, point in detail}
    elif event == "differs":
        calls.difference = detail
    elif event == "suspected":
        calls.suspicion = calls.suspicion or detail
    elif event == "failed":  # the calls that have agreed may have done so by luck
        calls.obstacle, calls.agreed, calls.thrown, calls.marks = detail, 0, 0, set()


def _run(job: Job, results: list[Calls], stage: Stage) -> None:
    job_file, log, folder = (stage.scratch / name for name in ("job", "calls", "generated"))
    job_file.write_bytes(pickle.dumps(job))
    folder.mkdir()
    first = 0
    while first < len(results):
        log.write_text("")
        done = subprocess.run(
            [sys.executable, "-c", _START, job_file, log, str(first)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            cwd=folder,
            env=stage.environment,
        )
        if not (events := list(map(json.loads, log.read_text().splitlines()))):
            raise RuntimeError(f"no method could be called: {done.stderr.decode(errors='replace')}")
        for index, event, detail in (each for each in events if each[0] < len(results)):
            _note(results[index], event, detail)
        if (first := events[-1][0] + 1) <= len(results):  # it has ended in a call
            results[first - 1].skipped += 1


def _obstacle(method: Method, hazards: Hazards) -> str:
    if method in hazards.unknown:
        return "it can reach untranslated code"
    if is_main(method) or method in hazards.unsafe:
        return "its side effects cannot be kept in a scratch folder"
    is_made_by_java = method.owner.kind == "enum" or method.owner.is_abstract
    return "it cannot be called by itself" if method.is_constructor and is_made_by_java else ""


class _Planner:
    def __init__(self, subject: Subject, points: Points, agreed: set[Mark]) -> None:
        self._subject, self._points, self._agreed = subject, points, agreed
        self.hazards = Hazards(subject.translation)
        self.shapes = Shapes(subject, self.hazards)
        self.constants: dict[Member, list[Constant]] = {
            member: [literal.value for literal in find(n.Literal, declared)]
            for member, declared in subject.program.members.items()
        }

    def trial(self, method: Method) -> Trial | None:
        python = self._subject.python
        if not ((place := python.of_method(method)) and (callee := self.shapes.callee(method))):
            return None
        reached = sorted(closure([method], self._subject.program.uses), key=str)
        near = [value for member in reached for value in self.constants.get(member, ())]
        homes = {x: python.of_class(x.owner) for x in self._subject.statics_of(method) if x.owner}
        return Trial(
            callee,
            list(dict.fromkeys(near)) + self.constants[method],
            {
                static_name(x): at._replace(path=(*at.path, x.python))
                for x, at in homes.items()
                if at
            },
            set(self._points[place.address.file, place.line]) - self._agreed,
            method in self.hazards.by_chance,
        )


def call_methods(
    subject: Subject,
    stage: Stage,
    seeds: Mapping[str, list[Any]],
    points: Points,
    agreed: set[Mark],
) -> dict[Method, Calls]:
    planner, instruments = _Planner(subject, points, agreed), stage.instruments
    found = {
        method: Calls(obstacle=_obstacle(method, planner.hazards)) for method in subject.methods
    }
    trials = {m: trial for m in found if not found[m].obstacle and (trial := planner.trial(m))}
    shapes, possible = planner.shapes, heights(planner.shapes.ways)
    for method, trial in list(trials.items()):
        if missing := [key for key in trial.callee.parameters if key not in possible]:
            name = (
                method.owner
                if missing[0].startswith("receiver")
                else missing[0].partition("<")[0].rpartition(".")[2]
            )
            found[method].obstacle = f"no {name} can be generated"
            del trials[method]
    if trials:
        java = stage.java_command([instruments.tools, *instruments.libraries], *_JAVA_OPTIONS)
        job = Job(
            [*java, "protoshim.Replayer", str(instruments.copy(is_guarded=True))],
            subject.python.is_ours,
            list(map(str, subject.python.files)),
            subject.own_classes,
            shapes.addresses,
            shapes.functions,
            shapes.ways,
            dict(seeds),
            list(dict.fromkeys(value for values in planner.constants.values() for value in values)),
            list(trials.values()),
        )
        _run(job, [found[method] for method in trials], stage)
    # The fault is in what made the arguments. If its own calls have not shown that, this must.
    if not any(calls.difference for calls in found.values()):
        for calls in [each for each in found.values() if each.suspicion][:1]:
            calls.difference = calls.suspicion
    return found
