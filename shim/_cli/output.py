"""The terminal: text that stays text, colour only where it is seen, and progress on stderr."""

from __future__ import annotations

import json
import os
import re
import shutil
import sys
import textwrap
from typing import Any

import click

from ..conformance import InputError

VERDICT_COLOURS = {
    "identical": "green",
    "equivalent": "yellow",
    "different": "red",
    "rejected": "red",
}
_UNSAFE = re.compile(
    "[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def safe(text: str) -> str:
    """Escapes what a terminal would obey, or XML refuse."""
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text)


def one_line(text: str) -> str:
    return safe(text).replace("\n", "\\n")


def styled(text: str, **style: Any) -> str:
    return (
        safe(text) if os.environ.get("NO_COLOR") or not style else click.style(safe(text), **style)
    )


def fitted(text: str) -> str:
    """Wraps long lines for a terminal. In a pipe they stay whole, for `grep`."""
    if not sys.stdout.isatty():
        return text
    width = shutil.get_terminal_size().columns
    return "\n".join(
        line
        if re.match(r" *(Java|Python):  | {11}", line)  # code, to be copied
        else textwrap.fill(
            line, width, subsequent_indent=" " * (len(line) - len(line.lstrip()) + 2)
        )
        for line in text.split("\n")
    )


def say(text: str = "") -> None:
    click.echo(safe(text))


def warn(text: str, label: str = "warning") -> None:
    click.echo(
        styled(f"{label}:", fg="red" if label == "error" else "yellow") + " " + safe(text), err=True
    )


def refuse(path: str, error: InputError) -> None:
    troubles = (trouble.describe() for trouble in error.troubles)
    warn("\n".join([f"{one_line(path)}: {error}", *troubles]), "error")


def print_json(value: dict[str, Any]) -> None:
    click.echo(json.dumps(value, indent=2, default=bytes.hex))


def plural(count: int, noun: str) -> str:
    return (
        f"{count:,} {noun}{'es' if noun.endswith(('ch', 's')) else 's'}"
        if count != 1
        else f"1 {noun}"
    )
