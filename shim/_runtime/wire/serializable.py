"""What messages and unknown field sets share: the ways out to bytes."""

from __future__ import annotations

from ..._jdk.io.binary import OutputStream, check_stream, write_all
from ..._jdk.lang.objects import JavaObject
from ..._jdk.public import public
from ..schema.naming import PROTOBUF_PACKAGE
from ..values import byte_string
from ..varints import varint
from . import coded_output


@public(PROTOBUF_PACKAGE)
class MessageLite(JavaObject, coded_output.Serializable):
    __slots__ = ()

    def toByteArray(self) -> bytes:
        """Exactly the bytes that Java writes."""
        return self._bytes(False)

    def toByteString(self) -> byte_string.ByteString:
        """The serialized message as a `ByteString`."""
        return byte_string.wrap(self.toByteArray())

    def getSerializedSize(self) -> int:
        """How many bytes `toByteArray` gives."""
        return len(self.toByteArray())

    def writeTo(self, output: OutputStream | coded_output.CodedOutputStream) -> None:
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
