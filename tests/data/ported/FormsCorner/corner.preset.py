from __future__ import annotations

from shim.java import int32

__ported__ = "Preset"


class Preset:
    n: int
    more: int

    def __init__(self, n: int) -> None:
        self.more = 1
        self.n = n

    def get_total(self) -> int:
        return int32(self.n + self.more)
