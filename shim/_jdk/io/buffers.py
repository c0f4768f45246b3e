"""`ByteBuffer` and its views."""

from __future__ import annotations

import copy
import struct
from collections.abc import Callable, Iterable
from typing import Any, ClassVar

from ..compat import Self
from ..lang.boxes import Number
from ..lang.exceptions import (
    BufferOverflowException,
    BufferUnderflowException,
    InvalidMarkException,
    ReadOnlyBufferException,
)
from ..lang.interfaces import Appendable, Comparable, Readable
from ..lang.objects import MISSING, JavaObject, compare, to_string
from ..lang.text import joined, units
from ..lang.throwables import (
    IllegalArgumentException,
    IndexOutOfBoundsException,
    UnsupportedOperationException,
)
from ..porting.arrays import (
    AnyArray,
    ByteArray,
    CharArray,
    DoubleArray,
    FloatArray,
    IntArray,
    LongArray,
    ShortArray,
)
from ..porting.nulls import text_of
from ..public import public
from ..util.containers import JavaList
from .binary import BytesLike, check_range


@public("java.nio")
class ByteOrder(JavaObject):
    BIG_ENDIAN: ByteOrder
    LITTLE_ENDIAN: ByteOrder

    def __init__(self, name: str, code: str) -> None:
        self._name, self._code = name, code

    def __str__(self) -> str:
        return self._name

    @staticmethod
    def nativeOrder() -> ByteOrder:
        is_little = struct.pack("h", 1) == struct.pack("<h", 1)
        return ByteOrder.LITTLE_ENDIAN if is_little else ByteOrder.BIG_ENDIAN


ByteOrder.BIG_ENDIAN = ByteOrder("BIG_ENDIAN", ">")
ByteOrder.LITTLE_ENDIAN = ByteOrder("LITTLE_ENDIAN", "<")


