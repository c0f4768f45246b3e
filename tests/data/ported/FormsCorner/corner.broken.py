from __future__ import annotations

from shim.java import initializing
from shim.java.lang import Integer

__ported__ = "Broken"
_VALUE: int


def get() -> int:
    return _VALUE


with initializing(__name__):
    _VALUE = Integer.parseInt("x")
