# Ported from Java by protoshim (format 1, checksum cf7867b76a43).
from __future__ import annotations


class Asserting:
    """It has no tests, and is still not part of the program."""

    @staticmethod
    def same(a: str, b: str) -> None:
        assert b == a