@public("java.nio")
class Buffer(JavaObject, Comparable):
    """A position and a limit over some memory, both counted in elements."""

    _code: ClassVar[str]

    def __init__(self, memory: Any, order: ByteOrder = ByteOrder.BIG_ENDIAN) -> None:
        self._memory, self._order, self._size = memory, order, struct.calcsize("<" + self._code)
        self.clear()

    def capacity(self) -> int:
        return len(self._memory) // self._size

    def position(self, position: int = MISSING) -> Any:
        if position is MISSING:
            return self._position
        self._position: int = _within(position, self._limit, "newPosition", "limit")
        self._mark: int = self._mark if self._mark <= position else -1
        return self

    def limit(self, limit: int = MISSING) -> Any:
        if limit is MISSING:
            return self._limit
        self._limit: int = _within(limit, self.capacity(), "newLimit", "capacity")
        return self.position(min(self._position, limit))

    def remaining(self) -> int:
        return self._limit - self._position

    def hasRemaining(self) -> bool:
        return self.remaining() > 0

    def isReadOnly(self) -> bool:
        return bool(self._memory.readonly)

    def _backing(self) -> tuple[Any, int]:
        """The array that holds the elements, if there is one, and where they start in it."""
        raise NotImplementedError

    def hasArray(self) -> bool:
        return self._backing()[0] is not None and not self.isReadOnly()

    def array(self) -> Any:
        if (array := self._backing()[0]) is None:
            raise UnsupportedOperationException()
        if self.isReadOnly():
            raise ReadOnlyBufferException()
        return array

    def arrayOffset(self) -> int:
        self.array()
        return self._backing()[1]

    def _limited(self, offset: int, length: int) -> Self:
        if offset < 0 or length < 0 or offset + length > self.capacity():
            raise IndexOutOfBoundsException()
        self._position, self._limit = offset, offset + length
        return self

    def mark(self) -> Self:
        self._mark = self._position
        return self

    def reset(self) -> Self:
        if self._mark < 0:
            raise InvalidMarkException()
        self._position = self._mark
        return self

    def rewind(self) -> Self:
        self._position, self._mark = 0, -1
        return self

    def flip(self) -> Self:
        self._limit = self._position
        return self.rewind()

    def clear(self) -> Self:
        self._limit = self.capacity()
        return self.rewind()

    def _window(self, size: int, index: int = MISSING, writes: bool = False) -> Any:
        """So many elements at `index`, or else at the position, which moves on."""
        if writes and self.isReadOnly():
            raise ReadOnlyBufferException()
        if index is MISSING:
            if size > self.remaining():
                raise BufferOverflowException() if writes else BufferUnderflowException()
            index, self._position = self._position, self._position + size
        elif not 0 <= index <= self._limit - size or size < 0:
            raise IndexOutOfBoundsException()
        return self._memory[index * self._size : (index + size) * self._size]

    def _rest(self) -> Any:
        return self._window(self.remaining(), self._position)

    def _read(self, code: str, count: int = 1, index: int = MISSING) -> tuple[Any, ...]:
        layout = struct.Struct(f"{self._order._code}{count}{code}")
        return layout.unpack(self._window(layout.size // self._size, index))

    def _write(self, code: str, values: Iterable[object], index: int = MISSING) -> Self:
        values = list(values)
        data = struct.pack(f"{self._order._code}{len(values)}{code}", *values)
        self._window(len(data) // self._size, index, writes=True)[:] = data
        return self

    def _elements(self) -> tuple[Any, ...]:
        return self._read(self._code, self.remaining(), self._position)

    def get(self, *arguments: Any) -> Any:
        """Takes an index or none, and then perhaps an array, with an offset and a length or not."""
        index, array, span = _bulk(arguments)
        if array is None:
            return self._read(self._code, 1, index)[0]
        if isinstance(array, bytearray):
            array[span] = self._window(span.stop - span.start, index)
        else:
            array[span] = self._read(self._code, span.stop - span.start, index)
        return self

    def put(self, *arguments: Any) -> Self:
        """Takes an index or none, and then a value or an array as `get` does; or a buffer."""
        if isinstance(source := arguments[0], Buffer):
            if source is self:
                raise IllegalArgumentException("The source buffer is this buffer")
            self._write(self._code, source._elements())
            source._position = source._limit
            return self
        if all(isinstance(argument, (int, float)) for argument in arguments):
            return self._write(self._code, arguments[-1:], *arguments[:-1])
        self._window(0, 0, writes=True)
        index, array, span = _bulk(arguments)
        if not isinstance(array, (bytes, bytearray)):
            return self._write(self._code, array[span], index)
        self._window(span.stop - span.start, index, writes=True)[:] = array[span]
        return self

    def slice(self, *span: int) -> Self:
        index, length = span or (self._position, self.remaining())
        order = ByteOrder.BIG_ENDIAN if self._size == 1 else self._order
        return type(self)(self._window(length, index), order)

    def duplicate(self) -> Self:
        twin = copy.copy(self)
        twin._order = ByteOrder.BIG_ENDIAN if self._size == 1 else self._order
        return twin

    def asReadOnlyBuffer(self) -> Self:
        twin = self.duplicate()
        twin._memory = self._memory.toreadonly()
        return twin

    def compact(self) -> Self:
        rest = self._elements()
        self._window(0, 0, writes=True)
        return self.clear()._write(self._code, rest)

    def order(self, order: ByteOrder = MISSING) -> Any:
        if order is MISSING:
            return self._order
        self._order = order or ByteOrder.LITTLE_ENDIAN
        return self

    def compareTo(self, other: Buffer) -> int:
        pairs = zip(self._elements(), other._elements(), strict=False)
        first = next((a - b if self._size < 4 else compare(a, b) for a, b in pairs if a != b), 0)
        return int(first or self.remaining() - other.remaining())

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._elements() == other._elements()

    def __hash__(self) -> int:
        return self.hashCode()

    def hashCode(self) -> int:
        return JavaList([Number.intValue(value) for value in self._elements()[::-1]]).hashCode()


def _within(value: int, most: int, name: str, most_name: str) -> int:
    if value > most:
        raise IllegalArgumentException(f"{name} > {most_name}: ({value} > {most})")
    if value < 0:
        raise IllegalArgumentException(f"{name} < 0: ({value} < 0)")
    return value


def _checked_capacity(capacity: int) -> int:
    if capacity < 0:
        raise IllegalArgumentException(f"capacity < 0: ({capacity} < 0)")
    return capacity


def _bulk(arguments: tuple[Any, ...]) -> tuple[int, Any, slice]:
    has_index = bool(arguments) and isinstance(arguments[0], int)
    index, (array, *span) = arguments[0] if has_index else MISSING, arguments[has_index:] or (None,)
    if not arguments[has_index:]:
        return index, None, slice(0)
    offset, length = span or (0, len(array))
    check_range(offset, length, len(array))
    return index, array, slice(offset, offset + length)


class _Elements:
    """A part of an array of numbers, which a buffer takes for memory of `size` bytes to each."""

    def __init__(self, array: AnyArray, span: range, size: int, readonly: bool = False) -> None:
        self.array, self.span, self._size, self.readonly = array, span, size, readonly

    def __len__(self) -> int:
        return len(self.span) * self._size

    def __getitem__(self, part: slice) -> _Elements:
        span = self.span[part.start // self._size : part.stop // self._size]
        return _Elements(self.array, span, self._size, self.readonly)

    def toreadonly(self) -> _Elements:
        return _Elements(self.array, self.span, self._size, True)


class _View(Buffer):
    """Over a `ByteBuffer`'s memory, or over an array."""

    _array_class: ClassVar[Any]

    @classmethod
    def allocate(cls, capacity: int) -> Self:
        return cls.wrap(cls._array_class(_checked_capacity(capacity)))

    @classmethod
    def wrap(cls, array: Any, *span: int) -> Self:
        memory: Any = _Elements(array, range(len(array)), struct.calcsize("<" + cls._code))
        return cls(memory, ByteOrder.nativeOrder())._limited(*span or (0, len(array)))

    def _read(self, code: str, count: int = 1, index: int = MISSING) -> tuple[Any, ...]:
        if not isinstance(self._memory, _Elements):
            return super()._read(code, count, index)
        span = self._window(count, index).span
        return tuple(self._memory.array[span.start : span.start + count])

    def _write(self, code: str, values: Iterable[object], index: int = MISSING) -> Self:
        if not isinstance(self._memory, _Elements):
            return super()._write(code, values, index)
        span = self._window(len(values := list(values)), index, writes=True).span
        self._memory.array[span.start : span.start + len(values)] = values
        return self

    def _backing(self) -> tuple[Any, int]:
        memory = self._memory
        return (memory.array, memory.span.start) if isinstance(memory, _Elements) else (None, 0)


@public("java.nio")
class ShortBuffer(_View):
    _code, _array_class = "h", ShortArray


@public("java.nio")
class IntBuffer(_View):
    _code, _array_class = "i", IntArray


@public("java.nio")
class LongBuffer(_View):
    _code, _array_class = "q", LongArray


@public("java.nio")
class FloatBuffer(_View):
    _code, _array_class = "f", FloatArray


@public("java.nio")
class DoubleBuffer(_View):
    _code, _array_class = "d", DoubleArray


@public("java.nio")
class CharBuffer(_View, Appendable, Readable):
    """Over an array, or read-only over a text."""

    _code, _array_class = "H", CharArray
    _is_of_text = False

    @classmethod
    def wrap(cls, array: Any, *span: int) -> Self:
        """A span is the offset and the length in an array, or the start and the end in a text."""
        if isinstance(array, CharArray):
            return super().wrap(array, *span)
        span = span and (span[0], span[1] - span[0])
        made = super().wrap(CharArray(units(text_of(array))), *span).asReadOnlyBuffer()
        made._is_of_text = True
        return made

    def slice(self, *span: int) -> Self:
        part = super().slice(*span)
        part._is_of_text = self._is_of_text
        return part

    def _backing(self) -> tuple[Any, int]:
        return (None, 0) if self._is_of_text else super()._backing()

    def put(self, *arguments: Any) -> Self:
        """Takes a string too, with perhaps its start and its end."""
        first, *rest = arguments
        if isinstance(first, str):
            start, end = rest or (0, len(units(first)))
            check_range(start, end - start, len(units(first)))
            return self._write(self._code, units(first)[start:end])
        if rest and isinstance(rest[0], str):
            return self._write(self._code, rest, first)
        return super().put(*arguments)

    def append(self, text: object, *ends: int) -> Self:
        return self.put(to_string(text), *ends)

    def read_buffer(self, target: CharBuffer) -> int:
        if not self.hasRemaining():
            return -1
        count = min(self.remaining(), target.remaining())
        target.put(self.slice(self._position, count))
        self._position += count
        return count

    def length(self) -> int:
        return self.remaining()

    __len__ = length

    def isEmpty(self) -> bool:
        return not self.hasRemaining()

    def charAt(self, index: int) -> str:
        check_range(index, 1, self.remaining())
        return str(self.get(self._position + index))

    def subSequence(self, start: int, end: int) -> Self:
        check_range(start, end - start, self.remaining())
        part = self.duplicate().clear()
        return part._limited(self._position + start, end - start)

    def compareTo(self, other: Buffer) -> int:
        return compare(str(self), text_of(other))

    def hashCode(self) -> int:
        return JavaList(list(map(ord, self._elements()[::-1]))).hashCode()

    def __str__(self) -> str:
        return joined("".join(self._elements()))


def _accessors(code: str) -> tuple[Callable[..., Any], Callable[..., ByteBuffer]]:
    def get(self: ByteBuffer, index: int = MISSING) -> Any:
        value = self._read(code, 1, index)[0]
        return chr(value) if code == "H" else value

    def put(self: ByteBuffer, *index_and_value: Any) -> ByteBuffer:
        *index, value = index_and_value
        return self._write(code, [ord(value) if code == "H" else value], *index)

    return get, put


def _view(kind: type[Buffer]) -> Callable[[ByteBuffer], Any]:
    return lambda self: kind(self._rest(), self._order)


@public("java.nio")
class ByteBuffer(Buffer):
    _code = "b"
    _array: Any = None
    _offset = 0

    @staticmethod
    def allocate(capacity: int) -> ByteBuffer:
        return ByteBuffer.wrap(ByteArray(_checked_capacity(capacity)))

    @staticmethod
    def allocateDirect(capacity: int) -> ByteBuffer:
        return ByteBuffer(ByteBuffer.allocate(capacity)._memory)

    @staticmethod
    def wrap(array: BytesLike, *span: int) -> ByteBuffer:
        """`bytes`, and the `memoryview` that a message gives, make a read-only buffer."""
        buffer = ByteBuffer(memoryview(array))
        buffer._array = array
        return buffer._limited(*span or (0, len(array)))

    def _backing(self) -> tuple[Any, int]:
        return self._array, self._offset

    def isDirect(self) -> bool:
        return self._array is None

    def slice(self, *span: int) -> Self:
        part = super().slice(*span)
        part._array, part._offset = self._array, self._offset + (span or (self._position,))[0]
        return part

    def __bytes__(self) -> bytes:
        return bytes(self._rest())

    def consume(self, size: int = MISSING) -> bytes:
        """The next bytes, by default all. Methods that read a buffer move its position so."""
        size = self.remaining() if size is MISSING else size
        check_range(0, size, self.remaining())
        return bytes(self._window(size))

    def __str__(self) -> str:
        kind = ("Direct" if self._array is None else "Heap") + "ByteBuffer"
        state = f"pos={self._position} lim={self._limit} cap={self.capacity()}"
        return f"java.nio.{kind}{'R' if self.isReadOnly() else ''}[{state}]"

    getChar, putChar = _accessors("H")
    getShort, putShort = _accessors("h")
    getInt, putInt = _accessors("i")
    getLong, putLong = _accessors("q")
    getFloat, putFloat = _accessors("f")
    getDouble, putDouble = _accessors("d")
    asShortBuffer, asIntBuffer, asLongBuffer = map(_view, (ShortBuffer, IntBuffer, LongBuffer))
    asFloatBuffer, asDoubleBuffer = _view(FloatBuffer), _view(DoubleBuffer)


@public("java.nio")
class MappedByteBuffer(ByteBuffer): ...
