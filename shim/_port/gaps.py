"""Puts a call that raises in the place of what cannot be ported, so that the rest still runs."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from .analysis.facts import Facts
from .analysis.support import problem_of
from .model import nodes as n
from .model.building import named, string
from .model.problems import Remark, Unsupported
from .model.walking import find, rebuilt, walk

_QUOTED_ABOVE = (n.Declare, n.Evaluate, n.Return, n.Throw, n.If)


def _message(path: str, line: int, text: object) -> str:
    return f"{Path(path).name}:{line}: cannot port {text}"


def _inseparable(node: n.Node) -> list[n.Node]:
    """The node, and those of its parts for which no call can stand."""
    match node:
        case n.Assign(target):
            return [node, target]
        case n.Switch(cases=cases):
            return list(walk(*(value for case in cases for value in case.values)))
        case n.Try(catches=catches):
            return [named_class for catch in catches for named_class in catch.classes]
    return [node]


def _is_needed_whole(node: n.Node) -> bool:
    return isinstance(node, n.Declaration) or (isinstance(node, n.Call) and node.is_chained)


class _Filler:
    def __init__(self, declared: n.Declaration, path: str, facts: Facts) -> None:
        self._declared, self._path, self._facts = declared, path, facts
        self._unquoted: list[int] = []  # the lines of the gaps in the statement at hand

    def visit(self, node: n.Node) -> n.Node:
        problems = (problem_of(part, self._facts) for part in _inseparable(node))
        if problem := next(filter(None, problems), None):
            return self._gap(node, problem)
        start = len(self._unquoted)
        node = rebuilt(node, self.visit)
        if not (isinstance(node, _QUOTED_ABOVE) and self._unquoted[start:]):
            return node
        lines, self._unquoted[start:] = dict.fromkeys(self._unquoted[start:]), []
        source = dict(enumerate(self._declared.java.split("\n"), self._declared.line))
        return n.Block((n.Comment(tuple(source[x].strip() for x in lines if x in source)), node))

    def _gap(self, node: n.Node, problem: Unsupported) -> n.Node:
        line = node.line or self._declared.line
        self._unquoted.append(line)
        gap = n.Apply(named("java:not_ported"), (string(_message(self._path, line, problem)),))
        if not isinstance(node, n.Expr):
            return n.Evaluate(gap, line=line)
        gap = replace(gap, type=node.type, line=line)
        # What follows may name a pattern's variable, though it is never reached.
        bound = [n.Declare(test.binding) for test in find(n.InstanceOf, node) if test.binding]
        return n.Sequence(tuple(bound), gap, type=node.type) if bound else gap


def with_gaps(declared: n.Declaration, first: Remark, facts: Facts) -> n.Declaration:
    """A field, an initializer or a class that has a gap is left out whole."""
    whole = (node for node in walk(declared) if _is_needed_whole(node))
    is_separable = first.missing and not any(problem_of(node, facts) for node in whole)
    if isinstance(declared, n.MethodDecl) and is_separable:
        return rebuilt(declared, _Filler(declared, first.path, facts).visit)
    failure = _message(first.path, first.line, first.text)
    if isinstance(declared, (n.MethodDecl, n.Initializer)):
        return replace(declared, body=(), failure=failure)
    assert isinstance(declared, n.FieldDecl)
    return replace(declared, value=None, failure=failure)
