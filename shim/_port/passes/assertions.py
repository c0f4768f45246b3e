"""The assertions of JUnit, Hamcrest, Truth and AssertJ become `assert` statements."""

from __future__ import annotations

from ..model import nodes as n
from ..model.building import helper, named
from ..model.problems import Unsupported
from ..model.walking import bottom_up
from ..testing import fluent, junit, plain


def _of_expression(call: n.Call) -> n.Expr | None:
    owner, name = call.method.owner.name, call.method.name
    if owner in plain.OWNERS and call.method.is_static:
        return plain.lowered(call)
    if owner == "org.junit.jupiter.params.provider.Arguments" and name in ("of", "arguments"):
        return (
            n.Display(call.arguments, "()") if call.is_listed else helper("tuple", *call.arguments)
        )
    if owner == "org.junit.jupiter.params.provider.Arguments" and call.target:
        return helper("java:Array", call.target, type=call.type)
    if fluent.is_link(call) and name == "catchThrowable":
        return n.Apply(named("junit:caught_from"), call.arguments, type=call.type)
    return None


def _of_statement(value: n.Expr) -> n.Stmt | None:
    match value:
        case n.Call(n.This(is_super=True), method) if method.owner.name == junit.TEST_CASE:
            return n.Block(()) if method.name in ("setUp", "tearDown") else None
        case n.Call() if fluent.is_link(value):
            return _of_statement(fluent.lowered(value))
        case n.Sequence(statements, n.Literal(None)):
            return n.Block(statements)
    return None


def _lowered(node: n.Node) -> n.Node:
    value = node.value if isinstance(node, n.Evaluate) else node
    try:
        if isinstance(node, n.Call):
            return _of_expression(node) or node
        return (_of_statement(node.value) if isinstance(node, n.Evaluate) else None) or node
    except Unsupported as problem:
        gap = n.Untranslatable(str(problem), problem.missing, line=value.line)
        return n.Evaluate(gap, line=node.line) if isinstance(node, n.Stmt) else gap


def lower_assertions(tree: n.ClassDecl) -> n.ClassDecl:
    return bottom_up(tree, _lowered)
