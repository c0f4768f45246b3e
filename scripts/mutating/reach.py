"""Which lines each test runs, in any process, and how long it takes.

A test is measured once, and lines are kept by their text, so the answers outlast edits. One that
has gone stale only makes a worse choice of tests. Delete `build/mutation` to measure anew.
"""

import pickle
import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from copies import WORK, Copy
from coverage import Coverage

KEPT = WORK / "reach.pickle"
# A process that a test starts counts for that test.
COVERAGE_SETTINGS = """\
[run]
source = {folder}/shim
{omit}
data_file = {folder}/.coverage
parallel = true
patch = _exit
context = ${{PYTEST_CURRENT_TEST-}}
disable_warnings = no-data-collected, module-not-measured
"""
CONTEXT_PLUGIN = """\
from coverage import Coverage

def pytest_runtest_logstart(nodeid):
    Coverage.current().switch_context(nodeid)
"""


@dataclass
class Reach:
    seconds: float = 0.01
    is_sound: bool = True  # until it fails without a fault
    lines: dict[str, set[str]] = field(default_factory=dict)  # by the name of the file


def _measured(copy: Copy, tests: list[str], with_runtime: bool) -> dict[str, Reach]:
    omit = "" if with_runtime else "omit = */_runtime/*"
    settings = copy.folder / "coverage.ini"
    settings.write_text(COVERAGE_SETTINGS.format(folder=copy.folder, omit=omit))
    (copy.folder / "name_contexts.py").write_text(CONTEXT_PLUGIN)
    options = ["-p", "name_contexts", "-n", "auto", "--dist=worksteal"]
    options += ["--durations=0", "--durations-min=0"]
    printed = copy.pytest(tests, *options, COVERAGE_PROCESS_START=str(settings)).stdout
    found: dict[str, Reach] = defaultdict(Reach)
    for taken, test in re.findall(r"^([\d.]+)s call +(.*)$", printed, re.MULTILINE):
        found[test].seconds += float(taken)
    for line in re.findall(r"^(?:FAILED|ERROR) .*", printed, re.MULTILINE):
        print(f"Under coverage: {line}")
    coverage = Coverage(config_file=settings)
    coverage.combine()
    data = coverage.get_data()
    for path in map(Path, data.measured_files()):
        name, texts = str(path.relative_to(copy.folder)), path.read_text().split("\n")
        for number, contexts in data.contexts_by_lineno(str(path)).items():
            for context in contexts:
                test = re.sub(r" \((setup|call|teardown)\)$", "", context)
                found[test].lines.setdefault(name, set()).add(texts[number - 1])
    return {test: found[test] for test in tests}


def reach_of(copy: Copy, folders: list[str], with_runtime: bool) -> dict[str, Reach]:
    collected = copy.pytest(folders, "--collect-only").stdout
    tests = [line for line in collected.splitlines() if "::" in line]
    path = KEPT.with_stem("reach-of-runtime") if with_runtime else KEPT
    known: dict[str, Reach] = pickle.loads(path.read_bytes()) if path.exists() else {}
    if new := [test for test in tests if test not in known]:
        known |= _measured(copy, new, with_runtime)
        path.write_bytes(pickle.dumps(known))
    return {test: known[test] for test in tests}
