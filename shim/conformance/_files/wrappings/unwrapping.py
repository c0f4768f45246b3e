"""Takes layer after layer off a stream, keeping the place and the faults of each part."""

from __future__ import annotations

from collections.abc import Iterator

from .layers import Layer
from .parts import Log, Part, Stream, Unreadable, as_stream, chunks_of, stream_of, whole_message


def _at_depth(stream: Stream, depth: int) -> Iterator[bytes]:
    """A stream's fault is met by the layer inside it, so it must say whose it is."""
    try:
        yield from chunks_of(stream)
    except Unreadable as error:
        raise Unreadable(error.fault.at(depth)) from None


def _unwrapped(
    content: bytes | Stream, inner: tuple[Layer, ...], log: Log, depth: int = 0
) -> Iterator[Part]:
    for part in inner[0].split(as_stream(content), log):
        if part.fault:
            yield part._replace(fault=part.fault.at(depth))
        elif isinstance(part.content, str) or (isinstance(part.content, bytes) and len(inner) == 1):
            yield part
        else:
            yield from _inside(part, part.content, inner[1:], log, depth)


def _inside(
    outer: Part, content: bytes | Stream, inner: tuple[Layer, ...], log: Log, depth: int
) -> Iterator[Part]:
    def placed(part: Part) -> Part:
        if not outer.is_one_of_many:
            return part
        fault = part.fault and part.fault._replace(is_fatal=False)
        return outer._replace(content=part.content, fault=fault)

    stream = stream_of(_at_depth(as_stream(content), depth))
    last = Part(b"")
    try:
        parts = (
            _unwrapped(stream, inner, log, depth + 1) if inner else [Part(whole_message(stream))]
        )
        for last in parts:
            yield placed(last)
    except Unreadable as error:
        yield placed(last._replace(content=b"", fault=error.fault.at(depth + 1)))


def unwrapped(stream: Stream, layers: tuple[Layer, ...], log: Log) -> Iterator[Part]:
    """The messages inside `layers`, each as bytes or as text."""
    try:
        yield from _unwrapped(stream, layers, log)
    except Unreadable as error:
        yield Part(b"", fault=error.fault.at(0))
