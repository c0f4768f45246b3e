"""How to make a value or a call on either side, as plain data."""

from __future__ import annotations

import struct
from collections.abc import Iterator
from typing import Any, NamedTuple

from ..._jdk.lang.objects import to_string
from ..._jdk.lang.text import utf16
from .python_side import Address

_LONGEST_SHOWN = 200


class Callee(NamedTuple):
    owner: str
    name: str
    signature: tuple[str, ...]  # the Java types
    parameters: tuple[str, ...]  # the keys of the shapes, with the receiver's first
    python: Address | None = None  # without one, it is found on its receiver
    is_spread: bool = False
    uses_files: bool = False
    is_stateful: bool = False
    attribute: str = ""  # for a setter that has become one

    @property
    def key(self) -> str:
        return f"{self.owner}.{self.name}({','.join(self.signature)})"


class Recipe(NamedTuple):
    """`form` is a primitive's name, or one of the words that `Replayer.java` reads."""

    shape: str
    form: str
    value: Any = None  # a number, a text, bytes, a constant's name or a `Callee`
    type: str = ""  # its Java class, or for a scalar the type of the place where it goes
    parts: tuple[Recipe, ...] = ()
    steps: tuple[Recipe, ...] = ()  # calls on what has been made

    def callees(self) -> Iterator[Callee]:
        if self.form == "call":
            yield self.value
        for inner in (*self.parts, *self.steps):
            yield from inner.callees()


def _counted(recipes: tuple[Recipe, ...]) -> list[str]:
    return [str(len(recipes)), *map(spelled, recipes)]


def _call(recipe: Recipe) -> list[str]:
    callee = recipe.value
    types = [str(len(callee.signature)), *callee.signature]
    return [callee.owner, callee.name, *types, *_counted(recipe.parts)]


def spelled(recipe: Recipe) -> str:
    """As the words that `Replayer.java` reads."""
    value, words = recipe.value, list[str]()
    match recipe.form:
        case "boolean" | "byte" | "short" | "int" | "long":
            words = [str(int(value))]
        case "char":
            words = [str(ord(value))]
        case "float" | "double":
            words = [f"x{struct.pack('>d', value).hex()}"]
        case "string" | "bytes":
            words = [f"x{(utf16(value) if isinstance(value, str) else value).hex()}"]
        case "message":
            words = [recipe.type, f"x{value.hex()}"]
        case "constant":
            words = [recipe.type, value]
        case "elements" | "function":
            words = [recipe.type, *_counted(recipe.parts)]
        case "call":
            words = [*_call(recipe), str(len(recipe.steps))]
            words += (word for step in recipe.steps for word in _call(step))
    return " ".join([recipe.form, *words])


def _simple(name: str) -> str:
    return name.rpartition(".")[2].rpartition("$")[2]


def _shown_call(recipe: Recipe, parts: list[str]) -> str:
    callee = recipe.value
    holder = parts.pop(0) if len(parts) > len(callee.signature) else _simple(callee.owner)
    start = f"new {holder}" if callee.name == "<init>" else f"{holder}.{callee.name}"
    return f"{start}({', '.join(parts)})"


def shown(recipe: Recipe, messages: Any) -> str:
    """Much as in Java. `messages` gives our class for a message's name."""
    value, parts = recipe.value, [shown(part, messages) for part in recipe.parts]
    match recipe.form:
        case "string" | "char":
            text = repr(value)
        case "first":
            text = "(the same object)"
        case "bytes":
            text = value.hex() or "(no bytes)"
        case "message":
            text = f"{{{' '.join(str(messages(recipe.type).parseFrom(value)).split())}}}"
        case "elements":
            pairs = map("=".join, zip(parts[::2], parts[1::2], strict=False))
            text = f"[{', '.join(pairs if recipe.type.endswith('Map') else parts)}]"
        case "function":
            text = f"(a function that gives {', '.join(parts) or 'nothing'})"
        case "call":
            steps = (
                _shown_call(x, ["", *(shown(p, messages) for p in x.parts)]) for x in recipe.steps
            )
            done = "; ".join(step[1:] for step in steps)
            return _shown_call(recipe, parts) + (f" after {{{done}}}" if done else "")
        case form:
            text = to_string(value, form)
    return text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}..."
