"""Gives a port the readings of the clock and of chance that Java had. See `World.java`."""

from __future__ import annotations

import logging
import sys
from collections import defaultdict, deque
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

from ..._jdk.lang.readings import sources

segment = 0  # the number of the test that runs


def replay(tape: Path) -> None:
    """Beyond what Java has read, the readings are real ones."""
    taped = defaultdict[tuple[int, str], deque[int]](deque)
    for line in tape.read_text().splitlines() if tape.exists() else ():
        number, kind, value = line.split()
        taped[int(number), kind].append(int(value))

    def reading(kind: str, real: Callable[[], int]) -> int:
        return values.popleft() if (values := taped[segment, kind]) else real()

    sources.update({kind: partial(reading, kind, real) for kind, real in sources.items()})


class _AsLogsJava(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        if record.msg == "%s":  # as slf4j's are, and no library's of Python
            print(f"{record.name}: {record.getMessage()}", file=sys.stderr)


def show_logs() -> None:
    logging.basicConfig(level=logging.INFO, handlers=[_AsLogsJava()])


def compute(call: int) -> None:
    """For the generated call of this number."""
    numbers = count(call * 1009)

    def moment() -> int:
        return 1_700_000_000_000_000_000 + next(numbers) * 1_234_567_891

    def seed() -> int:
        return next(numbers) * 0x9E3779B97F4A7C15 % 2**64 >> 11

    sources.update(clock=moment, ticks=moment, seed=seed)
