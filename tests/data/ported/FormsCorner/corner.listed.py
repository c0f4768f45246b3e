from __future__ import annotations

from shim.java import IntArray

__ported__ = "Listed"


class Listed:
    all: IntArray

    def __init__(self, *all_: int) -> None:
        all_2 = IntArray(all_)
        self.all = all_2
