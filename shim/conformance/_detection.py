"""Tells a file's format from its content, and its message type from TensorFlow's file names."""

from __future__ import annotations

import codecs
import io
import re
from fnmatch import fnmatch
from pathlib import PurePath
from typing import Any

from .._runtime.formats.walker import Malformed, Walker
from .._runtime.messages.registry import known_extensions
from .._runtime.values.exceptions import Throwable
from ._outcomes import ShimSide
from ._pasted import decode_text, encoding_of, read_textual
from ._records import CorruptRecord, InputError, read_framed, starts_as_tfrecord

FORMATS = ("binary", "delimited", "tfrecord", "text", "json", "hex", "base64")
_TYPES = {
    "saved_model.pb": "SavedModel",
    "saved_model.pbtxt": "SavedModel",
    "*.meta": "MetaGraphDef",
    "fingerprint.pb": "FingerprintDef",
    "tfdbg_events.*": "DebugEvent",
    "events.out.tfevents.*": "Event",
}
_NAMED_FORMATS = {
    "text": "*.pbtxt *.txtpb *.textproto *.textpb *.prototxt",
    "json": "*.json *.jsonl",
    "hex": "*.hex",
    "base64": "*.b64 *.base64",
    "tfrecord": "*.tfrecord *.tfrecords *.tfrecord-* tfdbg_events.* events.out.tfevents.*",
    "delimited": "*.delimited",
    "binary": "saved_model.pb fingerprint.pb *.meta *.binpb",
}
# How well bytes fit a type.
_MALFORMED, _FOREIGN, _CUT, _CLEAN = range(4)


def _plain_name(path: str) -> str:
    return re.sub(r"\.(gz|zz|zlib)$", "", PurePath(path).name.lower())


def type_from_name(path: str) -> str | None:
    name = _plain_name(path)
    return next(
        (f"tensorflow.{type}" for glob, type in _TYPES.items() if fnmatch(name, glob)), None
    )


def format_from_name(path: str) -> str | None:
    name, formats = _plain_name(path), _NAMED_FORMATS.items()
    return next((f for f, globs in formats if any(fnmatch(name, g) for g in globs.split())), None)


def unknown_bytes(data: bytes, cls: Any, depth: int = 3) -> int:
    """How many bytes lie in unknown fields, down to `depth` levels and up to any fault."""
    walker = Walker(data, cls._layout, known_extensions(cls._layout))
    count, pending = 0, [(walker.fields(0, len(data), cls._layout), 1)]
    try:
        for spans, level in pending:
            for span in spans:
                if span.slot is None:
                    count += span.end - span.start
                elif span.slot.is_message and level < depth and len(pending) < 200:
                    pending.append((walker.children(span), level + 1))
    except Malformed:
        pass
    return count


def _fit(data: bytes, cls: Any, is_whole: bool = True) -> int:
    layout = cls._layout if cls else None
    walker, reached = Walker(data, layout), 0
    try:
        if cls and is_whole:
            cls.parser().parsePartialFrom(data)
        else:
            for span in walker.fields(0, len(data), layout):
                reached = span.end
    except Throwable:
        return _MALFORMED
    except Malformed as error:
        if is_whole or "truncated" not in str(error):
            return _MALFORMED
        if not reached:  # one field fills all that we have seen, so its tag must do
            tag = walker.varint(0, len(data))[0]
            slot = layout and layout.by_number.get(tag >> 3)
            return _CLEAN if slot and slot.type.wire_type == tag & 7 else _FOREIGN
    return _FOREIGN if not cls or unknown_bytes(data, cls) * 2 > len(data) else _CLEAN


