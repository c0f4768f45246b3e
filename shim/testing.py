"""Assertions and Hypothesis strategies for your own tests.

Installing protoshim also gives pytest the fixture `shim_java`, which is this module. It skips the
test where there is no JVM, or fails it if the variable `CI` is set.
"""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING, Any, TypeVar

from ._runtime.api import (
    Builder,
    Message,
    MessageOrBuilder,
    check_bytes,
    message_of,
    watching,
    wrong_type,
)
from .conformance import check
from .conformance._files import layout_of_class
from .conformance._generate import random_input, random_message
from .conformance._sides import Mirror, Mismatch

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

__all__ = ["assert_java_would_write", "assert_matches_java", "messages", "wire_inputs"]

M = TypeVar("M", bound=Message)


def assert_matches_java(subject: MessageOrBuilder | Callable[[], Any]) -> Any:
    """Fails, with the fields that differ, unless real Java does as the shim does.

    Given a function of no arguments, each call that it makes on a message or a builder is made on
    Java's class too, and each result or exception is compared. Its result is returned. Given a
    message, Java's setters rebuild it, and its bytes and text are compared.
    """
    __tracebackhide__ = True
    from ._spelling.building import rebuild

    if isinstance(subject, MessageOrBuilder):
        message = message_of(subject, "assert_matches_java")
        copy = assert_matches_java(lambda: rebuild(message))
        if copy.toByteArray() != message.toByteArray():  # the bytes that it kept are not Java's
            from .conformance import diff

            found = diff(message.toByteArray(), copy.toByteArray(), type(message))
            if set(found.causes) != {"NaN bits"}:  # no setter takes a signalling NaN
                raise Mismatch("the bytes differ\n" + found.describe(("the shim", "Java")))
        return subject
    if not callable(subject) or isinstance(subject, type):
        raise wrong_type(subject, "assert_matches_java", "a message or a function")
    mirror, failures = Mirror(), []

    def remembering(*call: Any) -> Any:
        try:
            return mirror(*call)
        except Mismatch as failure:  # in case the function swallows it
            failures.append(failure)
            raise

    with watching(remembering):
        result = subject()
    if failures:
        raise failures[0]
    if not mirror.calls:
        reason = "; ".join(mirror.skipped) or "the function made no call on a message or a builder"
        raise Mismatch(f"{reason}, so nothing was checked")
    for item in result if isinstance(result, (list, tuple)) else [result]:
        if isinstance(item, MessageOrBuilder):
            built = mirror.call(item, "buildPartial") if isinstance(item, Builder) else item
            mirror.call(built, "toByteArray")
            mirror.call(built, "toString")
    return result


def assert_java_would_write(data: bytes, cls: type[Message]) -> None:
    """Fails, with the fields that differ, unless Java would write `data` back. Needs no JVM."""
    __tracebackhide__ = True
    finding = check(check_bytes(data, "assert_java_would_write"), cls, jvm=False)
    if finding.verdict != "identical":
        reasons = finding.describe(("yours", "Java"))
        raise Mismatch(f"Java would not write these bytes ({finding.verdict})\n{reasons}")


def _randoms(cls: type[Message]) -> SearchStrategy[Random]:
    layout_of_class(cls)
    try:
        from hypothesis import strategies
    except ImportError:
        raise ImportError(
            "Strategies need Hypothesis: install protoshim's `testing` extra."
        ) from None
    return strategies.randoms()


def messages(cls: type[M], depth: int = 3) -> SearchStrategy[M]:
    """A Hypothesis strategy for messages of `cls`, with sub-messages down to `depth` levels."""
    return _randoms(cls).map(lambda rng: random_message(cls, rng, depth))


def wire_inputs(cls: type[Message]) -> SearchStrategy[bytes]:
    """A Hypothesis strategy for input to a parser of `cls`: valid, oddly written or malformed."""
    return _randoms(cls).map(lambda rng: random_input(cls._layout, rng)[1])
