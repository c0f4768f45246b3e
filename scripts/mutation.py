"""Applies a random sample of mutmut's mutations to a copy of one package, one at a time.

mutmut's own runner leaves out decorated functions and module level, so only its operators are used.
A mutant meets the tests that reach its line, in any process, and then those that reach its file,
the quickest first, for as long as `SECONDS` allows. So one that survives here might still fail the
whole suite.
"""

import difflib
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from importlib.util import cache_from_source
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import NamedTuple

import libcst as cst
from coverage import Coverage, CoverageData
from libcst.metadata import MetadataWrapper, PositionProvider
from mutmut.mutation.mutators import mutation_operators

ROOT = Path(__file__).resolve().parent.parent
COPY = ROOT / "build" / "mutation" / sys.argv[-1]
SECONDS = 60
HANGS_AFTER = 4 * SECONDS
MOST_UNMEASURABLE = 3
TESTS_OF = {
    "_runtime": ["tests"],
    "_port": ["tests/port"],
    "_jdk": ["tests/runtime/jdk", "tests/port"],
    "conformance": ["tests/conformance", "tests/cli", "tests/jvm/test_rival_jars.py"],
}
# A process that a test starts counts for that test.
COVERAGE_SETTINGS = f"""\
[run]
source = {COPY}/shim/{COPY.name}
data_file = {COPY}/.coverage
parallel = true
context = ${{PYTEST_CURRENT_TEST-}}
disable_warnings = no-data-collected, module-not-measured
"""
CONTEXT_PLUGIN = """\
from coverage import Coverage

def pytest_runtest_logstart(nodeid):
    Coverage.current().switch_context(nodeid)
"""


class Mutant(NamedTuple):
    path: Path
    line: int
    module: cst.Module
    node: cst.CSTNode
    replacement: cst.CSTNode


def running_nodes(node: cst.CSTNode) -> Iterator[cst.CSTNode]:
    """All but annotations and docstrings."""
    is_docstring = isinstance(node, cst.Expr) and isinstance(node.value, cst.SimpleString)
    if not (is_docstring or isinstance(node, cst.Annotation)):
        yield node
        for child in node.children:
            yield from running_nodes(child)


def mutants(path: Path) -> Iterator[Mutant]:
    wrapper = MetadataWrapper(cst.parse_module(path.read_text()))
    places = wrapper.resolve(PositionProvider)
    for node in running_nodes(wrapper.module):
        for node_type, _, operator in mutation_operators:
            for replacement in operator(node) if isinstance(node, node_type) else ():
                yield Mutant(path, places[node].start.line, wrapper.module, node, replacement)


def pytest(
    *arguments: str, timeout: float | None = None, **variables: str
) -> subprocess.CompletedProcess[str]:
    environment = os.environ | {"PYTHONPATH": str(COPY), "CI": "1"} | variables
    environment |= {"SHIM_THOROUGH": "1"} if COPY.name == "_runtime" else {}
    command = [sys.executable, "-m", "pytest", "-q", "--tb=no", *arguments]
    return subprocess.run(
        command, cwd=COPY, env=environment, timeout=timeout, capture_output=True, text=True
    )


def measured_suite() -> dict[str, float]:
    """Runs the package's tests under coverage, and gives the seconds of each that passes."""
    (settings := COPY / "coverage.ini").write_text(COVERAGE_SETTINGS)
    (COPY / "name_contexts.py").write_text(CONTEXT_PLUGIN)
    options = ["-p", "name_contexts", "-n", "auto", "--dist=worksteal"]
    options += ["--durations=0", "--durations-min=0"]
    done = pytest(*options, *TESTS_OF[COPY.name], COVERAGE_PROCESS_START=str(settings))
    Coverage(config_file=settings).combine()
    seconds: Counter[str] = Counter()
    for taken, test in re.findall(r"^([\d.]+)s (?:call|setup) +(.*)$", done.stdout, re.MULTILINE):
        seconds[test] += float(taken) + 0.01
    failed = re.findall(r"^(?:FAILED|ERROR) ([^\s\[]+)", done.stdout, re.MULTILINE)
    if len(set(failed)) > MOST_UNMEASURABLE:
        sys.exit(f"The suite fails without a mutant:\n{done.stdout[-2000:]}")
    for name in set(failed):  # such as one that fills the disk
        print(f"Left out, as it fails under coverage: {name}")
    return {test: x for test, x in seconds.items() if test.partition("[")[0] not in failed}


