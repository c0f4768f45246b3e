from __future__ import annotations

from shim.java.lang import Object


class Shape(Object):
    def equals(self, o: object) -> bool:
        return True

    def hashCode(self) -> int:
        return 1
