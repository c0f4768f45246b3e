"""Frames that say how long each message is. All of them stream in constant memory."""

from __future__ import annotations

import struct
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Literal
from urllib.parse import unquote

from ...._runtime.api import MAX_SIZE, OddVarint, read_up_to, read_varint, take_varint, varint
from . import compression
from .parts import (
    OVERWRITTEN,
    Fault,
    Log,
    Part,
    Stream,
    Unreadable,
    as_leftover,
    as_stream,
    skip_zeros,
    stream_of,
    zero_padding,
)
from .runs import Skim, masked

ByteOrder = Literal["big", "little"]
_COMPRESSED, _TRAILERS = 0x01, 0x80  # the bits of gRPC's flag
OK_TRAILERS = b"\x80\0\0\0\x0fgrpc-status:0\r\n"
_MAX_TRAILERS = 1 << 20
_PADDING = 8  # so many empty records at the end, and as many for each earlier one, are padding
_INNER_PADDING = 32


class Frames:
    """A stream that is read frame by frame."""

    def __init__(self, stream: Stream, log: Log) -> None:
        self.stream, self.log = stream, log
        self.head = self.body = b""  # of the current frame, as far as it has been read
        self.offset = 0
        self._zeros = 0  # that were read ahead

    def read(self, size: int) -> bytes:
        zeros = min(size, self._zeros)
        data = read_up_to(self.stream, size - zeros)
        self._zeros -= zeros
        self.offset += zeros + len(data)
        return bytes(zeros) + data if zeros else data

    def take_head(self, size: int, what: str) -> bytes:
        data = self.read(size)
        self.head += data
        if len(data) < size:
            raise Unreadable(Fault(f"cut short in its {what}", "truncated"))
        return data

    def take_body(self, size: int) -> bytes:
        if size > MAX_SIZE:
            raise Unreadable(Fault(f"its length is {size:,} bytes, and protobuf's limit is 2 GiB"))
        self.log.claimed_size = self.offset + size
        self.body = self.read(size)
        if len(self.body) < size:
            problem = f"cut short: it has {len(self.body):,} of its {size:,} bytes"
            raise Unreadable(Fault(problem, "truncated"))
        return self.body

    def _refuse_padding(self, earlier_empties: int) -> None:
        self._zeros = skip_zeros(self.stream)
        count = len(self.head) + self._zeros
        records, odd_bytes = divmod(count, len(self.head))
        runs = records // (earlier_empties + 1)
        if not self.stream.peek():
            if odd_bytes or runs >= _PADDING:
                raise Unreadable(zero_padding(count))
        elif len(self.head) == 1 and runs >= _INNER_PADDING:  # other headers start with zeros
            self.read(self._zeros)
            problem = f"{count:,} zero bytes stand between two messages"
            raise Unreadable(Fault(problem, "zero-padding", is_fatal=False))

    def parts(
        self, read_frame: Callable[[Frames], bytes | Stream | None], skim: Skim | None
    ) -> Iterator[Part]:
        empties, has_message = 0, False
        while True:
            start, self.head, self.body = self.offset, b"", b""
            try:
                if not (self._zeros or self.stream.peek(1)):
                    return
                if skim and has_message and self.log.wants_runs and not self._zeros:
                    run, size = skim(self.stream.peek(), start)
                    if self.read(size):
                        yield Part(b"", start, True, run=run)
                        continue
                content = read_frame(self)
                if not any(self.head):
                    if has_message and not (self._zeros or self.log.expects_empty_records):
                        self._refuse_padding(empties)
                    empties += 1
                else:
                    has_message = True
            except Unreadable as error:
                fault = self._explained(error.fault, is_first=not start)
                yield Part(self.body, start, True, None, fault)
                if fault.is_fatal:
                    return
            else:
                if content is not None:
                    yield Part(content, start, True)

    def _explained(self, fault: Fault, is_first: bool) -> Fault:
        if not (fault.is_fatal and self.head) or fault.damage == "zero-padding":
            return fault
        with suppress(Unreadable):
            is_blank = not (self.head + self.body[:16]).strip(b"\0\r\n")  # spares a large copy
            if is_blank and (leftover := as_leftover(self.head + self.body, self.stream)):
                return leftover
        is_rubbish = not (is_first or fault.damage or fault.depth is not None)
        return fault._replace(problem=f"{fault.problem} ({OVERWRITTEN})") if is_rubbish else fault


def read_delimited(frames: Frames) -> bytes:
    data = take_varint(partial(frames.take_head, 1, "length"))
    if data[-1] > 127:
        raise Unreadable(Fault("its length is not a varint"))
    try:
        size = read_varint(data, 0)[0]
    except OddVarint as odd:
        size = odd.low_bits | odd.tenth << 63
    return frames.take_body(size)


def delimited(data: bytes) -> bytes:
    return varint(len(data)) + data


def masked_crc(data: bytes) -> bytes:
    import google_crc32c

    return struct.pack("<I", masked(google_crc32c.value(data)))


def starts_as_tfrecord(head: bytes) -> bool:
    return len(head) >= 12 and masked_crc(head[:8]) == head[8:12]


def read_tfrecord(frames: Frames) -> bytes:
    head = frames.take_head(12, "header")
    if not starts_as_tfrecord(head):
        raise Unreadable(Fault("the checksum of its length is wrong"))
    data = frames.take_body(int.from_bytes(head[:8], "little"))
    if frames.take_head(4, "checksum") != masked_crc(data):
        # Its length is sound, so the next record can be found.
        raise Unreadable(Fault("the checksum of its data is wrong", is_fatal=False))
    return data


def tfrecord(data: bytes) -> bytes:
    length = struct.pack("<Q", len(data))
    return b"".join((length, masked_crc(length), data, masked_crc(data)))


def read_prefixed(frames: Frames, order: ByteOrder) -> bytes:
    return frames.take_body(int.from_bytes(frames.take_head(4, "length"), order))


def prefixed(data: bytes, order: ByteOrder) -> bytes:
    return len(data).to_bytes(4, order) + data


def read_grpc(frames: Frames) -> bytes | Stream | None:
    """`None` for the trailers with which gRPC-Web ends a response."""
    (flag,) = frames.take_head(1, "header")
    if flag & ~(_COMPRESSED | _TRAILERS):
        frames.head += frames.read(4)
        raise Unreadable(Fault(f"a gRPC frame does not start with the byte {flag:02x}"))
    data = frames.take_body(int.from_bytes(frames.take_head(4, "header"), "big"))
    content: bytes | Stream = data
    if flag & _COMPRESSED:
        codec = compression.codec_of_message(data)
        frames.log.frame_codecs[codec.name] = None
        content = stream_of(codec.read(stream_of([data])))
    if not flag & _TRAILERS:
        return content
    _note_trailers(as_stream(content).read(_MAX_TRAILERS).decode("latin-1"), frames.log)
    return None


def _note_trailers(text: str, log: Log) -> None:
    pairs = (line.partition(":") for line in text.split("\n"))
    trailers = {name.strip().lower(): value.strip() for name, _, value in pairs}
    if "grpc-status" not in trailers:
        raise Unreadable(Fault("its flag says trailers, but it has no grpc-status", None, False))
    log.has_trailers = True
    if trailers["grpc-status"] != "0":
        reason = ": ".join(filter(None, (trailers["grpc-status"], trailers.get("grpc-message"))))
        log.warn(f"the call failed, with grpc-status {unquote(reason)[:300]}")


def grpc_frame(data: bytes) -> bytes:
    return b"\0" + prefixed(data, "big")
