from __future__ import annotations


class ScopesBase:
    def name(self) -> str:
        return "base"
