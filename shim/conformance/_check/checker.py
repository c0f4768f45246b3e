"""Checks messages and files against Java."""

from __future__ import annotations

from copy import copy
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from ..._runtime.api import Walker, as_batch, class_of, scanner
from .._compare import (
    SPELLING,
    VALUE,
    Comparison,
    Difference,
    Finding,
    compare,
    compare_with_rewritten,
    comparison_of,
    java_of,
)
from .._files import (
    Glance,
    InputError,
    Inspection,
    Outcome,
    Parsed,
    PastLimit,
    Piece,
    Record,
    ShimSide,
    Trouble,
)
from .._generate import plain_inputs
from .._sides import JavaSide, Side, agree

_IDENTICAL = Comparison("identical")
_EFFECTS = {"equivalent": SPELLING, "different": VALUE}  # where only Java's `equals` can say
_NOT_AS_GIVEN = scanner.REWRITTEN | scanner.INCOMPLETE | scanner.IRREGULAR
_UNKNOWN_FIELD = bytes.fromhex("f8ffffff0f01")


class Answer(NamedTuple):
    """One Java's finding on one message. `outcome` is `None` where the message cannot be had."""

    finding: Finding
    outcome: Outcome | None = None
    has_unknown_fields: bool = False


class Question(NamedTuple):
    jvm: bool = True  # else the shim predicts
    deterministic: bool = False  # whether Java writes in that mode
    is_delegated: bool = False  # whether workers ask Java about most records


