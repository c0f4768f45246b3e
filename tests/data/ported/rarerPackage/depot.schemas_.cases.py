# Ported from Java by protoshim (format 1, checksum db3c4c0dbef1).
from __future__ import annotations

from typing import Any

from shim.java import Array, accepts
from shim.java.util.stream import Stream

__ported__ = "depot.schemas.Cases"


def packed() -> Stream[Any]:
    return Stream.of(tuple(Array(["a", 1])))


@accepts("?")
def first(given: Any) -> object:
    return Array(given)[0]
