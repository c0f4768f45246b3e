"""What a ported test needs where no operator of Python's has the meaning of Java's assertion."""

from .._jdk.lang.threads import Thread
from ._actions import Executable, ThrowingCallable, ThrowingRunnable, ThrowingSupplier
from ._cases import cases
from ._messages import messages_match
from ._rules import ExpectedException, TemporaryFolder
from ._thrown import caught_from, thrown_by
from ._values import (
    deep_equals,
    elements,
    has_all,
    has_any,
    has_duplicates,
    has_entry,
    has_exactly,
    has_only,
    is_close,
    is_sorted,
    truth_equals,
)

Thread.are_awaited = False  # as in a build, an executor that a test leaves open holds up nothing

__all__ = [
    "Executable",
    "ExpectedException",
    "TemporaryFolder",
    "ThrowingCallable",
    "ThrowingRunnable",
    "ThrowingSupplier",
    "cases",
    "caught_from",
    "deep_equals",
    "elements",
    "has_all",
    "has_any",
    "has_duplicates",
    "has_entry",
    "has_exactly",
    "has_only",
    "is_close",
    "is_sorted",
    "messages_match",
    "thrown_by",
    "truth_equals",
]
