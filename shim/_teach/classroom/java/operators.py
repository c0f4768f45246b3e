"""Operators and casts."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any

from .... import java
from ...._runtime.api import JavaEnum, java_class_name, joined
from ....java.lang import Class, ClassCastException
from .library import classes, common_type, is_subtype
from .syntax import Node, Refusal, outside
from .types import BOOLEAN, INT, LONG, NULL, OBJECT, STRING, VOID, Type, promoted
from .values import Typed, computed, converted, converts, fits_as_constant, mismatch, wrap_of

Operation = Callable[[Any, Any], Any]
_ARITHMETIC: dict[str, Operation] = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_BITWISE: dict[str, Operation] = {"&": operator.and_, "|": operator.or_, "^": operator.xor}
_OF_INTEGERS: dict[str, Operation] = {**_ARITHMETIC, **_BITWISE, "/": java.div, "%": java.rem}
_OF_REALS: dict[str, Operation] = {**_ARITHMETIC, "/": java.fdiv, "%": java.frem}
_EQUALITY: dict[str, Operation] = {"==": operator.eq, "!=": operator.ne}
_ORDER: dict[str, Operation] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def _applied(result: Type, operation: Operation, left: Typed, right: Typed) -> Typed:
    first, second, wrap = left.run, right.run, wrap_of(result)
    return computed(result, lambda frame: wrap(operation(first(frame), second(frame))), left, right)


def _shift(sign: str, left: Typed, right: Typed) -> Typed:
    type = promoted(left.type)
    bits = 64 if type == LONG else 32

    def shifted(number: int, distance: int) -> int:
        number = number % (1 << bits) if sign == ">>>" else number
        return number << distance % bits if sign == "<<" else number >> distance % bits

    return _applied(type, shifted, converted(left, type), converted(right, LONG))


def _concatenation(left: Typed, right: Typed) -> Typed:
    first, second = (converted(each, OBJECT).run for each in (left, right))
    return computed(
        STRING,
        lambda frame: joined(java.to_string(first(frame)) + java.to_string(second(frame))),
        left,
        right,
    )


def _identity(node: Node, sign: str, left: Typed, right: Typed) -> Typed:
    types = left.type, right.type
    if not (is_subtype(*types) or is_subtype(*types[::-1])):
        raise Refusal(node, f"incomparable types: {left.type} and {right.type}")
    if NULL not in types and not (left.type.cls and issubclass(left.type.cls, JavaEnum)):
        raise outside(node, f"{sign} for two objects, which asks if they are one. Use equals")
    return _applied(BOOLEAN, operator.is_ if sign == "==" else operator.is_not, left, right)


def _of_booleans(sign: str, left: Typed, right: Typed) -> Typed | None:
    first, second = left.run, right.run
    if sign == "&&":
        return computed(BOOLEAN, lambda frame: first(frame) and second(frame), left, right)
    if sign == "||":
        return computed(BOOLEAN, lambda frame: first(frame) or second(frame), left, right)
    operation = (_BITWISE | _EQUALITY).get(sign)
    return _applied(BOOLEAN, operation, left, right) if operation else None


def _of_numbers(sign: str, left: Typed, right: Typed) -> Typed | None:
    type = promoted(left.type, right.type)
    if sign in ("<<", ">>", ">>>"):
        return _shift(sign, left, right) if type.is_integral else None
    left, right = converted(left, type), converted(right, type)
    if comparison := (_EQUALITY | _ORDER).get(sign):
        return _applied(BOOLEAN, comparison, left, right)
    operation = (_OF_INTEGERS if type.is_integral else _OF_REALS).get(sign)
    return _applied(type, operation, left, right) if operation else None


def binary(node: Node, sign: str, left: Typed, right: Typed) -> Typed:
    types, found = (left.type, right.type), None
    if VOID in types:
        raise Refusal(node, "'void' type not allowed here")
    if sign == "+" and STRING in types:
        return _concatenation(left, right)
    if sign in _EQUALITY and not any(each.is_primitive for each in types):
        return _identity(node, sign, left, right)
    if all(each.is_numeric for each in types):
        found = _of_numbers(sign, left, right)
    elif all(each.unboxed == BOOLEAN for each in types):
        found = _of_booleans(sign, converted(left, BOOLEAN), converted(right, BOOLEAN))
    if found is None:
        raise Refusal(
            node, f"bad operand types for binary operator '{sign}': {left.type} and {right.type}"
        )
    return found


def unary(node: Node, sign: str, operand: Typed) -> Typed:
    given = operand.type.unboxed
    if not {"!": given == BOOLEAN, "~": given.is_integral}.get(sign, given.is_numeric):
        raise Refusal(node, f"bad operand type {operand.type} for unary operator '{sign}'")
    type = BOOLEAN if sign == "!" else promoted(given)
    operations: dict[str, Any] = {
        "!": operator.not_,
        "~": operator.invert,
        "-": operator.neg,
        "+": operator.pos,
    }
    operation, run, wrap = operations[sign], converted(operand, type).run, wrap_of(type)
    return computed(type, lambda frame: wrap(operation(run(frame))), operand)


def _type_of_choice(first: Typed, second: Typed) -> Type:
    a, b = first.type, second.type
    if a == b:
        return a
    if a.unboxed == b.unboxed:
        return a.unboxed
    if not (a.is_numeric and b.is_numeric):
        return common_type(a.boxed, b.boxed)
    for one, other in ((first, b.unboxed), (second, a.unboxed)):
        is_byte_and_short = (one.type.unboxed.name, other.name) == ("byte", "short")
        if is_byte_and_short or (one.type == INT and fits_as_constant(one, other)):
            return other
    return promoted(a, b)


def choice(node: Node, test: Typed, first: Typed, second: Typed) -> Typed:
    if VOID in (first.type, second.type):
        raise Refusal(node, "incompatible types: bad type in conditional expression")
    type = _type_of_choice(first, second)
    is_true, one, other = test.run, converted(first, type).run, converted(second, type).run
    return computed(
        type, lambda frame: (one if is_true(frame) else other)(frame), test, first, second
    )


def _narrowed(value: Typed, target: Type) -> Typed:
    """A cast that is checked when it runs."""
    known = classes().get(target.name)
    cls = target.cls or (known.python_class if known else object)
    cls = object if target.arguments else cls

    def run(frame: dict[str, Any]) -> Any:
        if not ((found := value.run(frame)) is None or isinstance(found, cls)):
            raise ClassCastException(
                f"{java_class_name(Class.of(found))} cannot be cast to {target}"
            )
        return found

    return Typed(target, run)


def cast(node: Node, value: Typed, target: Type) -> Typed:
    source = value.type
    is_numeric = (
        source.is_primitive and target.is_primitive and source.is_numeric and target.is_numeric
    )
    if is_numeric or converts(source, target):
        return converted(value, target)
    if source.is_primitive or source == VOID or not is_subtype(target.boxed, source):
        raise Refusal(node, mismatch(source, target))
    return converted(_narrowed(value, target.boxed), target)
