"""Picks the methods that have no side effects, and has them called with random arguments."""

from __future__ import annotations

import json
import pickle
import subprocess
import sys
from dataclasses import dataclass, field
from random import Random
from typing import Any

from ..analysis.program import closure, is_main
from ..library.traits import has_steady_hash
from ..model import nodes as n
from ..model.symbols import Member, Method
from ..model.walking import find, symbol_of
from ..translation import Translation
from .arguments import Arguments
from .marking import Mark
from .runs import Stage
from .shapes import NoShape, Shapes, java_name
from .sides import Callee
from .worker import Job

CASES, _SMALL_CASES = 200, 60
_START = "from shim.java import run; from shim._port.proof.worker import main; run(main, True)"
_HEAP = "-Xmx512m"  # Java refuses a huge array before Python is asked for it


@dataclass
class Calls:
    agreed: int = 0
    thrown: int = 0  # of those
    difference: str = ""
    obstacle: str = ""
    tried: int = 0
    marks: set[Mark] = field(default_factory=set)  # of all that these calls have run


def _is_by_chance(node: n.Node) -> bool:
    if not (isinstance(node, n.Call) and node.method.name in ("hashCode", "hash")):
        return False
    subjects = [node.target] if node.target else node.arguments
    is_of_elements = node.method.owner.name == "java.util.Arrays"
    return not all(has_steady_hash(x.type.element if is_of_elements else x.type) for x in subjects)


def _unsafe(translation: Translation) -> set[Member]:
    """Of what could not be translated, nothing is known."""
    facts, program = translation.whole, translation.whole.program
    found = facts.effects.stateful | program.reaching(_is_by_chance)
    found |= {m for failure in translation.failures for m in (failure.member, *failure.blocked)}
    for cls in program.classes:
        if any(symbol_of(x) in facts.effects.worldly for x in program.initializers(cls, True)):
            found |= {*cls.methods, *(c.method for c in program.constructors(cls))}
    return found


def _callee(
    method: Method, translation: Translation, stage: Stage, shapes: Shapes
) -> Callee | None:
    if not (found := stage.python.of_method(method)):
        return None
    types = [*([] if method.is_static else [method.owner.type]), *method.parameters]
    return Callee(
        method.owner.name,
        method.name,
        tuple(map(java_name, method.parameters)),
        found.address,
        tuple(map(shapes.of, types)),
        shapes.of(method.returns),
        method.is_static,
        method in translation.whole.spread,
    )


def _cases(callee: Callee, arguments: Arguments) -> list[list[Any]]:
    """The small ones first, since the first call that takes too long ends the method's turn."""
    rng = Random(f"{callee.owner}.{callee.name}")
    drawn = (
        [arguments.value(shape, rng, index >= _SMALL_CASES) for shape in callee.parameters]
        for index in range(CASES)
    )
    return list({repr(case): case for case in drawn}.values())


def _run(job: Job, results: list[Calls], stage: Stage) -> None:
    job_file, log = stage.scratch / "job", stage.scratch / "calls"
    job_file.write_bytes(pickle.dumps(job))
    environment = stage.environment
    environment["JAVA_TOOL_OPTIONS"] = f"{environment.get('JAVA_TOOL_OPTIONS', '')} {_HEAP}"
    first = 0
    while first < len(results):
        log.write_text("")
        done = subprocess.run(
            [sys.executable, "-c", _START, job_file, log, str(first)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            cwd=stage.workplace.fresh(),
            env=environment,
        )
        if not (events := list(map(json.loads, log.read_text().splitlines()))):
            raise RuntimeError(f"no method could be called: {done.stderr.decode(errors='replace')}")
        for index, event, text in events:
            if event in ("agrees", "throws"):
                results[index].agreed += 1
                results[index].thrown += event == "throws"
            elif event == "ran":
                results[index].marks |= {(file, point) for file, point in json.loads(text)}
            elif event == "differs":
                results[index].difference = text
            elif event == "failed":
                results[index].obstacle = f"it could not be called: {text}"
        first = events[-1][0] + 1


def call_methods(
    methods: list[Method], translation: Translation, stage: Stage
) -> dict[Method, Calls]:
    unsafe, found = _unsafe(translation), {method: Calls() for method in methods}
    shapes = Shapes(translation.whole, stage.python, unsafe)
    program = translation.whole.program
    constants = list(dict.fromkeys(literal.value for literal in program.all(n.Literal)))

    def arguments_for(method: Method) -> Arguments:
        reached = closure([method], program.uses)
        near = find(n.Literal, *(d for member, d in program.members.items() if member in reached))
        return Arguments(constants, (literal.value for literal in near), shapes.messages)

    trials = {}
    for method in methods:
        if method in unsafe or method.is_constructor or is_main(method):
            is_maker = method.is_constructor and method not in unsafe
            found[method].obstacle = (
                "it is a constructor" if is_maker else "it may have side effects"
            )
            continue
        try:
            if callee := _callee(method, translation, stage, shapes):
                trials[method] = callee, _cases(callee, arguments_for(method))
                found[method].tried = len(trials[method][1])
        except NoShape as type:
            found[method].obstacle = f"no {type} can be made up or compared"
    class_path = [path.resolve() for path in stage.class_path]
    job = Job(
        class_path, stage.python.is_ours, list(map(str, stage.python.files)), list(trials.values())
    )
    _run(job, [found[method] for method in trials], stage)
    return found
