"""Bases for a ported class. Each answers one of Python's protocols by Java's methods."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar

from ..compat import Self
from ..public import java_class_name, public
from ..util.iterators import JavaIterator
from .exceptions import CloneNotSupportedException
from .objects import to_string

T = TypeVar("T")


@public("java.lang")
class Object:
    def equals(self, other: object) -> bool:
        return self is other

    def hashCode(self) -> int:
        return object.__hash__(self) & 0x7FFFFFFF

    def toString(self) -> str:
        return f"{java_class_name(type(self))}@{self.hashCode() & 0xFFFFFFFF:x}"

    def clone(self) -> Self:
        if not isinstance(self, Cloneable):
            raise CloneNotSupportedException(java_class_name(type(self)))
        return copy.copy(self)

    def __eq__(self, other: object) -> bool:
        return self.equals(other)

    def __hash__(self) -> int:
        return self.hashCode()

    def __str__(self) -> str:
        return to_string(self.toString())  # which may give null


@public("java.lang")
class Cloneable: ...


@public("java.io")
class Serializable: ...


@public("java.lang")
class Comparable:
    compareTo: Callable[..., int]

    def __lt__(self, other: object) -> bool:
        return self.compareTo(other) < 0

    def __gt__(self, other: object) -> bool:
        return self.compareTo(other) > 0


@public("java.lang")
class Iterable(Generic[T]):
    iterator: Callable[..., JavaIterator[T]]

    def __iter__(self) -> Iterator[T]:
        return self.iterator()

    def forEach(self, action: Callable[[T], object]) -> None:
        for element in self:
            action(element)


@public("java.lang")
class AutoCloseable:
    def close(self) -> None:
        """There is nothing to release, unless a subclass says so."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: object, error: BaseException | None, traceback: object) -> None:
        try:
            self.close()
        except Exception as second:
            if not isinstance(error, Exception):
                raise
            # Python's own error may yet become Java's, as for a null.
            vars(error).setdefault("suppressed", []).append(second)


@public("java.io")
class Closeable(AutoCloseable): ...


@public("java.io")
class Flushable:
    flush: Callable[..., None]


@public("java.lang")
class Appendable:
    append: Callable[..., Any]
