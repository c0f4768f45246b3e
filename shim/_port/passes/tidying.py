"""Small rewrites into what a Python programmer would have written."""

from __future__ import annotations

from dataclasses import replace

from ..model import nodes as n
from ..model.building import helper, negated
from ..model.symbols import BOOLEAN
from ..model.walking import code, locals_in


def _as_condition(value: n.Expr) -> n.Expr:
    match value:
        case n.Apply(n.Imported("builtins", "bool"), [operand]):
            return operand
        case n.Operation("and" | "or", left, right):
            return replace(value, left=_as_condition(left), right=_as_condition(right))
    return value


def _is_same(first: n.Expr, second: n.Expr) -> bool:
    match first, second:
        case n.Local(one), n.Local(other):
            return one is other
        case n.Attribute(holder, name), n.Attribute(other_holder, other_name):
            return name == other_name and _is_same(holder, other_holder)
    return False


def _is_test_for_empty(test: n.Expr, value: n.Expr) -> bool:
    match test:
        case n.Prefix("not", operand):
            return _is_same(operand, value) and operand.type.unboxed != BOOLEAN
        case n.Operation("==", n.Apply(n.Imported("builtins", "len"), [operand]), n.Literal(0)):
            return _is_same(operand, value)
    return False


def _none_or_empty(node: n.Node) -> n.Node:
    """Python's truth covers both."""
    match node:
        case n.Operation("or", n.Operation("is", value, n.Literal(None)), test):
            if _is_test_for_empty(test, value):
                return negated(value)
        case n.Operation("and", n.Operation("is not", value, n.Literal(None)), test):
            if _is_test_for_empty(negated(test), value):
                return helper("bool", value, type=BOOLEAN)
    return node


def tidied(node: n.Node) -> n.Node:
    node = _none_or_empty(node)
    if isinstance(node, (n.If, n.Loop, n.Conditional)):
        node = replace(node, condition=_as_condition(node.condition))
    match node:
        case n.If(condition, then, otherwise) if not code(then) and code(otherwise):
            return n.If(_as_condition(negated(condition)), then + otherwise)
        case n.Prefix("not", operand):
            return negated(operand)
        case n.ForEach(_, element, _, [n.Declare(variable, n.Local(same)), *rest]):
            if element.is_made_up and same is element and element not in locals_in(*rest):
                return replace(node, variable=variable, body=tuple(rest))
        case n.Match(subject, [*cases, n.Case(_, [], True)]):
            return n.Match(subject, tuple(cases))
        case n.With(_, variable, body) if variable not in locals_in(*body):
            return replace(node, variable=None)
        case n.Evaluate(n.Local() | n.Literal()):
            return n.Block(())
    return node
