"""Bytes as people paste them: hex in its many spellings, lists of numbers, and base64."""

from __future__ import annotations

import ast
import binascii
import re
import warnings

from ...._runtime.api import try_parse
from ..records import InputError
from . import dumps

_LITERAL = re.compile(r"""(?s)(?:bytearray\()?([bB](['"]).*\2)\)?""")
_LIST = re.compile(r"(?s)(?:new\s+byte\s*\[\]\s*|Uint8Array\(\d+\)\s*)?[\[{](.*)[\]}];?")
_ANGLES = re.compile(r"(?s)(?:\d+-byte object\s*)?<(?:Buffer\b)?(.*)>")
_SEPARATORS = re.compile(r"(?:[\s,:_-]|0[xX]|\\x)+")
_SIGN_EXTENDED = re.compile(r"(?i)(?:f{6}|f{14})[89a-f][0-9a-f]")
_DECIMAL = re.compile(r"-?[0-9]{1,3}")


def _lines(text: str) -> list[str]:
    """Without blank lines, comments, and the command that printed the rest."""
    lines = (line.strip().lstrip("\ufeff") for line in re.split("[\r\n]", text))
    return [line for line in lines if line and not line.startswith(("#", "$ "))]


def _from_literal(source: str) -> bytes:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            value = ast.literal_eval(source)
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        value = None
    if not isinstance(value, bytes):
        raise InputError("this is not a valid Python bytes literal")
    return value


def _from_numbers(items: str) -> bytes:
    numbers = []
    for item in items.replace("(byte)", " ").replace(",", " ").split():
        if not re.fullmatch(r"[+-]?(0[xX][0-9a-fA-F]{1,2}|[0-9]{1,3})", item):
            raise InputError(f"{item[:20]!r} in the list is not a byte")
        numbers.append(int(item, 16 if "x" in item.lower() else 10))
        if not -128 <= numbers[-1] <= 255:
            raise InputError(f"{item} in the list does not fit a byte")
    return bytes(number & 255 for number in numbers)


def _are_numbers(text: str, is_bracketed: bool) -> bool:
    """Pairs of digits are hex, as in `10 01`. Brackets make them decimal, unless one cannot be."""
    words = text.replace(",", " ").split()
    if all(re.fullmatch("[0-9a-fA-F]{2}", word) for word in words):
        return is_bracketed and all(word.isdigit() and word >= "10" for word in words)
    if not all(map(_DECIMAL.fullmatch, words)):
        return is_bracketed and not all(re.fullmatch("[0-9a-fA-F]+", word) for word in words)
    is_no_hex = len(words) > 1 and any(len(word) > 2 or word[0] == "-" for word in words)
    return is_bracketed or "," in text or is_no_hex


def _the_message_of(first: bytes, second: bytes, doubt: str) -> bytes:
    """Of two readings, the only one that has the form of a message."""
    messages = [reading for reading in (first, second) if try_parse(reading) is not None]
    if first != second and len(messages) != 1:
        raise InputError(doubt)
    return messages[0] if messages else first


def _from_single_bytes(groups: list[str]) -> bytes:
    """As `Integer.toHexString` writes each: `a` for 0a, and `ffffff8b` for 8b."""
    data = bytes(int(group[-2:], 16) for group in groups)
    wide = next((group for group in groups if len(group) > 2), None)
    if wide is None or any(len(group) == 1 for group in groups):
        return data
    literal = bytes.fromhex("".join(groups))
    if any(len(group) == 2 and group >= "80" for group in groups):  # these would be wide too
        return literal
    doubt = (
        f"{wide} may be the one byte {wide[-2:]} as Java prints it, or {len(wide) // 2} bytes. "
        "Write each byte as two digits."
    )
    return _the_message_of(data, literal, doubt)


def _from_digits(text: str) -> bytes:
    groups = [group for group in _SEPARATORS.split(text) if group]
    digits = "".join(groups)
    if foreign := re.search("[^0-9a-fA-F]", digits):
        raise InputError(f"{foreign[0]!r} is not a hex digit")
    are_bytes = all(len(group) <= 2 or _SIGN_EXTENDED.fullmatch(group) for group in groups)
    if are_bytes and (len(groups) > 1 or digits != text):
        return _from_single_bytes(groups)
    odd = next((group for group in groups if len(group) % 2), None)
    if odd and len(groups) > text.count("\n") + 1:  # lines alone may be broken anywhere
        raise InputError(f"{odd[:20]!r} has an odd number of digits, so its bytes are not clear")
    if len(digits) % 2:
        raise InputError(f"the hex has {len(digits)} digits, and bytes take two each")
    return bytes.fromhex(digits)


def from_hex(text: str) -> bytes:
    lines = _lines(text)
    if dumps.is_dump(lines):
        return dumps.from_dump(lines)
    text = "\n".join(lines)
    if literal := _LITERAL.fullmatch(text):
        return _from_literal(literal[1])
    text = re.sub(r"(?m)(#|//).*$", "", text).strip().strip("\"'")
    if left_out := re.search(r"(\.\.\.|…)( \d+ more \w+)?", text):
        raise InputError(f"bytes were left out where it says {left_out[0]!r}")
    if angles := _ANGLES.fullmatch(text):
        text = angles[1].strip()
    if listed := _LIST.fullmatch(text):
        text = listed[1]
    if not _are_numbers(text, bool(listed)):
        return _from_digits(text)
    if listed or not re.fullmatch(r"\d\d?(\s*,\s*\d\d?)*,?", text):
        return _from_numbers(text)
    doubt = "these numbers may be decimal or hex. Put decimal ones in [ ], or 0x before hex ones."
    return _the_message_of(_from_numbers(text), _from_digits(text), doubt)


def from_base64(text: str) -> bytes:
    body = "".join("".join(_lines(text)).split()).strip("\"'")
    if foreign := re.search("[^A-Za-z0-9+/_=-]", body):
        raise InputError(f"{foreign[0]!r} is not a base64 character")
    chunks = re.findall("[^=]+", body.translate(str.maketrans("-_", "+/")))
    # gRPC-Web pads wherever it flushes. Any other messages would be merged into one.
    if len(chunks) > 1 and not body.startswith(("AA", "AQ", "gA")):
        raise InputError(
            "the base64 goes on after its padding. For a message on each line, "
            "use --format base64-lines."
        )
    if any(len(chunk) % 4 == 1 for chunk in chunks):
        raise InputError("the base64 is cut short")
    return b"".join(binascii.a2b_base64(chunk + "==") for chunk in chunks)
