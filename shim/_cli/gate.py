"""Which differences fail a command: all, but for the allowed effects and those in a baseline."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

import click

from ..conformance._compare import EFFECTS, Baseline, Group, Known
from ..conformance._files import CannotRun
from . import output
from .settings import settings

NEW, KNOWN, ALLOWED = "new", "known", "allowed"


class Row(NamedTuple):
    """One kind of difference. `subject` is the type, and `where` says where to look first."""

    subject: str
    group: Group
    where: str = ""


class Gate:
    def __init__(self, command: str, allowed: set[str], path: str | None, updates: bool) -> None:
        self._command, self._allowed, self._updates = command, allowed, updates
        self.baseline = Baseline(Path(path), may_be_missing=updates) if path else None
        self.rows: list[Row] = []
        self.gone: list[Known] = []

    @property
    def has_policy(self) -> bool:
        return bool(self._allowed or self.baseline)

    def _known(self, row: Row) -> Known | None:
        return Known.of(f"{self._command} {row.subject}", row.group.kind)

    def standing(self, row: Row) -> str:
        if row.group.effect in self._allowed:
            return ALLOWED
        known = self.baseline and self._known(row)
        return (
            KNOWN
            if self.baseline and known and (self._updates or known in self.baseline.known)
            else NEW
        )

    def passes(self, subject: str, groups: Iterable[Group]) -> bool:
        return all(self.standing(Row(subject, group)) != NEW for group in groups)

    @property
    def new(self) -> list[Row]:
        return [row for row in self.rows if self.standing(row) == NEW]

    def judge(self, subjects: Iterable[str], rows: Iterable[Row], is_whole: bool = True) -> None:
        """A run that is not whole says nothing of what has gone, and updates nothing."""
        self.rows = sorted(rows, key=lambda row: -EFFECTS.index(row.group.effect))
        if self.baseline is None or not is_whole:
            if self._updates:
                output.warn("the baseline was not updated, since some input could not be checked")
            return
        scopes, found = [f"{self._command} {x}" for x in subjects], set(map(self._known, self.rows))
        self.gone = [x for x in self.baseline.known if x.scope in scopes and x not in found]
        if self._updates:
            kept = (self._known(row) for row in self.rows if self.standing(row) == KNOWN)
            self.baseline.update(scopes, filter(None, kept))

    def say(self, limit: int) -> None:
        if not self.has_policy:
            return
        label = NEW if self.baseline else "not allowed"
        for row in self.new[:limit]:
            what = ": ".join(filter(None, (row.group.field, row.group.cause)))
            output.say(f"{label}: {row.group.effect}  {output.one_line(what)}")
        for known in self.gone:
            output.say(f"gone from the baseline: {known.effect}  {known.what}")
        standings = list(map(self.standing, self.rows))
        counts = (f"{standings.count(x):,} {x}" for x in (NEW, KNOWN, ALLOWED) if x in standings)
        if self._updates and self.baseline:
            output.say(f"The known differences are in {self.baseline.path}.")
        kinds = f" Kinds of difference: {', '.join(counts)}." if standings else ""
        output.say(f"It {'fails' if self.new else 'passes'}.{kinds}")

    def to_json(self) -> dict[str, object]:
        new = [{"type": row.subject, **row.group.kind._asdict()} for row in self.new]
        return (
            {"new": new, "gone": [known._asdict() for known in self.gone]}
            if self.has_policy
            else {}
        )


def _effects(words: Iterable[str]) -> set[str]:
    found = {part.strip().lower() for word in words for part in word.split(",")}
    if odd := sorted(found - set(EFFECTS)):
        raise CannotRun(f"{odd[0]!r} is not an effect. Choose from {', '.join(EFFECTS)}.")
    return found


def gate_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Passes them on as `gate`."""

    @click.option(
        "--allow",
        multiple=True,
        metavar="EFFECT",
        help=f"Let differences of this effect pass: {', '.join(EFFECTS)}. Repeat it for more.",
    )
    @click.option(
        "--baseline",
        type=click.Path(dir_okay=False),
        help="Let the differences that this file lists pass.",
    )
    @click.option(
        "--update-baseline", is_flag=True, help="Write this run's differences to the baseline file."
    )
    @functools.wraps(command)
    def with_gate(
        allow: tuple[str, ...], baseline: str | None, update_baseline: bool, **rest: Any
    ) -> Any:
        baseline = baseline or next(iter(settings()["baseline"]), None)
        if update_baseline and not baseline:
            raise CannotRun("--update-baseline needs --baseline FILE.")
        name, allowed = (
            click.get_current_context().command.name,
            _effects(allow or settings()["allow"]),
        )
        return command(gate=Gate(name or "", allowed, baseline, update_baseline), **rest)

    return with_gate
