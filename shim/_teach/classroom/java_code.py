"""The calls that a learner's code made, written as Java. A loop shows as each of its turns."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from ..._runtime.api import (
    Builder,
    ByteString,
    JavaEnum,
    JavaList,
    Message,
    MessageOrBuilder,
    Slot,
    Throwable,
    accessors,
    int32,
    int64,
    java_class_name,
    naming,
    to_float32,
)
from ..._spelling.code import builder_code, builder_expression
from ..._spelling.languages import Java
from .program import PythonProgram

_WIDTH, _LONGEST_VALUE = 44, 4096


class _NoJava(Exception):
    """A call or a value that cannot be written, such as one on a stream."""


@dataclass(frozen=True)
class _Held:
    serial: int
    message: Any  # `None` for a builder


Part = str | _Held | list["Part"]  # a list is written piece by piece


@dataclass(eq=False)
class _Call:
    node: ast.Call | None
    name: str
    receiver: Part | _Call
    arguments: list[Part | _Call]
    result: _Held | None = None
    thrown: type[Exception] | None = None


class Replay:
    def __init__(self, program: PythonProgram, serial: Callable[[Any], int]) -> None:
        self._program, self._serial, self._java = program, serial, Java()
        self._statements: list[_Call] = []
        self._is_spellable = True
        self._names: dict[int, str] = {}
        self._taken = Counter[str]()

    def _held(self, holder: Any) -> _Held:
        return _Held(self._serial(holder), None if isinstance(holder, Builder) else holder)

    def _value(self, value: Any, slot: Slot | None) -> Part:
        java = self._java
        if isinstance(value, MessageOrBuilder):
            return self._held(value)
        if isinstance(value, JavaEnum) and hasattr(value, "_spec"):
            return f"{java.class_name(value._spec)}.{java.constant(value)}"
        if isinstance(value, bytes) and not slot and (name := self._program.file_holding(value)):
            files, path = (java.imported(f"java.nio.file.{each}") for each in ("Files", "Path"))
            return f"{files}.readAllBytes({path}.of({java.string(name)}))"
        if isinstance(value, (bytes, bytearray, ByteString)) and len(value) <= _LONGEST_VALUE:
            if slot or isinstance(value, ByteString):
                return java.byte_string(bytes(value))
            return f'{java.imported("java.util.HexFormat")}.of().parseHex("{value.hex()}")'
        kind = slot.type.java if slot and slot.type.name != "enum" else "int"
        if isinstance(value, (str, bool)) or value is None:
            return (
                "null"
                if value is None
                else java.scalar(value, "String" if isinstance(value, str) else "boolean")
            )
        if isinstance(value, (int, float)) and slot and kind in ("float", "double"):
            return java.floating(to_float32(value) if kind == "float" else float(value), kind)
        if isinstance(value, int) and kind in ("int", "long"):
            return java.scalar((int32 if kind == "int" else int64)(value), kind)
        raise _NoJava

    def _argument(self, value: Any, symbol: str, slot: Slot | None) -> Part:
        """`symbol` is the parameter's type in the accessor's description."""
        element = slot.value if slot and not symbol.rstrip(">").endswith(("N", "int")) else None
        if symbol.startswith("Map") and slot and isinstance(value, Mapping) and len(value) == 1:
            [(key, item)] = value.items()  # more would lose their order in `Map.of`
            entry = [self._value(key, slot.key), ", ", self._value(item, element)]
            return [self._java.imported("java.util.Map"), ".of(", entry, ")"]
        if symbol.startswith("Iterable") and isinstance(value, (list, tuple, range, JavaList)):
            if len(value) > _LONGEST_VALUE:
                raise _NoJava
            items: list[Part] = [part for v in value for part in (", ", self._value(v, element))]
            return [self._java.imported("java.util.List"), ".of(", items[1:], ")"]
        return self._value(value, slot.key if slot and symbol == "K" else element)

    def _call(
        self, node: ast.Call | None, receiver: Any, name: str, given: tuple[Any, ...]
    ) -> _Call:
        layout = receiver._layout
        if layout.dynamic or name.startswith("_"):
            raise _NoJava
        overloads = accessors.overloads(layout, name)
        accessor = next((a for a in overloads if len(a.template.parameters) == len(given)), None)
        symbols = [p.type for p in accessor.template.parameters] if accessor else [""] * len(given)
        slot = accessor.slot if accessor else None
        arguments = [self._argument(v, s, slot) for v, s in zip(given, symbols, strict=True)]
        is_static = isinstance(receiver, type)
        target = self._java.class_name(layout.spec) if is_static else self._held(receiver)
        return _Call(node, name, target, [*arguments])

    def _take_in(self, part: Part | _Call, node: ast.expr) -> Part | _Call:
        """The statement before, if it is what the learner wrote at this place of a chain."""
        last = self._statements[-1] if self._statements else None
        if last and last.node is node and last.result and last.result == part:
            return self._statements.pop()
        return part

    @contextmanager
    def noting(
        self, node: ast.Call | None, receiver: Any, name: str, arguments: tuple[Any, ...]
    ) -> Iterator[list[Any]]:
        """The block makes the call, and puts its result in the list."""
        results: list[Any] = []
        try:
            call = self._call(node, receiver, name, arguments)
        except (_NoJava, OverflowError):
            self._is_spellable = False
            call = _Call(None, name, "", [])
        if node and isinstance(node.func, ast.Attribute) and len(node.args) == len(call.arguments):
            for index in reversed(range(len(node.args))):
                call.arguments[index] = self._take_in(call.arguments[index], node.args[index])
            call.receiver = self._take_in(call.receiver, node.func.value)
        self._statements.append(call)
        try:
            yield results
        except Exception as error:
            call.thrown = type(error)
            raise
        if isinstance(results[0], MessageOrBuilder):
            call.result = self._held(results[0])

    def _text(self, part: Part | _Call, indent: str) -> str:
        if isinstance(part, str):
            return part
        if isinstance(part, list):
            return "".join(self._text(piece, indent) for piece in part)
        if isinstance(part, _Held):
            if part.serial not in self._names and part.message is None:
                raise _NoJava
            return self._names.get(part.serial) or builder_expression(part.message, self._java)
        links: list[str] = []
        while isinstance(part, _Call):
            arguments = ", ".join(self._text(each, indent + "    ") for each in part.arguments)
            links.insert(0, f".{part.name}({arguments})")
            part = part.receiver
        start = self._text(part, indent) + links.pop(0)
        is_short = len(indent + start + "".join(links)) <= _WIDTH or len(links) < 2
        return ("" if is_short else f"\n{indent}    ").join([start, *links])

    def _variable(self, call: _Call) -> str:
        """The learner's own name where there is one. One that is used again gains a number."""
        parent = self._program.parents.get(call.node) if call.node else None
        target = parent.targets[0] if isinstance(parent, ast.Assign) else None
        name = target.id if isinstance(target, ast.Name) else ""
        name = name or ("message" if call.result and call.result.message is not None else "builder")
        name += "_" if name in naming.JAVA_KEYWORDS or name == "_" else ""
        while self._taken[name]:
            self._taken[name] += 1
            name = f"{name}{self._taken[name]}"
        self._taken[name] += 1
        return name

    def _throwing(self, text: str, thrown: type[Exception], is_caught: bool) -> str:
        if not issubclass(thrown, Throwable):
            return (
                "".join(f"// {line}\n" for line in f"{text};".split("\n"))
                + "// javac refuses that call."
            )
        if not is_caught:
            return f"{text};  // throws {thrown.__name__}"
        full_name = (
            java_class_name(thrown).partition("$")[0].removesuffix(".InvalidWireTypeException")
        )
        name = (
            full_name.removeprefix("java.lang.")
            if full_name.startswith("java.lang.")
            else self._java.imported(full_name)
        )
        body = text.replace("\n", "\n  ")
        return f"try {{\n  {body};\n}} catch ({name} thrown) {{\n  // Your code goes on.\n}}"

    def _statement(self, call: _Call, is_caught: bool) -> str:
        text = self._text(call, "")
        parent = self._program.parents.get(call.node) if call.node else None
        if call.thrown:
            return self._throwing(text, call.thrown, is_caught)
        if (
            call.result
            and call.result.serial not in self._names
            and not isinstance(parent, ast.Expr)
        ):
            self._names[call.result.serial] = name = self._variable(call)
            return f"var {name} = {text};"
        if isinstance(parent, ast.Call) and getattr(parent.func, "id", "") == "print":
            return f"System.out.println({text});"
        return f"{text};"

    def java(self, last: Message, is_whole: bool, has_failed: bool) -> str:
        """Where the calls cannot be written, the code that makes `last`."""
        try:
            if is_whole and self._is_spellable:
                last_call = self._statements[-1] if has_failed and self._statements else None
                lines = [self._statement(each, each is not last_call) for each in self._statements]
                return "\n".join([*self._java.header(), "", *lines]).lstrip() + "\n"
        except _NoJava:
            pass
        if last.getSerializedSize() > 4 * _LONGEST_VALUE or last._layout.dynamic:
            return "// This is too large or too general to show as Java.\n"
        return "// Not your calls, but ones that make the same message.\n" + builder_code(
            [last], Java()
        )
