from __future__ import annotations

from enum import auto

from shim.java import SimpleEnum

__ported__ = "Kinds"


class Kinds(SimpleEnum):
    ONE = auto()
