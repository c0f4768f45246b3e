"""What `parseFrom` and `mergeFrom` can read from."""

from __future__ import annotations

import io

from ..._jdk.io.binary import (
    MAX_SIZE,
    BytesLike,
    InputStream,
    check_stream,
    is_file,
    read_up_to,
    to_bytes,
)
from ..._jdk.lang.objects import MISSING
from ..schema.dialects import Dialect
from ..schema.extensions import NO_EXTENSIONS, ExtensionTable
from ..schema.layout import Layout
from ..values.byte_string import ByteString
from ..values.checks import check_int, require, wrong_type
from . import errors
from .coded_input import CodedInputStream, read_length
from .scalars import MAX_DEPTH

Source = BytesLike | ByteString | InputStream | CodedInputStream


class Input:
    """The arguments of any `parseFrom` or `mergeFrom`: a source, perhaps a range, a registry."""

    def __init__(self, source: object, rest: tuple[object, ...], where: str) -> None:
        rest = tuple(argument for argument in rest if argument is not MISSING)
        if len(rest) > 3:
            raise TypeError(f"{where}: expected at most 4 arguments, got {len(rest) + 1}")
        self.extensions = NO_EXTENSIONS
        if len(rest) % 2:
            self.extensions = require(rest[-1], ExtensionTable, where, "an ExtensionRegistry")
        # The caller's own stream, which may stop at the end of a group.
        self.coded = source if isinstance(source, CodedInputStream) else None
        self.is_file = is_file(source)
        self.data = b""
        if is_file(source):
            check_stream(source, "read", where)
            self.data = read_up_to(source, MAX_SIZE + 1)
        elif self.coded is None:
            if isinstance(source, str):
                hint = "for a path pass open(path, 'rb'), and for text use TextFormat"
                raise wrong_type(source, where, "bytes or a binary file", hint)
            self.data = to_bytes(source, where, "bytes, a ByteString or a binary file")
            if len(rest) > 1:
                offset, length = (check_int(number, where) for number in rest[:2])
                self.data = CodedInputStream.newInstance(self.data, offset, length)._data
        if len(self.data) > MAX_SIZE:
            raise errors.too_large()

    def ahead(self, layout: Layout) -> tuple[bytes | None, int]:
        """The bytes, if they are at hand and need no registry, and the nesting still allowed."""
        if self.extensions._concern(layout):
            return None, 0
        if (stream := self.coded) is None:
            return self.data, MAX_DEPTH
        data = stream._data[stream._position : stream._end] if stream._source is None else None
        return data, max(stream._max_depth - stream._depth, 0)

    def skip_ahead(self, dialect: Dialect) -> None:
        """Leaves the caller's stream as the exact decoder would have."""
        if (stream := self.coded) is not None:
            stream._position, stream._last_tag, stream._dialect = stream._end, 0, dialect

    def stream(self) -> CodedInputStream:
        if self.coded is not None:
            return self.coded
        # Java reports some faults differently when it cannot see the end of its input.
        return (
            CodedInputStream(b"", io.BytesIO(self.data))
            if self.is_file
            else CodedInputStream(self.data)
        )

    def finish(self, stream: CodedInputStream) -> None:
        if self.coded is None:
            stream.checkLastTagWas(0)


def next_delimited(stream: InputStream, where: str) -> io.BytesIO | None:
    """The next length-delimited record, as short as the file leaves it; `None` at the end."""
    check_stream(stream, "read", where)
    first = stream.read(1)
    return io.BytesIO(read_up_to(stream, read_length(first[0], stream))) if first else None
