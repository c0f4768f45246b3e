"""Java's `equals`, for values whose `==` differs from it.

Java asks one side, and a subclass's `equals` often gives another answer than its parent's. Python
asks the subclass first, whichever side it is on. So a program's own objects never meet `==` here.
"""

from __future__ import annotations

import sys
from functools import lru_cache
from types import MethodType
from typing import Any

from ..public import PORTED
from . import floats
from .objects import BoxedFloat, ByIdentity, Exact

# Python takes two bound methods for equal, and Java makes a new object of each `x::method`.
_BY_IDENTITY = (bool, ByIdentity, MethodType)


class _FloatKey(tuple[object, ...]):
    __slots__ = ()
    _box = "float"


class _ExactKey:
    __slots__ = ("_box", "_key")

    def __init__(self, box: str, key: object) -> None:
        self._box, self._key = box, key

    def __eq__(self, other: object) -> bool:
        key = other._key if isinstance(other, _ExactKey) else other
        return getattr(other, "_box", "") == self._box and key == self._key

    def __hash__(self) -> int:
        return hash(self._key)


class _OwnKey:
    """A `dict` or a `set` asks the key that it holds, and Java asks the one that is sought."""

    __slots__ = ("_hash", "_value")

    def __init__(self, value: object) -> None:
        self._value = value
        self._hash: int | None = None

    def __eq__(self, sought: object) -> bool:
        return are_equal(sought._value if type(sought) is _OwnKey else sought, self._value)

    def __hash__(self) -> int:
        if self._hash is None:  # a table must find it again, though the value may change
            self._hash = hash(self._value)
        return self._hash


def _defines_equals(cls: type) -> bool:
    if cls.__module__.startswith("shim."):
        return cls.__name__ == "Record"  # which asks its components
    is_ported = hasattr(sys.modules.get(cls.__module__), PORTED)
    return "equals" in vars(cls) or (is_ported and "__eq__" in vars(cls))


@lru_cache(1024)  # a local class is made anew in each call
def has_own_equals(cls: type) -> bool:
    """Whether a program has written it."""
    return any(map(_defines_equals, cls.__mro__))


@lru_cache(1024)
def _may_change_or_differ(cls: type) -> bool:
    return has_own_equals(cls) or hasattr(cls, "containsAll") or hasattr(cls, "containsKey")


def identity(value: object) -> object:
    """A stand-in whose `==` is Java's `equals`."""
    cls: type = type(value)
    if cls is str or cls is int:
        return value
    if isinstance(value, _BY_IDENTITY):
        return ByIdentity, id(value)
    key = value
    if isinstance(value, float):
        key = float, floats.comparable(value)
        key = _FloatKey(key) if isinstance(value, BoxedFloat) else key
    if isinstance(value, Exact):
        return _ExactKey(value._box, key)
    return _OwnKey(value) if _may_change_or_differ(cls) else key


def are_equal(first: Any, second: Any) -> bool:
    """`first.equals(second)`, where a box that is not `Exact` equals the plain value."""
    if first is second:
        return True
    cls: Any = type(first)
    other: type = type(second)
    if isinstance(first, (str, int, float, *_BY_IDENTITY)):
        return not _may_change_or_differ(other) and identity(first) == identity(second)
    if (answer := cls.__eq__(first, second)) is NotImplemented:
        return not has_own_equals(other) and bool(second == first)
    return bool(answer)


def is_of_another_box(wanted: object, java_type: str) -> bool:
    """Whether plain numbers that are known to be of `java_type` cannot equal it."""
    if not (isinstance(wanted, Exact) and java_type in ("int", "long", "float", "double")):
        return False
    return (wanted._box or ("int" if isinstance(wanted, int) else "double")) != java_type
