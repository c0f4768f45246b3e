"""Each object's monitor, and the classes whose methods take it."""

from __future__ import annotations

import inspect
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from ..porting.nulls import nonnull

C = TypeVar("C", bound=type)
_monitors: dict[int, tuple[Any, int]] = {}  # by `id`: a lock, and how many hold or await it
_monitors_lock = threading.Lock()
_PROTOCOLS = "contains delitem eq getitem hash iter len repr setitem str".split()


@contextmanager
def synchronized(owner: object) -> Iterator[None]:
    """`synchronized (owner) { ... }`."""
    key = id(nonnull(owner))
    with _monitors_lock:
        lock, users = _monitors.get(key) or (threading.RLock(), 0)
        _monitors[key] = lock, users + 1
    try:
        with lock:
            yield
    finally:
        with _monitors_lock:
            if users := _monitors.pop(key)[1] - 1:
                _monitors[key] = lock, users


def _method_names(cls: type) -> list[str]:
    names = [name for name in dir(cls) if name[0] != "_" or name.strip("_") in _PROTOCOLS]
    return [name for name in names if inspect.isfunction(inspect.getattr_static(cls, name))]


def with_locks(cls: C) -> C:
    """Each method that the class has or inherits becomes `synchronized`."""

    def locking(method: Callable[..., Any]) -> Callable[..., Any]:
        def call(self: object, *arguments: object) -> Any:
            with synchronized(self):
                return method(self, *arguments)

        return call

    for name in _method_names(cls):
        setattr(cls, name, locking(getattr(cls, name)))
    return cls


def locking_view(interface: type) -> Callable[[Any], Any]:
    """A class that passes each call on to the collection that it is given, under its own lock."""

    def start(self: Any, target: object) -> None:
        self._target = nonnull(target)

    def passing(name: str) -> Callable[..., Any]:
        return lambda self, *arguments: getattr(self._target, name)(*arguments)

    members = {name: passing(name) for name in _method_names(interface)} | {"__init__": start}
    members["__getattr__"] = lambda self, name: getattr(self._target, name)  # such as its type
    return with_locks(type(f"Synchronized{interface.__name__}", (interface,), members))
