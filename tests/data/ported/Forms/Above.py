from __future__ import annotations

from shim.java.lang import Object


class Above(Object):
    def toString(self) -> str | None:
        return super().toString()
