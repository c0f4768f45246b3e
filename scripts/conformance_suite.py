"""Runs the conformance runner on both testees. Fails if the shim fails a case that Java passes."""

import re
import subprocess
import sys
from pathlib import Path

TESTEE = Path(__file__).with_name("conformance_testee.py")
SUMMARY = (
    r"CONFORMANCE SUITE \w+: (\d+) successes, (\d+) skipped, \d+ expected failures, (\d+) unex"
)


def failures(side: str, suite: Path, runner: list[str]) -> set[str]:
    """Runs one suite at a time, since the runner stops at the first that has a failure."""
    known, found = suite / f"{side}-failures.txt", set[str]()
    testee = [sys.executable, str(TESTEE), side, str(suite / "package" / "include")]
    options = ["--enforce_recommended", "--maximum_edition", "2023", "--output_dir", str(suite)]
    known.write_text("")
    for index, title in enumerate(("binary and JSON", "text")):
        command = [*runner, *options, "--failure_list", str(known), *testee]
        log = subprocess.run(command, capture_output=True, text=True, errors="replace").stderr
        (suite / f"{side}-{index}.log").write_text(log)
        summaries = re.findall(SUMMARY, log)
        if len(summaries) <= index:
            sys.exit(f"The runner did not finish:\n{log[-2000:]}")
        passed, skipped, failed = map(int, summaries[index])
        print(f"{side:<5} {title:<16} {passed:>5} passed {failed:>4} failed {skipped:>4} skipped")
        found |= set(re.findall(r"(?m)^ERROR, test=([\w.\[\]-]+)", log))
        if index == 0:  # listed as expected, so that the second run gets to the text suite
            known.write_text((suite / "failing_tests.txt").read_text() if failed else "")
    return found


def main() -> None:
    suite, runner = Path(sys.argv[1]), sys.argv[2:]
    javas, ours = (failures(side, suite, runner) for side in ("java", "shim"))
    for title, names in (("only the shim fails", ours - javas), ("only Java fails", javas - ours)):
        print(f"{title}: {len(names)}", *sorted(names), sep="\n  ")
    sys.exit(bool(ours - javas))


if __name__ == "__main__":
    main()
