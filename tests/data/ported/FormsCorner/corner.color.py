from __future__ import annotations

from shim.java import SimpleEnum

__ported__ = "Color"


class Color(SimpleEnum):
    RED = (1,)
    code: int

    def __init__(self, code: int) -> None:
        self.code = code
