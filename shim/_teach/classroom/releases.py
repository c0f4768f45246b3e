"""Says what a switch of release has done to the bytes of one program, and why."""

from __future__ import annotations

from typing import Any

from ...conformance._compare import Difference, compare

_SHOWN_BYTES, _REASONS = 40, 2


def _why(found: Difference, earlier: str, now: str) -> str:
    place = found.path or "the message"
    if found.cause == "-0.0":
        keeps, drops = (earlier, now) if found.a.startswith("-") else (now, earlier)
        lost = f"{drops} takes it for the default, or loses it in a copy"
        return f"{place} is -0.0, which {keeps} writes. {lost}."
    if found.cause in ("field order", "unknown fields"):
        return (
            f"In {place}, a field is unknown to one of them, and Java writes unknown fields last."
        )
    return f"{place} is {found.a} in {earlier}, and {found.b} in {now}."


def comparison(earlier: str, data: bytes, now: str, message: Any) -> str:
    """`data` is what the `earlier` release wrote."""
    if data == message.toByteArray():
        return f"Release {earlier} wrote the same bytes."
    written = f"{len(data):,} bytes" if len(data) > _SHOWN_BYTES else data.hex(" ") or "no bytes"
    found = (
        []
        if message._layout.dynamic
        else compare(data, message.toByteArray(), type(message)).differences
    )
    reasons = dict.fromkeys(_why(each, earlier, now) for each in found[:_REASONS])
    return " ".join([f"Release {earlier} wrote {written}.", *reasons])
