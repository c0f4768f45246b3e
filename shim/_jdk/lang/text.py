"""Java's strings: UTF-16 underneath, and forgiving on the way to and from bytes."""

from __future__ import annotations

import codecs
import re
from functools import lru_cache
from typing import Any

from ..public import public
from . import throwables as exceptions


class DamagedText(str):
    """A proto2 string that is not UTF-8: it reads with U+FFFD and is written as it came."""

    __slots__ = ("data",)
    data: bytes

    def encode(self, encoding: str = "utf-8", errors: str = "strict") -> bytes:
        return self.data


def utf16(text: str) -> bytes:
    """Also the key that sorts strings as Java does."""
    return str.encode(text, "utf-16-be", "surrogatepass")


def java_length(text: str) -> int:
    """In UTF-16 units, of which a character beyond U+FFFF takes two."""
    return len(text) if text.isascii() else len(utf16(text)) // 2


def from_utf16(data: bytes) -> str:
    return data.decode("utf-16-be", "surrogatepass")


def units(text: str) -> str:
    """With each character beyond U+FFFF as two surrogates, so that indexes are Java's."""
    return text if text.isascii() else _split_pairs(text, id(text))


@lru_cache(32)  # so that a loop over a string's indexes takes linear time
def _split_pairs(text: str, address: int) -> str:
    """With `address` in its key, the cache never compares a long text with an equal one."""

    def pair(found: re.Match[str]) -> str:
        high, low = divmod(ord(found[0]) - 0x10000, 0x400)
        return chr(0xD800 + high) + chr(0xDC00 + low)

    return re.sub("[\U00010000-\U0010ffff]", pair, text)


def joined(text: str) -> str:
    """The reverse of `units`."""
    return text if text.isascii() else from_utf16(utf16(text))


def to_utf8(text: str) -> bytes:
    try:
        return text.encode()
    except UnicodeEncodeError:  # pairs of surrogates are joined, and lone ones become "?"
        return from_utf16(utf16(text)).encode(errors="replace")


def from_utf8(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        # Java gives one U+FFFD for an encoded surrogate, where Python gives one for each byte.
        return re.sub(rb"\xed[\xa0-\xbf][\x80-\xbf]?", b"\xff", data).decode(errors="replace")


def keep_utf8(data: bytes) -> str:
    """`data` as a string that encodes back to it, valid or not."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        text = DamagedText(from_utf8(data))
        text.data = data
        return text


def _grown(capacity: int, size: int) -> int:
    """A coder's buffer has room to spare, which `array()` shows."""
    while capacity < size:
        capacity = 2 * capacity + 1
    return capacity


@public("java.nio.charset")
class Charset(str):
    """The name of an encoding."""

    __slots__ = ()

    @staticmethod
    def forName(name: str) -> Charset:
        from .exceptions import IllegalCharsetNameException, UnsupportedCharsetException

        if name is None:
            raise exceptions.IllegalArgumentException("Null charset name")
        if not re.fullmatch(r"[A-Za-z0-9][\w+:.-]*", name, re.ASCII):
            raise IllegalCharsetNameException(name)
        try:
            return Charset(_JAVA_NAMES.get(_codec(name), name))
        except exceptions.UnsupportedEncodingException:
            raise UnsupportedCharsetException(name) from None

    @staticmethod
    def defaultCharset() -> Charset:
        return StandardCharsets.UTF_8

    def name(self) -> str:
        return str(self)

    displayName = name

    def to_buffer(self, text: Any) -> Any:
        """Java's `encode`, a name that `str` has taken."""
        from ..io.buffers import ByteBuffer, CharBuffer  # which need this module

        source = text if isinstance(text, CharBuffer) else CharBuffer.wrap(text)
        data = encode(str(source), self)
        guess = int(source.remaining() * {"UTF-8": 1.1, "UTF-1": 2}.get(self[:5], 1))
        source.position(source.limit())
        return ByteBuffer.allocate(_grown(guess, len(data))).put(data).flip()

    def decode(self, data: Any) -> Any:
        from ..io.buffers import CharBuffer

        guess = data.remaining() // (2 if self.startswith("UTF-16") else 1)
        text = units(decode(data.consume(), self))
        return CharBuffer.allocate(_grown(guess, len(text))).put(text).flip()


@public("java.nio.charset")
class StandardCharsets:
    US_ASCII = Charset("US-ASCII")
    ISO_8859_1 = Charset("ISO-8859-1")
    UTF_8 = Charset("UTF-8")
    UTF_16 = Charset("UTF-16")
    UTF_16BE = Charset("UTF-16BE")
    UTF_16LE = Charset("UTF-16LE")


_JAVA_NAMES = {"utf-8": "UTF-8", "ascii": "US-ASCII", "iso8859-1": "ISO-8859-1"}
_JAVA_NAMES |= {f"cp{number}": f"windows-{number}" for number in range(1250, 1259)}
_JAVA_NAMES |= {f"iso8859-{number}": f"ISO-8859-{number}" for number in range(2, 17)}
_JAVA_NAMES |= {
    f"utf-{bits}{order}": f"UTF-{bits}{order[1:].upper()}"
    for bits in (16, 32)
    for order in ("", "-be", "-le")
}


AS_JAVA = "shim-replace"


def _replace(error: UnicodeError) -> tuple[str, int]:
    """Java has one U+FFFD for an encoded surrogate, and for a lone first half with its follower."""
    assert isinstance(error, UnicodeDecodeError)
    if error.reason == "illegal UTF-16 surrogate":
        return "\ufffd", error.start + 4
    found = re.match(rb"\xed[\xa0-\xbf][\x80-\xbf]?", error.object[error.start : error.start + 3])
    return "\ufffd", error.start + found.end() if found and error.encoding == "utf-8" else error.end


codecs.register_error(AS_JAVA, _replace)


def _codec(charset: str | None) -> str:
    if charset is None:
        raise exceptions.NullPointerException()._explained("charset is None")
    try:
        return codecs.lookup(charset).name
    except (LookupError, ValueError):
        raise exceptions.UnsupportedEncodingException(charset) from None


def encode(text: str, charset: str | None) -> bytes:
    """Java's `text.getBytes(charset)`."""
    codec, text = _codec(charset), from_utf16(utf16(text))
    if not codec.startswith(("utf-16", "utf-32")):
        return text.encode(codec, "replace")
    text = "".join("\ufffd" if "\ud800" <= char <= "\udfff" else char for char in text)
    if codec == "utf-16":  # big-endian in Java, whatever the machine
        return utf16(text and "\ufeff" + text)
    return text.encode("utf-32-be" if codec == "utf-32" else codec)


def decode(data: bytes, charset: str | None) -> str:
    """Java's `new String(data, charset)`."""
    codec = _codec(charset)
    if codec == "utf-16" and data[:2] not in (codecs.BOM_BE, codecs.BOM_LE):
        codec = "utf-16-be"
    if codec == "utf-32" and data[:4] not in (codecs.BOM_UTF32_BE, codecs.BOM_UTF32_LE):
        codec = "utf-32-be"
    return from_utf8(data) if codec == "utf-8" else data.decode(codec, AS_JAVA)
