"""Gives a node to each conversion that Java makes without a word: widening, boxing, unboxing."""

from __future__ import annotations

from dataclasses import replace

from ..library.conversions import (
    among_objects,
    compared_with,
    converted,
    may_be_other_boxes,
    may_hold_other_boxes,
    promoted,
)
from ..library.traits import Search, fits_exactly, is_vague, new_key_in, search_in
from ..model import nodes as n
from ..model.building import local
from ..model.symbols import BOOLEAN, CHAR, INT, STRING, Type, made_up
from ..model.walking import rebuilt

_COLLECTION = "java.util.Collection"
_COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")


def _may_find_another_box(call: n.Call, search: Search) -> bool:
    """As `1` might among the elements of a `List<?>` that is a `List<Long>`."""
    is_plain = search.sought.unboxed.name in ("int", "double") and is_vague(search.held)
    is_plain |= search.sought == STRING and bool(search.held.wildcard) and is_vague(search.held)
    is_unsure = is_plain or is_vague(search.sought)
    if call.has("compares"):
        return False
    is_another = is_unsure and may_be_other_boxes(search.sought, search.held)
    return is_another or may_hold_other_boxes(search.sought, search.held)


def _arguments(call: n.Call) -> n.Exprs:
    is_filled = call.signature and "to_array" in call.signature.idioms and not fits_exactly(call)
    last, search, key = len(call.parameters) - 1, search_in(call), new_key_in(call)

    def convert(index: int, argument: n.Expr) -> n.Expr:
        given, declared = (
            call.parameters[min(index, last)],
            call.method.parameters[min(index, last)],
        )
        if call.is_listed and index >= last:
            given, declared = given.element, declared.element
        is_read = not (
            call.method.owner.is_own or declared.variable or argument.type.unboxed.is_primitive
        )
        is_read = is_read and not is_filled
        # The library knows what a field's list holds, unless it only keeps the list.
        value = converted(argument, given, argument.type if is_read else declared)
        if search and index == search.argument and _may_find_another_box(call, search):
            return n.Box(value, True, type=search.sought)
        if key and index == 0 and is_vague(key.sought) and may_be_other_boxes(key.sought, key.held):
            return n.Box(value, True, is_key=True, type=key.sought)
        is_among_its_own = call.has("prints") or (search and search.held.is_box)
        if isinstance(value, n.Box) and is_among_its_own:
            return replace(value, is_among_objects=False)
        return value

    return tuple(convert(index, argument) for index, argument in enumerate(call.arguments))


def _mixing(call: n.Call) -> n.Call:
    """Where the library takes the boxes of one collection among those of another class."""
    if call.method.owner.is_own or not call.arguments:
        return call
    *others, last = call.arguments
    if call.has("compares") and (asked := call.target or others[0]):
        asked = compared_with(asked, last.type)
        return (
            replace(call, target=asked) if call.target else replace(call, arguments=(asked, last))
        )
    holder = (call.target or next(iter(others), call)).type
    if not (holder.is_a(_COLLECTION) and last.type.is_a(_COLLECTION)):
        return call
    declared = call.method.parameters[-1]
    if declared.name == _COLLECTION and declared.element.wildcard == "?":
        last = compared_with(last, holder)
    elif declared.name == _COLLECTION and last.type.arguments != holder.arguments:
        last = among_objects(last)
    return replace(call, arguments=(*others, last))


def _operands(node: n.Binary) -> n.Expr:
    left, right = node.left, node.right
    if node.operator in ("==", "!=") and not (left.type.is_primitive or right.type.is_primitive):
        return node
    if node.operator in ("<<", ">>", ">>>"):
        return replace(
            node, left=converted(left, node.type), right=converted(right, promoted(right.type))
        )
    are_chars = node.operator in _COMPARISONS and left.type.unboxed == right.type.unboxed == CHAR
    common = CHAR if are_chars else promoted(left.type, right.type)
    return replace(node, left=converted(left, common), right=converted(right, common))


