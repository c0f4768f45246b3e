"""`x += y` and `x++` become plain assignments, with the cast that Java implies."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ..library.conversions import promoted
from ..model import nodes as n
from ..model.building import local, store
from ..model.symbols import STRING, Variable, made_up
from ..model.walking import bottom_up, children, find, rebuilt, walk


def _settled(target: n.Expr) -> tuple[list[n.Stmt], n.Expr]:
    """The target in a form that can be evaluated twice."""
    before: list[n.Stmt] = []

    def settle(part: n.Expr) -> n.Expr:
        parts = children(target)
        if not any(
            isinstance(node, (n.Call, n.Assign, n.Sequence, n.NewArray, n.SwitchValue))
            for node in walk(*parts)
        ):
            return part
        if isinstance(part, (n.Literal, n.This)) or (
            isinstance(part, n.Local) and not any(find(n.Assign, *parts))
        ):
            return part
        kept = made_up("index" if part.type.unboxed.is_primitive else "target", part.type)
        before.append(n.Declare(kept, part))
        return local(kept)

    return before, rebuilt(target, settle)


def _read(target: n.Expr) -> n.Expr:
    """A copy, since the analyses tell a read from a write by the node."""
    return bottom_up(target, replace)


def _assignment(update: n.Update, target: n.Expr) -> n.Assign:
    type, value, old = target.type.unboxed, update.value, _read(target)
    result: n.Expr
    if not type.is_primitive:
        result = n.Concat(
            (old, *(value.parts if isinstance(value, n.Concat) else (value,))), type=STRING
        )
    else:
        wide = (
            promoted(type) if update.operator in ("<<", ">>", ">>>") else promoted(type, value.type)
        )
        result = n.Binary(update.operator, old, value, type=wide, line=update.line)
        result = result if wide == type else n.Cast(result, type=type)
    return n.Assign(target, result, is_update=True, type=target.type, line=update.line)


def _as_value(update: n.Update) -> n.Expr:
    before, target = _settled(update.target)
    result: n.Expr = _assignment(update, target)
    if update.gives_old:
        old = made_up("old", target.type)
        before += [n.Declare(old, _read(target)), n.Evaluate(result)]
        result = local(old)
    return n.Sequence(tuple(before), result, type=target.type) if before else result


def _always_evaluated(node: n.Node) -> Iterator[n.Node]:
    yield node
    match node:
        case n.Conditional(first) | n.Binary("&&" | "||", first):
            yield from _always_evaluated(first)
        case n.Lambda() | n.SwitchValue() | n.Sequence():
            pass
        case _:
            for child in children(node):
                yield from _always_evaluated(child)


def _postponed(statement: n.Stmt, unseen: set[Variable] | None) -> list[n.Update]:
    """Each `i++` that can as well follow its statement, as in `out[at++] = b`."""
    uses = [use.variable for use in find(n.Local, statement)]
    return [
        node
        for node in _always_evaluated(statement)
        if isinstance(node, n.Update) and node.gives_old and isinstance(node.target, n.Local)
        if uses.count(node.target.variable) == 1 and node.target.type.is_primitive
        if unseen is None or node.target.variable in unseen
    ]


def expand_updates(tree: n.ClassDecl) -> n.ClassDecl:
    postponed: set[n.Node] = set()

    def visit(node: n.Node, unseen: set[Variable] | None) -> n.Node:
        """`unseen` has the variables that no handler could read; None is for all."""
        later: list[n.Update] = []
        match node:
            case n.Update(target=target) if node in postponed:
                return target
            case n.Try():
                inner = (declared for declared in find(n.Declare, *node.body))
                unseen = {declared.variable for declared in inner}
            case n.Evaluate(n.Update() as update):
                before, target = _settled(
                    (update := rebuilt(update, lambda x: visit(x, unseen))).target
                )
                return n.Block((*before, replace(node, value=_assignment(update, target))))
            case n.Evaluate() | n.Declare() if any(find(n.Update, node)):
                postponed.update(later := _postponed(node, unseen))
        node = rebuilt(node, lambda child: visit(child, unseen))
        if later and isinstance(node, n.Stmt):
            steps = (store(_read(x.target), _assignment(x, x.target).value) for x in later)
            return n.Block((node, *steps))
        return _as_value(node) if isinstance(node, n.Update) else node

    return rebuilt(tree, lambda child: visit(child, None))
