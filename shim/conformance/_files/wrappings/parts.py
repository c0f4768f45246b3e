"""What a wrapping gives when it is taken off, and the streams that carry that."""

from __future__ import annotations

import io
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...._runtime.api import MAX_SIZE
from ..records import InputError

CHUNK = 1 << 16
TOO_LARGE = "it is larger than 2 GiB, which is protobuf's limit for one message"
OVERWRITTEN = "a file that was overwritten without being truncated looks like this"
Stream = io.BufferedReader
Document = Iterable[bytes]  # on the way out: a message or a file, in chunks


class Lines(NamedTuple):
    """The same code in both languages."""

    java: str
    python: str


class Fault(NamedTuple):
    """Why a part cannot be read. `damage` is the trouble that explains it, if one does."""

    problem: str
    damage: str | None = None
    is_fatal: bool = True  # nothing after it can be found
    depth: int | None = None  # how many wrappings lie outside the one that has it

    def at(self, depth: int) -> Fault:
        return self._replace(depth=depth) if self.depth is None else self

    @property
    def is_cut(self) -> bool:
        return self.damage == "truncated"


class Run(NamedTuple):
    """Sound frames that follow each other: what each holds, and where it starts."""

    contents: list[bytes]
    offsets: list[int]


class Part(NamedTuple):
    """What lies inside a wrapping. With a `fault`, the content is as much as there is of it."""

    content: bytes | str | Stream
    offset: int = 0
    is_one_of_many: bool = False
    line: int | None = None
    fault: Fault | None = None
    run: Run | None = None  # in the place of the content, for a reader that wants runs


class Unreadable(InputError):
    """A stream cannot go on."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.problem)
        self.fault = fault


CUT_COMPRESSION = Fault("the compressed data is cut short", "truncated")


def damaged_compression(cause: str) -> Unreadable:
    return Unreadable(Fault(f"the compressed data is damaged ({cause})"))


@dataclass
class Log:
    """What the wrappings of one file show beside their messages."""

    expects_empty_records: bool = False
    wants_runs: bool = False
    has_trailers: bool = False
    has_lone_cr: bool = False  # as a text's line end
    frame_codecs: dict[str, None] = field(default_factory=dict)
    schema_id: int | None = None
    claimed_size: int = 0  # where the last frame says that it ends
    warnings: list[str] = field(default_factory=list)

    def warn(self, warning: str) -> None:
        if len(self.warnings) < 10 and warning not in self.warnings:
            self.warnings.append(warning)


class _Chunks(io.RawIOBase):
    def __init__(self, chunks: Iterator[bytes]) -> None:
        self._chunks, self._rest = chunks, memoryview(b"")
        self._failure: Exception | None = None

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if self._failure:  # or a second read would take the failure for the end
            raise self._failure
        try:
            self._rest = self._rest or memoryview(next(filter(None, self._chunks), b""))
        except (InputError, OSError) as failure:
            self._failure = failure
            raise
        size = min(len(buffer), len(self._rest))
        buffer[:size], self._rest = self._rest[:size], self._rest[size:]
        return size


def stream_of(chunks: Iterable[bytes]) -> Stream:
    return io.BufferedReader(_Chunks(iter(chunks)), CHUNK)


def as_stream(content: bytes | Stream) -> Stream:
    return stream_of([content]) if isinstance(content, bytes) else content


def chunks_of(stream: Stream) -> Iterator[bytes]:
    return iter(lambda: stream.read1(CHUNK), b"")


def whole_message(stream: Stream) -> bytes:
    """By way of the disk, so that a small file cannot make us allocate 2 GiB before we refuse."""
    with tempfile.SpooledTemporaryFile(64 << 20) as spool:
        for chunk in chunks_of(stream):
            if spool.tell() + len(chunk) > MAX_SIZE:
                raise InputError(TOO_LARGE)
            spool.write(chunk)
        spool.seek(0)
        return spool.read()


def skip_zeros(stream: Stream) -> int:
    count = 0
    while ahead := stream.peek():
        zeros = len(ahead) - len(ahead.lstrip(b"\0"))
        count += len(stream.read(zeros))
        if zeros < len(ahead):
            break
    return count


def zero_padding(count: int) -> Fault:
    return Fault(
        f"the file ends with {count:,} zero byte{'s' if count > 1 else ''}", "zero-padding"
    )


def as_leftover(seen: bytes, rest: Stream) -> Fault | None:
    """The fault, if all that is left of a file is line ends or zeros. It may use up `rest`."""
    if not seen.strip(b"\r\n") and seen.endswith(b"\n") and not rest.peek():
        return Fault("the file ends with a line end", "trailing-newline")
    if not seen.strip(b"\0"):
        count = len(seen) + skip_zeros(rest)
        return None if rest.peek() else zero_padding(count)
    return None
