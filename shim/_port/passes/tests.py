"""A class of JUnit's tests becomes one of pytest's, with fixtures for its set-up."""

from __future__ import annotations

import builtins
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..analysis.facts import Facts
from ..analysis.program import Program
from ..analysis.spelling import identifier
from ..library.classes import TEST_RULES
from ..model import nodes as n
from ..model.building import TRUE, helper, local, named, of_pytest, store, string
from ..model.symbols import STRING, VOID, ClassInfo, Method, Type, Variable, made_up
from ..model.walking import bottom_up, find, locals_in, rebuilt
from ..testing import cases, junit
from .constructors import initialized

_FOLDER, _EXPECTED = TEST_RULES
_FIXTURES = ("request", "self", "tmp_path_factory", "each_test", "all_tests")
_OF_PYTEST = Type("pytest")
_YIELDS = Type("java.lang.Iterable", (Type("java.lang.Void"),))
Level = tuple[ClassInfo, n.Expr | None]  # a class, and its object unless it is the static part


def _skip(symbol: junit.Annotated) -> Iterator[n.Expr]:
    if ignored := junit.annotation(symbol, "skip"):
        reason = [n.Keyword("reason", string(text)) for text in [ignored.get("value")] if text]
        yield of_pytest("mark.skip", *reason)
    elif any(test.get("enabled") is False for test in junit.all_of(symbol, "test")):
        yield of_pytest("mark.skip")


def _parametrized(found: cases.Cases) -> n.Expr:
    """pytest passes by name, so the names are fixed here."""
    for each in found.parameters:
        name = identifier(each.name)
        each.python = f"{name}_" if name in _FIXTURES or hasattr(builtins, name) else name
    names = ", ".join(each.python for each in found.parameters)
    return of_pytest("mark.parametrize", string(names), found.values)


def _fields(cls: ClassInfo, role: str, program: Program) -> list[Variable]:
    lineage = (each for each in cls.ancestors.values() if each.is_own)
    fields = (field.variable for each in lineage for field in program.declared(each, n.FieldDecl))
    return [field for field in fields if junit.annotation(field, role)]


def _new_folder(type: Type, factory: Variable) -> n.Expr:
    made = n.Apply(n.Attribute(local(factory), "mktemp"), (string("junit"),))
    return helper(
        "java.io:File" if str(type) == "File" else "java.nio.file:Path", helper("str", made)
    )


def _test(member: n.Node, program: Program) -> n.Node:
    if not (isinstance(member, n.MethodDecl) and junit.is_test(member.method)):
        return member
    method, body, decorators = member.method, member.body, list(_skip(member.method))
    if member.failure:
        return replace(member, parameters=(), decorators=tuple(decorators))
    if expected := tuple(map(n.ClassLiteral, junit.expected_of(method))):
        inside = n.With(helper("java:java_errors"), None, body)
        raised = n.Display(expected, "()") if expected[1:] else expected[0]
        body = (n.With(of_pytest("raises", raised), None, (inside,)),)
    for rule in (x for x in _fields(method.owner, "rule", program) if x.type.name == _EXPECTED):
        body = (n.With(n.Field(n.This(method.owner), rule), None, body),)
    parameters: list[Variable] = []
    if found := cases.of_method(member, program):
        parameters, decorators = list(found.parameters), [*decorators, _parametrized(found)]
    if folders := [each for each in member.parameters if junit.annotation(each, "folder")]:
        parameters.append(factory := made_up("tmp_path_factory", _OF_PYTEST))
        body = (*(n.Declare(each, _new_folder(each.type, factory)) for each in folders), *body)
    return replace(member, parameters=tuple(parameters), body=body, decorators=tuple(decorators))


def _calls(levels: Sequence[Level], role: str) -> list[n.Stmt]:
    """Those of an outer class and of a superclass come first before a test, and last after it."""
    order, found = 1 if role.startswith("before") else -1, list[n.Stmt]()
    for cls, target in levels[::order]:
        lineage = list(cls.ancestors.values())[::-order]
        methods = {m.python: m for each in lineage for m in each.methods if junit.has_role(m, role)}
        found += [n.Evaluate(n.Call(target, m, (), (), type=VOID)) for m in methods.values()]
    return found


