"""`java.util.concurrent.atomic`."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from ..lang.boxes import NumberObject
from ..lang.integers import int32, int64
from ..lang.objects import MISSING, JavaObject, to_string
from ..porting.arithmetic import float32
from ..public import public

T = TypeVar("T")

_ATOMIC = threading.RLock()


class _Cell(JavaObject, Generic[T]):
    """A function that is passed in runs under the lock, where Java would retry it."""

    _zero: Any = None

    def __init__(self, value: T = MISSING) -> None:
        self._value: T = self._zero if value is MISSING else value

    def get(self) -> T:
        return self._value

    def set(self, value: T) -> None:
        self.getAndSet(value)

    lazySet = set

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


class _Counter(_PrimitiveCell[int], NumberObject):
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

    def floatValue(self) -> float:
        return float32(self._value)

    def doubleValue(self) -> float:
        return float(self._value)

    equals, hashCode = NumberObject.equals, NumberObject.hashCode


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
class AtomicReference(_Cell[T]):
    def compareAndSet(self, expected: T, value: T) -> bool:
        return self.getAndUpdate(lambda old: value if old is expected else old) is expected


@public("java.util.concurrent.atomic")
class LongAdder(_Counter):
    _wrapped = staticmethod(int64)

    def add(self, delta: int) -> None:
        self.addAndGet(delta)

    def increment(self) -> None:
        self.add(1)

    def decrement(self) -> None:
        self.add(-1)

    def sum(self) -> int:
        return self._value

    def sumThenReset(self) -> int:
        return self.getAndSet(0)

    def reset(self) -> None:
        self.set(0)
