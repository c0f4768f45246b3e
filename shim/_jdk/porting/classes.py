"""What Java's classes can do and Python's cannot."""

from __future__ import annotations

import dataclasses
import enum
import re
import sys
from collections.abc import Callable
from functools import cache, wraps
from types import MethodType
from typing import Any, ClassVar, TypeVar

from ..compat import Self
from ..lang.enums import JavaEnum
from ..lang.integers import int32
from ..lang.interfaces import Comparable, Object
from ..lang.objects import hash_code, to_string
from ..lang.throwables import ClassCastException, IllegalArgumentException, NullPointerException
from ..public import PORTED, java_class_name, public, simple_name
from ..util.objects import Objects
from .arrays import Array

T = TypeVar("T")
C = TypeVar("C", bound=type)


@public("java.lang")
class Record(Object):
    """The base of a dataclass. `_boxes` marks the components whose boxes Python cannot tell."""

    _boxes: ClassVar[dict[str, Callable[[Any], object]]] = {}
    _names: ClassVar[tuple[str, ...]] = ()  # Java's, where the fields have others
    __dataclass_fields__: ClassVar[dict[str, Any]]

    def _components(self) -> dict[str, object]:
        values = {field.name: getattr(self, field.name) for field in dataclasses.fields(self)}
        return values | {name: box(values[name]) for name, box in self._boxes.items()}

    def equals(self, other: object) -> bool:
        return type(other) is type(self) and all(
            map(Objects.equals, self._components().values(), other._components().values())
        )

    def hashCode(self) -> int:
        code = 0
        for value in self._components().values():
            code = int32(code * 31 + hash_code(value))
        return code

    def toString(self) -> str:
        values = self._components()
        names = self._names or [name.strip("_") for name in values]
        parts = (f"{name}={to_string(x)}" for name, x in zip(names, values.values(), strict=True))
        return f"{simple_name(type(self))}[{', '.join(parts)}]"


class _Constant(Comparable):
    _name_: str
    _ordinal: int
    _listed: ClassVar[Callable[[], list[Any]]]

    @classmethod
    def values(cls) -> Array[Self]:
        if start := vars(cls).get(
            "initialized"
        ):  # for the library, which cannot know that it waits
            start()
        return Array(cls._listed())

    @classmethod
    def valueOf(cls, name: str | None) -> Self:
        if name is None:
            raise NullPointerException("Name is null")
        if found := [constant for constant in cls.values() if constant.name() == name]:
            return found[0]
        owner = java_class_name(cls).replace("$", ".")
        raise IllegalArgumentException(f"No enum constant {owner}.{name}")

    def name(self) -> str:
        return self._name_

    def ordinal(self) -> int:
        return self._ordinal

    def compareTo(self, other: Self) -> int:
        if other is not None and other.getDeclaringClass() is not self.getDeclaringClass():
            raise ClassCastException()
        return self._ordinal - other._ordinal

    def getDeclaringClass(self) -> type:
        return type(self.values()[0])

    def equals(self, other: object) -> bool:
        return self is other

    def hashCode(self) -> int:
        return self._ordinal

    def toString(self) -> str:
        return self.name()

    def __str__(self) -> str:
        return to_string(self.toString())

    def __format__(self, format_spec: str) -> str:
        return format(str(self), format_spec)


@public("java")
class SimpleEnum(_Constant, enum.Enum):  # type: ignore[misc]  # `name` is a method here
    """A Python enum with Java's methods. A constant's value is the tuple of its arguments."""

    def __new__(cls, *arguments: object) -> Self:
        constant = object.__new__(cls)
        constant._value_ = constant._ordinal = len(cls.__members__)  # so that none is an alias
        return constant

    @classmethod
    def _listed(cls) -> list[Any]:
        return list(cls)

    __str__, __format__ = _Constant.__str__, _Constant.__format__


@public("java")
class OpenEnum(_Constant):
    """For an enum whose constants have bodies, or need the class to exist before they are made."""

    _constants: ClassVar[list[Any]]

    def __init_subclass__(cls) -> None:
        if OpenEnum in cls.__bases__:
            cls._constants = []

    @classmethod
    def _listed(cls) -> list[Any]:
        return cls._constants

    @classmethod
    def constant(cls, name: str, *arguments: object, constructor: str = "__init__") -> Self:
        made = object.__new__(cls)
        made._name_, made._ordinal = name, len(cls._constants)
        getattr(made, constructor)(*arguments)
        cls._constants.append(made)
        return made

    def getDeclaringClass(self) -> type:
        return next(cls for cls in type(self).__mro__ if OpenEnum in cls.__bases__)


ENUMS = (JavaEnum, _Constant)


class constructor:
    """A further constructor. `Foo.name(...)` makes an object, and `self.name(...)` fills one in."""

    def __init__(self, initialize: Callable[..., None]) -> None:
        self.__wrapped__, self._makers = initialize, dict[type, Callable[..., Any]]()

    def __get__(self, instance: object, cls: Any) -> Callable[..., Any]:
        if instance is not None:
            return MethodType(self.__wrapped__, instance)
        return self._makers.get(cls) or self._makers.setdefault(cls, self._maker(cls))

    def _maker(self, cls: Any) -> Callable[..., Any]:
        checking = self.__wrapped__
        plain = getattr(checking, "__wrapped__", checking)  # without `accepts`

        @wraps(checking)
        def make(*arguments: object, **named: object) -> object:
            made, is_ported = cls.__new__(cls), PORTED in sys._getframe(1).f_globals
            (plain if is_ported else checking)(made, *arguments, **named)
            return made

        return make


def _rename(cls: type, qualname: str) -> None:
    for name, member in vars(cls).items():
        if isinstance(member, type) and member.__qualname__ == f"{cls.__qualname__}.{name}":
            _rename(member, f"{qualname}.{name}")
    cls.__qualname__ = qualname


def nested_in(outer: type) -> Callable[[C], C]:
    """For a member class that cannot stand in its outer class's body, as when it extends it."""

    def nest(cls: C) -> C:
        _rename(cls, f"{outer.__qualname__}.{cls.__name__}")
        setattr(outer, cls.__name__, cls)
        return cls

    return nest


_local_classes: dict[tuple[str, str], Any] = {}


def made_once(java_name: str) -> Callable[[C], C]:
    """For a local class: each call of its method gets the class that the first call made."""

    def first(cls: C) -> C:
        made: C = _local_classes.setdefault((cls.__module__, java_name), cls)
        if made is cls and (start := vars(cls).get("_initialize")):  # which each call calls
            type.__setattr__(cls, "_initialize", staticmethod(cache(start)))
        return made

    return first


@cache
def _lambda_class(interface: type) -> type:
    return type("_Lambda", (Object, interface), {"__init__": object.__init__})


def implementing(interface: type[T], **method: Callable[..., object]) -> T:
    """A lambda as an instance of an interface that has further methods."""
    base: type = interface
    made: T = _lambda_class(base)()
    vars(made).update(method)
    return made


def replaces(java_name: str) -> Callable[[T], T]:
    """Marks a function or a class for `shim port --replacements`, which finds it by reading."""

    def mark(definition: T) -> T:
        if isinstance(definition, type):
            binary = re.sub(
                r"(\.[A-Z]\w*)((?:\.\w+)+)", lambda x: x[1] + x[2].replace(".", "$"), java_name
            )
            type.__setattr__(definition, "_java_name", binary)
        return definition

    return mark
