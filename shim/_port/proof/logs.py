"""Pairs the calls that the two sides have recorded."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from . import comparing
from .comparing import Call, MessageClasses, canonical


@dataclass
class Log:
    """By the number of the test, which is 0 for `main`, and then by method."""

    calls: dict[int, dict[str, list[Call]]]
    cut: set[str]  # the methods that had more calls than are kept


@dataclass
class Compared:
    agreed: set[str] = field(default_factory=set)  # the distinct calls
    blind: int = 0  # whose result could not be compared
    not_compared: str = ""  # a part that Java changes, and the Python lacks
    difference: str = ""
    varies: bool = False  # between two runs of the Java


def read_log(path: Path) -> Log:
    log = Log(defaultdict(lambda: defaultdict(list)), set())
    lines = path.read_text().splitlines(keepends=True) if path.exists() else []
    for line in (line for line in lines if line.endswith("\n")):
        segment, key, *parts = comparing.normalized(line)
        log.calls[segment][key].append(Call(*parts)) if parts else log.cut.add(key)
    return log


def _pairs(java: list[Call], python: list[Call], is_ordered: bool) -> Iterator[tuple[Call, Call]]:
    """Those with the same inputs first, since the two may initialize a class at other moments."""
    waiting, left = defaultdict[str, deque[int]](deque), list[Call]()
    for index, call in enumerate(python):
        waiting[canonical(call.before)].append(index)
    is_in_step = is_ordered and len(java) == len(python)
    for call in java:
        is_told = is_in_step or not comparing.is_partly_unknown(call.before)
        if is_told and (same := waiting[canonical(call.before)]):
            yield call, python[same.popleft()]
        else:
            left.append(call)
    if is_in_step:
        others = sorted(index for indexes in waiting.values() for index in indexes)
        yield from zip(left, (python[index] for index in others), strict=True)


def compared(
    java: list[Call], python: list[Call], is_ordered: bool, classes: MessageClasses
) -> Compared:
    """Without `is_ordered`, as for what a library calls, only the same inputs are paired."""
    found = Compared()
    for pair in _pairs(java, python, is_ordered):
        text = comparing.given_otherwise(*pair, classes) or comparing.done_otherwise(*pair, classes)
        if text:
            found.difference = (
                f"for ({', '.join(map(comparing.shown, pair[0].before[1:-1]))}), {text}"
            )
            break
        if comparing.is_blind(*pair):
            found.blind += 1
        else:
            found.agreed.add(canonical(pair[0].before))
            found.not_compared = found.not_compared or comparing.not_compared(*pair)
    return found
