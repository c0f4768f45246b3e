"""Tries each wrapping on some bytes, and then each again on what that holds."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any

from ..outcomes import ShimSide
from ..records import InputError
from ..troubles.readings import Fit, Reading, Step
from ..troubles.survey import Sample, Survey
from ..wrappings import layers, snappy
from ..wrappings.layers import MAX_LAYERS, Choice, Layer
from ..wrappings.parts import Log
from .choosing import choose
from .looks import as_text, resembled, signed_layer
from .sampling import Samples, Unwrapped, first_of
from .weighing import SIGNED, as_binary, as_syntax, wrapped_fit

Outer = tuple[Layer, ...]  # the layers that are off already
Wanted = tuple[Choice, ...]  # those that the user has named, and that are still to come
_UNSIGNED = (layers.GRPC, layers.PREFIX_BE, layers.PREFIX_LE, layers.CONFLUENT, layers.DELIMITED)
_LINES = {layers.HEX: layers.HEX_LINES, layers.BASE64: layers.BASE64_LINES}


class Search:
    """`named` are the layers that the file's name announces. They win where nothing fits better."""

    def __init__(self, cls: Any, named: Collection[Layer] = ()) -> None:
        self.cls, self.named = cls, named
        self.side = ShimSide(cls) if cls else None
        self.rivals: dict[Outer, list[Reading]] = {}

    def best(self, samples: Samples, outer: Outer = (), wanted: Wanted = ()) -> Reading:
        first = first_of(samples)
        signed = signed_layer(first)
        if signed and len(outer) >= MAX_LAYERS:
            raise InputError(f"it has more than {MAX_LAYERS} wrappings, which is the limit")
        if signed and signed.kind == "compression":
            is_wanted = bool(wanted and signed in wanted[0])
            return self._through(signed, samples, outer, wanted[is_wanted:])
        if wanted:
            return self._forced(samples, outer, wanted)
        if signed:
            return self._through(signed, samples, outer)
        plain = as_binary(samples, self.cls)
        is_nested = _is_nested(outer)
        if not first.data:
            return plain if is_nested else self._of_nothing(plain)
        if len(outer) >= MAX_LAYERS or (is_nested and plain.fit == Fit.EXACT):
            return plain
        text = as_text(first, self.cls)
        if text is not None and plain.fit == Fit.FOREIGN and self.cls:
            plain = replace(plain, fit=Fit.LOOSE)  # printable bytes are seldom meant as binary
        others = [*self._framed(samples, outer), *self._textual(samples, text, outer)]
        if first.is_whole and snappy.may_be_raw(first.data):
            raw = self._through(layers.SNAPPY_RAW, samples, outer)
            if self._is_named(layers.SNAPPY, outer) and raw.steps[0].is_sound:
                return raw
            others += [raw] if raw.fit > plain.fit else []
        announced = next((c for c in others if self._is_named(c.outermost, outer)), None)
        if any(layer.kind in ("framing", "header") for layer in outer):
            # What a frame holds is a message, unless it is clearly something else.
            others, announced = [other for other in others if other.fit >= Fit.KNOWN], None
        elif is_nested:  # and text that is encoded once more must be valid
            others = [c for c in others if c.fit >= Fit.KNOWN or not c.outermost.is_textual]
        elif announced is None and layers.BINARY in self.named and text is None:
            announced = plain
        best, self.rivals[outer] = choose([plain, *others], announced, may_ask=not is_nested)
        return best

    def _is_named(self, layer: Layer, outer: Outer) -> bool:
        return any(layer in (name, _LINES.get(name)) and name not in outer for name in self.named)

    def _of_nothing(self, plain: Reading) -> Reading:
        may_be_empty = (layers.TFRECORD, layers.DELIMITED, layers.TEXT)
        layer = next((layer for layer in self.named if layer in may_be_empty), None)
        return replace(plain, steps=(Step(layer, Sample(b""), True),)) if layer else plain

    def _forced(self, samples: Samples, outer: Outer, wanted: Wanted) -> Reading:
        """Hex or base64 around a binary wrapping need not be named."""
        choice, first = wanted[0], first_of(samples)
        if layers.BINARY in choice:
            return as_binary(samples, self.cls)
        candidates = [self._through(layer, samples, outer, wanted[1:]) for layer in choice]
        may_be_encoded = not choice[0].is_textual and len(outer) < MAX_LAYERS
        if may_be_encoded and first.data and as_text(first, self.cls) is not None:
            encoded = (self._through(layer, samples, outer, wanted) for layer in _LINES)
            candidates += [c for c in encoded if all(step.is_sound for step in c.steps)]
        return max(candidates, key=lambda c: (c.fit, c.steps[0].is_sound, -c.steps[0].claimed_size))

    def _framed(self, samples: Samples, outer: Outer) -> Iterator[Reading]:
        # Without its signature, one of the others is tried only where the name asks for it.
        named = [layers.TFRECORD] if layers.TFRECORD in self.named else []
        if layers.SNAPPY in self.named and not any(first_of(samples).data):  # as Hadoop's empty one
            named.insert(0, layers.SNAPPY)
        for layer in (*named, *_UNSIGNED):
            if layer not in outer:
                reading = self._through(layer, samples, outer)
                if layer in self.named or not _may_be_wider_lengths(reading):
                    yield reading

    def _textual(self, samples: Samples, text: str | None, outer: Outer) -> Iterator[Reading]:
        """Text that is broken still is what it looks like, so that its own parser can object."""
        looks = None if text is None else resembled(text, self.cls)
        is_prose = looks is None and (text or "").strip() and not _is_nested(outer)
        for layer in (layers.TEXT, layers.JSON, *_LINES):
            if text is None and layer not in self.named:
                continue
            reading = self._through(layer, samples, outer)
            if layer in _LINES:
                reading = self._by_lines(reading, samples, outer)
            if layer is looks:
                fit = max(reading.fit, Fit.LOOSE if layer is layers.BASE64 else Fit.DAMAGED)
            elif layer is layers.TEXT and is_prose:
                fit = max(reading.fit, Fit.LOOSE)
            elif layer is layers.BASE64 and reading.fit < Fit.DAMAGED:  # any word is base64
                fit = Fit.NONE
            else:
                fit = reading.fit
            yield replace(reading, fit=fit)

    def _by_lines(self, joined: Reading, samples: Samples, outer: Outer) -> Reading:
        """Lines of hex or base64 may be one message, or one each."""
        layer = joined.outermost
        if len(samples) > 1 or joined.steps[0].parts > 1:  # it has marks
            return joined
        apart = self._through(_LINES[layer], samples, outer)
        if apart.steps[0].parts < 2:
            return joined
        if not joined.steps[0].is_sound:
            return apart if apart.fit > joined.fit else joined
        has_bad_line = apart.fit_at(1) == Fit.DAMAGED and joined.fit_at(1) < Fit.FOREIGN
        has_empty_line = apart.fit >= Fit.KNOWN and Sample(b"") in apart.inner
        if len(apart.steps) == 1 and (has_bad_line or has_empty_line):
            return apart
        if apart.fit < max(joined.fit, Fit.FOREIGN):
            return joined
        if len(apart.steps) == 1 and joined.fit >= Fit.FOREIGN:
            if apart.fit < Fit.KNOWN or not _share_a_field(apart.inner):
                return joined
            # Base64 is broken into lines of one width, but hex may have a line for each field.
            widths = [len(line.data) for line in apart.inner]
            if layer is layers.HEX or (len(set(widths[:-1])) == 1 and widths[-1] <= widths[0]):
                raise InputError(
                    "each line is a whole message, and so are all lines together. Say which is "
                    f"meant, with --format {_LINES[layer].name} or --format {layer.name}."
                )
        elif apart.layers[1:] == joined.layers[1:] and layers.CONFLUENT not in apart.layers:
            return joined if joined.fit >= Fit.FOREIGN else apart  # a frame on each line
        return apart

    def _through(
        self, layer: Layer, samples: Samples, outer: Outer, wanted: Wanted = ()
    ) -> Reading:
        found = Unwrapped(layer, samples, Log(expects_empty_records=layer in self.named))
        first, parts = first_of(samples), tuple(found.parts)
        if layer is layers.GRPC and found.log.has_trailers:
            layer = layers.GRPC_WEB
        if layer.kind == "syntax":
            inner = as_syntax(layer, first, parts, self.side)
        elif found.faults and not (wanted or layer in SIGNED or layer.kind == "encoding"):
            inner = as_binary(parts, self.cls)  # all bytes start some frame, so go no deeper
        else:
            inner = self.best(parts, (*outer, layer), wanted)
        claimed = found.log.claimed_size
        step = Step(
            layer, first, not found.faults, len(parts), claimed, inner.fit, found.holds_many
        )
        steps = (step, *inner.steps)
        return replace(inner, fit=wrapped_fit(layer, first, found, inner, self.cls), steps=steps)


def _is_nested(outer: Outer) -> bool:
    return any(layer.kind != "compression" for layer in outer)


def _share_a_field(messages: Samples) -> bool:
    numbers = [{number for _, number in Survey(m.data, None).unknown} for m in messages]
    return len(set().union(*numbers)) < sum(map(len, numbers))


def _may_be_wider_lengths(reading: Reading) -> bool:
    """Whether an empty message precedes each other one, as the zeros of a wider length read."""
    if reading.layers not in ((layers.DELIMITED,), (layers.PREFIX_BE,), (layers.PREFIX_LE,)):
        return False
    is_full = [bool(sample.data) for sample in reading.inner]
    return any(is_full) and not any(a and b for a, b in pairwise([True, *is_full]))
