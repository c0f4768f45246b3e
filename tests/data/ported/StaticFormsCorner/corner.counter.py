from __future__ import annotations

__ported__ = "Counter"


class Counter:
    count: int = 0
