"""The text format's integers, which may be octal or hexadecimal."""

from __future__ import annotations

import re

from ...._jdk.lang.integers import int32, int64
from ...._jdk.lang.numerals import DIGIT
from ...._jdk.lang.throwables import NumberFormatException
from ...schema.field_types import FieldType

_DIGITS = {8: "[0-7]", 10: DIGIT, 16: "[0-9a-fA-F]"}
_INTEGERS = {radix: re.compile(rf"([+-]?)({digit}+)") for radix, digit in _DIGITS.items()}


def parse_integer(text: str, field_type: FieldType) -> int:
    """The integer in its stored form."""
    negative = text.startswith("-")
    if negative and field_type.unsigned:
        raise NumberFormatException(f"Number must be positive: {text}")
    digits = text[negative:]
    radix = 16 if digits.startswith("0x") else 8 if digits.startswith("0") else 10
    digits = digits[2:] if radix == 16 else digits
    match = _INTEGERS[radix].fullmatch(digits)
    if match is None:
        suffix = f" under radix {radix}" if radix != 10 else ""
        raise NumberFormatException(f'For input string: "{digits}"{suffix}')
    value = int(match[1] + (match[2].lstrip("0")[:30] or "0"), radix) * (-1 if negative else 1)
    # Java refuses a sign that hides behind `0x` only in a short unsigned 32-bit number.
    hides_sign = value < 0 and field_type.unsigned and field_type.bits == 32 and len(digits) < 16
    if hides_sign or max(value, ~value).bit_length() > field_type.bits - (not field_type.unsigned):
        name = f"{field_type.bits}-bit {'unsigned' if field_type.unsigned else 'signed'} integer"
        raise NumberFormatException(f"Number out of range for {name}: {text}")
    return int32(value) if field_type.bits == 32 else int64(value)
