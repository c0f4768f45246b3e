"""Differences by cause and field, in constant memory however many there are."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Iterable
from typing import NamedTuple

MAX_GROUPS, MAX_PLACES = 1000, 3
_OTHERS = "(other fields)"
_SUBSCRIPT = re.compile(r"""\[(?:"(?:\\.|[^"\\])*"(?:\.\.\.)?|[^]"]*)\]""")


def field_of(path: str) -> str:
    """Without the indexes and keys on the way to it."""
    return _SUBSCRIPT.sub("[]", path)


def cause_of_error(error: str) -> str:
    """Without its places and sizes."""
    return re.sub(r"\b\d[\d,]*\b", "N", error.partition("\n")[0])[:200]


class Place(NamedTuple):
    path: str
    record: int | None
    offset: int


@dataclasses.dataclass
class Group:
    """`count` is of differences, and `places` has the first three records with one."""

    cause: str
    field: str
    count: int = 0
    places: list[Place] = dataclasses.field(default_factory=list)

    def to_json(self) -> dict[str, object]:
        return vars(self) | {"places": [place._asdict() for place in self.places]}


class Groups:
    def __init__(self) -> None:
        self._found: dict[tuple[str, str], Group] = {}

    def add(self, cause: str, name: str, count: int, places: Iterable[Place]) -> None:
        if (cause, name) not in self._found and len(self._found) >= MAX_GROUPS:
            cause, name = (cause, _OTHERS) if name else ("other errors", "")
        group = self._found.get((cause, name)) or self._found.setdefault(
            (cause, name), Group(cause, name)
        )
        group.count += count
        group.places += list(places)[: MAX_PLACES - len(group.places)]

    def listed(self) -> list[Group]:
        """The largest first."""
        return sorted(self._found.values(), key=lambda group: -group.count)
