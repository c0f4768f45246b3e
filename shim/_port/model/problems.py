"""What goes wrong in a translation."""

from __future__ import annotations

from dataclasses import dataclass

from .symbols import ClassInfo


class CannotPort(Exception):
    """Nothing can be written, as when the Java does not compile."""


class Unsupported(Exception):
    """A construct or a member that has no exact Python. Its text follows "cannot port"."""

    def __init__(self, text: str, missing: str = "", partial: ClassInfo | None = None) -> None:
        """`partial` is a class of the shim's that falls short here, and that the JVM has whole."""
        super().__init__(text)
        self.partial = partial
        self.missing = missing or text.partition(": ")[0]  # a class, or else the construct


@dataclass(frozen=True)
class Remark:
    path: str
    line: int
    member: str
    text: str
    missing: str = ""  # for a gap
