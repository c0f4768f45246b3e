"""Java's exceptions, each with the Python base that fits it."""

from __future__ import annotations

import builtins
import sys
from collections.abc import Iterator
from typing import Any, TypeVar

from ..pickling import Reduced, open_state, reduce_to
from ..public import java_class_name, public

E = TypeVar("E", bound="Throwable")


@public("java.lang")
class Throwable(builtins.Exception):
    _pickled: tuple[str, ...] = ()  # attributes that a pickle holds, in this order
    explanation = ""

    def __init__(
        self, message: str | BaseException | None = None, cause: BaseException | None = None
    ) -> None:
        if isinstance(message, BaseException):
            cause, message = message, describe(message)
        builtins.Exception.__init__(self, *(() if message is None else (message,)))
        if cause is not None:
            self.__cause__ = cause

    def getMessage(self) -> str | None:
        return self.args[0] if self.args else None

    def getLocalizedMessage(self) -> str | None:
        return self.getMessage()

    def getCause(self) -> BaseException | None:
        return self.__cause__

    def initCause(self: E, cause: BaseException | None) -> E:
        if self.__cause__ is not None:
            given = "a null" if cause is None else describe(cause)
            raise IllegalStateException(f"Can't overwrite cause with {given}", self)
        if cause is self:
            raise IllegalArgumentException("Self-causation not permitted", self)
        self.__cause__ = cause
        return self

    def addSuppressed(self, exception: BaseException) -> None:
        if exception is self:
            raise IllegalArgumentException("Self-suppression not permitted", self)
        vars(self).setdefault("suppressed", []).append(exception)

    def getSuppressed(self) -> list[BaseException]:
        return list(vars(self).get("suppressed", ()))

    def equals(self, other: object) -> bool:
        return self is other

    def toString(self) -> str:
        name, message = java_class_name(type(self)), self.getLocalizedMessage()
        return name if message is None else f"{name}: {message}"

    def printStackTrace(self, file: Any = None) -> None:
        """In Java's form, with Python's frames."""
        for line in _trace(self, "", "", set()):
            file.println(line) if hasattr(file, "println") else print(line, file=file or sys.stderr)

    def _explained(self: E, explanation: str) -> E:
        """Adds help that `str()` shows, while `getMessage()` stays Java's, which is often null."""
        self.explanation = explanation
        return self

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.explanation, self.getMessage())))

    def __reduce__(self) -> Reduced:
        details = tuple(getattr(self, name) for name in self._pickled)
        added = {name: value for name, value in vars(self).items() if name not in self._pickled}
        return reduce_to(type(self), self.getMessage(), self.__cause__, details, added)

    def __setstate__(self, state: Any) -> None:
        message, cause, details, added = open_state(state)
        Throwable.__init__(self, message, cause)
        vars(self).update(zip(self._pickled, details, strict=True), **added)


def _trace(error: BaseException, caption: str, indent: str, seen: set[int]) -> Iterator[str]:
    import traceback  # slow to load, and seldom needed

    seen.add(id(error))
    yield f"{indent}{caption}{describe(error)}"
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        yield f"{indent}\tat {frame.name}({frame.filename}:{frame.lineno})"
    for other in vars(error).get("suppressed", ()):
        yield from () if id(other) in seen else _trace(other, "Suppressed: ", f"{indent}\t", seen)
    if error.__cause__ and id(error.__cause__) not in seen:
        yield from _trace(error.__cause__, "Caused by: ", indent, seen)


def describe(error: BaseException) -> str:
    return error.toString() if isinstance(error, Throwable) else f"{type(error).__name__}: {error}"


@public("java.lang", "Exception")
class JavaException(Throwable): ...


@public("java.lang")
class RuntimeException(JavaException): ...


@public("java.lang")
class NullPointerException(RuntimeException, TypeError): ...


@public("java.lang")
class ClassCastException(RuntimeException, TypeError): ...


@public("java.lang")
class UnsupportedOperationException(RuntimeException, TypeError): ...


@public("java.lang")
class IllegalArgumentException(RuntimeException, ValueError): ...


@public("java.lang")
class NumberFormatException(IllegalArgumentException): ...


@public("java.lang")
class IllegalStateException(RuntimeException, RuntimeError): ...


@public("java.lang")
class ArithmeticException(RuntimeException, ArithmeticError): ...


@public("java.lang")
class IndexOutOfBoundsException(RuntimeException, IndexError): ...


@public("java.lang")
class ArrayIndexOutOfBoundsException(IndexOutOfBoundsException): ...


@public("java.util")
class NoSuchElementException(RuntimeException, LookupError): ...


@public("java.util")
class ConcurrentModificationException(RuntimeException, RuntimeError): ...


@public("java.io")
class IOException(JavaException, OSError): ...


@public("java.io")
class UnsupportedEncodingException(IOException, LookupError): ...


@public("java.text", "ParseException")
class TimeParseException(JavaException, ValueError):
    """What `Timestamps.parse` and `Durations.parse` throw."""

    _pickled = ("_offset",)

    def __init__(self, message: str, errorOffset: int = 0) -> None:
        super().__init__(message)
        self._offset = errorOffset

    def getErrorOffset(self) -> int:
        return self._offset


def out_of_bounds(index: int, size: int) -> IndexOutOfBoundsException:
    return IndexOutOfBoundsException(f"Index {index} out of bounds for length {size}")
