from __future__ import annotations

from shim.java import int32, once

__ported__ = "Loud"
NAME: str


def _name() -> str:
    initialized()
    print("loud ", end="")
    return "name"


def twice(n: int) -> int:
    initialized()
    return int32(2 * n)


@once
def initialized() -> None:
    global NAME
    NAME = _name()
