from __future__ import annotations

__ported__ = "Base"


class Base:
    @staticmethod
    def one() -> int:
        return 1
