"""What goes wrong in a translation."""

from __future__ import annotations

from dataclasses import dataclass


class CannotPort(Exception):
    """Nothing can be written, as when the Java does not compile."""


class Unsupported(Exception):
    """A construct or a member that has no exact Python. Its text follows "cannot port"."""

    def __init__(self, text: str, missing: str = "") -> None:
        super().__init__(text)
        self.missing = missing or text.partition(": ")[0]  # a class, or else the construct


@dataclass(frozen=True)
class Remark:
    path: str
    line: int
    member: str
    text: str
    missing: str = ""  # for a gap
