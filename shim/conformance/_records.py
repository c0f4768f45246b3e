"""Files of many messages: length-delimited, and TFRecord. Both stream in constant memory."""

from __future__ import annotations

import io
import struct
import zlib
from collections.abc import Iterator
from typing import Any, BinaryIO, NamedTuple

import google_crc32c

from .._runtime.values.buffers import MAX_SIZE, read_up_to
from .._runtime.wire.scalars import varint

_CHUNK = 1 << 16


class Record(NamedTuple):
    """One message of a file. `content` is `bytes`, or `str` where `syntax` is `text` or `json`."""

    content: bytes | str
    syntax: str = "binary"
    number: int | None = None  # counted from 0, in a file that can hold several
    offset: int = 0  # of the record's first byte, after any decompression


class InputError(ValueError):
    """A file that cannot be read as it is meant. The message says why."""


class CorruptRecord(InputError):
    """A record that is cut short or damaged. Those before it were whole."""

    def __init__(self, number: int, offset: int, problem: str) -> None:
        super().__init__(f"record {number} at offset {offset}: {problem}")
        self.number, self.offset, self.problem = number, offset, problem

    def __reduce__(self) -> tuple[Any, ...]:
        return CorruptRecord, (self.number, self.offset, self.problem)


class DamagedCompression(InputError): ...


class Inflating(io.RawIOBase):
    """A gzip or zlib file, read through. Unlike `gzip`, it gives all that precedes any damage."""

    def __init__(self, source: Any, window_bits: int) -> None:
        self._source, self._window_bits = source, window_bits
        self._inflater = zlib.decompressobj(window_bits)
        self._pending = b""
        self._step = _CHUNK  # one byte at a time, once damage is known to be near

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while True:
            if self._inflater.eof:  # gzip files may be concatenated
                self._pending = self._inflater.unused_data or self._source.read(_CHUNK)
                if not self._pending:
                    return 0
                self._inflater = zlib.decompressobj(self._window_bits)
            chunk = self._pending or self._source.read(4096)
            before = self._inflater.copy()
            try:
                data = self._inflater.decompress(chunk[: self._step], len(buffer))
            except zlib.error as error:
                if self._step > 1:
                    self._inflater, self._pending, self._step = before, chunk, 1
                    continue
                cause = str(error).rpartition(": ")[2]
                raise DamagedCompression(f"the compressed data is damaged ({cause})") from None
            self._pending = self._inflater.unconsumed_tail + chunk[self._step :]
            if data:
                buffer[: len(data)] = data
                return len(data)
            if not chunk and not self._inflater.eof:
                raise DamagedCompression("the compressed data is cut short")


def masked_crc(data: bytes) -> bytes:
    crc = google_crc32c.value(data)
    return struct.pack("<I", ((crc >> 15 | crc << 17) + 0xA282EAD8) & 0xFFFFFFFF)


def starts_as_tfrecord(head: bytes) -> bool:
    return len(head) >= 12 and masked_crc(head[:8]) == head[8:12]


def _body(stream: BinaryIO, size: int) -> bytes:
    if size > MAX_SIZE:
        raise InputError(f"its length is {size:,} bytes, and protobuf's limit is 2 GiB")
    data = read_up_to(stream, size)
    if len(data) < size:
        raise InputError(f"cut short: it has {len(data):,} of its {size:,} bytes")
    return data


def _next_tfrecord(stream: BinaryIO) -> tuple[bytes, int] | None:
    head = read_up_to(stream, 12)
    if not head:
        return None
    if not starts_as_tfrecord(head):
        raise InputError(
            "cut short in its header" if len(head) < 12 else "the checksum of its length is wrong"
        )
    data = _body(stream, int.from_bytes(head[:8], "little"))
    checksum = read_up_to(stream, 4)
    if checksum != masked_crc(data):
        raise InputError(
            "cut short in its checksum"
            if len(checksum) < 4
            else "the checksum of its data is wrong"
        )
    return data, len(data) + 16


def _next_delimited(stream: BinaryIO) -> tuple[bytes, int] | None:
    size = 0
    for used in range(10):
        byte = stream.read(1)
        if not byte:
            if used:
                raise InputError("cut short in its length")
            return None
        size |= (byte[0] & 127) << 7 * used
        if byte[0] < 128:
            return _body(stream, size), used + 1 + size
    raise InputError("its length is not a varint")


def read_framed(stream: BinaryIO, framing: str) -> Iterator[Record]:
    read_next = _next_tfrecord if framing == "tfrecord" else _next_delimited
    number = offset = 0
    while True:
        try:
            found = read_next(stream)
        except InputError as error:
            raise CorruptRecord(number, offset, str(error)) from None
        if found is None:
            return
        yield Record(found[0], "binary", number, offset)
        number, offset = number + 1, offset + found[1]


def framed(data: bytes, framing: str) -> bytes:
    if framing == "delimited":
        return varint(len(data)) + data
    length = struct.pack("<Q", len(data))
    return b"".join((length, masked_crc(length), data, masked_crc(data)))
