"""Where a port still needs Java, and where it uses a replacement."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ..analysis.program import Program, classes_named, closure
from ..model import nodes as n
from ..model.symbols import ClassInfo, Member, Method
from ..model.walking import walk
from .replacements import target_of
from .ways import Ways


class JavaUse(NamedTuple):
    library: str
    members: list[Member]  # of the library
    users: list[Member]  # of the program
    reaching: list[Member]  # its other methods that can reach one of those


class ReplacementUse(NamedTuple):
    target: str
    name: str
    users: list[Member]
    is_known: bool  # whether the program has or uses what it replaces


def _symbols_in(declared: n.Declaration) -> Iterator[Member | ClassInfo]:
    for node in walk(declared):
        yield from filter(None, classes_named(node))
        if isinstance(node, (n.Call, n.Field)):
            member = node.method if isinstance(node, n.Call) else node.variable
            yield from filter(None, (member, member.owner))


def java_uses(ways: Ways, program: Program) -> list[JavaUse]:
    """The library that most methods reach comes first."""
    if (bridged := ways.bridged) is None:
        return []
    used = defaultdict[str, dict[Member, None]](dict)
    users = defaultdict[str, dict[Member, None]](dict)
    for user, declared in program.members.items():
        for member in () if ways.is_replaced(user) else _symbols_in(declared):
            owner = None if isinstance(member, ClassInfo) else member.owner
            if (
                owner
                and not isinstance(member, ClassInfo)
                and member in bridged.members.get(owner, ())
            ):
                library = bridged.jars.library_of(owner)
                used[library][member] = users[library][user] = None
    found = []
    for library, members in used.items():
        reached = closure(users[library], program.users) - users[library].keys()
        reaching: list[Member] = [
            m for m in program.members if m in reached and isinstance(m, Method)
        ]
        found.append(JavaUse(library, sorted(members, key=str), list(users[library]), reaching))
    return sorted(found, key=lambda use: -len(use.users) - len(use.reaching))


def replacement_uses(ways: Ways, program: Program) -> list[ReplacementUse]:
    definitions, users = ways.replacements.definitions, defaultdict[str, dict[Member, None]](dict)
    for user, declared in program.members.items() if definitions else ():
        for symbol in () if ways.is_replaced(user) else _symbols_in(declared):
            if isinstance(symbol, (ClassInfo, Method)):
                users[target_of(symbol)][user] = None
    own: list[ClassInfo | Method] = [*program.classes, *program.methods]
    known = users.keys() | set(map(target_of, own))
    return [
        ReplacementUse(target, definition.name, list(users.get(target, ())), target in known)
        for target, definition in definitions.items()
    ]
