"""Plants a random sample of faults in each package, and lists those that the suite does not see.

A fault first meets the few tests that are likeliest to catch it. Those that are left are then
planted together, so that the whole suite runs once. A test that fails there is run with each
fault by itself, and only that counts.
"""

import os
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate
from queue import SimpleQueue
from random import Random

from copies import Copy
from mutants import Mutant, mutants, sources
from reach import Reach, reach_of

SECONDS = 30  # for one fault in one round, under coverage, which about doubles them
HANGS_AFTER = 240
NONE_RAN = 5  # an exit status of pytest
IN_PARALLEL = ("-n", "auto", "--dist=worksteal", "-o", f"faulthandler_timeout={HANGS_AFTER}")
IN_PARALLEL += ("-o", "faulthandler_exit_on_timeout=true", "--continue-on-collection-errors")
TESTS_OF = {
    "_runtime": ["tests"],
    "_port": ["tests/port", "tests/grpc", "tests/cli", "tests/docs"],
    "_jdk": ["tests/runtime", "tests/port", "tests/grpc", "tests/docs"],
    "conformance": ["tests/conformance", "tests/cli", "tests/jvm", "tests/docs"],
}


def likeliest(mutant: Mutant, tests: Sequence[str], reach: dict[str, Reach]) -> list[str]:
    """Those that run its line come first, and of them those that run the rarest lines."""
    run_by = {test: reach[test].lines.get(mutant.file, set()) for test in tests}
    times_run = Counter(line for found in run_by.values() for line in found)
    reached = (line for line in mutant.lines if times_run[line])
    rarest = min(reached, key=times_run.__getitem__, default=None)

    def rank(test: str) -> tuple[bool, float]:
        worth = sum(1 / times_run[line] for line in run_by[test])
        return rarest not in run_by[test], reach[test].seconds / (worth + 1e-6)

    ranked = sorted(tests, key=rank)
    totals = accumulate(reach[test].seconds for test in ranked)
    return ranked[: 1 + sum(total < SECONDS for total in totals)]


def failing(copy: Copy, tests: list[str], *options: str, timeout: float | None = None) -> list[str]:
    done = copy.pytest(tests, *options, timeout=timeout)
    said = re.findall(r"^(?:FAILED|ERROR) (.*)", done.stdout, re.MULTILINE)
    files = {line.partition(" ")[0] for line in said}  # which could not be collected
    failed = [
        test
        for test in tests
        if test.partition("::")[0] in files or any(f"{x} ".startswith(f"{test} ") for x in said)
    ]
    return failed or (tests if done.returncode not in (0, NONE_RAN) else [])  # pytest has crashed


class Trial:
    def __init__(self, packages: list[str]) -> None:
        count = min(4, os.cpu_count() or 1)
        self._copies = [Copy(str(index)) for index in range(count)]
        folders = sorted({folder for package in packages for folder in TESTS_OF[package]})
        self._reach = reach_of(self._copies[0], folders, "_runtime" in packages)
        self._free: SimpleQueue[Copy] = SimpleQueue()
        for copy in self._copies:
            self._free.put(copy)
        self._passing: set[str] = set()  # without a fault
        self._tried: dict[Mutant, set[str]] = {}

    def _catcher(self, copy: Copy, mutant: Mutant, tests: list[str]) -> str:
        """A test that fails with the fault, again when it runs alone, and not without the fault."""
        try:
            with copy.changed(sources([mutant])):
                failed = failing(copy, tests, "--exitfirst", timeout=HANGS_AFTER)[:1]
                fails_alone = failed and failing(copy, failed, timeout=HANGS_AFTER)
        except subprocess.TimeoutExpired:
            return "a test that hangs"
        if not failed:
            return ""
        [test] = failed
        if not fails_alone:
            print(f"Not counted, as it passes when it runs alone: {test}", flush=True)
        elif test not in self._passing and failing(copy, failed):
            print(f"Left out, as it fails without a fault: {test}", flush=True)
            self._reach[test].is_sound = False
        else:
            self._passing.add(test)
            return test
        rest = [other for other in tests if other != test]
        return self._catcher(copy, mutant, rest) if rest else ""

    def _untried(self, mutant: Mutant, tests: list[str]) -> list[str]:
        tried = self._tried.setdefault(mutant, set())
        return [test for test in tests if self._reach[test].is_sound and test not in tried]

    def _round(self, left: list[Mutant], tests: list[str]) -> list[Mutant]:
        def survives(mutant: Mutant) -> bool:
            chosen = likeliest(mutant, self._untried(mutant, tests), self._reach)
            self._tried[mutant].update(chosen)
            copy = self._free.get()
            try:
                catcher = self._catcher(copy, mutant, chosen) if chosen else ""
            finally:
                self._free.put(copy)
            place = f"{mutant.file} {mutant.changes[0]}"
            print(f"{place}: {catcher or 'not caught yet'}", file=sys.stderr, flush=True)
            return not catcher

        with ThreadPoolExecutor(len(self._copies)) as pool:
            return [x for x, lives in zip(left, pool.map(survives, left), strict=True) if lives]

    def survivors(self, drawn: list[Mutant]) -> list[Mutant]:
        return self._by_the_whole_suite(self._round(drawn, list(self._reach)))

    def _by_the_whole_suite(self, left: list[Mutant]) -> list[Mutant]:
        tests, copy = list(self._reach), self._copies[0]
        while left and any(self._untried(mutant, tests) for mutant in left):
            with copy.changed(sources(left)):
                tests = failing(copy, tests, *IN_PARALLEL)
            print(f"{len(left)} left, with which {len(tests)} tests fail", file=sys.stderr)
            left = self._round(left, tests)
        return left

    def is_ill_typed(self, mutant: Mutant) -> bool:
        copy = self._copies[0]
        with copy.changed(sources([mutant])):
            return f"{mutant.file}:" in copy.python("-m", "mypy", "--strict", mutant.file).stdout


def main(count: int, seed: int, packages: list[str]) -> None:
    os.environ.update({"SHIM_THOROUGH": "1"} if "_runtime" in packages else {})
    found = {package: list(mutants(package)) for package in packages}
    drawn = {package: Random(seed).sample(found[package], count) for package in packages}
    trial = Trial(packages)
    left = trial.survivors([mutant for sample in drawn.values() for mutant in sample])
    for package, sample in drawn.items():
        untested = [mutant for mutant in sample if mutant in left]
        missed = [mutant for mutant in untested if not trial.is_ill_typed(mutant)]
        for mutant in missed:
            print("\n".join([mutant.file, *mutant.changes]))
        caught = f"tests caught {count - len(untested)} and mypy {len(untested) - len(missed)}"
        print(f"{package}: of {count} drawn from {len(found[package]):,}, {caught}.", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3].split(","))
