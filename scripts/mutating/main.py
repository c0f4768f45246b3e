"""Applies a random sample of mutmut's mutations to one package, one at a time.

mutmut's own runner leaves out decorated functions and module level, so only its operators are used.
A mutant meets the tests that reach its line, for as long as `SECONDS` allows. So one that survives
here might still fail the whole suite.
"""

import difflib
import os
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate
from queue import SimpleQueue
from random import Random
from typing import NamedTuple

import libcst as cst
from copies import ROOT, Copy
from mutmut.mutation.mutators import mutation_operators
from reach import Reach, reach_of

SECONDS = 100  # as measured under coverage, which about doubles them
HANGS_AFTER = 2 * SECONDS
TESTS_OF = {
    "_runtime": ["tests"],
    "_port": ["tests/port"],
    "_jdk": ["tests/runtime", "tests/port"],
    "conformance": ["tests/conformance", "tests/cli", "tests/jvm", "tests/docs"],
}


class Mutant(NamedTuple):
    file: str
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


def mutants(package: str) -> Iterator[Mutant]:
    for path in sorted(ROOT.glob(f"shim/{package}/**/*.py")):
        module = cst.parse_module(path.read_text())
        for node in running_nodes(module):
            for node_type, _, operator in mutation_operators:
                for replacement in operator(node) if isinstance(node, node_type) else ():
                    yield Mutant(str(path.relative_to(ROOT)), module, node, replacement)


def tests_for(file: str, lines: list[str], reach: dict[str, Reach]) -> list[str]:
    """Those that run one of the lines come first, and of them those that run the rarest lines."""
    run_by = {test: each.lines.get(file, set()) for test, each in reach.items()}
    times_run = Counter(line for found in run_by.values() for line in found)
    rarest = min((x for x in lines if times_run[x]), key=times_run.__getitem__, default=None)

    def rank(test: str) -> tuple[bool, float]:
        worth = sum(1 / times_run[line] for line in run_by[test])
        return rarest not in run_by[test], reach[test].seconds / (worth + 1e-6)

    tests = sorted(reach, key=rank)
    totals = accumulate(reach[test].seconds for test in tests)
    return tests[: max(1, sum(total < SECONDS for total in totals))]


def fails_a_test(copy: Copy, mutant: Mutant, source: str, tests: list[str]) -> bool:
    try:
        with copy.changed(mutant.file, source):
            done = copy.pytest(tests, "--exitfirst", timeout=HANGS_AFTER)
    except subprocess.TimeoutExpired:
        return True
    # A test that fails without the mutant too has shown nothing.
    said = re.findall(r"^(?:FAILED|ERROR) (.*)", done.stdout, re.MULTILINE)
    failed = [test for test in tests for line in said if f"{line} ".startswith(f"{test} ")]
    if failed and copy.pytest(failed).returncode:
        print(f"Left out, as it fails without a mutant: {failed[0]}")
        return fails_a_test(copy, mutant, source, [test for test in tests if test not in failed])
    return done.returncode != 0


def is_ill_typed(copy: Copy, mutant: Mutant, source: str) -> bool:
    with copy.changed(mutant.file, source):
        return f"{mutant.file}:" in copy.python("-m", "mypy", "--strict", mutant.file).stdout


def outcome(copy: Copy, mutant: Mutant, reach: dict[str, Reach]) -> str:
    source = mutant.module.deep_replace(mutant.node, mutant.replacement).code
    old, new = mutant.module.code.split("\n"), source.split("\n")
    changes = list(difflib.unified_diff(old, new, n=0, lineterm=""))[2:]
    lines = [change[1:] for change in changes if change.startswith("-")]
    if fails_a_test(copy, mutant, source, tests_for(mutant.file, lines, reach)):
        return "caught by a test"
    if is_ill_typed(copy, mutant, source):
        return "caught by mypy"
    print("\n".join([mutant.file, *changes]), flush=True)
    return "survived"


def main(count: int, seed: int, package: str) -> None:
    is_runtime = package == "_runtime"
    os.environ.update({"SHIM_THOROUGH": "1"} if is_runtime else {})
    copies = [Copy(f"{package}-{index}") for index in range(min(4, os.cpu_count() or 1))]
    reach = reach_of(copies[0], TESTS_OF[package], is_runtime)
    free: SimpleQueue[Copy] = SimpleQueue()
    for copy in copies:
        free.put(copy)

    def in_a_free_copy(mutant: Mutant) -> str:
        copy = free.get()
        try:
            return outcome(copy, mutant, reach)
        finally:
            free.put(copy)

    found, outcomes = list(mutants(package)), Counter[str]()
    with ThreadPoolExecutor(len(copies)) as pool:
        for each in pool.map(in_a_free_copy, Random(seed).sample(found, count)):
            outcomes[each] += 1
            print(f"{outcomes.total()} of {count}", end="\r", file=sys.stderr)
    counts = ", ".join(f"{number} {name}" for name, number in outcomes.most_common())
    print(f"Of {count} drawn from {len(found):,}: {counts}.")


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3])
