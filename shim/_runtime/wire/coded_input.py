"""`CodedInputStream`. The exact decoder reads through it, so all parse errors start here."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import Any

from ..._jdk.io.binary import (
    MAX_SIZE,
    BytesLike,
    InputStream,
    check_stream,
    is_collection,
    is_file,
    read_up_to,
    to_bytes,
)
from ..._jdk.lang.integers import int32, int64
from ..._jdk.lang.objects import MISSING
from ..._jdk.lang.text import from_utf8
from ..._jdk.lang.throwables import IllegalArgumentException
from ..._jdk.public import public
from ..schema.dialects import PROTOBUF_3_21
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
from ..values.byte_string import ByteString, wrap
from ..varints import Irregular, read_varint, take_varint, unzigzag
from . import errors, unknown
from .coded_output import CodedOutputStream
from .scalars import DECODERS, MAX_DEPTH, java_varint
from .unknown import Pair

_NO_LIMIT = MAX_SIZE
_READ_AHEAD = 4096


def read_length(first_byte: int, stream: InputStream) -> int:
    """The rest of a 32-bit varint, reading no further than its end."""
    data = (
        take_varint(partial(stream.read, 1), bytes([first_byte & 255])) if first_byte >= 0 else b""
    )
    return int32(java_varint(data, PROTOBUF_3_21)[0])


@public(PROTOBUF_PACKAGE)
class CodedInputStream:
    """Reads fields from bytes or from a binary file. Make one with `newInstance`.

    It acts as protobuf-java 3.21.9 does, until it reads a message, whose release it then follows.
    """

    def __init__(self, data: bytes, source: InputStream | None = None) -> None:
        self._data = data
        self._source = source
        self._position = 0  # in `_data`
        self._end = len(data)  # in `_data`: its end or the limit, whichever comes first
        self._base = 0  # the count of bytes read when `_position` is 0
        self._limit = _NO_LIMIT if source is not None else len(data)  # as a count of bytes read
        self._size_limit = MAX_SIZE
        self._last_tag = 0
        self._depth = 0
        self._max_depth = MAX_DEPTH
        self._dialect = PROTOBUF_3_21  # a message that reads from here puts its own

    @staticmethod
    def newInstance(
        source: BytesLike | InputStream | Iterable[BytesLike],
        offset: int = MISSING,
        length: int = MISSING,
        /,
    ) -> CodedInputStream:
        """Takes `(bytes)`, `(bytes, offset, length)`, `(file)`, `(file, size)` or `(buffers)`."""
        where = "CodedInputStream.newInstance"
        if is_file(source):
            check_stream(source, "read", where)
            if offset is not MISSING and offset <= 0:
                raise IllegalArgumentException("bufferSize must be > 0")
            return CodedInputStream(b"", source)
        if type(source) is not bytes and is_collection(source):
            source = b"".join(to_bytes(part, where) for part in source)
        data = to_bytes(source, where, "bytes or a binary file")
        if length is not MISSING:
            if length < 0:
                raise IllegalArgumentException(errors.negative_size())
            data = bytes(ByteString.copyFrom(data, offset, length))
        if len(data) > MAX_SIZE:
            raise errors.too_large()
        return CodedInputStream(data)

    @staticmethod
    def decodeZigZag32(n: int) -> int:
        return unzigzag(n & 0xFFFFFFFF)

    @staticmethod
    def decodeZigZag64(n: int) -> int:
        return unzigzag(n & 0xFFFFFFFFFFFFFFFF)

    def _has(self, size: int) -> bool:
        """Whether `size` more bytes can be had before the limit, reading the file if need be."""
        if self._position + size <= self._end:
            return True
        wanted = self.getTotalBytesRead() + size
        if self._source is None or (wanted > self._limit != _NO_LIMIT):
            return False
        if wanted > self._size_limit and size > 1:
            raise errors.too_large()
        kept = self._data[self._position :]
        fresh = getattr(self._source, "read1", self._source.read)(_READ_AHEAD) or b""
        fresh += read_up_to(self._source, size - len(kept) - len(fresh))
        self._base += self._position
        self._data, self._position = kept + fresh, 0
        self._set_limit(self._limit)
        if self._base + min(size, len(self._data)) > self._size_limit:
            raise errors.too_large()
        return size <= self._end

    def _set_limit(self, limit: int) -> None:
        self._limit = limit
        self._end = min(len(self._data), limit - self._base)

    def _next_byte(self) -> bytes:
        return self.readRawBytes(1) if self._has(1) else b""

    def _varint(self, wide: bool = False) -> int:
        try:
            value, end = read_varint(self._data, self._position)
            if end <= self._end:
                self._position = end
                return value
        except (IndexError, Irregular):
            pass
        return java_varint(take_varint(self._next_byte), self._dialect, wide)[0]

    def _number(self, field_type: FieldType) -> float:
        is_varint = field_type.wire_type == VARINT
        number: float = DECODERS[field_type.name](
            self._varint(field_type.is_read_wide)
            if is_varint
            else self.readRawBytes(field_type.bits // 8)
        )
        return number

    def _peek_delimited(self) -> tuple[int, int] | None:
        """Where the next length-delimited value lies in `_data`, if all of it is there."""
        try:
            size, start = read_varint(self._data, self._position)
        except (IndexError, Irregular):
            return None
        return (start, start + size) if start + size <= self._end else None

    def _enter_group(self) -> None:
        self.checkRecursionLimit()
        self._depth += 1

    def _leave_group(self, number: int) -> None:
        self.checkLastTagWas(int32(number << 3 | END_GROUP))
        self._depth -= 1

    def _enter_message(self) -> int:
        size = self.readInt32()
        self.checkRecursionLimit()
        outer_limit = self.pushLimit(size)
        self._depth += 1
        return outer_limit

    def _leave_message(self, outer_limit: int) -> None:
        self.checkLastTagWas(0)
        self._depth -= 1
        if self.getBytesUntilLimit() != 0:
            raise errors.truncated()
        self.popLimit(outer_limit)

    def _read_unknown(self, tag: int, pairs: list[Pair]) -> bool:
        """Appends the field that `tag` starts; false at the end of a group."""
        tag &= 0xFFFFFFFF
        if tag & 7 == END_GROUP:
            if self._dialect.checks_every_end_tag:
                self.checkValidEndTag()
            return False
        value: object
        if tag & 7 == START_GROUP:
            self._enter_group()
            value = group = list[Pair]()
            while (inner := self.readTag()) and self._read_unknown(inner, group):
                pass
            self._leave_group(tag >> 3)
        elif tag & 7 in _UNKNOWN_READERS:
            value = _UNKNOWN_READERS[tag & 7](self)
        else:
            raise errors.wrong_wire_type()
        pairs.append((tag, value))
        return True

    def readTag(self) -> int:
        """The next tag, or 0 at the end of the input or of the current limit."""
        position = self._position
        if position < self._end and 8 <= (tag := self._data[position]) < 128:
            self._position = position + 1
            self._last_tag = tag
            return tag
        if self.isAtEnd():
            self._last_tag = 0
            return 0
        self._last_tag = self.readInt32()
        if 0 <= self._last_tag < 8:
            raise errors.zero_tag()
        return self._last_tag

    def getLastTag(self) -> int:
        return self._last_tag

    def checkLastTagWas(self, value: int) -> None:
        if self._last_tag != value:
            raise errors.wrong_end_tag()

    def checkValidEndTag(self) -> None:
        if not self._depth:
            self.checkLastTagWas(0)

    def checkRecursionLimit(self) -> None:
        if self._depth >= self._max_depth:
            raise errors.too_deep(self._dialect)

    def skipField(self, tag: int, output: CodedOutputStream | None = None) -> bool:
        """Passes over the field that `tag` starts, copying it to `output` if there is one."""
        open_groups: list[int] = []  # a list, since older releases set no limit on their depth
        while True:
            if tag and tag & 7 == VARINT and output is None:
                self._varint()
            elif tag and tag & 7 not in (START_GROUP, END_GROUP):
                pairs: list[Pair] = []
                self._read_unknown(tag, pairs)
                copied = bytes(unknown.encode(pairs)) if output is not None else b""
            elif tag & 7 == START_GROUP:
                limited = self._dialect.limits_skipped_groups
                if limited and self._depth + len(open_groups) >= self._max_depth:
                    raise errors.too_deep(self._dialect)
                open_groups.append(tag)
            elif open_groups:
                self.checkLastTagWas(open_groups.pop() + 1)
            else:
                return False
            if output is not None and tag & 7 in (START_GROUP, END_GROUP):
                output.writeUInt32NoTag(tag)
            elif output is not None:
                output.writeRawBytes(copied)
            if not open_groups:
                return True
            tag = self.readTag()

    def skipMessage(self, output: CodedOutputStream | None = None) -> None:
        while (tag := self.readTag()) and self.skipField(tag, output):
            pass

    def readRawVarint32(self: Any, stream: InputStream = MISSING) -> int:
        """Also static, as `CodedInputStream.readRawVarint32(firstByte, stream)`."""
        return int32(self._varint()) if stream is MISSING else read_length(self, stream)

    def readInt32(self) -> int:
        return int32(self._varint())

    def readInt64(self) -> int:
        return int64(self._varint(wide=True))

    def readSInt32(self) -> int:
        return self.decodeZigZag32(self._varint())

    def readSInt64(self) -> int:
        return unzigzag(self._varint(wide=True))

    def readBool(self) -> bool:
        return bool(self._varint(wide=True))

    def readFixed32(self) -> int:
        return int.from_bytes(self.readRawBytes(4), "little", signed=True)

    def readFixed64(self) -> int:
        return int.from_bytes(self.readRawBytes(8), "little", signed=True)

    def readFloat(self) -> float:
        return self._number(BY_NAME["float"])

    def readDouble(self) -> float:
        return self._number(BY_NAME["double"])

    readUInt32 = readEnum = readInt32
    readUInt64 = readRawVarint64 = readInt64
    readSFixed32 = readRawLittleEndian32 = readFixed32
    readSFixed64 = readRawLittleEndian64 = readFixed64

    def readRawByte(self) -> int:
        return (self.readRawBytes(1)[0] ^ 128) - 128

    def readRawBytes(self, size: int) -> bytes:
        if size < 0:
            raise errors.negative_size()
        if not self._has(size):
            left = self.getBytesUntilLimit()
            if self._source is not None and 0 < left < size and self._has(left):
                self._position += left  # a file is read up to its limit all the same
            raise errors.truncated()
        self._position += size
        return self._data[self._position - size : self._position]

    def streamRawBytes(self, buffer: bytearray, offset: int, length: int) -> int:
        if length and self.isAtEnd():
            return -1
        chunk = wrap(self.readRawBytes(min(length, self._end - self._position)))
        chunk.copyTo(buffer, offset)
        return len(chunk)

    def skipRawBytes(self, size: int) -> None:
        self.readRawBytes(size)

    def readByteArray(self) -> bytes:
        return self.readRawBytes(self.readInt32())

    def readBytes(self) -> ByteString:
        return wrap(self.readByteArray())

    def readByteBuffer(self) -> memoryview:
        return memoryview(self.readByteArray())

    def readString(self) -> str:
        return from_utf8(self.readByteArray())

    def readStringRequireUtf8(self) -> str:
        try:
            return self.readByteArray().decode()
        except UnicodeDecodeError:
            raise errors.bad_utf8() from None

    def _follow(self, target: object) -> None:
        """Takes the release of a parser's or a builder's message."""
        if layout := getattr(getattr(target, "_default", target), "_layout", None):
            self._dialect = layout.dialect

    def _read_into(self, target: Any, registry: object) -> object:
        if hasattr(target, "parsePartialFrom"):
            return target.parsePartialFrom(self, registry)
        target.mergeFrom(self, registry)
        return None

    def readMessage(self, target: object, extensionRegistry: object) -> Any:
        """Merges into a builder, or gives the message that a parser reads."""
        self._follow(target)
        outer_limit = self._enter_message()
        result = self._read_into(target, extensionRegistry)
        self._leave_message(outer_limit)
        return result

    def readGroup(self, fieldNumber: int, target: object, extensionRegistry: object) -> Any:
        self._follow(target)
        self._enter_group()
        result = self._read_into(target, extensionRegistry)
        self._leave_group(fieldNumber)
        return result

    def readUnknownGroup(self, fieldNumber: int, builder: object) -> None:
        self.readGroup(fieldNumber, builder, MISSING)

    def pushLimit(self, byteLimit: int) -> int:
        if byteLimit < 0:
            raise errors.negative_size()
        outer_limit, limit = self._limit, self.getTotalBytesRead() + byteLimit
        if limit > MAX_SIZE:
            raise errors.limit_overflow(self._dialect)
        if limit > outer_limit:
            raise errors.truncated()
        self._set_limit(limit)
        return outer_limit

    def popLimit(self, oldLimit: int) -> None:
        self._set_limit(oldLimit)

    def getBytesUntilLimit(self) -> int:
        return -1 if self._limit == _NO_LIMIT else self._limit - self.getTotalBytesRead()

    def getTotalBytesRead(self) -> int:
        return self._base + self._position

    def isAtEnd(self) -> bool:
        return self._position >= self._end and not self._has(1)

    def resetSizeCounter(self) -> None:
        self._base = -self._position

    def setRecursionLimit(self, limit: int) -> int:
        if limit < 0:
            raise IllegalArgumentException(f"Recursion limit cannot be negative: {limit}")
        old, self._max_depth = self._max_depth, limit
        return old

    def setSizeLimit(self, limit: int) -> int:
        """As in Java, it bounds what is read from a file, and has no effect on bytes."""
        if limit < 0:
            raise IllegalArgumentException(f"Size limit cannot be negative: {limit}")
        old, self._size_limit = self._size_limit, limit
        return old

    def enableAliasing(self, enabled: bool) -> None:
        """A hint to share the input's memory, which changes no result."""


_UNKNOWN_READERS = {
    VARINT: CodedInputStream.readInt64,
    FIXED32: CodedInputStream.readFixed32,
    FIXED64: CodedInputStream.readFixed64,
    LENGTH_DELIMITED: CodedInputStream.readByteArray,
}
