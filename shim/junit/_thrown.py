"""What an action throws."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from .._jdk.lang.exceptions import JavaAssertionError
from .._jdk.lang.throwables import Throwable
from .._jdk.porting.nulls import java_errors

E = TypeVar("E", bound=Throwable)


def caught_from(action: Callable[[], object]) -> Throwable | None:
    try:
        with java_errors():
            action()
    except Throwable as error:
        return error
    return None


def thrown_by(cls: type[E], action: Callable[[], object], exactly: bool = False) -> E:
    __tracebackhide__ = True
    if (error := caught_from(action)) is None:
        raise JavaAssertionError(f"no {cls.__name__} was thrown")
    if not isinstance(error, cls) or (exactly and type(error) is not cls):
        raise JavaAssertionError(f"{error.toString()} was thrown, and no {cls.__name__}") from error
    return error
