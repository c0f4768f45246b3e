"""The global names of one module, and the imports that bind them."""

from __future__ import annotations

import site
import sys
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from importlib.machinery import PathFinder
from itertools import chain, takewhile

from ..._runtime.api import HIDING_BUILTINS
from ..analysis.program import Program
from ..analysis.spelling import free_name, identifier
from ..model import nodes as n
from ..model.building import WHOLE
from ..model.symbols import ClassInfo

# A package of one of these names would hide another, or be hidden.
TAKEN_PACKAGES = {*sys.stdlib_module_names, "shim", "google", "tensorflow", "test"}
TAKEN_PACKAGES |= {"grpc", "jpype", "numpy", "packaging"}
Import = tuple[str, str]


@cache
def is_taken(package: str) -> bool:
    """An installed package is found before a folder of modules, wherever that is on the path."""
    if package in TAKEN_PACKAGES:
        return True
    origin = getattr(PathFinder.find_spec(package, site.getsitepackages()), "origin", None)
    return origin is not None


def module_of(cls: ClassInfo) -> str:
    if cls.top.module:
        return cls.top.module
    first, *rest = map(identifier, [*filter(None, cls.package.split(".")), cls.top.simple_name])
    first = f"{first}_" if is_taken(first) and not cls.top.home else first
    return ".".join([*filter(None, [cls.top.home]), first, *rest])


def home_of(classes: Iterable[ClassInfo]) -> str:
    """The innermost package that has all of them."""
    levels = zip(*(module_of(cls).split(".")[:-1] for cls in classes), strict=False)
    return ".".join(names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels))


class Namespace:
    def __init__(
        self, top: ClassInfo, program: Program, taken: Iterable[str], own: str = "", late: str = ""
    ) -> None:
        """`own` names this module, if `imported` may be asked for it. `late` is `Outside`'s."""
        self._top, self._program, self._own, self._late_module = top, program, own, late
        self.own = {*taken, *([] if top.form == "module" else [top.python])}  # the module's names
        self._taken, self.is_snake_case = set(self.own), bool(top.module)
        self._names: dict[Import, str] = {}
        self._at_top: set[Import] = set()
        self._for_types: set[Import] = set()
        self._type_variables: dict[str, str] = {}  # each one's bound
        self.late: set[Import] = set()  # for the function that is being written

    def _name(self, module: str, name: str) -> str:
        if (module, name) not in self._names:
            is_hiding = module == "shim.java.lang" and name in HIDING_BUILTINS
            wanted = f"Java{name}" if is_hiding else name
            if wanted in self._taken:
                home = module.removesuffix(f".{name}").rpartition(".")[2]
                wanted = f"{home.capitalize()}{name}" if name[0].isupper() else f"{name}_"
                wanted = wanted if wanted.isidentifier() else name
            self._names[module, name] = free_name(wanted, self._taken)
            self._taken.add(self._names[module, name])
        return self._names[module, name]

    def imported(self, module: str, name: str, use: str = "call") -> str:
        if module == self._own:
            return name
        lists = (
            {"annotation": self._for_types, "call": self.late}
            if module == self._late_module
            else {}
        )
        lists.get(use, self._at_top).add((module, name))
        return self._name(module, name)

    def has_imported(self, module: str, *names: str) -> bool:
        return any((module, name) in self._at_top for name in names)

    def type_variable(self, name: str, bound: str) -> str:
        """One for each bound that the name has in this module."""
        self._type_variables[chosen := self._name(f"bound by {bound}.", identifier(name))] = bound
        return chosen

    def is_here(self, holder: n.Expr) -> bool:
        """Whether it is the class that this module stands for, whose members are then globals."""
        return (
            isinstance(holder, n.ClassRef)
            and holder.cls is self._top
            and holder.cls.form == "module"
        )

    def reference(self, cls: ClassInfo, use: str = "call") -> str:
        """`use` is base, annotation, call or only name. Within a circle, a call imports late."""
        path = cls.python_path or cls.path
        root, *nested = path[max(i for i, each in enumerate(path) if each.is_global or not i) :]
        name = "__name__" if root.form == "module" else root.python
        if not root.is_local and root.top is not self._top:
            package, _, module = module_of(root).rpartition(".")
            entry = (package, module) if root.form == "module" else (module_of(root), root.python)
            is_late = self._program.is_circular(self._top, root)
            lists = {"annotation": self._for_types, "base": self._at_top}
            (lists | {"call": self.late if is_late else self._at_top}).get(use, set()).add(entry)
            name = self._name(*entry)
        return ".".join([name, *(inner.python for inner in nested)])

    def _lines(self, entries: Iterable[Import]) -> list[str]:
        modules = defaultdict[str, list[str]](list)
        for module, name in sorted(entries):
            alias = self._names[module, name]
            if module != "builtins" or alias != name:
                modules[module].append(name if alias == name else f"{name} as {alias}")
        return [
            f"from {module} import {', '.join(names)}"
            if module != WHOLE
            else f"import {', '.join(names)}"
            for module, names in modules.items()
        ]

    def import_at_top(self) -> None:
        """For a base or a class's attribute, which cannot wait."""
        self._at_top |= {entry for entry in self.late if entry[0] == self._late_module}

    def take_late_imports(self) -> list[str]:
        entries, self.late = self.late - self._at_top, set()
        return self._lines(entries)

    def heading(self) -> list[str]:
        guarded = self._lines(self._for_types - self._at_top)
        guard = [f"if {self.imported('typing', 'TYPE_CHECKING')}:"] if guarded else []
        variables = [
            f'{name} = {self.imported("typing", "TypeVar")}("{name}"'
            + (f', bound="{bound}")' if bound else ")")
            for name, bound in sorted(self._type_variables.items())
        ]
        shipped = {
            (m, name) for m, name in self._at_top if m.partition(".")[0] in (*TAKEN_PACKAGES, WHOLE)
        }
        own = self._lines(self._at_top - shipped)
        # Whether ruff takes these for the project's own depends on where it is run.
        split = ["", "# isort: split"] if own else []
        groups = (
            ["from __future__ import annotations", ""],
            self._lines(shipped),
            split,
            own,
            [""],
        )
        return [*chain(*groups), *guard, *(f"    {line}" for line in guarded), "", *variables]
