# Ported from Java by protoshim (format 1, checksum f2a38e4b4a7c).
"""It has no tests, and is still not part of the program."""

from __future__ import annotations

__ported__ = "depot.Asserting"


def same(a: str, b: str) -> None:
    assert b == a
