"""The casts that javac adds where a value comes out of generic code.

They can fail only after an unchecked cast, so they are written only in a member that has one.
"""

from __future__ import annotations

from dataclasses import replace

from ..library.traits import is_vague
from ..model import nodes as n
from ..model.building import local
from ..model.symbols import OBJECT, Type, made_up
from ..model.walking import bottom_up, find, with_members


def _checked(value: n.Expr, wanted: Type) -> n.Expr:
    is_generic = isinstance(value, n.Call) and value.method.returns.variable
    if not is_generic or value.type.variable or is_vague(value.type) or is_vague(wanted):
        return value
    return n.Cast(n.Retyped(value, type=OBJECT), type=value.type, line=value.line)


def _with_casts(node: n.Node) -> n.Node:
    match node:
        case n.Declare(variable, value) if value:
            return replace(node, value=_checked(value, variable.type))
        case n.Assign(target, value):
            return replace(node, value=_checked(value, target.type))
        case n.Binary(_, left, right) if node.type.is_primitive and node.operator not in (
            "==",
            "!=",
        ):
            return replace(node, left=_checked(left, node.type), right=_checked(right, node.type))
        case n.Call(target, method, arguments, is_listed=False):
            target = target and _checked(target, method.owner.type)
            checked = tuple(map(_checked, arguments, method.parameters))
            return replace(node, target=target, arguments=checked + arguments[len(checked) :])
        case n.ForEach(_, variable, iterable, body) if not iterable.type.is_array:
            held = iterable.type.arguments if variable.type.is_primitive else [variable.type]
            if held and not (held[0].variable or is_vague(held[0])):
                element = made_up("element")
                declared = n.Declare(variable, n.Cast(local(element), type=held[0]))
                unknown = n.Retyped(iterable, type=replace(iterable.type, arguments=()))
                return replace(node, variable=element, iterable=unknown, body=(declared, *body))
    return node


def check_generics(tree: n.ClassDecl) -> n.ClassDecl:
    def checked(member: n.Node) -> n.Node:
        is_suspect = any(cast.is_unchecked for cast in find(n.Cast, member))
        return bottom_up(member, _with_casts) if is_suspect else member

    return with_members(tree, checked)
