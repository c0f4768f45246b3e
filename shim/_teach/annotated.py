"""An explanation as lines of text: for the terminal, a REPL or a notebook."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from html import escape
from typing import Any

from .._runtime.api import MessageOrBuilder, wrong_type
from ..conformance._files import Inspection, Piece, Record, ShimSide
from .explaining import BYTES_PER_ROW, DEFAULT_LIMIT, Explanation, Row, fitted
from .following import peek

Styler = Callable[..., str]  # takes text, and any of `fg`, `bold` and `dim`
_WIDTH, _BYTES_WIDTH = 80, BYTES_PER_ROW * 3 - 1
_COLOURS = {"tag": "blue", "length": "yellow", "payload": "green", "bad": "red"}
_TINTS = {"blue": "#3b82f655", "yellow": "#f59e0b55", "green": "#8882", "red": "#ef444477"}


def _lines(row: Row, offset_width: int, styled: Styler) -> Iterator[str]:
    margin = " " * (offset_width + 2)
    indent = "  " * min(row.depth, 6)
    if row.part == "error":
        yield from (styled(line, fg="red") for line in ("", *textwrap.wrap(row.text, _WIDTH)))
    elif row.offset is None:
        room = _WIDTH - len(margin + indent)
        text = row.text if len(row.text) <= room else "..." + row.text[3 - room :]
        yield (margin + indent + styled(text, bold=row.part == "field", dim=row.part == "note"))
    else:
        digits, label = row.data.hex(" ") or "(end)", "<- BAD" if row.part == "bad" else row.part
        label = label if row.text or row.part != "payload" else ""
        cells = styled(f"{digits:<{_BYTES_WIDTH}}  {label:<7}", fg=_COLOURS[row.part])
        used = len(margin + indent) + 2 + _BYTES_WIDTH + 11
        first, *rest = textwrap.wrap(row.text, max(_WIDTH - used, 24), drop_whitespace=False) or [
            ""
        ]
        offset = styled(f"{row.offset:>{offset_width}}", dim=True)
        yield f"{offset}  {indent}  {cells}  {styled(first)}"
        yield from (" " * used + styled(line) for line in rest)


def explanation_lines(
    explanation: Explanation, title: str, size: int, styled: Styler
) -> Iterator[str]:
    yield styled(f"{title}, {size:,} byte{'s' * (size != 1)}", bold=True)
    if explanation.rows:
        yield styled("offset", dim=True)
    for row in explanation.rows:
        yield from _lines(row, max(6, len(str(size))), styled)


def _plain(text: str, **style: object) -> str:
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def _marked_up(text: str, fg: str = "", bold: bool = False, dim: bool = False) -> str:
    """Tints, which suit a light or a dark theme."""
    look = f"background:{_TINTS[fg]}" if fg else "font-weight:bold" if bold else "opacity:.7" * dim
    return f'<span style="{look}">{escape(_plain(text))}</span>'


@dataclass(frozen=True, repr=False)
class Annotated:
    """It shows itself in a REPL or a notebook, and `print` takes it."""

    _explanation: Explanation
    _title: str
    _size: int
    _remarks: list[str]

    def _text(self, styled: Styler) -> str:
        lines = explanation_lines(self._explanation, self._title, self._size, styled)
        remarks = (line for remark in self._remarks for line in ["", *remark.split("\n")])
        return "\n".join(line.rstrip() for line in (*lines, *map(styled, remarks)))

    def __repr__(self) -> str:
        return self._text(_plain)

    def _repr_html_(self) -> str:
        return f'<pre style="line-height:1.5">{self._text(_marked_up)}</pre>'


def explain(
    message: MessageOrBuilder | bytes | bytearray | memoryview,
    cls: type | None = None,
    *,
    path: str = "",
    limit: int = DEFAULT_LIMIT,
) -> Annotated:
    """What each byte of a message or a builder means; or of bytes, read as `cls` if it is given.

    `path` picks one field, as in `node[3].attr["T"]`. It shows `limit` fields, or all for 0.
    """
    given: object = message
    remarks = list[str]()
    if isinstance(given, MessageOrBuilder):
        built: Any = peek(given)
        data, cls = built.toByteArray(), cls or type(built)
    elif isinstance(given, (bytes, bytearray, memoryview)):
        inspection = Inspection(ShimSide(cls) if cls else None)
        inspection.parse(Piece(Record(data := bytes(given))))
        remarks += (trouble.describe() for trouble in inspection.troubles())
    else:
        hint = "for hex, use bytes.fromhex" if isinstance(given, str) else ""
        raise wrong_type(given, "explain", "a message, a builder or bytes", hint)
    explanation = fitted(data, cls, path, limit)
    if path and not explanation.rows:
        raise ValueError(f"The message has no field at {path}.")
    if explanation.hidden:
        remarks.insert(0, "Look further with path=... or limit=0.")
    title = cls.__qualname__ if cls else "A message of no known type"
    return Annotated(explanation, title, len(data), remarks)
