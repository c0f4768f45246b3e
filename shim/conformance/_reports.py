"""What checks and comparisons of files find."""

from __future__ import annotations

from collections import Counter
from dataclasses import asdict, dataclass, field
from typing import Any

from ._diff import VERDICTS, Comparison

MAX_FINDINGS = 100


@dataclass(frozen=True)
class Finding:
    """A message that is not `identical`. In a check, side A is the input and side B is Java's.

    `shim_disagrees` says how the shim's own result differs from Java's, which is a bug in the shim.
    """

    comparison: Comparison
    record: int | None = None
    offset: int = 0
    shim_disagrees: str | None = None

    @property
    def verdict(self) -> str:
        return worst([self.comparison.verdict, "different" if self.shim_disagrees else "identical"])

    def describe(self, names: tuple[str, str], limit: int = 10) -> str:
        lines = [self.comparison.describe(names, limit), self.shim_disagrees]
        text = "\n".join(filter(None, lines))
        if self.record is None:
            return text
        return f"record {self.record} at offset {self.offset}:\n  " + text.replace("\n", "\n  ")

    def to_json(self) -> dict[str, Any]:
        rest = {key: value for key, value in asdict(self).items() if key != "comparison"}
        return {**self.comparison.to_json(), **rest, "verdict": self.verdict}


@dataclass
class Report:
    """The result for one file, or for a pair. `counts` has every message, by its verdict.

    `findings` has the first hundred that are not identical, and the worst in any case.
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

    @property
    def verdict(self) -> str:
        return worst(list(self.counts))

    def _add(self, finding: Finding) -> None:
        is_first_of_kind = not self.counts[finding.verdict] or finding.comparison.error is not None
        self.counts[finding.verdict] += 1
        self.causes.update(finding.comparison.causes)
        room = MAX_FINDINGS * (2 if is_first_of_kind else 1)
        if finding.verdict != "identical" and len(self.findings) < room:
            self.findings.append(finding)

    def to_json(self) -> dict[str, Any]:
        plain = {name: getattr(self, name) for name in self.__dataclass_fields__}
        return {"verdict": self.verdict, **plain, "findings": [f.to_json() for f in self.findings]}


def worst(verdicts: list[str]) -> str:
    return max(verdicts, key=VERDICTS.index, default="identical")
