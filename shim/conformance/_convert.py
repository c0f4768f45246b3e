"""Writes messages in another format, as Java would."""

from __future__ import annotations

import binascii
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from gzip import GzipFile
from itertools import chain, islice
from typing import Any

from .._runtime.formats.json_format import JsonFormat
from .._runtime.formats.previews import values_of
from .._runtime.messages.storage import current
from .._runtime.schema.layout import UNKNOWN
from .._runtime.values.exceptions import Throwable
from .._runtime.values.text import to_utf8
from ._check import Progress, watched
from ._detection import FORMATS
from ._files import MessageFile, StrPath, atomic_output
from ._outcomes import Outcome, ShimSide
from ._pasted import RECORD_MARK
from ._records import InputError, Record, framed


class Rejected(InputError):
    """A message that Java refuses to read or to print."""


def _rejected(record: Record, verb: str, error: Throwable) -> Rejected:
    place = "" if record.number is None else f"record {record.number} at offset {record.offset}: "
    return Rejected(f"{place}Java {verb} it: {Outcome.of_error(error)}")


def parsed(records: Iterable[Record], side: ShimSide) -> Iterator[tuple[Record, Any]]:
    for record in records:
        try:
            yield record, side.parse(record.content, record.syntax)
        except Throwable as error:
            raise _rejected(record, "rejects", error) from None


def _has_unknown_fields(message: Any) -> bool:
    fields = current(message)
    inner = (p for p in message._layout.present(fields) if p[0].is_message)
    return bool(fields[UNKNOWN]) or any(
        _has_unknown_fields(c) for p in inner for c in values_of(*p)
    )


def _rendered(message: Any, to: str, deterministic: bool, side: ShimSide) -> bytes:
    if to == "text":
        return to_utf8(str(message))
    if to.startswith("json"):
        printer = JsonFormat.printer().usingTypeRegistry(side.types)
        printer = printer.omittingInsignificantWhitespace() if to == "jsonl" else printer
        return to_utf8(
            (printer.sortingMapKeys() if deterministic else printer).print(message) + "\n"
        )
    data: bytes = message._bytes(deterministic)
    if to in ("hex", "base64"):
        return binascii.b2a_base64(data) if to == "base64" else data.hex().encode() + b"\n"
    return data if to == "binary" else framed(data, to)


def convert_file(
    path: StrPath,
    cls: type,
    to: str,
    output: StrPath | None = None,
    format: str | None = None,
    deterministic: bool = False,
    progress: Progress | None = None,
) -> list[str]:
    """Writes a file's messages as `to`, to `output` or standard output. Gives any warnings.

    `output` appears whole or not at all. A name that ends in `.gz` gets gzip, and one that ends in
    `.jsonl` a line for each message. `deterministic` sorts maps as Java does.
    """
    if to not in FORMATS:
        raise ValueError(f"Unknown format {to!r}; choose from {', '.join(FORMATS)}.")
    side, warnings = ShimSide(cls), list[str]()
    messages = parsed(watched(MessageFile(path, cls, format), cls, warnings, progress), side)
    first = list(islice(messages, 2))
    if to == "binary" and len(first) != 1:
        count = "several messages" if first else "no message"
        raise InputError(
            f"it has {count}, and binary holds exactly one. Use delimited or tfrecord."
        )
    is_marked = len(first) > 1 and to in ("text", "hex", "base64")
    lossy = to in ("text", "json")
    name = str(output).lower()
    style = "jsonl" if to == "json" and name.removesuffix(".gz").endswith(".jsonl") else to
    with ExitStack() as stack:
        file = stack.enter_context(atomic_output(output))
        if name.endswith(".gz"):
            file = stack.enter_context(GzipFile("", "wb", 6, file, mtime=0))
        for number, (record, message) in enumerate(chain(first, messages)):
            try:
                content = _rendered(message, style, deterministic, side)
            except Throwable as error:
                raise _rejected(record, "cannot print", error) from None
            if lossy and _has_unknown_fields(message):
                fate = (
                    "JSON leaves them out"
                    if to == "json"
                    else "no parser reads them back from text"
                )
                warnings.append(f"the input has unknown fields, and {fate}")
                lossy = False
            file.write(RECORD_MARK.format(number).encode() * is_marked + content)
    return warnings
