"""The header that Confluent's serializer puts before each Kafka value.

It is a zero byte, the schema's id in four, and the path of the type in its `.proto` file: a count
and so many indexes, as zigzag varints. A count of 0 stands for the path [0].
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ...._runtime.api import MAX_DEPTH, MessageSpec, Spec, read_varint, take_varint, varint
from .parts import Fault, Log, Part, Stream, Unreadable

_NO_HEADER = Fault("it does not start with Confluent's header")


class Header(NamedTuple):
    schema_id: int
    path: list[int]
    size: int


def read_header(stream: Stream) -> Header:
    head = bytearray(stream.read(5))

    def number() -> int:
        data = take_varint(partial(stream.read, 1))
        head.extend(data)
        if not 0 < len(data) <= 5 or data[-1] > 127 or data[0] & 1:  # the last is a negative one
            raise Unreadable(_NO_HEADER)
        return read_varint(data, 0)[0] >> 1

    if len(head) < 5 or head[0] or head[1] > 127 or (count := number()) > MAX_DEPTH:
        raise Unreadable(_NO_HEADER)
    path = [number() for _ in range(count)] or [0]
    return Header(int.from_bytes(head[1:5], "big"), path, len(head))


def split(stream: Stream, log: Log) -> Iterator[Part]:
    log.schema_id = read_header(stream).schema_id
    yield Part(stream)


def path_of(spec: Spec) -> list[int]:
    return [*path_of(spec.parent), spec.index] if isinstance(spec, MessageSpec) else []


def header(schema_id: int, spec: MessageSpec) -> bytes:
    path = path_of(spec)
    numbers = [0] if path == [0] else [len(path), *path]
    return b"\0" + schema_id.to_bytes(4, "big") + b"".join(varint(n << 1) for n in numbers)
