"""Parses the records of a file as one type, and gathers what is wrong with them on the way."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from ..._runtime.api import Throwable, with_article
from .detection import detect
from .expectations import expectation
from .losses import CloseReader, extensions_in
from .message_file import Batch, MessageFile
from .outcomes import Outcome, ShimSide
from .records import InputError, Piece, Trouble
from .troubles import damage, schemas
from .troubles.clues import Clue, Parse
from .troubles.headers import unknown_header
from .troubles.registries import Registries
from .troubles.survey import Sample, Survey, parses
from .troubles.wrapped import Expected, wrapping_clues
from .wrappings.layers import BINARY

Progress = Callable[[MessageFile], None]
SAMPLED_RECORDS = 20  # are looked at closely, and as many again of those that Java refuses


class Parsed(NamedTuple):
    """The message, or else Java's error. `advice` says what Java would have taken.

    `overwritten` says where a text has a value that the message has lost, and `altered` where Java
    reads another.
    """

    message: Any = None
    error: Throwable | None = None
    advice: str = ""
    has_unknown_fields: bool = False
    overwritten: str | None = None
    altered: str | None = None

    def outcome(self) -> Outcome:
        return Outcome.of_error(self.error) if self.error else Outcome(self.message.toByteArray())

    def refusal(self, outcome: Outcome | None = None) -> str:
        return "\n".join(filter(None, (str(outcome or self.outcome()), self.advice)))


def tell(progress: Progress | None, file: MessageFile, records: int) -> None:
    """A call for each record, unless it can `advance` by many."""
    if advance := getattr(progress, "advance", None):
        advance(file, records)
    elif progress:
        for _ in range(records):
            progress(file)


class Notable(NamedTuple):
    """Indexes in a batch: of the first records of each sort, and of those that show a new thing."""

    accepted: list[int]
    refused: list[int]
    novel: list[int]


class PastLimit(InputError):
    """Input that Java may take, and that the shim has a limit for."""


class Inspection:
    """`side` is `None` where the type is not known."""

    def __init__(self, side: ShimSide | None) -> None:
        self.side = side
        self.cls: Any = side.cls if side else None
        self.warnings: list[str] = []
        self._clues: list[Clue] = []
        self._file: MessageFile | None = None
        self._depth = 0  # of the wrappings around each record
        self._refusal: tuple[bytes, Outcome] | None = None  # the last, since finding it is slow
        self._seen = self._refused = self._unknown_bytes = self._sampled_bytes = 0
        self._kinds: dict[bool, set[object]] = {True: set(), False: set()}  # known, and unknown
        self._first = b""
        self._registries = Registries()

    @cached_property
    def _reader(self) -> CloseReader:
        assert self.side
        return CloseReader(self.side, self._registries)

    def pieces(self, file: MessageFile, progress: Progress | None = None) -> Iterator[Piece]:
        self.start(file)
        for piece in file._pieces():
            if progress:
                progress(file)
            self.see(piece)
            yield piece

    def catch_up(self, batch: Batch, notable: Notable) -> None:
        """Takes in what a glance at the batch has noted."""
        accepted = notable.accepted[: max(SAMPLED_RECORDS - self._seen, 0)]
        refused = notable.refused[: max(SAMPLED_RECORDS - self._refused, 0)]
        for index in sorted({*accepted, *refused, *notable.novel}):
            self.parse(batch.piece(index))

    def start(self, file: MessageFile) -> None:
        self._file, self._depth, self._registries = (
            file,
            len(file.layers),
            file._diagnosis.registries,
        )
        self.warnings += file._source.warnings
        name = file._source.name
        if file.is_empty and not file._lacks_its_message:
            meaning = "no records" if file._has_records else "a message with no field set"
            self.warnings.append(f"{name} is empty, which reads as {meaning}")

    def see(self, piece: Piece) -> None:
        if piece.fault and self._file:
            self._add(self._file._diagnosis.fault_clue(piece))

    def _add(self, clue: Clue | None) -> None:
        if clue and all(clue.name != other.name for other in self._clues):
            self._clues.append(clue)

    def _warn(self, warning: str | None) -> None:
        if warning and len(self.warnings) < 5:
            self.warnings.append(self._about_the_file(warning))

    def _about_the_file(self, warning: str) -> str:
        return f"{self._file._source.name}: {warning}" if self._file else warning

    def parse(self, piece: Piece) -> Parsed:
        """Raises `PastLimit` where the shim cannot say what Java does."""
        content = piece.record.content
        if self.side is None:
            if isinstance(content, bytes) and not parses(content, None):
                self._examine_refused(content, piece)
            return Parsed()
        if isinstance(content, str):
            return self._parse_text(content, piece)
        try:
            message = self.side.parse(content)
        except Throwable as error:
            self._refusal = content, Outcome.of_error(error)
            self._examine_refused(content, piece)
            return Parsed(None, error)
        if self.side.extensions._by_number and self.cls._layout.reaches_extensions:
            self._registries.extensions |= dict.fromkeys(extensions_in(message))
        has_unknown, has_changed = schemas.unknown_fields(message)
        self._examine_accepted(content, piece, has_changed)
        return Parsed(message, has_unknown_fields=has_unknown)

    def _parse_text(self, text: str, piece: Piece) -> Parsed:
        assert self.side
        syntax = piece.record.syntax
        try:
            message, overwritten, altered = self._reader.parse(text, syntax)
        except Throwable as error:
            return Parsed(None, error, self._advice(text, syntax, error))
        if overwritten:
            evidence = (
                f"In its {syntax}, {overwritten}, as when two messages are joined or a setting is "
                "given twice. Java merges them, and keeps the last of each value."
            )
            clue = damage.damage_clue("duplicate-field", evidence, Sample(text.encode()))
            self._add_of_record(clue._replace(syntax=syntax), piece)
        if self._file and self._file._log.has_lone_cr:
            saved = text.replace("\n", "\r")
            if self.side.outcome(saved, syntax).data != message.toByteArray():
                evidence = "Its lines end with a lone CR, at which this Java ends no comment."
                clue = damage.damage_clue("cr-line-ends", evidence, Sample(saved.encode()))
                self._add_of_record(clue._replace(syntax=syntax, depth=-1), piece)
        return Parsed(message, overwritten=overwritten, altered=altered)

    def _advice(self, text: str, syntax: str, error: Throwable) -> str:
        assert self.side
        layout = self.cls._layout
        if str(error).endswith("nested too deep") and not layout.dialect.limits_text_depth:
            raise PastLimit("it nests past 100 levels, which is the shim's limit for text")
        self._refused += 1
        if self._refused > 10 * SAMPLED_RECORDS:  # more than a report lists
            return ""
        return expectation(text, syntax, layout, self.side.types, self.side.extensions)

    def _add_of_record(self, clue: Clue | None, piece: Piece) -> None:
        if clue:
            place = "" if piece.record.number is None else f"In record {piece.record.number}: "
            self._add(clue._replace(evidence=place + clue.evidence, depth=self._depth + clue.depth))

    @property
    def _is_explained(self) -> bool:
        return bool(self._file and self._file._detection.damage)

    def _examine_accepted(self, data: bytes, piece: Piece, has_changed: bool) -> None:
        self._seen += 1
        if self._seen <= SAMPLED_RECORDS:
            survey = Survey(data, self.cls._layout)
            self._unknown_bytes += survey.unknown_bytes
            self._sampled_bytes += len(data)
            self._kinds[True] |= survey.slots
            self._kinds[False] |= survey.unknown
            self._first = self._first or data
            if not self._is_explained and damage.stray_replacement(Sample(data), self.cls):
                self._note_replacement(data, piece)
        is_named = self._is_explained or any(c.name.startswith("wrong-") for c in self._clues)
        if not is_named and (has_changed or self._seen <= 3):
            self._add_of_record(schemas.foreign(data, self.cls, has_changed), piece)

    def _note_replacement(self, data: bytes, piece: Piece) -> None:
        """Among many records, one has such a number by chance."""
        if piece.record.number is None and not (self._file and self._file._expected.by_format):
            clue = damage.replaced(Sample(data), self.cls)
            advice = " If a number really has those bytes, say --format binary."
            self._add_of_record(clue and clue._replace(evidence=clue.evidence + advice), piece)
        else:
            self._warn(f"{piece.prefix}a number has the bytes ef bf bd, as a String leaves them")

    def _examine_refused(self, data: bytes, piece: Piece) -> None:
        self._refused += 1
        if self._is_explained or self._refused > SAMPLED_RECORDS:
            return
        try:
            found = detect(Sample(data), self.cls)
        except InputError as error:
            return self._warn(f"{piece.prefix}{error}")
        reading = found.reading
        as_one = Expected(by_format=[BINARY])
        clues = [found.damage, *wrapping_clues(reading, reading.layers, as_one, Registries())]
        clues = [clue for clue in clues if clue and (clue is found.damage or reading.is_sound)]
        for clue in clues or [self._last_resort(data, piece)]:
            self._add_of_record(clue and clue._replace(is_minor=False), piece)

    def _last_resort(self, data: bytes, piece: Piece) -> Clue | None:
        """For refused bytes that have no wrapping, and no damage that can be undone."""
        if data.startswith(b"PK\x03\x04"):
            self._warn(f"{piece.prefix}it is a zip archive, which is not read here. Unpack it.")
            return None
        cut = damage.cut_short(Sample(data), self.cls)
        if self.cls is None:
            return cut
        if not cut and (other := schemas.foreign(data, self.cls, False)):
            return other
        if header := unknown_header(data, self.cls, is_stump=cut is not None):
            return header
        if remark := damage.overwritten(data, self.cls):
            self._warn(piece.prefix + remark)
        return cut

    def _all_clues(self) -> list[Clue]:
        clues = [*self._clues, *(self._file._clues() if self._file else ())]
        is_strange = self._file and not self._kinds[True] and len(self._kinds[False]) > 2
        if is_strange and self.cls._layout.slots and all(clue.is_minor for clue in clues):
            clue = schemas.nothing_known(self._first, self.cls, len(self._kinds[False]))
            clues.append(clue._replace(depth=self._depth))
        return sorted(clues, key=lambda clue: clue.depth)

    def all_warnings(self) -> list[str]:
        warnings = list(self.warnings)
        if file := self._file:
            warnings += map(self._about_the_file, file._detection.warnings + file._log.warnings)
            if self._unknown_bytes * 2 > self._sampled_bytes:
                share = self._unknown_bytes / self._sampled_bytes
                is_named = any(clue.name == "wrong-message-type" for clue in self._all_clues())
                meaning = "is probably not" if is_named else "has a later schema, or is not"
                warnings.append(
                    f"{share:.0%} of {file._source.name} lands in unknown fields, "
                    f"so it {meaning} {with_article(self.cls.__qualname__)}"
                )
        return warnings

    @property
    def is_refused(self) -> bool:
        """Whether its messages lie behind a frame that no reader expects."""
        return bool(self._file and any(clue.is_frame for clue in self._file._clues()))

    def _predict(self, data: bytes | str, syntax: str) -> Outcome:
        assert self.side
        if self._refusal and self._refusal[0] == data:
            return self._refusal[1]
        return self.side.outcome(data, syntax)

    def troubles(self, parse: Parse | None = None, side_name: str = "") -> list[Trouble]:
        """The one to undo first comes first. `parse` is Java, or else the shim predicts."""
        clues = self._all_clues()
        parse = parse or (self._predict if self.side else None)
        troubles = (
            clue.trouble(self.cls, parse, bool(self._file and not clue.depth)) for clue in clues
        )
        prefix = f"In {side_name}: " if side_name else ""
        return [replace(trouble, evidence=prefix + trouble.evidence) for trouble in troubles]
