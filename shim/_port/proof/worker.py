"""The process that makes generated calls on both sides. It ends itself when one takes too long."""

from __future__ import annotations

import faulthandler
import inspect
import json
import pickle
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

from ...java.lang import System
from . import comparing, marking, world
from .comparing import Call
from .describing import Describer
from .differences import ERRORS, OUTPUT
from .drawing import Drawing
from .recipes import Recipe, shown, spelled
from .replaying import BUDGET, NoAnswer, NoCall, Replayer, resolved
from .scalars import Scalars
from .scratch import LeavesItsFolder, Scratch
from .trials import Job, Trial
from .wording import own_words

# Small numbers come first. The last draws are made only while some of the method has not run.
_SMALL_DRAWS, _DRAWS, _MOST_DRAWS = 60, 300, 3000
_SECONDS_TO_LOAD, _SECONDS_A_CALL, _SECONDS_A_METHOD = 120, 5, 3
Event = tuple[str, Any]


class _JavaFailure(Exception):
    """Of our own replayer."""


class _Sides:
    def __init__(self, job: Job) -> None:
        self._job, self._scratch, self._number = job, Scratch(), 0
        describer = Describer(job.classes, job.is_ours, BUDGET)
        self.python = Replayer(job.addresses, job.functions, describer)
        pipe = subprocess.PIPE
        self._java = subprocess.Popen(job.java, stdin=pipe, stdout=pipe, encoding="utf-8")
        self.has_state = True

    def _ask(self, request: str) -> Any:
        assert self._java.stdin and self._java.stdout
        print(request, file=self._java.stdin, flush=True)
        reply = comparing.normalized(self._java.stdout.readline() or '"the JVM has ended"')
        if isinstance(reply, str):
            raise _JavaFailure(reply)
        return reply

    def reset(self) -> None:
        """Loads the program anew on both sides, if a call may have changed its static fields."""
        if self.has_state:
            self._ask("reset")
            for name, module in list(sys.modules.items()):
                if vars(module).get("__file__") in self._job.files:
                    del sys.modules[name]
        self.has_state = False

    def message_class(self, name: str) -> Any:
        is_known = name in self._job.addresses and not self._job.addresses[name].file
        return self.python.class_named(name) if is_known else None

    def within_javas_schema(self, recipe: Recipe) -> Recipe:
        """Our `descriptor.proto` is the newest, and an older Java lacks some of its fields."""
        if recipe.form == "message" and recipe.type.startswith(comparing.DESCRIPTORS):
            [known] = self._ask(f"known {spelled(recipe)}") or [""]
            return recipe._replace(value=bytes.fromhex(known))
        parts, steps = (
            tuple(map(self.within_javas_schema, x)) for x in (recipe.parts, recipe.steps)
        )
        return recipe._replace(parts=parts, steps=steps)

    def _as_call(self, reply: list[Any], uses_files: bool) -> Call:
        before, outcome, after, output, errors = reply
        after[-1]["fields"] |= {OUTPUT: output, ERRORS: own_words(errors)}
        after[-1]["fields"] |= {"the files": self._scratch.described()} if uses_files else {}
        return Call(before, outcome, after)

    def _call_python(self, recipe: Recipe, trial: Trial) -> Any:
        world.compute(self._number)
        self._scratch.is_guarding = True
        try:
            return comparing.normalized(json.dumps(self.python.call(recipe, trial.statics)))
        finally:
            self._scratch.is_guarding = False

    def call(self, recipe: Recipe, trial: Trial) -> tuple[Call, Call]:
        """Java goes first, since it is the one that is kept from long runs and from other files."""
        callees, self._number = list(recipe.callees()), self._number + 1
        uses_files = any(callee.uses_files for callee in callees)
        self.has_state |= any(callee.is_stateful for callee in callees)
        if uses_files:
            self._scratch.reset()
        words = [
            "call",
            str(self._number),
            str(len(trial.statics)),
            *trial.statics,
            spelled(recipe),
        ]
        if not (reply := self._ask(" ".join(words))):
            raise NoAnswer if reply is None else NoCall
        java = self._as_call(reply, uses_files)
        if uses_files:
            self._scratch.reset()
        return java, self._as_call(self._call_python(recipe, trial), uses_files)


