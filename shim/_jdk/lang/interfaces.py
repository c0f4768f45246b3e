"""Bases for a ported class. Each answers one of Python's protocols by Java's methods."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar

from ..compat import Self
from ..public import java_class_name, public
from ..util.iterators import JavaIterator
from .exceptions import CloneNotSupportedException
from .objects import MISSING, identity_hash, to_string
from .throwables import NullPointerException

T = TypeVar("T")


@public("java.lang")
class Object:
    def equals(self, other: object, /) -> bool:
        return self is other

    def hashCode(self) -> int:
        return identity_hash(self)

    def toString(self) -> str:
        return f"{java_class_name(type(self))}@{self.hashCode() & 0xFFFFFFFF:x}"

    def clone(self) -> Any:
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
    """A class that gives Java's three forms has a name for each, and `append` picks one."""

    def append_text(self, text: object) -> Self:
        return self.append(text)

    def append_char(self, unit: str) -> Self:
        return self.append(unit)

    def append_part(self, text: object, start: int, end: int) -> Self:
        return self.append(text, start, end)

    def append(self, text: object, *ends: int) -> Self:
        return self.append_part(text, *ends) if ends else self.append_text(text)


@public("java.lang")
class Readable:
    read_buffer: Callable[..., int]

    def read(self, target: Any) -> int:
        return self.read_buffer(target)


class Locking:
    """A reader or a writer, whose subclass may synchronize on its `lock`."""

    _lock: object = None

    def __init__(self, lock: object = MISSING) -> None:
        if lock is None:
            raise NullPointerException()
        self._lock = None if lock is MISSING else lock

    @property
    def lock(self) -> object:
        return self if self._lock is None else self._lock
