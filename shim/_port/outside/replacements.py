"""The user's own Python for some methods and classes. The file is read, and not run."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from ..library.signatures import key_of
from ..model.problems import CannotPort
from ..model.symbols import ClassInfo, Method

MODULE = "_replacements"
Definition = ast.FunctionDef | ast.ClassDef


def target_of(symbol: ClassInfo | Method) -> str:
    """What `@replaces` calls it."""
    if isinstance(symbol, ClassInfo):
        return symbol.name.replace("$", ".")
    return f"{target_of(symbol.owner)}.{key_of(symbol)}"


def _normal(target: str) -> str:
    """Parameters may have their packages and type arguments, and `...` for `[]`."""
    name, bracket, listed = "".join(target.split()).replace("$", ".").partition("(")
    while "<" in listed and (plainer := re.sub(r"<[^<>]*>", "", listed)) != listed:
        listed = plainer
    types = (each.rpartition(".")[2] for each in listed.replace("...", "[]").split(","))
    return name + bracket + ", ".join(types)


def _is_unwritten(node: ast.AST) -> bool:
    """Whether it is still as the skeleton had it."""
    if isinstance(node, ast.ClassDef):
        members = [each for each in node.body if isinstance(each, ast.FunctionDef)]
        return bool(members) and all(map(_is_unwritten, members))
    body = node.body[bool(ast.get_docstring(node)) :] if isinstance(node, ast.FunctionDef) else []
    return [ast.unparse(each).removesuffix("()") for each in body] == ["raise NotImplementedError"]


def _members(cls: ast.ClassDef) -> Iterator[tuple[str, ast.AST]]:
    for node in cls.body:
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)) and not _is_unwritten(node):
            yield node.name, node
    for part in (part for node in cls.body if not _is_unwritten(node) for part in ast.walk(node)):
        if isinstance(part, ast.Attribute) and isinstance(part.ctx, ast.Store):
            yield part.attr, part
    for node in cls.body:
        if isinstance(node, ast.Assign) or (isinstance(node, ast.AnnAssign) and node.value):
            yield from (
                (x.id, node)
                for x in ast.walk(node)
                if isinstance(x, ast.Name) and isinstance(x.ctx, ast.Store)
            )


def takes(function: ast.AST, count: int) -> bool:
    if not isinstance(function, ast.FunctionDef):
        return True
    given = function.args
    most = len(given.posonlyargs) + len(given.args)
    return most - len(given.defaults) <= count and (count <= most or bool(given.vararg))


@dataclass
class Replacements:
    path: Path
    content: bytes
    definitions: dict[str, Definition] = field(default_factory=dict)  # by what each replaces
    _classes: dict[str, ast.ClassDef] = field(default_factory=dict)  # all of the file's, by name

    @staticmethod
    def read(path: Path) -> Replacements:
        made = Replacements(path, path.read_bytes())
        try:
            module = ast.parse(made.content, str(path))
        except (SyntaxError, ValueError) as error:
            raise CannotPort(f"{path}: this is not Python: {error}") from None
        for node in ast.walk(module):
            for mark in getattr(node, "decorator_list", ()):
                if re.fullmatch(r"(\w+\.)*replaces", ast.unparse(getattr(mark, "func", mark))):
                    made._add(node, mark, is_at_top=node in module.body)
        made._classes = {x.name: x for x in module.body if isinstance(x, ast.ClassDef)}
        return made

    def refusal(self, node: ast.AST, text: str) -> CannotPort:
        return CannotPort(f"{self.path}:{getattr(node, 'lineno', 1)}: {text}.")

    def _add(self, node: ast.AST, mark: ast.expr, is_at_top: bool) -> None:
        match mark:
            case ast.Call(args=[ast.Constant(str(text))]) if is_at_top:
                target = _normal(text)
            case _:
                raise self.refusal(mark, "@replaces takes one string, at the top level of the file")
        if not isinstance(node, ast.FunctionDef if "(" in target else ast.ClassDef):
            raise self.refusal(
                mark,
                "a class replaces a class, and a function a method, as in a.B.size(int, String)",
            )
        assert isinstance(node, Definition)
        if target in self.definitions or any(
            x.name == node.name for x in self.definitions.values()
        ):
            raise self.refusal(mark, f"{target}, or the name {node.name}, appears twice")
        if not _is_unwritten(node):
            self.definitions[target] = node

    def of(self, symbol: ClassInfo | Method | None) -> Definition | None:
        return self.definitions.get(target_of(symbol)) if symbol and self.definitions else None

    def members_of(self, cls: ast.ClassDef) -> dict[str, ast.AST]:
        """With those of its bases in the file."""
        bases = (self._classes.get(ast.unparse(base)) for base in reversed(cls.bases))
        inherited = [self.members_of(base) for base in bases if base and base is not cls]
        return {
            name: node
            for found in (*inherited, dict(_members(cls)))
            for name, node in found.items()
        }
