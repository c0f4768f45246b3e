"""Moves statements out of expressions, and keeps the order of evaluation."""

from __future__ import annotations

from dataclasses import replace
from typing import TypeVar

from ..library.text import is_text
from ..model import nodes as n
from ..model.building import TRUE, helper, local, negated, store
from ..model.symbols import STRING, Variable, made_up
from ..model.walking import assigned, children, find, locals_in, rebuilt, spliced, walk

N = TypeVar("N", bound=n.Node)
Statements = list[n.Stmt]
_CONVERSIONS = ("int", "uint", "float", "ord", "chr")  # how the names of those helpers start


def _evaluated(*roots: n.Node) -> list[n.Node]:
    return list(walk(*roots, into_functions=False))


def _has_effects(*roots: n.Node) -> bool:
    return any(
        (isinstance(node, n.Apply) and not node.is_pure)
        or (isinstance(node, n.Assign) and not isinstance(node.target, n.Local))
        or isinstance(node, n.Throw)
        for node in _evaluated(*roots)
    )


def _is_inert(value: n.Node) -> bool:
    """Whether it reads nothing but locals, and cannot throw."""
    match value:
        case n.Attribute(target, _, is_fixed):
            return is_fixed and _is_inert(target)
        case n.Apply(n.Imported(name=name), arguments):
            return name.startswith(_CONVERSIONS) and all(map(_is_inert, arguments))
        case n.Lambda(captures=captures):
            return not captures
        case n.Operation() | n.Prefix() | n.Keyword() | n.Display() | n.Conditional():
            return all(map(_is_inert, children(value)))
    return isinstance(value, (n.Literal, n.Local, n.Imported, n.ClassRef))


def _may_throw(node: n.Node) -> bool:
    match node:
        case n.Expr() if node.is_total or _is_inert(node):
            return False
        case n.Lambda(captures=parts):
            return any(map(_may_throw, parts))
        case n.Apply(n.Imported(name=name), arguments) if name.startswith(_CONVERSIONS):
            return any(map(_may_throw, arguments))
        case n.Apply() | n.Attribute() | n.Index():
            return True
    return any(map(_may_throw, children(node)))


def _can_follow(value: n.Node, later: list[n.Node]) -> bool:
    """Whether evaluating `value` after `later`, and not before, gives the same."""
    if assigned(value) & (locals_in(*later)) or locals_in(value) & assigned(*later):
        return False
    if _is_inert(value) or all(map(_only_defines, later)):
        return True
    if _has_effects(value):
        return all(isinstance(node, n.Expr) and _is_inert(node) for node in later)
    both_throw = _may_throw(value) and any(map(_may_throw, later))
    return not (_has_effects(*later) or assigned(*later) or both_throw)


def _only_defines(node: n.Node) -> bool:
    return isinstance(node, n.ClassDecl) or (
        isinstance(node, n.Define) and not node.function.captures
    )


def _kept(value: N, before: Statements) -> n.Node:
    """Evaluates it now, and gives what stands for it later."""
    match value:
        case n.Prefix("*") | n.Keyword() | n.Capture():
            return rebuilt(value, lambda inner: _kept(inner, before))
    assert isinstance(value, n.Expr)
    variable = made_up("value", value.type)
    before.append(n.Declare(variable, value))
    return local(variable)


def _ahead_of(values: list[n.Node], later: list[n.Node], before: Statements) -> list[n.Node]:
    """Keeps each value that cannot follow `later`, or another value that is kept."""
    is_kept: list[bool] = []
    for value in reversed(values):
        is_kept.insert(0, not _can_follow(value, later))
        later = [value, *later] if is_kept[0] else later
    return [_kept(x, before) if keeps else x for x, keeps in zip(values, is_kept, strict=True)]


def _in_order(parts: list[N], before: Statements) -> list[n.Node]:
    lifted: list[n.Node] = []
    for part in parts:
        own: Statements = []
        value = _lift(part, own)
        if own:
            lifted = _ahead_of(lifted, [*own], before)
        before += own
        lifted.append(value)
    return lifted


def _with_children(node: N, parts: list[n.Node]) -> N:
    remaining = iter(parts)
    return rebuilt(node, lambda _: next(remaining))


def _assignment(node: n.Assign, before: Statements, is_used: bool) -> n.Assign:
    """Python evaluates the value first, and Java the target's parts."""
    *parts, value = _in_order([*children(node.target), node.value], before)
    assert isinstance(value, n.Expr)
    if node.is_update:  # then the value throws first for whatever the parts would
        parts = [replace(x, is_total=True) if isinstance(x, n.Expr) else x for x in parts]
    parts = _ahead_of(parts, [value], before)
    if (
        is_used
        and not isinstance(node.target, n.Local)
        and not isinstance(value, (n.Literal, n.Local))
    ):
        value = _kept(value, before)
        assert isinstance(value, n.Expr)
    return replace(node, target=_with_children(node.target, parts), value=value)


