"""The clock and chance. A proof puts Java's own readings here, so that both sides get the same."""

from __future__ import annotations

import os
import time
from collections.abc import Callable

SEED_BITS = 53
sources: dict[str, Callable[[], int]] = {
    "clock": time.time_ns,
    "ticks": time.monotonic_ns,
    "seed": lambda: int.from_bytes(os.urandom(8), "big") >> 64 - SEED_BITS,
}


def reading(kind: str) -> int:
    return sources[kind]()
