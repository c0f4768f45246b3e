"""gzip, zlib, and Snappy as Hadoop frames it. Each gives all that precedes any damage."""

from __future__ import annotations

import zlib
from collections.abc import Iterator
from contextlib import suppress

from ...._runtime.api import read_up_to
from .parts import CHUNK, OVERWRITTEN, Document, Fault, Stream, Unreadable, as_leftover, stream_of

GZIP_BITS, ZLIB_BITS = 16 + zlib.MAX_WBITS, zlib.MAX_WBITS
GZIP_MAGIC = b"\x1f\x8b\x08"
_CUT = Fault("the compressed data is cut short", "truncated")
_MAX_SNAPPY_CHUNK = 1 << 28  # Hadoop's are 256 KiB, unless it is told otherwise


def _damaged(cause: str) -> Unreadable:
    return Unreadable(Fault(f"the compressed data is damaged ({cause})"))


def inflated(stream: Stream, window_bits: int) -> Iterator[bytes]:
    inflater, pending = zlib.decompressobj(window_bits), b""
    step = CHUNK  # one byte at a time, once damage is known to be near
    while True:
        if inflater.eof:  # files may be concatenated
            pending = inflater.unused_data + pending + stream.read(4096)
            if not pending:
                return
            if leftover := as_leftover(pending, stream):
                raise Unreadable(leftover)
            if not (pending.startswith(GZIP_MAGIC[:2]) or any(zlib_start(pending))):
                raise Unreadable(Fault(f"rubbish follows the compressed data ({OVERWRITTEN})"))
            inflater = zlib.decompressobj(window_bits)
        chunk = pending or stream.read1(4096)
        before = inflater.copy()
        try:
            data = inflater.decompress(chunk[:step], CHUNK)
        except zlib.error as error:
            if step == 1:
                raise _damaged(str(error).rpartition(": ")[2]) from None
            inflater, pending, step = before, chunk, 1
            continue
        pending = (b"" if inflater.eof else inflater.unconsumed_tail) + chunk[step:]
        if not (data or chunk or inflater.eof):
            raise Unreadable(_CUT)
        yield data


def deflated(document: Document, window_bits: int) -> Iterator[bytes]:
    deflater = zlib.compressobj(wbits=window_bits)
    yield from map(deflater.compress, document)
    yield deflater.flush()


def zlib_start(head: bytes) -> tuple[bytes, bool]:
    """The first of what `head` inflates to, and whether the stream ended well."""
    inflater, start = zlib.decompressobj(), b""
    with suppress(zlib.error):
        start = inflater.decompress(head[:4096], 16)
        start += inflater.decompress(inflater.unconsumed_tail, 4096)
    return start, inflater.eof


def _size(stream: Stream) -> int:
    digits = stream.read(4)
    if len(digits) < 4:
        raise Unreadable(_CUT)
    return int.from_bytes(digits, "big")


def unsnapped(stream: Stream) -> Iterator[bytes]:
    """Each block is its plain size, and then raw Snappy chunks, each after its own size."""
    from cramjam import DecompressionError, snappy

    while stream.peek():
        missing = _size(stream)
        while missing:
            size = _size(stream)
            if not 0 < size <= _MAX_SNAPPY_CHUNK:
                raise _damaged(f"a chunk of {size:,} bytes")
            if len(chunk := read_up_to(stream, size)) < size:
                raise Unreadable(_CUT)
            try:
                if snappy.decompress_raw_len(chunk) > min(missing, _MAX_SNAPPY_CHUNK):
                    raise _damaged("a chunk is larger than its block")
                data = bytes(snappy.decompress_raw(chunk))
            except DecompressionError as error:
                raise _damaged(str(error)) from None
            missing -= len(data)
            yield data


def snapped(document: Document) -> Iterator[bytes]:
    from cramjam import snappy

    stream = stream_of(document)
    while block := stream.read(CHUNK):
        chunk = bytes(snappy.compress_raw(block))
        yield len(block).to_bytes(4, "big") + len(chunk).to_bytes(4, "big") + chunk


def starts_as_snappy(head: bytes) -> bool:
    """It has no magic number, so the first chunk must decompress."""
    if not (len(head) > 8 and any(head[:4]) and head[4] == 0 and any(head[5:8])):
        return False
    try:
        return bool(next(unsnapped(stream_of([head]))))
    except Unreadable:
        return False


def message_inflated(data: bytes) -> Stream:
    """A gRPC message whose flag says that it is compressed. A header names the codec, elsewhere."""
    if data.startswith(GZIP_MAGIC) or any(zlib_start(data)):
        window_bits = GZIP_BITS if data.startswith(GZIP_MAGIC) else ZLIB_BITS
        return stream_of(inflated(stream_of([data]), window_bits))
    raise Unreadable(Fault("its flag says compressed, but it is not gzip or deflate", None, False))
