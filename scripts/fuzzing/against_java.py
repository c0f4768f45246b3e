"""Runs many inputs through our parsers and Java's: each release, syntax and path in turn."""

import sys
import tempfile
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random
from typing import Any

from support import schemas
from support.merging import MergingJava, MergingShim
from support.texts import mutated_text, printed

import shim
from shim._runtime.codec import examining, prover
from shim._runtime.schema import pools
from shim._runtime.wire import upb
from shim.conformance._files.outcomes import ShimSide
from shim.conformance._generate.messages import random_message
from shim.conformance._generate.mutations import random_input
from shim.conformance._sides.java import JavaSide, agree
from shim.jvm import _jars

MODES = ("binary, fast path", "binary, pure") * 2 + ("binary, merged", "text", "json")
BATCH = 200


def batch(ours: ShimSide, java: JavaSide, mode: str, rng: Random, counts: Counter[str]) -> None:
    upb.wanted, syntax = mode != "binary, pure", mode.partition(",")[0]
    examining.min_size = 1 if upb.wanted else 1 << 31
    if isinstance(ours, MergingShim):
        ours.start = random_message(ours.cls, rng).toByteArray()
        mode += f" into {ours.start.hex()}"
    for _ in range(BATCH):
        content: Any
        if syntax == "binary":
            content = random_input(ours.cls._layout, rng)[1]
        else:
            content = mutated_text(printed(ours, syntax, rng), rng)
        a, b = ours.outcome(content, syntax), java.outcome(content, syntax)
        counts["rejected by Java" if b.throws else "accepted"] += 1
        if not agree(a, b, ours.cls):
            counts["MISMATCHES"] += 1
            shown = content.hex() if syntax == "binary" else repr(content)
            print(f"{ours.cls} ({mode}) {shown}\n  shim {a}\n  Java {b}", flush=True)


def main(total: int, seed: int, chosen: list[str]) -> None:
    prover.min_retry_size = prover.warm_up_size = 1
    with tempfile.TemporaryDirectory() as folder:
        protos = schemas.write(Path(folder))
        releases = {
            name: list(shim.load(name) if name in pools.TENSORFLOW else schemas.load(protos, name))
            for name in chosen or _jars.RELEASES
        }
    parsers: dict[str, Any] = {}  # slow to make for each class
    rng, sides, counts = Random(seed), {}, dict[tuple[str, str], Counter[str]]()
    cells = list(product(releases, MODES))
    for index in range(-(-total // BATCH)):
        release, mode = cell = cells[index % len(cells)]
        cls = rng.choice(releases[release])
        kinds = (MergingShim, MergingJava) if "merged" in mode else (ShimSide, JavaSide)
        if (cls, kinds) not in sides:
            sides[cls, kinds] = (ours := kinds[0](cls), kinds[1](ours))
            java = sides[cls, kinds][1]
            shared = parsers.get(release) or (ours.types, ours.parsers, java._parsers)
            ours.types, ours.parsers, java._parsers = parsers[release] = shared
        batch(*sides[cls, kinds], mode, rng, counts.setdefault(cell, Counter()))
    for (release, mode), count in counts.items():
        print(f"{release:<6} {mode:<18} {dict(count)}")
    in_all = sum(counts.values(), Counter())
    print(f"{in_all.total() - in_all['MISMATCHES']:,} inputs, seed {seed}: {dict(in_all)}")
    sys.exit(bool(in_all["MISMATCHES"]))


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3:])
