"""Finds each place where two encodings differ, and names its cause."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby, islice, zip_longest
from typing import Any

from ..._runtime.api import (
    START_GROUP,
    VARINT,
    Layout,
    Slot,
    Span,
    Walker,
    identity,
    is_negative_zero,
    short_value,
)
from .effects import LOSS, SPELLING, VALUE, is_within
from .embedded import MAX_HOST_DEPTH, Embedded

Spans = list[Span]


@dataclass(frozen=True)
class Difference:
    """One place where two encodings differ. An offset is `None` where that side has nothing.

    `effect` is `spelling`, `loss` where only one side has something, or `value`.
    """

    cause: str
    path: str
    offset_a: int | None
    offset_b: int | None
    a: str
    b: str
    effect: str = SPELLING

    def describe(self, names: tuple[str, str] = ("A", "B")) -> str:
        effect = "" if self.effect == self.cause else f" ({self.effect})"
        lines = [f"{self.path or '(message)'}: {self.cause}{effect}"]
        width = max(map(len, names))
        for name, offset, text in zip(
            names, (self.offset_a, self.offset_b), (self.a, self.b), strict=True
        ):
            place = "" if offset is None else f" (byte {offset})"
            lines.append(f"  {name:<{width}}  {text}{place}")
        return "\n".join(lines)


def _join(path: str, step: str) -> str:
    return f"{path}.{step}" if path else step


def _start(spans: Spans) -> int | None:
    return spans[0].start if spans else None


def _listed(items: Iterable[str]) -> str:
    shown = list(islice(items, 7))
    return ", ".join(shown[:6]) + (", ..." if len(shown) > 6 else "")


def _times(spans: Spans) -> str:
    return {0: "not written", 1: "written once"}.get(len(spans), f"written {len(spans)} times")


def _first_disagreement(a: list[Any], b: list[Any]) -> int:
    return next(i for i, (x, y) in enumerate(zip_longest(a, b)) if x != y)


class Differ:
    """Each method takes the spans of one thing on both sides. Both inputs are known to be valid."""

    def __init__(self, a: Walker, b: Walker, embedded: Embedded) -> None:
        self.walkers = (a, b)
        self.embedded = embedded
        self.holders: list[tuple[Spans, Spans]] = []  # the fields of each message that is open

    def raw(self, side: int, spans: Spans) -> list[bytes]:
        return [self.walkers[side].data[span.start : span.end] for span in spans]

    def message(self, layout: Layout, a: Spans, b: Spans, path: str) -> Iterator[Difference]:
        self.holders.append((a, b))
        yield from self.order(a, b, path)
        groups: dict[tuple[int, Slot | None], tuple[Spans, Spans]] = {}
        for side, spans in enumerate((a, b)):
            for span in spans:
                groups.setdefault((span.number, span.slot), ([], []))[side].append(span)
        overridden = [_overridden(a), _overridden(b)]
        for (_, slot), pair in groups.items():
            lost = [[s for s in pair[side] if s.start in overridden[side]] for side in (0, 1)]
            if self.raw(0, pair[0]) == self.raw(1, pair[1]) and len(lost[0]) == len(lost[1]):
                continue
            here = _join(path, (pair[0] or pair[1])[0].name)
            if lost[0] or lost[1]:
                texts = [
                    "replaced by a later member of its oneof" if s else _times(p)
                    for s, p in zip(lost, pair, strict=True)
                ]
                yield Difference("duplicate field", here, _start(pair[0]), _start(pair[1]), *texts)
                pair = (pair[0][len(lost[0]) :], pair[1][len(lost[1]) :])
            if slot is None:
                yield from self.unknown(*pair, here)
            elif slot.kind == "map":
                yield from self.entries(slot, *pair, here)
            elif not slot.is_singular:
                yield from (self.elements if slot.is_message else self.scalars)(slot, *pair, here)
            elif pair[0] or pair[1]:
                yield from self.single(slot, *pair, here)
        self.holders.pop()

    def order(self, a: Spans, b: Spans, path: str) -> Iterator[Difference]:
        """Compares the order of the fields that both sides have."""
        shared = {(s.number, s.slot) for s in a} & {(s.number, s.slot) for s in b}
        runs = [
            [next(run) for _, run in groupby(kept, key=lambda span: (span.number, span.slot))]
            for kept in ([s for s in spans if (s.number, s.slot) in shared] for spans in (a, b))
        ]
        keys = [[(span.number, span.slot) for span in side] for side in runs]
        if keys[0] != keys[1]:
            known = [[key for key, _ in groupby(k for k in side if k[1])] for side in keys]
            cause = "field order" if known[0] != known[1] else "unknown fields"
            at = _first_disagreement(*keys)
            at = at if at < min(map(len, keys)) else max(at - 2, 0)  # one side goes on alone
            texts = [f"in the order {_listed(s.name for s in side[at:])}" for side in runs]
            yield Difference(cause, path, _start(runs[0][at:]), _start(runs[1][at:]), *texts)

    def heads(self, a: Span, b: Span, path: str) -> Iterator[Difference]:
        """Compares how tags and lengths are written."""
        heads = [w.data[s.start : s.body] for w, s in zip(self.walkers, (a, b), strict=True)]
        tails = [w.data[s.body_end : s.end] for w, s in zip(self.walkers, (a, b), strict=True)]
        if (heads[0] != heads[1] and (a.is_overlong or b.is_overlong)) or tails[0] != tails[1]:
            texts = [
                f"tag and length as {(h + t).hex(' ')}" for h, t in zip(heads, tails, strict=True)
            ]
            yield Difference("overlong varint", path, a.start, b.start, *texts)

    def single(self, slot: Slot, a: Spans, b: Spans, path: str) -> Iterator[Difference]:
        if len(a) > 1 or len(b) > 1:
            yield Difference("duplicate field", path, _start(a), _start(b), _times(a), _times(b))
        if a and b:
            yield from self.heads(a[-1], b[-1], path)
        if slot.is_message:
            yield from self.nested(slot, a, b, path)
            return
        if a and b and (inside := self.inside(a[-1], b[-1], path)):
            yield from inside
            return
        last = [
            next(w.values(s[-1])) if s else None for w, s in zip(self.walkers, (a, b), strict=True)
        ]
        yield from self.value(slot, last[0], last[1], path)

    def inside(self, a: Span, b: Span, path: str) -> Iterator[Difference] | None:
        """For bytes that hold a message of the same type on both sides."""
        if len(self.holders) > MAX_HOST_DEPTH or self.raw(0, [a]) == self.raw(1, [b]):
            return None
        sides = list(zip(self.walkers, (a, b), self.holders[-1], strict=True))
        layout, other = (self.embedded.layout(*side) for side in sides)
        if layout is None or layout is not other:
            return None
        fields = [list(walker.fields(span.body, span.end, layout)) for walker, span, _ in sides]
        return self.message(layout, fields[0], fields[1], path)

    def nested(self, slot: Slot, a: Spans, b: Spans, path: str) -> Iterator[Difference]:
        parts = [
            [c for span in s for c in w.children(span)]
            for w, s in zip(self.walkers, (a, b), strict=True)
        ]
        if not (a and b):
            is_default = slot.always_written and not (parts[0] or parts[1])
            texts = [
                f"a message of {s[0].body_end - s[0].body} bytes" if s else "not written"
                for s in (a, b)
            ]
            cause, effect = ("explicit default", SPELLING) if is_default else ("value", LOSS)
            yield Difference(cause, path, _start(a), _start(b), texts[0], texts[1], effect)
        else:
            yield from self.message(slot.child, parts[0], parts[1], path)

    def value(self, slot: Slot, a: Any, b: Any, path: str) -> Iterator[Difference]:
        """Each side is a start, an end and a value, or `None`."""
        raw = [
            w.data[v[0] : v[1]] if v else None for w, v in zip(self.walkers, (a, b), strict=True)
        ]
        if raw[0] == raw[1]:
            return
        texts = [short_value(slot, v[2]) if v else "not written" for v in (a, b)]
        absent: Any = slot.default if slot.kind == "plain" else None
        x, y = (v[2] if v else absent for v in (a, b))
        if slot.type.is_floating and x == y == 0 and is_negative_zero(x) != is_negative_zero(y):
            cause = "-0.0"
        elif identity(x) != identity(y):
            cause = "value"
        elif not (a and b):
            cause = "explicit default"
        else:
            cause = "NaN bits" if slot.type.is_floating else "overlong varint"
            cause = cause if slot.type.is_packable else "value"
            texts = [
                f"{t} as {bytes(r or b'')[:16].hex(' ')}" for t, r in zip(texts, raw, strict=True)
            ]
        effect = {"-0.0": VALUE, "value": VALUE if a and b else LOSS}.get(cause, SPELLING)
        yield Difference(cause, path, a and a[0], b and b[0], texts[0], texts[1], effect)

    def scalars(self, slot: Slot, a: Spans, b: Spans, path: str) -> Iterator[Difference]:
        shapes = [_shape(a), _shape(b)]
        values = [
            [v for span in s for v in w.values(span)]
            for w, s in zip(self.walkers, (a, b), strict=True)
        ]
        has_empty_run = any(span.is_packed and span.body == span.end for span in (*a, *b))
        if shapes[0] != shapes[1] and ((a and b) or has_empty_run):
            yield Difference("packing", path, _start(a), _start(b), *shapes)
        else:
            for x, y in zip(a, b, strict=False):
                yield from self.heads(x, y, path)
            sizes = [[span.end - span.body for span in spans] for spans in (a, b)]
            if len(a) > 1 and a[0].is_packed and sizes[0] != sizes[1]:
                yield Difference(
                    "packing", path, _start(a), _start(b), *(f"runs of {s} bytes" for s in sizes)
                )
        keys = [[identity(value[2]) for value in side] for side in values]
        spans = [{span.body: span for span in side} for side in (a, b)]
        for index, x, y in _aligned(*values, *keys):
            here, may_nest = f"{path}[{index}]", x and y and slot.type.name == "bytes"
            inside = self.inside(spans[0][x[0]], spans[1][y[0]], here) if may_nest else None
            yield from inside or self.value(slot, x, y, here)

    def elements(self, slot: Slot, a: Spans, b: Spans, path: str) -> Iterator[Difference]:
        for index, x, y in _aligned(a, b, self.raw(0, a), self.raw(1, b)):
            pair = [x] if x else [], [y] if y else []
            if self.raw(0, pair[0]) != self.raw(1, pair[1]):
                yield from self.single(slot, *pair, f"{path}[{index}]")

    def entries(self, slot: Slot, a: Spans, b: Spans, path: str) -> Iterator[Difference]:
        maps: tuple[dict[Any, Spans], dict[Any, Spans]] = ({}, {})
        for walker, spans, by_key in zip(self.walkers, (a, b), maps, strict=True):
            for span in spans:
                by_key.setdefault(walker.entry_key(span), []).append(span)
        keys = [[key for key in side if key in maps[0] and key in maps[1]] for side in maps]
        if keys[0] != keys[1]:
            at = _first_disagreement(*keys)
            texts = [
                "keys " + _listed(short_value(slot.key, k) for k in side[at:]) for side in keys
            ]
            offsets = [by_key[side[at]][0].start for by_key, side in zip(maps, keys, strict=True)]
            yield Difference("map order", path, offsets[0], offsets[1], *texts)
        for key in maps[0] | maps[1]:
            x, y = maps[0].get(key, []), maps[1].get(key, [])
            here = f"{path}[{short_value(slot.key, key)}]"
            if len(x) > 1 or len(y) > 1:
                yield Difference("duplicate key", here, _start(x), _start(y), _times(x), _times(y))
            if self.raw(0, x[-1:]) != self.raw(1, y[-1:]):
                for found in self.single(slot, x[-1:], y[-1:], here):
                    # A path goes from the key straight into the value, as `attr["T"].type` does.
                    rest = found.path.removeprefix(here + ".value")
                    yield found if rest == found.path else replace(found, path=here + rest)

    def unknown(self, a: Spans, b: Spans, path: str) -> Iterator[Difference]:
        raw = [self.raw(0, a), self.raw(1, b)]
        meanings = [[_meaning(w, x) for x in s] for w, s in zip(self.walkers, (a, b), strict=True)]
        at = _first_disagreement(*raw)
        is_respelt = meanings[0] == meanings[1] and a[at].wire_type != START_GROUP
        texts = [
            "not written"
            if not spans[at:]
            else data[at][:16].hex(" ")
            if is_respelt
            else walker.unknown_value(spans[at])
            for walker, spans, data in zip(self.walkers, (a, b), raw, strict=True)
        ]
        cause = "overlong varint" if is_respelt else "unknown fields"
        fewer, more = sorted(map(_in_javas_order, meanings), key=len)
        effect = SPELLING if fewer == more else LOSS if is_within(fewer, more) else VALUE
        yield Difference(cause, path, _start(a[at:]), _start(b[at:]), texts[0], texts[1], effect)


def _meaning(walker: Walker, span: Span) -> tuple[int, int, object]:
    """Of an unknown field, however it is spelled."""
    value: object = walker.data[span.body : span.end]
    if span.wire_type == START_GROUP:
        value = _in_javas_order(_meaning(walker, each) for each in walker.children(span))
    elif span.wire_type == VARINT:
        value = walker.varint(span.body, span.end, wide=True)[0]
    return span.number, span.wire_type, value


def _in_javas_order(meanings: Iterable[tuple[int, int, object]]) -> list[tuple[int, int, object]]:
    return sorted(meanings, key=lambda each: each[:2])


def _overridden(spans: Spans) -> set[int]:
    """The starts of the members of oneofs that another member follows."""
    lost: set[int] = set()
    current: dict[int, Spans] = {}
    for span in spans:
        if span.slot and span.slot.kind == "oneof":
            run = current.setdefault(span.slot.index, [])
            if run and run[0].slot is not span.slot:
                lost.update(earlier.start for earlier in run)
                run.clear()
            run.append(span)
    return lost


def _shape(spans: Spans) -> str:
    runs = sum(span.is_packed for span in spans)
    if not runs:
        return "one tag for each value" if spans else "not written"
    packed = "packed" if runs == 1 else f"packed in {runs} runs"
    return packed if runs == len(spans) else f"partly {packed}"


def _aligned(
    a: list[Any], b: list[Any], keys_a: list[Any], keys_b: list[Any]
) -> Iterator[tuple[int, Any, Any]]:
    """Pairs by index, but a common tail from the end, so that an insertion is one difference."""
    tail, shorter = 0, min(len(a), len(b))
    while len(a) != len(b) and tail < shorter and keys_a[-1 - tail] == keys_b[-1 - tail]:
        tail += 1
    cut_a, cut_b = len(a) - tail, len(b) - tail
    pairs = [*zip_longest(a[:cut_a], b[:cut_b]), *zip(a[cut_a:], b[cut_b:], strict=True)]
    return ((index, x, y) for index, (x, y) in enumerate(pairs))
