"""Each object's monitor, and the classes whose methods take it."""

from __future__ import annotations

import inspect
import threading
from collections.abc import Callable
from typing import Any, TypeVar

from ..porting.nulls import nonnull
from .exceptions import IllegalMonitorStateException
from .threads import check_interrupt, checked_seconds, wait_for

C = TypeVar("C", bound=type)
_monitors: dict[int, Monitor] = {}  # by the `id` of each object
_monitors_lock = threading.Lock()
_PROTOCOLS = "contains delitem eq getitem hash iter len repr setitem str".split()


class Monitor:
    """A lock that its owner may take again, and what threads wait on while they let go of it."""

    def __init__(self) -> None:
        self._free = threading.Lock()
        self.owner, self.holds = 0, 0
        self.users = 0  # how many hold or await it, where it is an object's
        self.waiting = Waiting(self)

    @property
    def is_held_here(self) -> bool:
        return self.owner == threading.get_ident()

    def acquire(self, seconds: float = -1) -> bool:
        if not (self.is_held_here or self._free.acquire(timeout=seconds)):
            return False
        self.owner = threading.get_ident()
        self.holds += 1
        return True

    def check_owner(self, message: str | None = None) -> None:
        if not self.is_held_here:
            raise IllegalMonitorStateException(message)

    def release(self) -> None:
        self.check_owner()
        self.holds -= 1
        if not self.holds:
            self.owner = 0
            self._free.release()


class Waiting:
    """The threads that wait for a signal under one lock."""

    def __init__(self, monitor: Monitor) -> None:
        self._monitor, self._changed = monitor, threading.Condition()
        self._tickets: list[object] = []

    def wait(self, seconds: float | None) -> bool:
        monitor = self._monitor
        monitor.check_owner()
        check_interrupt()
        self._tickets.append(ticket := object())
        holds, monitor.holds = monitor.holds, 1
        monitor.release()
        try:
            with self._changed:
                wait_for(self._changed, lambda: ticket not in self._tickets, seconds)
        finally:
            monitor.acquire()
            monitor.holds, is_signalled = holds, ticket not in self._tickets
            self._tickets = [each for each in self._tickets if each is not ticket]
        return is_signalled

    def signal(self, count: int | None = None) -> None:
        self._monitor.check_owner()
        with self._changed:
            del self._tickets[:count]
            self._changed.notify_all()


class synchronized:
    """`synchronized (owner) { ... }`, with `Object`'s methods for a thread that is inside one."""

    def __init__(self, owner: object) -> None:
        self._key = id(nonnull(owner))
        self._owner = owner  # so that its `id` stays its own

    def __enter__(self) -> None:
        with _monitors_lock:
            self._monitor = _monitors.get(self._key) or _monitors.setdefault(self._key, Monitor())
            self._monitor.users += 1
        self._monitor.acquire()

    def __exit__(self, *_: object) -> None:
        self._monitor.release()
        with _monitors_lock:
            self._monitor.users -= 1
            if not self._monitor.users:
                del _monitors[self._key]

    @staticmethod
    def _waiting_on(owner: object) -> Waiting:
        monitor = _monitors.get(id(nonnull(owner))) or Monitor()
        monitor.check_owner("current thread is not owner")
        return monitor.waiting

    @staticmethod
    def wait(owner: object, millis: int = 0) -> None:
        seconds = checked_seconds(millis)
        synchronized._waiting_on(owner).wait(seconds or None)

    @staticmethod
    def notify(owner: object) -> None:
        synchronized._waiting_on(owner).signal(1)

    @staticmethod
    def notifyAll(owner: object) -> None:
        synchronized._waiting_on(owner).signal()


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
