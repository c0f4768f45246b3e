"""What of a field stays in the class's body, and the function that runs the other initializers."""

from __future__ import annotations

from dataclasses import replace

from ..analysis.facts import Facts
from ..analysis.names import INITIALIZED
from ..analysis.statics import started_before
from ..model import nodes as n
from ..model.building import helper, store, string, zero
from ..model.symbols import VOID, Method, Variable
from ..model.walking import spliced, symbol_of
from .constructors import initialized

STATIC_INITIALIZER = "<static>"


def _in_class_body(field: n.FieldDecl, is_deferred: bool, facts: Facts) -> n.Expr | None:
    variable, statics = field.variable, facts.statics
    assert variable.owner
    if field.failure:
        return helper("java:untranslated", string(field.failure))
    if variable.owner in statics.simple_enums:  # any other value would become a constant
        if variable.is_enum_constant and isinstance(field.value, n.Call):
            has_constructor = any(c.java for c in facts.program.constructors(variable.owner))
            has_constructor |= any(
                not f.variable.is_static
                for f in facts.program.declared(variable.owner, n.FieldDecl)
            )
            return (
                n.Display(field.value.arguments, "()")
                if has_constructor
                else n.Apply(n.Imported("enum", "auto"))
            )
        return None
    if variable.is_static and field.value and not is_deferred:
        original = next(
            f for f in facts.program.declared(variable.owner, n.FieldDecl) if f.variable is variable
        )
        is_folded = variable.constant is not None and not statics.is_spelled_out(original)
        return n.Literal(variable.constant, type=variable.type) if is_folded else field.value
    if variable not in facts.unset_fields:
        return None
    return (
        zero(variable.type)
        if variable.constant is None
        else n.Literal(variable.constant, type=variable.type)
    )


def lower_fields(declared: n.ClassDecl, facts: Facts) -> n.ClassDecl:
    cls, statics = declared.cls, facts.statics
    deferred = set(map(symbol_of, statics.deferred(cls)))
    before = {} if cls.is_interface else dict.fromkeys(started_before(cls))
    later: list[n.Stmt] = [initialized(parent) for parent in before if parent in statics.lazy]

    def change(member: n.Stmt) -> n.Stmt:
        match member:
            case n.Initializer(symbol, body) if symbol.is_static:
                later.extend(body if symbol in deferred else ())
                if not member.failure:
                    return n.Block(())
                return n.Comment((f"Not ported: {member.failure}", *member.java.split("\n")))
            case n.FieldDecl(variable, value):
                place = n.Field(None, variable, type=variable.type)
                if variable in deferred and value:
                    later.append(store(place, value))
                elif cls in statics.simple_enums and variable.is_static and not value:
                    later.insert(0, store(place, zero(variable.type)))
                return replace(member, value=_in_class_body(member, variable in deferred, facts))
        return member

    members = list(spliced(map(change, declared.members)))
    broken = (
        m
        for m in members
        if isinstance(m, n.FieldDecl) and m.variable.is_enum_constant and m.failure
    )
    if failed := next(broken, None):  # or it would leave that constant out
        listing = Variable("values", owner=cls, is_static=True, is_made_up=True, python="values")
        members.append(n.FieldDecl(listing, failed.value))
    if later and cls not in statics.lazy and statics.may_fail(cls):
        later = [n.With(helper("java:initializing", n.ClassRef(cls)), None, tuple(later))]
    if later or cls in statics.lazy:
        name = INITIALIZED if cls in statics.lazy else "_initialize"
        method = Method(STATIC_INITIALIZER, cls, (), VOID, is_static=True, python=name)
        members.append(n.MethodDecl(method, (), tuple(later)))
    return replace(declared, members=tuple(members))
