"""Comparisons of values and of collections. With `deep`, arrays are equal by their elements."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Any

from .._jdk.lang.characters import Character
from .._jdk.lang.objects import boxed_elements, compare
from .._jdk.porting.arrays import Array, ByteArray
from .._jdk.porting.marks import exact, with_boxes
from .._jdk.util.objects import Objects

Values = Iterable[Any]
Same = Callable[[Any, Any], bool]


def elements(values: Values) -> list[Any]:
    """Each in its box, so that a `Long` is told from an `Integer`."""
    return list(boxed_elements(values))


def is_close(expected: float, actual: float, delta: float) -> bool:
    return compare(expected, actual) == 0 or abs(expected - actual) <= delta


def _primitive_code(array: Any) -> str:
    return str(array._code) if len(array._code) == 1 else ""


def _equals(first: object, second: object) -> bool:
    return Objects.equals(exact(first), second)


def deep_equals(first: Any, second: Any, delta: float | None = None) -> bool:
    if all(isinstance(each, (Array, ByteArray)) for each in (first, second)):
        is_alike = _primitive_code(first) == _primitive_code(second) and len(first) == len(second)
        return is_alike and all(deep_equals(*x, delta) for x in zip(first, second, strict=True))
    if delta is None or first is None or second is None:
        return _equals(first, second)
    return is_close(first, second, delta)


def _integral(value: object) -> int | None:
    if isinstance(value, Character):
        return ord(str(value))
    return int(value) if isinstance(value, int) and not isinstance(value, bool) else None


def truth_equals(actual: object, expected: object) -> bool:
    """Truth takes whole numbers of any class for equal, and an `Integer` for a real number."""
    if None not in (numbers := (_integral(actual), _integral(expected))):
        return numbers[0] == numbers[1]
    if isinstance(actual, float) and type(expected) is int:
        return compare(float(actual), float(expected)) == 0
    return deep_equals(actual, expected)


def _sameness(deep: bool) -> Same:
    return deep_equals if deep else _equals


def _takes_each(actual: list[Any], expected: list[Any], same: Same) -> bool:
    """Whether each expected element finds one of its own."""
    left = list(actual)
    for wanted in expected:
        if (at := next((i for i, x in enumerate(left) if same(x, wanted)), None)) is None:
            return False
        del left[at]
    return True


def has_exactly(
    actual: Values, expected: Values, in_order: bool = False, deep: bool = False
) -> bool:
    found, wanted, same = elements(actual), elements(expected), _sameness(deep)
    if len(found) != len(wanted):
        return False
    return all(map(same, found, wanted)) if in_order else _takes_each(found, wanted, same)


def has_all(
    actual: Values,
    expected: Values,
    in_order: bool = False,
    counted: bool = False,
    deep: bool = False,
) -> bool:
    """With `counted`, what is expected twice must be there twice."""
    found, wanted, same = elements(actual), elements(expected), _sameness(deep)
    if counted and not in_order:
        return _takes_each(found, wanted, same)
    source = iter(found) if in_order else found
    return all(any(same(each, x) for each in source) for x in wanted)


def has_any(actual: Values, expected: Values, deep: bool = False) -> bool:
    wanted, same = elements(expected), _sameness(deep)
    return any(same(each, x) for each in elements(actual) for x in wanted)


def has_only(actual: Values, expected: Values, deep: bool = False) -> bool:
    return has_all(actual, expected, deep=deep) and has_all(expected, actual, deep=deep)


def has_duplicates(actual: Values, deep: bool = False) -> bool:
    found, same = elements(actual), _sameness(deep)
    return any(same(each, other) for at, each in enumerate(found) for other in found[:at])


def has_entry(actual: Any, key: object, value: object, deep: bool = False) -> bool:
    pairs, same = with_boxes(actual).items(), _sameness(deep)
    return any(same(k, key) and same(v, value) for k, v in pairs)


def is_sorted(actual: Values, strictly: bool = False) -> bool:
    return all(compare(*pair) < (0 if strictly else 1) for pair in pairwise(elements(actual)))
