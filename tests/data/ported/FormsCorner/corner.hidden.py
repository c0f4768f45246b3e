from __future__ import annotations

from shim.java import int32

__ported__ = "Hidden"


class Hidden:
    _n: int

    def __init__(self, n: int) -> None:
        self._n = n

    def twice(self) -> int:
        return int32(2 * self._n)
