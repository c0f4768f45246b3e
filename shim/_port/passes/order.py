"""Java evaluates all of a call's operands before it throws for a null among them.

Python throws as it looks the method up, and so does each check that the port makes. Where a later
operand would show the difference, the operands are evaluated first.
"""

from __future__ import annotations

from dataclasses import replace

from ..analysis.facts import Facts
from ..model import nodes as n
from ..model.building import local
from ..model.walking import assigned, rebuilt, walk


def _shows(argument: n.Expr, facts: Facts) -> bool:
    return any(
        isinstance(node, n.Assign)
        or facts.effects.is_known_to_change(node)
        or facts.failures.may_throw_another(node)
        for node in walk(argument, into_functions=False)
    )


def _last_to_precede_a_null(call: n.Call, facts: Facts) -> int | None:
    """The index of the last argument that shows, if a null before it may be refused."""
    is_null = facts.own_nulls.may_be_null
    refused = call.signature.refuses_null if call.signature else ()
    nulls = [i for i, each in enumerate(call.arguments) if i in refused and is_null(each)]
    if call.target and is_null(call.target) and not call.method.is_constructor:
        nulls.insert(0, -1)
    later = range(nulls[0] + 1, len(call.arguments)) if nulls else ()
    return max((i for i in later if _shows(call.arguments[i], facts)), default=None)


def _with_operands_first(call: n.Call, last: int, facts: Facts) -> n.Expr:
    before: list[n.Stmt] = []
    changed = assigned(*call.arguments)

    def kept(value: n.Expr, name: str) -> n.Expr:
        match value:
            case n.Literal() | n.Lambda(captures=[]) | n.This():
                return value
            case n.Local(variable) if variable not in changed:
                return value
            case n.Field(None | n.This(), variable) if variable.is_final:
                return value
            case n.Box(operand):  # idioms look for it
                return replace(value, operand=kept(operand, name))
        variable = facts.nulls.holder_of(value, name)
        facts.own_nulls.note_holder(variable, value)
        before.append(n.Declare(variable, value))
        return local(variable)

    target = call.target and kept(call.target, "target")
    arguments = [kept(each, "argument") for each in call.arguments[: last + 1]]
    call = replace(call, target=target, arguments=(*arguments, *call.arguments[last + 1 :]))
    return n.Sequence(tuple(before), call, type=call.type)


def order_operands(tree: n.ClassDecl, facts: Facts) -> n.ClassDecl:
    def visit(node: n.Node) -> n.Node:
        changed = rebuilt(node, visit)
        if isinstance(node, n.Call) and isinstance(changed, n.Call):
            last = _last_to_precede_a_null(node, facts)
            return changed if last is None else _with_operands_first(changed, last, facts)
        return changed

    return rebuilt(tree, visit)
