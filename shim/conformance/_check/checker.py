"""Checks messages and files against Java."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from ..._runtime.api import Malformed, Walker, class_of
from .._compare import (
    SPELLING,
    VALUE,
    Comparison,
    Difference,
    Finding,
    Report,
    compare,
    compare_with_rewritten,
    comparison_of,
    java_of,
    new_report,
)
from .._files import (
    InputError,
    Inspection,
    MessageFile,
    Outcome,
    Parsed,
    PastLimit,
    Piece,
    Progress,
    Record,
    ShimSide,
    StrPath,
    Trouble,
    identical_spans,
)
from .._generate import plain_inputs
from .._sides import JavaSide, Side, agree

_IDENTICAL = Comparison("identical")
_EFFECTS = {"equivalent": SPELLING, "different": VALUE}  # where only Java's `equals` can say
_UNKNOWN_FIELD = bytes.fromhex("f8ffffff0f01")


def fault_offset(data: bytes, side: ShimSide) -> int | None:
    """The first byte at which malformed input goes wrong."""
    layout = side.cls._layout
    walker = Walker(data, layout, side.extensions)

    def visit(spans: Iterator[Any], depth: int) -> None:
        for span in spans:
            if span.slot and span.slot.is_message:
                if not walker.is_sound(span, depth):
                    visit(walker.children(span, depth), depth + 1)
            elif span.slot:
                for _ in walker.values(span):
                    pass

    try:
        visit(walker.fields(0, len(data), layout), 0)
    except Malformed as error:
        return error.offset
    return None


class Answer(NamedTuple):
    """One Java's finding on one message. `outcome` is `None` where the message cannot be had."""

    finding: Finding
    outcome: Outcome | None = None
    has_unknown_fields: bool = False


class Question(NamedTuple):
    jvm: bool = True  # else the shim predicts
    deterministic: bool = False  # whether Java writes in that mode


class Checker:
    def __init__(self, cls: Any, question: Question, must_link: bool = False) -> None:
        """With `must_link`, classes that do not fit their runtime raise `CannotLoad` at once."""
        self.shim = ShimSide(cls, question.deterministic)
        self.java = JavaSide(self.shim) if question.jvm else None
        self.is_exact = java_of(cls).exact_model
        self.has_schema = not cls._layout.spec.file.is_placeholder
        self.inspection = Inspection(self.shim if self.has_schema else None)
        self._pool = cls._layout.spec.file.pool
        self._held: dict[str, Side | None] = {}
        if must_link and self.java:  # Java links a call only when it is first made
            for data in (b"", _UNKNOWN_FIELD, *plain_inputs(cls, len(cls._layout.slots))):
                self.java.outcome(data)

    def answer(self, piece: Piece) -> Answer:
        content, _, number, offset = piece.record
        if piece.fault:
            comparison = Comparison("rejected", error=piece.fault.problem)
            return Answer(Finding(comparison, number, offset, line=piece.line))
        if self.shim.deterministic and isinstance(content, str):
            raise InputError(f"it is {piece.record.syntax}, and only bytes can be deterministic")
        parsed, javas, problem = self._read(piece)
        if javas.data is None:
            at = fault_offset(content, self.shim) if isinstance(content, bytes) else None
            place = "" if at is None else f" at byte {at}"
            error = f"Java rejects it{place}: {parsed.refusal(javas)}"
            comparison = Comparison("rejected", error=error)
        elif isinstance(content, str) or content == javas.data:
            comparison = _IDENTICAL
        else:
            comparison = self._compare(content, javas.data)
        finding = Finding(comparison, number, offset, problem, piece.line)
        return Answer(finding, javas, parsed.has_unknown_fields)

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

    def is_identical(self, batch: bytes, count: int) -> bool:
        """Whether `answer` would find each of them identical, and have nothing to add."""
        return (
            self.is_exact
            and not (self.shim.deterministic and self.shim.may_sort)
            and self.inspection.is_sound_batch(batch, count)
            and (self.java is None or self.java.rewriter.writes_back(batch, count))
        )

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
        return self.inspection.troubles(self.java.outcome if self.java else None)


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


def check_file(
    path: StrPath,
    cls: type,
    format: str | None = None,
    jvm: bool = True,
    progress: Progress | None = None,
    deterministic: bool = False,
) -> Report:
    """`check` for each message of a file, whatever wraps it. `progress` is called before each."""
    counted = progress and partial(_for_each, progress)
    checker = Checker(cls, Question(jvm, deterministic))
    return check_with(MessageFile(path, checker.inspection.cls, format), [checker], counted)[0]


def _for_each(progress: Progress, file: MessageFile, count: int) -> None:
    for _ in range(count):
        progress(file)


def check_with(
    file: MessageFile,
    checkers: Sequence[Checker],
    progress: Callable[[MessageFile, int], None] | None = None,
    on_answers: Callable[[Piece, list[Answer]], None] | None = None,
    wants_all: bool = False,
) -> list[Report]:
    """A report for each Java. The file is read once.

    `progress` gets the number of records to come. `on_answers` misses those that are identical in
    each Java, unless it `wants_all`.
    """
    reports = [new_report(file.path, each.shim.cls, predicted=not each.java) for each in checkers]
    for checker in checkers:
        checker.inspection.start(file)

    def one(piece: Piece) -> None:
        answers = []
        for checker, report in zip(checkers, reports, strict=True):
            checker.inspection.see(piece)
            answers.append(answer := checker.answer(piece))
            report._add(answer.finding, is_last=bool(piece.fault and piece.fault.is_fatal))
        if on_answers:
            on_answers(piece, answers)

    def is_identical(batch: bytes, count: int) -> bool:
        return not wants_all and all(checker.is_identical(batch, count) for checker in checkers)

    for found in file._batches():
        if progress:
            progress(file, 1 if isinstance(found, Piece) else len(found.contents))
        if isinstance(found, Piece):
            one(found)
            continue
        for span, is_shown in identical_spans(found.contents, is_identical):
            for report in reports if is_shown else ():
                report.counts["identical"] += len(span)
            for index in () if is_shown else span:
                one(found.piece(index))
    for checker, report in zip(checkers, reports, strict=True):
        report.format, report.warnings = file.format, checker.inspection.all_warnings()
        report.troubles, report.supplied = checker.troubles(), file._diagnosis.supplied(file.format)
        is_damaged = any(not trouble.is_minor for trouble in report.troubles)
        report.refused = checker.inspection.is_refused or (
            is_damaged and not report.counts["rejected"]
        )
    return reports
