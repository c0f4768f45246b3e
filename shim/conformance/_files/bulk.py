"""Finds the records of a batch that are plainly identical, so that only the others take time."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache

from ..._runtime.api import varint

_FEWEST = 4  # below which one look at each is cheaper than halving again


@lru_cache(1 << 12)
def _header(size: int) -> bytes:
    return b"\n" + varint(size)


def identical_spans(
    contents: list[bytes], is_identical: Callable[[bytes, int], bool]
) -> Iterator[tuple[range, bool]]:
    """All indexes in order, in spans. `is_identical` gets messages as field 1, and their number."""
    fields = [_header(len(content)) + content for content in contents]
    waiting = [range(len(fields))]
    while waiting:
        span = waiting.pop()
        is_shown = is_identical(b"".join(fields[span.start : span.stop]), len(span))
        if is_shown or len(span) <= _FEWEST:
            yield span, is_shown
        else:
            waiting += [span[len(span) // 2 :], span[: len(span) // 2]]
