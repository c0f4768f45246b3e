from __future__ import annotations

from shim.java import int32


class Tools:
    @staticmethod
    def twice(n: int) -> int:
        return int32(2 * n)