class Checker:
    def __init__(self, cls: Any, question: Question, must_link: bool = False) -> None:
        """With `must_link`, classes that do not fit their runtime raise `CannotLoad` at once."""
        self.shim = ShimSide(cls, question.deterministic)
        self.runs_java = question.jvm
        self._started = cache(JavaSide)  # which copies share
        self.is_exact = java_of(cls).exact_model
        self.has_schema = not cls._layout.spec.file.is_placeholder
        self.inspection = Inspection(self.shim if self.has_schema else None)
        self._pool = cls._layout.spec.file.pool
        self._held: dict[str, Side | None] = {}
        if self.runs_java and not question.is_delegated:
            self._started(self.shim)
        if must_link and self.java:  # Java links a call only when it is first made
            for data in (b"", _UNKNOWN_FIELD, *plain_inputs(cls, len(cls._layout.slots))):
                self.java.outcome(data)

    @property
    def java(self) -> JavaSide | None:
        """Started by the first question. A process that reads for workers may have none."""
        return self._started(self.shim) if self.runs_java else None

    def answer(self, piece: Piece) -> Answer:
        content, _, number, offset = piece.record
        if piece.fault:
            comparison = Comparison("rejected", error=piece.fault.problem)
            return Answer(Finding(comparison, number, offset, line=piece.line))
        if self.shim.deterministic and isinstance(content, str):
            raise InputError(f"it is {piece.record.syntax}, and only bytes can be deterministic")
        parsed, javas, problem = self._read(piece)
        if javas.data is None:
            at = self._first_fault(content) if isinstance(content, bytes) else None
            place = "" if at is None else f" at byte {at}"
            error = f"Java rejects it{place}: {parsed.refusal(javas)}"
            comparison = Comparison("rejected", error=error)
        elif isinstance(content, str) or content == javas.data:
            comparison = _IDENTICAL
        else:
            comparison = self._compare(content, javas.data)
        finding = Finding(comparison, number, offset, problem, piece.line)
        return Answer(finding, javas, parsed.has_unknown_fields)

    def _first_fault(self, data: bytes) -> int | None:
        layout = self.shim.cls._layout
        return Walker(data, layout, self.shim.extensions).first_fault(layout)

    def message(self, piece: Piece) -> Any:
        """Java's own object where it runs, for a record that it accepts."""
        return (self.java or self.shim).parse(piece.record.content, piece.record.syntax)

    @property
    def default(self) -> Any:
        return (self.java or self.shim).cls.getDefaultInstance()

    def unpack(self, name: str, data: bytes) -> Any:
        """What an `Any` holds; `None` where this Java lacks the type, or refuses the bytes."""
        if name not in self._held:
            found = self.shim.types.find(name)
            side = ShimSide(class_of(found._spec)) if found else None
            is_live = side and self.java and side.cls._layout.spec.file.pool is self._pool
            self._held[name] = JavaSide(side) if side and is_live else side
        held = self._held[name]
        return held.parse(data) if held and held.outcome(data).data is not None else None

    def with_inspection(self, inspection: Inspection) -> Checker:
        other = copy(self)
        other.inspection = inspection
        return other

    def written_for(self, glance: Glance) -> list[bytes | None]:
        """What Java writes for each record of a batch; `None` where it must be asked alone."""
        contents, unknown = glance.batch.contents, [None] * len(glance.masks)
        if not self.is_exact or glance.side is None or (self.runs_java and self.shim.sorts):
            return list(unknown)
        is_plain = not self.shim.sorts and not any(
            mask & _NOT_AS_GIVEN for mask in set(glance.masks)
        )
        written = contents if is_plain else list(map(glance.written, range(len(contents))))
        if self.java is None:
            return written
        if is_plain:
            given = expected = as_batch(contents)
        else:
            given = as_batch(x for x, y in zip(contents, written, strict=True) if y is not None)
            expected = as_batch(each for each in written if each is not None)
        count = len(written) - written.count(None)
        return written if self.java.rewriter.writes(given, count, expected) else list(unknown)

    def _read(self, piece: Piece) -> tuple[Parsed, Outcome, str | None]:
        """By us and by Java, and how we disagree where we should not."""
        content, syntax = piece.record.content, piece.record.syntax
        if self.java is None:
            parsed = self.inspection.parse(piece)
            return parsed, self._outcome(parsed), None
        javas = self.java.outcome(content, syntax)
        if not self.is_exact and javas.data is not None:
            is_read_alike = self.has_schema and not self.shim.outcome(content, syntax).throws
            if not is_read_alike:  # so we would look for damage where Java sees none
                return Parsed(), javas, None
        try:
            parsed = self.inspection.parse(piece)
        except PastLimit:
            return Parsed(), javas, None
        if not self.is_exact or agree(ours := self._outcome(parsed), javas, self.shim.cls):
            return parsed, javas, None
        return parsed, javas, self._disagreement(ours, javas)

    def _outcome(self, parsed: Parsed) -> Outcome:
        return parsed.outcome() if parsed.error else Outcome(self.shim.written(parsed.message))

    def _compare(self, content: bytes, written: bytes) -> Comparison:
        if self.is_exact or self.java is None:
            return compare_with_rewritten(content, written, self.shim.cls)
        found = compare(content, written, self.shim.cls)
        verdict = "equivalent" if self.java.finds_equal(content, written) else "different"
        if not self.has_schema or found.error:
            found = comparison_of(verdict, _by_number(found.differences, verdict))
        if found.effect is None or (verdict == "different" and found.effect == SPELLING):
            whole = Difference("rewritten", "", 0, 0, "as given", "other bytes", _EFFECTS[verdict])
            return comparison_of(verdict, [*found.differences, whole])
        return replace(found, verdict=verdict)

    def _disagreement(self, ours: Outcome, javas: Outcome) -> str:
        if ours.data is not None and javas.data is not None:
            detail = compare(ours.data, javas.data, self.shim.cls).describe(("shim", "Java"))
        else:
            detail = f"it gives {str(ours)[:300]}"
        return f"The shim disagrees with Java here, which is a bug in the shim:\n{detail}"

    def troubles(self) -> list[Trouble]:
        return self.inspection.troubles(self._javas_outcome if self.runs_java else None)

    def _javas_outcome(self, content: bytes | str, syntax: str) -> Outcome:
        return self._started(self.shim).outcome(content, syntax)


def _by_number(differences: list[Difference], verdict: str) -> list[Difference]:
    """Without a schema every field is unknown to us, which is not why Java writes it otherwise."""
    return [
        replace(
            found,
            cause="field order" if found.a.startswith("in the order") else "rewritten",
            effect=SPELLING if found.effect == SPELLING else _EFFECTS[verdict],
        )
        if found.cause == "unknown fields"
        else found
        for found in differences
    ]


def check(
    content: bytes | str,
    cls: type,
    syntax: str = "binary",
    jvm: bool = True,
    deterministic: bool = False,
) -> Finding:
    """Whether Java accepts one message, and writes the same bytes back. Nothing is unwrapped.

    For the syntaxes `text` and `json`, whether Java's parser accepts it. With `jvm=False` the shim
    predicts Java's part. The verdict is Java's alone: see `trouble` for damage that Java takes.
    """
    if syntax not in ("binary", "text", "json") or isinstance(content, str) == (syntax == "binary"):
        raise ValueError("check takes bytes, or a str with syntax='text' or syntax='json'")
    content = content if isinstance(content, str) else bytes(content)
    checker = Checker(cls, Question(jvm, deterministic))
    finding = checker.answer(Piece(Record(content, syntax))).finding
    return replace(finding, comparison=replace(finding.comparison, troubles=checker.troubles()))
