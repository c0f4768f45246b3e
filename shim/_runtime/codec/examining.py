"""What can be known of bytes without decoding them.

The compiled scanner tells. Interpreted, it is no faster than decoding, so upb's proof stands in.
"""

from __future__ import annotations

from ..schema.extensions import NO_EXTENSIONS, ExtensionTable
from ..schema.layout import Layout
from ..storage.state import PROVEN, MessageState
from ..varints import IS_COMPILED
from ..wire.scalars import MAX_DEPTH
from . import prover
from .plans import plan_of
from .scanner import INCOMPLETE, IRREGULAR, REWRITTEN, Scanner, scanned

min_size = 256  # below which a message is as quickly decoded
_FEWEST = 4  # messages, below which one look at each is cheaper than halving again
_PAYLOAD_PER_VALUE = 1 << 13


def proof_of(layout: Layout, data: bytes) -> int | None:
    """upb's, where it stands in for the scanner."""
    is_wanted = not (IS_COMPILED or len(data) < min_size or layout.dynamic)
    return prover.examine(layout, data) if is_wanted else None


def oddities(layout: Layout, data: bytes) -> int | None:
    """The scanner's mask, or `None` for bytes that are better decoded at once."""
    if len(data) < min_size or layout.dynamic:
        return None
    if not IS_COMPILED:
        proof = prover.examine(layout, data)
        return None if proof is None else INCOMPLETE | (0 if proof == PROVEN else REWRITTEN)
    scanner = Scanner(layout.dialect, NO_EXTENSIONS)
    found = scanner.scan(plan_of(layout), data, 0, len(data), MAX_DEPTH)
    # Each level that is read later copies its payload, so a few large values are not kept.
    is_mostly_payload = scanner.values * _PAYLOAD_PER_VALUE < len(data)
    return None if is_mostly_payload and found != IRREGULAR else found


def oddities_of_unread(message: MessageState) -> int | None:
    """`None` where only decoding it would tell."""
    if message._fields is not None:
        return None
    if not IS_COMPILED:  # upb proves nothing that has unknown fields
        return 0 if message._raw is None else None
    return scanned(message._layout, bytes(message._raw or message._wire or b""))


def java_bytes(layout: Layout, data: bytes) -> bytes | None:
    """What Java writes for valid `data`, if that shows without decoding it."""
    if not IS_COMPILED:
        return prover.java_bytes(layout, data)
    return None if scanned(layout, data) & (REWRITTEN | IRREGULAR) else data


def oddities_of_each(
    layout: Layout, contents: list[bytes], extensions: ExtensionTable
) -> list[int]:
    """The scanner's mask for each of many messages."""
    if layout.dynamic:
        return [IRREGULAR] * len(contents)
    scanner, plan = Scanner(layout.dialect, extensions), plan_of(layout)

    def halving(some: list[bytes]) -> list[int]:
        if IS_COMPILED or len(some) <= _FEWEST:
            return scanner.scan_each(plan, some)
        if prover.is_proven_batch(layout, some):
            return [0] * len(some)
        return halving(some[: len(some) // 2]) + halving(some[len(some) // 2 :])

    return halving(contents)
