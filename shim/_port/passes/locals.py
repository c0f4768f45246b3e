"""A type checker takes a local's type from its first value. Where that is too little, we say it."""

from __future__ import annotations

from dataclasses import replace

from ..analysis.facts import Facts
from ..model import nodes as n
from ..model.building import is_helper
from ..model.symbols import Variable
from ..model.walking import bottom_up


def _says_no_elements(value: n.Expr) -> bool:
    """Whether it is a generic object that is made of nothing which tells its type arguments."""
    match value:
        case n.NewArray(lengths, elements):
            return not (value.type.element.is_primitive and (lengths or elements))
        case n.Conditional(_, then, otherwise):
            return _says_no_elements(then) or _says_no_elements(otherwise)
        case n.Call(None, method, arguments) if value.type.arguments:
            is_generic = method.is_constructor or any(x.variable for x in method.returns.parts())
            is_copy = any(each.type.arguments == value.type.arguments for each in arguments)
            are_elements = arguments and all(
                each.type in value.type.arguments for each in arguments
            )
            return is_generic and not (is_copy or (are_elements and not method.is_constructor))
    return is_helper(value, "not_ported")


def _needs_annotation(variable: Variable, facts: Facts) -> bool:
    values, nulls = facts.program.writes.get(variable, []), facts.shown_nulls
    if variable.type.is_primitive or not values:
        return False
    first, *others = values
    if _says_no_elements(first):
        return True
    if not others:
        return first.type.name == "null"
    is_narrower = first.type != variable.type or facts.representations.is_mixed(variable)
    return is_narrower or (nulls.is_nullable(variable) and not nulls.may_be_null(first))


def annotate_locals(tree: n.ClassDecl, facts: Facts) -> n.ClassDecl:
    def change(node: n.Node) -> n.Node:
        if isinstance(node, n.Declare) and not node.variable.is_made_up:
            return replace(node, is_annotated=_needs_annotation(node.variable, facts))
        return node

    return bottom_up(tree, change)
