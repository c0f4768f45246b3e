from __future__ import annotations

from enum import auto

from shim.java import SimpleEnum, int32
from shim.java.lang import Class, String

__ported__ = "Plain"
n = 1
MAX = 2
_calls: int = 0


class Kind(SimpleEnum):
    ONE = auto()


def len_(text: str) -> int:
    return String.length(text)


def str_(n: int) -> str:
    return f"<{n}>"


def of() -> str:
    global _calls
    value = len_("ab") + n + MAX
    old = _calls
    _calls = int32(_calls + 1)

    class _Object:
        _java_name = "Plain$1"

    return str_(int32(value + old)) + Class.getSimpleName(type(_Object()))
