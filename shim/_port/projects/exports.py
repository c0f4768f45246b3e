"""What makes a port a Python library: each package's `__init__.py`, and the table of its names."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from ..back.layout import TESTS
from ..model import nodes as n
from ..model.symbols import ClassInfo, Method
from ..translation import Translation

_START = """\
from typing import TYPE_CHECKING

from shim.java import exporting

__all__ = {names}

if TYPE_CHECKING:
    {imports}
else:
    __getattr__ = exporting(__name__, {homes})
"""


def _classes(translation: Translation) -> list[ClassInfo]:
    classes = translation.whole.program.classes
    return [cls for cls in classes if cls.top.module and not cls.is_local]


def _start(package: str, classes: list[ClassInfo]) -> str:
    homes = {cls.python: cls.module.rpartition(".")[2] for cls in classes if cls.form != "module"}
    modules = [cls.module.rpartition(".")[2] for cls in classes if cls.form == "module"]
    imports = [f"from {package}.{module} import {name}" for name, module in homes.items()]
    imports += [f"from {package} import {module}" for module in modules]
    return _START.format(
        names=sorted([*homes, *modules]),
        imports="\n    ".join(imports or ["pass"]),
        homes=", ".join(f"{name}={module!r}" for name, module in sorted(homes.items())),
    )


def package_starts(translation: Translation) -> dict[str, str]:
    """Each one's text, by its module's name. Public classes import from their package."""
    public = defaultdict[str, list[ClassInfo]](list)
    for cls in (cls for cls in _classes(translation) if cls.module):
        *folders, _ = cls.module.split(".")
        for end in range(len(folders)):
            public.setdefault(".".join(folders[: end + 1]), [])
        public[".".join(folders)] += [cls] * cls.is_public
    return {
        f"{package}.__init__": "" if package.split(".")[0] == TESTS else _start(package, classes)
        for package, classes in public.items()
    }


def _python_name(cls: ClassInfo) -> str:
    package = cls.top.module.rpartition(".")[0]
    is_exported = cls.top.is_public and cls.top.form != "module"
    return ".".join(
        [package if is_exported else cls.top.module, *(x.python for x in cls.python_path)]
    )


def _member(method: Method, home: str) -> str:
    if method.attribute:
        return f"{home}.{method.attribute.python}"
    return f"{home}()" if method.python == "__init__" else f"{home}.{method.python}()"


def _rows(cls: ClassInfo, translation: Translation) -> Iterator[tuple[str, str]]:
    program, home = translation.whole.program, _python_name(cls)
    yield cls.name.replace("$", "."), home
    for field in (each.variable for each in program.declared(cls, n.FieldDecl)):
        yield from [(str(field), f"{home}.{field.python}")] * (not field.is_private)
    for method in (each.method for each in program.declared(cls, n.MethodDecl) if each.java):
        is_gone = method.is_constructor and cls.form == "module"
        yield from [(str(method), _member(method, home))] * (not (method.is_private or is_gone))


def table_of_names(translation: Translation) -> str:
    classes = (cls for cls in _classes(translation) if cls.is_reachable)
    own = (cls for cls in classes if not cls.top.module.startswith(f"{TESTS}."))
    rows = (
        f"| `{java}` | `{python}` |\n" for cls in own for java, python in _rows(cls, translation)
    )
    return "\n| Java | Python |\n|---|---|\n" + "".join(rows)
