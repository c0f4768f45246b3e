"""Keeps of a library's sources only what the project can reach."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from ..model import nodes as n
from ..model.symbols import ClassInfo, Member, Method
from ..model.walking import find, members_of, symbol_of, walk
from .program import classes_touched, starts_its_class


class _Reach:
    def __init__(self, readers: Mapping[str, Callable[[], n.Unit]]) -> None:
        self._readers = readers
        self.units: dict[ClassInfo, n.Unit] = {}
        self.named: dict[ClassInfo, n.ClassDecl] = {}
        self.kept = set[Member]()
        self._declared: dict[Member, n.Declaration] = {}
        self._started, self._made = set[ClassInfo](), dict[ClassInfo, None]()
        self._waiting: list[n.Node] = []

    def _name(self, cls: ClassInfo | None) -> None:
        if cls is None or not cls.library or cls.is_local or cls in self.named:
            return
        if cls.top not in self.units:
            self.units[cls.top] = unit = self._readers[cls.top.name]()
            self._declared |= dict(members_of(unit.declaration))
        declared = find(n.ClassDecl, self.units[cls.top].declaration)
        self.named[cls] = next(each for each in declared if each.cls is cls)
        for other in (cls.outer, *cls.parents):
            self._name(other)
        if cls.is_interface:  # whose default methods need no constructor
            self._made[cls] = None
        if cls.kind in ("enum", "record"):
            self._start(cls)
            self._keep_fields(cls, is_static=False)

    def _keep_fields(self, cls: ClassInfo, is_static: bool) -> None:
        for member in self.named[cls].members:
            symbol = symbol_of(member)
            if symbol and not isinstance(member, n.MethodDecl) and symbol.is_static == is_static:
                self._keep(symbol)

    def _start(self, cls: ClassInfo) -> None:
        """Its static initializers run."""
        if cls in self.named and cls not in self._started:
            self._started.add(cls)
            self._keep_fields(cls, is_static=True)
            for parent in cls.parents:
                self._start(parent)

    def _keep(self, member: Member) -> None:
        owner = member.owner
        if owner is None or not owner.library or owner.is_local or member in self.kept:
            return
        self._name(owner)
        self.kept.add(member)
        self._waiting += filter(None, [self._declared.get(member)])
        if starts_its_class(member):
            self._start(owner)
        if isinstance(member, Method) and member.is_constructor:
            self._made[owner] = None
            self._keep_fields(owner, is_static=False)

    def follow(self, *roots: n.Node) -> None:
        self._waiting += roots
        while self._waiting:
            for node in walk(self._waiting.pop()):
                for cls in classes_touched(node):
                    self._name(cls)
                if isinstance(node, (n.Call, n.Lambda)):
                    self._keep(node.method)
                elif isinstance(node, n.Field):
                    self._keep(node.variable)
            for method in () if self._waiting else [m for cls in self._made for m in cls.methods]:
                if any(each in self.kept or not each.owner.library for each in method.overrides):
                    self._keep(method)

    def _is_there(self, method: Method) -> bool:
        return method in self.kept or method not in self._declared

    def pruned(self, declared: n.ClassDecl) -> n.ClassDecl:
        cls, members = declared.cls, list[n.Stmt]()
        for member in declared.members:
            if isinstance(member, n.ClassDecl) and member.cls in self.named:
                members += [n.Comment(), self.pruned(member)]
            elif symbol_of(member) in self.kept:
                members.append(member)
        cls.methods = tuple(filter(self._is_there, cls.methods))
        cls.member_classes = tuple(each for each in cls.member_classes if each in self.named)
        return replace(declared, members=tuple(members))

    def forget_overrides(self, units: Sequence[n.Unit]) -> None:
        for declared in find(n.MethodDecl, *(unit.declaration for unit in units)):
            declared.method.overrides[:] = filter(self._is_there, declared.method.overrides)


def with_reached(
    project: Sequence[n.Unit], readers: Mapping[str, Callable[[], n.Unit]]
) -> list[n.Unit]:
    """`readers` has one for each top-level class of the libraries. Few may have to be read."""
    if not readers:
        return list(project)
    reach = _Reach(readers)
    reach.follow(*(unit.declaration for unit in project))
    found = sorted(reach.units.values(), key=lambda unit: unit.declaration.cls.name)
    units = [*project, *(replace(x, declaration=reach.pruned(x.declaration)) for x in found)]
    reach.forget_overrides(units)
    return units
