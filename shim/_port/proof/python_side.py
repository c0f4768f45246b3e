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


class Address(NamedTuple):
    """Of a class or a function. With a `file` the module is loaded from there."""

    module: str
    path: tuple[str, ...]
    file: str = ""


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


def _read(file: Path) -> dict[tuple[str, ...], tuple[int, int]]:
    try:
        return dict(_definitions(ast.parse(file.read_bytes(), str(file)))) if file.exists() else {}
    except SyntaxError as error:
        raise CannotPort(f"{file}:{error.lineno}: this is not Python: {error.msg}") from None


def _place(cls: ClassInfo) -> Path:
    return Path(f"{module_of(cls).replace('.', '/')}.py")


class PythonSide:
    def __init__(self, given: Path, classes: Sequence[ClassInfo], is_ours: bool) -> None:
        """`given` is a folder of modules, one module in such a folder, or a script."""
        linecache.checkcache()
        given, self.is_ours = given.resolve(), is_ours
        places = (_place(cls).parts for cls in classes)
        depth = next((len(parts) for parts in places if given.parts[-len(parts) :] == parts), 1)
        self.root = given if given.is_dir() else given.parents[depth - 1]
        is_module = any(self.root / _place(cls) == given for cls in classes)
        self.is_script = not (given.is_dir() or is_module)
        self._given, self._read = given, cache(_read)
        self.files = list(map(self.file_of, classes))

    def file_of(self, cls: ClassInfo) -> Path:
        file = self.root / _place(cls)
        return (
            self._given if self._given.is_file() and (self.is_script or not file.exists()) else file
        )

    def module_of(self, cls: ClassInfo) -> str:
        return ".".join(self.file_of(cls).relative_to(self.root).with_suffix("").parts)

    def _find(self, cls: ClassInfo, *names: str) -> Definition | None:
        """By hand a method may have become a function, and its name snake_case."""
        file, around = self.file_of(cls), tuple(c.python for c in cls.path)
        found = self._read(file)
        for wanted in [(*around, name) for name in names] or [around]:
            fitting = [p for p in found if p == wanted[-len(p) :]]
            fitting = fitting or [p for p in found if _plain(p) == _plain(wanted[-len(p) :])]
            if fitting:
                path = max(fitting, key=len)
                return Definition(Address(self.module_of(cls), path, str(file)), *found[path])
        return None

    def lines_of(self, place: Definition) -> tuple[tuple[int, str], ...]:
        lines = linecache.getlines(place.address.file)[place.line - 1 : place.last_line]
        return tuple(
            enumerate(textwrap.dedent("".join(lines)).split("\n")[: len(lines)], place.line)
        )

    def of_class(self, cls: ClassInfo) -> Address | None:
        return (found := self._find(cls)) and found.address

    def of_method(self, method: Method) -> Definition | None:
        others = ["__post_init__"] if method.python == "__init__" else []
        return self._find(method.owner, method.python, *others)
