"""Snappy in its four forms: raw, in its own frames, in Hadoop's blocks, and in snappy-java's."""

from __future__ import annotations

from collections.abc import Iterator
from importlib.util import find_spec

from ...._runtime.api import MAX_SIZE, read_up_to
from ..records import InputError
from .parts import (
    CHUNK,
    CUT_COMPRESSION,
    TOO_LARGE,
    Document,
    Stream,
    Unreadable,
    as_leftover,
    damaged_compression,
    stream_of,
    whole_message,
)

FRAMED_MAGIC = b"\xff\x06\0\0sNaPpY"
XERIAL_MAGIC = b"\x82SNAPPY\0"
_MAX_HADOOP_CHUNK = 1 << 28  # they are 256 KiB, unless Hadoop is told otherwise
_MAX_RATIO = 22  # three bytes copy 64 at most


def _raw(data: bytes, limit: int) -> bytes:
    from cramjam import DecompressionError, snappy

    try:
        if snappy.decompress_raw_len(data) > min(limit, _MAX_RATIO * len(data)):
            raise damaged_compression("it claims more bytes than it can hold")
        return bytes(snappy.decompress_raw(data))
    except DecompressionError as error:
        raise damaged_compression(str(error)) from None


def _exactly(stream: Stream, size: int) -> bytes:
    if len(data := read_up_to(stream, size)) < size:
        raise Unreadable(CUT_COMPRESSION)
    return data


def read_raw(stream: Stream) -> Iterator[bytes]:
    yield _raw(whole_message(stream), MAX_SIZE)


def write_raw(document: Document) -> Iterator[bytes]:
    from cramjam import snappy

    if len(data := b"".join(document)) > MAX_SIZE:
        raise InputError(TOO_LARGE)
    yield bytes(snappy.compress_raw(data))


def may_be_raw(head: bytes) -> bool:
    """It starts with its plain size, which Snappy exceeds by a sixth at most, and a literal."""
    end = next((at + 1 for at, byte in enumerate(head[:5]) if byte < 128), len(head))
    size = sum((byte & 127) << 7 * at for at, byte in enumerate(head[: min(end, 5)]))
    is_likely = size and end < len(head) <= size + size // 6 + 32 and not head[end] & 3
    return bool(is_likely and find_spec("cramjam"))  # which the browser lacks


def read_framed(stream: Stream) -> Iterator[bytes]:
    """Chunk by chunk, so that it streams. The library checks each one's checksum."""
    from cramjam import DecompressionError, snappy

    while head := read_up_to(stream, 4):
        if leftover := as_leftover(head, stream):
            raise Unreadable(leftover)
        head += _exactly(stream, 4 - len(head))
        chunk = head + _exactly(stream, int.from_bytes(head[1:], "little"))
        try:
            yield bytes(snappy.decompress(FRAMED_MAGIC + chunk))
        except DecompressionError as error:
            raise damaged_compression(str(error)) from None


def write_framed(document: Document) -> Iterator[bytes]:
    from cramjam import snappy

    yield FRAMED_MAGIC
    stream = stream_of(document)
    while block := stream.read(CHUNK):
        yield bytes(snappy.compress(block)).removeprefix(FRAMED_MAGIC)


def read_blocks(stream: Stream) -> Iterator[bytes]:
    """Each block is its plain size, and then raw chunks, each after its own size."""
    while stream.peek():
        missing = int.from_bytes(_exactly(stream, 4), "big")
        while missing:
            size = int.from_bytes(_exactly(stream, 4), "big")
            if not 0 < size <= _MAX_HADOOP_CHUNK:
                raise damaged_compression(f"a chunk of {size:,} bytes")
            data = _raw(_exactly(stream, size), min(missing, _MAX_HADOOP_CHUNK))
            missing -= len(data)
            yield data


def write_blocks(document: Document) -> Iterator[bytes]:
    stream = stream_of(document)
    while block := stream.read(CHUNK):
        chunk = b"".join(write_raw([block]))
        yield len(block).to_bytes(4, "big") + len(chunk).to_bytes(4, "big") + chunk


def starts_as_blocks(head: bytes) -> bool:
    """They have no magic number, so the first chunk must decompress."""
    if not (len(head) > 8 and any(head[:4]) and head[4] == 0 and any(head[5:8])):
        return False
    try:
        return bool(next(read_blocks(stream_of([head]))))
    except Unreadable:
        return False


def read_xerial(stream: Stream) -> Iterator[bytes]:
    """A header of 16 bytes, which a joined file repeats, and raw chunks after their sizes."""
    while stream.peek():
        if (size := _exactly(stream, 4)) == XERIAL_MAGIC[:4]:
            _exactly(stream, 12)
        elif not 0 < (count := int.from_bytes(size, "big")) <= _MAX_HADOOP_CHUNK:
            raise damaged_compression(f"a chunk of {count:,} bytes")
        else:
            yield _raw(_exactly(stream, count), _MAX_HADOOP_CHUNK)


def write_xerial(document: Document) -> Iterator[bytes]:
    yield XERIAL_MAGIC + (1).to_bytes(4, "big") * 2  # its version, and the least that reads it
    stream = stream_of(document)
    while block := stream.read(CHUNK):
        chunk = b"".join(write_raw([block]))
        yield len(chunk).to_bytes(4, "big") + chunk
