"""Checksums and digests."""

from __future__ import annotations

import hashlib
import zlib
from collections.abc import Sized
from typing import Any

from ..io.binary import BytesLike, to_bytes
from ..io.buffers import ByteBuffer
from ..io.streams import part_of
from ..lang.exceptions import NoSuchAlgorithmException
from ..lang.throwables import ArrayIndexOutOfBoundsException, IllegalArgumentException
from ..porting.arrays import ByteArray
from ..public import public

_DIGESTS = {"MD5": "md5", "SHA": "sha1", "SHA1": "sha1", "SHA-1": "sha1"}
_DIGESTS |= {
    f"SHA{dash}{bits}": f"sha{bits}" for bits in (224, 256, 384, 512) for dash in ("-", "")
}
_DIGESTS |= {"SHA-512/224": "sha512_224", "SHA-512/256": "sha512_256"}
_DIGESTS |= {f"SHA3-{bits}": f"sha3_{bits}" for bits in (224, 256, 384, 512)}


def _given(data: int | BytesLike | ByteBuffer, *span: int) -> bytes:
    if isinstance(data, int):
        return bytes([data & 0xFF])
    return data.consume() if isinstance(data, ByteBuffer) else part_of(data, *span)


@public("java.util.zip")
class Checksum:
    """A class that implements it gives `update_one` for a byte, and `update_range` for arrays."""

    _value = _start = 0

    def _extended(self, data: bytes) -> int:
        raise NotImplementedError

    def update_one(self, byte: int) -> None:
        self._value = self._extended(_given(byte))

    def update_range(self, data: BytesLike, offset: int, length: int) -> None:
        try:
            self._value = self._extended(_given(data, offset, length))
        except IndexError:
            raise ArrayIndexOutOfBoundsException() from None

    def update(self, data: int | BytesLike | ByteBuffer, *span: int) -> None:
        if isinstance(data, int):
            return self.update_one(data)
        array = data if isinstance(data, ByteArray) else ByteArray(_given(data))
        return self.update_range(array, *(span or (0, len(array))))

    def getValue(self) -> int:
        return self._value

    def reset(self) -> None:
        self._value = self._start


@public("java.util.zip")
class CRC32(Checksum):
    def _extended(self, data: bytes) -> int:
        return zlib.crc32(data, self._value)


@public("java.util.zip")
class Adler32(Checksum):
    _value = _start = 1

    def _extended(self, data: bytes) -> int:
        return zlib.adler32(data, self._value)


@public("java.util.zip")
class CRC32C(Checksum):
    def _extended(self, data: bytes) -> int:
        import google_crc32c  # a native module, which the other classes here do without

        return int(google_crc32c.extend(self._value, data))


@public("java.security")
class MessageDigest:
    def __init__(self, algorithm: str) -> None:
        if algorithm.upper() == "MD2":
            raise NotImplementedError("Java has MD2, and Python does not.")
        if algorithm.upper() not in _DIGESTS:
            raise NoSuchAlgorithmException(f"{algorithm} MessageDigest not available")
        self._algorithm = algorithm
        self.reset()

    @staticmethod
    def getInstance(algorithm: str) -> MessageDigest:
        return MessageDigest(algorithm)

    @staticmethod
    def isEqual(first: BytesLike | None, second: BytesLike | None) -> bool:
        if first is None or second is None:
            return first is second
        return to_bytes(first, "isEqual") == to_bytes(second, "isEqual")

    def getAlgorithm(self) -> str:
        return self._algorithm

    def getDigestLength(self) -> int:
        return int(self._hash.digest_size)

    def reset(self) -> None:
        self._hash: Any = hashlib.new(_DIGESTS[self._algorithm.upper()], usedforsecurity=False)

    def update(self, data: int | BytesLike | ByteBuffer, *span: int) -> None:
        if span and data is None:
            raise IllegalArgumentException("No input buffer given")
        if span and isinstance(data, Sized) and sum(span) > len(data):
            raise IllegalArgumentException("Input buffer too short")
        self._hash.update(_given(data, *span) if span[1:] != (0,) else b"")

    def digest(self, data: BytesLike = b"") -> ByteArray:
        self.update(data)
        result = ByteArray(self._hash.digest())
        self.reset()
        return result
