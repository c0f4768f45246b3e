from __future__ import annotations


class Partial:
    _first: int

    def __init__(self, first: int, unused: int) -> None:
        self._first = first

    def getFirst(self) -> int:
        return self._first
