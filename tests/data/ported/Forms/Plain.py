from __future__ import annotations

from builtins import str as str_
from enum import auto
from typing import ClassVar

from shim.java import SimpleEnum, int32
from shim.java.lang import Class, String


class Plain:
    N = 1
    MAX = 2
    _calls: ClassVar[int] = 0

    class Kind(SimpleEnum):
        ONE = auto()

    @staticmethod
    def len(text: str_) -> int:
        return String.length(text)

    @staticmethod
    def str(n: int) -> str_:
        return f"<{n}>"

    @staticmethod
    def of() -> str_:
        value = Plain.len("ab") + Plain.N + Plain.MAX
        old = Plain._calls
        Plain._calls = int32(Plain._calls + 1)

        class _Object:
            _java_name = "Plain$1"

        return Plain.str(int32(value + old)) + Class.getSimpleName(type(_Object()))
