"""The decorators of a port's public members. Calls from inside the port are left as they are."""

from __future__ import annotations

import abc
import enum
import inspect
import sys
from collections.abc import Callable
from functools import reduce, wraps
from typing import Any, TypeVar

from ...public import PORTED
from .. import boundaries
from . import overloads
from .parameters import Parameters
from .passage import Passage

F = TypeVar("F", bound=Callable[..., Any])
C = TypeVar("C", bound=type)


def _checking(function: Callable[..., Any], types: str, scope: dict[str, Any]) -> Any:
    """It has the function's own parameters, since `*arguments` would cost twice as much."""
    parameters = Parameters(function, types, scope)
    *names, last = parameters.names
    listed = ", ".join([*names, "*" * parameters.is_spread + last])
    source = (
        f"lambda {listed}: __function({listed}) if {PORTED!r} in __frame(1).f_globals "
        f"else __parameters.call(({listed},))"
    )
    given = {"__function": function, "__frame": sys._getframe, "__parameters": parameters}
    entry = eval(source, given)
    entry.__defaults__ = function.__defaults__
    return wraps(function)(entry)


def _restore(function: Callable[..., Any], scope: dict[str, Any]) -> None:
    if "." not in function.__qualname__:
        is_wrapped = (found := scope.get(function.__name__)) and inspect.unwrap(found) is function
        return scope.update({function.__name__: function} if is_wrapped else {})
    top, *path, name = function.__qualname__.split(".")
    cls = reduce(getattr, path, scope.get(top)) if all(map(str.isidentifier, path)) else None
    member = vars(cls).get(name) if isinstance(cls, type) else None
    if member and inspect.unwrap(member) is function:  # not so behind `dispatch`
        wrapper: Any = type(member)  # `staticmethod` or `constructor`
        type.__setattr__(cls, name, function if inspect.isfunction(member) else wrapper(function))


def accepts(types: str) -> Callable[[F], F]:
    """For a method, or a record's class, with the Java types of its parameters."""
    scope = sys._getframe(1).f_globals
    scope.setdefault(PORTED, True)

    def decorate(member: Any) -> Any:
        if not isinstance(member, type):
            overloads.note(Parameters(member, types, scope))
        if boundaries.are_removed or not types:
            return member
        if isinstance(member, type):
            start = vars(member)["__init__"]
            type.__setattr__(member, "__init__", _checking(start, types, scope))
            boundaries.on_removal(lambda: type.__setattr__(member, "__init__", start))
            return member
        boundaries.on_removal(lambda: _restore(member, scope))
        return _checking(member, types, scope)

    return decorate


def inherits(types: dict[str, str]) -> Callable[[C], C]:
    """For a class that binds a parent's type variables, with what each method then takes."""
    scope = sys._getframe(1).f_globals
    scope.setdefault(PORTED, True)

    def decorate(cls: C) -> C:
        type.__setattr__(cls, "_inherited", {key: (each, scope) for key, each in types.items()})
        return cls

    return decorate


def _as_field(cls: type, name: str, value: object) -> object:
    """The value that a caller in Python gives to `name`, as Java would hold it."""
    for owner in cls.__mro__:
        types, scope = vars(owner).get("_settable", ({}, {}))
        if name in types:
            from .types import takings

            [taking] = takings(types[name], scope)
            return Passage().take(taking.convert, value, f"{owner.__qualname__}.{name}")
    return value


def _set_field(self: object, name: str, value: object) -> None:
    if PORTED not in sys._getframe(1).f_globals:
        value = _as_field(type(self), name, value)
    object.__setattr__(self, name, value)


def settable(**types: str) -> Callable[[C], C]:
    """For a class, with the Java type of each public field that is not final."""
    scope = sys._getframe(1).f_globals
    scope.setdefault(PORTED, True)

    def decorate(cls: C) -> C:
        if not boundaries.are_removed:
            type.__setattr__(cls, "_settable", (types, scope))
            type.__setattr__(cls, "__setattr__", _set_field)
            boundaries.on_removal(lambda: type.__delattr__(cls, "__setattr__"))
        return cls

    return decorate


class Settable(abc.ABCMeta):
    """The metaclass of a class with such a field that is static."""

    def __init__(cls, *arguments: Any) -> None:
        super().__init__(*arguments)
        type.__setattr__(cls, "__abstractmethods__", frozenset())  # javac has seen to those

    def __setattr__(cls, name: str, value: object) -> None:
        if PORTED not in sys._getframe(1).f_globals:
            if any(name in vars(each).get("_settable", [()])[0] for each in cls.__mro__):
                getattr(cls, name, None)  # its initializer runs first, as in Java
            value = _as_field(cls, name, value)
        type.__setattr__(cls, name, value)


class SettableEnum(Settable, enum.EnumMeta):
    pass
