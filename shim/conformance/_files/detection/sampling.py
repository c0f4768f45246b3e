"""The first parts that a wrapping holds, taken from the start of a file."""

from __future__ import annotations

import string

from ..records import InputError
from ..troubles.survey import Sample
from ..wrappings.layers import Layer
from ..wrappings.parts import Fault, Log, Part, Stream, Unreadable, chunks_of, stream_of
from ..wrappings.texts import encoding_of

HEAD = 1 << 20  # how much of a file decides its format
_SAMPLED_PARTS = 30
_AFTER_THE_END = ("trailing-newline", "zero-padding")
_DIGITS = string.ascii_letters + string.digits + "+/_-"
Samples = tuple[Sample, ...]


def first_of(samples: Samples) -> Sample:
    return next((sample for sample in samples if sample.data), Sample(b""))


def _head_of(stream: Stream) -> tuple[Sample, Fault | None]:
    head = bytearray()
    try:
        for chunk in chunks_of(stream):
            head += chunk
            if len(head) > HEAD:
                return Sample(bytes(head), False), None
    except Unreadable as error:
        return Sample(bytes(head), error.fault.damage in _AFTER_THE_END), error.fault
    return Sample(bytes(head)), None


def _in_whole_characters(sample: Sample) -> Sample:
    """The start of a long text, cut where that splits no character and no byte's digits."""
    if sample.is_whole:
        return sample
    text = sample.data.decode(encoding_of(sample.data), "replace")[:-4]
    end = max(text.rfind("\n"), text.rfind("\r"))
    if end < len(text) // 2:
        run = len(text) - len(text.rstrip(_DIGITS))
        end = len(text) - (run % 4 if run > 8 else run)
    return Sample(text[:end].encode(), False)


class Unwrapped:
    """`faults` has those that are no mere result of seeing only a start."""

    def __init__(self, layer: Layer, samples: Samples, log: Log) -> None:
        self.parts: list[Sample] = []
        self.faults: list[Fault] = []
        self.log, self._size = log, 0
        self.holds_many = False
        for sample in samples:
            if self._has_room:
                self._unwrap(layer, _in_whole_characters(sample) if layer.is_textual else sample)

    @property
    def _has_room(self) -> bool:
        return max(len(self.parts), len(self.faults)) < _SAMPLED_PARTS and self._size <= HEAD

    @property
    def has_whole_part(self) -> bool:
        return any(part.data and part.is_whole for part in self.parts)

    def _unwrap(self, layer: Layer, sample: Sample) -> None:
        try:
            for part in layer.split(stream_of([sample.data]), self.log):
                self._add(part, sample.is_whole)
                if not self._has_room:
                    return
        except InputError as error:
            self.faults.append(error.fault if isinstance(error, Unreadable) else Fault(str(error)))
            return
        if layer.is_textual and self.parts and not sample.is_whole:
            self.parts[-1] = self.parts[-1]._replace(is_whole=False)

    def _add(self, part: Part, is_in_whole: bool) -> None:
        content, fault = part.content, part.fault
        self.holds_many |= part.is_one_of_many
        if isinstance(content, (bytes, str)):
            data = content if isinstance(content, bytes) else content.encode()
            inner = Sample(data, not (fault and fault.is_cut))
        else:
            inner, fault = _head_of(content)
            inner = Sample(inner.data, inner.is_whole and (is_in_whole or part.is_one_of_many))
        if fault and (is_in_whole or not fault.is_cut):
            self.faults.append(fault)
        is_leftover = part.fault and part.fault.damage in _AFTER_THE_END
        if not is_leftover and (inner.data or not fault):
            self.parts.append(inner)
            self._size += len(inner.data)
