"""Static initializers, whose failure Java shows only when their class is used."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from ..compat import Self
from ..lang.exceptions import Error, ExceptionInInitializerError, NoClassDefFoundError
from ..lang.objects import MISSING
from ..lang.throwables import Throwable
from ..public import java_class_name
from .nulls import java_errors


def _static_fields(cls: type) -> list[str]:
    annotated = vars(cls).get("__annotations__", {})
    return [name for name, kind in annotated.items() if str(kind).startswith("ClassVar")]


class _Failure:
    """Stands for each static member and constructor of a class whose initializer has thrown."""

    def __init__(self, cls: type, error: Throwable) -> None:
        self._name = java_class_name(cls)
        is_error = isinstance(error, Error)
        self._unseen = [error if is_error else ExceptionInInitializerError(None, error)]

    def throw(self) -> NoReturn:
        if self._unseen:
            raise self._unseen.pop()
        raise NoClassDefFoundError(f"Could not initialize class {self._name}")

    def __get__(self, instance: object, cls: type) -> NoReturn:
        self.throw()


@contextmanager
def initializing(cls: type) -> Iterator[None]:
    """For an initializer that runs on import. If it throws, the first use of the class does."""
    try:
        with java_errors():
            yield
    except Throwable as error:
        failure, kinds = _Failure(cls, error), ("staticmethod", "constructor")
        methods = [name for name, member in vars(cls).items() if type(member).__name__ in kinds]
        for name in (*_static_fields(cls), *methods, "_listed", "__init__"):
            type.__setattr__(cls, name, failure)


class _Awaited:
    """A static field, for a caller in Python who reads it before the class's first use."""

    def __init__(self, name: str, initialize: once) -> None:
        self._name, self._initialize = name, initialize

    def __get__(self, instance: object, cls: type) -> Any:
        return getattr(self._initialize(), self._name)


class once:
    """A static initializer that must wait for the class's first use. A call gives the class."""

    def __init__(self, initialize: Callable[[], None]) -> None:
        self.__wrapped__, self._is_started, self._lock = initialize, False, threading.RLock()
        self._failure: _Failure | None = None

    def __set_name__(self, cls: type, name: str) -> None:
        self._cls = cls
        self._hidden = {field: vars(cls).get(field, MISSING) for field in _static_fields(cls)}
        for field in self._hidden:
            type.__setattr__(cls, field, _Awaited(field, self))

    def __get__(self, instance: object, cls: type) -> Self:
        return self  # so that an enum does not take it for a constant

    def __call__(self) -> Any:
        with self._lock:
            if not self._is_started:
                self._is_started = True
                self._run()
            if self._failure:
                self._failure.throw()
        return self._cls

    def _run(self) -> None:
        for field, value in self._hidden.items():
            if value is MISSING:
                type.__delattr__(self._cls, field)
            else:
                type.__setattr__(self._cls, field, value)
        try:
            with java_errors():
                self.__wrapped__()
        except Throwable as error:
            self._failure = _Failure(self._cls, error)


class untranslated:
    """A static field whose initializer could not be ported."""

    def __init__(self, reason: str) -> None:
        self._reason = reason

    def __get__(self, instance: object, cls: type) -> NoReturn:
        raise NotImplementedError(self._reason)


def not_ported(reason: str) -> NoReturn:
    """Stands for an expression that could not be ported."""
    raise NotImplementedError(reason)
