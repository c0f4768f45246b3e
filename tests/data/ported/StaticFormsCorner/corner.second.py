from __future__ import annotations

from typing import ClassVar

from shim.java import once

__ported__ = "Second"


class Second:
    NAMES: ClassVar[list[str]] = []

    def __init__(self) -> None:
        Second.initialized()

    @staticmethod
    def size() -> int:
        Second.initialized()
        return 2

    @once
    def initialized() -> None:
        from corner import first

        Second.NAMES.append(f"second{first.size()}")
