"""Keeps Java's order of evaluation in an assertion, with no more locals than that takes."""

from __future__ import annotations

from collections.abc import Iterator

from ..model import nodes as n
from ..model.building import local
from ..model.symbols import Variable, made_up
from ..model.walking import assigned, bottom_up, children, find, locals_in, walk


def _is_loud(*roots: n.Node) -> bool:
    """Whether it may change something."""
    return any(
        isinstance(node, n.Assign)
        or (isinstance(node, n.Call) and node.effect != "reads")
        or (isinstance(node, n.Apply) and not node.is_pure)
        for node in walk(*roots, into_functions=False)
    )


def is_inert(node: n.Node) -> bool:
    match node:
        case n.Field(target, variable):
            return variable.is_final and (target is None or isinstance(target, n.This))
        case n.Attribute(target, is_fixed=True) | n.Box(target) | n.Keyword(value=target):
            return is_inert(target)
        case n.Display() | n.Unary() | n.Cast(is_implicit=True):
            return all(map(is_inert, children(node)))
    return isinstance(node, (n.Literal, n.Local, n.This, n.Imported, n.ClassLiteral, n.Lambda))


def _uses(variable: Variable, *roots: n.Node) -> int:
    return sum(use.variable is variable for use in find(n.Local, *roots))


def _way_to(variable: Variable, parts: list[n.Node]) -> Iterator[n.Node | None]:
    """What is evaluated before the variable's one use. `None` says that it may be left out."""
    at = next(index for index, part in enumerate(parts) if _uses(variable, part))
    yield from parts[:at]
    holder, inner = parts[at], children(parts[at])
    is_branching = isinstance(holder, (n.Require, n.If, n.Generator)) or (
        isinstance(holder, n.Operation) and holder.operator in ("and", "or")
    )
    if is_branching and not _uses(variable, inner[0]):
        yield None
    if inner:
        yield from _way_to(variable, inner)


def _can_inline(variable: Variable, value: n.Expr, rest: list[n.Node]) -> bool:
    if is_inert(value) and not isinstance(value, n.Lambda):
        return locals_in(value).isdisjoint(assigned(*rest))
    if _uses(variable, *rest) != 1:
        return False
    way = list(_way_to(variable, rest))
    if _is_loud(value):
        return not assigned(value) and all(node and is_inert(node) for node in way)
    # A message is only read if the assertion fails.
    is_message = any(
        isinstance(x, n.Require) and x.detail and _uses(variable, x.detail) for x in rest
    )
    return is_message or not _is_loud(*filter(None, way))


class Assertion:
    """The statements for one of Java's."""

    def __init__(self) -> None:
        self.statements: list[n.Stmt] = []
        self.message: n.Expr | None = None
        self._taken: set[Variable] = set()

    def take(self, value: n.Expr, name: str = "expected") -> n.Expr:
        """Evaluates it now, and gives what stands for it. A box is taken off."""
        if isinstance(value, n.Box) and value.type.is_box:
            value = value.operand
        if isinstance(value, (n.Literal, n.ClassLiteral, n.Lambda)):
            return value
        self._taken.add(variable := made_up(name, value.type))
        self.statements.append(n.Declare(variable, value))
        return local(variable)

    def require(self, condition: n.Expr) -> None:
        self.statements.append(n.Require(condition, self.message))

    def finished(self, result: n.Expr) -> n.Sequence:
        rest: list[n.Node] = [result]
        for statement in reversed(self.statements):
            match statement:
                case n.Declare(variable, value) if value and variable in self._taken:
                    if _can_inline(variable, value, rest):
                        rest = [_with(variable, value, each) for each in rest]
                        continue
                    statement = statement if _uses(variable, *rest) else n.Evaluate(value)
            rest.insert(0, statement)
        *before, last = rest
        assert isinstance(last, n.Expr)
        return n.Sequence(tuple(x for x in before if isinstance(x, n.Stmt)), last, type=result.type)


def _with(variable: Variable, value: n.Expr, node: n.Node) -> n.Node:
    return bottom_up(
        node, lambda x: value if isinstance(x, n.Local) and x.variable is variable else x
    )
