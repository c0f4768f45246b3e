"""Applies a random sample of mutmut's mutations to a copy of one package, one at a time.

mutmut's own runner leaves out decorated functions and module level, so only its operators are used.
A mutant of the runtime meets the tests that reach its line and then those that reach its file, the
quickest first, for as long as `SECONDS` allows. Any other meets its package's tests, since those
run ports and commands as processes. So one that survives here might still fail the whole suite.
"""

import difflib
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from importlib.util import cache_from_source
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import NamedTuple

import libcst as cst
from coverage import CoverageData
from libcst.metadata import MetadataWrapper, PositionProvider
from mutmut.mutation.mutators import mutation_operators

ROOT = Path(__file__).resolve().parent.parent
COPY = ROOT / "build" / "mutation" / sys.argv[-1]
SECONDS = 60
HANGS_AFTER = 10 * SECONDS
_PORT = "programs corners callers refusals passes readability command signatures proof".split()
_PORT += ["proof_of_branches", "projects"]
_PORTS_TESTS = [f"tests/port/test_{name}.py" for name in _PORT]
TESTS_OF = {
    "_port": _PORTS_TESTS,
    "_jdk": ["tests/runtime/jdk", *_PORTS_TESTS[:3], "tests/port/test_jdk_members.py"],
    "conformance": ["tests/conformance", "tests/cli", "tests/jvm/test_rival_jars.py"],
}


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


def pytest(*arguments: str, timeout: float | None = None) -> subprocess.CompletedProcess[str]:
    environment = os.environ | {"PYTHONPATH": str(COPY), "CI": "1"}
    environment |= {} if COPY.name in TESTS_OF else {"SHIM_THOROUGH": "1"}
    command = [sys.executable, "-m", "pytest", "-q", "--tb=no", *arguments]
    return subprocess.run(
        command, cwd=COPY, env=environment, timeout=timeout, capture_output=True, text=True
    )


def measured_suite() -> dict[str, float]:
    """Runs the suite under coverage, and gives each test's seconds."""
    coverage = ("--cov=shim/_runtime", "--cov-context=test", "--cov-report=")
    done = pytest("-n", "auto", "--dist=worksteal", "--durations=0", "--durations-min=0", *coverage)
    if done.returncode:
        sys.exit(f"The suite fails without a mutant:\n{done.stdout[-2000:]}")
    timed = re.findall(r"^([\d.]+)s call +(.*)$", done.stdout, re.MULTILINE)
    return {test: float(seconds) + 0.01 for seconds, test in timed}


def tests_for(mutant: Mutant, seconds: dict[str, float]) -> list[str]:
    data = CoverageData(str(COPY / ".coverage"))
    data.read()
    by_line = data.contexts_by_lineno(str(mutant.path))

    def quickest_first(contexts: set[str]) -> list[str]:
        names = {context.rpartition("|")[0] for context in contexts} & seconds.keys()
        return sorted(names, key=lambda name: (seconds[name], name))

    near = quickest_first(set(by_line.get(mutant.line, ())))
    in_file = quickest_first({context for found in by_line.values() for context in found})
    tests = list(dict.fromkeys(near + (in_file or quickest_first({f"{t}|" for t in seconds}))))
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


def main(count: int, seed: int, package: str) -> None:
    shutil.rmtree(COPY, ignore_errors=True)
    shutil.copytree(ROOT, COPY, ignore=shutil.ignore_patterns(".*", "build", "__pycache__"))
    seconds = {} if package in TESTS_OF else measured_suite()
    found = [m for path in sorted(COPY.glob(f"shim/{package}/**/*.py")) for m in mutants(path)]
    caught = 0
    for number, mutant in enumerate(Random(seed).sample(found, count), 1):
        print(f"{number} of {count}", end="\r", file=sys.stderr)
        source = mutant.module.deep_replace(mutant.node, mutant.replacement).code
        if is_caught(mutant, source, TESTS_OF.get(package) or tests_for(mutant, seconds)):
            caught += 1
            continue
        changes = difflib.unified_diff(mutant.module.code.split("\n"), source.split("\n"), n=0)
        print(f"{mutant.path.relative_to(COPY)}:{mutant.line}", *list(changes)[3:], sep="\n")
        sys.stdout.flush()
    print(f"Caught {caught} of {count}, drawn from {len(found):,} mutants.")


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3])
