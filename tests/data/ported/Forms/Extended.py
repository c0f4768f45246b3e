from __future__ import annotations

# isort: split
from Shape import Shape


class Extended(Shape):
    _n: int

    def __init__(self, n: int) -> None:
        self._n = n

    def getN(self) -> int:
        return self._n
