"""The parameters of one ported method, and the way in for a caller in Python."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import chain, repeat
from typing import TYPE_CHECKING, Any

from ..nulls import java_errors
from .passage import Passage

if TYPE_CHECKING:
    from .types import Taking

_QUALIFIER = re.compile(r"\w*\.(?=\w)")


def signature(name: str, types: str) -> str:
    """The same in every module, however it reaches the classes."""
    return f"{name}({_QUALIFIER.sub('', types)})"


class Parameters:
    def __init__(self, function: Callable[..., Any], types: str, scope: dict[str, Any]) -> None:
        self.function, self.types, self._scope = function, types, scope
        code = function.__code__
        self.is_spread = bool(code.co_flags & inspect.CO_VARARGS)
        self.names = code.co_varnames[: code.co_argcount + self.is_spread]
        self._by_heir: dict[type, Parameters] = {}

    @cached_property
    def _takings(self) -> list[Taking]:
        from .types import takings  # much of the JDK, which a plain program does without

        return takings(self.types.removesuffix("..."), self._scope)

    def _as_inherited(self, arguments: Sequence[Any]) -> Parameters:
        """With the types to which the receiver's class has bound its type variables."""
        has_receiver = len(self.names) > len(self._takings)
        if not (has_receiver and hasattr(cls := type(arguments[0]), "_inherited")):
            return self
        if cls not in self._by_heir:
            bound = cls._inherited.get(signature(self.function.__name__, self.types))
            self._by_heir[cls] = Parameters(self.function, *bound) if bound else self
        return self._by_heir[cls]

    @cached_property
    def _places(self) -> list[tuple[Taking, str]]:
        """Each parameter after `self`, and its name in an error."""
        names = self.names[len(self.names) - len(self._takings) :]
        places = (f"{self.function.__qualname__}: {name}" for name in names)
        return list(zip(self._takings, places, strict=True))

    def _paired(self, arguments: Sequence[Any]) -> Iterator[tuple[Any, tuple[Taking, str]]]:
        places = chain(self._places, repeat(self._places[-1])) if self.is_spread else self._places
        return zip(arguments[len(self.names) - len(self._places) :], places, strict=False)

    def takes_count(self, count: int) -> bool:
        least = len(self.names) - self.is_spread - len(self.function.__defaults__ or ())
        return least <= count and (self.is_spread or count <= len(self.names))

    def fits(self, arguments: Sequence[Any]) -> bool:
        """Whether each is of its parameter's own kind, and so needs no stand-in."""
        return all(taking.fits(value) for value, (taking, _) in self._paired(arguments))

    def prepared(self, arguments: Sequence[Any]) -> Callable[[], Any]:
        """Converts the arguments, or refuses them. What it gives makes the call."""
        passage, function = Passage(), self.function
        taken = [
            passage.take(taking.convert, value, place)
            for value, (taking, place) in self._as_inherited(arguments)._paired(arguments)
        ]

        def call() -> Any:
            try:
                return function(*arguments[: len(arguments) - len(taken)], *taken)
            except (AttributeError, TypeError):
                with java_errors():
                    raise
            finally:
                passage.give_back()

        return call

    def call(self, arguments: Sequence[Any]) -> Any:
        return self.prepared(arguments)()
