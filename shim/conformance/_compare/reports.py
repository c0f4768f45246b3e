"""What checks and comparisons of files find."""

from __future__ import annotations

from collections import Counter
from dataclasses import asdict, dataclass, field
from typing import Any

from ..._runtime.api import naming
from .._files import Trouble, first_name, place
from .comparison import VERDICTS, Comparison
from .effects import REJECTION
from .groups import Group, Groups, Place, effects_of
from .javas import Java, java_of

MAX_FINDINGS = 100


@dataclass(frozen=True)
class Finding:
    """A message that is not `identical`. In a check, side A is the input and side B is Java's.

    `shim_disagrees` says how the shim's own result differs from Java's. That is a bug in the shim,
    and no part of the verdict.
    """

    comparison: Comparison
    record: int | None = None
    offset: int = 0
    shim_disagrees: str | None = None
    line: int | None = None
    path: str | None = None  # where a report is of several files

    @property
    def verdict(self) -> str:
        return self.comparison.verdict

    @property
    def effect(self) -> str | None:
        return self.comparison.effect

    @property
    def troubles(self) -> list[Trouble]:
        return self.comparison.troubles

    @property
    def trouble(self) -> str | None:
        return self.comparison.trouble

    def describe(self, names: tuple[str, str], limit: int = 10) -> str:
        lines = [self.comparison.describe(names, limit), self.shim_disagrees]
        text = "\n".join(filter(None, lines))
        if self.record is None:
            where = self.path
        else:
            where = ", ".join(filter(None, (self.path, place(self.record, self.offset, self.line))))
        return f"{where}:\n  " + text.replace("\n", "\n  ") if where else text

    def to_json(self) -> dict[str, Any]:
        rest = {key: value for key, value in vars(self).items() if key != "comparison"}
        return {**self.comparison.to_json(), **rest}


@dataclass
class Report:
    """The result for one file, or for a pair. `counts` has every message, by its verdict.

    `findings` has the first hundred that are not identical, and the worst in any case. `troubles`
    starts with the one to undo first. `refused` says that one of them fails the file, whatever
    Java says of its messages. `supplied` says what we added or took off for Java, and `java` which
    Java answered. `groups` counts every difference by cause, field and effect. After a diff,
    `only_order_differs` says that both have the same messages, and `only_spelling_differs` that
    two texts which are not the same stand for the same bytes.
    """

    path: str
    type: str
    release: str
    format: str
    predicted: bool
    counts: Counter[str] = field(default_factory=Counter)
    causes: Counter[str] = field(default_factory=Counter)
    findings: list[Finding] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    troubles: list[Trouble] = field(default_factory=list)
    refused: bool = False
    java: Java | None = None
    only_order_differs: bool = False
    only_spelling_differs: bool = False
    supplied: list[str] = field(default_factory=list)
    _groups: Groups = field(default_factory=Groups, repr=False, compare=False)

    @property
    def groups(self) -> list[Group]:
        damage = Group(self.trouble or "damage", "", REJECTION, 1, [Place(self.path, None, 0)])
        return [damage] * self.refused + self._groups.listed()

    @property
    def effects(self) -> dict[str, int]:
        return effects_of(self.groups)

    @property
    def verdict(self) -> str:
        return "rejected" if self.refused else worst(list(self.counts))

    @property
    def trouble(self) -> str | None:
        return first_name(self.troubles)

    def _add(self, finding: Finding, is_last: bool = False) -> None:
        """`is_last` marks the fault that ends a file, which is always listed."""
        self._list(finding, not self.counts[finding.verdict], is_last)
        self.counts[finding.verdict] += 1
        if (found := finding.comparison).verdict != "identical":
            self.causes.update(found.causes)
            place = Place(finding.path or self.path, finding.record, finding.offset)
            for kind, count in found._kinds.items():
                self._groups.add(kind, count, [place])

    def _list(self, finding: Finding, is_first_of_kind: bool, is_last: bool = False) -> None:
        room = MAX_FINDINGS * (2 if is_first_of_kind or finding.comparison.error else 1)
        is_new_bug = finding.shim_disagrees and not any(f.shim_disagrees for f in self.findings)
        is_notable = finding.verdict != "identical" or finding.shim_disagrees
        if is_last or is_new_bug or (is_notable and len(self.findings) < room):
            self.findings.append(finding)

    def _has_room(self, verdict: str) -> bool:
        return len(self.findings) < MAX_FINDINGS or not self.counts[verdict]

    def _merge(self, later: Report) -> None:
        """Takes in the report on a batch."""
        seen = set(self.counts)
        for finding in later.findings:
            self._list(finding, finding.verdict not in seen)
            seen.add(finding.verdict)
        self.counts.update(later.counts)
        self.causes.update(later.causes)
        self._groups.merge(later._groups)

    def to_json(self) -> dict[str, Any]:
        plain = {name: getattr(self, name) for name in self.__dataclass_fields__ if name[0] != "_"}
        return {
            "verdict": self.verdict,
            "trouble": self.trouble,
            "effects": self.effects,
            **plain,
            "findings": [finding.to_json() for finding in self.findings],
            "groups": [group.to_json() for group in self.groups],
            "troubles": [asdict(trouble) for trouble in self.troubles],
            "java": self.java and asdict(self.java),
        }


def new_report(path: str, cls: Any, predicted: bool) -> Report:
    java = java_of(cls)
    return Report(path, naming.java_name(cls._layout.spec), java.release, "", predicted, java=java)


def worst(verdicts: list[str]) -> str:
    return max(verdicts, key=VERDICTS.index, default="identical")
