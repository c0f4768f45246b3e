"""Functional interfaces. Any callable is one, so their default methods take it as `self`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ..lang.equality import are_equal
from ..public import public

AnyFunction = Callable[..., Any]


class Functional:
    """Makes a class that implements the interface callable."""

    _method: str

    def __call__(self, *arguments: Any) -> Any:
        return getattr(self, self._method)(*arguments)


@public("java.lang")
class Runnable(Functional):
    _method = "run"


@public("java.util.concurrent", "Callable")
class JavaCallable(Functional):
    _method = "call"


@public("java.util.function")
class Supplier(Functional):
    _method = "get"


@public("java.util.function")
class Function(Functional):
    _method = "apply"

    @staticmethod
    def identity() -> AnyFunction:
        return lambda value: value

    def andThen(self: AnyFunction, after: AnyFunction) -> AnyFunction:
        return lambda *arguments: after(self(*arguments))

    def compose(self: AnyFunction, before: AnyFunction) -> AnyFunction:
        return lambda value: self(before(value))


@public("java.util.function")
class BinaryOperator(Function):
    @staticmethod
    def minBy(order: AnyFunction) -> AnyFunction:
        return lambda first, second: first if order(first, second) <= 0 else second

    @staticmethod
    def maxBy(order: AnyFunction) -> AnyFunction:
        return lambda first, second: first if order(first, second) >= 0 else second


@public("java.util.function")
class Consumer(Functional):
    _method = "accept"

    def andThen(self: AnyFunction, after: AnyFunction) -> AnyFunction:
        def both(*arguments: object) -> None:
            self(*arguments)
            after(*arguments)

        return both


@public("java.util.function")
class Predicate(Functional):
    _method = "test"

    def and_(self: AnyFunction, other: AnyFunction) -> AnyFunction:
        return lambda *arguments: self(*arguments) and other(*arguments)

    def or_(self: AnyFunction, other: AnyFunction) -> AnyFunction:
        return lambda *arguments: self(*arguments) or other(*arguments)

    def negate(self: AnyFunction) -> AnyFunction:
        return lambda *arguments: not self(*arguments)

    @staticmethod
    def not_(target: AnyFunction) -> AnyFunction:
        return lambda value: not target(value)

    @staticmethod
    def isEqual(target: object) -> AnyFunction:
        return lambda value: are_equal(target, value)


@public("com.google.common.base", "Predicate")
class GuavaPredicate(Predicate):
    _method = "apply"


class _Operator(Functional):
    identity, andThen, compose = staticmethod(Function.identity), Function.andThen, Function.compose


@public("java.util.function")
class IntUnaryOperator(_Operator):
    _method = "applyAsInt"


@public("java.util.function")
class LongUnaryOperator(_Operator):
    _method = "applyAsLong"


@public("java.util.function")
class DoubleUnaryOperator(_Operator):
    _method = "applyAsDouble"


@public("java.util.function")
class IntSupplier(Functional):
    _method = "getAsInt"


@public("java.util.function")
class LongSupplier(Functional):
    _method = "getAsLong"


@public("java.util.function")
class DoubleSupplier(Functional):
    _method = "getAsDouble"


@public("java.util.function")
class BooleanSupplier(Functional):
    _method = "getAsBoolean"
