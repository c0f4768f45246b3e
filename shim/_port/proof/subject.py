"""What a proof needs to know of the program: its methods, its classes, and their state."""

from __future__ import annotations

from functools import cached_property
from typing import Any

from ..analysis.program import closure
from ..library.traits import MESSAGE, is_immutable
from ..model import nodes as n
from ..model.symbols import ClassInfo, Method, Variable
from ..model.walking import find
from ..projects.project import Project
from ..testing import junit
from ..translation import Translation
from .describing import OwnClass
from .python_side import PythonSide

_MOST_STATICS = 20


def key_of(method: Method) -> str:
    return (
        f"{method.owner.name}.{method.name}({','.join(each.erased for each in method.parameters)})"
    )


def static_name(field: Variable) -> str:
    assert field.owner
    return f"{field.owner.name}#{field.name}"


class Subject:
    def __init__(
        self, translation: Translation, project: Project | None, python: PythonSide
    ) -> None:
        self.translation, self.project, self.python = translation, project, python
        self.facts, self.program = translation.whole, translation.whole.program

    def is_a_means(self, cls: ClassInfo) -> bool:
        """Whether it is of the tests or of a library, and so is not itself to be proved."""
        return bool(cls.library) or self.is_of_tests(cls)

    def is_of_tests(self, cls: ClassInfo) -> bool:
        if self.project:
            return self.translation.java_path(cls) in self.project.tests
        return junit.has_tests(cls.top) or cls.top in self._asserting

    @cached_property
    def _asserting(self) -> set[ClassInfo]:
        tops = (unit.declaration for unit in self.program.units)
        return {top.cls for top in tops if any(find(n.Require, top))}

    @cached_property
    def methods(self) -> dict[Method, n.MethodDecl]:
        """Those that are to be proved."""
        return {
            member.method: member
            for member in self.program.members.values()
            if isinstance(member, n.MethodDecl) and member.java and not member.method.is_abstract
            if not (self.is_a_means(member.method.owner) or member.method.is_absorbed)
        }

    def statics_of(self, method: Method) -> list[Variable]:
        """The static fields that it can reach, and that can change."""
        reached = (x for x in closure([method], self.program.uses) if isinstance(x, Variable))
        found = (x for x in reached if x.is_static and not (x.is_final and is_immutable(x.type)))
        named = (x for x in found if x.owner and not x.owner.is_local)
        return sorted(named, key=lambda x: (x.is_final, static_name(x)))[:_MOST_STATICS]

    def _fields(self, cls: ClassInfo) -> dict[str, str]:
        lineage = [each for each in reversed(cls.ancestors.values()) if each.is_own]
        fields = (f.variable for each in lineage for f in self.program.declared(each, n.FieldDecl))
        return {field.name: field.python for field in fields if not field.is_static}

    @cached_property
    def own_classes(self) -> dict[str, OwnClass]:
        """For a `Describer`."""
        named = (cls for cls in self.program.classes if not (cls.is_local or cls.form == "module"))
        addresses = {cls: self.python.of_class(cls) for cls in named}
        return {
            f"{address.file}:{'.'.join(address.path)}": OwnClass(cls.name, self._fields(cls))
            for cls, address in addresses.items()
            if address
        }

    @cached_property
    def message_types(self) -> dict[str, ClassInfo]:
        """The generated ones that the program mentions."""
        types = [call.type for call in self.program.all(n.Call)]
        types += [type for method in self.methods for type in (*method.parameters, method.returns)]
        classes = (part.cls for type in types for part in type.parts() if part.cls)
        classes = (
            cls.outer if cls.simple_name == "Builder" and cls.outer else cls for cls in classes
        )
        library = self.facts.library
        return {c.name: c for c in classes if c.is_a(MESSAGE) and library.is_generated(c)}

    def message_class(self, name: str) -> Any:
        place = self.facts.library.place(self.message_types.get(name))
        return place and place.python
