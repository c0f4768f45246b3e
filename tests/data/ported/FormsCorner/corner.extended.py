from __future__ import annotations

# isort: split
from corner.shape import Shape

__ported__ = "Extended"


class Extended(Shape):
    n: int

    def __init__(self, n: int) -> None:
        self.n = n
