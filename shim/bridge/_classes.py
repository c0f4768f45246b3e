"""The Python class for each class of Java's, and the handles that are their objects."""

from __future__ import annotations

import abc
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from functools import cache, reduce
from importlib import import_module
from inspect import signature
from typing import TYPE_CHECKING, Any

from .._jdk.exports import JDK_EXPORTS
from .._jdk.lang.boxes import NumberObject
from .._jdk.lang.enums import JavaEnum
from .._jdk.lang.system import Class, as_in_source
from .._jdk.lang.throwables import Throwable
from .._jdk.lang.types import StandsFor
from .._jdk.porting import arrays
from .._jdk.porting.array_types import array_of
from .._jdk.porting.overloads import overload_name
from .._jdk.util.abstract import AbstractCollection, AbstractList, AbstractMap, AbstractSet
from .._jdk.util.containers import JavaCollection
from .._jdk.util.maps import Entry, JavaMap
from .._runtime.api import naming
from ._machine import CannotCross, Ref
from ._values import BOXES, OBJECT

if TYPE_CHECKING:
    from ._crossing import Crossing

# These answer Python's protocols by Java's methods, which a handle passes on.
_BASES: dict[str, type] = {
    "java.util.List": AbstractList,
    "java.util.Set": AbstractSet,
    "java.util.Collection": AbstractCollection,
    "java.util.Map": AbstractMap,
    "java.lang.Number": NumberObject,
}
_KEPT_HERE = (
    "stream",
    "parallelStream",
    "toArray",
    "forEach",
    "keys",
    "equals",
    "getDeclaringClass",
)
_NATURAL = {bool: "boolean", int: "int", float: "double", str: "java.lang.String"}


_PYTHONS: dict[type, type] = {list: Sequence, set: Set, frozenset: Set, dict: Mapping}


def short_key(key: str) -> str:
    """`add(int, Object)`, from `java.util.List.add(int, java.lang.Object)`."""
    start, _, listed = key.removesuffix(")").partition("(")
    simple = (each.rpartition(".")[2].rpartition("$")[2] for each in listed.split(", "))
    return f"{start.rpartition('.')[2]}({', '.join(simple)})"


class Handle:
    """An object that stays in the JVM."""

    _crossing: Crossing
    _ref: Ref
    _kept: list[Any]  # the copies that it may hold, the newest last

    def __init__(self, *arguments: object) -> None:
        """Java has made it already."""

    def equals(self, other: object) -> bool:
        try:
            return self is other or bool(
                self._crossing.call(f"{OBJECT}.equals({OBJECT})", self, other)
            )
        except CannotCross:
            return False

    def hashCode(self) -> int:
        return int(self._crossing.call(f"{OBJECT}.hashCode()", self))

    def toString(self) -> Any:
        return self._crossing.call(f"{OBJECT}.toString()", self)

    def __eq__(self, other: object) -> bool:
        if kind := _PYTHONS.get(cls := type(other)):  # which a port has for one of Java's
            return isinstance(self, kind) and cls(self) == other  # type: ignore[call-arg]
        return self.equals(other)

    def __hash__(self) -> int:
        return self.hashCode()

    def __str__(self) -> str:
        return str(self.toString())

    def __repr__(self) -> str:
        return f"<{Class.getName(type(self))} in the JVM>"

    def __reduce__(self) -> Any:
        raise TypeError(f"{self!r} cannot be pickled or copied")


class _HeldEntry(Entry[Any, Any]):
    _key, _value = property(lambda self: self.getKey()), property(lambda self: self.getValue())
    _java_types = ("", "")


def _fitting(crossing: Crossing, keys: list[str], arguments: tuple[Any, ...]) -> str | None:
    """Among overloads, the one that the shim's own method would take these values for."""

    def distance(value: object, declared: str) -> int:
        natural = _NATURAL.get(type(value)) or getattr(value, "_box", None)
        natural = natural or crossing.classes.name_of(type(value))
        lineage = [natural, *crossing.machine.lineage(BOXES.get(natural, natural))]
        is_widened = (natural, declared) in (("int", "long"), ("java.lang.String", "char"))
        return lineage.index(declared) if declared in lineage else 100 if is_widened else 1000

    def total(key: str) -> int:
        return sum(map(distance, arguments, crossing.machine.member(key).parameters[1:]))

    counted = [x for x in keys if len(crossing.machine.member(x).parameters) == len(arguments) + 1]
    return min(counted, key=total) if counted[1:] else next(iter(counted), None)


def _passing_on(keys: list[str], otherwise: Any) -> Callable[..., Any]:
    def call(self: Handle, *arguments: object) -> Any:
        if (key := _fitting(self._crossing, keys, arguments)) is None:
            return otherwise(self, *arguments)
        return self._crossing.call(key, self, *arguments)

    return call


def _either(own: Callable[..., Any], other: Callable[..., Any]) -> Callable[..., Any]:
    """A library's method may share its name with one of `List`'s, say."""
    count = len(signature(own).parameters)

    def call(*arguments: object) -> Any:
        try:
            return (own if len(arguments) == count else other)(*arguments)
        except CannotCross:
            return other(*arguments)

    return call


