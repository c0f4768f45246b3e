"""Python's jumps reach only the innermost loop. The others become `else`, or flags."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ..model import nodes as n
from ..model.building import FALSE, TRUE, local, store
from ..model.flow import completes, jumps_to
from ..model.symbols import BOOLEAN, Label, Variable, made_up
from ..model.walking import assigned, bottom_up, code, find, rebuilt, rewritten, spliced, walk

AnyLoop = n.Loop | n.ForEach


def _retargeted(loop: AnyLoop, keyword: str, label: Label) -> AnyLoop:
    """For a last statement, to leave which is to make that jump."""

    def change(node: n.Node) -> n.Node:
        is_it = isinstance(node, n.Jump) and (node.keyword, node.label) == (keyword, label)
        return n.Jump("break", loop.label) if is_it else node

    return replace(loop, body=rewritten(loop.body, change))


def _last(statement: n.Stmt, label: Label) -> n.Stmt:
    match statement:
        case n.If(_, then, otherwise):
            return replace(
                statement, then=_ending(then, label), otherwise=_ending(otherwise, label)
            )
        case n.Match(_, cases):
            return replace(
                statement, cases=tuple(replace(c, body=_ending(c.body, label)) for c in cases)
            )
        case n.With(body=body):
            return replace(statement, body=_ending(body, label))
        case n.Try(body, catches):
            catches = tuple(replace(catch, body=_ending(catch.body, label)) for catch in catches)
            return replace(statement, body=_ending(body, label), catches=catches)
        case n.Loop() | n.ForEach():
            return _retargeted(statement, "break", label)
    return statement


def _ending(body: n.Body, label: Label) -> n.Body:
    """`body` ends where `label` does, so a `break` at its end is not needed."""
    last = code(body)[-1:]
    for index, statement in enumerate(body):
        if not jumps_to(label, statement):
            continue
        before, rest = body[:index], body[index + 1 :]
        match statement:
            case n.Jump():
                return (*before, *(comment for comment in rest if isinstance(comment, n.Comment)))
            case _ if [statement] == last:
                return (*before, _last(statement, label), *rest)
            case n.If(_, then, otherwise) if not completes(then):
                return (*before, _last(replace(statement, otherwise=otherwise + rest), label))
            case n.If(_, then, otherwise) if not completes(otherwise):
                return (*before, _last(replace(statement, then=then + rest), label))
    return body


def _without_dead_code(node: n.Node) -> n.Node:
    """What a `yield` that has become a `return` leaves behind."""
    if not isinstance(node, (n.Case, n.If, n.Try, n.Catch, n.With, n.Loop, n.ForEach, n.Labeled)):
        return node

    def alive(body: n.Body) -> n.Body:
        end = next((i for i, s in enumerate(body) if isinstance(s, (n.Return, n.Jump))), len(body))
        return tuple(s for i, s in enumerate(body) if i <= end or isinstance(s, n.Comment))

    names = ("then", "otherwise") if isinstance(node, n.If) else ("body",)
    changes: dict[str, Any] = {name: alive(getattr(node, name)) for name in names}
    return replace(node, **changes)


def _block(node: n.Node) -> n.Node:
    node = _without_dead_code(node)
    if not isinstance(node, n.Labeled):
        return node
    body = _ending(node.body, node.label)
    if not jumps_to(node.label, *body):
        return n.Block(body)
    leaving = (n.Jump("break", node.label),) if completes(node.body) else ()
    return n.Loop(node.label, (), TRUE, (*node.body, *leaving))


def _with_resets(guard: n.Try, flags: set[Variable]) -> n.Try:
    """A jump that has set its flag is called off by a `finally` or a `close` that does not end."""

    def resets(*body: n.Node) -> n.Body:
        return tuple(store(x, FALSE) for x in sorted(assigned(*body) & flags, key=lambda x: x.name))

    cleaned = (*find(n.With, *guard.body), *(x for x in find(n.Try, *guard.body) if x.final))
    catches = tuple(replace(x, body=(*resets(*cleaned), *x.body)) for x in guard.catches)
    pending = resets(*guard.body, *guard.catches)

    def change(node: n.Node) -> n.Node:
        is_out = isinstance(node, n.Jump) and node.label not in inner
        return n.Block((*pending, node)) if is_out and isinstance(node, n.Jump) else node

    inner = {x.label for x in walk(*guard.final) if isinstance(x, (n.Loop, n.ForEach))}
    is_own = assigned(*guard.final) & set(assigned(*pending))  # it makes the same jump itself
    final = guard.final if is_own else rewritten(guard.final, change)
    return replace(guard, catches=catches, final=final)


def _with_flags(node: n.Node, shared: dict[tuple[str, Label], Variable]) -> n.Node:
    if not isinstance(node, (n.Loop, n.ForEach)):
        return node
    loop, flags = node, dict[tuple[str, Label], Variable]()

    def escape(inner: n.Node) -> Any:
        match inner:
            case n.Loop() | n.ForEach() | n.Lambda() | n.ClassDecl():
                return inner
            case n.If(n.Local(flag), [n.Jump(keyword, label)]) if (
                shared.get((keyword, label)) is flag
            ):
                if label is not loop.label:  # a loop further in has set it
                    flags[keyword, label] = flag
                    return replace(inner, then=(n.Jump("break", loop.label),))
            case n.Jump(keyword, label) if label is not loop.label:
                name = f"{'leave' if keyword == 'break' else 'next'}_{label.name or 'block'}"
                flag = flags[keyword, label] = shared.setdefault(
                    (keyword, label), made_up(name, BOOLEAN)
                )
                return n.Block((store(flag, TRUE), n.Jump("break", loop.label)))
            case n.Try():
                return _with_resets(rebuilt(inner, escape), set(shared.values()))
        return rebuilt(inner, escape)

    changed = replace(loop, body=spliced(map(escape, loop.body)))
    before = (n.Declare(flag, FALSE) for flag in flags.values())
    after = (n.If(local(flag), (n.Jump(*jump),)) for jump, flag in flags.items())
    return n.Block((*before, changed, *after)) if flags else loop


def _continuing(node: n.Node) -> n.Node:
    if isinstance(node, (n.Loop, n.ForEach)):
        match code(node.body)[-1:]:
            case [n.Loop() | n.ForEach() as inner]:
                changed = _retargeted(inner, "continue", node.label)
                return replace(node, body=tuple(changed if s is inner else s for s in node.body))
    return node


def lower_jumps(tree: n.ClassDecl) -> n.ClassDecl:
    flags: dict[tuple[str, Label], Variable] = {}
    tree = bottom_up(bottom_up(tree, _block), _continuing)
    return bottom_up(tree, lambda node: _with_flags(node, flags))
