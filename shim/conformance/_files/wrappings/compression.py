"""Each codec once: how it is known, the library that reads and writes it, and its fix."""

from __future__ import annotations

import re
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import Any, Protocol

from . import snappy
from .parts import (
    CHUNK,
    CUT_COMPRESSION,
    OVERWRITTEN,
    Document,
    Fault,
    Lines,
    Stream,
    Unreadable,
    as_leftover,
    damaged_compression,
)

_GZIP_BITS, _ZLIB_BITS = 16 + zlib.MAX_WBITS, zlib.MAX_WBITS
_ZSTD_MODULE = "compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd"
_SKIPPABLE = re.compile(rb"[\x50-\x5f]\x2a\x4d\x18")  # a frame that zstd and LZ4 pass over


@dataclass(frozen=True, eq=False)
class Codec:
    """`starts` knows it by its magic. `fix` has expressions, with `{}` for the compressed bytes."""

    name: str
    suffixes: tuple[str, ...]
    starts: Callable[[bytes], object]
    read: Callable[[Stream], Iterator[bytes]]
    write: Callable[[Document], Document]
    evidence: str
    fix: Lines

    @property
    def trouble(self) -> str:
        return self.name.partition("-")[0]


class _Decompressor(Protocol):
    """As bz2, lzma, zstd and lz4 have one."""

    eof: bool
    needs_input: bool
    unused_data: bytes

    def decompress(self, data: bytes, max_length: int) -> bytes: ...


class _Inflater:
    """zlib as a `_Decompressor`. It gives all that precedes any damage."""

    def __init__(self, window_bits: int) -> None:
        self._zlib = zlib.decompressobj(window_bits)
        self._step = CHUNK  # one byte at a time, once damage is known to be near
        self.eof, self.needs_input, self.unused_data = False, True, b""

    def decompress(self, data: bytes, max_length: int) -> bytes:
        pending, before = self.unused_data + data, self._zlib.copy()
        try:
            plain = self._zlib.decompress(pending[: self._step], max_length)
            rest = self._zlib.unused_data if self._zlib.eof else self._zlib.unconsumed_tail
            self.unused_data = rest + pending[self._step :]
        except zlib.error as error:
            if self._step == 1:
                raise ValueError(str(error).rpartition(": ")[2]) from None
            self._zlib, self._step, self.unused_data, plain = before, 1, pending, b""
        self.eof, self.needs_input = self._zlib.eof, not self.unused_data
        return plain


def _decompressed(
    stream: Stream, new: Callable[[], _Decompressor], starts: Callable[[bytes], object]
) -> Iterator[bytes]:
    """In chunks of a bounded size, member after member, since files may be concatenated."""
    member, pending = new(), b""
    while True:
        if member.eof:
            if not (pending := member.unused_data or b"")[4096:]:
                pending += stream.read(4096)
            if not pending:
                return
            if leftover := as_leftover(pending, stream):
                raise Unreadable(leftover)
            if not starts(pending):
                raise Unreadable(Fault(f"other bytes follow the compressed data ({OVERWRITTEN})"))
            member = new()
        is_hungry = member.needs_input
        chunk, pending = pending or (stream.read1(4096) if is_hungry else b""), b""
        try:
            data = member.decompress(chunk, CHUNK)
        except MemoryError:
            raise
        except Exception as error:  # each library has its own
            raise damaged_compression(str(error)) from None
        if is_hungry and not (data or chunk or member.eof):
            raise Unreadable(CUT_COMPRESSION)
        yield data


def _compressed(document: Document, new: Callable[[], Any]) -> Iterator[bytes]:
    compressor = new()
    if hasattr(compressor, "begin"):  # LZ4's
        yield compressor.begin()
    yield from map(compressor.compress, document)
    yield compressor.flush()


def _made(module: str, name: str, **options: object) -> Callable[[], Any]:
    """The library is imported when a file needs it."""
    return lambda: getattr(import_module(module), name)(**options)


def _fix(java_stream: str, python: str, takes_joined_flag: bool = False) -> Lines:
    """Without the flag, commons-compress stops after the first of several joined streams."""
    flag = ", true" if takes_joined_flag else ""
    return Lines(f"new {java_stream}(new ByteArrayInputStream({{}}){flag}).readAllBytes()", python)


def zlib_start(head: bytes) -> tuple[bytes, bool]:
    """The first of what `head` inflates to, and whether the stream ended well."""
    inflater, start = zlib.decompressobj(), b""
    with suppress(zlib.error):
        start = inflater.decompress(head[:4096], 16)
        start += inflater.decompress(inflater.unconsumed_tail, 4096)
    return start, inflater.eof


def _starts_as_zstd(head: bytes) -> bool:
    start = 8 + int.from_bytes(head[4:8], "little") if _SKIPPABLE.match(head) else 0
    return head.startswith(b"\x28\xb5\x2f\xfd", start)


def _streamed(
    name: str,
    suffixes: str,
    starts: Callable[[bytes], object],
    classes: tuple[Callable[[], _Decompressor], Callable[[], Any]],
    evidence: str,
    fix: Lines,
) -> Codec:
    def goes_on(rest: bytes) -> object:
        return starts(rest) or (name in ("zstd", "lz4") and _SKIPPABLE.match(rest))

    read = partial(_decompressed, new=classes[0], starts=goes_on)
    write = partial(_compressed, new=classes[1])
    return Codec(name, tuple(suffixes.split()), starts, read, write, evidence, fix)