class Classes:
    def __init__(
        self, crossing: Crossing, stubs: Mapping[str, type], packages: Mapping[str, str]
    ) -> None:
        self._crossing, self._stubs, self._packages = crossing, stubs, packages
        self.modelled, self.of_handles = cache(self._modelled), cache(self._of_handles)

    def _module(self, package: str) -> Any:
        is_ours = package in JDK_EXPORTS or package.startswith("com.google.protobuf")
        name = self._packages.get(package, f"shim.{package}" if is_ours else None)
        try:
            return import_module(name) if name else None
        except ImportError:
            return None

    def _modelled(self, name: str) -> Any:
        """The shim's class of this name, or a schema's."""
        if name in self._stubs:
            return None
        package, _, path = name.rpartition(".")
        parts = map(naming.python_name, path.split("$"))
        found = reduce(lambda at, part: getattr(at, part, None), parts, self._module(package))
        is_inherited = "$" in path and package in JDK_EXPORTS and found is Entry  # as by `TreeMap`
        return (
            found if isinstance(found, type) and (not is_inherited or path == "Map$Entry") else None
        )

    def in_package(self, package: str) -> Iterator[Any]:
        module = self._module(package)
        return (getattr(module, name) for name in dir(module) if not name.startswith("_"))

    def named(self, name: str) -> Any:
        """What stands for the `Class` object."""
        element = name.removesuffix("[]")
        if element != name:
            is_primitive = element in BOXES
            return (
                getattr(arrays, f"{element.capitalize()}Array")
                if is_primitive
                else array_of(self.named(element))
            )
        if not self._crossing.machine.lineage(name) or name in (*BOXES, "void"):
            raise CannotCross(f"the class {name}")
        lineage = tuple(self._crossing.machine.lineage(name))
        return self._stubs.get(name) or self.modelled(name) or self.of_handles(lineage)

    def nearest(self, name: str) -> type:
        """A class of which all that is a `name` in Java is an instance here."""
        is_array = name.endswith("[]")
        return (
            object
            if is_array or name == OBJECT
            else self._stubs.get(name) or self.modelled(name) or object
        )

    @staticmethod
    def name_of(cls: type) -> str:
        name = Class.getName(cls)
        return as_in_source(name)

    def _bases(self, lineage: tuple[str, ...]) -> tuple[list[type], list[Any]]:
        """The shim's classes to extend, and the collections as which it only passes."""
        bases: list[type] = [base for name, base in _BASES.items() if name in lineage]
        others, has_protocols = [], bool(bases)
        for name in (each for each in lineage if each != OBJECT):
            cls = _HeldEntry if name == "java.util.Map$Entry" else self.modelled(name)
            if cls is None or isinstance(cls, StandsFor):
                continue
            is_collection = has_protocols and isinstance(cls, abc.ABCMeta)
            others.append(cls) if is_collection else bases.append(cls)
        return bases, others

    def _passed_on(self, lineage: tuple[str, ...]) -> dict[str, list[str]]:
        """Java's methods of those classes, by the names that they have here."""
        machine, found = self._crossing.machine, defaultdict[str, dict[str, str]](dict)
        for name in lineage:
            if self.modelled(name) is not None and "java.lang.Throwable" not in lineage:
                for key in machine.methods(name):
                    short = short_key(key)
                    python = overload_name(lineage, short) or naming.python_name(
                        short.partition("(")[0]
                    )
                    found[python].setdefault(short, key)
        return {name: list(keys.values()) for name, keys in found.items() if name not in _KEPT_HERE}

    def _of_handles(self, lineage: tuple[str, ...]) -> type:
        stubs = [self._stubs[name] for name in lineage if name in self._stubs]
        stubs.sort(key=list(self._stubs.values())[::-1].index)
        ours, others = self._bases(lineage)
        every = [*stubs, Handle, *ours]
        bases = [
            x
            for x in dict.fromkeys(every)
            if not any(y is not x and issubclass(y, x) for y in every)
        ]
        members: dict[str, Any] = {"_java_name": lineage[0], "__init__": Handle.__init__}
        members |= {
            name: vars(Handle)[name]
            for name in ("equals", "hashCode", "toString", "__eq__", "__hash__")
        }
        for name, keys in self._passed_on(lineage).items():
            inherited = next((getattr(base, name) for base in ours if hasattr(base, name)), None)
            members[name] = _passing_on(keys, inherited)
            if own := next((vars(stub)[name] for stub in stubs if name in vars(stub)), None):
                members[name] = (
                    own if isinstance(own, staticmethod) else _either(own, members[name])
                )
        if is_like_ours := [
            base for base in ours if issubclass(base, (JavaCollection, AbstractMap, Entry))
        ]:
            members["__hash__"] = is_like_ours[0].__hash__ or Handle.__hash__
        if "java.lang.Throwable" in lineage:
            members["__str__"] = Throwable.__str__
        if "java.lang.CharSequence" in lineage:
            members["__len__"] = members["length"]
        cls = abc.ABCMeta(lineage[0].rpartition(".")[2].rpartition("$")[2], tuple(bases), members)
        cls.__abstractmethods__ = frozenset()
        for other in others:
            other.register(cls)
        return cls

    def handle(self, ref: Ref, lineage: tuple[str, ...]) -> Any:
        cls, call = self.of_handles(lineage), self._crossing.call
        native: Any = cls
        while native.__module__ != "builtins":  # since a stub's own `__new__` calls Java
            native = native.__base__
        made = native.__new__(cls)
        made._crossing, made._ref, made._kept = self._crossing, ref, []
        if isinstance(made, JavaCollection):
            JavaCollection.__init__(made, made)
        elif isinstance(made, AbstractMap):
            JavaMap.__init__(made, made)
        elif isinstance(made, JavaEnum):
            made._name, made._ordinal = made.name(), made.ordinal()
        elif isinstance(made, Throwable):
            parts = (
                call(f"java.lang.Throwable.{name}()", made) for name in ("getMessage", "getCause")
            )
            Throwable.__init__(made, *parts)
        return made
