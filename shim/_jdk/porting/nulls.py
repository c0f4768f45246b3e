"""Where Java throws for a null, and Python would go on or raise something else."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, TypeVar

from ..lang.exceptions import JavaAssertionError, OutOfMemoryError, StackOverflowError
from ..lang.objects import to_string
from ..lang.text import joined
from ..lang.throwables import ConcurrentModificationException, NullPointerException, Throwable

T = TypeVar("T")
_RAISED_NONE = "exceptions must derive from BaseException"


def nonnull(value: T | None) -> T:
    """Stands where Java unboxes a value, or switches on it."""
    if value is None:
        raise NullPointerException()
    return value


def text_of(text: object) -> str:
    """A `CharSequence` as a string."""
    return str(nonnull(text))


def concat(*parts: object) -> str:
    """`+` up to JDK 18, which turns no operand into text before it has evaluated all."""
    return joined("".join(map(to_string, parts)))


def closing(resource: Any) -> AbstractContextManager[Any]:
    """For a resource of a `try` that may be null."""
    return nullcontext() if resource is None else resource


@contextmanager
def java_errors() -> Iterator[None]:
    """Raises Java's exception for Python's on a `None`, a changed dict, or a full stack or heap."""
    try:
        yield
    except Throwable:
        raise
    except (AttributeError, TypeError) as error:
        if "None" not in str(error) and str(error) != _RAISED_NONE:
            raise
        javas = NullPointerException()._explained(str(error))
        for suppressed in vars(error).get("suppressed", ()):
            javas.addSuppressed(suppressed)
        raise javas.with_traceback(error.__traceback__) from None
    except AssertionError as error:  # of a ported test
        raise JavaAssertionError(str(error)).with_traceback(error.__traceback__) from None
    except RecursionError:
        raise StackOverflowError() from None
    except RuntimeError as error:
        if "during iteration" not in str(error):
            raise
        raise ConcurrentModificationException() from None
    except MemoryError:
        raise OutOfMemoryError("Java heap space") from None
