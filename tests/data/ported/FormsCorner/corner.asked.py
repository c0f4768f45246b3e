from __future__ import annotations

from shim.java.lang import Object

# isort: split
from corner.printable import Printable

__ported__ = "Asked"


class Asked(Object, Printable):
    def toString(self) -> str:
        return "asked"
