"""Finds the reading of a file's first bytes that fits best, and any damage that explains them."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from ..records import InputError
from ..troubles import damage
from ..troubles.clues import Clue
from ..troubles.readings import Fit, Reading
from ..troubles.survey import Sample, parses
from ..wrappings.layers import DELIMITED, TEXT, Choice, Layer
from .looks import as_prose, as_text, resembled
from .search import Search
from .weighing import SIGNED


class Detection(NamedTuple):
    reading: Reading
    damage: Clue | None
    warnings: list[str]


def _undoable(sample: Sample, fit: Fit, cls: Any) -> Clue | None:
    """Damage without which the bytes would fit better than this."""

    sound = []

    def is_sound(earlier: Sample) -> bool:
        if not earlier.data:
            return sample.data.isspace()  # an empty message, printed as a line
        with suppress(InputError):
            reading = Search(cls).best((earlier,))
            if reading.fit > max(fit, Fit.FRAMED) and not reading.outermost.is_textual:
                sound.append(reading)
        return bool(sound)

    clue = damage.undoable(sample, cls, is_sound)
    if clue and sound and sound[0].steps:
        return clue._replace(evidence=f"{clue.evidence} Under that, it is {sound[0].name}.")
    return clue


def _damage(sample: Sample, fit: Fit, cls: Any) -> Clue | None:
    """What would explain bytes that fit no better than this. A cut shows only at the end."""
    prose = as_prose(sample, cls) if fit < Fit.FOREIGN else None
    # Words often parse as unknown fields, or as the start of a known one.
    if clue := _undoable(sample, Fit.FOREIGN if prose else fit, cls):
        return clue
    if prose and (sample.data[:2].isalpha() or not damage.cut_short(sample, cls)):
        recoded = damage.redirected(sample) or damage.replaced(sample, cls)
        return damage.stand_in(sample) or recoded or damage.plain_text(sample, prose)
    if fit >= Fit.FOREIGN:
        return damage.replaced(sample, cls)
    clue = damage.stand_in(sample) or damage.padded(sample, cls)
    text = Sample(sample.data.rstrip(b"\0"))
    if (
        not clue
        and len(text.data) < len(sample.data) - 1
        and resembled(as_text(text, cls) or "", cls)
    ):
        evidence = f"Its text is followed by zero bytes, from byte {len(text.data):,} on."
        return damage.damage_clue("zero-padding", evidence, sample)
    if clue or resembled(as_text(sample, cls) or "", cls):
        return clue
    return damage.redirected(sample) or damage.replaced(sample, cls)


def _with_damage(reading: Reading, cls: Any, is_forced: bool) -> tuple[Reading, Clue | None]:
    """Looks outside each wrapping that is in doubt, and inside the last. A guess gives way."""
    for depth, (layer, sample, is_sound, *_) in enumerate(reading.steps):
        fit = reading.fit_at(depth)
        is_firm = is_forced or layer in SIGNED or fit >= Fit.DAMAGED
        is_in_doubt = not (is_sound and is_firm) or layer.kind == "syntax"
        is_blank = layer.kind == "encoding" and sample.data.isspace()  # an empty message's digits
        clue = _damage(sample, fit, cls) if is_in_doubt and not is_blank else None
        if clue and not (is_firm and clue.name == "zero-padding"):  # frames tell that themselves
            is_stand_in = clue.name in ("html-page", "lfs-pointer")
            if clue.name == "plain-text" and parses(sample.data, cls):
                return reading, clue._replace(depth=depth)  # so that no command takes it
            if not is_firm or (is_stand_in and layer.kind == "encoding"):
                reading = Reading(Fit.NONE, (sample,), reading.steps[:depth])
            return reading, clue._replace(depth=depth)
        if layer.kind in ("framing", "syntax"):
            return reading, None
    clue = (
        _damage(reading.inner[0], reading.fit_at(len(reading.steps)), cls)
        if len(reading.inner) == 1
        else None
    )
    return reading, clue and clue._replace(depth=len(reading.steps))


def _only_comments(reading: Reading, cls: Any) -> str | None:
    """A README's headings read as the comments of an empty message."""
    step = reading.steps[-1] if reading.steps else None
    if not (step and step.layer is TEXT and step.sample.is_whole and not step.holds_many):
        return None
    text = (as_text(step.sample, cls) or "").strip("\ufeff \t\r\n")
    has_field = re.search(r"(?m)^\s*[^\s#]|proto-message", text.replace("\r", "\n"))
    return None if has_field else text


def _rivals(search: Search, reading: Reading, is_damaged: bool) -> Iterator[str]:
    for depth in range(len(reading.steps) + 1):
        outer = reading.layers[:depth]
        for rival in search.rivals.get(outer, ()):
            name = ",".join([*(layer.name for layer in outer), rival.name])
            if rival.fit == Fit.EMPTY:
                yield f"it also reads as empty messages, with --format {name}"
            elif not is_damaged:
                yield f"it also reads as {name}. If that is meant, say --format {name}."


def detect(
    sample: Sample, cls: Any, named: Collection[Layer] = (), wanted: tuple[Choice, ...] = ()
) -> Detection:
    """`wanted` must be in the reading. Raises `InputError` where two readings fit equally."""
    search, clue = Search(cls, named), None
    reading = search.best((sample,), (), wanted)
    if reading.fit < Fit.EXACT:
        reading, clue = _with_damage(reading, cls, is_forced=bool(wanted))
    if not (clue or wanted or TEXT in named) and (remarks := _only_comments(reading, cls)):
        *outer, step = reading.steps
        clue = damage.plain_text(step.sample, remarks)._replace(depth=len(outer))
        reading = Reading(Fit.NONE, (step.sample,), tuple(outer))
    warnings = list(_rivals(search, reading, clue is not None))
    is_guessed = reading.outermost is DELIMITED and not (clue or wanted or DELIMITED in named)
    if is_guessed and len(reading.inner) == 1 and (rival := _undoable(sample, Fit.KNOWN, cls)):
        warnings.append(
            f"it also reads as one message with the damage {rival.name}. "
            "If it is not delimited, say --format binary."
        )
    return Detection(reading, clue, warnings)
