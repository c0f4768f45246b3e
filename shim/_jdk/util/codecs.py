"""`Base64` and `HexFormat`."""

from __future__ import annotations

import base64
import re
from dataclasses import dataclass, replace

from ..io.binary import BytesLike, check_range, to_bytes
from ..lang.integers import int32, int64
from ..lang.throwables import IllegalArgumentException, NumberFormatException
from ..porting.arrays import ByteArray
from ..porting.nulls import text_of
from ..public import public


@public("java.util")
class Base64:
    @dataclass(frozen=True)
    class Encoder:
        _symbols: bytes = b"+/"
        _pads: bool = True
        _breaks_lines: bool = False

        def withoutPadding(self) -> Base64.Encoder:
            return replace(self, _pads=False)

        def encodeToString(self, data: BytesLike) -> str:
            text = base64.b64encode(to_bytes(data, "encode"), self._symbols).decode()
            text = text if self._pads else text.rstrip("=")
            return "\r\n".join(re.findall(".{1,76}", text)) if self._breaks_lines else text

        def encode(self, data: BytesLike) -> ByteArray:
            return ByteArray(self.encodeToString(data).encode())

    @dataclass(frozen=True)
    class Decoder:
        _symbols: bytes = b"+/"
        _skips_others: bool = False

        def decode(self, text: str | BytesLike) -> ByteArray:
            data = (
                text.encode("latin-1", "replace")
                if isinstance(text, str)
                else to_bytes(text, "decode")
            )
            if len(data) == 1 and not self._skips_others:
                raise IllegalArgumentException(
                    "Input byte[] should at least have 2 bytes for base64 bytes"
                )
            others = b"[^A-Za-z0-9=%b]" % re.escape(self._symbols)
            data = re.sub(others, b"", data) if self._skips_others else data
            if odd := re.search(others, data):
                raise IllegalArgumentException(f"Illegal base64 character {ByteArray(odd[0])[0]:x}")
            digits = data.partition(b"=")[0]
            padded = digits + b"=" * (-len(digits) % 4)
            if len(digits) % 4 == 1:
                raise IllegalArgumentException("Last unit does not have enough valid bits")
            if data not in (digits, padded):
                raise IllegalArgumentException("Input byte array has wrong 4-byte ending unit")
            return ByteArray(base64.b64decode(padded, self._symbols))

    @staticmethod
    def getEncoder() -> Encoder:
        return Base64.Encoder()

    @staticmethod
    def getUrlEncoder() -> Encoder:
        return Base64.Encoder(b"-_")

    @staticmethod
    def getMimeEncoder() -> Encoder:
        return Base64.Encoder(_breaks_lines=True)

    @staticmethod
    def getDecoder() -> Decoder:
        return Base64.Decoder()

    @staticmethod
    def getUrlDecoder() -> Decoder:
        return Base64.Decoder(b"-_")

    @staticmethod
    def getMimeDecoder() -> Decoder:
        return Base64.Decoder(_skips_others=True)


def _from_hex(digits: str, most: int) -> int:
    digits = text_of(digits)
    if len(digits) > most:
        raise IllegalArgumentException(f"string length greater than {most}: {len(digits)}")
    if odd := re.search("[^0-9a-fA-F]", digits):
        raise NumberFormatException(f'not a hexadecimal digit: "{odd[0]}" = {ord(odd[0])}')
    return int(digits or "0", 16)


@public("java.util")
@dataclass(frozen=True)
class HexFormat:
    _delimiter: str = ""
    _prefix: str = ""
    _suffix: str = ""
    _case: str = "x"

    @staticmethod
    def of() -> HexFormat:
        return HexFormat()

    @staticmethod
    def ofDelimiter(delimiter: str) -> HexFormat:
        return HexFormat(delimiter)

    def withDelimiter(self, delimiter: str) -> HexFormat:
        return replace(self, _delimiter=delimiter)

    def withPrefix(self, prefix: str) -> HexFormat:
        return replace(self, _prefix=prefix)

    def withSuffix(self, suffix: str) -> HexFormat:
        return replace(self, _suffix=suffix)

    def withUpperCase(self) -> HexFormat:
        return replace(self, _case="X")

    def withLowerCase(self) -> HexFormat:
        return replace(self, _case="x")

    def formatHex(self, data: BytesLike, *ends: int) -> str:
        data = to_bytes(data, "formatHex")
        start, stop = ends or (0, len(data))
        check_range(start, stop - start, len(data))
        parts = (f"{self._prefix}{byte:02{self._case}}{self._suffix}" for byte in data[start:stop])
        return self._delimiter.join(parts)

    def toHexDigits(self, value: int, digits: int) -> str:
        """Java's forms without `digits` give two for each byte of the number's type."""
        if not 0 <= digits <= 16:
            raise IllegalArgumentException(f"number of digits: {digits}")
        return f"{value % (1 << 64):016{self._case}}"[16 - digits :]

    def parseHex(self, text: str) -> ByteArray:
        text = text_of(text)
        around = map(re.escape, (self._prefix, self._suffix + self._delimiter))
        one = "(..)".join(around)
        if text and not re.fullmatch(f"(?s)(?:{one})*", text + self._delimiter):
            raise IllegalArgumentException(f"string length not even: {len(text)}")
        pairs = re.findall(one, text + self._delimiter, re.DOTALL) if text else []
        return ByteArray(_from_hex(pair, 2) for pair in pairs)

    @staticmethod
    def fromHexDigits(digits: str) -> int:
        return int32(_from_hex(digits, 8))

    @staticmethod
    def fromHexDigitsToLong(digits: str) -> int:
        return int64(_from_hex(digits, 16))
