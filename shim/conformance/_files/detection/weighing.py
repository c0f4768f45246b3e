"""How well one reading fits: its messages, and each wrapping around them."""

from __future__ import annotations

import re
from typing import Any

from ...._runtime.api import MAX_SIZE, Throwable, json_form
from ..outcomes import ShimSide
from ..troubles.damage import is_stump
from ..troubles.readings import Fit, Reading
from ..troubles.survey import Sample, Survey, parses
from ..wrappings import confluent, layers
from ..wrappings.layers import Layer
from ..wrappings.parts import stream_of
from .looks import as_text, resembled, signed_layer
from .sampling import Samples, Unwrapped

SIGNED = {layers.TFRECORD, *layers.COMPRESSIONS.values()} - {layers.SNAPPY_RAW}
_BY_CHANCE = (layers.DELIMITED, layers.BASE64, layers.BASE64_LINES)  # much rubbish reads as these
_PARSED_TEXT = 1 << 16  # longer text is told by its looks
_SURE_SNAPPY = 24  # fewer bytes may decompress by chance
_USUAL_INDEX = 1000  # of a message in its .proto file


def _overall(fits: list[Fit]) -> Fit:
    """Of several messages. A few may be damaged, or foreign."""
    fits = [fit for fit in fits if fit != Fit.EMPTY]
    good = sum(fit >= Fit.KNOWN for fit in fits)
    if len(fits) > 2 and len(fits) / 2 < good < len(fits):
        return Fit.KNOWN if min(fits) >= Fit.FOREIGN else Fit.DAMAGED
    return min(fits, default=Fit.EMPTY)


def _binary_fit(sample: Sample, survey: Survey, cls: Any) -> Fit:
    if not sample.data:
        return Fit.EMPTY
    if survey.is_malformed:
        return Fit.NONE
    if sample.is_whole and not parses(sample.data, cls):
        survey = Survey(sample.data, cls._layout if cls else None, to_the_end=True)
        return Fit.STUMP if is_stump(survey, cls is not None) else Fit.NONE
    if cls is None or not survey.is_mostly_known:
        return Fit.FOREIGN
    if not survey.slots:
        return Fit.EMPTY
    # One field that fills all that we have seen is borne out by its tag alone.
    return Fit.EXACT if survey.is_flawless and survey.reached else Fit.KNOWN


def as_binary(samples: Samples, cls: Any) -> Reading:
    if samples and not samples[-1].is_whole and any(sample.data for sample in samples[:-1]):
        judged = samples[:-1]  # the little that is left of the last says little
    else:
        judged = samples
    surveys = [Survey(sample.data, cls._layout if cls else None) for sample in judged]
    fits = [_binary_fit(*pair, cls) for pair in zip(judged, surveys, strict=True)]
    return Reading(_overall(fits), samples, (), len(set().union(*(s.slots for s in surveys))))


def _document_fit(layer: Layer, data: bytes, side: ShimSide) -> Fit:
    try:
        side.parse(data.decode(), layer.name)
    except Throwable:
        return Fit.NONE
    if layer is layers.TEXT:
        return Fit.EXACT if re.search(rb"(?m)^\s*[^\s#]", data) else Fit.EMPTY
    # For a type with a form of its own, Gson takes any word for a string.
    is_bare = json_form(side.cls._layout) and not re.match(rb'\s*["{\[]', data)
    return Fit.KNOWN if is_bare else Fit.EXACT


def as_syntax(layer: Layer, text: Sample, documents: Samples, side: ShimSide | None) -> Reading:
    short = [d.data for d in documents[:5] if d.is_whole and len(d.data) < _PARSED_TEXT]
    if side and short:
        return Reading(_overall([_document_fit(layer, data, side) for data in short]), documents)
    cls = side.cls if side else None
    looks_right = (
        len(text.data) >= _PARSED_TEXT and resembled(as_text(text, cls) or "", cls) is layer
    )
    return Reading(Fit.KNOWN if looks_right else Fit.NONE, documents)


