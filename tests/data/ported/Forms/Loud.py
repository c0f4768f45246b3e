from __future__ import annotations

from typing import ClassVar

from shim.java import int32, once


class Loud:
    NAME: ClassVar[str]

    def __init__(self) -> None:
        Loud.initialized()

    @staticmethod
    def _name() -> str:
        Loud.initialized()
        print("loud ", end="")
        return "name"

    @staticmethod
    def twice(n: int) -> int:
        Loud.initialized()
        return int32(2 * n)

    @once
    def initialized() -> None:
        Loud.NAME = Loud._name()
