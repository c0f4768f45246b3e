"""What in a program's words is the JVM's own, and so is left out of a comparison."""

from __future__ import annotations

import re
from itertools import zip_longest

_IDENTITY = re.compile(r"(?<=[\w;\]])@[0-9a-f]{5,8}\b")
_LAST_WORDS = re.compile(r'(?ms)^(Exception in thread "main"|Traceback \(most recent call).*')
_NOT_THE_PROGRAMS = re.compile(r"(?m)^(\t+(at |\.\.\. \d+ more)|Picked up \w+_OPTIONS).*\n")
# The JVM words these two by the program's bytecode.
_WORDED_BY_THE_JVM = re.compile(r"(java\.lang\.(?:NullPointer|ClassCast)Exception)[^\r\n]*")


def without_identities(text: str) -> str:
    """As in `ByteString@5e91993f`."""
    return _IDENTITY.sub("@", text)


def own_words(errors: str) -> str:
    """Of standard error. An uncaught exception is compared by itself."""
    errors = _NOT_THE_PROGRAMS.sub("", _LAST_WORDS.sub("", errors))
    return without_identities(_WORDED_BY_THE_JVM.sub(r"\1", errors))


def first_other_lines(java: str, python: str) -> str:
    """Of two texts that differ."""
    pairs = zip_longest(java.splitlines(True), python.splitlines(True))
    lines = next(pair for pair in pairs if pair[0] != pair[1])
    return "  Java    {}\n  Python  {}".format(
        *(repr(x[:240]) if x else "(the end)" for x in lines)
    )
