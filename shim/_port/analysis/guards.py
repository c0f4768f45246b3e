"""The uses of a local at which it cannot be null: it has been tested, or used, on the way there."""

from __future__ import annotations

from ..model import nodes as n
from ..model.symbols import Variable
from ..model.walking import assigned
from .paths import Paths

Known = frozenset[Variable]


def _is_object(value: n.Expr | None) -> bool:
    is_made = isinstance(value, n.Call) and value.method.is_constructor
    is_written = isinstance(value, n.Literal) and value.value is not None
    return is_made or is_written or isinstance(value, (n.Concat, n.NewArray))


class _Guards(Paths[Variable]):
    def shown_by(self, test: n.Expr, holds: bool) -> Known:
        match test:
            case n.Binary(operator, n.Local(tested) | n.Assign(n.Local(tested)), n.Literal(None)):
                return frozenset({tested} if holds == (operator == "!=") else ())
            case n.InstanceOf(n.Local(tested)) if holds:
                return frozenset({tested})
        return frozenset()

    def surviving(self, known: Known, *nodes: n.Node) -> Known:
        return known and known - assigned(*nodes)

    def after(self, node: n.Node, known: Known) -> Known:
        match node:
            case n.Declare(variable, value) | n.Assign(n.Local(variable), value):
                return known | {variable} if _is_object(value) else known - {variable}
            case (
                n.Call(n.Local(variable))
                | n.Field(n.Local(variable))
                | n.Length(n.Local(variable))
                | n.NotNull(n.Local(variable))
            ):
                return known | self.surviving(frozenset({variable}), node)
        return known


def guarded_uses(classes: list[n.ClassDecl]) -> set[n.Local]:
    (guards := _Guards()).each(classes, frozenset())
    return {x for x, known in guards.at.items() if isinstance(x, n.Local) and x.variable in known}
