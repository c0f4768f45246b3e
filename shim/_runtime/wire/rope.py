"""Large encodings, kept in pieces until they are asked for.

So a payload is copied once however deep it lies, and a size is known before it is allocated.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from ..._jdk.io.binary import MAX_SIZE
from ..._jdk.lang import throwables as exceptions
from ..varints import varint

LARGE = 1 << 16


class Rope:
    """Pieces that are bytes, views of bytes or ropes. `bytes.join` refuses one, which is how an
    encoder learns at no cost that its output is large."""

    __slots__ = ("pieces", "size")

    def __init__(self, pieces: list[Any]) -> None:
        self.pieces = pieces
        self.size = sum(map(len, pieces))
        if self.size > MAX_SIZE:
            raise exceptions.IllegalArgumentException(
                f"The message takes {self.size} bytes or more, and protobuf's limit is 2 GiB."
            )

    def __len__(self) -> int:
        return self.size

    def _leaves(self) -> Iterator[bytes]:
        for piece in self.pieces:
            if type(piece) is Rope:
                yield from piece._leaves()
            else:
                yield piece

    def __bytes__(self) -> bytes:
        try:
            return b"".join(self.pieces)
        except TypeError:
            return b"".join(self._leaves())


Encoded = bytes | Rope


def join(pieces: list[Any]) -> Encoded:
    try:
        return b"".join(pieces)
    except TypeError:
        return Rope(pieces)


class _Headers(dict[int, Encoded]):
    """A tag followed by a length, looked up by the length. A large one comes as a `Rope`."""

    def __init__(self, tag: bytes) -> None:
        self.tag = tag

    def __missing__(self, size: int) -> Encoded:
        header = self.tag + varint(size)
        if size < 2048:
            self[size] = header
        return header if size < LARGE else Rope([header])


@cache
def headers(tag: bytes) -> _Headers:
    return _Headers(tag)


def as_batch(contents: Iterable[bytes]) -> bytes:
    """Messages as the elements of field 1 of another."""
    header = headers(b"\n")
    return bytes(join([piece for content in contents for piece in (header[len(content)], content)]))