def _choice(node: n.Conditional, before: Statements) -> n.Expr:
    condition, first, second = _expression(node.condition, before), Statements(), Statements()
    then, otherwise = _expression(node.then, first), _expression(node.otherwise, second)
    if all(map(_only_defines, first + second)) and not (assigned(condition) and first + second):
        before += first + second
        return replace(node, condition=condition, then=then, otherwise=otherwise)
    result = made_up("chosen", node.type)
    before.append(
        n.If(condition, (*first, store(result, then)), (*second, store(result, otherwise)))
    )
    return local(result)


def _short_circuit(node: n.Operation, before: Statements) -> n.Expr:
    left, own = _expression(node.left, before), Statements()
    right = _expression(node.right, own)
    if all(map(_only_defines, own)) and not (own and assigned(left)):
        before += own
        return replace(node, left=left, right=right)
    result = made_up("holds", node.type)
    goes_on = local(result) if node.operator == "and" else negated(local(result))
    before += [n.Declare(result, left), n.If(goes_on, (*own, store(result, right)))]
    return local(result)


def _function(node: n.Lambda, before: Statements, name: Variable | None = None) -> n.Expr:
    captures = tuple(replace(c, value=_expression(c.value, before)) for c in node.captures)
    node = replace(node, captures=captures, body=lifted_body(node.body))
    match node.body:
        case [n.Evaluate(n.Assign())]:
            pass
        case [] | [n.Return() | n.Evaluate()] if name is None:
            return node
    name = name or made_up(node.method.name, node.type)
    before.append(n.Define(name, node))
    return local(name)


def _expression(node: n.Expr, before: Statements) -> n.Expr:
    match node:
        case n.Sequence(statements, value):
            before += lifted_body(statements)
            return _expression(value, before)
        case n.Assign(n.Local()):
            return replace(node, value=_expression(node.value, before))
        case n.Assign():
            before.append(n.Evaluate(assignment := _assignment(node, before, is_used=True)))
            return assignment.value
        case n.Conditional():
            return _choice(node, before)
        case n.Operation("and" | "or"):
            return _short_circuit(node, before)
        case n.Lambda():
            return _function(node, before)
        case n.Apply(n.Attribute(target) as method, arguments):  # keeps the object, not its method
            first, *rest = _in_order([target, *arguments], before)
            return _with_children(node, [_with_children(method, [first]), *rest])
        case n.FString(parts):
            last = max((i for i, part in enumerate(parts) if _has_statements(part)), default=0)
            node = replace(node, parts=(*map(_as_text_now, parts[:last]), *parts[last:]))
    return _with_children(node, _in_order(children(node), before))


def _has_statements(value: n.Expr) -> bool:
    stores = (each for each in find(n.Assign, value) if not isinstance(each.target, n.Local))
    return any(find(n.Sequence, value)) or any(stores)


def _as_text_now(part: n.Expr) -> n.Expr:
    """An object might change between its evaluation and the string's."""
    return (
        part if part.type.is_primitive or is_text(part.type) else helper("str", part, type=STRING)
    )


def _lift(node: n.Node, before: Statements) -> n.Node:
    assert isinstance(node, n.Expr)
    return _expression(node, before)


def _loop(loop: n.Loop, before: Statements) -> n.Stmt:
    each_time: Statements = []
    condition, label = _expression(loop.condition, each_time), loop.label
    loop = replace(
        loop, condition=condition, body=lifted_body(loop.body), step=lifted_body(loop.step)
    )
    if all(map(_only_defines, each_time)):
        before += each_time
        return loop
    leaving = n.If(negated(condition), (n.Jump("break", label),))
    return replace(loop, condition=TRUE, body=(*each_time, leaving, *loop.body))


def _reads_better_as_if(choice: n.Conditional) -> bool:
    return any(find(n.Sequence, choice.then, choice.otherwise, into_functions=False))


def _statement(node: n.Node) -> n.Node:
    before: Statements = []
    result: n.Node
    match node:
        case n.Declare(variable, n.Lambda() as function):
            _function(function, before, variable)
            return n.Block(tuple(before))
        case n.Return(n.Conditional() as choice) if _reads_better_as_if(choice):
            return _statement(
                n.If(choice.condition, (n.Return(choice.then),), (n.Return(choice.otherwise),))
            )
        case n.Declare(variable, n.Conditional() as choice) if _reads_better_as_if(choice):
            then, otherwise = (
                replace(node, value=choice.then),
                n.Declare(variable, choice.otherwise),
            )
            return _statement(n.If(choice.condition, (then,), (otherwise,)))
        case n.Evaluate(n.Sequence(statements, value)):
            return n.Block(lifted_body((*statements, n.Evaluate(value))))
        case n.Evaluate(n.Assign() as assignment):
            result = replace(node, value=_assignment(assignment, before, is_used=False))
        case n.Loop():
            result = _loop(node, before)
        case n.Case() | n.Catch():
            return replace(node, body=lifted_body(node.body))
        case _:
            result = rebuilt(
                node, lambda x: _expression(x, before) if isinstance(x, n.Expr) else _statement(x)
            )
    assert isinstance(result, n.Stmt)
    return n.Block((*before, result)) if before else result


def lifted_body(body: n.Body) -> n.Body:
    return tuple(node for node in spliced(map(_statement, body)) if isinstance(node, n.Stmt))


def lift(tree: n.ClassDecl) -> n.ClassDecl:
    return replace(tree, members=lifted_body(tree.members))
