"""A learner's Java, as the recorder runs it."""

from __future__ import annotations

import json
import re
from bisect import bisect_right
from typing import Any

from .... import java
from ...._runtime.api import Throwable, units
from ..mistakes import thrown_text
from ..names import Names
from ..program import Place, Problem, Unrunnable
from .class_names import ClassNames
from .declarations import program_of
from .scope import Unit
from .syntax import Node, Refusal, parse


class JavaProgram:
    def __init__(self, source: str, names: Names) -> None:
        self._source, self._unit = source, Unit(ClassNames(names))
        self._line_starts = [0, *(found.end() for found in re.finditer("\n", units(source)))]
        try:
            self._root = parse(source)
            self._run = program_of(self._unit, self._root)
        except Refusal as refusal:
            problem = self._problem(refusal.node, str(refusal))
            raise Unrunnable(problem, self.variable_classes({})) from None
        except RecursionError:
            text = "The code nests too deeply. Split a very long chain into statements."
            raise Unrunnable({"line": None, "text": text}, {}) from None

    def run(self, scope: dict[str, Any]) -> Any:
        try:
            self._run(scope)
        finally:
            scope |= self._unit.statics | scope

    def variable_classes(self, scope: dict[str, Any]) -> dict[str, type]:
        return {name: type.cls for name, type in self._unit.variable_types.items() if type.cls}

    def _position(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1]

    def _place_of(self, node: Node) -> Place:
        """A call's is from the method's name to its closing bracket."""
        start = node["name"].start if node.type == "method_invocation" else node.start
        (line, start), (end_line, end) = map(self._position, (min(start, node.end - 1), node.end))
        return {"line": max(line, 1), "start": start, "endLine": end_line, "end": end}

    def _problem(self, node: Node, text: str) -> Problem:
        place = self._place_of(node)
        return {"line": place["line"], "place": place, "text": text}

    def current_call(self) -> tuple[Place, None]:
        return self._place_of(self._unit.running or self._root), None

    @property
    def warnings(self) -> list[Problem]:
        return [self._problem(*warning) for warning in self._unit.warnings]

    def described(self, error: BaseException) -> Problem:
        if isinstance(error, Throwable):
            return self._problem(
                self._unit.running or self._root,
                thrown_text(error).replace(": got None", ": got null"),
            )
        text = f"The classroom itself failed here, which says nothing about the Java: {error!r}"
        return self._problem(self._unit.running or self._root, text)

    @staticmethod
    def shown(value: object) -> str:
        if isinstance(value, (bytes, bytearray)):
            return f"<{len(value)} bytes>"
        return (
            json.dumps(value, ensure_ascii=False)
            if isinstance(value, str)
            else java.to_string(value)
        )

    def with_imports(self) -> str:
        """The code, and the imports that a Java file would need beside it."""
        written = [each for each in self._root.parts if each.type == "import_declaration"]
        packages = {each.parts[0].text for each in written if each.of_type("asterisk")}
        missing = (
            x for x in self._unit.classes.missing_imports if x.rpartition(".")[0] not in packages
        )
        lines = "".join(f"import {name};\n" for name in sorted(missing))
        package = next((each.text for each in self._root.of_type("package_declaration")), "")
        before, _, after = self._source.partition(package) if package else ("", "", self._source)
        gap = "" if written else "\n"
        return (f"{before}{package}\n{lines}{gap}" + after.lstrip("\n")).lstrip()
