from __future__ import annotations

# isort: split
from Shape import Shape


class Square(Shape):
    def equals(self, o: object) -> bool:
        return False

    def hashCode(self) -> int:
        return 2
