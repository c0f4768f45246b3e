from __future__ import annotations

__ported__ = "ScopesBase"


class ScopesBase:
    def name(self) -> str:
        return "base"
