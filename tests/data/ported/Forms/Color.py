from __future__ import annotations

from shim.java import SimpleEnum


class Color(SimpleEnum):
    RED = (1,)
    _code: int

    def __init__(self, code: int) -> None:
        self._code = code

    def getCode(self) -> int:
        return self._code
