"""Static initializers, whose failure Java shows only when their class is used."""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FunctionType, ModuleType
from typing import Any, NoReturn

from ..compat import Self
from ..lang.exceptions import Error, ExceptionInInitializerError, NoClassDefFoundError
from ..lang.objects import MISSING
from ..lang.throwables import Throwable
from ..public import PORTED, java_class_name
from .nulls import java_errors


class _Holder:
    """A class, or the module that stands for one. Either can have descriptors for its fields."""

    def __init__(self, owner: Any) -> None:
        self.owner = sys.modules[owner] if isinstance(owner, str) else owner
        self._is_module = isinstance(self.owner, ModuleType)
        self.name = vars(self.owner)[PORTED] if self._is_module else java_class_name(owner)
        if type(self.owner) is ModuleType:
            self.owner.__class__ = type("module", (ModuleType,), {})

    @property
    def fields(self) -> list[str]:
        annotated = vars(self.owner).get("__annotations__", {}).items()
        return [
            name for name, kind in annotated if self._is_module or str(kind).startswith("ClassVar")
        ]

    @property
    def entrances(self) -> list[str]:
        """Its static methods, and all that makes its objects."""
        members = vars(self.owner).items()
        if self._is_module:
            functions = ((name, x) for name, x in members if isinstance(x, FunctionType))
            return [name for name, each in functions if each.__module__ == self.owner.__name__]
        kinds = ("staticmethod", "constructor")
        return [*(name for name, x in members if type(x).__name__ in kinds), "_listed", "__init__"]

    def cover(self, name: str, descriptor: object) -> None:
        if self._is_module:
            vars(self.owner).pop(name, None)
        type.__setattr__(type(self.owner) if self._is_module else self.owner, name, descriptor)

    def uncover(self, name: str, value: object) -> None:
        type.__delattr__(type(self.owner) if self._is_module else self.owner, name)
        if value is not MISSING:
            (setattr if self._is_module else type.__setattr__)(self.owner, name, value)


class _Failure:
    """Stands for each static member and constructor of a class whose initializer has thrown."""

    def __init__(self, name: str, error: Throwable) -> None:
        self._name = name
        is_error = isinstance(error, Error)
        self._unseen = [error if is_error else ExceptionInInitializerError(None, error)]

    def throw(self) -> NoReturn:
        if self._unseen:
            raise self._unseen.pop()
        raise NoClassDefFoundError(f"Could not initialize class {self._name}")

    def __get__(self, instance: object, cls: type) -> NoReturn:
        self.throw()


@contextmanager
def initializing(owner: type | str) -> Iterator[None]:
    """For an initializer that runs on import. If it throws, the first use of the class does.

    `owner` is the class, or the name of the module that stands for it.
    """
    try:
        with java_errors():
            yield
    except Throwable as error:
        holder = _Holder(owner)
        failure = _Failure(holder.name, error)
        for name in (*holder.fields, *holder.entrances):
            holder.cover(name, failure)


class _Awaited:
    """A static field, for a caller in Python who reads it before the class's first use."""

    def __init__(self, name: str, initialize: once) -> None:
        self._name, self._initialize = name, initialize

    def __get__(self, instance: object, cls: type) -> Any:
        if hasattr(cls, "_components") and "__dataclass_fields__" not in vars(cls):
            return self  # `dataclass` is still looking at a record's fields
        return getattr(self._initialize(), self._name)


class once:
    """A static initializer that must wait for the class's first use. A call gives the class."""

    def __init__(self, initialize: Callable[[], None]) -> None:
        self.__wrapped__, self._is_started, self._lock = initialize, False, threading.RLock()
        self._failure: _Failure | None = None
        if "." not in initialize.__qualname__:
            self.__set_name__(initialize.__globals__["__name__"], initialize.__name__)

    def __set_name__(self, owner: type | str, name: str) -> None:
        self._holder = holder = _Holder(owner)
        self._hidden = {field: vars(holder.owner).get(field, MISSING) for field in holder.fields}
        for field in self._hidden:
            holder.cover(field, _Awaited(field, self))

    def __get__(self, instance: object, cls: type) -> Self:
        return self  # so that an enum does not take it for a constant

    def __call__(self) -> Any:
        with self._lock:
            if not self._is_started:
                self._is_started = True
                self._run()
            if self._failure:
                self._failure.throw()
        return self._holder.owner

    def _run(self) -> None:
        for field, value in self._hidden.items():
            self._holder.uncover(field, value)
        try:
            with java_errors():
                self.__wrapped__()
        except Throwable as error:
            self._failure = _Failure(self._holder.name, error)


class untranslated:
    """A static field whose initializer could not be ported."""

    def __init__(self, reason: str) -> None:
        self._reason = reason

    def __get__(self, instance: object, cls: type) -> NoReturn:
        raise NotImplementedError(self._reason)


def not_ported(reason: str) -> NoReturn:
    """Stands for an expression that could not be ported."""
    raise NotImplementedError(reason)
