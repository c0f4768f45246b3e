"""Java evaluates a call's arguments before it finds that the receiver is null, and Python after.

The order shows if an argument prints, or if the program goes on after the exception.
"""

from __future__ import annotations

from dataclasses import replace

from ..analysis.facts import Facts
from ..analysis.statics import may_throw
from ..library.traits import touches_world
from ..model import nodes as n
from ..model.building import local
from ..model.walking import assigned, rebuilt, symbol_of, walk


def _shows(argument: n.Expr, is_survived: bool, facts: Facts) -> bool:
    for node in walk(argument, into_functions=False):
        targets = facts.program.targets(node.method) if isinstance(node, n.Call) else []
        if isinstance(node, n.Call) and (
            touches_world(node) or not facts.effects.worldly.isdisjoint(targets)
        ):
            return True
        if is_survived and (isinstance(node, n.Assign) or _may_fail(node)):
            return True
    return False


def _may_fail(node: n.Node) -> bool:
    """But for a null, whose exception is the same in either order."""
    if isinstance(node, n.Call) and not node.arguments and node.effect == "reads":
        return not (node.has("field") or node.has("size"))
    return may_throw(node) and not isinstance(node, (n.Field, n.Length, n.NotNull))


def _with_operands_first(call: n.Call, target: n.Expr, last: int, facts: Facts) -> n.Expr:
    before: list[n.Stmt] = []
    changed = assigned(*call.arguments)

    def kept(value: n.Expr, name: str) -> n.Expr:
        match value:
            case n.Literal() | n.Lambda(captures=[]) | n.This():
                return value
            case n.Local(variable) if variable not in changed:
                return value
            case n.Box(operand):  # idioms look for it
                return replace(value, operand=kept(operand, name))
        before.append(n.Declare(variable := facts.nulls.holder_of(value, name), value))
        return local(variable)

    target = kept(target, "target")
    arguments = [kept(each, "argument") for each in call.arguments[: last + 1]]
    call = replace(call, target=target, arguments=(*arguments, *call.arguments[last + 1 :]))
    return n.Sequence(tuple(before), call, type=call.type)


def order_receivers(tree: n.ClassDecl, facts: Facts) -> n.ClassDecl:
    def visit(node: n.Node, is_survived: bool) -> n.Node:
        if isinstance(node, n.Declaration):
            is_survived = is_survived or symbol_of(node) in facts.effects.survived
        is_survived = is_survived or (isinstance(node, n.Try) and facts.effects.is_guard(node))
        changed = rebuilt(node, lambda child: visit(child, is_survived))
        if not (isinstance(node, n.Call) and node.target and node.arguments):
            return changed
        showing = [i for i, x in enumerate(node.arguments) if _shows(x, is_survived, facts)]
        if not (showing and facts.own_nulls.may_be_null(node.target)):
            return changed
        assert isinstance(changed, n.Call) and changed.target
        return _with_operands_first(changed, changed.target, showing[-1], facts)

    return rebuilt(tree, lambda member: visit(member, False))
