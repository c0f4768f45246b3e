"""Ports random Java, and runs both sides. By turns it is about numbers, objects and containers."""

import sys
import tempfile
from pathlib import Path

from support import ROOT, java_containers, java_objects, java_programs
from support.porting import outputs, translated

METHODS = 10


def main(count: int, first_seed: int) -> int:
    failures = 0
    for seed in range(first_seed, first_seed + count):
        source = (java_programs, java_objects, java_containers)[seed % 3].program(seed, METHODS)
        with tempfile.TemporaryDirectory() as name:
            ported = translated(Path(name), {"Fuzz": source}, package="fuzz" * (seed % 4 == 3))
            java, python = outputs(ported, Path(name), "Fuzz")
        if java != python:
            failures += 1
            (kept := ROOT / "build" / "fuzz" / str(seed)).mkdir(parents=True, exist_ok=True)
            (kept / "Fuzz.java").write_text(source, encoding="utf-8")
            print(f"{kept}/Fuzz.java differs", flush=True)
    print(f"{failures} of {count} programs differ. Each has {METHODS} methods.")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
