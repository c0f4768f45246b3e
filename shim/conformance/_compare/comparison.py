"""The verdict on two encodings of one message type."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from ..._runtime.api import (
    InvalidProtocolBufferException,
    Layout,
    Walker,
    known_extensions,
    plan_of,
)
from .._files import Inspection, Piece, Record, ShimSide, Trouble, first_name, layout_of_class
from .causes import MAX_LISTED, Differ
from .differences import Difference
from .effects import LOSS, REJECTION, SPELLING, worst_effect
from .embedded import Embedded
from .groups import Kind, cause_of_error, field_of

VERDICTS = ("identical", "equivalent", "different", "rejected")  # from the best to the worst


@dataclass(frozen=True)
class Comparison:
    """`verdict` is `identical`, `equivalent`, `different`, or `rejected` with an `error`.

    `causes` counts every difference, and `differences` lists the first thousand.
    """

    verdict: str
    differences: list[Difference] = field(default_factory=list)
    causes: dict[str, int] = field(default_factory=dict)
    error: str | None = None
    troubles: list[Trouble] = field(default_factory=list)
    _by_field: dict[Kind, int] = field(default_factory=dict, repr=False, compare=False)

    @property
    def _kinds(self) -> dict[Kind, int]:
        if self.error:  # which is for a record that only one side has, too
            effect = REJECTION if self.verdict == "rejected" else LOSS
            return {Kind(cause_of_error(self.error), "", effect): 1}
        return self._by_field

    @property
    def effect(self) -> str | None:
        """The worst of its differences."""
        return worst_effect(kind.effect for kind in self._kinds) if self._kinds else None

    @property
    def trouble(self) -> str | None:
        return first_name(self.troubles)

    def describe(self, names: tuple[str, str] = ("A", "B"), limit: int = 10) -> str:
        lines = [self.error] if self.error else []
        lines += [difference.describe(names) for difference in self.differences[:limit]]
        if (total := sum(self.causes.values())) > limit:
            counts = ", ".join(f"{count:,} {cause}" for cause, count in self.causes.items())
            lines.append(f"... {total:,} differences in all: {counts}")
        return "\n".join(lines + [trouble.describe() for trouble in self.troubles])

    def to_json(self) -> dict[str, Any]:
        plain = asdict(replace(self, _by_field={}))
        del plain["_by_field"]
        return {**plain, "effect": self.effect, "trouble": self.trouble}


def diff(a: bytes, b: bytes, cls: type, inside: Mapping[str, type] | None = None) -> Comparison:
    """Compares two serializations of `cls` as its Java release reads them. Needs no JVM.

    `inside` has the class of the message that a bytes field holds, by the field's name.
    """
    side, troubles = ShimSide(cls), list[Trouble]()
    for name, data in (("A", a), ("B", b)):
        inspection = Inspection(side)
        inspection.parse(Piece(Record(bytes(data))))
        troubles += inspection.troubles(side_name=name)
    return replace(compare(a, b, cls, Embedded(side.cls._layout, inside)), troubles=troubles)


def compare(
    a: bytes, b: bytes, cls: Any, embedded: Embedded | None = None, parse: str = "parseFrom"
) -> Comparison:
    extensions, messages = known_extensions(layout_of_class(cls)), []
    a, b = bytes(a), bytes(b)
    for name, data in (("A", a), ("B", b)):
        try:
            messages.append(getattr(cls.parser(), parse)(data, extensions))
        except InvalidProtocolBufferException as error:
            return Comparison("rejected", error=f"Java rejects {name}: {error.getMessage()}")
    if a == b:
        return Comparison("identical")
    verdict = "equivalent" if messages[0] == messages[1] else "different"
    return _with_differences(verdict, a, b, messages[0]._layout, embedded)


def compare_with_rewritten(content: bytes, written: bytes, cls: Any) -> Comparison:
    """`written` is what Java writes for `content`, so a mere spelling cannot break `equals`."""
    found = _with_differences("equivalent", content, written, cls._layout, None)
    return found if found.effect in (None, SPELLING) else compare(content, written, cls)


def _differ(
    a: bytes, b: bytes, layout: Layout, embedded: Embedded | None, is_brief: bool
) -> Differ:
    extensions, inside = known_extensions(layout), (embedded or Embedded(layout)).layout
    differ = Differ(Walker(a, layout, extensions), Walker(b, layout, extensions), inside, is_brief)
    differ.compare(plan_of(layout))
    return differ


def brief_differences(a: bytes, b: bytes, layout: Layout, embedded: Embedded) -> Differ:
    """Counts the differences of two valid encodings, and describes none."""
    return _differ(a, b, layout, embedded, is_brief=True)


def _with_differences(
    verdict: str, a: bytes, b: bytes, layout: Layout, embedded: Embedded | None
) -> Comparison:
    differ, causes = _differ(a, b, layout, embedded, is_brief=False), Counter[str]()
    by_field = {Kind(*kind): count for kind, count in differ.counts.items()}
    for kind, count in by_field.items():
        causes[kind.cause] += count
    return Comparison(verdict, differ.listed, dict(causes.most_common()), _by_field=by_field)


def comparison_of(verdict: str, differences: Iterable[Difference]) -> Comparison:
    listed, causes, by_field = list[Difference](), Counter[str](), Counter[Kind]()
    for difference in differences:
        causes[difference.cause] += 1
        by_field[Kind(difference.cause, field_of(difference.path), difference.effect)] += 1
        if len(listed) < MAX_LISTED:
            listed.append(difference)
    return Comparison(verdict, listed, dict(causes.most_common()), _by_field=by_field)


def describe_differences(a: bytes, b: bytes, cls: type, names: tuple[str, str]) -> str:
    if cls._layout.dynamic:  # type: ignore[attr-defined]
        return f"  {names[0]}  {a.hex()}\n  {names[1]}  {b.hex()}"
    return compare(a, b, cls, parse="parsePartialFrom").describe(names)
