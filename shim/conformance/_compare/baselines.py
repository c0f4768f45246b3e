"""A file of known differences, to check in.

[check tensorflow.GraphDef]
spelling   node[].attr: map order
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ..._output import atomic_output
from .._files import InputError
from .effects import EFFECTS
from .groups import OTHER_ERRORS, OTHER_FIELDS, Kind

FORMAT = 1
_TITLE = (
    f"# Known differences for protoshim, format {FORMAT}. `--update-baseline` writes them anew."
)


def _tidy(text: str) -> str:
    return " ".join(text.split())


class Known(NamedTuple):
    """`scope` is the command with its type, and `what` a field with a cause."""

    scope: str
    effect: str
    what: str

    @classmethod
    def of(cls, scope: str, kind: Kind) -> Known | None:
        """`None` for a group of many kinds, which could hide any."""
        what = f"{kind.field}: {kind.cause}" if kind.field else kind.cause
        plain = what.encode(errors="backslashreplace").decode()
        is_mixed = kind.field == OTHER_FIELDS or kind.cause == OTHER_ERRORS
        return None if is_mixed else cls(_tidy(scope), kind.effect, _tidy(plain))

    def __str__(self) -> str:
        return f"{self.effect:<10} {self.what}"


class Baseline:
    """A comment stays with the line under it."""

    def __init__(self, path: Path, may_be_missing: bool = False) -> None:
        self.path, self.known = path, dict[Known, list[str]]()
        self._comments: dict[str, list[str]] = {}  # above each scope
        if path.exists():
            self._read()
        elif not may_be_missing:
            raise InputError(f"there is no baseline {path}. Write it with --update-baseline.")

    def _read(self) -> None:
        try:
            lines = self.path.read_text(encoding="utf-8-sig").split("\n")
        except UnicodeDecodeError:
            raise InputError(f"{self.path} is not a baseline: it is not UTF-8.") from None
        scope, comments = "", list[str]()
        for number, line in enumerate(map(_tidy, lines), 1):
            effect, _, what = line.partition(" ")
            if title := re.match(r"# Known differences for protoshim, format (\d+)", line):
                if int(title[1]) > FORMAT:
                    raise InputError(f"{self.path} needs a newer protoshim than this one.")
            elif line.startswith("#") or not line:
                comments += filter(None, [line])
            elif heading := re.fullmatch(r"\[ ?(\w+) (.+?) ?\]", line):
                scope = f"{heading[1].lower()} {heading[2]}"
                self._comments[scope], comments = comments, []
            elif scope and effect.lower() in EFFECTS and what:
                self.known[Known(scope, effect.lower(), what)], comments = comments, []
            else:
                raise InputError(
                    f"{self.path}, line {number}: a baseline has headings such as [check a.B], "
                    f"and under them lines that start with {', '.join(EFFECTS)}."
                )
        self._comments[""] = comments

    def update(self, scopes: Iterable[str], found: Iterable[Known]) -> None:
        """What other commands and types have in the file stays."""
        replaced = set(map(_tidy, scopes))
        kept = [each for each in self.known if each.scope not in replaced]
        self.known = {each: self.known.get(each, []) for each in sorted({*kept, *found})}
        lines, scope = [_TITLE], ""
        for each, comments in self.known.items():
            if each.scope != scope:
                lines += ["", *self._comments.get(scope := each.scope, ()), f"[{scope}]"]
            lines += [*comments, str(each)]
        with atomic_output(self.path) as file:
            file.write("\n".join([*lines, *self._comments.get("", ()), ""]).encode())
