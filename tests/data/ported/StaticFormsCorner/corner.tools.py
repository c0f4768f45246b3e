from __future__ import annotations

from shim.java import int32

__ported__ = "Tools"


def twice(n: int) -> int:
    return int32(2 * n)
