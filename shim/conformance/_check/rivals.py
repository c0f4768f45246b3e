"""Where several Javas do not do the same with one message: the field, and the cause."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..._runtime.api import Malformed, Span, Walker
from .._compare import LOSS, REJECTION, VALUE, Groups, Kind, Place, compare, field_of
from .._files import Piece
from .checker import Answer, Checker
from .values import Values

MAX_LISTED = 100
_Found = tuple[str, str, str, str, str]  # field, cause, both answers, effect
KnownValues = dict[tuple[type, type], Values]


class Disagreement(NamedTuple):
    """`answers` has what each of two Javas does, by its name. `field` is "" for the whole."""

    record: int | None
    field: str
    cause: str
    answers: dict[str, str]
    effect: str


def _fields(
    walker: Walker, spans: Iterator[Span], path: str = "", depth: int = 0
) -> Iterator[tuple[str, Span]]:
    """Each field with its path, before those inside it."""
    seen = Counter[int]()
    for span in spans:
        here = path + walker.path_step(span, seen[span.number])
        seen[span.number] += 1
        yield here, span
        if span.slot and span.slot.is_message:
            yield from _fields(walker, walker.children(span, depth), here + ".", depth + 1)
        elif span.slot:
            for _ in walker.values(span):  # which raises for a bad one
                pass


def _survey(data: bytes, checker: Checker) -> tuple[dict[int, tuple[str, Span]], str]:
    """The fields by where they start, and the path of the one at which the walk fails."""
    layout = checker.shim.cls._layout
    walker, found = Walker(data, layout, checker.shim.extensions), dict[int, tuple[str, Span]]()
    try:
        for path, span in _fields(walker, walker.fields(0, len(data), layout)):
            found[span.start] = path, span
    except Malformed as fault:
        around = [path for path, span in found.values() if span.body <= fault.offset <= span.end]
        return found, around[-1] if around else ""
    return found, ""


def _shown(answer: Answer) -> str:
    assert answer.outcome
    return "accepts it" if answer.outcome.data is not None else f"throws {answer.outcome}"


class Rivals:
    """Compares each Java with the first, and keeps what it finds in one file."""

    def __init__(self, checkers: Mapping[str, Checker], known: KnownValues) -> None:
        """`known` keeps what is learnt of each pair of classes, from one file to the next."""
        self._checkers = checkers
        first, *others = checkers.items()
        self._values = {
            name: known.setdefault(
                (first[1].shim.cls, each.shim.cls), Values(first[1].unpack, each.unpack)
            )
            for name, each in others
        }
        self.listed: list[Disagreement] = []
        self.groups = Groups()
        self.count = 0  # of the messages on which any two disagree

    def __getstate__(self) -> dict[str, object]:
        """A worker sends back only what it has found."""
        return vars(self) | {"_checkers": {}, "_values": {}}

    @property
    def needs_each_record(self) -> bool:
        """Whether they may read other values from bytes that each of them writes back."""
        first = next(iter(self._checkers.values())).default
        return any(
            values.may_differ(first, self._checkers[name].default)
            for name, values in self._values.items()
        )

    def add(self, piece: Piece, answers: list[Answer]) -> None:
        (first, base), *others = zip(self._checkers, answers, strict=True)
        found = [
            Disagreement(piece.record.number, field, cause, {first: a, name: b}, effect)
            for name, answer in others
            for field, cause, a, b, effect in self._between(piece, (first, name), base, answer)
        ]
        self.count += bool(found)
        for each in found:
            kind = Kind(f"between Javas, {each.cause}", field_of(each.field), each.effect)
            self.groups.add(kind, 1, [Place("", each.record, piece.record.offset)])
        self.listed += found[: MAX_LISTED - len(self.listed)]

    def merge(self, later: Rivals) -> None:
        self.count += later.count
        self.groups.merge(later.groups)
        self.listed += later.listed[: MAX_LISTED - len(self.listed)]

    def _between(
        self, piece: Piece, names: tuple[str, str], a: Answer, b: Answer
    ) -> Iterator[_Found]:
        content, pair = piece.record.content, [self._checkers[name] for name in names]
        if a.outcome is None or b.outcome is None or a.outcome.data is b.outcome.data is None:
            return
        if a.outcome.data is None or b.outcome.data is None:
            refusing, error = (
                (pair[0], a.outcome) if a.outcome.data is None else (pair[1], b.outcome)
            )
            field = (
                _survey(content, refusing)[1]
                if isinstance(content, bytes)
                else _named_in(str(error))
            )
            yield field, "only one accepts it", _shown(a), _shown(b), REJECTION
            return
        named = set[str]()
        for found in self._in_bytes(content, pair, a, b):
            named.add(found[0])
            yield found
        values = self._values[names[1]]
        if values.may_differ(pair[0].default, pair[1].default):
            for path, one, other in values.between(*(each.message(piece) for each in pair)):
                if path not in named:
                    yield path, "value", one, other, VALUE

    def _in_bytes(
        self, content: bytes | str, pair: list[Checker], a: Answer, b: Answer
    ) -> Iterator[_Found]:
        assert a.outcome and b.outcome and a.outcome.data is not None and b.outcome.data is not None
        if a.outcome.data != b.outcome.data:
            knowing = pair[1] if a.has_unknown_fields or not pair[0].has_schema else pair[0]
            found = compare(a.outcome.data, b.outcome.data, knowing.shim.cls).differences
            yield from ((each.path, each.cause, each.a, each.b, each.effect) for each in found)
            if not found:
                yield (
                    "",
                    "other bytes",
                    f"writes {a.outcome!s:.80}",
                    f"writes {b.outcome!s:.80}",
                    VALUE,
                )
        if isinstance(content, bytes) and (a.has_unknown_fields or b.has_unknown_fields):
            yield from _known_to_one(content, pair)


def _known_to_one(data: bytes, pair: list[Checker]) -> Iterator[_Found]:
    """Fields that one Java reads and the other only keeps, though both may write the same."""
    if not all(checker.has_schema for checker in pair):
        return
    first, second = (_survey(data, checker)[0] for checker in pair)
    texts = {True: "reads it", False: "keeps it as an unknown field"}
    for start in sorted(first.keys() & second.keys()):
        (path, span), (other_path, other) = first[start], second[start]
        if bool(span.slot) != bool(other.slot):
            yield (
                path if span.slot else other_path,
                "only one knows it",
                texts[bool(span.slot)],
                texts[bool(other.slot)],
                LOSS,
            )


def _named_in(error: str) -> str:
    """The field that a text or JSON parser's message names."""
    found = re.search(r'\d:\t([\w.\[\]]+)|Cannot find field: (\S+)|[Ff]ield "?([\w.]+\.\w+)', error)
    return next(filter(None, found.groups())) if found else ""
