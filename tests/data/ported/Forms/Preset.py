from __future__ import annotations

from shim.java import int32


class Preset:
    _n: int
    more: int

    def __init__(self, n: int) -> None:
        self.more = 1
        self._n = n

    def getN(self) -> int:
        return self._n

    def getTotal(self) -> int:
        return int32(self._n + self.more)
