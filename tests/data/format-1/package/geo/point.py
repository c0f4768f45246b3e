# Ported from Java by protoshim (format 1, checksum d6d736600b11).
from __future__ import annotations

from dataclasses import dataclass

from shim.java import accepts

__ported__ = "example.geo.Point"


@accepts("int, int")
@dataclass(frozen=True, eq=False)
class Point:
    """A place on the grid."""

    x: int
    y: int

    def __str__(self) -> str:
        return f"{self.x}/{self.y}"
