"""Reading and rewriting trees, whatever their nodes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields, replace
from typing import Any, TypeVar

from . import nodes
from .nodes import (
    Assign,
    Block,
    Body,
    Catch,
    ClassDecl,
    Comment,
    Declaration,
    Declare,
    Define,
    FieldDecl,
    ForEach,
    Generator,
    Initializer,
    Lambda,
    Local,
    MethodDecl,
    Node,
    Stmt,
    Update,
    With,
)
from .symbols import Member, Variable

N = TypeVar("N", bound=Node)
K = TypeVar("K", bound=Node)
Change = Callable[[Any], Any]
_HOLDERS = ("Expr", "Body", "Case", "Catch", "Capture", "Switch", "Lambda")


def _holders(kind: type[Node]) -> tuple[str, ...]:
    return tuple(f.name for f in fields(kind) if any(word in str(f.type) for word in _HOLDERS))


_HOLDERS_OF = {
    kind: _holders(kind)
    for kind in vars(nodes).values()
    if isinstance(kind, type) and issubclass(kind, Node)
}


def children(node: Node) -> list[Node]:
    found: list[Node] = []
    for name in _HOLDERS_OF[type(node)]:
        value = getattr(node, name)
        found += value if isinstance(value, tuple) else filter(None, (value,))
    return found


def walk(*roots: Node, into_functions: bool = True) -> Iterator[Node]:
    """Each node before its children."""
    waiting = list(reversed(roots))
    while waiting:
        yield (node := waiting.pop())
        if into_functions or not isinstance(node, (Lambda, ClassDecl)):
            waiting += reversed(children(node))


def find(kind: type[K], *roots: Node, into_functions: bool = True) -> Iterator[K]:
    return (node for node in walk(*roots, into_functions=into_functions) if isinstance(node, kind))


def spliced(parts: Iterable[N]) -> tuple[N, ...]:
    found: list[Any] = []
    for node in parts:
        found += node.body if isinstance(node, Block) else (node,)
    return tuple(found)


def rebuilt(node: N, change: Change) -> N:
    """With `change` applied to each child."""
    changed: dict[str, Any] = {}
    for name in _HOLDERS_OF[type(node)]:
        old = getattr(node, name)
        new = spliced(map(change, old)) if isinstance(old, tuple) else old and change(old)
        if new != old:
            changed[name] = new
    return replace(node, **changed) if changed else node


def bottom_up(node: N, change: Change) -> N:
    def visit(child: Node) -> Any:
        return change(rebuilt(child, visit))

    result: N = visit(node)
    return result


def rewritten(body: Body, change: Change) -> Body:
    return spliced(bottom_up(statement, change) for statement in body)


def code(body: Body) -> list[Stmt]:
    return [statement for statement in body if not isinstance(statement, Comment)]


def assigned(*roots: Node) -> set[Variable]:
    """The locals that are given a value after their declaration."""
    targets = (node.target for node in walk(*roots) if isinstance(node, (Assign, Update)))
    return {target.variable for target in targets if isinstance(target, Local)}


def locals_in(*roots: Node) -> set[Variable]:
    return {node.variable for node in find(Local, *roots)}


def bound_by(*nodes: Node) -> Iterator[Variable]:
    for node in nodes:
        match node:
            case Declare(variable) | Define(variable) | Assign(Local(variable)):
                yield variable
            case Catch(variable=variable) | Generator(variable):
                yield variable
            case ForEach(variable=variable, second=second):
                yield from filter(None, (variable, second))
            case With(variable=resource) if resource:
                yield resource


def symbol_of(member: Node) -> Member | None:
    match member:
        case MethodDecl(symbol) | FieldDecl(symbol) | Initializer(symbol):
            return symbol
    return None


def members_of(declaration: ClassDecl) -> Iterator[tuple[Member, Declaration]]:
    """With those of its member classes. A local class is part of the member that holds it."""
    for member in declaration.members:
        if isinstance(member, ClassDecl):
            yield from members_of(member)
        elif isinstance(member, Declaration) and (symbol := symbol_of(member)):
            yield symbol, member


def with_members(declaration: ClassDecl, change: Change) -> ClassDecl:
    """With `change` applied to each of `members_of`."""

    def visit(member: Node) -> Any:
        if isinstance(member, ClassDecl):
            return with_members(member, change)
        return change(member) if symbol_of(member) else member

    return rebuilt(declaration, visit)
