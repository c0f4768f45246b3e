from __future__ import annotations

from dataclasses import dataclass

from shim.java import accepts

__ported__ = "Pair"


@accepts("int, String")
@dataclass(frozen=True, eq=False)
class Pair:
    PARTS = 2
    left: int
    right: str

    def __eq__(self, o: object) -> bool:
        return isinstance(p := o, Pair) and p.left == self.left

    def __hash__(self) -> int:
        return self.left

    def __str__(self) -> str:
        return f"{self.left}{self.right}"
