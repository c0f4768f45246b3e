"""Differences by cause and field, in constant memory however many there are."""

from __future__ import annotations

import dataclasses
import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from .effects import EFFECTS

MAX_GROUPS, MAX_PLACES = 1000, 3
OTHER_FIELDS, OTHER_ERRORS = "(other fields)", "other errors"
_SUBSCRIPT = re.compile(r"""(?<=[^.])\[(?:"(?:\\.|[^"\\])*"(?:\.\.\.)?|[^]"]*)\]""")


def field_of(path: str) -> str:
    """Without the indexes and keys on the way to it."""
    return _SUBSCRIPT.sub("[]", path)


def cause_of_error(error: str) -> str:
    """Without its places and sizes."""
    return re.sub(r"(?<!UTF-)\b\d[\d,]*\b", "N", error.partition("\n")[0])[:200]


class Kind(NamedTuple):
    """What the differences of one group have in common."""

    cause: str
    field: str
    effect: str


class Place(NamedTuple):
    path: str
    record: int | None
    offset: int


@dataclasses.dataclass
class Group:
    """`count` is of differences, and `places` has the first three records with one."""

    cause: str
    field: str
    effect: str
    count: int = 0
    places: list[Place] = dataclasses.field(default_factory=list)

    @property
    def kind(self) -> Kind:
        return Kind(self.cause, self.field, self.effect)

    def to_json(self) -> dict[str, object]:
        return vars(self) | {"places": [place._asdict() for place in self.places]}


class Groups:
    def __init__(self) -> None:
        self._found: dict[Kind, Group] = {}

    def add(self, kind: Kind, count: int, places: Iterable[Place]) -> None:
        if kind not in self._found and len(self._found) >= MAX_GROUPS:
            kind = (
                kind._replace(field=OTHER_FIELDS)
                if kind.field
                else kind._replace(cause=OTHER_ERRORS)
            )
        group = self._found.get(kind) or self._found.setdefault(kind, Group(*kind))
        group.count += count
        group.places += list(places)[: MAX_PLACES - len(group.places)]

    def merge(self, later: Groups) -> None:
        for kind, group in later._found.items():
            self.add(kind, group.count, group.places)

    def listed(self) -> list[Group]:
        """The largest first."""
        return sorted(self._found.values(), key=lambda group: -group.count)


def merged(groups: Iterable[Group]) -> list[Group]:
    found = Groups()
    for group in groups:
        found.add(group.kind, group.count, group.places)
    return found.listed()


def effects_of(groups: Iterable[Group]) -> dict[str, int]:
    """How many differences have each effect."""
    counts = Counter[str]()
    for group in groups:
        counts[group.effect] += group.count
    return {effect: counts[effect] for effect in EFFECTS if counts[effect]}
