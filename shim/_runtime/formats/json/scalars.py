"""One JSON element as the value of a field that is not a message."""

from __future__ import annotations

import binascii
import math
import re
from decimal import Decimal

from ...._jdk.lang.floats import to_float32
from ...._jdk.lang.integers import int32, int64
from ...._jdk.lang.numerals import parse_big_decimal, parse_floating
from ...._jdk.lang.text import from_utf16, java_length, utf16
from ...._jdk.lang.throwables import (
    ArithmeticException,
    IllegalArgumentException,
    IllegalStateException,
    NumberFormatException,
    RuntimeException,
    UnsupportedOperationException,
)
from ...schema.dialects import Dialect
from ...schema.field_types import BY_NAME, FieldType
from ...schema.specs import EnumSpec
from ...values.exceptions import InvalidProtocolBufferException as Invalid
from .syntax import Json, Number, shown

_NON_FINITE = {"NaN": math.nan, "Infinity": math.inf, "-Infinity": -math.inf}
# Java allows a millionth more than the largest value, for writers that round up.
_MAX_FLOAT = 3.4028234663852886e38 * (1 + 1e-6)
_MAX_DOUBLE = Decimal("1.7976931348623157e308") * Decimal("1.000001")
_LONGEST_NUMERAL = 1000
_NOT_STANDARD, _NOT_URL_SAFE = re.compile("[^A-Za-z0-9+/]"), re.compile("[^A-Za-z0-9_-]")
_URL_SAFE = str.maketrans("-_", "+/")


def as_text(element: Json) -> str:
    """Gson's `getAsString`, for which an array of one is its element."""
    while isinstance(element, list):
        if len(element) != 1:
            raise IllegalStateException()._explained("expected one value, not an array")
        element = element[0]
    if isinstance(element, str):
        return element
    if isinstance(element, bool):
        return "true" if element else "false"
    raise UnsupportedOperationException("JsonNull" if element is None else "JsonObject")


def _decimal(text: str, dialect: Dialect) -> Decimal | None:
    if dialect.json_bounds_numbers and java_length(text) > _LONGEST_NUMERAL:
        raise Invalid(f"Numeric value is too long: {java_length(text)} characters")
    return parse_big_decimal(text)


def _integer(field_type: FieldType, element: Json, dialect: Dialect) -> int:
    try:
        text = as_text(element)
    except RuntimeException:
        text = ""
    is_plain = len(text) < 20 and text.isascii() and text.isdecimal()
    number = int(text) if is_plain else _decimal(text, dialect)
    name = f"uint{field_type.bits}" if field_type.unsigned else f"int{field_type.bits}"
    if number is not None:
        low = 0 if field_type.unsigned else -(1 << field_type.bits - 1)
        fits = low <= number <= low + (1 << field_type.bits) - 1
        is_whole = isinstance(number, int) or number == number.to_integral_value()
        if fits and is_whole:
            return int32(int(number)) if field_type.bits == 32 else int64(int(number))
        if field_type.unsigned and not fits and (is_whole or dialect.json_checks_range_first):
            raise Invalid(f"Out of range {name} value: {shown(element)}")
    cause: Exception | None = NumberFormatException() if number is None else ArithmeticException()
    if number is not None and field_type.unsigned and dialect.json_checks_range_first:
        cause = None
    raise Invalid(f"Not an {name} value: {shown(element)}", cause)


def _float(element: Json, dialect: Dialect) -> float:
    try:
        value = float(element) if type(element) is Number else parse_floating(as_text(element))
    except NumberFormatException as error:
        if dialect.json_names_bad_floats:
            raise Invalid(f"Not a float value: {shown(element)}") from error
        raise
    if abs(value) > _MAX_FLOAT:
        raise Invalid(f"Out of range float value: {shown(element)}")
    return to_float32(value)


def _double(element: Json, dialect: Dialect) -> float:
    number = _decimal(as_text(element), dialect)
    if number is None:
        raise Invalid(f"{dialect.json_double_error}: {shown(element)}", NumberFormatException())
    if number.copy_abs() > _MAX_DOUBLE:
        raise Invalid(f"Out of range double value: {shown(element)}")
    return float(number) if number else 0.0  # a BigDecimal has no negative zero


def _base64(text: str, dialect: Dialect) -> bytes:
    body = text.rstrip("=")
    foreign = _NOT_URL_SAFE.search(body) if _NOT_STANDARD.search(body) else None
    if dialect.json_uses_jdk_base64:
        if foreign:
            raise IllegalArgumentException(f"Illegal base64 character {ord(foreign[0]):x}")
        if len(body) % 4 == 1 or len(text) - len(body) not in (0, -len(body) % 4):
            raise IllegalArgumentException("Input byte array has wrong 4-byte ending unit")
    elif foreign or len(body) % 4 == 1:
        problem = f"Invalid input length {java_length(body)}"
        if foreign and java_length(body) % 4 != 1:
            char = from_utf16(utf16(foreign[0])[:2])
            problem = f"Unrecognized character: {char if ' ' < char < chr(127) else hex(ord(char))}"
        raise IllegalArgumentException(
            f"com.google.common.io.BaseEncoding$DecodingException: {problem}"
        )
    return binascii.a2b_base64(body.translate(_URL_SAFE) + "==")


def scalar(field_type: FieldType, element: Json, dialect: Dialect) -> object:
    if field_type.is_integer:
        return _integer(field_type, element, dialect)
    text = as_text(element)
    if field_type.name == "string":
        return str.__str__(text)
    if field_type.name == "bytes":
        return _base64(text, dialect)
    if field_type.name == "bool":
        if text not in ("true", "false"):
            raise Invalid(f"Invalid bool value: {shown(element)}")
        return text == "true"
    if text in _NON_FINITE:
        return _NON_FINITE[text]
    return (_float if field_type.name == "float" else _double)(element, dialect)


def enum_number(enum: EnumSpec, element: Json, dialect: Dialect, lenient: bool) -> int | None:
    """`None` for an unknown value, if `lenient`."""
    try:
        text = as_text(element)
    except RuntimeException:
        if not dialect.json_quotes_bad_enums:
            raise
        text, lenient = "", False
    if text in enum.by_name:
        return enum.by_name[text].number
    for value in enum.values:
        if type(element) is str and value.json_name == text:
            return value.number
    try:
        number = _integer(BY_NAME["int32"], element, dialect)
        if number in enum.by_number or not enum.is_closed:
            return number
    except Invalid:
        pass
    if lenient:
        return None
    found = shown(element) if dialect.json_quotes_bad_enums else text
    raise Invalid(f"Invalid enum value: {found} for enum type: {enum.full_name}")
