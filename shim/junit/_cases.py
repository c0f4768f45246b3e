"""The cases of a parameterized test that come from the program's own code."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cached_property
from typing import Any

from .._jdk.porting.arithmetic import float32
from .._jdk.porting.arrays import Array
from ._values import elements

Source = Callable[[], Iterable[Any]] | Iterable[Any]
_WIDENED: dict[str, Callable[[Any], object]] = {"double": float, "float": float32, "char": str}
_WIDENED |= dict.fromkeys(("byte", "short", "int", "long"), int)
_TAKE_TEXT = ("String", "CharSequence", "Object", "Comparable", "Serializable", "char")


def _argument(value: object, type: str) -> object:
    if isinstance(value, str) and type not in _TAKE_TEXT:
        raise NotImplementedError(f"cannot port the conversion of {value!r} to {type}")
    return _WIDENED[type](value) if type in _WIDENED and value is not None else value


class cases(Collection[Any]):
    """Asks its sources when pytest collects, since their class has no name before that."""

    def __init__(self, types: str, *sources: Source) -> None:
        """`types` are those of the test's parameters, in Java."""
        self._types, self._sources = types.split(", "), sources

    def _case(self, given: Any) -> object:
        is_row = isinstance(given, tuple) or (isinstance(given, Array) and len(given._code) > 1)
        row = tuple(map(_argument, given if is_row else [given], self._types))
        return row if self._types[1:] else row[0]

    @cached_property
    def _cases(self) -> list[object]:
        given = (source() if callable(source) else source for source in self._sources)
        return [self._case(each) for values in given for each in elements(values)]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._cases)

    def __len__(self) -> int:
        return len(self._cases)

    def __contains__(self, case: object) -> bool:
        return case in self._cases
