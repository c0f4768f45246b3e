"""Writes messages in another format, as Java would."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from functools import partial
from itertools import chain, islice
from pathlib import PurePath
from typing import TypeVar

from ..._output import atomic_output
from ..._runtime.api import Throwable
from ..._urls import shown
from .bulk import Bulk
from .datasets import Shards, dataset_of
from .inspection import Inspection, Parsed, Progress, tell
from .message_file import Batch
from .names import is_json_lines, split_name
from .outcomes import Outcome, Portable, ShimSide
from .records import InputError, Piece, Rejected
from .rendering import Renderer, Style, lost_in_reading, rendering
from .source import StrPath, refuse_overwriting
from .wrappings import confluent, layers
from .wrappings.layers import Layer, parse_format
from .wrappings.parts import Document

T = TypeVar("T")
_NOT_WRITTEN = (".zip", ".7z", ".br", ".lzo", ".lzma", ".tar", ".tgz")
_NO_ID = "the header has the schema id 1. Give your registry's with --schema-id."
_UNREADABLE = "the input has unknown fields, and no parser reads them back from text"
_ALLOW = "With --allow loss (in Python, allow_loss=True), it is converted as Java would."


class Messages:
    """All messages of some files, or else an error that has the troubles which explain it."""

    def __init__(
        self,
        paths: Sequence[StrPath],
        cls: type,
        format: str | None,
        progress: Progress | None = None,
        allow_loss: bool = False,
    ) -> None:
        self.side, self._paths, self._shards = ShimSide(cls), paths, Shards(paths)
        self._allows_loss, self._has_lost = allow_loss, False
        self._format, self._progress = format, progress
        self._warnings: dict[str, None] = {}

    def __iter__(self) -> Iterator[Parsed]:
        return self._of_each_file(lambda: map(self._read, self._inspection.pieces(self.file)))

    def _of_each_file(self, read: Callable[[], Iterator[T]]) -> Iterator[T]:
        for path in self._paths:
            try:
                self.file = self._shards.open(path, self.side.cls, self._format)
                self._inspection = Inspection(self.side)
                yield from read()
            except InputError as error:
                if len(self._paths) > 1:
                    error.args = (f"in {shown(os.fspath(path))}, {error}",)
                raise
            troubles = [trouble.describe() for trouble in self._inspection.troubles()]
            self._warnings |= dict.fromkeys(troubles + self._inspection.all_warnings())

    def _read(self, piece: Piece) -> Parsed:
        inspection = self._inspection
        parsed = Parsed() if piece.fault else inspection.parse(piece)
        if parsed.message is None:
            said = [f"{piece.prefix}Java rejects it: {parsed.refusal()}"] if parsed.error else []
            error = Rejected("\n".join(said + inspection.all_warnings())) if said else piece.error()
            error.troubles = inspection.troubles()
            raise error
        self.lose(piece, lost_in_reading(piece.record.content, parsed))
        return parsed

    def _render(self, piece: Piece, renderer: Renderer) -> bytes:
        self._inspection.see(piece)
        parsed = self._read(piece)
        if parsed.has_unknown_fields and renderer.style.syntax == "text":
            self._warnings[_UNREADABLE] = None
        try:
            output = renderer.render(parsed.message)
            self.lose(piece, renderer.lost_in_writing(parsed, output))
        except Throwable as error:
            raise Rejected(
                f"{piece.prefix}Java cannot print it: {Outcome.of_error(error)}"
            ) from None
        return output

    def rendered(
        self, style: Style, executor: Executor | None, reads_ahead: bool
    ) -> Iterator[bytes]:
        """Unless it `reads_ahead`, what the file shows is of the record that was given last."""
        renderer = Renderer(self.side, style)
        bulk = Bulk(
            Batch, renderer.of_batch, partial(rendering, Portable(self.side.cls), style), executor
        )

        def read() -> Iterator[bytes]:
            self._inspection.start(file := self.file)
            for found, result in bulk.results(file._batches() if reads_ahead else file._pieces()):
                tell(self._progress, file, len(found.contents) if result else 1)
                if result is None:
                    yield self._render(found, renderer)
                    continue
                self._inspection.catch_up(found, result.notable)
                for index, output in enumerate(result.outputs):
                    yield self._render(found.piece(index), renderer) if output is None else output

        return self._of_each_file(read)

    def lose(self, piece: Piece, loss: str | None) -> None:
        """Raises for a loss, unless that is allowed. Then the first gets a warning."""
        if loss and not self._allows_loss:
            raise Rejected(f"{piece.prefix}data would be lost: {loss}. {_ALLOW}")
        if loss and not self._has_lost:
            self._has_lost = True
            self._warnings[f"{piece.prefix}data is lost: {loss}"] = None

    def warnings(self) -> list[str]:
        return list(self._warnings)


def _compressions_for(output: StrPath | None) -> list[Layer]:
    """What the output's name asks for."""
    name = "" if output is None else os.fspath(output)
    if (suffix := PurePath(name).suffix.lower()) in _NOT_WRITTEN:
        raise InputError(f"{suffix} files are not written here. Use .gz or .zst.")
    outer = split_name(name)[1]
    return [outer[0]] if outer and outer[0].kind == "compression" else []


