# Ported from Java by protoshim (format 1, checksum b630d12a9970).
from __future__ import annotations

from enum import auto

from shim.java import SimpleEnum, accepts, int32, to_string
from shim.java.lang import IllegalArgumentException, Integer, String
from shim.java.util import Map, TreeMap


class Stock:
    class Size(SimpleEnum):
        SMALL = auto()
        MEDIUM = auto()
        LARGE = auto()

    _counts: Map[str, int]

    def __init__(self) -> None:
        self._counts = TreeMap()

    @accepts("String, int")
    def add(self, name: str | None, count: int) -> int:
        if count < 0:
            raise IllegalArgumentException("negative count of " + to_string(name))
        return self._counts.merge(name, count, lambda a, b: Integer.sum(a, b))

    def total(self) -> int:
        total = 0
        for count in self._counts.values():
            total = int32(total + count)
        return total

    @staticmethod
    @accepts("Stock.Size, long")
    def weight(size: Stock.Size, count: int) -> float:
        return float(count) * (2.5 if size is Stock.Size.LARGE else 1.0)

    @staticmethod
    @accepts("String")
    def isBlank(name: str | None) -> bool:
        return name is None or not String.trim(name)
