from __future__ import annotations

from shim.java import once

__ported__ = "Lazy"


class Lazy:
    n: int

    def __init__(self, n: int) -> None:
        Lazy.initialized()
        self.n = n

    @once
    def initialized() -> None:
        print("lazy ", end="")
