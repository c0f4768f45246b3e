"""`Objects`, and the atomics that lambdas use as counters."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from ..io.binary import check_range
from ..lang.boxes import Number
from ..lang.characters import Character
from ..lang.objects import MISSING, JavaObject, hash_code, identity, int32, int64, to_string
from ..lang.throwables import NullPointerException, out_of_bounds
from ..public import public
from .containers import JavaList

T = TypeVar("T")
_ATOMIC = threading.RLock()


@public("java.util")
class Objects:
    hashCode = staticmethod(hash_code)

    @staticmethod
    def equals(first: Any, second: Any) -> bool:
        if isinstance(first, (int, float)):
            return Number.equals(first, second)
        if isinstance(first, Character) != isinstance(second, Character):
            return False
        return first is second or (first is not None and bool(identity(first) == identity(second)))

    @staticmethod
    def hash(*values: object) -> int:
        return JavaList(values).hashCode()

    @staticmethod
    def toString(value: object, nullDefault: str = "null") -> str:
        return nullDefault if value is None else to_string(value)

    @staticmethod
    def isNull(value: object) -> bool:
        return value is None

    @staticmethod
    def nonNull(value: object) -> bool:
        return value is not None

    @staticmethod
    def compare(first: T, second: T, order: Callable[[T, T], int]) -> int:
        return 0 if first is second else order(first, second)

    @staticmethod
    def requireNonNull(value: T | None, message: str | Callable[[], str] | None = None) -> T:
        if value is None:
            raise NullPointerException(message() if callable(message) else message)
        return value

    @staticmethod
    def requireNonNullElse(value: T | None, default: T) -> T:
        return Objects.requireNonNull(default if value is None else value, "defaultObj")

    @staticmethod
    def requireNonNullElseGet(value: T | None, supplier: Callable[[], T]) -> T:
        return Objects.requireNonNull(supplier() if value is None else value, "supplier.get()")

    @staticmethod
    def checkIndex(index: int, length: int) -> int:
        if not 0 <= index < length:
            raise out_of_bounds(index, length)
        return index

    @staticmethod
    def checkFromIndexSize(start: int, size: int, length: int) -> int:
        check_range(start, size, length)
        return start


class _Cell(JavaObject, Generic[T]):
    """A function that is passed in runs under the lock, where Java would retry it."""

    _zero: Any = None

    def __init__(self, value: T = MISSING) -> None:
        self._value: T = self._zero if value is MISSING else value

    def get(self) -> T:
        return self._value

    def set(self, value: T) -> None:
        self.getAndSet(value)

    def getAndSet(self, value: T) -> T:
        return self.getAndUpdate(lambda _: value)

    def updateAndGet(self, change: Callable[[T], T]) -> T:
        with _ATOMIC:
            self._value = change(self._value)
            return self._value

    def getAndUpdate(self, change: Callable[[T], T]) -> T:
        with _ATOMIC:
            old, self._value = self._value, change(self._value)
        return old

    def accumulateAndGet(self, value: T, combine: Callable[[T, T], T]) -> T:
        return self.updateAndGet(lambda old: combine(old, value))

    def __str__(self) -> str:
        return to_string(self._value)


class _PrimitiveCell(_Cell[T]):
    def compareAndSet(self, expected: T, value: T) -> bool:
        return self.getAndUpdate(lambda old: value if old == expected else old) == expected


class _Counter(_PrimitiveCell[int]):
    _zero = 0
    _wrapped: Callable[..., int]

    def addAndGet(self, delta: int) -> int:
        return self.updateAndGet(lambda old: self._wrapped(old + delta))

    def getAndAdd(self, delta: int) -> int:
        return self.getAndUpdate(lambda old: self._wrapped(old + delta))

    def incrementAndGet(self) -> int:
        return self.addAndGet(1)

    def decrementAndGet(self) -> int:
        return self.addAndGet(-1)

    def getAndIncrement(self) -> int:
        return self.getAndAdd(1)

    def getAndDecrement(self) -> int:
        return self.getAndAdd(-1)

    def intValue(self) -> int:
        return int32(self._value)

    def longValue(self) -> int:
        return self._value


@public("java.util.concurrent.atomic")
class AtomicInteger(_Counter):
    _wrapped = staticmethod(int32)


@public("java.util.concurrent.atomic")
class AtomicLong(_Counter):
    _wrapped = staticmethod(int64)


@public("java.util.concurrent.atomic")
class AtomicBoolean(_PrimitiveCell[bool]):
    _zero = False


@public("java.util.concurrent.atomic")
class AtomicReference(_Cell[T]): ...
