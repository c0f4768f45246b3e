"""An input file, or standard input, with its start read ahead."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Iterable, Iterator
from typing import BinaryIO

from ..._output import is_same_file
from ..._runtime.api import MAX_SIZE, read_up_to
from ..._urls import is_url, shown
from .detection.looks import signed_layer
from .detection.sampling import HEAD, Unwrapped
from .names import text_header
from .records import InputError
from .remote import RemoteFile
from .troubles.survey import Sample
from .wrappings.parts import CHUNK, Log, stream_of

StrPath = str | os.PathLike[str]


class Source:
    """So a pipe too can be looked at, and then read. `content` stands in for the file."""

    def __init__(self, path: StrPath, content: bytes | None = None, folder: str = "") -> None:
        """A relative `path` starts from `folder`."""
        self.location = os.fspath(path)  # which may hold a password, unlike `path`
        self.path = shown(self.location)
        self.name = "standard input" if self.path == "-" else self.path
        self.size = None if content is None else len(content)
        self.consumed = 0
        self.warnings: list[str] = []
        self._remote: RemoteFile | None = None
        self._file: BinaryIO
        if content is not None:
            self._file = io.BytesIO(content)
        elif is_url(self.path):
            self._remote = RemoteFile(self.location)
            self._file = stream_of(self._remote.chunks())
            self.size, self.warnings = self._remote.size, self._remote.warnings
        elif self.path != "-":
            self._file = open(os.path.join(folder, self.path), "rb")  # noqa: SIM115
            self.size = os.fstat(self._file.fileno()).st_size
        elif sys.stdin is None:
            raise InputError("standard input is closed")
        else:
            self._file = sys.stdin.buffer
        try:
            head = read_up_to(self._file, HEAD)
        except BaseException:
            self.close()
            raise
        self.head = Sample(head) if len(head) < HEAD else Sample(head, False, self.size or None)

    def __fspath__(self) -> str:
        return self.path

    def header(self) -> dict[str, str]:
        """That of a text, compressed or not."""
        head, layer = self.head, signed_layer(self.head)
        if layer and layer.kind == "compression":
            head = next(iter(Unwrapped(layer, (head,), Log()).parts), head)
        return text_header(head.data)

    def read_whole(self) -> None:
        """Makes all of it the head, unless it is larger than a message may be."""
        if (self.size or 0) <= MAX_SIZE:
            data = self.head.data + read_up_to(self._file, MAX_SIZE)
            self.head = Sample(data, len(data) <= MAX_SIZE)

    def chunks(self) -> Iterator[bytes]:
        for start in range(0, len(self.head.data), CHUNK):
            self.consumed = min(start + CHUNK, len(self.head.data))
            yield self.head.data[start : self.consumed]
        while not self.head.is_whole and (chunk := self._file.read(CHUNK)):
            self.consumed += len(chunk)
            yield chunk

    def close(self) -> None:
        if self._remote:
            self._remote.close()
        elif self.path != "-":
            self._file.close()


def refuse_overwriting(output: StrPath | None, inputs: Iterable[StrPath]) -> None:
    for path in inputs:
        if is_same_file(output, path):
            name = "standard output" if output in (None, "-") else output
            raise InputError(
                f"{name} is an input too, so it is not written. Choose another output."
            )
