# Ported from Java by protoshim (format 1, checksum ac2469f16fb1).
from __future__ import annotations

from typing import Any

from shim.java import Array, accepts
from shim.java.util.stream import Stream


class Cases:
    @staticmethod
    def packed() -> Stream[Any]:
        return Stream.of(tuple(Array(["a", 1])))

    @staticmethod
    @accepts("?")
    def first(given: Any) -> object:
        return Array(given)[0]
