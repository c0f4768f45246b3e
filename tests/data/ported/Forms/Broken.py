from __future__ import annotations

from typing import ClassVar

from shim.java import initializing
from shim.java.lang import Integer


class Broken:
    _VALUE: ClassVar[int]

    @staticmethod
    def get() -> int:
        return Broken._VALUE


with initializing(Broken):
    Broken._VALUE = Integer.parseInt("x")
