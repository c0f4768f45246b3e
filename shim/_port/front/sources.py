"""The user's Java files, and the comments in them, which javac does not keep."""

from __future__ import annotations

import re
import textwrap
from bisect import bisect_right
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ..._runtime.api import joined, units
from ..model.nodes import Comment
from ..model.problems import CannotPort

MAX_BYTES = 4 << 20
NO_CLASSES = ("module-info.java", "package-info.java")
_TOKEN = re.compile(
    r'"""(?:\\.|[^\\])*?"""|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])*\'|(//[^\n]*|/\*.*?\*/)',
    re.DOTALL,
)


@dataclass(frozen=True)
class Source:
    path: str
    text: str
    library: str = ""  # the coordinate of the library that it is from
    is_test: bool = False  # by its project's build


def _read(path: Path) -> Source:
    if path.stat().st_size > MAX_BYTES:
        raise CannotPort(f"{path} is larger than {MAX_BYTES >> 20} MiB, the limit for one file.")
    try:
        return Source(str(path), path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise CannotPort(f"{path}:{line}: this is not UTF-8. Save the file as UTF-8.") from None


def java_files(path: Path) -> list[Path]:
    files = sorted(path.rglob("*")) if path.is_dir() else [path]
    return [file for file in files if file.suffix.lower() == ".java" and file.is_file()]


def read_sources(paths: Iterable[str]) -> list[Source]:
    found: dict[Path, Path] = {}
    for given in map(Path, paths):
        if not (files := java_files(given)):
            raise CannotPort(f"{given} is not a .java file, nor a folder that has one.")
        found |= {file.resolve(): file for file in files if file.name not in NO_CLASSES}
    if not found:
        raise CannotPort("there is no class in these files.")
    return [_read(path) for path in found.values()]


def _lines(comment: str) -> tuple[str, ...]:
    if comment.startswith("//"):
        return (comment[2:].removeprefix(" ").rstrip(),)
    first, *rest = comment[2:-2].strip("*").split("\n")
    rest = [re.sub(r"^\s*\*", "", line) for line in rest]
    text = "\n".join([first.strip(), textwrap.dedent("\n".join(rest))]).strip("\n")
    return tuple(line.rstrip() for line in text.rstrip().split("\n"))


class Text:
    """A source by javac's offsets, which count UTF-16 units. It hands out each comment once."""

    def __init__(self, source: Source) -> None:
        self._units = units(source.text)
        self._line_starts = [0, *(found.end() for found in re.finditer("\n", self._units))]
        self._comments = deque(found for found in _TOKEN.finditer(self._units) if found[1])

    def line(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def between(self, start: int, end: int) -> str:
        return joined(self._units[start:end])

    def excerpt(self, start: int, end: int) -> str:
        margin = self._units[self._line_starts[self.line(start) - 1] : start]
        return textwrap.dedent(re.sub(r"\S", " ", margin) + self.between(start, end))

    def gap_before(self, offset: int) -> list[Comment]:
        """A blank line, if one stands right above."""
        above = self._units[max(offset - 200, 0) : offset]
        return [Comment()] if re.search(r"\n[ \t]*\n[ \t]*\Z", above) else []

    def comments_before(self, offset: int) -> list[Comment]:
        found = []
        while self._comments and self._comments[0].start() < offset:
            comment = self._comments.popleft()
            found += [*self.gap_before(comment.start()), Comment(_lines(joined(comment[0])))]
        return found

    def heading(self, offset: int) -> tuple[list[Comment], tuple[str, ...]]:
        """What stands above a declaration: other comments, and its Javadoc."""
        found: list[Comment] = []
        doc: tuple[str, ...] = ()
        while self._comments and (comment := self._comments[0]).start() < offset:
            found += self.comments_before(comment.end())
            if comment[0].startswith("/**") and not self._units[comment.end() : offset].strip():
                doc = found.pop().lines
        return found + self.gap_before(offset), doc

    def comment_after(self, offset: int) -> list[Comment]:
        """One that follows on the same line."""
        comment = self._comments[0] if self._comments else None
        if not comment or "\n" in comment[0] or self._units[offset : comment.start()].strip(" \t"):
            return []
        return [Comment(self.comments_before(comment.end())[-1].lines, is_trailing=True)]
