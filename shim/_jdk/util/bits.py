"""`BitSet` and `UUID`."""

from __future__ import annotations

import hashlib
import re
from typing import Any

from ..compat import Self
from ..lang.boxes import Long
from ..lang.exceptions import NegativeArraySizeException
from ..lang.integers import int64
from ..lang.interfaces import Cloneable, Comparable, Object
from ..lang.objects import hash_code
from ..lang.readings import SEED_BITS, reading
from ..lang.throwables import IllegalArgumentException, IndexOutOfBoundsException
from ..porting.arrays import ByteArray, LongArray
from ..public import public
from .containers import IntStream

_SET, _NOT_FULL = re.compile(rb"[^\0]"), re.compile(rb"[^\xff]")


def _checked(index: int, name: str = "bitIndex", least: int = 0) -> int:
    if index < least:
        raise IndexOutOfBoundsException(f"{name} < {least}: {index}")
    return index


@public("java.util")
class BitSet(Object, Cloneable):
    """The lowest bit of the first byte is bit 0."""

    def __init__(self, size: int = 64) -> None:
        if size < 0:
            raise NegativeArraySizeException(f"nbits < 0: {size}")
        self._bytes = bytearray()

    @staticmethod
    def valueOf(source: Any) -> BitSet:
        made = BitSet()
        if isinstance(source, LongArray):
            source = b"".join(word.to_bytes(8, "little", signed=True) for word in source)
        made._bytes = bytearray(bytes(source))
        return made

    @property
    def _number(self) -> int:
        return int.from_bytes(self._bytes, "little")

    def _become(self, number: int) -> None:
        self._bytes = bytearray(number.to_bytes((number.bit_length() + 7) // 8, "little"))

    def _mask(self, start: int, end: int, most: int = 2**31) -> int:
        if _checked(start, "fromIndex") > _checked(end, "toIndex"):
            raise IndexOutOfBoundsException(f"fromIndex: {start} > toIndex: {end}")
        return (1 << min(end, most)) - (1 << min(start, most))

    def get(self, index: int, *end: int) -> Any:
        if end:
            (part := BitSet())._become(
                (self._number & self._mask(index, end[0], self.length())) >> index
            )
            return part
        at = _checked(index) >> 3
        return at < len(self._bytes) and bool(self._bytes[at] >> (index & 7) & 1)

    def set(self, index: int, *rest: int) -> None:
        """Then takes an end, a value, both or neither."""
        if rest and isinstance(rest[-1], bool):
            (self.set if rest[-1] else self.clear)(index, *rest[:-1])
        elif rest:
            self._become(self._number | self._mask(index, *rest))
        elif not self.get(index):
            self.flip(index)

    def clear(self, *span: int) -> None:
        if len(span) != 1:
            self._become(self._number & ~self._mask(span[0], span[1], self.length()) if span else 0)
        elif self.get(*span):
            self.flip(*span)

    def flip(self, index: int, *end: int) -> None:
        if end:
            self._become(self._number ^ self._mask(index, *end))
        else:
            self._bytes += bytes(max((_checked(index) >> 3) + 1 - len(self._bytes), 0))
            self._bytes[index >> 3] ^= 1 << (index & 7)

    def _next(self, index: int, value: bool) -> int:
        while _checked(index, "fromIndex") & 7 and self.get(index) != value:
            index += 1
        if not index & 7:
            found = (_SET if value else _NOT_FULL).search(self._bytes, index >> 3)
            index = found.start() * 8 if found else max(index, len(self._bytes) * 8)
        return next((at for at in range(index, index + 8) if self.get(at) == value), -1)

    def nextSetBit(self, index: int) -> int:
        return self._next(index, True)

    def nextClearBit(self, index: int) -> int:
        return self._next(index, False)

    def previousSetBit(self, index: int) -> int:
        start = min(_checked(index, "fromIndex", -1), len(self._bytes) * 8)
        return next((at for at in range(start, -1, -1) if self.get(at)), -1)

    def previousClearBit(self, index: int) -> int:
        start = _checked(index, "fromIndex", -1)
        return next((at for at in range(start, -1, -1) if not self.get(at)), -1)

    def length(self) -> int:
        return self._number.bit_length()

    def isEmpty(self) -> bool:
        return not _SET.search(self._bytes)

    def cardinality(self) -> int:
        return self._number.bit_count()

    def intersects(self, other: BitSet) -> bool:
        return bool(self._number & other._number)

    def and_(self, other: BitSet) -> None:
        self._become(self._number & other._number)

    def or_(self, other: BitSet) -> None:
        self._become(self._number | other._number)

    def xor(self, other: BitSet) -> None:
        self._become(self._number ^ other._number)

    def andNot(self, other: BitSet) -> None:
        self._become(self._number & ~other._number)

    def toByteArray(self) -> ByteArray:
        return ByteArray(self._bytes.rstrip(b"\0"))

    def toLongArray(self) -> LongArray:
        data = self._bytes.rstrip(b"\0")
        words = (int.from_bytes(data[at : at + 8], "little") for at in range(0, len(data), 8))
        return LongArray(map(int64, words))

    def stream(self) -> IntStream:
        return IntStream(at for at in range(self.length()) if self.get(at))

    def clone(self) -> Self:
        twin: Self = super().clone()
        twin._bytes = bytearray(self._bytes)
        return twin

    def equals(self, other: object) -> bool:
        return isinstance(other, BitSet) and self._number == other._number

    def hashCode(self) -> int:
        code = 1234
        for place, word in enumerate(self.toLongArray(), 1):
            code ^= int64(word * place)
        return hash_code(code, "long")

    def toString(self) -> str:
        return "{" + ", ".join(map(str, self.stream())) + "}"


def _with_version(bits: int, version: int) -> UUID:
    high, low = bits >> 64 & ~0xF000 | version << 12, bits % 2**62 | 1 << 63
    return UUID(int64(high), int64(low))


@public("java.util")
class UUID(Object, Comparable):
    def __init__(self, high: int, low: int) -> None:
        self._halves = high, low

    @staticmethod
    def randomUUID() -> UUID:
        return _with_version(sum(reading("seed") << SEED_BITS * at for at in range(3)), 4)

    @staticmethod
    def nameUUIDFromBytes(name: bytes) -> UUID:
        digest = hashlib.md5(bytes(name), usedforsecurity=False).digest()
        return _with_version(int.from_bytes(digest, "big"), 3)

    @staticmethod
    def fromString(text: str) -> UUID:
        if len(text) > 36:
            raise IllegalArgumentException("UUID string too large")
        if len(parts := text.split("-")) != 5:
            raise IllegalArgumentException(f"Invalid UUID string: {text}")
        bits = 0
        for part, size in zip(parts, (32, 16, 16, 16, 48), strict=True):
            bits = bits << size | Long.parseLong(part, 16) % (1 << size)
        return UUID(int64(bits >> 64), int64(bits))

    def getMostSignificantBits(self) -> int:
        return self._halves[0]

    def getLeastSignificantBits(self) -> int:
        return self._halves[1]

    def version(self) -> int:
        return self._halves[0] >> 12 & 15

    def variant(self) -> int:
        top = self._halves[1] >> 61 & 7
        return 0 if top < 4 else 2 if top < 6 else top

    def compareTo(self, other: UUID) -> int:
        return (self._halves > other._halves) - (self._halves < other._halves)

    def equals(self, other: object) -> bool:
        return isinstance(other, UUID) and self._halves == other._halves

    def hashCode(self) -> int:
        return hash_code(self._halves[0] ^ self._halves[1], "long")

    def toString(self) -> str:
        digits = "".join(f"{half % 2**64:016x}" for half in self._halves)
        return "-".join((digits[:8], digits[8:12], digits[12:16], digits[16:20], digits[20:]))
