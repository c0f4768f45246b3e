"""Java's names as Python can have them."""

from __future__ import annotations

import builtins
import keyword
import re
import unicodedata
from collections.abc import Container, Iterator
from itertools import count

_BUILTINS = {name for name in dir(builtins) if not name.startswith("_")}
_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")


def identifier(java: str) -> str:
    fits = (f"_{c}".isidentifier() and unicodedata.normalize("NFKC", c) == c for c in java)
    name = "".join(
        c if ok else "_" if c == "$" else f"_u{ord(c):04x}"
        for c, ok in zip(java, fits, strict=True)
    )
    name = f"u{name}" if name.startswith("__") else name  # or Python would mangle it
    return f"{name}_" if keyword.iskeyword(name) else name


def snake_case(java: str) -> str:
    """A constant's name stays as it is."""
    is_constant = java.isupper() and len(java) > 1
    return identifier(java if is_constant else _WORD_START.sub("_", java).lower())


def beside_builtins(name: str) -> str:
    return f"{name}_" if name in _BUILTINS else name


def local_name(java: str, is_snake_case: bool) -> str:
    return beside_builtins(snake_case(java) if is_snake_case else identifier(java))


def free_name(wanted: str, taken: Container[str]) -> str:
    return next(name for name in variants(wanted) if name not in taken)


def variants(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name}{number}" for number in count(2))
