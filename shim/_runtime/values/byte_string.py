"""`ByteString`: immutable bytes with Java's methods."""

from __future__ import annotations

import io
import sys
from array import array
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, ClassVar, SupportsIndex, TypeAlias, overload

from ..._jdk.io.binary import (
    MAX_SIZE,
    BytesLike,
    InputStream,
    OutputStream,
    check_range,
    check_stream,
    is_collection,
    read_up_to,
    to_bytes,
    write_all,
)
from ..._jdk.lang import text
from ..._jdk.lang.integers import int32
from ..._jdk.lang.objects import MISSING, JavaObject
from ..._jdk.lang.throwables import (
    ArrayIndexOutOfBoundsException,
    IllegalArgumentException,
    IndexOutOfBoundsException,
    NullPointerException,
    NumberFormatException,
)
from ..._jdk.pickling import Reduced, State, open_state, reduce_to
from ..._jdk.public import public
from ..._jdk.util import comparators
from ..._jdk.util.containers import JavaList
from ..._jdk.util.iterators import JavaIterator
from ..schema.naming import PROTOBUF_PACKAGE
from .escapes import escape

if TYPE_CHECKING:
    from ..wire.coded_input import CodedInputStream

_Content = bytes | tuple["_Content", "_Content"]
_new = object.__new__


def wrap(data: bytes) -> ByteString:
    """Takes, without a copy, bytes or a view of bytes that never change."""
    wrapped = _new(ByteString)
    wrapped._content = data
    wrapped._size = len(data)
    return wrapped


def wrap_field(data: bytes) -> ByteString:
    """Programs tell an empty field by `== ByteString.EMPTY`."""
    return wrap(data) if data else ByteString.EMPTY


@public(PROTOBUF_PACKAGE, "ByteString.ByteIterator")
class ByteIterator(JavaIterator[int]):
    __slots__ = ()

    def nextByte(self) -> int:
        return self.next()


@public(PROTOBUF_PACKAGE, "ByteString.Output")
class Output:
    """A binary file in memory that becomes a `ByteString`."""

    def __init__(self) -> None:
        self._data = bytearray()

    def write(self, data: int | BytesLike, offset: int = 0, length: int = MISSING) -> int:
        if isinstance(data, int):
            data = bytes([data & 255])
        chunk = ByteString.copyFrom(data, offset, len(data) if length is MISSING else length)
        self._data += bytes(chunk)
        return len(chunk)

    def toByteString(self) -> ByteString:
        return wrap(bytes(self._data))

    def writeTo(self, output: OutputStream) -> None:
        self.toByteString().writeTo(output)

    def size(self) -> int:
        return len(self._data)

    def reset(self) -> None:
        self._data.clear()

    def flush(self) -> None:
        """Nothing is buffered."""

    close = flush

    def toString(self) -> str:
        return f"<ByteString.Output@{id(self) & 0x7FFFFFFF:x} size={self.size()}>"


# Inside the class below, a plain name means its attribute.
_ByteIterator = ByteIterator
_Output = Output