def _cast(node: n.Cast) -> n.Expr:
    value = converted(node.operand, node.type)
    if node.type.is_primitive:
        return replace(value, is_implicit=False) if isinstance(value, n.Cast) else value
    return replace(node, operand=value)


def _stored(type: Type) -> Type:
    """An array of boxes may be seen as one of objects."""
    return replace(type, variable="T") if type.is_box else type


def _element_type(iterable: Type, wanted: Type) -> Type:
    if iterable.is_array:
        return iterable.element
    if iterable.is_a("com.google.protobuf.ByteString"):
        return Type("byte")
    return iterable.arguments[0] if len(iterable.arguments) == 1 else wanted


def _expression(node: n.Expr) -> n.Expr:
    match node:
        case n.Binary():
            return _operands(node)
        case n.Unary(operand=operand):
            return replace(node, operand=converted(operand, node.type))
        case n.Cast():
            return _cast(node)
        case n.Call(target, method) if target and target.type.is_box and node.has("unboxes"):
            return _cast(n.Cast(target, type=method.returns))
        case n.Call(outer, method) if outer and method.is_constructor:
            is_made = isinstance(outer, (n.This, n.NotNull))
            outer = outer if is_made else n.NotNull(outer, type=outer.type)
            return replace(node, target=outer, arguments=_arguments(node))
        case n.Call():
            return _mixing(replace(node, arguments=_arguments(node)))
        case n.Assign(target, value):
            declared = (
                target.variable.type
                if isinstance(target, (n.Field, n.Local))
                else _stored(target.type)
            )
            return replace(node, value=converted(value, target.type, declared))
        case n.Conditional(condition, then, otherwise):
            then, otherwise = converted(then, node.type), converted(otherwise, node.type)
            return replace(
                node, condition=converted(condition, BOOLEAN), then=then, otherwise=otherwise
            )
        case n.Index(index=index):
            return replace(node, index=converted(index, INT))
        case n.NewArray(lengths, elements):
            kind = node.type.element
            lengths = tuple(converted(length, INT) for length in lengths)
            elements = tuple(converted(element, kind, _stored(kind)) for element in elements)
            return replace(node, lengths=lengths, elements=elements)
    return node


def _statement(node: n.Stmt, returns: tuple[Type, Type]) -> n.Stmt:
    match node:
        case n.Declare(variable, value) | n.FieldDecl(variable, value) if value:
            return replace(node, value=converted(value, variable.type))
        case n.Return(value) if value:
            return replace(node, value=converted(value, *returns))
        case n.If(condition=condition) | n.Loop(condition=condition) | n.Assert(condition):
            return replace(node, condition=converted(condition, BOOLEAN))
        case n.Switch(_, subject, cases):
            type = subject.type.unboxed
            subject = subject if subject.type.is_primitive else n.NotNull(subject, type=type)
            cases = tuple(
                replace(c, values=tuple(converted(v, type) for v in c.values)) for c in cases
            )
            return replace(node, subject=subject, cases=cases)
        case n.ForEach(_, variable, iterable, body):
            type = _element_type(iterable.type, variable.type)
            is_plain = isinstance(iterable, n.Call) and iterable.has("field")  # and never null
            element = made_up(
                "element", type.unboxed if is_plain and variable.type.is_primitive else type
            )
            if (value := converted(given := local(element), variable.type)) is not given:
                return replace(node, variable=element, body=(n.Declare(variable, value), *body))
    return node


def make_conversions_explicit(tree: n.ClassDecl) -> n.ClassDecl:
    def visit(node: n.Node, returns: tuple[Type, Type]) -> n.Node:
        match node:
            case n.Lambda(method=method):
                returns = node.returns, method.returns
            case n.MethodDecl(method):
                returns = method.returns, [method, *method.overrides][-1].returns
        node = rebuilt(node, lambda child: visit(child, returns))
        if isinstance(node, n.Expr):
            return _expression(node)
        return _statement(node, returns) if isinstance(node, n.Stmt) else node

    return rebuilt(tree, lambda member: visit(member, (INT, INT)))