def write_document(document: Document, output: StrPath | None) -> None:
    """Compressed as the output's name says."""
    documents = iter([document])
    for layer in _compressions_for(output):
        documents = layer.join(documents)
    with atomic_output(output) as file:
        file.writelines(next(documents))


def _require_one(count: int, to: str, wrappings: list[Layer]) -> None:
    if count != 1 and all(w.kind in ("compression", "header") for w in wrappings):
        compressed = f"{to}," if wrappings and wrappings[-1].kind == "compression" else ""
        raise InputError(
            f"it has {'several messages' if count else 'no message'}, and {to} holds exactly one. "
            f"Use {compressed}delimited or {compressed}tfrecord."
        )


def convert_file(
    path: StrPath,
    cls: type,
    to: str,
    output: StrPath | None = None,
    format: str | None = None,
    deterministic: bool = False,
    progress: Progress | None = None,
    schema_id: int | None = None,
    allow_loss: bool = False,
    executor: Executor | None = None,
) -> list[str]:
    """Writes a file's messages as `to`, to `output` or standard output. Gives any warnings.

    `path` may be a dataset, as `check_dataset` takes one, whose messages are written in order.
    `output` appears whole or not at all. It is compressed as its name says, and `.jsonl` gets a
    line for each message. `deterministic` sorts maps as Java does. `schema_id` is for
    `confluent-header`, which otherwise keeps the input's. Where Java would drop data it raises
    `InputError`, unless `allow_loss` is set. `executor` gets the records in batches.
    """
    wrappings = [choice[0] for choice in parse_format(to) if choice[0] is not layers.BINARY]
    if schema_id is not None and not 0 < schema_id < 1 << 31:
        raise ValueError(f"A schema's id is a positive int, not {schema_id}.")
    by_name = _compressions_for(output)
    if by_name and wrappings and wrappings[0].kind == "compression":
        if wrappings[0].trouble != by_name[0].trouble:
            raise InputError(f"the output's name says {by_name[0].name}, and the format {to}")
        by_name = [wrappings.pop(0)]
    _, files, skipped, _ = dataset_of(path)
    refuse_overwriting(output, files)
    messages, warnings = Messages(files, cls, format, progress, allow_loss), list[str]()
    syntax = wrappings[-1] if wrappings and wrappings[-1].kind == "syntax" else layers.BINARY
    style = Style(syntax.name, is_json_lines(str(output)), deterministic, allow_loss)

    def with_header(document: Document) -> Document:
        known = schema_id or messages.file._log.schema_id
        if not known and _NO_ID not in warnings:
            warnings.append(_NO_ID)
        return chain([confluent.header(known or 1, messages.side.cls._layout.spec)], document)

    outputs = messages.rendered(style, executor, reads_ahead=layers.CONFLUENT not in wrappings)
    written: Iterator[Document] = ([data] for data in outputs)
    first = list(islice(written, 2))
    _require_one(len(first), to, wrappings)
    written = chain(first, written)
    is_framed = any(layer.kind in ("framing", "header") for layer in wrappings)
    for layer in reversed(by_name + wrappings):
        if layer is layers.CONFLUENT:
            written = map(with_header, written)
        elif not (layer.kind == "syntax" and is_framed):
            written = layer.join(written)
    with atomic_output(output) as file:
        file.writelines(next(written))
    return skipped + messages.warnings() + warnings
