from __future__ import annotations

from dataclasses import dataclass

from shim.java import accepts
from shim.java.lang import Long, Record

# isort: split
from corner.has_name import HasName

__ported__ = "Span"


@accepts("int, long, String")
@dataclass(frozen=True, eq=False)
class Span(Record, HasName):
    start_at: int
    end_at: int
    _name: str | None

    def name(self) -> str:
        return self._name

    _boxes = {"end_at": Long}  # noqa: RUF012
    _names = ("startAt", "endAt", "name")
