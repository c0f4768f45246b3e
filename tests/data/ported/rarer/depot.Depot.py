# Ported from Java by protoshim (format 1, checksum cb6de7c2dab4).
from __future__ import annotations

from enum import auto

from shim.java import SimpleEnum, accepts, to_string


class Depot:
    class Size(SimpleEnum):
        SMALL = auto()
        LARGE = auto()

    @staticmethod
    @accepts("Object")
    def label(value: object) -> str:
        return f"<{to_string(value)}>"
