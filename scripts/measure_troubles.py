"""How often `check` accuses a healthy message, and how often it names a planted trouble.

usage: python scripts/measure_troubles.py [MESSAGES_OF_EACH_TYPE [SEED]]
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from hashlib import md5
from pathlib import Path
from random import Random
from typing import Any

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.troubles import DAMAGES, WRAPPINGS, varint

import shim
from shim.conformance import InputError, check, check_file
from shim.conformance._files.source import Source
from shim.conformance._generate.messages import random_message

PLANTED_EVERY = 10  # of so many healthy messages, one also gets each trouble


ENVELOPES = {
    "unknown-header (4 bytes of magic)": lambda data: b"k8s\0" + data,
    "unknown-header (a registry's 18 bytes)": lambda data: b"\3\0" + md5(data).digest() + data,
    "unknown-header (a checksum after it)": lambda data: data + md5(data).digest(),
}


def diagnosis(data: bytes, cls: Any) -> str:
    try:
        format = None if data else "binary"
        return check_file(Source("input.pb", data), cls, format, jvm=False).trouble or "none"
    except InputError:
        return "asks for --format"


def with_new_fields(data: bytes, cls: Any, rng: Random) -> bytes:
    """As a writer with a later schema makes it."""
    last = max((field.getNumber() for field in cls.getDescriptor().getFields()), default=0)
    for number in range(last + 1, last + rng.randint(2, 4)):
        wire_type, value = rng.choice([(0, b"\x01"), (0, varint(1000)), (2, b"\x03new")])
        data += varint(number << 3 | wire_type) + value
    return data


def planted(data: bytes, cls: Any) -> Iterator[tuple[str, bytes]]:
    yield from ((kind, wrap(data)) for kind, wrap in WRAPPINGS.items())
    for kind, damage in (DAMAGES | ENVELOPES).items():
        if check(damage(data), cls, jvm=False).verdict == "rejected":
            yield kind, damage(data)


def cases(count: int, seed: int) -> Iterator[tuple[str, bytes, Any]]:
    rng = Random(seed)
    for release in ("1.1.0", "0.5.0", "4.x"):
        for cls in shim.load(release):
            for index in range(count):
                data = random_message(cls, rng).toByteArray()
                yield "none", data, cls
                if index % PLANTED_EVERY == 0 and data:
                    yield "none (a later schema)", with_new_fields(data, cls, rng), cls
                    yield "none (random bytes)", rng.randbytes(len(data) + 20), cls
                    yield from ((kind, bad, cls) for kind, bad in planted(data, cls))


def main(count: int = 200, seed: int = 0) -> None:
    results: dict[str, Counter[str]] = defaultdict(Counter)
    for kind, data, cls in cases(count, seed):
        results[kind][diagnosis(data, cls)] += 1
    print("| Trouble | Files | Named rightly | Otherwise |\n|---|--:|--:|---|")
    for kind, counts in results.items():
        total, right = counts.total(), counts.pop(kind.split()[0], 0)
        others = ", ".join(f"{count:,} {name}" for name, count in counts.most_common())
        print(f"| {kind} | {total:,} | {right / total:.2%} | {others} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
