"""Which line of Java each statement of a port comes from.

The writer tags its lines. ruff then moves them, but keeps the statements and their order.
"""

from __future__ import annotations

import ast
import linecache
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

Origins = dict[
    tuple[str, ...], list[int]
]  # by function and overload: a line for each statement, or 0
_TAG = re.compile(r"  #\x01(\d+)")  # no text of the user's has this character unescaped


def tagged(line: str, origin: int) -> str:
    return f"{line}  #\x01{origin}" if origin else line


def _statements(function: ast.FunctionDef) -> list[ast.stmt]:
    found = (x for x in ast.walk(function) if isinstance(x, ast.stmt) and x is not function)
    return [each for each in found if not isinstance(each, (ast.Import, ast.ImportFrom))]


def _functions(
    node: ast.AST, path: tuple[str, ...] = ()
) -> Iterator[tuple[tuple[str, ...], ast.FunctionDef]]:
    seen = Counter[str]()  # of overloads
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef):
            yield (*path, child.name, str(seen[child.name])), child
            seen[child.name] += 1
        elif isinstance(child, ast.ClassDef):
            yield from _functions(child, (*path, child.name))


def untagged(text: str) -> tuple[str, Origins]:
    lines = enumerate(text.split("\n"), 1)
    tags = {number: int(tag[1]) for number, line in lines if (tag := _TAG.search(line))}
    functions = _functions(ast.parse(plain := _TAG.sub("", text)))
    return plain, {path: [tags.get(x.lineno, 0) for x in _statements(f)] for path, f in functions}


@lru_cache(4)
def _by_line(text: str) -> dict[int, ast.FunctionDef]:
    return {function.lineno: function for _, function in _functions(ast.parse(text))}


def origins_in(file: str, line: int, known: Sequence[int]) -> dict[int, int]:
    """By the lines of the function that starts there. Nothing, if it has been edited since."""
    statements = _statements(_by_line("".join(linecache.getlines(file)))[line])
    pairs = zip(statements, known, strict=True) if len(statements) == len(known) else ()
    return {statement.lineno: origin for statement, origin in pairs}
