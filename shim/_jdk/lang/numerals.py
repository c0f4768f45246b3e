"""Numbers written as text, read as the JDK reads them."""

from __future__ import annotations

import math
import re
from decimal import Decimal

from .floats import nearest_float32, to_float32
from .throwables import NumberFormatException

_DECIMAL = r"(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)"
_FLOATING = re.compile(rf"([+-]?{_DECIMAL}(?:[eE][+-]?[0-9]+)?)[fFdD]?")
_HEX = r"(?:[0-9a-fA-F]+(?:\.[0-9a-fA-F]*)?|\.[0-9a-fA-F]+)"
_HEX_FLOATING = re.compile(rf"([+-]?0[xX]{_HEX}[pP][+-]?[0-9]+)[fFdD]?")
# The JDK takes the digits of any script, but looks at one UTF-16 unit at a time.
DIGIT = r"[^\D\U00010000-\U0010ffff]"
_BIG_DECIMAL = re.compile(
    rf"[+-]?(?:{DIGIT}+(?:\.{DIGIT}*)?|\.{DIGIT}+)(?:[eE][+-]?0*({DIGIT}{{1,10}}))?"
)
_CONTROLS = "".join(map(chr, range(33)))


def parse_floating(text: str, single: bool = False) -> float:
    """`Double.parseDouble` or, with `single`, `Float.parseFloat`."""
    text = text.strip(_CONTROLS)
    if match := _FLOATING.fullmatch(text):
        value = float(match[1])
        return nearest_float32(match[1]) if single and value and math.isfinite(value) else value
    sign, unsigned = (text[0], text[1:]) if text[:1] in ("+", "-") else ("", text)
    if unsigned in ("NaN", "Infinity"):
        return math.nan if unsigned == "NaN" else float(sign + "inf")
    if match := _HEX_FLOATING.fullmatch(text):
        try:
            value = float.fromhex(match[1])
        except OverflowError:
            value = float(sign + "inf")
        return to_float32(value) if single else value
    if re.match(r"[0-9]*\.[0-9]*\.", unsigned):
        raise NumberFormatException("multiple points")
    raise NumberFormatException(f'For input string: "{text}"' if text else "empty String")


def parse_big_decimal(text: str) -> Decimal | None:
    """`new BigDecimal(text)`, or `None` where that throws."""
    match = _BIG_DECIMAL.fullmatch(text)
    return Decimal(text) if match and int(match[1] or 0) < 2**31 else None
