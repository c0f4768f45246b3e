"""What a change of schema does to some records, or could do to any."""

from __future__ import annotations

from collections import Counter
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from .._compare import SPELLING, Group, Place, worst_effect
from .changes import Change


@dataclass(frozen=True)
class Example:
    """A record with what its writer meant and its reader got. A witness has no `path`.

    `content` is what the reader was given, unless that is over a megabyte.
    """

    type: str
    content: bytes | str | None
    written: str
    read: str
    path: str | None = None
    record: int | None = None
    offset: int = 0


@dataclass
class Harm:
    """One effect in one direction and encoding. With no `records`, its example is a witness."""

    effect: str
    direction: str
    encoding: str
    records: int
    example: Example


@dataclass
class SchemaChange:
    """`records` counts those that it harms. `effect` is the worst on them, or else on any record.

    A harmless change has `spelling`. `reason` says why one has no witness.
    """

    field: str
    cause: str
    effect: str
    records: int
    harms: list[Harm]
    reason: str = ""
    file: str | None = None
    line: int | None = None


class _Case(NamedTuple):
    change: Change
    effect: str
    direction: str
    encoding: str


@dataclass
class Tally:
    """What one file shows, or all."""

    records: int = 0
    touched: Counter[Change] = field(default_factory=Counter)
    harms: dict[_Case, Harm] = field(default_factory=dict)
    unjudged: Counter[str] = field(default_factory=Counter)  # by encoding
    warnings: list[str] = field(default_factory=list)

    def note(self, change: Change, harm: Harm) -> None:
        case = _Case(change, harm.effect, harm.direction, harm.encoding)
        if (first := self.harms.setdefault(case, harm)) is not harm:
            first.records += harm.records

    def add(self, other: Tally) -> None:
        self.records += other.records
        self.touched += other.touched
        self.unjudged += other.unjudged
        self.warnings += other.warnings
        for case, harm in other.harms.items():
            self.note(case.change, harm)

    def judged(self, change: Change) -> SchemaChange:
        harms = [harm for case, harm in self.harms.items() if case.change == change]
        records = self.touched[change]
        effects = [harm.effect for harm in harms if harm.records or not records]
        effect, reason = worst_effect([*effects, change.effect]), "" if harms else change.reason
        return SchemaChange(change.field, change.cause, effect, records, harms, reason)


@dataclass
class CompatReport:
    """`records` is `None` where no data was given, and then any possible harm counts.

    The shim reads the records. `confirmed` counts the examples that live Java has read alike.
    """

    types: list[str]
    java: list[str]
    changes: list[SchemaChange]
    records: int | None = None
    files: int = 0
    confirmed: int = 0
    errors: list[dict[str, str]] = field(default_factory=list)
    skipped: list[dict[str, str]] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def groups(self) -> list[Group]:
        """The harms that count, by field and effect."""
        found: dict[tuple[str, str, str], Group] = {}
        for change in self.changes:
            if self.records is None and not change.harms and change.effect != SPELLING:
                key = change.cause, change.field, change.effect
                found[key] = Group(*key)
            for harm in (x for x in change.harms if x.records or self.records is None):
                key, example = (change.cause, change.field, harm.effect), harm.example
                places = (
                    [Place(example.path, example.record, example.offset)] if example.path else []
                )
                group = found.setdefault(key, Group(*key, 0, places))
                group.count = max(group.count, harm.records)
        return list(found.values())

    @property
    def verdict(self) -> str:
        return "breaking" if self.groups else "unknown" if self.errors else "safe"

    def to_json(self) -> dict[str, Any]:
        def plain(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
            return {key: x.hex() if isinstance(x, bytes) else x for key, x in pairs}

        return {"verdict": self.verdict, **asdict(self, dict_factory=plain)}
