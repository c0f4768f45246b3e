"""Picks among the readings of the same bytes. The first of them is always plain binary."""

from __future__ import annotations

from ..records import InputError
from ..troubles.readings import Fit, Reading
from ..wrappings import layers


def _rank(reading: Reading) -> tuple[Fit, int]:
    layer = reading.outermost
    if reading.fit in (Fit.STUMP, Fit.DAMAGED) and reading.evidence and not layer.is_textual:
        return Fit.STUMP, reading.evidence  # whichever gets further before it breaks
    if reading.fit == Fit.LIKELY:  # a length that is misread is mostly larger
        return Fit.LIKELY, -max(step.claimed_size for step in reading.steps)
    if reading.fit == Fit.LOOSE:  # prose is taken for text only when nothing else is left
        return Fit.LOOSE, 0 if layer is layers.BINARY else 1 if layer is layers.TEXT else 2
    return reading.fit, 0


def _is_header_of_zeros(reading: Reading) -> bool:
    """The zeros of a frame's header also read as a run of empty delimited messages."""
    return reading.outermost is layers.DELIMITED and reading.steps[0].sample.data[:1] == b"\0"


def _is_convincing(reading: Reading) -> bool:
    return reading.fit >= Fit.LIKELY or (
        reading.fit == Fit.FRAMED and not reading.outermost.is_minor
    )


def _without_weaker(equals: list[Reading]) -> list[Reading]:
    """A length that is right is no accident, and nor is valid text or hex."""
    found = {reading.outermost: reading for reading in equals}
    weaker = [layers.CONFLUENT]
    if layers.TEXT in found and not found[layers.TEXT].steps[0].sample.data.startswith(b"\n"):
        weaker.append(layers.BINARY)
    if layers.DELIMITED in found and any(x.is_textual for x in found[layers.DELIMITED].layers):
        weaker.append(layers.DELIMITED)  # a piece of a text
    if layers.HEX in found:
        weaker.append(layers.BASE64)
    return [reading for reading in equals if reading.outermost not in weaker] or equals


def choose(
    candidates: list[Reading], announced: Reading | None, may_ask: bool
) -> tuple[Reading, list[Reading]]:
    """The best, and its rivals. With `may_ask`, a tie raises `InputError`."""
    plain, others = candidates[0], [c for c in candidates if not _is_header_of_zeros(c)]
    if any(other.fit >= Fit.DAMAGED for other in others):
        candidates = others
    best = max(candidates, key=_rank)
    if best.fit == Fit.EMPTY:
        best = plain
    if announced and (announced.fit >= best.fit or not _is_convincing(best)):
        return announced, []
    if best.fit >= Fit.KNOWN:
        equals = _without_weaker([c for c in candidates if c.fit == best.fit])
        if len(equals) > 1 and may_ask:
            names = " and as ".join(reading.name for reading in equals)
            raise InputError(f"it reads both as {names}. Say which, with --format.")
        best = equals[0]
    is_zeros = not any(any(sample.data) for sample in plain.inner)
    rivals = [c for c in candidates if c.fit >= (Fit.EMPTY if is_zeros else Fit.KNOWN)]
    if plain.fit in (Fit.FOREIGN, Fit.LOOSE) and best.fit < Fit.KNOWN:
        rivals.append(plain)
    elif best.fit == Fit.FOREIGN:
        rivals += [c for c in candidates if c.fit == Fit.DAMAGED]
    return best, [rival for rival in rivals if rival is not best]
