from __future__ import annotations

from builtins import list as list_
from enum import auto
from typing import ClassVar

from shim.java import SimpleEnum, int32
from shim.java.lang import String

__ported__ = "Tools"


class Tools:
    x = 1
    ID = 2
    _calls: ClassVar[int] = 0

    class Part(SimpleEnum):
        ONE = auto()

    @staticmethod
    def len(text: str) -> int:
        return String.length(text)

    @staticmethod
    def count() -> int:
        value = int32(Tools._calls + 1)
        Tools._calls = value
        return value

    @staticmethod
    def list() -> list_[str]:
        return list_([f"t{Tools.len('abc')}"])
