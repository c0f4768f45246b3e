"""Opens a file of messages in any format, and writes one so that it appears whole or not at all."""

from __future__ import annotations

import io
import os
import sys
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, BinaryIO

from .._runtime.values.buffers import MAX_SIZE, read_up_to
from .._runtime.wire.unknown_field_set import try_parse
from ._detection import FORMATS, detect_format
from ._pasted import read_textual
from ._records import (
    CorruptRecord,
    DamagedCompression,
    Inflating,
    InputError,
    Record,
    read_framed,
    starts_as_tfrecord,
)

StrPath = str | os.PathLike[str]
_HEAD = 1 << 20
_TOO_LARGE = "it is larger than 2 GiB, which is protobuf's limit for one message"


class _Rewound(io.RawIOBase):
    """A stream with its first bytes read ahead, which works for pipes too."""

    def __init__(self, source: Any) -> None:
        self._source, self.consumed = source, 0
        self._failure: InputError | None = None
        head = bytearray()
        try:
            while len(head) < _HEAD and (chunk := source.read(_HEAD - len(head))):
                head += chunk
        except DamagedCompression as error:  # reported when the reader gets that far
            self._failure = error
        self.head = bytes(head)
        self.is_whole = len(head) < _HEAD and not self._failure

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self.head[self.consumed : self.consumed + len(buffer)]
        if not data and self._failure:
            raise self._failure
        data = data or self._source.read(len(buffer))
        buffer[: len(data)] = data
        self.consumed += len(data)
        return len(data)


def _window_bits(head: bytes) -> int | None:
    """How zlib must read a compressed file; `None` for a plain one."""
    if starts_as_tfrecord(head):
        return None
    if head.startswith(b"\x1f\x8b\x08"):
        return 16 + zlib.MAX_WBITS
    # zlib's header is also a valid tag, so what follows must bear it out.
    inflater, start = zlib.decompressobj(), b""
    with suppress(zlib.error):
        start = inflater.decompress(head[:4096], 16)
        start += inflater.decompress(inflater.unconsumed_tail, 4096)
    is_sure = inflater.eof or len(start) > 4096 or starts_as_tfrecord(start)
    is_damaged = len(start) >= 16 and (len(head) == _HEAD or try_parse(head) is None)
    return zlib.MAX_WBITS if is_sure or is_damaged else None


class MessageFile:
    """The records of a file, or of standard input for "-". Iterate over it once.

    `cls` helps to tell the format, and `format` settles it.
    """

    def __init__(self, path: StrPath, cls: Any = None, format: str | None = None) -> None:
        if format is not None and format not in FORMATS:
            raise ValueError(f"Unknown format {format!r}; choose from {', '.join(FORMATS)}.")
        self.path = os.fspath(path)
        if self.path == "-" and sys.stdin is None:
            raise InputError("standard input is closed")
        self._file = sys.stdin.buffer if self.path == "-" else open(self.path, "rb")  # noqa: SIM115
        try:
            self._raw = self._content = _Rewound(self._file)
            if window_bits := _window_bits(self._raw.head):
                self._content = _Rewound(Inflating(self._raw, window_bits))
            head, is_whole = self._content.head, self._content.is_whole
            self.format = format or detect_format(head, is_whole, self.path, cls)
        except BaseException:
            self.close()
            raise
        self.is_empty = is_whole and not head
        self.size = None if self.path == "-" else os.path.getsize(self.path)

    @property
    def bytes_read(self) -> int:
        return self._raw.consumed

    def close(self) -> None:
        if self.path != "-":
            self._file.close()

    def __iter__(self) -> Iterator[Record]:
        stream: Any = io.BufferedReader(self._content, 1 << 16)
        try:
            if self.format in ("tfrecord", "delimited"):
                yield from read_framed(stream, self.format)
            elif self.format == "binary":
                yield Record(self._everything(stream))
            else:
                yield from read_textual(self._everything(stream), self.format)
        finally:
            self.close()

    def _everything(self, stream: BinaryIO) -> bytes:
        is_plain = self._content is self._raw
        if is_plain and (self.size or 0) > MAX_SIZE:
            raise InputError(_TOO_LARGE)
        try:
            if is_plain or self._content.is_whole:
                data = read_up_to(stream, MAX_SIZE + 1)
            else:
                data = _inflate_within_limit(stream)
        except DamagedCompression as error:
            raise CorruptRecord(0, self._content.consumed, str(error)) from None
        if len(data) > MAX_SIZE:
            raise InputError(_TOO_LARGE)
        return data


def _inflate_within_limit(stream: BinaryIO) -> bytes:
    """By way of the disk, so that a small file cannot make us allocate 2 GiB before we refuse."""
    with tempfile.SpooledTemporaryFile(64 << 20) as spool:
        while chunk := stream.read(1 << 20):
            if spool.tell() + len(chunk) > MAX_SIZE:
                raise InputError(_TOO_LARGE)
            spool.write(chunk)
        spool.seek(0)
        return spool.read()


@contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    scratch = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with open(scratch, "wb") as file:
            yield file
        if path.exists():
            scratch.chmod(path.stat().st_mode)
        scratch.replace(path)
    except OSError as error:
        if error.filename == str(scratch):
            error.filename = str(path)
        raise
    finally:
        scratch.unlink(missing_ok=True)


def atomic_output(path: StrPath | None) -> Any:
    """A context with a binary file, or standard output for `None` or "-"."""
    if path is None or path == "-":
        return nullcontext(sys.stdout.buffer)
    # A pipe or a device cannot be replaced, and a folder's name must fail.
    if (os.path.exists(path) and not os.path.isfile(path)) or str(path).endswith(os.sep):
        return open(path, "wb")
    return _replacing(Path(os.path.realpath(path)))
