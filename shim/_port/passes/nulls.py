"""Checks for null where Java throws and Python would go on, and Java's exceptions for Python's."""

from __future__ import annotations

from dataclasses import replace

from ..analysis.facts import Facts
from ..library.text import as_string
from ..model import nodes as n
from ..model.building import helper, named
from ..model.symbols import BOOLEAN
from ..model.walking import rebuilt

# What `java_errors` raises, and the classes above those.
_FROM_PYTHON = {
    f"java.lang.{name}"
    for name in "NullPointerException RuntimeException Exception Throwable Error "
    "AssertionError StackOverflowError OutOfMemoryError".split()
} | {"java.util.ConcurrentModificationException"}


# A box's mark must not stay on a value that may go on as a `double`, an `int` or a `String`.
_WITHOUT_MARK = {"float": "float", "short": "int", "byte": "int", "char": "str"}


def _assertion(node: n.Assert, facts: Facts) -> n.Stmt:
    is_broken = n.Unary("!", node.condition, type=BOOLEAN)
    test = n.Operation("and", named("java.lang:System.checks_assertions"), is_broken, type=BOOLEAN)
    detail = [as_string(node.detail, facts.nulls.may_be_null(node.detail))] if node.detail else []
    return n.If(test, (n.Throw(helper("java.lang:AssertionError", *detail)),))


def guard_nulls(tree: n.ClassDecl, facts: Facts) -> n.ClassDecl:
    def visit(node: n.Node) -> n.Node:
        match node:
            case n.NotNull(operand):
                inner = visit(operand)
                assert isinstance(inner, n.Expr)
                if facts.nulls.may_be_null(operand):
                    inner = helper("java:nonnull", inner, type=node.type)
                if operand.type.is_box and node.type.name in _WITHOUT_MARK:
                    return helper(_WITHOUT_MARK[node.type.name], inner, type=node.type)
                return inner if inner.type == node.type else n.Retyped(inner, type=node.type)
            case n.Call(arguments=arguments, signature=signature) if (
                signature and signature.refuses_null
            ):
                checked = (
                    n.NotNull(a, type=a.type)
                    if i in signature.refuses_null and facts.nulls.may_be_null(a)
                    else a
                    for i, a in enumerate(arguments)
                )
                node = replace(node, arguments=tuple(checked))
            case n.Assert():
                return rebuilt(_assertion(node, facts), visit)
            case n.With(resource) if facts.nulls.may_be_null(resource):
                node = replace(node, resource=helper("java:closing", resource))
            case n.Try(body, catches):
                caught = (
                    c.named.name
                    for catch in catches
                    for c in catch.classes
                    if isinstance(c, n.ClassLiteral)
                )
                if not _FROM_PYTHON.isdisjoint(caught):
                    node = replace(node, body=(n.With(helper("java:java_errors"), None, body),))
        return rebuilt(node, visit)

    return rebuilt(tree, visit)
