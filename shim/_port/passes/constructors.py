"""Constructors take in the field initializers and the outer object. Those that do nothing go."""

from __future__ import annotations

from dataclasses import replace

from ..analysis.conventions import only_read
from ..analysis.facts import Facts
from ..analysis.names import INITIALIZED
from ..analysis.program import chained_call, delegates
from ..library.classes import array_class
from ..library.inheritance import IMPLIED, WITH_OWN_CONSTRUCTOR
from ..model import nodes as n
from ..model.building import local, store, zero
from ..model.symbols import VOID, ClassInfo, Method, Variable, made_up
from ..model.walking import assigned, code, rewritten, spliced
from ..testing import junit


def outer_field(cls: ClassInfo) -> str:
    """A class and its superclass may belong to different outer objects."""
    depth = sum(ancestor.is_inner and ancestor.is_own for ancestor in cls.ancestors.values())
    return "_outer" if depth == 1 else f"_outer{depth}"


def initialized(cls: ClassInfo) -> n.Stmt:
    return n.Evaluate(n.Apply(n.Attribute(n.ClassRef(cls), INITIALIZED, is_fixed=True)))


def _field(variable: Variable) -> n.Expr:
    assert variable.owner
    return n.Field(n.This(variable.owner, type=variable.owner.type), variable, type=variable.type)


def _is_inherited(constructor: n.MethodDecl, facts: Facts) -> bool:
    """Whether javac has supplied it, and the `__init__` that Python finds does the same."""
    cls, call = constructor.method.owner, chained_call(constructor)
    fields = facts.program.declared(cls, n.FieldDecl) if cls in facts.statics.simple_enums else []
    has_work = (
        cls.is_inner
        or (cls in facts.statics.lazy and not junit.has_tests(cls))
        or facts.program.initializers(cls, False)
        or any(not field.variable.is_static for field in fields)
    )
    is_mixed = any(
        parent.is_interface and parent.is_a(*WITH_OWN_CONSTRUCTOR) for parent in cls.parents
    )
    if constructor.java or constructor.failure or has_work or is_mixed or cls.kind == "record":
        return False
    return not call or not (
        call.target or call.method.is_varargs or call.method.python.startswith("of_")
    )


def _does_nothing(call: n.Call, facts: Facts) -> bool:
    if (constructor := facts.program.methods.get(call.method)) is None:
        return call.method.owner.name in IMPLIED
    above = chained_call(constructor)
    return _is_inherited(constructor, facts) and (not above or _does_nothing(above, facts))


def _initializing(declared: n.ClassDecl, facts: Facts) -> n.Body:
    early = (each for each in declared.components if each in facts.unset_fields)
    found: list[n.Stmt] = [store(_field(each), zero(each.type)) for each in early]
    for member in declared.members:
        match member:
            case n.FieldDecl(variable, value) if not (variable.is_static or member.failure):
                is_unset = (
                    declared.cls in facts.statics.simple_enums and variable in facts.unset_fields
                )
                value = value or (zero(variable.type) if is_unset else None)
                found += [store(_field(variable), value)] if value else []
            case n.Initializer(symbol, body) if not symbol.is_static:
                found += body
    return tuple(found)


def _record_constructor(
    constructor: n.MethodDecl, declared: n.ClassDecl, facts: Facts
) -> n.MethodDecl | None:
    """A dataclass sets the fields, unless the constructor changes their values or may read them."""
    fields = dict(zip(constructor.parameters, declared.components, strict=True))
    if assigned(*constructor.body) & fields.keys() or facts.unset_fields & {*declared.components}:
        setting = (store(_field(field), local(parameter)) for parameter, field in fields.items())
        return replace(constructor, body=(*constructor.body, *setting))
    if not (code(constructor.body) or constructor.failure):
        return None

    def change(node: n.Node) -> n.Node:
        return (
            _field(fields[node.variable])
            if isinstance(node, n.Local) and node.variable in fields
            else node
        )

    method = replace(constructor.method, python="__post_init__")
    return replace(
        constructor, method=method, parameters=(), body=rewritten(constructor.body, change)
    )


def _completed(constructor: n.MethodDecl, initializing: n.Body, facts: Facts) -> n.MethodDecl:
    cls, call, body = constructor.method.owner, chained_call(constructor), list(constructor.body)
    at = body.index(code(constructor.body)[0]) + 1 if call else 0
    body[at:at] = () if delegates(constructor) else initializing
    if call and _does_nothing(call, facts):
        del body[at - 1]
    if cls.is_inner and cls.outer:
        outer = made_up("outer", cls.outer.type)
        body.insert(0, store(n.Attribute(n.This(cls), outer_field(cls)), local(outer)))
        constructor = replace(constructor, parameters=(outer, *constructor.parameters))
    return replace(constructor, body=tuple(body))


def _entered(declared: n.MethodDecl, facts: Facts) -> n.MethodDecl:
    """With what Java does on the way in."""
    method, first = declared.method, list[n.Stmt]()
    if method.owner in facts.statics.lazy and (method.is_static or method.is_constructor):
        first.append(initialized(method.owner))
    if method in facts.spread and not only_read(facts.program.methods[method], facts.indexes):
        *others, rest = declared.parameters
        given = replace(rest)  # a type checker allows the tuple's name no other type
        first.append(n.Declare(rest, n.Apply(array_class(rest.type), (local(given),), True)))
        declared = replace(declared, parameters=(*others, given))
    return replace(declared, body=(*first, *declared.body))


def lower_constructors(declared: n.ClassDecl, facts: Facts) -> n.ClassDecl:
    cls, initializing = declared.cls, _initializing(declared, facts)
    constructors = [
        m for m in declared.members if isinstance(m, n.MethodDecl) and m.method.is_constructor
    ]
    shared: list[n.Stmt] = []
    if len(code(initializing)) > 1 and sum(not delegates(c) for c in constructors) > 1:
        # Python's name mangling keeps it apart from a subclass's.
        method = Method("<fields>", cls, (), VOID, python="__set_fields")
        shared = [n.MethodDecl(method, (), initializing, made_up("self", cls.type))]
        initializing = (n.Evaluate(n.Apply(n.Attribute(n.This(cls), method.python))),)

    def change(member: n.Stmt) -> n.Stmt:
        match member:
            case n.Initializer(symbol) if not symbol.is_static:
                return n.Block(())
            case n.MethodDecl(method) if method.is_constructor:
                if _is_inherited(facts.program.methods[method], facts):
                    return n.Block(())
                done: n.MethodDecl | None = _entered(_completed(member, initializing, facts), facts)
                done = (
                    _record_constructor(done, declared, facts)
                    if done and member.is_compact
                    else done
                )
                return done or n.Block(())
            case n.MethodDecl():
                return _entered(member, facts)
        return member

    members = list(spliced(map(change, declared.members)))
    supplied = [
        m
        for m in members[:1]
        if isinstance(m, n.MethodDecl) and not m.java and m.method.is_constructor
    ]
    if supplied:  # javac puts it first, and people put it after the fields
        members.pop(0)
        fields = (i for i, m in enumerate(members, 1) if isinstance(m, n.FieldDecl))
        at = max(fields, default=0)
        at += any(isinstance(x, n.Comment) and x.is_trailing for x in members[at : at + 1])
        members[at:at] = supplied
    return replace(declared, members=(*members, *shared))
