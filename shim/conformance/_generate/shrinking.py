"""Leaves parts out of an input for as long as it still shows its fault."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from ..._runtime.api import Layout, Malformed, Walker
from .mutations import delimited


def _smaller(data: bytes, layout: Layout | None) -> Iterator[bytes]:
    """Inputs with something left out: whole fields first, then parts of them, then bytes."""
    spans, walker = [], Walker(data, layout)
    try:
        for span in walker.fields(0, len(data), layout):
            spans.append(span)
    except Malformed:
        rest = spans[-1].end if spans else 0
        yield from (data[rest:], data[: (rest + len(data)) // 2], data[:-1])
    if len(spans) > 2:
        middle = spans[len(spans) // 2].start
        yield from (data[:middle], data[middle:])
    for span in spans:
        yield data[: span.start] + data[span.end :]
    for span in spans:
        payload = data[span.body : span.end]
        if span.wire_type != 2 or not payload:
            continue
        parts: Any = (b"", payload[:1], payload[: len(payload) // 2], payload[len(payload) // 2 :])
        if span.slot and span.slot.is_message:
            parts = _smaller(payload, span.slot.child)
        for part in parts:
            yield data[: span.start] + delimited(span.number, part) + data[span.end :]


def shrunk(data: bytes, layout: Layout, still_fails: Callable[[bytes], bool], steps: int) -> bytes:
    while True:
        for candidate in _smaller(data, layout):
            if len(candidate) < len(data):
                steps -= 1
                if steps < 0:
                    return data
                if still_fails(candidate):
                    data = candidate
                    break
        else:
            return data
