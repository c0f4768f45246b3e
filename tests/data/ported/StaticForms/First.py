from __future__ import annotations

from typing import ClassVar

from shim.java import once


class First:
    TYPE: ClassVar[type]
    NAMES: ClassVar[tuple[str, ...]] = None

    def __init__(self) -> None:
        First.initialized()

    @staticmethod
    def size() -> int:
        First.initialized()
        return 1

    @once
    def initialized() -> None:
        from Second import Second

        First.TYPE = Second
        First.NAMES = (f"first{Second.size()}",)
