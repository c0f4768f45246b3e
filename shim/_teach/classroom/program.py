"""A learner's Python, and the place in it of the call that is running."""

from __future__ import annotations

import ast
import os
import sys
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

from ..._runtime.api import Builder, Message
from .mistakes import FILE_NAME, described
from .names import Names

Place = dict[str, int]  # lines count from 1, and columns in UTF-16 units as the editor's do
Problem = dict[str, Any]  # its line and its text, and perhaps its place


class Unrunnable(Exception):
    """`variables` has the classes of those that were understood before the problem."""

    def __init__(self, problem: Problem, variables: dict[str, type]) -> None:
        self.problem, self.variables = problem, variables


class PythonProgram:
    warnings: list[Problem] = []
    shown = staticmethod(repr)

    def __init__(self, source: str, names: Names) -> None:
        self._source, self._names, self._lines = source, names, source.split("\n")
        try:
            self.tree = ast.parse(source, FILE_NAME)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise Unrunnable(self.described(error), {}) from None
        self.parents = {
            part: node for node in ast.walk(self.tree) for part in ast.iter_child_nodes(node)
        }
        calls = (node for node in self.parents if isinstance(node, ast.Call))
        self._calls = {(call.end_lineno, call.end_col_offset): call for call in calls}
        self._positions: dict[CodeType, list[Any]] = {}

    def described(self, error: BaseException) -> Problem:
        return described(error, self._source, self._names)

    def variable_classes(self, scope: dict[str, Any]) -> dict[str, type]:
        return {
            name: type(value)
            for name, value in scope.items()
            if isinstance(value, (Message, Builder))
        }

    def file_holding(self, content: bytes) -> str | None:
        """Of the files that the code names."""
        constants = (node.value for node in self.parents if isinstance(node, ast.Constant))
        names = (name for name in constants if isinstance(name, str) and os.path.isfile(name))
        return next((name for name in names if Path(name).read_bytes() == content), None)

    def run(self, scope: dict[str, Any]) -> Any:
        """Gives the value of a last line that is an expression, as a REPL would."""
        words = {node.id for node in self.parents if isinstance(node, ast.Name)}
        classes = {word: self._names.find(word) for word in words if word[0].isupper()}
        scope |= {"__name__": "__main__"} | {word: cls for word, cls in classes.items() if cls}
        body = list(self.tree.body)
        last = body.pop() if body and isinstance(body[-1], ast.Expr) else None
        exec(compile(ast.Module(body, []), FILE_NAME, "exec", dont_inherit=True), scope)
        if isinstance(last, ast.Expr):
            return eval(
                compile(ast.Expression(last.value), FILE_NAME, "eval", dont_inherit=True), scope
            )
        return None

    def current_call(self) -> tuple[Place, ast.Call | None]:
        line, call = self._running()
        return self._place(line, call), call

    def _running(self) -> tuple[int, ast.Call | None]:
        """The line, and the call itself where Python can tell, which is from 3.11."""
        frame: FrameType | None = sys._getframe()
        while frame and frame.f_code.co_filename != FILE_NAME:
            frame = frame.f_back
        if frame is None or not hasattr(frame.f_code, "co_positions"):
            return frame.f_lineno if frame else 1, None
        if frame.f_code not in self._positions:
            self._positions[frame.f_code] = list(frame.f_code.co_positions())
        _, end_line, _, end_column = self._positions[frame.f_code][frame.f_lasti // 2]
        return frame.f_lineno, self._calls.get((end_line, end_column))

    def _column(self, line: int, offset: int) -> int:
        before = self._lines[line - 1].encode(errors="replace")[:offset].decode(errors="replace")
        return len(before.encode("utf-16-le")) // 2

    def _place(self, line: int, call: ast.Call | None) -> Place:
        """From the method's name to its closing bracket, or else the whole line."""
        start, end_line, end = 0, line, len(self._lines[line - 1].encode(errors="replace"))
        if call and isinstance(method := call.func, ast.Attribute):
            line, start = (
                method.end_lineno or line,
                (method.end_col_offset or 0) - len(method.attr.encode()),
            )
            end_line, end = call.end_lineno or line, call.end_col_offset or 0
        start, end = self._column(line, start), self._column(end_line, end)
        return {"line": line, "start": start, "endLine": end_line, "end": end}