class _Fixture:
    def __init__(self, cls: ClassInfo, program: Program) -> None:
        self._cls, self._program = cls, program
        self._request = made_up("request", _OF_PYTEST)
        self._factory = made_up("tmp_path_factory", _OF_PYTEST)

    def _with_role(self, levels: Sequence[Level], role: str) -> list[n.Field]:
        return [
            n.Field(target, field, type=field.type)
            for cls, target in levels
            for field in _fields(cls, role, self._program)
            if field.is_static == (target is None)
        ]

    def _around(self, levels: Sequence[Level], before: str, after: str) -> list[n.Stmt]:
        first, last = _calls(levels, before), _calls(levels, after)
        rules = [rule for rule in self._with_role(levels, "rule") if rule.type.name == _FOLDER]
        body: n.Body = (*first, n.Yield(), *last) if last or rules else tuple(first)
        if first and any(junit.follows_a_failed_set_up(x.method) for x in find(n.Call, *last)):
            body = (n.Try((*first, n.Yield()), (), tuple(last)),)
        for rule in rules:
            body = (n.With(rule, None, body),)
        folders = self._with_role(levels, "folder")
        return [*(store(each, _new_folder(each.type, self._factory)) for each in folders), *body]

    def _declared(
        self, name: str, body: list[n.Stmt], given: Sequence[Variable] = (), *options: n.Expr
    ) -> n.MethodDecl:
        asked = [each for each in (self._request, self._factory) if each in locals_in(*body)]
        returns = _YIELDS if any(find(n.Yield, *body)) else VOID
        return n.MethodDecl(
            Method(name, self._cls, (), returns, python=name),
            (*given, *asked),
            tuple(body),
            made_up("self"),
            decorators=(of_pytest("fixture", *options, n.Keyword("autouse", TRUE)),),
        )

    def for_all(self, first: list[n.Stmt]) -> n.MethodDecl:
        """In the module's scope, since pytest would end a class's at each nested class."""
        body = first + self._around([(self._cls, None)], "before all", "after all")
        name = "all_tests" if self._cls.nesting == "top_level" else f"all_of_{self._cls.python}"
        declared = self._declared(name, body, (), n.Keyword("scope", string("module")))
        decorators = (*declared.decorators, named("classmethod"))
        return replace(declared, receiver=made_up("cls"), decorators=decorators)

    def _making(self, cls: ClassInfo, outer: n.Expr | None, given: n.Exprs) -> n.Call:
        constructors = self._program.constructors(cls)
        method = (cases.constructor_of(cls, self._program) or constructors[0]).method
        if method.parameters and not given:
            name = n.Attribute(n.Attribute(local(self._request), "node"), "name", type=STRING)
            given = (name,) * len(method.parameters)
        is_own = cls is self._cls  # which pytest has made already, without any constructor
        return n.Call(outer, method, given, method.parameters, is_chained=is_own, type=cls.type)

    def for_each(self, given: Sequence[Variable]) -> n.MethodDecl:
        cls, itself = self._cls, n.This(self._cls, type=self._cls.type)
        start = max(at for at, each in enumerate(cls.path) if not each.is_inner)
        body, levels, outer = list[n.Stmt](), list[Level](), None
        for each in cls.path[start:-1]:
            body.append(
                n.Declare(made := made_up("outer", each.type), self._making(each, outer, ()))
            )
            levels.append((each, outer := local(made)))
        fields, values = cases.injected_fields(cls, self._program), tuple(map(local, given))
        making = self._making(cls, outer, () if fields else values)
        body += [n.Evaluate(making)] if making.method.python != "__init__" else []
        body += [store(n.Field(itself, f), v) for f, v in zip(fields, values, strict=False)]
        body += self._around([*levels, (cls, itself)], "before", "after")
        return self._declared("each_test", body, given)


def _lower_class(tree: n.ClassDecl, facts: Facts) -> n.ClassDecl:
    cls, program = tree.cls, facts.program
    tree = rebuilt(tree, lambda member: _test(member, program))
    if not junit.is_run(cls):
        return tree
    decorators, given = list(_skip(cls)), list[Variable]()
    is_whole = not any(constructor.failure for constructor in program.constructors(cls))
    if is_whole and junit.runner_of(cls) == "Parameterized":
        found = cases.of_class(cls, program)
        decorators, given = [*decorators, _parametrized(found)], list(found.parameters)
    first = [initialized(cls)] if cls in facts.statics.lazy else []
    if program.all(n.Assert) and not cls.outer:  # builds run tests with `-ea`
        first.insert(0, store(named("java.lang:System.checks_assertions"), TRUE))
    fixture = _Fixture(cls, program)
    for_all, for_each = fixture.for_all(first), fixture.for_each(given)
    # A nested class's hides that of the class around it, even if it does nothing.
    fixtures = [for_all] * bool(for_all.body) + [for_each] * bool(for_each.body or cls.outer)
    return replace(
        tree, members=(*tree.members, *fixtures), decorators=(*tree.decorators, *decorators)
    )


def lower_tests(tree: n.ClassDecl, facts: Facts) -> n.ClassDecl:
    if not junit.has_tests(tree.cls):
        return tree
    return bottom_up(tree, lambda x: _lower_class(x, facts) if isinstance(x, n.ClassDecl) else x)
