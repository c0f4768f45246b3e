"""A proof makes the same calls in each run. They are committed, so that a change to them shows."""

import json
import zlib
from importlib import import_module
from itertools import islice
from types import SimpleNamespace

import pytest
from support import DATA, ROOT
from support.porting import assert_as_committed

from shim._port.proof import calls, worker
from shim._port.proof.drawing import Drawing
from shim._port.proof.recipes import spelled


@pytest.fixture
def job(shim_java, run, monkeypatch):
    jobs = []
    monkeypatch.setattr(calls, "_run", lambda job, *_: jobs.append(job))
    monkeypatch.setattr(worker, "time", SimpleNamespace(monotonic=lambda: 0))
    run("port", ROOT / "tests/port/proofs/Kinds.java", "--prove", "-o", "out")
    return jobs[0]


def in_words(callee):
    place = callee.python and ".".join([callee.python.module, *callee.python.path])
    facts = [name for name in ("is_spread", "uses_files", "is_stateful") if getattr(callee, name)]
    return " ".join(filter(None, [callee.key, place, *facts, "of", *callee.parameters]))


def way_in_words(way):
    callees = map(in_words, filter(None, [way.callee, *way.steps]))
    return " ".join(filter(None, [way.form, way.type, *way.parts, *way.names, *callees]))


def drawn(job, trial):
    """Its first calls, of which some are changed into others."""

    def message_class(name):
        found = import_module(job.addresses[name].module)
        for step in job.addresses[name].path:
            found = getattr(found, step)
        return found

    fruitful, checksum = [], 0
    drawing = Drawing(job.ways, job.seeds, message_class)
    for count, recipe in enumerate(islice(worker._recipes(trial, job, drawing, fruitful), 150)):
        fruitful += [recipe] * (count % 10 == 0)
        checksum = zlib.crc32(spelled(recipe).encode(), checksum)
    return f"{count + 1} calls, checksum {checksum:08x}"


def test_the_ways_to_make_each_kind_and_the_calls_that_are_drawn(job):
    ways = {shape: list(map(way_in_words, each)) for shape, each in job.ways.items()}
    trials = {
        in_words(each.callee): drawn(job, each) for each in job.trials if each.callee.parameters
    }
    texts = {"ways": json.dumps(ways, indent=1), "calls": json.dumps(trials, indent=1)}
    assert_as_committed(texts, DATA / "ported" / "proofPlan")
