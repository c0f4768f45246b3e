"""What a ported test needs for the assertions that no operator of Python's can stand for."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from ..lang.exceptions import JavaAssertionError
from ..lang.objects import compare
from ..lang.throwables import Throwable
from ..util.objects import Objects
from .arrays import Array, ByteArray
from .nulls import java_errors

E = TypeVar("E", bound=Throwable)


def is_close(expected: float, actual: float, delta: float) -> bool:
    return compare(expected, actual) == 0 or abs(expected - actual) <= delta


def arrays_are_equal(expected: Any, actual: Any, delta: float | None = None) -> bool:
    """Element by element, and into nested arrays."""
    if all(isinstance(each, (Array, ByteArray)) for each in (expected, actual)):
        pairs = zip(expected, actual, strict=False)
        return len(expected) == len(actual) and all(arrays_are_equal(*x, delta) for x in pairs)
    if delta is None or expected is None or actual is None:
        return Objects.equals(expected, actual)
    return is_close(expected, actual, delta)


def thrown_by(cls: type[E], action: Callable[[], object]) -> E:
    try:
        with java_errors():
            action()
    except cls as error:
        return error
    except Throwable as error:
        raise JavaAssertionError(f"{error.toString()} was thrown, and no {cls.__name__}") from error
    raise JavaAssertionError(f"no {cls.__name__} was thrown")
