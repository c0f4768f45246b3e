from __future__ import annotations

from typing import ClassVar

from shim.java import initializing
from shim.java.lang import Integer

__ported__ = "Fails"


class Fails:
    VALUE: ClassVar[int]

    class Inside:
        @staticmethod
        def get() -> int:
            return Fails.VALUE


with initializing(Fails):
    Fails.VALUE = Integer.parseInt("x")
