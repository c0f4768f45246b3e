"""Overloads that share a name: default values, or `typing.overload` and a choice at run time."""

from __future__ import annotations

from dataclasses import replace

from ..analysis.facts import Facts
from ..analysis.overloads import Overload
from ..model import nodes as n
from ..model.building import local
from ..model.symbols import VOID, ClassInfo, Method, made_up
from ..model.walking import bottom_up, rebuilt


def _default(value: n.Expr, above: list[n.Stmt]) -> n.Expr:
    """A class's body sees only those of its constants that stand above."""
    if isinstance(value, n.Field) and value.variable.owner and value.variable.owner.is_own:
        variable = value.variable
        is_above = any(isinstance(x, n.FieldDecl) and x.variable is variable for x in above)
        return local(variable) if is_above else n.Literal(variable.constant, type=value.type)
    return rebuilt(value, lambda part: _default(part, above))


def _passing_up(inherited: Method, cls: ClassInfo, facts: Facts) -> n.MethodDecl:
    """A class that declares one overload hides the others, and so declares them too."""
    declared, method = facts.program.methods[inherited], replace(inherited, owner=cls)
    arguments, above = tuple(map(local, declared.parameters)), n.This(cls, is_super=True)
    call = n.Call(above, inherited, arguments, inherited.parameters, type=inherited.returns)
    body = n.Evaluate(call) if inherited.returns == VOID else n.Return(call)
    method.inherited = inherited
    defaults = tuple(_default(x, []) for x in facts.overloads.defaults.get(inherited, ()))
    statements = () if inherited.is_abstract else (body,)
    return n.MethodDecl(method, declared.parameters, statements, made_up("self"), defaults=defaults)


def _with_comments(members: n.Body) -> list[list[n.Stmt]]:
    """Each member, with the comments that belong to it."""
    pieces: list[list[n.Stmt]] = [[]]
    for member in members:
        is_trailing = isinstance(member, n.Comment) and member.is_trailing and pieces[1:]
        pieces[-2 if is_trailing else -1].append(member)
        pieces += [] if isinstance(member, n.Comment) else [[]]
    return pieces


def _method_in(piece: list[n.Stmt]) -> n.MethodDecl | None:
    return next((each for each in piece if isinstance(each, n.MethodDecl)), None)


def _together(
    pieces: list[list[n.Stmt]], group: list[Overload], cls: ClassInfo, facts: Facts
) -> list[n.Stmt]:
    pieces = pieces + [[_passing_up(x, cls, facts)] for x in facts.overloads.inherited(cls, group)]
    ranked = sorted(
        ((declared, piece) for piece in pieces if (declared := _method_in(piece))),
        key=lambda pair: pair[0].method.rank or 0,
    )
    members = [member for _, piece in ranked for member in piece]
    if not ranked[1:]:
        return members
    for position, (declared, _) in enumerate(ranked):
        declared.method.position = position
    first = ranked[0][0]
    receiver = first.receiver and made_up("self")
    return [*members, n.MethodDecl(first.method, (), (), receiver, is_dispatcher=True)]


def _lower_class(declared: n.ClassDecl, facts: Facts) -> n.ClassDecl:
    overloads, pieces = facts.overloads, _with_comments(declared.members)

    def group_of(piece: list[n.Stmt]) -> list[Overload] | None:
        return overloads.shared_by.get(found.method) if (found := _method_in(piece)) else None

    members: list[n.Stmt] = []
    for piece in pieces:
        method, group = _method_in(piece), group_of(piece)
        if method and method.method.short_for:
            members += (x for x in piece if isinstance(x, n.Comment) and x.lines)
        elif group is None:
            members += piece
        elif piece is (alike := [each for each in pieces if group_of(each) is group])[0]:
            members += _together(alike, group, declared.cls, facts)
    for index, member in enumerate(members):
        if isinstance(member, n.MethodDecl) and not member.is_dispatcher:
            given = overloads.defaults.get(member.method, member.defaults)
            defaults = tuple(_default(value, members[:index]) for value in given)
            members[index] = replace(member, defaults=defaults)
    return replace(declared, members=tuple(members))


def lower_overloads(tree: n.ClassDecl, facts: Facts) -> n.ClassDecl:
    return bottom_up(tree, lambda x: _lower_class(x, facts) if isinstance(x, n.ClassDecl) else x)
