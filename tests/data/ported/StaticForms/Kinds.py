from __future__ import annotations

from enum import auto

from shim.java import SimpleEnum


class Kinds(SimpleEnum):
    ONE = auto()
