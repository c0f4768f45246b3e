"""Copies javac's classes and their members."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from ..model import nodes as n
from ..model.symbols import VOID, ClassInfo, Method, made_up
from ..model.walking import rebuilt, spliced
from .elements import Symbols, kind_of
from .javac import Compilation
from .sources import Source, Text
from .statements import StatementReader


def _is_class(tree: Any) -> bool:
    return kind_of(tree) in ("CLASS", "INTERFACE", "ENUM", "RECORD", "ANNOTATION_TYPE")


class _Reader(StatementReader):
    def class_declaration(self, tree: Any) -> n.ClassDecl:
        element = self.element(tree)
        self.classes.append(cls := self.symbols.cls(element))
        self.symbols.link_overrides(cls)
        self.symbols.type_parents()
        members: n.Body = spliced(self.member(member, cls) for member in tree.getMembers())
        self.classes.pop()
        cls.member_classes = tuple(each.cls for each in members if isinstance(each, n.ClassDecl))
        fields = (member.variable for member in members if isinstance(member, n.FieldDecl))
        held = tuple(field for field in fields if not field.is_static)
        for enum in (each for each in cls.ancestors.values() if each.kind == "enum"):
            enum.enum_fields += held
        components = held if cls.kind == "record" else ()
        members += tuple(self.text.comments_before(self.end(tree)))
        return n.ClassDecl(cls, members, components, line=self.text.line(self.start(tree)))

    def member(self, tree: Any, cls: ClassInfo | None) -> n.Block:
        start, end = self.start(tree), self.end(tree)
        if end < 0:
            return n.Block((replace(self._declaration(tree, cls), line=self.text.line(start)),))
        above, doc = self.text.heading(start)
        made = self._declaration(tree, cls)
        java = "" if isinstance(made, n.ClassDecl) else self.text.excerpt(start, end)
        made = replace(made, doc=doc, java=java, line=self.text.line(start))
        return n.Block(
            (*above, *self.text.comments_before(end), made, *self.text.comment_after(end))
        )

    def _declaration(self, tree: Any, cls: ClassInfo | None) -> n.Declaration:
        if cls is None or _is_class(tree):
            return self.class_declaration(tree)
        if kind_of(tree) == "BLOCK":
            symbol = Method("<initializer>", cls, (), VOID, is_static=bool(tree.isStatic()))
            return n.Initializer(symbol, self.body(tree))
        if kind_of(tree) == "VARIABLE":
            variable, value = self.variable(tree), tree.getInitializer()
            value = value and self.expression(value)
            if variable.is_enum_constant:
                value = _making_constant(value, variable.name)
            return n.FieldDecl(variable, value)
        method = self.symbols.method(self.element(tree))
        parameters = tuple(map(self.variable, tree.getParameters()))
        is_compact = cls.kind == "record" and method.is_constructor and self._is_compact(tree)
        receiver = None if method.is_static else made_up("self", cls.type)
        body = self.body(tree.getBody())
        if "synchronized" in map(str, tree.getModifiers().getFlags()):
            owner = n.ClassLiteral(cls.type) if method.is_static else n.This(cls, type=cls.type)
            body = self.locked(owner, body)
        is_native = tree.getBody() is None and not method.is_abstract
        return n.MethodDecl(method, parameters, body, receiver, (), is_native, is_compact)

    def _is_compact(self, tree: Any) -> bool:
        after = max(self.start(tree), self.end(tree.getModifiers()))
        return self.end(tree) < 0 or "(" not in self.text.between(after, self.start(tree.getBody()))


def _making_constant(value: n.Expr, name: str) -> n.Expr:
    if isinstance(value, n.Call):
        return replace(value, constant=name)
    return rebuilt(
        value, lambda part: _making_constant(part, name) if isinstance(part, n.Call) else part
    )


def _unit(source: Source, reader: _Reader, tree: Any) -> n.Unit:
    parts = reader.member(tree, None).body
    header = tuple(part for part in parts if isinstance(part, n.Comment))
    return n.Unit(source.path, header, next(p for p in parts if isinstance(p, n.ClassDecl)))


def read_units(compilation: Compilation) -> tuple[list[n.Unit], dict[str, Callable[[], n.Unit]]]:
    """Those of the project, and a function that reads each class of a library, by its name."""
    files, symbols = compilation.analysed(), Symbols(compilation.task)
    readers = [_Reader(compilation.task, tree, Text(source), symbols) for source, tree in files]
    tops = {
        str(reader.element(declared).getQualifiedName()): (source, reader, declared)
        for (source, tree), reader in zip(files, readers, strict=True)
        for declared in tree.getTypeDecls()
        if _is_class(declared)
    }
    symbols.own_tops = {name: top[0].library for name, top in tops.items()}
    later = {name: partial(_unit, *top) for name, top in tops.items() if top[0].library}
    return [_unit(*top) for name, top in tops.items() if name not in later], {**later}
