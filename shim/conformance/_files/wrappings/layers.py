"""Each wrapping once: its name, how it is taken off, and how it is put on."""

from __future__ import annotations

import binascii
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from typing import Literal

from . import compression, confluent, frames, json_lines, pasted, runs, texts
from .compression import Codec
from .frames import Frames
from .parts import Document, Log, Part, Stream, stream_of

Split = Callable[[Stream, Log], Iterator[Part]]
Join = Callable[[Iterator[Document]], Iterator[Document]]
MAX_LAYERS = 8


@dataclass(frozen=True, eq=False)
class Layer:
    """`trouble` is its name in a report. `is_minor` says that it fails no check by itself."""

    name: str
    kind: Literal["compression", "framing", "header", "encoding", "syntax"]
    split: Split
    join: Join
    trouble: str | None
    is_minor: bool = True
    codec: Codec | None = None

    @property
    def is_textual(self) -> bool:
        return self.kind in ("encoding", "syntax") and self.trouble is not None


def _compression(codec: Codec) -> Layer:
    def split(stream: Stream, log: Log) -> Iterator[Part]:
        yield Part(stream_of(codec.read(stream)))

    join = partial(map, codec.write)
    return Layer(codec.name, "compression", split, join, codec.trouble, codec=codec)


def _framing(
    name: str,
    read: Callable[[Frames], bytes | Stream | None],
    write: Callable[[bytes], bytes],
    trouble: str,
    end: bytes = b"",
    skim: runs.Skim | None = None,
) -> Layer:
    def split(stream: Stream, log: Log) -> Iterator[Part]:
        return Frames(stream, log).parts(read, skim)

    def join(documents: Iterator[Document]) -> Iterator[Document]:
        yield chain((write(b"".join(document)) for document in documents), [end])

    return Layer(name, "framing", split, join, trouble, name in ("delimited", "tfrecord"))


def _prefix(name: str, order: frames.ByteOrder) -> Layer:
    read, write = partial(frames.read_prefixed, order=order), partial(frames.prefixed, order=order)
    return _framing(name, read, write, "length-prefix")


def _with_marks(documents: Iterator[Document]) -> Iterator[bytes]:
    first = list(islice(documents, 2))
    for number, document in enumerate(chain(first, documents)):
        if len(first) > 1:
            yield texts.RECORD_MARK.format(number).encode()
        yield from document


def _encodings(
    name: str, decode: Callable[[str], bytes], encode: Callable[[bytes], bytes]
) -> tuple[Layer, Layer]:
    """With marks between its messages, and with a message on each line."""

    def split(stream: Stream, log: Log) -> Iterator[Part]:
        return texts.decoded(texts.split_marked(stream, log), decode)

    def split_lines(stream: Stream, log: Log) -> Iterator[Part]:
        return texts.decoded(texts.located(stream, texts.one_per_line), decode)

    def line(document: Document) -> bytes:
        # A blank line is no message, so an empty one is written as an empty string.
        return (encode(b"".join(document)) or b'""') + b"\n"

    def join(documents: Iterator[Document]) -> Iterator[Document]:
        yield _with_marks([line(document)] for document in documents)

    def join_lines(documents: Iterator[Document]) -> Iterator[Document]:
        yield map(line, documents)

    return (
        Layer(name, "encoding", split, join, name),
        Layer(f"{name}-lines", "encoding", split_lines, join_lines, name),
    )


def _join_text(documents: Iterator[Document]) -> Iterator[Document]:
    yield _with_marks(documents)


def _join_json(documents: Iterator[Document]) -> Iterator[Document]:
    yield chain.from_iterable(documents)


COMPRESSIONS = {codec: _compression(codec) for codec in compression.CODECS}
GZIP, ZLIB = COMPRESSIONS[compression.GZIP], COMPRESSIONS[compression.ZLIB]
SNAPPY, SNAPPY_RAW = COMPRESSIONS[compression.SNAPPY], COMPRESSIONS[compression.SNAPPY_RAW]
DELIMITED = _framing(
    "delimited", frames.read_delimited, frames.delimited, "delimited", skim=runs.skim_delimited
)
TFRECORD = _framing(
    "tfrecord", frames.read_tfrecord, frames.tfrecord, "tfrecord", skim=runs.skim_tfrecords
)
GRPC = _framing("grpc-frame", frames.read_grpc, frames.grpc_frame, "grpc-frame")
GRPC_WEB = _framing("grpc-web", frames.read_grpc, frames.grpc_frame, "grpc-web", frames.OK_TRAILERS)
PREFIX_BE, PREFIX_LE = _prefix("length-prefix-be", "big"), _prefix("length-prefix-le", "little")
# Its header depends on the type, so `convert` puts it on.
CONFLUENT = Layer("confluent-header", "header", confluent.split, iter, "confluent-header", False)
HEX, HEX_LINES = _encodings("hex", pasted.from_hex, binascii.b2a_hex)
BASE64, BASE64_LINES = _encodings(
    "base64", pasted.from_base64, partial(binascii.b2a_base64, newline=False)
)
TEXT = Layer("text", "syntax", texts.split_marked, _join_text, "text")
JSON = Layer("json", "syntax", json_lines.split_json, _join_json, "json")
BINARY = Layer("binary", "syntax", lambda stream, log: iter([Part(stream)]), iter, None)

Choice = tuple[Layer, ...]  # the layers that a name may mean; the first is the one that is written
_CHOICES: dict[str, Choice] = {
    layer.name: (layer,)
    for layer in (
        *(BINARY, DELIMITED, TFRECORD, TEXT, JSON, HEX, BASE64, HEX_LINES, BASE64_LINES),
        *(*COMPRESSIONS.values(), GRPC, GRPC_WEB, CONFLUENT, PREFIX_BE, PREFIX_LE),
    )
} | {
    "length-prefix": (PREFIX_BE, PREFIX_LE),
    "snappy": tuple(
        dict.fromkeys([SNAPPY, *(x for x in COMPRESSIONS.values() if x.trouble == "snappy")])
    ),
}
FORMATS = (*_CHOICES, "grpc-web-text")


def parse_format(format: str) -> tuple[Choice, ...]:
    """Names with commas between them, the outermost first."""
    names = format.lower().replace("grpc-web-text", "base64,grpc-web").split(",")
    if any(name.strip() not in _CHOICES for name in names):
        raise ValueError(f"Unknown format {format!r}; choose from {', '.join(FORMATS)}.")
    choices = tuple(_CHOICES[name.strip()] for name in names)
    if inner := next((c[0] for c in choices[:-1] if c[0].kind == "syntax"), None):
        raise ValueError(f"{inner.name} holds no other format, so it comes last in {format!r}.")
    if len(choices) > MAX_LAYERS:
        raise ValueError(f"A format has {MAX_LAYERS} layers at most.")
    return choices
