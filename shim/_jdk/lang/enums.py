"""Java's enums. A constant is an object, never a plain `int`."""

from __future__ import annotations

import keyword
from collections.abc import Iterable
from typing import Any, ClassVar, TypeVar

from ..pickling import Reduced
from ..public import java_class_name, public
from .objects import JavaObject
from .throwables import ClassCastException, IllegalArgumentException, NullPointerException

E = TypeVar("E", bound="JavaEnum")


@public("java.lang", "Enum")
class JavaEnum(JavaObject):
    __slots__ = ("_name", "_number", "_ordinal")
    _name: str
    _number: int | None
    _ordinal: int
    _constants: ClassVar[dict[str, Any]]

    def __init__(self, *args: object) -> None:
        name = type(self).__name__
        raise TypeError(f"{name} has no constructor; use a constant or {name}.forNumber(number)")

    @classmethod
    def _declare(cls, constants: Iterable[tuple[str, int | None]]) -> None:
        cls._constants = {}
        for ordinal, (name, number) in enumerate(constants):
            constant = cls._constants[name] = object.__new__(cls)
            constant._name, constant._number, constant._ordinal = name, number, ordinal
            setattr(cls, cls._attribute(name), constant)

    @classmethod
    def _attribute(cls, name: str) -> str:
        """Java lets a constant share a method's name. Here the constant gains an underscore."""
        is_taken = keyword.iskeyword(name) or any(hasattr(base, name) for base in cls.__bases__)
        return name + "_" if is_taken else name

    @classmethod
    def values(cls: type[E]) -> list[E]:
        return list(cls._constants.values())

    @classmethod
    def valueOf(cls: type[E], name: object) -> E:
        if name is None:
            raise NullPointerException("Name is null")
        if not isinstance(name, str):
            raise TypeError(f"{cls.__name__}.valueOf: expected a name, got {type(name).__name__}")
        if name not in cls._constants:
            owner = java_class_name(cls).replace("$", ".")
            raise IllegalArgumentException(f"No enum constant {owner}.{name}")
        constant: E = cls._constants[name]
        return constant

    def name(self) -> str:
        return self._name

    __str__ = name

    def ordinal(self) -> int:
        return self._ordinal

    def compareTo(self: E, other: E) -> int:
        if type(other) is not type(self):
            raise ClassCastException(f"cannot compare {self!r} with {other!r}")
        return self._ordinal - other._ordinal

    def getDeclaringClass(self: E) -> type[E]:
        return type(self)

    def __lt__(self: E, other: E) -> bool:
        return self.compareTo(other) < 0

    def __repr__(self) -> str:
        return f"{type(self).__qualname__}.{self._name}"

    def __reduce__(self) -> Reduced:
        return getattr, (type(self), self._attribute(self._name))
