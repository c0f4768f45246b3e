"""The C-style escapes of the text format."""

from __future__ import annotations

import re

from ..._jdk.lang.throwables import IOException
from ..._jdk.public import public
from ..schema.naming import PROTOBUF_PACKAGE

_NAMED = dict(zip("abfnrtv\\'\"", b"\a\b\f\n\r\t\v\\'\"", strict=True))
_ESCAPED = [chr(byte) if 32 <= byte < 127 else f"\\{byte:03o}" for byte in range(256)]
for _letter, _byte in _NAMED.items():
    _ESCAPED[_byte] = "\\" + _letter


@public(PROTOBUF_PACKAGE, "TextFormat.InvalidEscapeSequenceException")
class InvalidEscapeSequenceException(IOException, ValueError): ...


def escape(data: bytes) -> str:
    return str(data, "latin-1").translate(_ESCAPED)


def unescape(data: bytes) -> bytes:
    if b"\\" not in data:
        return data
    if not re.search(rb"""\\(?![0-3abfnrtv'"])""", data.replace(b"\\\\", b"")):
        return data.decode("unicode_escape").encode("latin-1")  # what printers write: Python's too
    pattern = rb"(?s)\\([0-7]{1,3}|x[0-9a-fA-F]{1,2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|.?)"
    return re.sub(pattern, lambda match: _meaning(match[1].decode("latin-1")), data)


def _meaning(sequence: str) -> bytes:
    letter, digits = sequence[:1], sequence[1:]
    if "0" <= letter <= "7":
        return bytes([int(sequence, 8) & 255])
    if letter in _NAMED or letter == "?":
        return bytes([_NAMED.get(letter, ord("?"))])
    if not digits:
        few = " with too few hex chars"
        problems = {"": " at end of string.", "x": " with no digits", "u": few, "U": few}
        shown = chr(0xFF00 | ord(letter)) if letter > "\x7f" else letter  # Java's signed byte
        raise _invalid(shown, problems.get(letter, ""))
    code = int(digits, 16)
    if letter == "x":
        return bytes([code])
    if code > 0x10FFFF:
        raise _invalid(sequence, " is not a valid code point value")
    if 0xD800 <= code <= 0xDFFF:
        if letter == "u":
            raise _invalid("u", " refers to a surrogate")
        raise _invalid(sequence, " refers to a surrogate code unit")
    return chr(code).encode()


def _invalid(sequence: str, problem: str) -> InvalidEscapeSequenceException:
    return InvalidEscapeSequenceException(f"Invalid escape sequence: '\\{sequence}'{problem}")
