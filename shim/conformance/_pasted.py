"""Text as editors save it, and bytes as people paste them."""

from __future__ import annotations

import ast
import binascii
import codecs
import json
import re
import warnings
from collections.abc import Iterator

from ._records import CorruptRecord, InputError, Record

_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
RECORD_MARK = "# record {}\n"  # between the messages of one file of text, hex or base64
_RECORD_MARK = re.compile(r"^# record \d+\r?\n", re.MULTILINE)
_BYTE_LIST = re.compile(r"(?:new\s+byte\s*\[\]\s*)?[\[{](.*)[\]}];?", re.DOTALL)


def encoding_of(head: bytes) -> str:
    return next((name for bom, name in _BOMS.items() if head.startswith(bom)), "utf-8")


def decode_text(data: bytes) -> str:
    try:
        return data.decode(encoding_of(data))
    except UnicodeDecodeError as error:
        raise InputError(
            f"byte {error.start} is not {error.encoding.upper()}. Save the file as UTF-8."
        ) from None


def _listed_bytes(items: str) -> bytes:
    numbers = []
    for item in items.replace("(byte)", " ").replace(",", " ").split():
        if not re.fullmatch(r"[+-]?(0[xX][0-9a-fA-F]{1,2}|[0-9]{1,3})", item):
            raise InputError(f"{item[:20]!r} in the list is not a byte")
        numbers.append(int(item, 16 if "x" in item.lower() else 10))
        if not -128 <= numbers[-1] <= 255:
            raise InputError(f"{item} in the list does not fit a byte")
    return bytes(number & 255 for number in numbers)


def from_hex(text: str) -> bytes:
    """Hex in either case with any spacing, `0x` or `\\x`; Java's `[10, -61]`; Python's `b'..'`."""
    text = text.strip()
    if literal := re.fullmatch(r"""(?s)(?:bytearray\()?([bB](['"]).*\2)\)?""", text):
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                value = ast.literal_eval(literal[1])
        except (SyntaxError, ValueError, MemoryError, RecursionError):
            value = None
        if not isinstance(value, bytes):
            raise InputError("this is not a valid Python bytes literal")
        return value
    if listed := _BYTE_LIST.fullmatch(text):
        text = listed[1]
    # Pairs of digits are hex, as in `10 01`. Brackets make them decimal, unless one rules that out.
    words = text.replace(",", " ").split()
    is_hex = all(re.fullmatch("[0-9a-fA-F]{2}", word) for word in words)
    if listed and not (is_hex and any(not word.isdigit() or word < "10" for word in words)):
        return _listed_bytes(text)
    if "," in text and not is_hex and all(re.fullmatch(r"-?\d{1,3}", word) for word in words):
        return _listed_bytes(text)
    text = re.sub(r"0[xX]([0-9a-fA-F])\b", r"0\1", text.strip("\"'"))
    digits = re.sub(r"0[xX]|\\x|[\s,:_-]+", "", text)
    if foreign := re.search("[^0-9a-fA-F]", digits):
        raise InputError(f"{foreign[0]!r} is not a hex digit")
    if len(digits) % 2:
        raise InputError(f"the hex has {len(digits)} digits, and bytes take two each")
    return bytes.fromhex(digits)


def from_base64(text: str) -> bytes:
    body = "".join(text.split()).strip("\"'").rstrip("=")
    if foreign := re.search("[^A-Za-z0-9+/_-]", body):
        raise InputError(f"{foreign[0]!r} is not a base64 character")
    if len(body) % 4 == 1:
        raise InputError("the base64 is cut short")
    return binascii.a2b_base64(body.translate(str.maketrans("-_", "+/")) + "==")


def _json_documents(text: str) -> list[tuple[int, str]]:
    """Java would ignore all after the first document, so JSON Lines are split here."""
    lines = list(re.finditer(r"[^\r\n]+", text))
    if len(lines) > 1 and all(line[0][0] == "{" for line in lines):  # a broken one spoils no other
        return [(line.start(), line[0]) for line in lines]
    documents, position, decoder = [], 0, json.JSONDecoder(parse_int=str)
    while start := re.compile(r"\S").search(text, position):
        try:
            position = decoder.raw_decode(text, start.start())[1]
        except (ValueError, RecursionError):
            position = len(text)
        documents.append((start.start(), text[start.start() : position]))
    return documents if len(documents) > 1 else [(0, text)]


def _marked_parts(text: str) -> list[tuple[int, str]]:
    marks = list(_RECORD_MARK.finditer(text))
    if not marks or text[: marks[0].start()].strip():
        return [(0, text)]
    ends = [mark.start() for mark in marks[1:]] + [len(text)]
    return [(mark.start(), text[mark.end() : end]) for mark, end in zip(marks, ends, strict=True)]


def read_textual(data: bytes, format: str) -> Iterator[Record]:
    """The messages of a file of `text`, `json`, `hex` or `base64`."""
    text, encode = decode_text(data), codecs.getincrementalencoder(encoding_of(data))().encode
    parts = _json_documents(text) if format == "json" else _marked_parts(text)
    offset = measured = 0
    for index, (start, part) in enumerate(parts):
        number = index if len(parts) > 1 else None
        offset, measured = offset + len(encode(text[measured:start])), start
        if format in ("text", "json"):
            part = part.replace("\r\n", "\n") if "\n" in part else part.replace("\r", "\n")
            yield Record(part, format, number, offset)
            continue
        try:
            content = (from_hex if format == "hex" else from_base64)(part)
        except InputError as error:
            if number is None:
                raise
            raise CorruptRecord(number, offset, str(error)) from None
        yield Record(content, "binary", number, offset)