def _verdict(recipe: Recipe, trial: Trial, sides: _Sides) -> Event:
    try:
        pair = sides.call(recipe, trial)
    except NoAnswer as lack:
        return "unmade" if isinstance(lack, NoCall) else "skipped", None
    except _JavaFailure:
        raise
    except (Exception, LeavesItsFolder) as error:
        return (
            "suspected",
            f"{shown(recipe, sides.message_class)}: only Java can make its arguments ({error!r})",
        )
    given = comparing.given_otherwise(*pair, sides.message_class)
    if text := given or comparing.done_otherwise(*pair, sides.message_class):
        return (
            "suspected" if given else "differs",
            f"for {shown(recipe, sides.message_class)}, {text}",
        )
    event = "blind" if comparing.is_blind(*pair) else "throws" if pair[0].throws else "agrees"
    return event, comparing.not_compared(*pair)


def _recipes(trial: Trial, job: Job, drawing: Drawing, fruitful: list[Recipe]) -> Iterator[Recipe]:
    """Distinct ones. Those that have run something new are changed into more."""
    callee, rng = trial.callee, Random(trial.callee.key)
    scalars, seen = Scalars(job.constants, trial.constants, rng), set[str]()
    drawing.start(scalars, rng, callee.uses_files)
    seeds, due = list(job.seeds.get(callee.key, ())), time.monotonic() + _SECONDS_A_METHOD
    for count in range(_MOST_DRAWS):
        if count > _SMALL_DRAWS and (
            time.monotonic() > due or (count >= _DRAWS and not trial.points)
        ):
            return
        scalars.is_wide = count >= _SMALL_DRAWS and rng.random() < 0.6
        if not seeds and fruitful and count >= _SMALL_DRAWS and rng.random() < 0.6:
            recipe = drawing.changed(rng.choice(fruitful))
            recipe = drawing.changed(recipe) if rng.random() < 0.4 else recipe
        else:
            recipe = drawing.call(callee, seeds.pop() if seeds else None)
        if (words := spelled(recipe)) not in seen:
            seen.add(words)
            yield recipe


def _try(trial: Trial, job: Job, sides: _Sides, drawing: Drawing) -> Iterator[Event]:
    faulthandler.dump_traceback_later(_SECONDS_TO_LOAD, exit=True, file=sys.__stderr__ or 2)
    sides.reset()
    callee, fruitful, paths = trial.callee, list[Recipe](), set[frozenset[marking.Mark]]()
    assert callee.python
    function = resolved(callee.python)
    if callee.name != "<init>":  # it raises if the function takes other parameters than Java's
        inspect.signature(function).bind(*[None] * (len(callee.parameters) - callee.is_spread))
    told = set[marking.Mark]()
    for recipe in _recipes(trial, job, drawing, fruitful):
        faulthandler.dump_traceback_later(_SECONDS_A_CALL, exit=True, file=sys.__stderr__ or 2)
        event, text = _verdict(sides.within_javas_schema(recipe), trial, sides)
        if event == "differs" and trial.is_by_chance:
            event, text = "failed", "its result depends on hash codes, which differ between runs"
        if event in ("agrees", "throws") and (path := frozenset(marking.ran)) not in paths:
            paths.add(path)
            fruitful += [recipe] * (3 if path - told else 1)
            yield "ran", list(path - told)
            told |= path
            trial.points.difference_update(path)
        yield event, text
        if event in ("differs", "failed"):
            return
        if event in ("unmade", "skipped", "suspected"):  # the two may no longer have the same state
            sides.reset()


def main(job_file: str, log: str, first: str) -> None:
    sys.argv[1:] = []  # for a script that runs when it is imported
    job: Job = pickle.loads(Path(job_file).read_bytes())
    marking.install(job.files)
    world.show_logs()
    sides = _Sides(job)
    drawing = Drawing(job.ways, job.seeds, sides.python.class_named)
    with open(log, "a", buffering=1) as out:
        for index, trial in list(enumerate(job.trials))[int(first) :]:
            print(json.dumps([index, "started", None]), file=out)
            try:
                for event in _try(trial, job, sides, drawing):
                    print(json.dumps([index, *event]), file=out)
            except (Exception, SystemExit) as error:  # in loading, or in making a value
                reason = f"it could not be called: {type(error).__name__}: {error}"
                print(json.dumps([index, "failed", reason]), file=out)
        print(json.dumps([len(job.trials), "started", None]), file=out)
    System.exit(0)
