from __future__ import annotations

from shim.java import div

__ported__ = "Mixed"


class Mixed:
    unused: int = 0

    @staticmethod
    def half(n: int) -> int:
        return div(n, 2)
