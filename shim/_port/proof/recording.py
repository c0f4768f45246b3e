"""Writes a line of JSON for each call of the port's main thread. `Recorder.java` does the same."""

from __future__ import annotations

import ast
import atexit
import builtins
import enum
import json
import threading
import zlib
from collections import Counter
from collections.abc import Collection, Mapping, Set
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from ..._jdk.lang.builders import StringBuilder
from ..._jdk.lang.system import Class
from ..._jdk.lang.text import java_length
from ..._jdk.lang.throwables import Throwable
from ..._jdk.porting.classes import ENUMS
from ..._jdk.porting.nulls import java_errors
from ..._jdk.util.containers import Optional

UNKNOWN = {"unknown": 0}
_MOST_CALLS, _DEEPEST, _WIDEST, _LONGEST = 1000, 3, 50, 2000
_CALL, _OPEN = "_shim_call", "_shim_open"


class Watched(NamedTuple):
    key: str
    parameters: int
    is_static: bool


def _bytes(data: bytes) -> object:
    is_short = len(data) <= _LONGEST
    return {"bytes": data.hex() if is_short else f"{len(data)} with the CRC-32 {zlib.crc32(data)}"}


class _Describer:
    def __init__(self, fields: dict[str, dict[str, str]]) -> None:
        self._fields = fields  # by class: each field's Python name, by its Java one

    def json(self, value: Any, depth: int) -> object:
        if value is None or isinstance(value, (int, float)):
            return value
        if isinstance(value, (str, StringBuilder)):
            return UNKNOWN if java_length(text := str(value)) > _LONGEST else text
        if isinstance(value, (*ENUMS, enum.Enum)):
            name: Any = value.name
            return name() if callable(name) else name
        if isinstance(value, (bytes, bytearray)):
            return _bytes(bytes(value))
        if type(value).__qualname__ not in self._fields and not isinstance(value, type):
            built = value.buildPartial() if hasattr(value, "buildPartial") else value
            if hasattr(built, "toByteArray") and not hasattr(built, "write"):
                return _bytes(bytes(built.toByteArray()))
        return UNKNOWN if depth == _DEEPEST else self._parts(value, depth + 1)

    def _parts(self, value: Any, depth: int) -> object:
        if (names := self._fields.get(type(value).__qualname__)) is not None:
            found = {java: name for java, name in names.items() if hasattr(value, name)}
            return {
                "fields": {j: self.json(getattr(value, name), depth) for j, name in found.items()}
            }
        if isinstance(value, Optional):
            return self.json(value.orElse(None), depth)
        if isinstance(value, (Mapping, Set)) and len(value) > _WIDEST:
            return UNKNOWN
        if isinstance(value, Mapping):
            return {"set": [[self.json(part, depth) for part in pair] for pair in value.items()]}
        if isinstance(value, Set):
            return {"set": [self.json(each, depth) for each in value]}
        if isinstance(value, Collection):
            return [len(value), *(self.json(each, depth) for each in islice(value, _WIDEST))]
        return UNKNOWN


def _name_of(error: BaseException) -> object:
    try:
        with java_errors():
            raise error
    except Throwable as javas:
        return Class.getName(type(javas))
    except Exception:
        return UNKNOWN


class Recorder:
    def __init__(self, log: Path, watched: dict[str, list[Any]], fields: dict[str, Any]) -> None:
        """`watched` has a `Watched` for each `file:line` of a function."""
        self._watched = {place: Watched(*each) for place, each in watched.items()}
        self._describer, self._counts = _Describer(fields), Counter[str]()
        self._is_describing = False
        self._log = log.open("w")
        atexit.register(self._log.flush)
        setattr(builtins, _CALL, lambda *arguments: _Call(self, *arguments))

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
        is_callbacks = threading.current_thread().name == "shim-grpc"
        if self._is_describing or is_callbacks:
            return False
        self._counts[key] += 1
        return self._counts[key] <= _MOST_CALLS

    def described(self, values: list[object]) -> object:
        self._is_describing = True
        try:
            return [self._describer.json(value, 0) for value in values]
        except Exception:
            return UNKNOWN
        finally:
            self._is_describing = False

    def write(self, *parts: object) -> None:
        self._log.write(json.dumps(parts) + "\n")


class _Telling(ast.NodeTransformer):
    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        gives = ast.Attribute(ast.Name(_OPEN, ast.Load()), "gives", ast.Load())
        node.value = ast.Call(gives, [node.value or ast.Constant(None)], [])
        return node


class _Call:
    _result: object = None

    def __init__(self, recorder: Recorder, key: str, values: list[object]) -> None:
        """The first value is the receiver."""
        self._recorder, self._key, self._values = recorder, key, values
        self._without_new = [None, *values[1:]] if ".<init>(" in key else values
        self._before = recorder.described(self._without_new) if recorder.takes(key) else None

    def gives(self, result: object) -> object:
        self._result = result
        return result

    def __enter__(self) -> _Call:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if self._before is None or isinstance(error, (RecursionError, MemoryError, SystemExit)):
            return
        describe = self._recorder.described
        outcome = _name_of(error) if error else describe([None, self._result])
        after = describe(self._without_new if error else self._values)
        self._recorder.write(self._key, self._before, outcome, after)
