from __future__ import annotations

from shim.java.lang import Object

__ported__ = "Above"


class Above(Object):
    def toString(self) -> str | None:
        return super().toString()
