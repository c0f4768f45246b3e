from __future__ import annotations

from dataclasses import dataclass

from shim.java import accepts
from shim.java.lang import Long, Record

# isort: split
from HasName import HasName


@accepts("int, long, String")
@dataclass(frozen=True, eq=False)
class Span(Record, HasName):
    startAt: int
    endAt: int
    _name: str | None

    def name(self) -> str:
        return self._name

    _boxes = {"endAt": Long}  # noqa: RUF012
