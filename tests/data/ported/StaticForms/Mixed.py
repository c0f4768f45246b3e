from __future__ import annotations

from shim.java import div


class Mixed:
    unused: int = 0

    @staticmethod
    def half(n: int) -> int:
        return div(n, 2)
