from __future__ import annotations

from shim.java import once

__ported__ = "First"
TYPE: type
NAMES: tuple[str, ...] = None


def size() -> int:
    initialized()
    return 1


@once
def initialized() -> None:
    global TYPE, NAMES
    from corner.second import Second

    TYPE = Second
    NAMES = (f"first{Second.size()}",)
