"""Writes messages in another format, as Java would."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from operator import methodcaller
from pathlib import PurePath
from typing import Any

from ..._output import atomic_output
from ..._runtime.api import JsonFormat, Throwable, to_utf8
from ..._urls import shown
from .datasets import Shards, dataset_of
from .inspection import Inspection, Parsed, Progress
from .losses import lone_surrogate, lost_in_print, overwritten_field, reaches_field_mask
from .names import is_json_lines, split_name
from .outcomes import Outcome, ShimSide
from .records import InputError, Piece, Rejected
from .source import StrPath, refuse_overwriting
from .troubles.survey import REPLACEMENT
from .wrappings import confluent, layers
from .wrappings.layers import Layer, parse_format
from .wrappings.parts import Document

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

    def __iter__(self) -> Iterator[tuple[Piece, Parsed]]:
        for path in self._paths:
            try:
                yield from self._of_file(path)
            except InputError as error:
                raise self.placed(error, path) from None

    def placed(self, error: InputError, path: StrPath) -> InputError:
        if len(self._paths) > 1:
            error.args = (f"in {shown(os.fspath(path))}, {error}",)
        return error

    def _of_file(self, path: StrPath) -> Iterator[tuple[Piece, Parsed]]:
        self.file = self._shards.open(path, self.side.cls, self._format)
        inspection = Inspection(self.side)
        for piece, parsed in inspection.parsed(self.file, self._progress):
            if parsed.message is None:
                lines = (
                    [f"{piece.prefix}Java rejects it: {parsed.refusal()}"] if parsed.error else []
                )
                error = (
                    Rejected("\n".join(lines + inspection.all_warnings()))
                    if lines
                    else piece.error()
                )
                error.troubles = inspection.troubles()
                raise error
            self.lose(piece, parsed.overwritten or self._overwritten(piece, parsed))
            yield piece, parsed
        troubles = [trouble.describe() for trouble in inspection.troubles()]
        self._warnings |= dict.fromkeys(troubles + inspection.all_warnings())

    def _overwritten(self, piece: Piece, parsed: Parsed) -> str | None:
        content = piece.record.content
        if isinstance(content, str):
            has_escape = "\\ud" in content or "\\uD" in content
            return next(lone_surrogate(parsed.message), None) if has_escape else None
        if parsed.message.getSerializedSize() == len(content):
            return None
        return overwritten_field(content, self.side.cls._layout)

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


def _renderer(
    syntax: Layer, is_line: bool, deterministic: bool, side: ShimSide
) -> Callable[[Any], bytes]:
    if syntax is layers.TEXT:
        return lambda message: to_utf8(str(message))
    if syntax is layers.JSON:
        printer = JsonFormat.printer().usingTypeRegistry(side.types)
        printer = printer.omittingInsignificantWhitespace() if is_line else printer
        printer = printer.sortingMapKeys() if deterministic else printer
        return lambda message: to_utf8(printer.print(message) + "\n")
    return methodcaller("_bytes", deterministic)


def _lost(parsed: Parsed, syntax: Layer, printed: bytes, side: ShimSide) -> str | None:
    """The message is searched only if its printed form, or its parse, gives a reason to."""
    is_json = syntax is layers.JSON
    signs = (b'"@type"', REPLACEMENT) if is_json else (rb"\357\277\275", REPLACEMENT)
    is_suspect = is_json and (parsed.has_unknown_fields or reaches_field_mask(side.cls._layout))
    if syntax is layers.BINARY or not (is_suspect or any(sign in printed for sign in signs)):
        return None
    return next(lost_in_print(parsed.message, side, is_json), None)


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
) -> list[str]:
    """Writes a file's messages as `to`, to `output` or standard output. Gives any warnings.

    `path` may be a dataset, as `check_dataset` takes one, whose messages are written in order.
    `output` appears whole or not at all. It is compressed as its name says, and `.jsonl` gets a
    line for each message. `deterministic` sorts maps as Java does. `schema_id` is for
    `confluent-header`, which otherwise keeps the input's. Where Java would drop data it raises
    `InputError`, unless `allow_loss` is set.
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
    render = _renderer(syntax, is_json_lines(str(output)), deterministic, messages.side)

    def documents() -> Iterator[Document]:
        for piece, parsed in messages:
            if parsed.has_unknown_fields and syntax is layers.TEXT and not warnings:
                warnings.append(_UNREADABLE)
            try:
                data = render(parsed.message)
                messages.lose(piece, _lost(parsed, syntax, data, messages.side))
            except Throwable as error:
                problem = f"{piece.prefix}Java cannot print it: {Outcome.of_error(error)}"
                raise messages.placed(Rejected(problem), messages.file.path) from None
            except Rejected as error:
                raise messages.placed(error, messages.file.path) from None
            yield [data]

    def with_header(document: Document) -> Document:
        known = schema_id or messages.file._log.schema_id
        if not known and _NO_ID not in warnings:
            warnings.append(_NO_ID)
        return chain([confluent.header(known or 1, messages.side.cls._layout.spec)], document)

    written = documents()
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
