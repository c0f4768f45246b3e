"""What messages and unknown field sets share: the ways in and out of bytes."""

from __future__ import annotations

import io

from ..later import import_later
from ..light_typing import TYPE_CHECKING, Any, TypeAlias
from ..values.buffers import (
    MAX_SIZE,
    BytesLike,
    InputStream,
    OutputStream,
    check_stream,
    read_up_to,
    to_bytes,
    write_all,
)
from ..values.checks import not_none, wrong_type
from ..values.objects import MISSING, JavaObject
from ..values.public import PROTOBUF, public
from .scalars import varint

if TYPE_CHECKING:
    from ..values import byte_string
    from ..values.byte_string import ByteString
    from . import coded_input, coded_output, errors
    from .coded_input import CodedInputStream
    from .coded_output import CodedOutputStream
else:
    import_later(globals(), "..values.byte_string", ".coded_input", ".coded_output", ".errors")

Source: TypeAlias = "BytesLike | ByteString | InputStream | CodedInputStream"


@public(PROTOBUF)
class MessageLite(JavaObject):
    __slots__ = ()

    def _bytes(self, deterministic: bool) -> bytes:
        raise NotImplementedError

    def toByteArray(self) -> bytes:
        """Exactly the bytes that Java writes."""
        return self._bytes(False)

    def toByteString(self) -> ByteString:
        """The serialized message as a `ByteString`."""
        return byte_string.wrap(self.toByteArray())

    def getSerializedSize(self) -> int:
        """How many bytes `toByteArray` gives."""
        return len(self.toByteArray())

    def writeTo(self, output: OutputStream | CodedOutputStream) -> None:
        """Writes the bytes to a binary file or a `CodedOutputStream`."""
        if isinstance(output, coded_output.CodedOutputStream):
            output._put(self._bytes(output._deterministic))
        else:
            check_stream(output, "write", "writeTo")
            write_all(output, self.toByteArray())

    def writeDelimitedTo(self, output: OutputStream) -> None:
        """Writes the size as a varint, then the bytes."""
        check_stream(output, "write", "writeDelimitedTo")
        data = self.toByteArray()
        write_all(output, varint(len(data)))
        write_all(output, data)


class Input:
    """The arguments of any `parseFrom` or `mergeFrom`: a source, perhaps a range, a registry."""

    def __init__(self, source: Any, rest: tuple[Any, ...], where: str) -> None:
        rest = tuple(argument for argument in rest if argument is not MISSING)
        if len(rest) > 3:
            raise TypeError(f"{where}: expected at most 4 arguments, got {len(rest) + 1}")
        self.registry = None
        if len(rest) % 2:
            self.registry = rest[-1]
            not_none(self.registry, where)
            if not hasattr(self.registry, "findLiteExtensionByNumber"):
                raise wrong_type(self.registry, where, "an ExtensionRegistry")
        # The caller's own stream, which may stop at the end of a group.
        self.coded = source if isinstance(source, coded_input.CodedInputStream) else None
        self.is_file = hasattr(source, "read")
        self.data = b""
        if self.is_file:
            check_stream(source, "read", where)
            self.data = read_up_to(source, MAX_SIZE + 1)
        elif self.coded is None:
            if isinstance(source, str):
                hint = "for a path pass open(path, 'rb'), and for text use TextFormat"
                raise wrong_type(source, where, "bytes or a binary file", hint)
            self.data = to_bytes(source, where, "bytes, a ByteString or a binary file")
            if len(rest) > 1:
                self.data = coded_input.CodedInputStream.newInstance(self.data, *rest[:2])._data
        if len(self.data) > MAX_SIZE:
            raise errors.too_large()

    def stream(self) -> CodedInputStream:
        if self.coded is not None:
            return self.coded
        # Java reports some faults differently when it cannot see the end of its input.
        return (
            coded_input.CodedInputStream(b"", io.BytesIO(self.data))
            if self.is_file
            else coded_input.CodedInputStream(self.data)
        )

    def finish(self, stream: CodedInputStream) -> None:
        if self.coded is None:
            stream.checkLastTagWas(0)


def next_delimited(stream: InputStream, where: str) -> io.BytesIO | None:
    """The next length-delimited record, as short as the file leaves it; `None` at the end."""
    check_stream(stream, "read", where)
    first = stream.read(1)
    if not first:
        return None
    return io.BytesIO(read_up_to(stream, coded_input.read_length(first[0], stream)))