GZIP = _streamed(
    "gzip",
    ".gz .gzip",
    re.compile(rb"\x1f\x8b\x08").match,
    (partial(_Inflater, _GZIP_BITS), partial(zlib.compressobj, wbits=_GZIP_BITS)),
    "It starts with gzip's 1f 8b.",
    _fix("GZIPInputStream", "gzip.decompress({})"),
)
ZLIB = _streamed(
    "zlib",
    ".zz .zlib .deflate",
    lambda head: any(zlib_start(head)),
    (partial(_Inflater, _ZLIB_BITS), partial(zlib.compressobj, wbits=_ZLIB_BITS)),
    "It has zlib's header, and inflates.",
    _fix("InflaterInputStream", "zlib.decompress({})"),
)
ZSTD = _streamed(
    "zstd",
    ".zst .zstd",
    _starts_as_zstd,
    (_made(_ZSTD_MODULE, "ZstdDecompressor"), _made(_ZSTD_MODULE, "ZstdCompressor")),
    "It starts with zstd's 28 b5 2f fd. Java reads it with zstd-jni, and Python with "
    "compression.zstd (before 3.14, backports.zstd).",
    _fix("com.github.luben.zstd.ZstdInputStream", "zstd.decompress({})"),
)
LZ4 = _streamed(
    "lz4",
    ".lz4",
    re.compile(rb"\x04\x22\x4d\x18").match,
    (
        _made("lz4.frame", "LZ4FrameDecompressor"),
        # lz4-java reads no linked blocks.
        _made("lz4.frame", "LZ4FrameCompressor", block_linked=False, content_checksum=True),
    ),
    "It starts with LZ4's 04 22 4d 18. Java reads it with commons-compress.",
    _fix(
        "org.apache.commons.compress.compressors.lz4.FramedLZ4CompressorInputStream",
        "lz4.frame.open(io.BytesIO({})).read()",
        takes_joined_flag=True,
    ),
)
BZIP2 = _streamed(
    "bzip2",
    ".bz2",
    re.compile(rb"BZh[1-9](1AY&SY|\x17rE8P\x90)").match,
    (_made("bz2", "BZ2Decompressor"), _made("bz2", "BZ2Compressor")),
    "It starts with bzip2's BZh. Java reads it with commons-compress.",
    _fix(
        "org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream",
        "bz2.decompress({})",
        takes_joined_flag=True,
    ),
)
XZ = _streamed(
    "xz",
    ".xz",
    re.compile(rb"\xfd7zXZ\0").match,
    (_made("lzma", "LZMADecompressor"), _made("lzma", "LZMACompressor")),
    "It starts with xz's fd 37 7a 58 5a 00. Java reads it with XZ for Java.",
    _fix("org.tukaani.xz.XZInputStream", "lzma.decompress({})"),
)
SNAPPY_FRAMED = Codec(
    "snappy-framed",
    (".sz",),
    re.compile(re.escape(snappy.FRAMED_MAGIC)).match,
    snappy.read_framed,
    snappy.write_framed,
    "It starts with the sNaPpY of Snappy's frames. Java reads it with snappy-java.",
    _fix("org.xerial.snappy.SnappyFramedInputStream", "bytes(cramjam.snappy.decompress({}))"),
)
SNAPPY_XERIAL = Codec(
    "snappy-xerial",
    (),
    re.compile(re.escape(snappy.XERIAL_MAGIC)).match,
    snappy.read_xerial,
    snappy.write_xerial,
    "It starts with the SNAPPY of snappy-java's streams, which Kafka and Spark write. Python reads "
    "it with kafka-python.",
    _fix("org.xerial.snappy.SnappyInputStream", "kafka.codec.snappy_decode({})"),
)
SNAPPY = Codec(
    "snappy",
    (".snappy",),
    snappy.starts_as_blocks,
    snappy.read_blocks,
    snappy.write_blocks,
    "It is Snappy in Hadoop's blocks. Java reads it with aircompressor, and Python with "
    "python-snappy.",
    Lines(
        "new io.airlift.compress.snappy.SnappyHadoopStreams()"
        ".createInputStream(new ByteArrayInputStream({})).readAllBytes()",
        "snappy.HadoopStreamDecompressor().decompress({})",
    ),
)
SNAPPY_RAW = Codec(
    "snappy-raw",
    (),
    lambda head: False,  # it has no magic, so it is weighed as frames are
    snappy.read_raw,
    snappy.write_raw,
    "It is raw Snappy, which gives just the size that it starts with. Java reads it with "
    "snappy-java.",
    Lines("org.xerial.snappy.Snappy.uncompress({})", "bytes(cramjam.snappy.decompress_raw({}))"),
)
# zlib is last, since its header is the weakest.
CODECS = (GZIP, ZSTD, LZ4, BZIP2, XZ, SNAPPY_FRAMED, SNAPPY_XERIAL, SNAPPY, SNAPPY_RAW, ZLIB)


def codec_of(head: bytes) -> Codec | None:
    return next((codec for codec in CODECS if codec.starts(head)), None)


def codec_of_message(data: bytes) -> Codec:
    """For a gRPC message whose flag says compressed. A header names the codec, elsewhere."""
    if codec := codec_of(data) or (SNAPPY_RAW if snappy.may_be_raw(data) else None):
        return codec
    raise Unreadable(Fault("its flag says compressed, but by no codec that we know", None, False))
