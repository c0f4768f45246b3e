"""Static types."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

BOXES = {
    "boolean": "Boolean",
    "byte": "Byte",
    "short": "Short",
    "char": "Character",
    "int": "Integer",
    "long": "Long",
    "float": "Float",
    "double": "Double",
}
_PRIMITIVES = {box: primitive for primitive, box in BOXES.items()}
_NUMBERS = ("byte", "short", "char", "int", "long", "float", "double")  # each widens to the later


@dataclass(frozen=True)
class Type:
    """`cls` is for a generated class. One that `is_loose` lets its arguments be subtypes."""

    name: str
    arguments: tuple[Type, ...] = ()
    cls: Any = None
    is_loose: bool = field(default=False, compare=False)

    def __str__(self) -> str:
        if self.is_array:
            return f"{self.arguments[0]}[]"
        inner = ",".join(map(str, self.arguments))
        return self.name.rpartition(".")[2] + (f"<{inner}>" if inner else "")

    @property
    def is_array(self) -> bool:
        return self.name == "[]"

    @property
    def is_primitive(self) -> bool:
        return self.name in BOXES

    @property
    def is_variable(self) -> bool:
        return len(self.name) == 1 and self.cls is None

    @property
    def boxed(self) -> Type:
        return Type(BOXES[self.name]) if self.is_primitive else self

    @property
    def unboxed(self) -> Type:
        is_box = self.name in _PRIMITIVES and self.cls is None
        return Type(_PRIMITIVES[self.name]) if is_box else self

    @property
    def is_numeric(self) -> bool:
        return self.unboxed.name in _NUMBERS

    @property
    def is_integral(self) -> bool:
        return self.unboxed.name in _NUMBERS[:5]

    def widens_to(self, other: Type) -> bool:
        """Of two primitives."""
        if self == other or not (self.is_numeric and other.is_numeric) or other == CHAR:
            return self == other
        return _NUMBERS.index(self.name) < _NUMBERS.index(other.name)

    def given(self, variables: Mapping[str, Type]) -> Type:
        if self.is_variable:
            return variables.get(self.name, self)
        return replace(self, arguments=tuple(each.given(variables) for each in self.arguments))

    @property
    def settled(self) -> Type:
        """As `var` takes it, after which nothing more is inferred."""
        arguments = tuple(OBJECT if each == NULL else each.settled for each in self.arguments)
        return Type(self.name, arguments, self.cls)


BOOLEAN, BYTE, SHORT, CHAR, INT, LONG, FLOAT, DOUBLE = map(Type, BOXES)
VOID, NULL, OBJECT, STRING = map(Type, ("void", "<null>", "Object", "String"))


def array_of(element: Type) -> Type:
    return Type("[]", (element,))


def generated(cls: Any) -> Type:
    return Type(cls.__qualname__, cls=cls)


def promoted(*types: Type) -> Type:
    """That in which Java computes with these numbers."""
    return Type(max((INT.name, *(each.unboxed.name for each in types)), key=_NUMBERS.index))