def _delimited_fit(head: bytes, cls: Any, is_whole: bool) -> int:
    fits, used = [], 0
    try:
        for record in read_framed(io.BytesIO(head), "delimited"):
            assert isinstance(record.content, bytes)
            fits.append(_fit(record.content, cls))
            used += len(record.content)
            if len(fits) == 50:
                break
    except CorruptRecord as error:
        if is_whole:  # a cut file is still told by its whole records
            return _CUT if used > 1 and min(fits) == _CLEAN else _MALFORMED
        if not fits and "cut short" in error.problem:
            return _fit(head[Walker(head, None).varint(0, len(head))[1] :], cls, is_whole=False)
    if len(fits) > 2 and fits.count(_CLEAN) * 2 > len(fits) and used:  # a few may be damaged
        return _CLEAN if min(fits) > _MALFORMED else _CUT
    return min(fits, default=_MALFORMED) if used else _MALFORMED  # zeros alone are no records


def _as_text(head: bytes, is_whole: bool) -> str | None:
    try:
        text = codecs.getincrementaldecoder(encoding_of(head))().decode(head, is_whole)
    except UnicodeDecodeError:
        return None
    return None if re.search(r"[\x00-\x08\x0b\x0e-\x1f]", text) else text


def _textual_fit(data: bytes, format: str, cls: Any) -> int:
    try:
        record = next(read_textual(data, format))
        if isinstance(record.content, bytes):
            fit = _fit(record.content, cls) if record.content else _MALFORMED
            is_prose = (
                format == "base64" and fit < _CLEAN and _looks_like(decode_text(data)) != "base64"
            )
            return _MALFORMED if is_prose else fit
        if cls:
            ShimSide(cls).parse(record.content, format)
    except (InputError, Throwable):
        return _MALFORMED
    return _CLEAN if cls else _MALFORMED


def _looks_like(text: str) -> str:
    """The format of text that is valid in none, or is too long to try."""
    start = re.sub(r"(?m)^\s*#.*$", "", text[:4096]).strip().strip("\"'")
    if re.match(
        r"""[bB]['"]|bytearray|new\s+byte|[\[{]\s*(\(byte\)|-?\d)""", start
    ) or re.fullmatch(r"(?i)[0-9a-fx\\\s,:_-]+", start):
        return "hex"
    if start.startswith(("{", "/")) or re.match(r"""\[\s*["{\[]""", start):
        return "json"
    words = start.split()  # base64 comes in fours, unless this is only its start
    in_fours = words and not any(len(word) % 4 for word in words[: len(words) - (len(start) > 64)])
    return "base64" if in_fours and re.fullmatch(r"[A-Za-z0-9+/_\s-]+=*", start) else "text"


def detect_format(head: bytes, is_whole: bool, path: str, cls: Any) -> str:
    """`head` is the start of the file. Raises `InputError` where two formats fit equally."""
    named = format_from_name(path)
    if starts_as_tfrecord(head):
        return "tfrecord"
    if not head:
        return named if named in ("tfrecord", "delimited", "text") else "binary"
    fits = {"binary": _fit(head, cls, is_whole), "delimited": _delimited_fit(head, cls, is_whole)}
    text = _as_text(head, is_whole)
    if text is not None:
        # Printable bytes are seldom meant as binary, so those formats must fit without a flaw.
        fits = {format: fit for format, fit in fits.items() if fit == _CLEAN}
        if is_whole and len(head) < 1 << 16:
            fits |= {format: _textual_fit(head, format, cls) for format in FORMATS[3:]}
            if fits["hex"] == fits["base64"] == _FOREIGN or (
                _looks_like(text) == "hex" and fits["base64"] < _CLEAN
            ):
                del fits["base64"]
            if fits["text"] == _CLEAN and head[:1] != b"\n":
                fits.pop("binary", None)
        else:
            fits.setdefault(named if named in FORMATS[3:] else _looks_like(text), _CUT)
    best = max(fits.values())
    winners = [format for format, fit in fits.items() if fit == best]
    if named and (named in winners or best < _CLEAN) and (text is None or named != "binary"):
        return named
    if best == _MALFORMED:
        return "binary" if text is None else _looks_like(text)
    if len(winners) > 1:
        raise InputError(f"it reads both as {' and as '.join(winners)}. Say which, with --format.")
    return winners[0]
