"""Opens a file of messages in any format, and accounts for all of it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from ..._runtime.api import MAX_SIZE, read_up_to
from .detection import detect
from .names import is_json_lines, layers_from_name
from .records import CorruptRecord, InputError, Record, place
from .source import Source, StrPath
from .troubles.clues import Clue
from .troubles.damage import damage_clue
from .troubles.survey import Sample
from .troubles.wrapped import wrapping_clues
from .wrappings import layers
from .wrappings.layers import Layer, parse_format
from .wrappings.parts import (
    TOO_LARGE,
    Fault,
    Log,
    Part,
    stream_of,
)
from .wrappings.unwrapping import unwrapped

BATCH_BYTES = 1 << 18


class Piece(NamedTuple):
    """A record with its line; or, with a `fault`, the place where one cannot be read."""

    record: Record
    line: int | None = None
    fault: Fault | None = None

    @property
    def prefix(self) -> str:
        number, offset = self.record.number, self.record.offset
        return "" if number is None else f"{place(number, offset, self.line)}: "

    def error(self) -> CorruptRecord:
        assert self.fault
        line = "" if self.line is None else f"on line {self.line}, "
        rest = ". The rest of the file is unread" if not self.fault.is_fatal else ""
        number, offset = self.record.number or 0, self.record.offset
        return CorruptRecord(number, offset, line + self.fault.problem + rest)


class Batch(NamedTuple):
    """Binary records without faults, from the one numbered `first`."""

    first: int
    contents: list[bytes]
    offsets: list[int]

    def piece(self, index: int) -> Piece:
        return Piece(
            Record(self.contents[index], "binary", self.first + index, self.offsets[index])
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
        except BaseException:
            self.close()
            raise
        self._announced = {*named, *(layer for choice in wanted for layer in choice)}
        self._log = Log(expects_empty_records=any(a.kind == "framing" for a in self._announced))
        reading = self._detection.reading
        steps = [step for step in reading.steps if step.layer.kind != "compression"]
        content = [step.sample for step in steps[:1]] or list(reading.inner)
        self.is_empty = content == [Sample(b"")] and all(step.is_sound for step in reading.steps)

    @property
    def _layers(self) -> tuple[Layer, ...]:
        """Trailers may show only at the end."""
        web = layers.GRPC_WEB if self._log.has_trailers else layers.GRPC
        return tuple(web if x is layers.GRPC else x for x in self._detection.reading.layers)

    @property
    def _has_records(self) -> bool:
        return is_json_lines(self.path) or any(layer.kind == "framing" for layer in self._layers)

    @property
    def layers(self) -> tuple[str, ...]:
        return tuple(layer.name for layer in self._layers)

    @property
    def format(self) -> str:
        """The outermost layer that is no compression."""
        names = [layer.name for layer in self._layers if layer.kind != "compression"]
        if names[:2] == ["base64", "grpc-web"]:
            return "grpc-web-text"
        return names[0].removesuffix("-be").removesuffix("-le") if names else "binary"

    @property
    def trouble(self) -> str | None:
        return next((clue.name for clue in self._clues()), None)

    def _clues(self) -> list[Clue]:
        found = self._detection
        wrappings = wrapping_clues(found.reading, self._layers, self._announced)
        return sorted(filter(None, [found.damage, *wrappings]), key=lambda clue: clue.depth)

    def _fault_clue(self, piece: Piece) -> Clue | None:
        fault, steps = piece.fault, self._detection.reading.steps
        if not (fault and fault.damage) or self._detection.damage:
            return None
        layer, sample, *_ = steps[min(fault.depth or 0, len(steps) - 1)]
        evidence = f"Read as {layer.name}, {piece.prefix}{fault.problem}."
        may_be_meant = layer.kind == "framing" and not self._log.expects_empty_records
        if fault.damage == "zero-padding" and may_be_meant and layer is not layers.TFRECORD:
            evidence += f" If those are empty messages, say --format {layer.name}."
        return damage_clue(fault.damage, evidence, sample)._replace(depth=fault.depth or 0)

    @property
    def bytes_read(self) -> int:
        return self._source.consumed

    def close(self) -> None:
        self._source.close()

    def __iter__(self) -> Iterator[Record]:
        for piece in self._pieces():
            if piece.fault:
                error = piece.error()
                clues = filter(None, [self._fault_clue(piece), *self._clues()])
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
            for part in () if self.is_empty and self._has_records else self._parts(wrappings):
                number = self._count
                self._count += len(part.run.contents) if part.run and not part.fault else 1
                if part.run and not part.fault:
                    yield Batch(number, *part.run)
                    continue
                content = part.content if isinstance(part.content, (bytes, str)) else b""
                is_numbered = part.is_one_of_many or part.fault
                record = Record(content, syntax, number if is_numbered else None, part.offset)
                yield Piece(record, part.line, part.fault and self._with_rest(part.fault, part))
        finally:
            self.close()

    def _batches(self) -> Iterator[Piece | Batch]:
        """The same records as `_pieces`, those that can be in batches of some `BATCH_BYTES`."""
        batch, size = Batch(0, [], []), 0
        for found in self._found(wants_runs=True):
            if isinstance(found, Piece) and not (found.fault or found.line):
                content, _, number, offset = found.record
                if number is not None and isinstance(content, bytes) and len(content) < BATCH_BYTES:
                    found = Batch(number, [content], [offset])
            if batch.contents and (isinstance(found, Piece) or size >= BATCH_BYTES):
                yield batch
                batch, size = Batch(0, [], []), 0
            if isinstance(found, Piece):
                yield found
                continue
            batch = batch if batch.contents else Batch(found.first, [], [])
            batch.contents.extend(found.contents)
            batch.offsets.extend(found.offsets)
            size += sum(map(len, found.contents)) + len(found.contents)
        if batch.contents:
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

    def _with_rest(self, fault: Fault, part: Part) -> Fault:
        if fault.damage or not fault.is_fatal:
            return fault
        is_counted = self.size and self._layers[0].kind == "framing"
        count = f" ({(self.size or 0) - part.offset:,} bytes from there)" if is_counted else ""
        return fault._replace(problem=f"{fault.problem}. The rest of the file is unread{count}")
