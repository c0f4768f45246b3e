from __future__ import annotations

from shim.java.lang import Object


class Pair(Object):
    PARTS = 2
    _right: str
    left: int

    def __init__(self, left: int, right: str) -> None:
        self.left = left
        self._right = right

    def getRight(self) -> str:
        return self._right

    def equals(self, o: object) -> bool:
        return isinstance(p := o, Pair) and p.left == self.left

    def hashCode(self) -> int:
        return self.left

    def toString(self) -> str:
        return f"{self.left}{self._right}"
