from __future__ import annotations

from shim.java.lang import Object

__ported__ = "OnlyEquals"


class OnlyEquals(Object):
    def equals(self, o: object) -> bool:
        return o is None
