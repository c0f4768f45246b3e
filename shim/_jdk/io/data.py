"""`DataInputStream` and `DataOutputStream`."""

from __future__ import annotations

import struct
from typing import Any

from ..lang.boxes import Double, Float
from ..lang.exceptions import EOFException, UTFDataFormatException
from ..lang.text import joined, units
from ..public import public
from .binary import check_range, read_up_to
from .streams import FilterInputStream, PassingOutputStream


@public("java.io")
class DataInputStream(FilterInputStream):
    def _exactly(self, size: int) -> bytes:
        if len(data := read_up_to(self, size)) < size:
            raise EOFException()
        return data

    def _number(self, code: str) -> Any:
        return struct.unpack(">" + code, self._exactly(struct.calcsize(">" + code)))[0]

    def readFully(self, target: bytearray, *span: int) -> None:
        offset, length = span or (0, len(target))
        check_range(offset, length, len(target))
        if self.readNBytes(target, offset, length) < length:
            raise EOFException()

    def skipBytes(self, count: int) -> int:
        return self.skip(count)

    def readBoolean(self) -> bool:
        return self.readByte() != 0

    def readByte(self) -> int:
        return int(self._number("b"))

    def readUnsignedByte(self) -> int:
        return self.readByte() & 0xFF

    def readShort(self) -> int:
        return int(self._number("h"))

    def readUnsignedShort(self) -> int:
        return self.readShort() & 0xFFFF

    def readChar(self) -> str:
        return chr(self.readUnsignedShort())

    def readInt(self) -> int:
        return int(self._number("i"))

    def readLong(self) -> int:
        return int(self._number("q"))

    def readFloat(self) -> float:
        return Float.intBitsToFloat(self.readInt())

    def readDouble(self) -> float:
        return Double.longBitsToDouble(self.readLong())

    def readUTF(self) -> str:
        data = self._exactly(self.readUnsignedShort()).replace(b"\xc0\x80", b"\0")
        try:
            return joined(data.decode(errors="surrogatepass"))
        except UnicodeDecodeError as error:
            raise UTFDataFormatException(f"malformed input around byte {error.start}") from None


@public("java.io")
class DataOutputStream(PassingOutputStream):
    _written = 0

    def _store(self, data: bytes) -> None:
        super()._store(data)
        self._written += len(data)

    def _number(self, value: int, size: int) -> None:
        self._store((value % (1 << 8 * size)).to_bytes(size, "big"))

    def size(self) -> int:
        return self._written

    def writeByte(self, value: int) -> None:
        self._number(value, 1)

    def writeShort(self, value: int) -> None:
        self._number(value, 2)

    writeBoolean, writeChar = writeByte, writeShort

    def writeInt(self, value: int) -> None:
        self._number(value, 4)

    def writeLong(self, value: int) -> None:
        self._number(value, 8)

    def writeFloat(self, value: float) -> None:
        self.writeInt(Float.floatToIntBits(value))

    def writeDouble(self, value: float) -> None:
        self.writeLong(Double.doubleToLongBits(value))

    def writeBytes(self, text: str) -> None:
        self._store(bytes(ord(unit) & 0xFF for unit in units(text)))

    def writeChars(self, text: str) -> None:
        self._store(text.encode("utf-16-be", "surrogatepass"))

    def writeUTF(self, text: str) -> None:
        data = units(text).encode(errors="surrogatepass").replace(b"\0", b"\xc0\x80")
        if len(data) > 0xFFFF:
            raise UTFDataFormatException(f"encoded string too long: {len(data)} bytes")
        self.writeShort(len(data))
        self._store(data)
