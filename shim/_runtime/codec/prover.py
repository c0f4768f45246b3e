"""Where the scanner is not compiled, upb shows that bytes are valid, and often Java's own.

Bytes are *proven* when the shadow class, its unknown fields dropped, writes them back unchanged
and no map has a key twice. Errors never come from here: when upb refuses, Python decides.
"""

from __future__ import annotations

from collections.abc import Sequence

from ..schema.dialects import PROTOBUF_3_21
from ..schema.field_types import LENGTH_DELIMITED, VARINT
from ..schema.layout import Layout
from ..schema.lazy import derived
from ..storage.state import PROVEN, VALID
from ..varints import read_varint
from ..wire import unknown, upb
from ..wire.rope import as_batch
from ..wire.scalars import MAX_DEPTH
from ..wire.unknown import Pair
from .fast_decoder import GAVE_UP
from .shadow import limits_depth, shadow_class

min_retry_size = 64  # below which Python is as quick
warm_up_size = 1 << 17  # in all, for one type: importing upb and making its classes takes as long

_HUGE = 1 << 16
_NEGATIVE_ZERO = b"\0\0\0\x80"  # how both widths end


class _Tally:
    bytes_parsed = 0


class _Prover:
    def __init__(self, layout: Layout, is_batch: bool = False) -> None:
        from google.protobuf.message import DecodeError, EncodeError

        self.decode_error, self.encode_error = DecodeError, EncodeError
        self.shadow = shadow_class(layout, False, is_batch)
        self.real = shadow_class(layout, True, is_batch) if layout.reaches_map else None
        # Where parts are merged and not parsed in place, the merge drops a -0.0.
        self.loses_negative_zero = not layout.dialect.wraps_negative_zero or any(
            inner.plain_floats and not inner.dialect.parses_in_place for inner in layout.reachable
        )
        # A child that is read later no longer knows the release of the message that holds it.
        self.children_read_alike = all(
            inner.dialect is layout.dialect or (inner.is_shared and layout.dialect is PROTOBUF_3_21)
            for inner in layout.reachable
        )
        self.has_message_set = any(inner.spec.is_message_set for inner in layout.reachable)

    def known_part(self, data: bytes) -> bytes | None:
        """What upb writes of the fields that it knows; `None` if a map entry is incomplete."""
        message = self.shadow()
        message.MergeFromString(data)
        message.DiscardUnknownFields()
        try:
            known: bytes = message.SerializeToString()
        except self.encode_error:
            return None
        return known

    def keys_are_unique(self, data: bytes) -> bool:
        return self.real is None or bool(self.real.FromString(data).ByteSize() == len(data))

    def is_unfit(self, data: bytes) -> bool:
        """Whether upb may read it otherwise than Java."""
        is_lossy = self.loses_negative_zero and _NEGATIVE_ZERO in data
        return self.has_message_set or is_lossy or not limits_depth()


@derived
def _batch_prover(layout: Layout) -> _Prover:
    return _Prover(layout, is_batch=True)


def is_proven_batch(layout: Layout, contents: Sequence[bytes]) -> bool:
    """Whether each message is whole and proven.

    Their wrapper takes one level of the depth limit, so the deepest messages fail here.
    """
    batch = as_batch(contents)
    if not upb.is_usable() or (prover := _batch_prover(layout)).is_unfit(batch):
        return False
    try:
        return prover.known_part(batch) == batch and prover.keys_are_unique(batch)
    except prover.decode_error:
        return False


@derived
def _prover(layout: Layout) -> _Prover:
    return _Prover(layout)


@derived
def _tally(layout: Layout) -> _Tally:
    return _Tally()


def examine(layout: Layout, data: bytes) -> int | None:
    """`PROVEN`, `VALID`, or `None` to have Python decode the whole input now."""
    tally = _tally(layout)
    tally.bytes_parsed += len(data)
    if tally.bytes_parsed < warm_up_size or not upb.is_usable():
        return None
    if len(data) > _HUGE and _is_mostly_payload(layout, data):
        return None
    prover = _prover(layout)
    if prover.is_unfit(data):
        return None
    try:
        proven = prover.known_part(data) == data and prover.keys_are_unique(data)
    except prover.decode_error:
        return None
    return PROVEN if proven else VALID if prover.children_read_alike else None


def java_bytes(layout: Layout, data: bytes) -> bytes | None:
    """What Java writes for valid `data`, if that shows without decoding it."""
    if len(data) < min_retry_size or not upb.is_usable():
        return None
    prover = _prover(layout)
    known = prover.known_part(data)
    if known is None or not data.startswith(known):
        return None
    # What follows a proven start is usually just the fields that a newer writer added.
    pairs: list[Pair] = []
    position = len(known)
    try:
        while position < len(data):
            tag, position = read_varint(data, position)
            if tag >> 3 in layout.by_number:
                return None
            position = unknown.read_one(data, position, tag, pairs)
    except GAVE_UP:
        return None
    if not prover.keys_are_unique(known):
        return None
    return known + bytes(unknown.encode(pairs)) if pairs else data


def _is_mostly_payload(layout: Layout, data: bytes) -> bool:
    """Whether it has so few fields that Python reads it at once, sparing upb's three copies."""
    pending, budget = [(layout, 0, len(data), 0)], len(data) >> 13
    try:
        while pending:
            layout, position, end, depth = pending.pop()
            while position < end:
                tag, position = read_varint(data, position)
                slot = layout.by_number.get(tag >> 3)
                budget -= 1
                if tag & 7 != LENGTH_DELIMITED:
                    position = unknown.read_one(data, position, tag, [])
                else:
                    size, start = read_varint(data, position)
                    position = start + size
                    if slot and slot.is_message:
                        pending.append((slot.child, start, position, depth + 1))
                    elif slot and slot.type.wire_type == VARINT:
                        budget -= size
                if budget < 0 or depth > MAX_DEPTH:
                    return False
    except GAVE_UP:
        return False
    return True
