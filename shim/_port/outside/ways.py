"""The two ways through for what the shim lacks, in their order: a replacement, then the bridge."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..analysis.program import Program
from ..front.jars import Jars
from ..library.classes import Library, Outside, Place, missing
from ..model import nodes as n
from ..model.building import local
from ..model.problems import Unsupported
from ..model.symbols import OBJECT, VOID, ClassInfo, Member, Method, Variable
from . import bridged, replacements
from .bridged import Bridged
from .needs import Needs, is_lacking, is_needed, long_name, short_name
from .replacements import Definition, Replacements, takes, target_of

# The shim's other classes have no need to see inside these.
_SELF_CONTAINED = re.compile(
    r"java\.(text|security|time\.format)\.|java\.io\.StreamTokenizer|java\.math\.MathContext"
    r"|java\.util\.(regex\.Match|zip\.\w+er$|Base64|BitSet|HexFormat|Scanner|Spliterator|String)"
    r"|com\.google\.common\.base\.(Joiner|Splitter)"
)


@dataclass(frozen=True)
class Asked:
    """The ways that the user has opened."""

    bridge: bool = False
    replacements: Path | None = None
    earlier: Path | None = None  # the folder of a port, whose replacements are then kept


def within(home: str, module: str) -> str:
    return f"{home}.{module}".lstrip(".")


def file_of(module: str) -> Path:
    return Path(f"{module.replace('.', '/')}.py")


class Ways(Outside):
    def __init__(self, asked: Asked, home: str, library: Library, jars: Jars) -> None:
        self.home, self._library, self._jars, self._has_bridge = home, library, jars, asked.bridge
        self.late_module = within(home, replacements.MODULE)
        kept = asked.earlier and asked.earlier / file_of(self.late_module)
        path = asked.replacements or (kept if kept and kept.exists() else None)
        self.replacements = Replacements.read(path) if path else Replacements(Path(), b"")
        self.bridged: Bridged | None = None

    def prepare(self, units: Sequence[n.Unit]) -> None:
        """After the early passes, since those take the assertions away."""
        self.needs = Needs(units, self._library)
        if self._has_bridge:
            module = within(self.home, bridged.MODULE)
            self.bridged = Bridged(module, self.needs, self._library, self._jars)
        for field in self.needs.fields:
            field.is_outside = True
        for method in self.needs.implemented:
            method.python = self._name(method) or ""

    def set_aside(self, problems: Iterable[Unsupported], program: Program) -> bool:
        """Whether the JVM now stands for further classes, of which the shim has too little."""
        before = len(self._library.set_aside)
        for cls in filter(None, [each.partial for each in problems]):
            lineage = [
                x for x in cls.ancestors.values() if not x.is_interface and self._library.place(x)
            ]
            top = next((x for x in reversed(lineage) if x.name != OBJECT.name), cls)
            is_extended = any(own.is_a(top.name) for own in program.classes)
            if _SELF_CONTAINED.match(top.name) and not is_extended:
                self._library.set_aside.add(top.name)
        return len(self._library.set_aside) > before

    def has(self, cls: ClassInfo) -> bool:
        return is_lacking(cls, self._library) and (
            self._has_bridge or bool(self.replacements.of(cls))
        )

    def is_in_jvm(self, cls: ClassInfo) -> bool:
        return self.has(cls) and not self.replacements.of(cls)

    def _imported(self, definition: Definition) -> Place:
        return Place(self.late_module, (definition.name,), object, False)

    def place(self, cls: ClassInfo) -> Place | None:
        if not self.has(cls):
            return None
        if definition := self.replacements.of(cls):
            return self._imported(definition)
        assert self.bridged
        return self.bridged.place(cls)

    def check_test_for(self, cls: ClassInfo) -> None:
        if self.bridged and self.is_in_jvm(cls) and self.bridged.is_loose(cls):
            raise Unsupported(
                f"a test for {cls}: the shim's objects cannot say whether they are one"
            )

    def _replacing(self, cls: ClassInfo | None) -> ast.ClassDef | None:
        """The nearest class that is replaced, among `cls` and those above it."""
        found = map(self.replacements.of, cls.ancestors.values() if cls else ())
        return next((each for each in found if isinstance(each, ast.ClassDef)), None)

    def _name(self, method: Method, cls: ast.ClassDef | None = None) -> str | None:
        """In a replacement, one method may serve all the overloads that have none of their own."""
        if not (cls := cls or self._replacing(method.owner)):
            return self.needs.names[method] if self._has_bridge else None
        members = self.replacements.members_of(cls)
        plain = "__init__" if method.is_constructor else short_name(method)
        count = len(method.parameters) + (not method.is_static)
        if long_name(method) in members:
            return long_name(method)
        if plain in members:
            return plain if takes(members[plain], count) else None
        is_declared = any(getattr(each, "name", "") == plain for each in cls.body)
        return plain if method.is_constructor and not (method.parameters or is_declared) else None

    def names_in(self, cls: ClassInfo) -> set[str]:
        named = self.needs.names.items() if self.has(cls) else ()
        return {name for method, name in named if method.owner is cls}

    def _function_for(self, method: Method, has_object: bool) -> n.Expr | None:
        if (definition := self.replacements.of(method)) is None:
            return None
        if not takes(definition, count := len(method.parameters) + has_object):
            first = ", the object first" * has_object
            raise self.replacements.refusal(
                definition, f"{definition.name} must take {count} arguments{first}"
            )
        return self._imported(definition).expression

    def _of_class(self, call: n.Call, target: n.Expr | None, cls: ast.ClassDef) -> n.Expr:
        method, name = call.method, self._name(call.method, cls)
        if name is None or (call.is_chained and name != "__init__"):
            raise Unsupported(
                f"{method} of {method.owner.package}: the replacement {cls.name} does not have it",
                target_of(method.owner),
            )
        holder = target if target and not method.is_constructor else self._imported(cls).expression
        return holder if name == "__init__" else n.Attribute(holder, name, holder is not target)

    def call(
        self, call: n.Call, target: n.Expr | None, arguments: Sequence[n.Expr]
    ) -> n.Expr | None:
        method, is_given = call.method, bool(target)
        function = None if call.is_chained else self._function_for(method, is_given)
        if function is None:
            if not is_needed(call, self._library, self.needs.has_locales and self._has_bridge):
                return None
            receiver = call.target.type.cls if call.target and not method.is_constructor else None
            if cls := self._replacing(receiver or method.owner):
                function, is_given = (
                    self._of_class(call, target, cls),
                    method.is_constructor and is_given,
                )
            elif self.bridged and method in self.needs.names:
                self._check_unreplaced(call)
                function, is_given = self.bridged.function(call, target)
            else:
                return None
        if call.is_listed:
            last = len(method.parameters) - 1
            rest = n.NewArray((), tuple(arguments[last:]), type=call.parameters[last])
            arguments = [*arguments[:last], rest]
        given = (*filter(None, [target] * is_given), *arguments)
        return n.Apply(function, given, type=call.type, line=call.line)

    def _check_unreplaced(self, call: n.Call) -> None:
        types = [call.type, *(each.type for each in call.arguments)]
        for cls in (part.cls for type in types for part in type.parts() if part.cls):
            if not cls.is_own and self.replacements.of(cls):
                raise Unsupported(
                    f"{call.method}: {cls} is replaced, and so cannot cross the bridge"
                )

    def field(self, node: n.Field) -> tuple[n.Expr, str]:
        variable, owner = node.variable, node.variable.owner
        assert owner
        name = self.needs.field_name(variable)
        if cls := self._replacing(owner):
            if name in self.replacements.members_of(cls):
                return self._imported(cls).expression, name
        elif self.bridged and not (node.target and self.bridged.is_loose(owner)):
            return self.bridged.field(node), name
        raise missing(owner, variable)

    def is_replaced(self, symbol: ClassInfo | Member) -> bool:
        """Of the program's own, by itself or with its class."""
        owner = symbol if isinstance(symbol, ClassInfo) else symbol.owner
        around = [*(owner.path if owner else ()), *[symbol] * isinstance(symbol, Method)]
        return any(self.replacements.of(each) for each in around if not isinstance(each, Variable))

    def forwarding(self, declared: n.MethodDecl) -> n.MethodDecl:
        """A method of the program that only calls its replacement."""
        method, definition = declared.method, self.replacements.of(declared.method)
        assert definition
        if method.is_constructor or method.is_abstract:
            raise self.replacements.refusal(
                definition, f"{method} can be replaced only with its class"
            )
        function = self._function_for(method, not method.is_static)
        assert function
        itself = [] if method.is_static else [n.This(method.owner, type=method.owner.type)]
        call = n.Apply(function, (*itself, *map(local, declared.parameters)), type=method.returns)
        return replace(
            declared, body=(n.Evaluate(call) if method.returns == VOID else n.Return(call),)
        )

    def module_for(self, cls: ClassInfo) -> str:
        """The text of the module of a class of the program that is replaced whole."""
        definition = self.replacements.of(cls)
        assert definition
        if cls.outer or definition.name != cls.python:
            raise self.replacements.refusal(
                definition,
                f"only the top-level class can be replaced, by one named {cls.top.python}",
            )
        return f'from {self.late_module} import {cls.python}\n\n__all__ = ["{cls.python}"]\n'
