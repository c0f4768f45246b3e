from __future__ import annotations

from shim.java import once


class Lazy:
    _n: int

    def __init__(self, n: int) -> None:
        Lazy.initialized()
        self._n = n

    def getN(self) -> int:
        return self._n

    @once
    def initialized() -> None:
        print("lazy ", end="")
