"""Where the Python of a Java method is, in our port or in one that someone has written."""

from __future__ import annotations

import ast
import linecache
import textwrap
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..back.namespace import module_of
from ..model.problems import CannotPort
from ..model.symbols import ClassInfo, Method
from ..outside.ways import Ways, file_of


class Address(NamedTuple):
    """Of a class or a function. With a `file` the module is loaded from there."""

    module: str
    path: tuple[str, ...]
    file: str = ""
    overload: int | None = None  # its position, where `dispatch` picks among several


class Definition(NamedTuple):
    address: Address
    line: int
    last_line: int


def _definitions(
    node: ast.AST, path: tuple[str, ...] = ()
) -> Iterator[tuple[tuple[str, ...], tuple[int, int]]]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, (ast.ClassDef, ast.FunctionDef)):
            yield (*path, child.name), (child.lineno, child.end_lineno or child.lineno)
        if isinstance(child, ast.ClassDef):
            yield from _definitions(child, (*path, child.name))


def _plain(path: tuple[str, ...]) -> list[str]:
    return [name.replace("_", "").lower() for name in path]


def _read(file: Path) -> dict[tuple[str, ...], list[tuple[int, int]]]:
    """The lines of each definition of each name."""
    found: dict[tuple[str, ...], list[tuple[int, int]]] = {}
    try:
        tree = ast.parse(file.read_bytes() if file.exists() else "", str(file))
    except SyntaxError as error:
        raise CannotPort(f"{file}:{error.lineno}: this is not Python: {error.msg}") from None
    for path, lines in _definitions(tree):
        found.setdefault(path, []).append(lines)
    return found


def _place(cls: ClassInfo) -> Path:
    return file_of(module_of(cls))


class PythonSide:
    def __init__(
        self, given: Path, classes: Sequence[ClassInfo], is_ours: bool, ways: Ways
    ) -> None:
        """`given` is a folder of modules, one module in such a folder, or a script."""
        linecache.checkcache()
        given, self.is_ours = given.resolve(), is_ours
        places = (_place(cls).parts for cls in classes)
        depth = next((len(parts) for parts in places if given.parts[-len(parts) :] == parts), 1)
        self.root = given if given.is_dir() else given.parents[depth - 1]
        is_module = any(self.root / _place(cls) == given for cls in classes)
        self.is_script = not (given.is_dir() or is_module)
        self._given, self._read = given, cache(_read)
        self._ways, self._replacements = ways, self.root / file_of(ways.late_module)
        own = [self.file_of(cls) for cls in classes if not cls.library]
        self.files = list(dict.fromkeys([*own, *filter(Path.exists, [self._replacements])]))

    def file_of(self, cls: ClassInfo) -> Path:
        if self._ways.is_replaced(cls) and self._replacements.exists():
            return self._replacements
        file = self.root / _place(cls)
        return (
            self._given if self._given.is_file() and (self.is_script or not file.exists()) else file
        )

    def module_of(self, cls: ClassInfo) -> str:
        return ".".join(self.file_of(cls).relative_to(self.root).with_suffix("").parts)

    def _find(self, cls: ClassInfo, *names: str, overload: int | None = None) -> Definition | None:
        """By hand a method may have become a function, and its name snake_case."""
        file, around = self.file_of(cls), tuple(c.python for c in cls.python_path)
        found = self._read(file)
        for wanted in [(*around, name) for name in names] or [around]:
            fitting = [p for p in found if p == wanted[-len(p) :]]
            fitting = fitting or [p for p in found if _plain(p) == _plain(wanted[-len(p) :])]
            if fitting:
                path = max(fitting, key=len)
                is_picked = overload is not None and self._is_dispatched(
                    file, found[path], overload
                )
                overload = overload if is_picked else None
                address = Address(self.module_of(cls), path, str(file), overload)
                return Definition(address, *found[path][-1 if overload is None else overload])
        return None

    @staticmethod
    def _is_dispatched(file: Path, definitions: list[tuple[int, int]], overload: int) -> bool:
        """By hand, one body may serve all the overloads."""
        above = linecache.getline(str(file), definitions[-1][0] - 1)
        return "dispatch" in above and overload < len(definitions) - 1

    def lines_of(self, place: Definition) -> tuple[tuple[int, str], ...]:
        lines = linecache.getlines(place.address.file)[place.line - 1 : place.last_line]
        return tuple(
            enumerate(textwrap.dedent("".join(lines)).split("\n")[: len(lines)], place.line)
        )

    def replacement_of(self, method: Method) -> Definition | None:
        """The function to which it passes its calls."""
        found, file = self._ways.replacements.of(method), self._replacements
        lines = found and self._read(file).get((found.name,))
        return (
            Definition(Address(self._ways.late_module, (found.name,), str(file)), *lines[-1])
            if found and lines
            else None
        )

    def of_class(self, cls: ClassInfo) -> Address | None:
        if cls.form == "module":
            return Address(self.module_of(cls), (), str(self.file_of(cls)))
        return (found := self._find(cls)) and found.address

    def of_method(self, method: Method) -> Definition | None:
        others = ["__post_init__"] if method.python == "__init__" else []
        position = (method.short_for or method).position
        return self._find(method.owner, method.python, *others, overload=position)
