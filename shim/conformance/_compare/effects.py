"""What a difference does to the data, whatever its cause."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from operator import eq
from typing import TypeVar

T = TypeVar("T")
SPELLING, LOSS, VALUE, REJECTION = EFFECTS = ("spelling", "loss", "value", "rejection")


def worst_effect(effects: Iterable[str]) -> str:
    return max(effects, key=EFFECTS.index, default=SPELLING)


def is_within(fewer: Sequence[T], more: Sequence[T], is_same: Callable[[T, T], bool] = eq) -> bool:
    """Whether leaving some out of `more` gives `fewer`."""
    rest = iter(more)
    return len(fewer) < len(more) and all(any(is_same(x, y) for y in rest) for x in fewer)
