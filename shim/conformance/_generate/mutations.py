"""Inputs for parsers: ordinary messages, odd spellings of them, and damaged ones."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from ..._runtime.api import (
    FIXED32,
    FIXED64,
    LENGTH_DELIMITED,
    MAX_DEPTH,
    VARINT,
    Layout,
    Malformed,
    Span,
    Walker,
    tag_bytes,
    varint,
)
from .messages import random_message

Change = Callable[[Walker, list[Span], Layout, Random], list[bytes]]


def delimited(number: int, payload: bytes) -> bytes:
    return tag_bytes(number, LENGTH_DELIMITED) + varint(len(payload)) + payload


def _pieces(walker: Walker, spans: list[Span]) -> list[bytes]:
    return [walker.data[span.start : span.end] for span in spans]


def _padded(encoded: bytes, rng: Random) -> bytes:
    """The same varint with needless bytes, up to the ten that are allowed."""
    extra = min(rng.choice([1, 1, 2, 10]), 10 - len(encoded))
    if extra <= 0:
        return encoded[:-1] + bytes([rng.choice([0, 2, 3, 127])])
    return encoded[:-1] + bytes([encoded[-1] | 128]) + b"\x80" * (extra - 1) + b"\0"


def _zero(wire_type: int) -> bytes:
    return bytes({FIXED32: 4, FIXED64: 8}.get(wire_type, 1))


def _inserted(walker: Walker, spans: list[Span], piece: bytes, rng: Random) -> list[bytes]:
    pieces = _pieces(walker, spans)
    pieces.insert(rng.randint(0, len(pieces)), piece)
    return pieces


def _shuffled(walker: Walker, spans: list[Span], layout: Layout, rng: Random) -> list[bytes]:
    return rng.sample(_pieces(walker, spans), len(spans))


def _duplicated(walker: Walker, spans: list[Span], layout: Layout, rng: Random) -> list[bytes]:
    return _inserted(walker, spans, rng.choice(_pieces(walker, spans) or [b""]), rng)


def _concatenated(walker: Walker, spans: list[Span], layout: Layout, rng: Random) -> list[bytes]:
    return [*_pieces(walker, spans), random_message(layout.cls, rng, 1).toByteArray()]


def _dropped(walker: Walker, spans: list[Span], layout: Layout, rng: Random) -> list[bytes]:
    return [piece for piece in _pieces(walker, spans) if rng.random() < 0.6]


def _explicit_zero(walker: Walker, spans: list[Span], layout: Layout, rng: Random) -> list[bytes]:
    if not layout.slots:
        return _pieces(walker, spans)
    slot = rng.choice(layout.slots)
    value = _zero(slot.type.wire_type)
    if slot.type.is_floating and rng.random() < 0.5:
        value = value[:-1] + b"\x80"
    elif slot.type.name == "group":
        value = tag_bytes(slot.number, 4)
    return _inserted(walker, spans, tag_bytes(slot.number, slot.type.wire_type) + value, rng)


def _unknown_field(rng: Random, numbers: list[int], depth: int = 2) -> bytes:
    number, wire_type = rng.choice(numbers), rng.choice([0, 1, 2, 3, 5])
    if wire_type == LENGTH_DELIMITED:
        return delimited(number, rng.choice([b"", b"\x08\x01", b"\xff", b"text"]))
    value = rng.randbytes(len(_zero(wire_type)))
    if wire_type == VARINT:
        value = varint(rng.choice([0, 1, 300, -1, 2**32]))
    elif wire_type == 3:
        inner = (_unknown_field(rng, numbers, depth - 1) for _ in range(rng.randint(0, depth)))
        value = b"".join(inner) + tag_bytes(number, 4)
    return tag_bytes(number, wire_type) + value


def _with_unknown(walker: Walker, spans: list[Span], layout: Layout, rng: Random) -> list[bytes]:
    numbers = [1000, 1001, 2**29 - 1, *list(layout.by_number)[:2]]  # known ones, wrongly typed
    extra = b"".join(_unknown_field(rng, numbers) for _ in range(rng.randint(1, 3)))
    return (
        _inserted(walker, spans, extra, rng)
        if rng.random() < 0.5
        else [*_pieces(walker, spans), extra]
    )


def _overlong(walker: Walker, spans: list[Span], layout: Layout, rng: Random) -> list[bytes]:
    pieces, data = _pieces(walker, spans), walker.data
    if spans:
        index = rng.randrange(len(spans))
        span = spans[index]
        choices = [(span.start, span.tag_end)]
        choices += {
            VARINT: [(span.body, span.end)],
            LENGTH_DELIMITED: [(span.tag_end, span.body)],
        }.get(span.wire_type, [])
        start, end = rng.choice(choices)
        pieces[index] = (
            data[span.start : start] + _padded(data[start:end], rng) + data[end : span.end]
        )
    return pieces


def _repacked(walker: Walker, spans: list[Span], layout: Layout, rng: Random) -> list[bytes]:
    pieces = _pieces(walker, spans)
    for index, span in enumerate(spans):
        if span.slot and span.slot.type.is_packable and not span.slot.is_singular:
            values = [walker.data[start:end] for start, end, _ in walker.values(span)]
            tag = tag_bytes(span.number, span.slot.type.wire_type)
            packed = rng.random() < 0.4 or not span.is_packed
            pieces[index] = b"".join(
                delimited(span.number, v) if packed else tag + v for v in values
            )
    return pieces


CHANGES: dict[str, Change] = {
    "shuffled": _shuffled,
    "duplicated": _duplicated,
    "concatenated": _concatenated,
    "dropped": _dropped,
    "explicit-zero": _explicit_zero,
    "unknown-fields": _with_unknown,
    "overlong": _overlong,
    "repacked": _repacked,
}


def _somewhere(data: bytes, layout: Layout, change: Change, rng: Random) -> bytes:
    """Applies `change` to this message or to one inside it, and mends the lengths above."""
    walker = Walker(data, layout)
    spans = list(walker.fields(0, len(data), layout))
    inner = [s for s in spans if s.slot and s.slot.type.name == "message"]
    if not inner or rng.random() < 0.45:
        return b"".join(change(walker, spans, layout, rng))
    span = rng.choice(inner)
    assert span.slot
    payload = _somewhere(data[span.body : span.end], span.slot.child, change, rng)
    return data[: span.start] + delimited(span.number, payload) + data[span.end :]


def _damaged(walker: Walker, spans: list[Span], layout: Layout, rng: Random) -> list[bytes]:
    data, at = walker.data, rng.randint(0, len(walker.data))
    byte = bytes([rng.choice([0, 0x7F, 0x80, 0xFF, 0x0B, 0x0C, rng.randrange(256)])])
    ways = [[data[:at]], [data[:at], byte, data[at:]], [data[:at], byte, data[at + 1 :]]]
    return rng.choice([*ways, [data[:at], data[at + 1 :]]])


def _nested(layout: Layout, levels: int) -> bytes | None:
    """A message nested `levels` deep along known fields, where the type allows that."""
    numbers = []
    for _ in range(levels):
        onward = [s for s in layout.slots if s.type.name == "message"]
        looping = [s for s in onward if layout in s.child.reachable]
        cyclic = (s for s in onward if any(_is_cyclic(inner) for inner in s.child.reachable))
        slot = looping[0] if looping else next(cyclic, None)
        if slot is None:
            return None
        numbers.append(slot.number)
        layout = slot.child
    data = b""
    for number in reversed(numbers):
        data = delimited(number, data)
    return data


def _is_cyclic(layout: Layout) -> bool:
    return any(layout in s.child.reachable for s in layout.slots if s.type.name == "message")


def edge_cases(layout: Layout) -> Iterator[tuple[str, bytes]]:
    group, end = tag_bytes(1000, 3), tag_bytes(1000, 4)
    yield "empty", b""
    yield "zero-tag", b"\0"
    yield "wire-type-6", b"\x0e"
    yield "stray-end-group", end
    yield "open-group", group
    yield "eleven-byte-varint", tag_bytes(1000, VARINT) + b"\x80" * 10 + b"\0"
    yield "negative-length", tag_bytes(1000, LENGTH_DELIMITED) + varint(-1)
    yield "huge-length", tag_bytes(1000, LENGTH_DELIMITED) + varint(2**31 - 1)
    for levels in (MAX_DEPTH, MAX_DEPTH + 1):
        yield f"depth-{levels}", _nested(layout, levels) or group * levels + end * levels
    for slot in {slot.type: slot for slot in reversed(layout.slots)}.values():
        kind, tag = slot.type, tag_bytes(slot.number, slot.type.wire_type)
        if kind.name == "string":
            yield "bad-utf8", delimited(slot.number, b"\xc3\x28")
        elif kind.is_floating:
            yield "negative-zero", tag + _zero(kind.wire_type)[:-1] + b"\x80"
            nan = "0100807f" if kind.bits == 32 else "010000000000f07f"
            yield "signalling-nan", group + end + tag + bytes.fromhex(nan)
        elif kind.wire_type == VARINT:
            yield "ten-byte-varint", tag + b"\x81" + b"\x80" * 8 + b"\0"


def random_input(layout: Layout, rng: Random) -> tuple[str, bytes]:
    data, kinds = random_message(layout.cls, rng).toByteArray(), []
    changes = rng.sample(list(CHANGES.items()), rng.choice([0, 1, 1, 1, 2, 3]))
    for kind, change in [*changes, *([("damaged", _damaged)] if rng.random() < 0.25 else [])]:
        try:
            data = _somewhere(data, layout, change, rng)
        except Malformed:
            break
        kinds.append(kind)
    return "+".join(kinds) or "random", data


def inputs(cls: Any, count: int, seed: int) -> Iterator[tuple[str, bytes]]:
    """`count` inputs with their kinds. Edge cases take every other place until they run out."""
    rng, edges = Random(seed), edge_cases(cls._layout)
    for index in range(count):
        yield (index % 2 and next(edges, None)) or random_input(cls._layout, rng)
