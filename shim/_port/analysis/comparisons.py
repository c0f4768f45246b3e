"""What a test or an assignment has shown of an integer local, or of a container's size."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ..model import nodes as n
from ..model.building import number
from ..model.symbols import Variable
from ..model.walking import assigned, locals_in
from .effects import Effects
from .paths import Paths
from .program import Program

_OPPOSITE = {"<": ">=", ">=": "<", ">": "<=", "<=": ">", "==": "!=", "!=": "=="}
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<=", "==": "==", "!=": "!="}


class Comparison(NamedTuple):
    subject: Variable | n.Expr  # an integer, or the container whose size it is about
    operator: str
    other: n.Expr
    watched: frozenset[Variable]  # it holds until one of these is assigned


Known = frozenset[Comparison]


def measured(value: n.Expr) -> n.Expr | None:
    """The container whose size it is."""
    match value:
        case n.Length(container):
            return container
        case n.Call(container, _, []) if value.has("size"):
            return container
    return None


def _of_numbers(known: Known) -> Known:
    return frozenset(each for each in known if isinstance(each.subject, Variable))


def _sides(test: n.Expr) -> Iterator[tuple[n.Expr | Variable, str, n.Expr]]:
    match test:
        case n.Binary(operator, left, right) if operator in _OPPOSITE and left.type.is_integral:
            for side, sign, other in ((left, operator, right), (right, _MIRRORED[operator], left)):
                if isinstance(side, n.Local):
                    yield side.variable, sign, other
                elif container := measured(side):
                    yield container, sign, other
        case n.Call(container, method, []) if container and test.signature:
            yield from [(container, "==", number(0))] * (method.name == "isEmpty")


class Comparisons(Paths[Comparison]):
    def __init__(self, program: Program, effects: Effects) -> None:
        super().__init__()
        self._effects = effects
        self.each([unit.declaration for unit in program.units], frozenset())

    def shown_by(self, test: n.Expr, holds: bool) -> Known:
        found = (
            Comparison(
                subject,
                operator if holds else _OPPOSITE[operator],
                other,
                frozenset({subject} if isinstance(subject, Variable) else locals_in(test)),
            )
            for subject, operator, other in _sides(test)
        )
        return self.surviving(frozenset(found), test)

    def _without(self, known: Known, changed: set[Variable]) -> Known:
        return frozenset(each for each in known if changed.isdisjoint(each.watched))

    def surviving(self, known: Known, *nodes: n.Node) -> Known:
        known = known and self._without(known, assigned(*nodes))
        numbers = _of_numbers(known)
        return numbers if numbers == known or self._effects.may_change_objects(*nodes) else known

    def after(self, node: n.Node, known: Known) -> Known:
        match node:
            case n.Declare(variable, value) | n.Assign(n.Local(variable), value):
                known = self._without(known, {variable})
                if value and variable.type.is_integral and value.type.is_integral:
                    return known | {Comparison(variable, "==", value, frozenset({variable}))}
            case n.Call() | n.Assign() | n.Apply() if self._effects.changes_by_itself(node):
                return _of_numbers(known)
        return known

    def in_function(self, known: Known) -> Known:
        return _of_numbers(known)
