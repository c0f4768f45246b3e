"""Picks one of a method's overloads by its arguments. `typing.overload` only declares them."""

from __future__ import annotations

import inspect
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from ...public import PORTED
from .parameters import Parameters

F = TypeVar("F", bound=Callable[..., Any])
_defining = threading.local()  # its `latest` are the last few methods with one name


def note(overload: Parameters) -> None:
    earlier, name = getattr(_defining, "latest", []), overload.function.__qualname__
    _defining.latest = [*(x for x in earlier if x.function.__qualname__ == name), overload]


def _bound(
    overloads: Sequence[Parameters], args: tuple[Any, ...], kwargs: dict[str, Any]
) -> Iterator[tuple[Parameters, tuple[Any, ...]]]:
    for overload in overloads:
        try:
            bound = inspect.signature(overload.function).bind(*args, **kwargs)
        except TypeError:
            continue
        bound.apply_defaults()
        yield overload, bound.args


def _from_python(overloads: Sequence[Parameters], args: tuple[Any, ...], kwargs: Any) -> Any:
    """One that takes the values as they are comes before one that must convert them."""
    refusals: list[Exception] = []
    fitting = sorted(_bound(overloads, args, kwargs), key=lambda pair: not pair[0].fits(pair[1]))
    for overload, arguments in fitting:
        try:
            call = overload.prepared(arguments)
        except (TypeError, OverflowError) as refusal:
            refusals.append(refusal)
        else:
            return call()
    if len(refusals) == 1 or (refusals and isinstance(refusals[0], OverflowError)):
        raise refusals[0]
    forms = " or ".join(f"({each.types})" for each in overloads)
    raise TypeError(f"{overloads[0].function.__qualname__} takes {forms}")


def dispatch(declaration: F) -> F:
    """For the `def` after a method's overloads, which have `accepts`. The first that fits runs."""
    name, latest = declaration.__qualname__, vars(_defining).pop("latest", [])
    overloads = [each for each in latest if each.function.__qualname__ == name]
    chosen: dict[tuple[type, ...], Callable[..., Any]] = {}

    def call(*args: Any, **kwargs: Any) -> Any:
        if kwargs or PORTED not in sys._getframe(1).f_globals:
            return _from_python(overloads, args, kwargs)
        if (function := chosen.get(classes := tuple(map(type, args)))) is None:
            counted = [each for each in overloads if each.takes_count(len(args))]
            fitting = counted if len(counted) == 1 else [x for x in counted if x.fits(args)]
            if not fitting:  # the port has been edited
                return _from_python(overloads, args, kwargs)
            function = chosen[classes] = fitting[0].function
        return function(*args)

    entry: Any = call
    entry.overloads, entry.__name__, entry.__qualname__ = overloads, declaration.__name__, name
    entry.__module__ = declaration.__module__
    entry.__doc__ = "\n\n".join(filter(None, (inspect.getdoc(x.function) for x in overloads)))
    same: F = entry
    return same