@public(PROTOBUF_PACKAGE)
class ByteString(JavaObject):
    """Immutable bytes. `bytes(b)`, `len(b)` and slices work; a byte is signed, as in Java."""

    # `_content` is bytes, a view of bytes, or the pair that `concat` joined. A pair is flattened
    # when first read, so that concatenating in a loop takes linear time.
    __slots__ = ("_content", "_size")
    _content: _Content
    _size: int

    _coded_input: ClassVar[Callable[[bytes], CodedInputStream]]  # passed in by `wiring`
    EMPTY: ClassVar[ByteString]
    ByteIterator: TypeAlias = _ByteIterator
    Output: TypeAlias = _Output

    def __init__(self, *args: object) -> None:
        raise TypeError("ByteString has no constructor; use ByteString.copyFrom(data)")

    @staticmethod
    def empty() -> ByteString:
        return ByteString.EMPTY

    @staticmethod
    def copyFrom(
        source: BytesLike | ByteString | str | Iterable[ByteString],
        offset: int | str = MISSING,
        size: int = MISSING,
        /,
    ) -> ByteString:
        """Takes `(bytes)`, `(bytes, offset, size)`, `(buffer, size)`, `(text, charset)` or
        `(byte_strings)`."""
        where = "ByteString.copyFrom"
        if isinstance(source, str) and offset is not MISSING and not isinstance(offset, int):
            return wrap(text.encode(source, offset))
        if offset is MISSING and type(source) is not bytes and is_collection(source):
            expected = "ByteString elements (for numbers, pass bytes(n & 255 for n in numbers))"
            return wrap(b"".join(to_bytes(part, where, expected) for part in source))
        data = to_bytes(source, where)
        if offset is MISSING:
            return wrap(data)
        if not isinstance(offset, int):
            raise TypeError(f"{where}: only text takes a charset")
        start, end = (0, offset) if size is MISSING else (offset, offset + size)
        return wrap(data).substring(start, end)

    @staticmethod
    def copyFromUtf8(value: str) -> ByteString:
        return wrap(text.to_utf8(_text(value, "ByteString.copyFromUtf8")))

    @staticmethod
    def fromHex(digits: str) -> ByteString:
        if len(_text(digits, "ByteString.fromHex")) % 2:
            problem = f"of length {len(digits)} must be even."
        elif bad := digits.lstrip("0123456789abcdefABCDEF"):
            problem = f"must only contain [0-9a-fA-F] but contained {bad[0]} "
            problem += f"at index {len(digits) - len(bad)}"
        else:
            return wrap(bytes.fromhex(digits))
        raise NumberFormatException(f"Invalid hexString {digits} {problem}")

    @staticmethod
    def readFrom(stream: InputStream, minChunkSize: int = 0, maxChunkSize: int = 0) -> ByteString:
        check_stream(stream, "read", "ByteString.readFrom")
        return wrap(data) if (data := read_up_to(stream, sys.maxsize)) else ByteString.EMPTY

    @staticmethod
    def newOutput(initialCapacity: int = 0) -> _Output:
        if initialCapacity < 0:
            raise IllegalArgumentException("Buffer size < 0")
        return Output()

    @staticmethod
    def unsignedLexicographicalComparator() -> comparators.Comparator[ByteString]:
        def compare(first: ByteString, second: ByteString) -> int:
            return (bytes(first) > bytes(second)) - (bytes(first) < bytes(second))

        return comparators.Comparator(compare)

    def _flat(self) -> bytes:
        """The content, which may be a view."""
        if not isinstance(whole := self._content, tuple):
            return whole
        parts, pending = list[bytes](), list[_Content]([whole])
        while pending:
            if isinstance(content := pending.pop(), tuple):
                pending += reversed(content)
            else:
                parts.append(content)
        flat = self._content = b"".join(parts)
        return flat

    def toByteArray(self) -> bytes:
        return bytes(self._flat())

    __bytes__ = toByteArray

    def size(self) -> int:
        return self._size

    __len__ = size

    def isEmpty(self) -> bool:
        return not self._size

    def byteAt(self, index: int) -> int:
        if not 0 <= index < self._size:
            raise ArrayIndexOutOfBoundsException(
                f"Index {index} out of bounds for length {self._size}"
            )
        return (self._flat()[index] ^ 128) - 128

    def substring(self, beginIndex: int, endIndex: int = MISSING) -> ByteString:
        end = self._size if endIndex is MISSING else endIndex
        if beginIndex < 0:
            raise IndexOutOfBoundsException(f"Beginning index: {beginIndex} < 0")
        if end < beginIndex:
            raise IndexOutOfBoundsException(
                f"Beginning index larger than ending index: {beginIndex}, {end}"
            )
        if end > self._size:
            raise IndexOutOfBoundsException(f"End index: {end} >= {self._size}")
        return wrap(bytes(self._flat()[beginIndex:end]))

    substringNoCopy = substring

    def startsWith(self, prefix: ByteString | BytesLike) -> bool:
        return bytes(self).startswith(to_bytes(prefix, "ByteString.startsWith"))

    def endsWith(self, suffix: ByteString | BytesLike) -> bool:
        return bytes(self).endswith(to_bytes(suffix, "ByteString.endsWith"))

    def concat(self, other: ByteString | BytesLike) -> ByteString:
        if not isinstance(other, ByteString):
            other = wrap(to_bytes(other, "ByteString.concat"))
        if self._size + other._size > MAX_SIZE:
            raise IllegalArgumentException(
                f"ByteString would be too long: {self._size}+{other._size}"
            )
        if not (self._size and other._size):
            return self if self._size else other
        joined = _new(ByteString)
        joined._content = (self._content, other._content)
        joined._size = self._size + other._size
        return joined

    __add__ = concat

    def copyTo(
        self,
        target: bytearray | memoryview,
        offset: int = 0,
        targetOffset: int = MISSING,
        numberToCopy: int = MISSING,
        /,
    ) -> None:
        """Takes `(target)`, `(target, offset)` or `(target, sourceOffset, targetOffset, count)`."""
        if targetOffset is MISSING:
            offset, targetOffset, numberToCopy = 0, offset, self._size
        part, view = self.substring(offset, offset + numberToCopy), memoryview(target).cast("B")
        check_range(targetOffset, numberToCopy, len(view))
        view[targetOffset : targetOffset + numberToCopy] = bytes(part)

    def writeTo(self, output: OutputStream) -> None:
        check_stream(output, "write", "ByteString.writeTo")
        write_all(output, bytes(self))

    def asReadOnlyByteBuffer(self) -> memoryview:
        return memoryview(self._flat())

    def asReadOnlyByteBufferList(self) -> JavaList[memoryview]:
        return JavaList([self.asReadOnlyByteBuffer()])

    def newInput(self) -> io.BytesIO:
        return io.BytesIO(self._flat())

    def newCodedInput(self) -> CodedInputStream:
        return ByteString._coded_input(bytes(self))

    def isValidUtf8(self) -> bool:
        try:
            str(self._flat(), "utf-8")
        except UnicodeDecodeError:
            return False
        return True

    def toStringUtf8(self) -> str:
        return text.from_utf8(bytes(self))

    def toString(self, charset: str = MISSING) -> str:
        """The bytes decoded; with no charset, Java's description of them."""
        if charset is not MISSING:
            return text.decode(bytes(self), charset)
        shown = escape(self._flat()) if self._size <= 50 else escape(self._flat()[:47]) + "..."
        return f'<ByteString@{id(self) & 0x7FFFFFFF:x} size={self._size} contents="{shown}">'

    def iterator(self) -> _ByteIterator:
        return ByteIterator(self)

    def forEach(self, action: Callable[[int], object]) -> None:
        self.iterator().forEachRemaining(action)

    def hashCode(self) -> int:
        code = self._size
        for byte in self:
            code = code * 31 + byte & 0xFFFFFFFF
        return int32(code) or 1

    def __iter__(self) -> Iterator[int]:
        return iter(array("b", bytes(self)))

    @overload
    def __getitem__(self, index: SupportsIndex) -> int: ...
    @overload
    def __getitem__(self, index: slice) -> ByteString: ...
    def __getitem__(self, index: SupportsIndex | slice) -> int | ByteString:
        found = self._flat()[index]
        return (found ^ 128) - 128 if isinstance(found, int) else wrap(bytes(found))

    def __buffer__(self, flags: int) -> memoryview:
        return self.asReadOnlyByteBuffer()

    @staticmethod
    def _from_python(value: object) -> ByteString | None:
        return wrap(bytes(value)) if isinstance(value, (bytes, bytearray, memoryview)) else None

    def __eq__(self, other: object) -> bool:
        if isinstance(other, (ByteString, bytes, bytearray)):
            return self._size == len(other) and bytes(self) == bytes(other)
        return NotImplemented

    def __hash__(self) -> int:
        return hash(self._flat())

    def __str__(self) -> str:
        return self.toString()

    def __repr__(self) -> str:
        if self._size > 64:
            return f"<ByteString of {self._size} bytes: {bytes(self._flat()[:48])!r}...>"
        return f"ByteString.copyFrom({bytes(self)!r})"

    def __reduce__(self) -> Reduced:
        return reduce_to(ByteString, bytes(self))

    def __setstate__(self, state: State) -> None:
        (self._content,) = open_state(state)
        self._size = len(self._content)


ByteString.EMPTY = wrap(b"")


@public(PROTOBUF_PACKAGE)
class UnsafeByteOperations:
    @staticmethod
    def unsafeWrap(buffer: BytesLike, offset: int = MISSING, length: int = MISSING) -> ByteString:
        """`bytes` are shared. A buffer that could change is copied, so here it is safe."""
        return ByteString.copyFrom(buffer, offset, length)


def _text(value: object, where: str) -> str:
    if value is None:
        raise NullPointerException()._explained(f"{where}: got None")
    if not isinstance(value, str):
        raise TypeError(f"{where}: expected str, got {type(value).__name__}")
    return value
