"""The values of literals."""

from __future__ import annotations

import math
import re

from ...._runtime.api import int32, int64, joined, parse_floating, units
from .syntax import Node, Refusal
from .types import BOOLEAN, CHAR, DOUBLE, FLOAT, INT, LONG, NULL, STRING
from .values import Typed, constant

_ESCAPES = dict(zip("btnfrs\"'\\", "\b\t\n\f\r \"'\\", strict=True)) | {"\n": ""}
_ESCAPE = re.compile(r"(?s)\\(u+[0-9a-fA-F]{4}|[0-3][0-7]{2}|[0-7]{1,2}|.)")


def _unescaped(node: Node, text: str) -> str:
    def meaning(found: re.Match[str]) -> str:
        code = found[1]
        if code[0] in "01234567" or len(code) > 4:
            return chr(int(code[-4:], 16) if code[0] == "u" else int(code, 8))
        if code not in _ESCAPES:
            raise Refusal(node, "illegal escape character")
        return _ESCAPES[code]

    return joined(_ESCAPE.sub(meaning, text))


def _text_block(node: Node) -> str:
    opening, *lines = node.text[3:-3].replace("\r\n", "\n").split("\n")
    if opening.strip() or not lines:
        raise Refusal(node, "illegal text block open delimiter sequence, missing line terminator")
    counted = [line for line in lines[:-1] if line.strip()] + lines[-1:]
    indent = min(len(line) - len(line.lstrip()) for line in counted)
    return "\n".join(line[indent:].rstrip() for line in lines)


def _integer(node: Node, is_negated: bool) -> Typed:
    digits = node.text.replace("_", "").lower()
    type, bits = (LONG, 64) if digits.endswith("l") else (INT, 32)
    digits = digits.removesuffix("l")
    is_octal = digits.startswith("0") and digits[1:].isdigit()
    is_decimal = digits.isdigit() and not is_octal
    if len(digits) > 80 or (is_octal and set(digits) & {"8", "9"}):
        raise Refusal(node, "integer number too large")
    value = int(digits, 8 if is_octal else 0)
    if value >= ((1 << bits - 1) + is_negated if is_decimal else 1 << bits):
        advice = ". A long ends in L" if type == INT and value < 1 << 63 else ""
        raise Refusal(node, f"integer number too large{advice}")
    return constant(type, int32(value) if type == INT else int64(value))


def _floating(node: Node) -> Typed:
    digits = node.text.replace("_", "").lower()
    is_float = digits.endswith("f")
    value = parse_floating(digits, is_float)
    mantissa = digits.partition("p" if "x" in digits else "e")[0]
    if math.isinf(value) or (not value and re.search("[1-9]", mantissa)):
        raise Refusal(node, f"floating-point number too {'large' if value else 'small'}")
    return constant(FLOAT if is_float else DOUBLE, value)


def literal(node: Node, is_negated: bool = False) -> Typed | None:
    """`is_negated` allows the one decimal numeral that fits only after a minus."""
    if node.type.endswith("integer_literal"):
        return _integer(node, is_negated)
    if node.type.endswith("floating_point_literal"):
        return _floating(node)
    if node.type == "string_literal":
        text = _text_block(node) if node.text.startswith('"""') else node.text[1:-1]
        if "\n" in text and not node.text.startswith('"""'):
            raise Refusal(node, "unclosed string literal")
        return constant(STRING, _unescaped(node, text))
    if node.type == "character_literal":
        if len(text := units(_unescaped(node, node.text[1:-1]))) != 1:
            raise Refusal(node, "unclosed character literal. A String has double quotes")
        return constant(CHAR, ord(text))
    if node.type == "null_literal":
        return constant(NULL, None)
    return constant(BOOLEAN, node.type == "true") if node.type in ("true", "false") else None
