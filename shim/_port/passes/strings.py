"""`+` on strings becomes an f-string, or stays `+`."""

from __future__ import annotations

from dataclasses import replace

from ..analysis.facts import Facts
from ..library.text import is_text, marked, printable
from ..library.traits import is_immutable
from ..model import nodes as n
from ..model.building import helper, string
from ..model.symbols import FLOAT, STRING
from ..model.walking import rebuilt


def _is_converted_late(parts: n.Exprs, facts: Facts) -> bool:
    """Whether an operand may change an object to its left before that is turned into text."""
    first = next((i for i, part in enumerate(parts) if not is_immutable(part.type)), len(parts))
    may_change = facts.effects.may_change_objects(*parts[first + 1 :])
    return may_change and facts.platform.converts_operands_late()


def _merged(parts: list[n.Expr]) -> list[n.Expr]:
    merged: list[n.Expr] = []
    for part in parts:
        match merged[-1:], part:
            case [n.Literal(str(left))], n.Literal(str(right)):
                merged[-1] = string(left + right)
            case _, n.Literal(""):
                pass
            case _:
                merged.append(part)
    return merged


def _joined(parts: list[n.Expr]) -> n.Expr:
    match parts:
        case []:
            return string("")
        case [only] if only.type == STRING:
            return only
        case [only]:
            return helper("str", only, type=STRING)
        case [left, right] if is_text(left.type) and is_text(right.type):
            return n.Operation("+", left, right, type=STRING)
    return n.FString(tuple(parts), type=STRING)


def lower_strings(tree: n.ClassDecl, facts: Facts) -> n.ClassDecl:
    def concatenation(node: n.Concat, is_update: bool = False) -> n.Expr:
        lowered = [visit(part) for part in node.parts]
        if _is_converted_late(node.parts, facts):
            parts = (marked(part) if part.type.unboxed == FLOAT else part for part in lowered)
            return helper("java:concat", *parts, type=STRING)
        nullable = map(facts.nulls.may_be_null, node.parts)
        shown = _merged(list(map(printable, lowered, nullable)))
        if len(shown) > 2 and is_update and shown[0] is lowered[0]:
            shown = [shown[0], _joined(shown[1:])]  # so that it can be `+=`
        may_pair = facts.halves.may_pair(node.parts)
        return helper("java:joined", _joined(shown), type=STRING) if may_pair else _joined(shown)

    def visit(node: n.Expr) -> n.Expr:
        match node:
            case n.Assign(target, n.Concat() as value, is_update):
                return replace(node, target=visit(target), value=concatenation(value, is_update))
            case n.Concat():
                return concatenation(node)
        return rebuilt(node, visit)

    return rebuilt(tree, visit)
