from __future__ import annotations

from shim.java.lang import Class, Cloneable, Object


class Copied(Object, Cloneable):
    n: int

    def __init__(self) -> None:
        self.n = 3

    def copy(self) -> Copied:
        return Class.cast(Copied, super().clone())
