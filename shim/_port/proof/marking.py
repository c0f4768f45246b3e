"""Loads a port's modules so that each statement and branch notes that it has run.

A trace function would slow each call of the runtime, and a stack overflow would end it.
"""

from __future__ import annotations

import ast
import builtins
import sys
from collections.abc import Callable, Iterable
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType
from typing import Any, ClassVar, NamedTuple

Mark = tuple[str, int]  # a file, and the number of one of its points
Rewrite = Callable[[str, ast.FunctionDef], None]
_NOTE = "_shim_ran"
ran: set[Mark] = set()


class Point(NamedTuple):
    function: int  # the line of the outermost function around it
    line: int


def _never_runs(node: ast.AST) -> bool:
    """A docstring, an abstract method, a Java `assert`, or a test for a class that is absent."""
    match node:
        case (
            ast.Expr(ast.Constant())
            | ast.If(test=ast.Constant(False))
            | ast.Nonlocal()
            | ast.Global()
        ):
            return True
        case ast.FunctionDef(decorator_list=[ast.Name("abstractmethod")]):
            return True
        case ast.FunctionDef(body=[*_, ast.Raise(ast.Name("NotImplementedError"))]):
            return any(ast.unparse(each) == "overload" for each in node.decorator_list)
        case ast.If(test=ast.BoolOp(values=[ast.Attribute(attr="checks_assertions"), *_])):
            return True
    return False


def _takes_all(case: ast.match_case) -> bool:
    return isinstance(case.pattern, ast.MatchAs) and not (case.pattern.pattern or case.guard)


class _Marker(ast.NodeTransformer):
    def __init__(self, file: str) -> None:
        self._file, self._function = file, 0
        self.points: list[Point] = []

    def _note(self, node: ast.stmt | ast.expr) -> ast.expr:
        mark: Any = self._file, len(self.points)
        self.points.append(Point(self._function, node.lineno))
        call = ast.Call(ast.Name(_NOTE, ast.Load()), [ast.Constant(mark)], [])
        return ast.copy_location(call, node)

    def _noting(self, value: ast.expr) -> ast.expr:
        return ast.copy_location(ast.BoolOp(ast.Or(), [self._note(value), value]), value)

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.If) and isinstance(node.test, ast.Constant):
            self.generic_visit(rest := ast.Module(node.orelse, []))
            node.orelse = rest.body
        if _never_runs(node):
            return node
        is_outermost = isinstance(node, ast.FunctionDef) and not self._function
        if isinstance(node, ast.FunctionDef) and is_outermost:
            self._function = node.lineno
        self.generic_visit(node)
        if is_outermost or not self._function:
            self._function = 0
            return node
        self._mark_branches(node)
        return [ast.Expr(self._note(node)), node] if isinstance(node, ast.stmt) else node

    def _mark_branches(self, node: ast.AST) -> None:
        match node:
            case ast.If(orelse=[]):
                node.orelse = [ast.Expr(self._note(node))]
            case ast.Match(cases=[*_, last]) if not _takes_all(last):
                missed = ast.copy_location(ast.Expr(self._note(node)), node)
                node.cases.append(ast.match_case(ast.MatchAs(), None, [missed]))
            case ast.IfExp():
                node.body, node.orelse = self._noting(node.body), self._noting(node.orelse)
            case ast.BoolOp():
                node.values[1:] = map(self._noting, node.values[1:])
            case ast.Lambda():
                node.body = self._noting(node.body)


def points_of(source: bytes, file: str) -> list[Point]:
    (marker := _Marker(file)).visit(ast.parse(source, file))
    return marker.points


class MarkingLoader(SourceFileLoader):
    rewrite: Rewrite | None = None  # is given each function afterwards

    _compiled: ClassVar[dict[str, CodeType]] = {}  # a module is loaded anew to reset its state

    def get_code(self, fullname: str) -> CodeType:
        if self.path not in self._compiled:
            self._compiled[self.path] = self._marked()
        return self._compiled[self.path]

    def _marked(self) -> CodeType:
        tree: ast.Module = _Marker(self.path).visit(ast.parse(self.get_data(self.path), self.path))
        for function in [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]:
            if rewrite := MarkingLoader.rewrite:
                rewrite(self.path, function)
        return compile(ast.fix_missing_locations(tree), self.path, "exec", dont_inherit=True)


class _Finder:
    def __init__(self, files: Iterable[str]) -> None:
        self._files = set(files)

    def find_spec(self, name: str, path: Any, target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path)
        if not (spec and spec.origin and spec.origin in self._files):
            return None
        spec.loader = MarkingLoader(name, spec.origin)
        return spec


def install(files: Iterable[str]) -> None:
    setattr(builtins, _NOTE, ran.add)
    sys.meta_path.insert(0, _Finder(files))
