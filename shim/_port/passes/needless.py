"""Members that mean nothing in Python, and initializers that change nothing."""

from __future__ import annotations

from dataclasses import replace

from ..analysis.facts import Facts
from ..model import nodes as n
from ..model.building import zero
from ..model.symbols import OBJECT, ClassInfo
from ..model.walking import bottom_up, find, spliced


def _is_zero(field: n.FieldDecl) -> bool:
    return isinstance(value := field.value, n.Literal) and (
        repr(value.value) == repr(zero(field.variable.type).value)
    )


def _starts_fresh(cls: ClassInfo) -> bool:
    """Whether no superclass's constructor can have set one of its fields."""
    return cls.kind == "class" and cls.parents[0].name == OBJECT.name


def _without_needless(declared: n.ClassDecl, facts: Facts) -> n.ClassDecl:
    program, is_fresh = facts.program, _starts_fresh(declared.cls)
    methods = (each for each in declared.members if isinstance(each, n.MethodDecl))
    constructors = [each for each in methods if each.method.is_constructor]
    targets = (each.target for each in find(n.Assign, *constructors))
    assigned = {each.variable for each in targets if isinstance(each, n.Field)}
    members: list[n.Stmt] = []
    for member in declared.members:
        if isinstance(member, n.FieldDecl) and member.variable.is_static:
            is_unused = member.variable not in program.users
            member = (
                n.Block(()) if member.variable.name == "serialVersionUID" and is_unused else member
            )
        elif isinstance(member, n.FieldDecl) and is_fresh and _is_zero(member):
            member = replace(member, value=None) if member.variable in assigned else member
        elif isinstance(member, (n.FieldDecl, n.Initializer)):
            is_fresh = is_fresh and not any(find(n.This, member))
        members.append(member)
    return replace(declared, members=spliced(members))


def drop_needless(tree: n.ClassDecl, facts: Facts) -> n.ClassDecl:
    return bottom_up(
        tree, lambda x: _without_needless(x, facts) if isinstance(x, n.ClassDecl) else x
    )
