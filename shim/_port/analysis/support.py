"""Finds what cannot be ported, before anything is lowered, and what that blocks."""

from __future__ import annotations

from collections.abc import Iterator

from ..library.calls import LibraryCalls, instance_field, static_field
from ..library.classes import PROTOBUF, Library
from ..library.inheritance import IMPLIED, check_override, check_parent, direct_parents
from ..library.traits import UNPRINTABLE, is_functional, is_immutable
from ..library.type_tests import BY_ABILITY, class_expression, tested_class
from ..model import nodes as n
from ..model.problems import Unsupported
from ..model.symbols import NULL, STRING, ClassInfo, Member, Variable
from ..model.walking import find, walk
from ..testing.support import check_test
from .facts import Facts
from .local_classes import is_bound, made_later, must_be_one
from .program import Program, closure


def _check_identity(left: n.Expr, right: n.Expr) -> None:
    types = (left.type, right.type)
    if NULL not in types and not left.type.is_primitive:
        for type in types:
            if type == STRING or (type.is_box and type.unboxed.name != "boolean"):
                raise Unsupported(
                    f"== on two {type} objects: it depends on which ones the JVM shares. Use equals"
                )
        are_bytes = all(type.is_a(f"{PROTOBUF}.ByteString") for type in types)
        if are_bytes and not any(
            isinstance(x, n.Field) and x.target is None for x in (left, right)
        ):
            raise Unsupported(
                "== on two ByteString objects: Java reuses different ones. Use equals"
            )


def _printed(node: n.Node) -> n.Exprs:
    match node:
        case n.Concat(parts):
            return parts
        case n.Call(target, _, arguments) if node.has("prints"):
            return (*filter(None, [target]), *arguments)
    return ()


def _check_expression(node: n.Expr, facts: Facts, calls: LibraryCalls) -> None:
    library = facts.library
    if odd := [value.type for value in _printed(node) if value.type.is_a(*UNPRINTABLE)]:
        raise Unsupported(f"the text of a {odd[0]}: the shim does not have it")
    match node:
        case n.Call(target, method, arguments) if not method.owner.is_own:
            if not (node.is_chained and method.owner.name in IMPLIED):
                calls.lowered(node, target, list(arguments))
        case n.Field(target, variable) if variable.owner and not variable.owner.is_own:
            (instance_field if target else static_field)(node, library)
        case n.Assign(n.Field(None, variable)) if variable.owner and library.outside.is_in_jvm(
            variable.owner
        ):
            raise Unsupported(f"a change to {variable}: the bridge only reads a static field")
        case n.Untranslatable(text, missing):
            raise Unsupported(text, missing)
        case n.InstanceOf(tested=type) if type.name not in BY_ABILITY:
            tested_class(type, library)
        case n.ClassLiteral(type):
            class_expression(type, library)
        case n.Binary("==" | "!=", left, right):
            _check_identity(left, right)
        case n.Lambda(method=method) if method not in facts.callables and node.type.cls:
            class_expression(node.type, library)
            for parent in (node.type.cls, *node.type.cls.parents):
                check_parent(parent, library)


def _check_declaration(node: n.Node, library: Library) -> None:
    match node:
        case n.FieldDecl(variable) if variable.owner and variable.owner.is_local:
            if variable.is_static and not (variable.is_final and is_immutable(variable.type)):
                raise Unsupported(
                    "a local class with static state: Python makes the class anew each time"
                )
        case n.Loop(body=body) | n.ForEach(body=body) if any(made_later(*body)):
            raise Unsupported(
                "a local class in a loop that a function makes later: Python keeps only the "
                "last round's class. Declare it outside the loop"
            )
        case n.MethodDecl(is_native=True):
            raise Unsupported("a native method: it has no Java to port")
        case n.MethodDecl(method) if method.is_constructor:
            for parent in direct_parents(method.owner):
                check_parent(parent, library)
            ancestors = method.owner.ancestors.values()
            functions = {
                getattr(library.required(cls).python, "_method", "compare")
                for cls in ancestors
                if is_functional(cls)
            }
            if len(functions) > 1:
                raise Unsupported("a class with two functional interfaces: Python has one __call__")
            for other in method.owner.methods:
                check_override(other)


def _check_local_class(cls: ClassInfo, program: Program) -> None:
    if must_be_one(cls, program) and is_bound(cls, program):
        raise Unsupported(
            "a local class that uses its method's variables, and is tested for or has an equals: "
            "Python makes the class anew each time. Make it a member class"
        )


def problem_of(node: n.Node, facts: Facts) -> Unsupported | None:
    """Of the node itself, and not of its parts."""
    try:
        if isinstance(node, n.Expr):
            calls = LibraryCalls(facts.library, facts.callables, facts.nulls.may_be_null)
            _check_expression(node, facts, calls)
        if isinstance(node, n.MethodDecl):
            check_test(node, facts.program)
        if isinstance(node, n.ClassDecl):
            _check_local_class(node.cls, facts.program)
        _check_declaration(node, facts.library)
    except Unsupported as problem:
        return problem
    return None


def problems_in(member: n.Declaration, facts: Facts) -> Iterator[tuple[int, str, str]]:
    """Each with its line, its text, and what is missing."""
    line = member.line
    for node in walk(member):
        line = node.line or line
        if problem := problem_of(node, facts):
            yield line, str(problem), problem.missing


def failing_with(failed: set[Member], facts: Facts) -> dict[Member, Member]:
    """The initializers that must not run on import, each with a failed member that it needs."""
    program, found = facts.program, dict[Member, Member]()
    while True:
        before = len(found)
        for cause in failed | found.keys():
            for user in closure([cause], program.users) - failed - found.keys():
                is_field = isinstance(user, Variable) and user.is_static
                if user in program.members and (
                    is_field or (user.name == "<initializer>" and user.is_static)
                ):
                    found[user] = found.get(cause, cause)
            if cause.name == "<initializer>" and cause.owner:
                left: list[Member] = [c.method for c in program.constructors(cause.owner)]
                if cause.is_static:
                    touched = (use.variable for use in find(n.Field, program.members[cause]))
                    left = [
                        v
                        for v in touched
                        if v.owner is cause.owner and v.is_static and v.constant is None
                    ]
                found |= {
                    m: found.get(cause, cause) for m in left if m not in failed and m not in found
                }
        if len(found) == before:
            return found
