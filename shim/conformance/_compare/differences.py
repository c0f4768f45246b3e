"""One place where two encodings differ."""

from __future__ import annotations

from dataclasses import dataclass

from .effects import SPELLING


@dataclass(frozen=True)
class Difference:
    """One place where two encodings differ. An offset is `None` where that side has nothing.

    `effect` is `spelling`, `loss` where only one side has something, or `value`.
    """

    cause: str
    path: str
    offset_a: int | None
    offset_b: int | None
    a: str
    b: str
    effect: str = SPELLING

    def describe(self, names: tuple[str, str] = ("A", "B")) -> str:
        effect = "" if self.effect == self.cause else f" ({self.effect})"
        lines = [f"{self.path or '(message)'}: {self.cause}{effect}"]
        width = max(map(len, names))
        for name, offset, text in zip(
            names, (self.offset_a, self.offset_b), (self.a, self.b), strict=True
        ):
            place = "" if offset is None else f" (byte {offset})"
            lines.append(f"  {name:<{width}}  {text}{place}")
        return "\n".join(lines)
