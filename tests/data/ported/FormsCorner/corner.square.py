from __future__ import annotations

# isort: split
from corner.shape import Shape

__ported__ = "Square"


class Square(Shape):
    def __eq__(self, o: object) -> bool:
        return False

    def __hash__(self) -> int:
        return 2
