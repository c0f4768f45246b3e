"""Python makes a local class anew each time that its statement runs. Java has one for good."""

from __future__ import annotations

from collections.abc import Iterator

from ..model import nodes as n
from ..model.symbols import ClassInfo
from ..model.walking import bound_by, find, locals_in, walk
from .program import Program, classes_named


def _reads_locals(declared: n.ClassDecl) -> bool:
    functions: list[n.MethodDecl | n.Lambda] = [*find(n.MethodDecl, declared)]
    own = {p for each in (*functions, *find(n.Lambda, declared)) for p in each.parameters}
    return bool(locals_in(declared) - own - set(bound_by(*walk(declared))))


def made_later(*body: n.Stmt) -> Iterator[ClassInfo]:
    """Those of a loop's body that read its locals, and that a function or a method there names."""
    functions = (*find(n.Lambda, *body), *find(n.MethodDecl, *body))
    for declared in find(n.ClassDecl, *body, into_functions=False):
        calls = (x for x in find(n.Call, *functions) if not x.is_chained)
        if _reads_locals(declared) and any(declared.cls in classes_named(x) for x in calls):
            yield declared.cls


def is_bound(cls: ClassInfo, program: Program, seen: frozenset[ClassInfo] = frozenset()) -> bool:
    """Whether it needs the call that it stands in: a local, `this`, or another such class."""
    declared = program.classes[cls]
    inside = {each.cls for each in find(n.ClassDecl, declared)}
    if _reads_locals(declared) or any(x.cls not in inside for x in find(n.This, declared)):
        return True
    named = {each for node in walk(declared) for each in classes_named(node)} - inside - seen
    others = (each for each in named if each and each.is_own and each.nesting == "local")
    return any(is_bound(each, program, seen | {cls}) for each in others)


def must_be_one(cls: ClassInfo, program: Program) -> bool:
    """Whether it would show that each call has a class of its own."""
    if cls.nesting != "local":
        return False
    if cls.kind in ("record", "enum") or any(each.name == "equals" for each in cls.methods):
        return True
    tests: list[n.Node] = [*program.all(n.InstanceOf), *program.all(n.Cast)]
    return any(cls in classes_named(each) for each in (*tests, *program.all(n.ClassLiteral)))
