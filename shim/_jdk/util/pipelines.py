"""The half of a stream that hands out no other container."""

from __future__ import annotations

import builtins
import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Generic, TypeVar

from ..compat import Self
from ..lang.equality import identity
from ..lang.throwables import IllegalArgumentException, IllegalStateException, NullPointerException
from .comparators import Comparison, sort_key
from .iterators import JavaIterator

E = TypeVar("E")
S = TypeVar("S", bound="Pipeline[Any]")


class Pipeline(Generic[E]):
    def __init__(self, source: Iterable[E], java_type: str = "") -> None:
        if source is None:
            raise NullPointerException()
        self._source: Iterable[E] | None = source
        self._java_type = java_type

    def __iter__(self) -> Iterator[E]:
        source, self._source = self._source, None
        if source is None:
            raise IllegalStateException("stream has already been operated upon or closed")
        return iter(source)

    @classmethod
    def of(cls, *elements: E) -> Self:
        return cls(elements)

    @classmethod
    def empty(cls) -> Self:
        return cls(())

    @classmethod
    def generate(cls, supplier: Callable[[], E]) -> Self:
        return cls(supplier() for _ in itertools.count())

    @classmethod
    def iterate(cls, seed: E, *functions: Callable[[E], Any]) -> Self:
        """Takes `(seed, next)` or `(seed, hasNext, next)`."""
        endless = cls(itertools.accumulate(itertools.repeat(seed), lambda e, _: functions[-1](e)))
        return endless.takeWhile(functions[0]) if len(functions) > 1 else endless

    def close(self) -> None:
        self._source = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    @staticmethod
    def concat(first: S, second: S) -> S:
        return first._then(itertools.chain(iter(first), iter(second)))

    def _then(self, elements: Iterable[E]) -> Self:
        return type(self)(elements, self._java_type)

    def filter(self, test: Callable[[E], object]) -> Self:
        return self._then(builtins.filter(test, self))

    def sorted(self, comparator: Comparison[E] | None = None) -> Self:
        def when_asked(elements: Iterator[E]) -> Iterator[E]:
            yield from builtins.sorted(elements, key=sort_key(comparator))

        return self._then(when_asked(iter(self)))

    def distinct(self) -> Self:
        seen: set[object] = set()

        def is_new(element: object) -> bool:
            before = len(seen)
            seen.add(identity(element))
            return len(seen) > before

        return self.filter(is_new)

    def peek(self, action: Callable[[E], object]) -> Self:
        return self.filter(lambda element: action(element) or True)

    def limit(self, maxSize: int) -> Self:
        return self._then(itertools.islice(self, _count(maxSize)))

    def skip(self, n: int) -> Self:
        return self._then(itertools.islice(self, _count(n), None))

    def takeWhile(self, test: Callable[[E], object]) -> Self:
        return self._then(itertools.takewhile(test, self))

    def dropWhile(self, test: Callable[[E], object]) -> Self:
        return self._then(itertools.dropwhile(test, self))

    def sequential(self) -> Self:
        return self

    def forEach(self, action: Callable[[E], object]) -> None:
        for element in self:
            action(element)

    def iterator(self) -> JavaIterator[E]:
        return JavaIterator(self)

    def count(self) -> int:
        return builtins.sum(1 for _ in self)

    def anyMatch(self, test: Callable[[E], object]) -> bool:
        return any(builtins.map(test, self))

    def allMatch(self, test: Callable[[E], object]) -> bool:
        return all(builtins.map(test, self))

    def noneMatch(self, test: Callable[[E], object]) -> bool:
        return not self.anyMatch(test)

    def toArray(self, generator: object = None) -> list[E]:
        return list(self)

    parallel = unordered = sequential
    forEachOrdered = forEach


def _count(n: int) -> int:
    if n < 0:
        raise IllegalArgumentException(str(n))
    return n
