from __future__ import annotations

from shim.java import IntArray


class Listed:
    _all: IntArray

    def __init__(self, *all_: int) -> None:
        all_2 = IntArray(all_)
        self._all = all_2

    def getAll(self) -> IntArray:
        return self._all