def wrapped_fit(layer: Layer, sample: Sample, found: Unwrapped, inner: Reading, cls: Any) -> Fit:
    """How far a wrapping and what is inside it bear each other out."""
    if found.faults:
        return _broken_fit(layer, sample, found, inner, cls)
    if layer is layers.CONFLUENT:
        return _confluent_fit(sample, inner.fit, cls)
    if layer is layers.SNAPPY_RAW and inner.fit < Fit.KNOWN and len(sample.data) < _SURE_SNAPPY:
        return Fit.NONE
    if layer.kind == "encoding" and sample.data.strip() == b'""':  # as an empty message is written
        return Fit.KNOWN
    if inner.fit == Fit.EMPTY:
        return Fit.FRAMED if layer in (*SIGNED, layers.GRPC_WEB) else Fit.EMPTY
    if layer.kind == "framing" and layer not in SIGNED and not sample.is_whole:
        fit = _unfinished_fit(layer, sample, found, inner.fit)
        if fit is not None:
            return fit
    if inner.fit >= Fit.LIKELY or layer.kind == "syntax":
        return inner.fit
    if layer in _BY_CHANCE:
        if inner.fit == Fit.FOREIGN and not inner.steps:
            return Fit.LOOSE
        return Fit.NONE if inner.fit <= Fit.STUMP and layer is layers.DELIMITED else inner.fit
    return Fit.FOREIGN if cls is None and inner.fit == Fit.FOREIGN else Fit.FRAMED


def _unfinished_fit(layer: Layer, sample: Sample, found: Unwrapped, inner: Fit) -> Fit | None:
    """For frames whose lengths the start of a file does not bear out; else `None`."""
    if found.log.claimed_size == sample.size or sum(part.is_whole for part in found.parts) > 2:
        return None
    if not (inner >= Fit.LIKELY or (inner == Fit.FOREIGN and layer is layers.GRPC)):
        return Fit.NONE
    if found.has_whole_part:
        return None
    return Fit.STUMP if found.log.claimed_size > (sample.size or MAX_SIZE) else Fit.LIKELY


def _broken_fit(layer: Layer, sample: Sample, found: Unwrapped, inner: Reading, cls: Any) -> Fit:
    if layer is signed_layer(sample):
        return Fit.DAMAGED
    if cls is None:
        is_good = inner.fit == Fit.FOREIGN and layer is not layers.DELIMITED
    else:
        is_good = inner.fit >= Fit.KNOWN or (inner.fit == Fit.DAMAGED and found.has_whole_part)
    if not is_good:
        return Fit.NONE
    if found.has_whole_part:
        return Fit.DAMAGED
    is_cut = _shows_a_cut(layer, found, inner, cls) and not parses(sample.data, None)
    return Fit.STUMP if is_cut else Fit.NONE


def _shows_a_cut(layer: Layer, found: Unwrapped, inner: Reading, cls: Any) -> bool:
    """Of a first frame. Any bytes read as a length that is too long, so that alone is nothing."""
    claimed = found.log.claimed_size
    if layer.kind != "framing" or (layer is layers.GRPC and claimed < 1 << 16):  # three zeros
        return True
    if layer is layers.DELIMITED:
        return inner.evidence > 2
    survey = Survey(inner.inner[0].data, cls._layout if cls else None, to_the_end=True)
    return claimed < 1 << 24 and survey.cut_in is not None and (survey.missing or 0) < claimed


def _confluent_fit(sample: Sample, inner: Fit, cls: Any) -> Fit:
    """No length checks this header, so the start of a frame that is cut often reads as one."""
    header = confluent.read_header(stream_of([sample.data]))
    is_expected = header.path in ([0], cls and confluent.path_of(cls._layout.spec))
    is_usual = len(header.path) < 4 and max(header.path) < _USUAL_INDEX  # a count of 4 is a tag
    if not (header.schema_id and (is_expected or is_usual)):
        return Fit.NONE
    if inner == Fit.EMPTY:
        return Fit.KNOWN if is_expected else Fit.LOOSE
    if inner == Fit.FOREIGN:
        return Fit.DAMAGED
    return max(inner, Fit.LOOSE) if any(sample.data[header.size :]) else Fit.NONE
