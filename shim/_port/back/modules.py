"""Writes one class as a module."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ..._jdk.public import PORTED
from ..analysis.facts import Facts
from ..analysis.nesting import moved_classes
from ..analysis.program import is_main
from ..model import nodes as n
from ..model.symbols import ClassInfo, Member, Variable
from ..model.walking import find
from .declarations import DeclarationWriter
from .literals import quoted
from .namespace import Namespace
from .origins import Origins, untagged

_DECORATORS = {"staticmethod", "abstractmethod", "constructor", "once", "dataclass", "accepts"}
_DECORATORS |= {"overload", "dispatch"}
_ANNOTATIONS = {"list", "dict", "set", "tuple", "frozenset", "bytes", "str", "int", "float", "bool"}
_ANNOTATIONS |= {"object", "type"}


class Written(NamedTuple):
    text: str
    origins: Origins
    too_deep: list[Member]


def _hidden_in_class_bodies(root: n.ClassDecl) -> Iterator[str]:
    """In a class's body, its members hide the global names that they share."""
    for declared in find(n.ClassDecl, root):
        members = declared.members
        names = {m.method.python for m in members if isinstance(m, n.MethodDecl)}
        names |= {m.variable.python for m in members if isinstance(m, n.FieldDecl)}
        inner = [member for member in members if isinstance(member, n.ClassDecl)]
        names |= {member.cls.python for member in inner}
        run = [m for m in members if isinstance(m, n.FieldDecl)] + [
            b for c in inner for b in c.bases
        ]
        used = _DECORATORS | _ANNOTATIONS | {each.name for each in find(n.Imported, *run)}
        yield from names if declared.cls.form == "module" else names & used


def _needs_mark(top: ClassInfo, facts: Facts, namespace: Namespace) -> bool:
    """The boundary's decorators mark their module. Another that uses such a member must too."""
    members = (member for member in facts.program.uses if member.owner and member.owner.top is top)
    used = (each for member in members for each in facts.program.uses[member])
    return not namespace.has_imported("shim.java", "accepts", "inherits", "settable") and any(
        each.is_settable
        if isinstance(each, Variable)
        else (each.is_exposed and each.parameters) or (each.short_for or each).rank is not None
        for each in used
        if each.owner and each.owner.top is not top
    )


def script_of(cls: ClassInfo) -> str:
    """The function that starts its `main`, as a command does."""
    return "run_main" if cls.form == "module" else "main"


def write_module(unit: n.Unit, facts: Facts) -> Written:
    root = unit.declaration
    moved = (cls.python for cls in moved_classes(root.cls, facts.statics.simple_enums))
    taken, late = [*moved, *_hidden_in_class_bodies(root)], facts.library.outside.late_module
    namespace = Namespace(root.cls, facts.program, taken, late=late)
    writer = DeclarationWriter(facts, namespace)
    lines = writer.declaration(root)
    for main in filter(is_main, root.cls.methods):
        function = writer.text(n.Attribute(n.ClassRef(root.cls), main.python))
        spread = ", spread=True" if main in facts.spread else ""
        run = f"{namespace.imported('shim.java', 'run')}({function}{spread})"
        if facts.platform.has_scripts:
            name = script_of(root.cls)
            lines, run = [*lines, f"def {name}() -> None:", f"    {run}"], f"{name}()"
        lines += ['if __name__ == "__main__":', f"    {run}"]
    mark = [f"{PORTED} = True  # so its values are not converted"]
    if root.cls.module:
        mark = [f"{PORTED} = {quoted(root.cls.name)}"]
    elif not _needs_mark(root.cls, facts, namespace):
        mark = []
    doc = writer.docstring_of(root) if root.cls.form == "module" else []
    lines = [*writer.body(unit.header), *doc, *namespace.heading(), *mark, *lines]
    return Written(*untagged("\n".join(lines) + "\n"), writer.too_deep)
