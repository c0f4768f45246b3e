# Ported from Java by protoshim (format 1, checksum 3f6291f063f5).
from __future__ import annotations

from enum import auto

from shim.java import SimpleEnum, accepts, to_string

__ported__ = "depot.Depot"


class Depot:
    class Size(SimpleEnum):
        SMALL = auto()
        LARGE = auto()

    @staticmethod
    @accepts("Object")
    def label(value: object) -> str:
        return f"<{to_string(value)}>"
