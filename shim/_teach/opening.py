"""Takes the one message that is to be explained out of a file."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from .._runtime.api import MAX_SIZE
from ..conformance._files import InputError, Inspection, MessageFile, Piece, Rejected


def _piece(pieces: Iterator[Piece], number: int) -> Piece:
    for index, piece in enumerate(pieces):
        if piece.fault and (index == number or piece.fault.is_fatal):
            raise piece.error()
        if index == number:
            return piece
    raise InputError(f"it has no record {number}")


def content_of(
    file: MessageFile,
    inspection: Inspection,
    number: int,
    warn: Callable[[str], None],
    largest_parsed: int = MAX_SIZE,
) -> tuple[bytes, str]:
    """The bytes of one record, and what the title says of them."""
    pieces = inspection.pieces(file)
    if file._lacks_its_message and not number:
        inspection.start(file)
        return b"", ""
    piece = _piece(pieces, number)
    if file._source.head.is_whole and (later := next((p for p in pieces if p.fault), None)):
        warn(f"{file.path}: {later.error()}")
    content, syntax, position, _ = piece.record
    remark = "" if position is None else f" (record {number}; --record picks another)"
    if isinstance(content, bytes) and len(content) > largest_parsed:
        return content, remark
    parsed = inspection.parse(piece)
    if isinstance(content, bytes):
        return content, remark
    if parsed.error:
        raise Rejected(f"{piece.prefix}{parsed.refusal()}")
    return parsed.message.toByteArray(), f"{remark} (what Java writes for this {syntax})"
