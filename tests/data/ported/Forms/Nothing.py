from __future__ import annotations

from shim.java.lang import Object


class Nothing(Object):
    def toString(self) -> str | None:
        return None
