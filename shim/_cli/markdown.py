"""A report for a pull request. What comes from the user's files stands in code spans."""

from __future__ import annotations

import re
from collections.abc import Sequence

from .._output import atomic_output
from .gate import NEW, Gate, Row
from .output import one_line

MARK = "<!-- A report of protoshim's -->"
_MOST_ROWS, _WIDEST = 100, 200  # a comment on GitHub holds 65,536 characters


def code(text: str) -> str:
    text = one_line(text if len(text) <= _WIDEST else text[:_WIDEST] + "...").replace("|", "\\|")
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}{' ' * (len(fence) > 1)}{text}{' ' * (len(fence) > 1)}{fence}" if text else ""


def table(head: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    lines = [
        f"| {' | '.join(cells)} |" for cells in (head, ["---"] * len(head), *rows[:_MOST_ROWS])
    ]
    rest = ["", f"And {len(rows) - _MOST_ROWS:,} more."] if rows[_MOST_ROWS:] else []
    return [*lines, *rest, ""] if rows else []


def _write(path: str, title: str, lines: Sequence[str]) -> None:
    with atomic_output(path) as file:
        file.write("\n".join([MARK, f"### {title}", "", *lines]).encode())


def write_failure(path: str, command: str, cause: str) -> None:
    _write(path, f"`{command}` has no verdict", [code(cause), ""])


def write_markdown(
    path: str,
    command: str,
    gate: Gate,
    summary: str,
    errors: Sequence[str],
    more: Sequence[str] = (),
) -> None:
    """`summary` and `more` are Markdown."""

    def cells(row: Row) -> list[str]:
        standing, group = gate.standing(row), row.group
        word = standing if gate.has_policy else "fails"
        texts = map(code, (row.subject, group.field, group.cause))
        first = f"**{word}**" if standing == NEW else word
        return [first, group.effect, *texts, f"{group.count:,}", code(row.where)]

    rows = sorted(gate.rows, key=lambda row: gate.standing(row) != NEW)
    head = ["", "Effect", "Type", "Field", "Cause", "Count", "Where"]
    lines = [summary, "", *table(head, list(map(cells, rows)))]
    lines += table(["Gone from the baseline"], [[f"{x.effect} {code(x.what)}"] for x in gate.gone])
    lines += table(["Not checked"], [[code(error)] for error in errors])
    result = "has no verdict" if errors else "fails" if gate.new else "passes"
    _write(path, f"`{command}` {result}", [*lines, *more, ""])
