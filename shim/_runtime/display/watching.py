"""Lets tools see the calls on messages and builders. Methods are wrapped only while one watches."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial, wraps
from inspect import signature
from types import FunctionType
from typing import Any

from ..classes import assembly
from ..messages.accessors.common import Method
from ..messages.base import Message
from ..messages.reflection import MessageOrBuilder
from ..wire.serializable import MessageLite

# Gets the receiver (a class, for a static method), the method's name, its arguments, and a
# function that makes the call with the arguments that it is given. It returns that one's result.
Watcher = Callable[[Any, str, tuple[object, ...], Method], object]
PARSE_INTO = "_parse_with"  # the one private method that is watched: text or JSON is merged

_lock = threading.RLock()
_originals: dict[tuple[type, str], object] = {}
_watching = 0


class _ThreadState(threading.local):
    watchers: tuple[Watcher, ...] = ()


_state = _ThreadState()


def _call(
    watchers: tuple[Watcher, ...], function: Method, receiver: object, name: str, *given: object
) -> object:
    if not watchers:
        return function(receiver, *given)
    rest = partial(_call, watchers[1:], function, receiver, name)
    return watchers[0](receiver, name, given, rest)


def _wrapped(function: Method, name: str) -> Method:
    """Kept, since a suite watches thousands of times; on the function, so that both are freed."""
    known: dict[str, Method] = vars(function).setdefault("_watched", {})
    return known.get(name) or known.setdefault(name, _watched(function, name))


def _watched(function: Method, name: str) -> Method:
    @wraps(function)
    def watched(receiver: object, *arguments: object, **named: object) -> object:
        watchers = _state.watchers
        if not watchers:
            return function(receiver, *arguments, **named)
        if named:
            arguments = signature(function).bind(receiver, *arguments, **named).args[1:]
        _state.watchers = ()  # what the method or a watcher calls in turn is not the user's call
        try:
            return _call(watchers, function, receiver, name, *arguments)
        finally:
            _state.watchers = watchers

    return watched


def _wrap_class(cls: type) -> None:
    for name, member in list(vars(cls).items()):
        if (name.startswith("_") and name != PARSE_INTO) or (cls, name) in _originals:
            continue
        if isinstance(member, (FunctionType, classmethod)):
            _originals[cls, name] = member
            is_static = isinstance(member, classmethod)
            wrapper = _wrapped(member.__func__ if isinstance(member, classmethod) else member, name)
            setattr(cls, name, classmethod(wrapper) if is_static else wrapper)


def _wrap_family(cls: type) -> None:
    _wrap_class(cls)
    subclasses: list[type] = cls.__subclasses__()
    for subclass in subclasses:
        _wrap_family(subclass)


def _on_new_class(cls: type[Message]) -> None:
    with _lock:
        for made in (cls, cls.Builder, getattr(cls, "_or_builder", cls)):
            if _watching:
                _wrap_class(made)


@contextmanager
def watching(watcher: Watcher) -> Iterator[None]:
    """Shows `watcher` each call that this thread makes, but not the calls inside those."""
    global _watching
    with _lock:
        _watching += 1
        if _watching == 1:
            assembly.listeners.append(_on_new_class)
            _wrap_family(MessageOrBuilder)
            _wrap_class(MessageLite)
    outer, _state.watchers = _state.watchers, (*_state.watchers, watcher)
    try:
        yield
    finally:
        _state.watchers = outer
        with _lock:
            _watching -= 1
            if not _watching:
                assembly.listeners.remove(_on_new_class)
                for (cls, name), member in _originals.items():
                    setattr(cls, name, member)
                _originals.clear()
