"""Opens a file of messages in any format, and accounts for all of it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from ..._runtime.api import MAX_SIZE, read_up_to
from .detection import detect
from .diagnosis import EMPTY_FILE, Diagnosis
from .names import is_json_lines, layers_from_name, promised_layers
from .records import EmptyFile, InputError, Piece, Record
from .source import Source, StrPath
from .troubles.clues import Clue
from .troubles.readings import Fit
from .troubles.survey import Sample
from .troubles.wrapped import Expected
from .wrappings import layers, snappy
from .wrappings.layers import Layer, parse_format
from .wrappings.parts import (
    TOO_LARGE,
    Log,
    Part,
    stream_of,
)
from .wrappings.unwrapping import unwrapped

BATCH_BYTES = 1 << 20
_BATCH_RECORDS = 1 << 14


class Batch(NamedTuple):
    """Records without faults, from the one numbered `first`."""

    first: int
    contents: list[Any]
    offsets: list[int]
    lines: list[int | None]
    syntax: str = "binary"

    def piece(self, index: int) -> Piece:
        record = Record(self.contents[index], self.syntax, self.first + index, self.offsets[index])
        return Piece(record, self.lines[index])

    def split(self, count: int) -> tuple[Batch, Batch]:
        first, contents, offsets, lines, syntax = self
        return (
            Batch(first, contents[:count], offsets[:count], lines[:count], syntax),
            Batch(first + count, contents[count:], offsets[count:], lines[count:], syntax),
        )


class MessageFile:
    """The records of a file, or of standard input for "-". Iterate over it once.

    `cls` helps to tell the format, and `format` settles it. `layers` names all wrappings, the
    outermost first, and `trouble` the first that nothing announces, or damage seen at the start.
    """

    def __init__(self, path: StrPath, cls: Any = None, format: str | None = None) -> None:
        wanted = () if format is None else parse_format(format)
        source = self._source = path if isinstance(path, Source) else Source(path)
        self.path, self.size = source.path, source.size
        self._cls, self._count = cls, 0
        named = layers_from_name(self.path)
        try:
            self._detection = detect(source.head, cls, named, wanted)
            if self._may_be_raw_snappy():  # which shows only when it is whole
                source.read_whole()
                self._detection = detect(source.head, cls, named, wanted)
        except BaseException:
            self.close()
            raise
        given = [layer for choice in wanted for layer in choice]
        self._expected = Expected(promised_layers(self.path), given)
        self._log = Log(expects_empty_records=any(a.kind == "framing" for a in (*named, *given)))
        self._diagnosis = Diagnosis(self._detection, self._expected, self._log, cls)
        self._shard_format: str | None = None
        reading = self._detection.reading
        steps = [step for step in reading.steps if step.layer.kind != "compression"]
        content = [step.sample for step in steps[:1]] or list(reading.inner)
        self.is_empty = content == [Sample(b"")] and all(step.is_sound for step in reading.steps)

    def _may_be_raw_snappy(self) -> bool:
        head, reading = self._source.head, self._detection.reading
        is_unclear = reading.fit < Fit.FOREIGN or reading.outermost is layers.SNAPPY_RAW
        return is_unclear and not head.is_whole and snappy.may_be_raw(head.data)

    @property
    def _layers(self) -> tuple[Layer, ...]:
        return self._diagnosis.layers

    @property
    def _has_records(self) -> bool:
        is_framed = any(layer.kind == "framing" for layer in self._layers)
        return is_framed or is_json_lines(self.path) or self._shard_format is not None

    @property
    def _record_format(self) -> str | None:
        """Its format, if that holds any number of messages."""
        has_many = any(step.holds_many for step in self._detection.reading.steps)
        return self.format if self._has_records or has_many else None

    @property
    def _lacks_its_message(self) -> bool:
        """A job that fails leaves an empty file far more often than one that means it."""
        is_meant = any(layer.kind != "compression" for layer in self._expected.by_format)
        return self.is_empty and not (self._has_records or is_meant)

    def _take_as_shard(self, format: str | None) -> None:
        """For an empty file, with the format of the records beside it. Raises if there are none."""
        self._shard_format = format
        if format is None:
            self.close()
            error = EmptyFile(f"{self._source.name} is empty, where a message is expected")
            error.troubles = [clue.trouble(self._cls, None, True) for clue in self._clues()]
            raise error

    @property
    def layers(self) -> tuple[str, ...]:
        return tuple(layer.name for layer in self._layers)

    @property
    def format(self) -> str:
        """The outermost layer that is no compression."""
        names = [layer.name for layer in self._layers if layer.kind != "compression"]
        if names[:2] == ["base64", "grpc-web"]:
            return "grpc-web-text"
        if not names:
            return self._shard_format or "binary"
        return names[0].removesuffix("-be").removesuffix("-le")

    @property
    def trouble(self) -> str | None:
        return next((clue.name for clue in self._clues()), None)

    def _clues(self) -> list[Clue]:
        if self.is_empty:
            return [EMPTY_FILE] if self._lacks_its_message else []
        return self._diagnosis.clues()

    @property
    def bytes_read(self) -> int:
        return self._source.consumed

    def close(self) -> None:
        self._source.close()

    def __iter__(self) -> Iterator[Record]:
        if self._lacks_its_message:
            self._take_as_shard(None)
        for piece in self._pieces():
            if piece.fault:
                error = piece.error()
                clues = filter(None, [self._diagnosis.fault_clue(piece), *self._clues()])
                in_order = sorted(clues, key=lambda clue: clue.depth)
                error.troubles = [c.trouble(self._cls, None, not c.depth) for c in in_order]
                raise error
            yield piece.record

    def _pieces(self) -> Iterator[Piece]:
        return (found for found in self._found(wants_runs=False) if isinstance(found, Piece))

    def _found(self, wants_runs: bool) -> Iterator[Piece | Batch]:
        """Goes on past a fault wherever the next record can be found."""
        wrappings = self._detection.reading.layers
        syntax = wrappings[-1].name if wrappings and wrappings[-1].kind == "syntax" else "binary"
        self._log.wants_runs = wants_runs and all(w.kind == "compression" for w in wrappings[:-1])
        try:
            has_none = self.is_empty and (self._has_records or self._lacks_its_message)
            for part in () if has_none else self._parts(wrappings):
                number = self._count
                self._count += len(part.run.contents) if part.run and not part.fault else 1
                if part.run and not part.fault:
                    yield Batch(number, *part.run, [None] * len(part.run.contents))
                    continue
                content = part.content if isinstance(part.content, (bytes, str)) else b""
                is_numbered = part.is_one_of_many or part.fault
                record = Record(content, syntax, number if is_numbered else None, part.offset)
                yield Piece(record, part.line, self._diagnosis.fault_of(part, self.size))
        finally:
            self.close()

    def _batches(self) -> Iterator[Piece | Batch]:
        """The same records as `_pieces`, those that can be in batches of some `BATCH_BYTES`."""
        batch, size = None, 0
        for found in self._found(wants_runs=True):
            if isinstance(found, Piece) and not (found.fault or self._log.has_lone_cr):
                content, syntax, number, offset = found.record
                if number is not None:
                    found = Batch(number, [content], [offset], [found.line], syntax)
            if isinstance(found, Piece):
                if batch:
                    yield batch
                yield found
                batch, size = None, 0
                continue
            if batch is None:
                batch = found
            else:
                batch.contents.extend(found.contents)
                batch.offsets.extend(found.offsets)
                batch.lines.extend(found.lines)
            size += sum(map(len, found.contents))
            if size >= BATCH_BYTES or len(batch.contents) >= _BATCH_RECORDS:
                yield batch
                batch, size = None, 0
        if batch:
            yield batch

    def _parts(self, wrappings: tuple[Layer, ...]) -> Iterator[Part]:
        stream = stream_of(self._source.chunks())
        if wrappings:
            return unwrapped(stream, wrappings, self._log)
        if (self.size or 0) <= MAX_SIZE:  # a pipe's shows only as it is read
            data = read_up_to(stream, MAX_SIZE + 1)
            if len(data) <= MAX_SIZE:
                return iter([Part(data)])
        raise InputError(TOO_LARGE)
