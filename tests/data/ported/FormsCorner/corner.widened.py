from __future__ import annotations

__ported__ = "Widened"


class Widened:
    value: int

    def __init__(self, value: int) -> None:
        self.value = value
