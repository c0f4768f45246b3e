"""Java's text inside Python's strings, comments and docstrings, where it must stay text."""

from __future__ import annotations

import math
import re

from ..model.nodes import Literal

# What a tool would obey at the start of a comment.
_DIRECTIVE = re.compile(
    r"(?i)(^|#)(\s*)(noqa|(?:type|fmt|ruff|isort|yapf|flake8|pyright|mypy)\s*:)"
)
_LONG = 60


def _visible(text: str) -> str:
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def escaped(text: str) -> str:
    """For between double quotes."""
    return _visible(text.replace("\\", "\\\\").replace('"', '\\"'))


def quoted(text: str) -> str:
    lines = re.findall(r"[^\n]*\n|[^\n]+", text)
    if len(lines) < 2 or len(text) < _LONG:
        return f'"{escaped(text)}"'
    return "(" + " ".join(f'"{escaped(line)}"' for line in lines) + ")"


def literal(node: Literal) -> str:
    if isinstance(value := node.value, str):
        return quoted(value)
    if isinstance(value, float) and not math.isfinite(value):
        return f'float("{value}")'
    return node.spelling or repr(value)


def comment(line: str) -> str:
    return ("# " + _DIRECTIVE.sub(r"\1\2(\3)", _visible(line.expandtabs(4)))).rstrip()


def docstring(lines: tuple[str, ...]) -> list[str]:
    safe = [_visible(line.expandtabs(4).replace("\\", "\\\\")) for line in lines]
    safe = [re.sub(r'"(?=""|"?$)', r'\\"', line) for line in safe]
    if len(safe) < 2:
        return [f'"""{line}"""' for line in safe if line]
    opening = ['"""', safe[0]] if safe[0] in ("Args:", "Returns:", "Raises:") else [f'"""{safe[0]}']
    return [*opening, *safe[1:], '"""']
