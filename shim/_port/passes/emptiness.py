"""Tests of a length or a position that only ask whether something is empty, or is there."""

from __future__ import annotations

from dataclasses import replace

from ..library.idioms import is_whole_text
from ..model import nodes as n
from ..model.symbols import BOOLEAN, STRING
from ..model.walking import bottom_up
from .plain import with_idiom

# By how much the operand is above the least result: whether the test is for that result.
_IS_LEAST = {("==", 0): True, ("<=", 0): True, ("<", 1): True}
_IS_LEAST |= {("!=", 0): False, (">", 0): False, (">=", 1): False}


def _constant(value: n.Expr) -> int | None:
    match value:
        case n.Literal(int(number)):
            return number
        case n.Unary("-", n.Literal(int(number))):
            return -number
    return None


def _question(call: n.Call) -> tuple[n.Call, int, bool] | None:
    """The call that asks it, the least result, and the answer that goes with that."""
    if not (call.signature and call.target):
        return None
    is_text = call.target.type == STRING
    if "length" in call.signature.idioms or (is_text and call.has("size")):
        return with_idiom(call, "is_empty"), 0, True
    match call.arguments:
        case [n.Literal(text) as sought] | [n.Cast(n.Literal(text) as sought)]:
            if is_text and call.method.name == "indexOf" and is_whole_text(text):
                return with_idiom(replace(call, arguments=(sought,)), "is_in"), -1, False
    return None


def ask_for_emptiness(tree: n.ClassDecl) -> n.ClassDecl:
    def change(node: n.Node) -> n.Node:
        match node:
            case n.Binary(operator, n.Call() as call, other) if found := _question(call):
                asked, least, answer = found
                number = _constant(other)
                if number is not None and (operator, number - least) in _IS_LEAST:
                    asked = replace(asked, type=BOOLEAN)
                    is_same = _IS_LEAST[operator, number - least] == answer
                    return asked if is_same else n.Unary("!", asked, type=BOOLEAN)
        return node

    return bottom_up(tree, change)
