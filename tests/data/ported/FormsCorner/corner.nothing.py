from __future__ import annotations

from shim.java.lang import Object

__ported__ = "Nothing"


class Nothing(Object):
    def toString(self) -> str | None:
        return None
