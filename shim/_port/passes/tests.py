"""A class of JUnit's tests becomes one of pytest's."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ..analysis.facts import Facts
from ..analysis.names import identifier
from ..library import junit
from ..model import nodes as n
from ..model.building import TRUE, helper, local, of_pytest, store, string
from ..model.symbols import VOID, ClassInfo, Method, Variable, made_up
from ..model.walking import rebuilt
from .constructors import initialized


def _skip(symbol: junit.Annotated) -> Iterator[n.Expr]:
    if ignored := junit.annotation(symbol, "skip"):
        reason = [n.Keyword("reason", string(text)) for text in [ignored.get("value")] if text]
        yield of_pytest("mark.skip", *reason)


def _cases(declared: n.MethodDecl) -> Iterator[n.Expr]:
    if (source := junit.annotation(declared.method, "values")) and not declared.failure:
        [parameter], [(_, values)] = declared.parameters, source.values
        kind = parameter.type.unboxed
        cases = (n.Literal(float(x) if kind.is_floating else x, type=kind) for x in values)
        parameter.python = identifier(parameter.name)
        yield of_pytest("mark.parametrize", string(parameter.python), n.Display(tuple(cases)))


def _test(member: n.Node) -> n.Node:
    if not (isinstance(member, n.MethodDecl) and junit.is_test(member.method)):
        return member
    test, body = junit.annotation(member.method, "test"), member.body
    if test and (expected := test.get("expected")):
        inside = n.With(helper("java:java_errors"), None, body)
        body = (n.With(of_pytest("raises", n.ClassLiteral(expected)), None, (inside,)),)
    return replace(member, body=body, decorators=(*_skip(member.method), *_cases(member)))


def _calls(cls: ClassInfo, role: str) -> list[n.Stmt]:
    """Those of a superclass come first before a test, and last after it. Each runs once."""
    lineage = list(cls.ancestors.values())[:: -1 if role.startswith("before") else 1]
    methods = {m.python: m for each in lineage for m in each.methods if junit.has_role(m, role)}
    itself = n.This(cls, type=cls.type)
    return [
        n.Evaluate(n.Call(None if m.is_static else itself, m, (), (), type=VOID))
        for m in methods.values()
    ]


def _hook(cls: ClassInfo, name: str, body: list[n.Stmt], *parameters: Variable) -> n.MethodDecl:
    is_static = name.endswith("_class")
    method = Method(name, cls, (), VOID, is_static=is_static, python=name)
    return n.MethodDecl(method, parameters, tuple(body), None if is_static else made_up("self"))


def _set_up(cls: ClassInfo, facts: Facts) -> n.MethodDecl:
    """JUnit makes a new object for each test, and so does pytest, without any constructor."""
    itself, folder = n.This(cls, type=cls.type), made_up("tmp_path")
    makers = [c.method for c in facts.program.constructors(cls) if not c.parameters]
    made: list[n.Stmt] = [
        n.Evaluate(n.Call(None, maker, (), (), is_chained=True))
        for maker in makers
        if maker.python != "__init__"
    ]
    lineage = (each for each in cls.ancestors.values() if each.is_own)
    fields = [f.variable for each in lineage for f in facts.program.declared(each, n.FieldDecl)]
    for field in (field for field in fields if junit.annotation(field, "folder")):
        kind = "java.io:File" if field.type.name == "java.io.File" else "java.nio.file:Path"
        made.append(store(n.Field(itself, field), helper(kind, helper("str", local(folder)))))
    body = made + _calls(cls, "before")
    if not any(junit.annotation(field, "folder") for field in fields):
        return _hook(cls, "setup_method", body)
    fixture = of_pytest("fixture", n.Keyword("autouse", TRUE))
    return replace(_hook(cls, "set_up_test", body, folder), decorators=(fixture,))


def lower_tests(tree: n.ClassDecl, facts: Facts) -> n.ClassDecl:
    cls, tree = tree.cls, rebuilt(tree, _test)
    if not junit.is_run(cls):
        return tree
    first = [initialized(cls)] if cls in facts.statics.lazy else []
    hooks = (
        _hook(cls, "setup_class", first + _calls(cls, "before all")),
        _set_up(cls, facts),
        _hook(cls, "teardown_method", _calls(cls, "after")),
        _hook(cls, "teardown_class", _calls(cls, "after all")),
    )
    members = (*tree.members, *(hook for hook in hooks if hook.body))
    return replace(tree, members=members, decorators=(*tree.decorators, *_skip(cls)))
