from __future__ import annotations

__ported__ = "Partial"


class Partial:
    first: int

    def __init__(self, first: int, unused: int) -> None:
        self.first = first
