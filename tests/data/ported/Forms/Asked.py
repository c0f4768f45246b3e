from __future__ import annotations

from shim.java.lang import Object

# isort: split
from Printable import Printable


class Asked(Object, Printable):
    def toString(self) -> str:
        return "asked"
