"""Writes a line of JSON for each call of the port's main thread. `Recorder.java` does the same."""

from __future__ import annotations

import ast
import atexit
import builtins
import json
import sys
import threading
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import reduce
from pathlib import Path
from typing import Any, NamedTuple

from . import world
from .describing import Describer, is_gap

MOST_CALLS, BUDGET = 1000, 150
_CALL, _OPEN = "_shim_call", "_shim_open"


class Watched(NamedTuple):
    key: str
    parameters: int
    is_static: bool
    statics: Mapping[str, Sequence[str]]  # each with the path to it from the function's module


class Recorder:
    def __init__(
        self, log: Path, watched: Mapping[str, Sequence[Any]], describer: Describer
    ) -> None:
        """`watched` has a `Watched` for each `file:line` of a function."""
        self._watched = {place: Watched(*each) for place, each in watched.items()}
        self._statics = {each.key: each.statics for each in self._watched.values()}
        self.describer, self._counts = describer, Counter[tuple[int, str]]()
        self.is_describing = False
        self._log = log.open("w")
        atexit.register(self._log.flush)
        setattr(builtins, _CALL, lambda *given: _Call(self, sys._getframe(1).f_globals, *given))

    def rewrite(self, file: str, function: ast.FunctionDef) -> None:
        """Puts its body in a `with`, which is told of each value that it returns."""
        watched, given = self._watched.get(f"{file}:{function.lineno}"), function.args
        names = [each.arg for each in (*given.args, *filter(None, [given.vararg]))]
        is_generator = any(isinstance(x, (ast.Yield, ast.YieldFrom)) for x in ast.walk(function))
        if (
            not watched
            or is_generator
            or len(names) != watched.parameters + (not watched.is_static)
        ):
            return
        values = ", ".join(["None"] * watched.is_static + names)
        [block] = ast.parse(f"with {_CALL}({watched.key!r}, [{values}]) as {_OPEN}: pass").body
        assert isinstance(block, ast.With)
        for node in ast.walk(block):
            ast.copy_location(node, function)
        block.body = [_Telling().visit(statement) for statement in function.body]
        function.body = [block]

    def takes(self, key: str) -> bool:
        if self.is_describing or threading.current_thread().name not in ("main", "MainThread"):
            return False
        self._counts[world.segment, key] += 1
        return self._counts[world.segment, key] <= MOST_CALLS

    def state(self, key: str, values: list[object], scope: dict[str, Any]) -> object:
        statics = {}
        for name, (top, *path) in self._statics.get(key, {}).items():
            with suppress(Exception):  # it is not set yet
                statics[name] = reduce(getattr, path, scope[top])
        return self.describer.of_call(values, statics)

    def write(self, *parts: object) -> None:
        self._log.write(json.dumps([world.segment, *parts]) + "\n")


class _Telling(ast.NodeTransformer):
    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        gives = ast.Attribute(ast.Name(_OPEN, ast.Load()), "gives", ast.Load())
        node.value = ast.Call(gives, [node.value or ast.Constant(None)], [])
        return node


class _Call:
    _result: object = None
    _before: object = None

    def __init__(
        self, recorder: Recorder, scope: dict[str, Any], key: str, values: list[object]
    ) -> None:
        """The first value is the receiver."""
        self._recorder, self._scope, self._key, self._values = recorder, scope, key, values
        self._without_new = [None, *values[1:]] if ".<init>(" in key else values

    def gives(self, result: object) -> object:
        self._result = result
        return result

    def __enter__(self) -> _Call:
        if (recorder := self._recorder).takes(self._key):
            recorder.is_describing = True
            try:
                key = "" if ".<init>(" in self._key else self._key
                self._before = recorder.state(key, self._without_new, self._scope)
            finally:
                recorder.is_describing = False
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        is_cut = isinstance(error, (RecursionError, MemoryError, SystemExit)) or is_gap(error)
        if self._before is None or is_cut:
            return
        (recorder := self._recorder).is_describing = True
        try:
            describer, values = recorder.describer, self._without_new if error else self._values
            outcome = describer.of_thrown(error) if error else {"gives": describer.of(self._result)}
            after = recorder.state(self._key, values, self._scope)
            recorder.write(self._key, self._before, outcome, after)
        finally:
            recorder.is_describing = False
