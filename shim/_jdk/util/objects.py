"""`Objects`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from ..io.binary import check_range
from ..lang.boxes import Number
from ..lang.characters import Character
from ..lang.equality import are_equal
from ..lang.objects import hash_code, to_string
from ..lang.throwables import NullPointerException, out_of_bounds
from ..public import public
from .containers import JavaList

T = TypeVar("T")


@public("java.util")
class Objects:
    hashCode = staticmethod(hash_code)

    @staticmethod
    def equals(first: Any, second: Any) -> bool:
        if isinstance(first, (int, float)):
            return Number.equals(first, second)
        if isinstance(first, str) and isinstance(first, Character) != isinstance(second, Character):
            return False
        return first is second or (first is not None and are_equal(first, second))

    @staticmethod
    def hash(*values: object) -> int:
        return JavaList(values).hashCode()

    @staticmethod
    def toString(value: object, nullDefault: str = "null") -> str:
        return nullDefault if value is None else to_string(value)

    @staticmethod
    def isNull(value: object) -> bool:
        return value is None

    @staticmethod
    def nonNull(value: object) -> bool:
        return value is not None

    @staticmethod
    def compare(first: T, second: T, order: Callable[[T, T], int]) -> int:
        return 0 if first is second else order(first, second)

    @staticmethod
    def requireNonNull(value: T | None, message: str | Callable[[], str] | None = None) -> T:
        if value is None:
            raise NullPointerException(message() if callable(message) else message)
        return value

    @staticmethod
    def requireNonNullElse(value: T | None, default: T) -> T:
        return Objects.requireNonNull(default if value is None else value, "defaultObj")

    @staticmethod
    def requireNonNullElseGet(value: T | None, supplier: Callable[[], T]) -> T:
        return Objects.requireNonNull(supplier() if value is None else value, "supplier.get()")

    @staticmethod
    def checkIndex(index: int, length: int) -> int:
        if not 0 <= index < length:
            raise out_of_bounds(index, length)
        return index

    @staticmethod
    def checkFromIndexSize(start: int, size: int, length: int) -> int:
        check_range(start, size, length)
        return start
