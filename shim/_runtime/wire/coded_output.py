"""`CodedOutputStream` and `WireFormat`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeAlias

from ..._jdk.io.binary import BytesLike, OutputStream, check_range, check_stream, write_all
from ..._jdk.lang.integers import int32, int64
from ..._jdk.lang.objects import MISSING
from ..._jdk.lang.text import to_utf8
from ..._jdk.lang.throwables import (
    IllegalArgumentException,
    IllegalStateException,
    IOException,
    UnsupportedOperationException,
)
from ..._jdk.public import public
from ..schema.field_types import (
    BY_NAME,
    END_GROUP,
    FIXED32,
    FIXED64,
    LENGTH_DELIMITED,
    START_GROUP,
    VARINT,
    FieldType,
)
from ..schema.naming import PROTOBUF_PACKAGE
from ..values import checks
from ..values.byte_string import ByteString
from ..varints import varint, zigzag
from .scalars import ENCODERS, tag_bytes
from .unknown import message_set_item

_BUFFER_SIZE = 4096


class Serializable:
    __slots__ = ()

    def _bytes(self, deterministic: bool) -> bytes:
        raise NotImplementedError


@public(PROTOBUF_PACKAGE)
class WireFormat:
    WIRETYPE_VARINT = VARINT
    WIRETYPE_FIXED64 = FIXED64
    WIRETYPE_LENGTH_DELIMITED = LENGTH_DELIMITED
    WIRETYPE_START_GROUP = START_GROUP
    WIRETYPE_END_GROUP = END_GROUP
    WIRETYPE_FIXED32 = FIXED32

    @staticmethod
    def getTagFieldNumber(tag: int) -> int:
        return (tag & 0xFFFFFFFF) >> 3

    @staticmethod
    def getTagWireType(tag: int) -> int:
        return tag & 7


@public(PROTOBUF_PACKAGE, "CodedOutputStream.OutOfSpaceException")
class OutOfSpaceException(IOException): ...


# Inside the class below, a plain name means its attribute.
_OutOfSpaceException = OutOfSpaceException


@public(PROTOBUF_PACKAGE)
class CodedOutputStream:
    """Writes fields to a `bytearray` or to a binary file. Make one with `newInstance`.

    For each type `X` of Java's there are `writeX(number, value)`, `writeXNoTag(value)`,
    `computeXSize(number, value)` and `computeXSizeNoTag(value)`.
    """

    DEFAULT_BUFFER_SIZE = _BUFFER_SIZE
    LITTLE_ENDIAN_32_SIZE = 4
    OutOfSpaceException: TypeAlias = _OutOfSpaceException

    def __init__(
        self, file: OutputStream | None, buffer: bytearray | memoryview, start: int, end: int
    ) -> None:
        self._file = file
        self._buffer = buffer  # the user's array, or what waits to be flushed to the file
        self._start = start
        self._capacity = end - start
        self._written = 0
        self._deterministic = False

    @staticmethod
    def newInstance(
        target: OutputStream | bytearray | memoryview,
        first: int = MISSING,
        length: int = MISSING,
        /,
    ) -> CodedOutputStream:
        """Takes `(file)`, `(file, bufferSize)`, `(bytearray)` or `(bytearray, offset, length)`."""
        where = "CodedOutputStream.newInstance"
        if target is None or hasattr(target, "write"):
            check_stream(target, "write", where)
            if first is not MISSING and first < 0:
                raise IllegalArgumentException("bufferSize must be >= 0")
            size = _BUFFER_SIZE if first is MISSING else first
            return CodedOutputStream(target, bytearray(), 0, size)
        if not isinstance(target, (bytearray, memoryview)) or memoryview(target).readonly:
            raise checks.wrong_type(target, where, "a bytearray or a binary file")
        view = memoryview(target).cast("B")
        offset, length = (0, len(view)) if length is MISSING else (first, length)
        if offset < 0 or length < 0 or offset + length > len(view):
            raise IllegalArgumentException(
                f"Array range is invalid. Buffer.length={len(view)}, "
                f"offset={offset}, length={length}"
            )
        return CodedOutputStream(None, view, offset, offset + length)

    def useDeterministicSerialization(self) -> None:
        """Sorts map entries by key from now on."""
        self._deterministic = True

    def _put(self, data: bytes) -> None:
        position = self._start + self._written
        if isinstance(self._buffer, bytearray):
            self._buffer += data
            if len(self._buffer) > self._capacity:
                self.flush()
        elif len(data) > self.spaceLeft():
            raise OutOfSpaceException(
                "CodedOutputStream was writing to a flat byte array and ran out of space.: "
                f"Pos: {position}, limit: {self._start + self._capacity}, len: {len(data)}"
            )
        else:
            self._buffer[position : position + len(data)] = data
        self._written += len(data)

    def flush(self) -> None:
        if self._file is not None and isinstance(self._buffer, bytearray) and self._buffer:
            write_all(self._file, bytes(self._buffer))
            self._buffer.clear()

    def getTotalBytesWritten(self) -> int:
        return self._written

    def spaceLeft(self) -> int:
        if self._file is not None:
            raise UnsupportedOperationException(
                "spaceLeft() can only be called on CodedOutputStreams that are writing to a flat "
                "array or ByteBuffer."
            )
        return self._capacity - self._written

    def checkNoSpaceLeft(self) -> None:
        if self.spaceLeft():
            raise IllegalStateException("Did not write as much data as expected.")

    def writeTag(self, fieldNumber: int, wireType: int) -> None:
        self._put(tag_bytes(fieldNumber, wireType))

    def writeRawByte(self, value: int) -> None:
        self._put(bytes([value & 255]))

    def writeRawBytes(
        self, value: BytesLike | ByteString | int, offset: int = 0, length: int = MISSING
    ) -> None:
        if isinstance(value, int):
            self.writeRawByte(value)
        else:
            self._put(_part(value, offset, length))

    write = writeLazy = writeRawBytes

    def writeByteArray(
        self, fieldNumber: int, value: BytesLike, offset: int = 0, length: int = MISSING
    ) -> None:
        self.writeBytes(fieldNumber, _part(value, offset, length))

    def writeRawMessageSetExtension(self, fieldNumber: int, value: ByteString) -> None:
        self._put(bytes(message_set_item(fieldNumber, bytes(value))))

    def writeMessageSetExtension(self, fieldNumber: int, value: Serializable) -> None:
        self._put(bytes(message_set_item(fieldNumber, value._bytes(self._deterministic))))

    @staticmethod
    def computeRawMessageSetExtensionSize(fieldNumber: int, value: ByteString) -> int:
        return len(message_set_item(fieldNumber, bytes(value)))

    @staticmethod
    def computeMessageSetExtensionSize(fieldNumber: int, value: Serializable) -> int:
        return len(message_set_item(fieldNumber, value._bytes(False)))

    @staticmethod
    def computeTagSize(fieldNumber: int) -> int:
        return len(tag_bytes(fieldNumber, 0))

    @staticmethod
    def encodeZigZag32(n: int) -> int:
        return int32(zigzag(n))

    @staticmethod
    def encodeZigZag64(n: int) -> int:
        return int64(zigzag(n))

    if TYPE_CHECKING:  # the methods that `_add_methods` makes

        def __getattr__(self, name: str) -> Any: ...


def _part(value: object, offset: int, length: int) -> bytes:
    data = checks.check_bytes(value, "CodedOutputStream")
    length = len(data) - offset if length is MISSING else length
    check_range(offset, length, len(data))
    return data[offset : offset + length]


def _value_encoder(field_type: FieldType, where: str) -> Callable[[object, bool], bytes]:
    def encode(value: object, deterministic: bool) -> bytes:
        if field_type.is_packable:
            return ENCODERS[field_type.name](checks.scalar_check(field_type)(value, where))
        if field_type.java == "message":
            data = checks.require(value, Serializable, where, "a message")._bytes(deterministic)
        elif field_type.name == "string":
            data = to_utf8(checks.check_string(value, where))
        else:
            data = checks.check_bytes(value, where)
        return data if field_type.name == "group" else varint(len(data)) + data

    return encode


def _add_methods(name: str, field_type: FieldType) -> None:
    encode = _value_encoder(field_type, f"CodedOutputStream.write{name}")

    def tagged(number: int, value: object, deterministic: bool) -> bytes:
        end = tag_bytes(number, END_GROUP) if field_type.name == "group" else b""
        return tag_bytes(number, field_type.wire_type) + encode(value, deterministic) + end

    methods: dict[str, object] = {
        f"write{name}": lambda self, fieldNumber, value: self._put(
            tagged(fieldNumber, value, self._deterministic)
        ),
        f"write{name}NoTag": lambda self, value: self._put(encode(value, self._deterministic)),
        f"compute{name}Size": staticmethod(
            lambda fieldNumber, value: len(tagged(fieldNumber, value, False))
        ),
        f"compute{name}SizeNoTag": staticmethod(lambda value: len(encode(value, False))),
    }
    for method_name, method in methods.items():
        if not hasattr(CodedOutputStream, method_name):
            setattr(CodedOutputStream, method_name, method)


def _add_all_methods() -> None:
    for name in (
        "Double Float Int32 Int64 UInt32 UInt64 SInt32 SInt64 Fixed32 Fixed64 SFixed32 SFixed64 "
        "Bool Enum String Bytes Message Group"
    ).split():
        _add_methods(name, BY_NAME[name.lower()])
    _add_methods("ByteArray", BY_NAME["bytes"])
    _add_methods("ByteBuffer", BY_NAME["bytes"])
    for bits in (32, 64):
        for old, new in (
            (f"writeRawVarint{bits}", f"writeUInt{bits}NoTag"),
            (f"writeRawLittleEndian{bits}", f"writeFixed{bits}NoTag"),
            (f"computeRawVarint{bits}Size", f"computeUInt{bits}SizeNoTag"),
        ):
            setattr(CodedOutputStream, old, vars(CodedOutputStream)[new])


_add_all_methods()