def tests_for(mutant: Mutant, seconds: dict[str, float]) -> list[str]:
    data = CoverageData(str(COPY / ".coverage"))
    data.read()
    by_line = data.contexts_by_lineno(str(mutant.path))

    def quickest_first(contexts: set[str]) -> list[str]:
        names = {re.sub(r" \((setup|call|teardown)\)$", "", c) for c in contexts} & seconds.keys()
        return sorted(names, key=lambda name: (seconds[name], name))

    near = quickest_first(set(by_line.get(mutant.line, ())))
    in_file = quickest_first({context for found in by_line.values() for context in found})
    tests = list(dict.fromkeys(near + (in_file or quickest_first(set(seconds)))))
    return tests[: max(1, sum(total < SECONDS for total in accumulate(map(seconds.get, tests))))]


def _write(path: Path, source: str) -> None:
    """Python would take the old bytecode for a file of the same size and second."""
    path.write_text(source)
    Path(cache_from_source(str(path))).unlink(missing_ok=True)


def is_caught(mutant: Mutant, source: str, tests: list[str]) -> bool:
    (COPY / "chosen").write_text("\n".join(tests))
    _write(mutant.path, source)
    try:
        done = pytest("--exitfirst", "@chosen", timeout=HANGS_AFTER)
    except subprocess.TimeoutExpired:
        return True
    finally:
        _write(mutant.path, mutant.module.code)
    # A test that fails without the mutant too has shown nothing.
    failed = re.search(r"^(?:FAILED|ERROR) ([^\s:]+(?:::\w+)?)", done.stdout, re.MULTILINE)
    if failed and pytest(failed[1]).returncode:
        sys.exit(f"{failed[1]} fails without a mutant.")
    return done.returncode != 0


def is_ill_typed(mutant: Mutant, source: str) -> bool:
    """CI would stop it, though no test does."""
    _write(mutant.path, source)
    try:
        command = [sys.executable, "-m", "mypy", "--strict", str(mutant.path)]
        said = subprocess.run(command, cwd=COPY, capture_output=True, text=True).stdout
    finally:
        _write(mutant.path, mutant.module.code)
    return f"{mutant.path.relative_to(COPY)}:" in said


def main(count: int, seed: int, package: str) -> None:
    shutil.rmtree(COPY, ignore_errors=True)
    shutil.copytree(ROOT, COPY, ignore=shutil.ignore_patterns(".*", "build", "__pycache__"))
    seconds = measured_suite()
    found = [m for path in sorted(COPY.glob(f"shim/{package}/**/*.py")) for m in mutants(path)]
    caught = ill_typed = 0
    for number, mutant in enumerate(Random(seed).sample(found, count), 1):
        print(f"{number} of {count}", end="\r", file=sys.stderr)
        source = mutant.module.deep_replace(mutant.node, mutant.replacement).code
        if is_caught(mutant, source, tests_for(mutant, seconds)):
            caught += 1
            continue
        if is_ill_typed(mutant, source):
            ill_typed += 1
            continue
        changes = difflib.unified_diff(mutant.module.code.split("\n"), source.split("\n"), n=0)
        print(f"{mutant.path.relative_to(COPY)}:{mutant.line}", *list(changes)[3:], sep="\n")
        sys.stdout.flush()
    print(
        f"Of {count} drawn from {len(found):,}, the tests caught {caught}; mypy, {ill_typed} more."
    )


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3])
