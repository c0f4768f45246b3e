from __future__ import annotations


class Base:
    @staticmethod
    def one() -> int:
        return 1
