from __future__ import annotations

__ported__ = "Limits"


class Limits:
    HIGHEST = 9
