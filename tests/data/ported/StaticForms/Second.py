from __future__ import annotations

from typing import ClassVar

from shim.java import once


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
        from First import First

        Second.NAMES.append(f"second{First.size()}")
