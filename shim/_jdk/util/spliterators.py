"""`Spliterator`, as far as the way from an iterator to a stream."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain
from typing import Generic, TypeVar

from ..lang.objects import boxed_elements
from ..porting.nulls import nonnull
from ..public import public
from .containers import Stream

T = TypeVar("T")


@public("java.util")
class Spliterator(Generic[T]):
    def __init__(self, elements: Iterable[T]) -> None:
        self._elements = chain(boxed_elements(nonnull(elements)))  # late, and only once


@public("java.util")
class Spliterators:
    @staticmethod
    def spliteratorUnknownSize(elements: Iterable[T], characteristics: int) -> Spliterator[T]:
        return Spliterator(elements)


@public("java.util.stream")
class StreamSupport:
    @staticmethod
    def stream(source: Spliterator[T], is_parallel: bool) -> Stream[T]:
        return Stream(source._elements)
