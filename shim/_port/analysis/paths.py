"""Follows each path through the code, with the facts that hold on all ways to a place."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import Generic, TypeVar

from ..model import nodes as n
from ..model.flow import completes
from ..model.walking import children

F = TypeVar("F", bound=Hashable)


class Paths(Generic[F]):
    """Each method takes what is known before a node, and gives what is known after it."""

    def __init__(self) -> None:
        self.at: dict[n.Node, frozenset[F]] = {}  # for each local's use, call and array element

    def shown_by(self, test: n.Expr, holds: bool) -> frozenset[F]:
        """For a condition that is not made of others."""
        raise NotImplementedError

    def surviving(self, known: frozenset[F], *nodes: n.Node) -> frozenset[F]:
        """Whichever parts of the nodes run, and however often."""
        raise NotImplementedError

    def after(self, node: n.Node, known: frozenset[F]) -> frozenset[F]:
        """Once its operands have been evaluated."""
        raise NotImplementedError

    def in_function(self, known: frozenset[F]) -> frozenset[F]:
        """What still holds whenever a lambda or a local class runs."""
        return known

    def each(self, nodes: Sequence[n.Node], known: frozenset[F]) -> frozenset[F]:
        for node in nodes:
            known = self._visit(node, known)
        return known

    def _tested(self, condition: n.Expr, holds: bool) -> frozenset[F]:
        match condition:
            case n.Unary("!", operand):
                return self._tested(operand, not holds)
            case n.Binary("&&" | "||" as operator, left, right) if holds == (operator == "&&"):
                return self.surviving(self._tested(left, holds), right) | self._tested(right, holds)
        return self.shown_by(condition, holds)

    def _branches(
        self, condition: n.Expr, then: n.Body, otherwise: n.Body, known: frozenset[F]
    ) -> frozenset[F]:
        known = self._visit(condition, known)
        ends = [
            (self.each(body, known | self._tested(condition, holds)), completes(body))
            for body, holds in ((then, True), (otherwise, False))
        ]
        reached = [after for after, is_reached in ends if is_reached] or [known]
        return reached[0] & reached[-1]

    def _loop(self, loop: n.Loop, known: frozenset[F]) -> frozenset[F]:
        known = self.surviving(self.each(loop.start, known), loop.condition, *loop.body, *loop.step)
        inside = self._visit(loop.condition, known) | self._tested(loop.condition, True)
        self.each(loop.body, inside)
        self.each(loop.step, self.surviving(inside, *loop.body))
        return known

    def _visit(self, node: n.Node, known: frozenset[F]) -> frozenset[F]:
        match node:
            case n.If(condition, then, otherwise):
                return self._branches(condition, then, otherwise, known)
            case n.Conditional(condition, first, second):
                return self._branches(condition, (n.Evaluate(first),), (n.Evaluate(second),), known)
            case n.Binary("&&", left, right):
                return self._branches(left, (n.Evaluate(right),), (), known)
            case n.Binary("||", left, right):
                return self._branches(left, (), (n.Evaluate(right),), known)
            case n.Loop():
                return self._loop(node, known)
            case n.ForEach(_, _, iterable, body):
                known = self.surviving(self._visit(iterable, known), node)
                self.each(body, known)
                return known
            case n.Lambda() | n.MethodDecl() | n.FieldDecl() | n.Initializer():
                self.each(children(node), self.in_function(known))
                return known
            case n.Case() | n.Catch() | n.Labeled() | n.With():
                self.each(children(node), known)
                return self.surviving(known, node)
            case n.Try(body, catches, final):
                self.each(body, known)
                known = self.surviving(known, node)
                self.each(catches, known)
                self.each(final, known)
                return known
            case n.Switch() | n.Assert() | n.Require() | n.ClassDecl() | n.Operation("and" | "or"):
                known = self.surviving(known, node)
                for child in children(node):
                    self._visit(child, known)
                return known
        is_store = isinstance(node, n.Assign) and isinstance(node.target, n.Local)
        known = self.each(children(node)[is_store:], known)
        if isinstance(node, (n.Local, n.Call, n.Index)):  # a node may stand in two places
            self.at[node] = known & self.at.get(node, known)
        return self.after(node, known)
