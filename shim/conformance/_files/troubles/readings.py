"""A reading of some bytes: the wrappings that are taken off, and how well the rest then fits."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from ..wrappings.layers import BINARY, Layer
from .survey import Sample


class Fit(IntEnum):
    NONE = 0
    EMPTY = 1  # it finds only empty messages, which is no evidence
    LOOSE = 2  # it accounts for every byte, as much else would
    STUMP = 3  # the start of a message
    DAMAGED = 4  # good messages, and then damage
    FRAMED = 5  # its wrapping is beyond doubt, but not what is inside
    FOREIGN = 6  # Java takes it, mostly as unknown fields
    LIKELY = 7  # a frame starts with a good message, but its end is out of sight
    KNOWN = 8
    EXACT = 9


class Step(NamedTuple):
    """A wrapping, the bytes that have it, and whether it accounts for all of those."""

    layer: Layer
    sample: Sample
    is_sound: bool
    parts: int = 0  # as far as they were sampled
    claimed_size: int = 0
    inner_fit: Fit = Fit.NONE
    holds_many: bool = False  # in one of its samples


@dataclass(frozen=True)
class Reading:
    """`inner` has the first messages, and `evidence` counts the kinds of field that they have."""

    fit: Fit
    inner: tuple[Sample, ...]
    steps: tuple[Step, ...] = ()
    evidence: int = 0

    @property
    def layers(self) -> tuple[Layer, ...]:
        return tuple(step.layer for step in self.steps)

    @property
    def outermost(self) -> Layer:
        return self.steps[0].layer if self.steps else BINARY

    def fit_at(self, depth: int) -> Fit:
        """That of what lies inside so many wrappings."""
        return self.steps[depth - 1].inner_fit if depth else self.fit

    @property
    def is_sound(self) -> bool:
        """Whether its wrappings account for every byte, and that is no accident."""
        return self.fit >= Fit.FRAMED and all(step.is_sound for step in self.steps)

    @property
    def name(self) -> str:
        return ",".join(layer.name for layer in self.layers) or "binary"
