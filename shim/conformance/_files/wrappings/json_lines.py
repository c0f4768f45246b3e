"""Finds where each JSON document ends, since Java would ignore all that follows the first.

It knows only as much as that takes: Gson's strings, comments and brackets.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from ..records import InputError
from .parts import Fault, Log, Part, Stream
from .texts import Segment, alone_or_many, located

_TOKEN = re.compile(
    r"""[\s\ufeff\x1e]*(?:(?:\#|//).*|(?P<opens>["']|/\*)|(?P<word>[^\s{}\[\],:;=\#/]+)"""
    r"""|(?P<mark>\S))?"""
)
_ENDS = {'"': re.compile(r'\\.|"'), "'": re.compile(r"\\.|'"), "/*": re.compile(r"\*/")}
_SCALAR = re.compile(r"true|false|null|-?\d+(\.\d+)?([eE][+-]?\d+)?")
_STRICT = json.JSONDecoder(parse_int=str, parse_float=str)
MAX_NESTING = 1000  # Java takes 100 messages, and Gson needs a stack frame for each level
_HIJACKING_GUARD = ")]}'\n"  # which Gson skips


def _end_of_strict(line: str, start: int) -> int | None:
    """Where a document ends, if it is strict JSON and all on this line, as most are."""
    try:
        return _STRICT.raw_decode(line, start)[1]
    except (ValueError, RecursionError):
        return None


class _Scanner:
    def __init__(self) -> None:
        self.held: list[str] = []  # of the document or the gap that is being read
        self.depth = 0
        self.opened = ""  # the quote or comment that has not ended
        self.is_inside = False
        self.wants_value = False
        self.documents = 0
        self.is_line_by_line = True  # whether each document so far has had a line to itself

    def _segment(self, rest: str = "") -> Segment:
        segment = Segment("".join(self.held) + rest, self.is_inside)
        if self.is_inside:
            self.documents += 1
            self.is_line_by_line &= len(self.held) + bool(rest) == 1
        self.held, self.is_inside, self.depth = [], False, 0
        return segment

    def _starts_anew(self, line: str) -> bool:
        """Whether the open document is broken off, so that it spoils no later one."""
        if not (self.is_inside and line.lstrip("\ufeff").startswith("{")) or self.opened == "/*":
            return False
        follows_lines = self.documents > 0 and self.is_line_by_line and len(self.held) == 1
        return follows_lines or bool(self.opened) or not self.wants_value

    def scan(self, line: str) -> Iterator[Segment]:
        if self._starts_anew(line):
            self.opened = ""
            yield self._segment()
        is_between = not (self.is_inside or self.opened)
        if (
            is_between
            and line.startswith("{")
            and _end_of_strict(line, 0) == len(line.rstrip("\r\n"))
        ):
            yield from self._whole_line(line)
            return
        start = 0
        at = len(line) if line == _HIJACKING_GUARD and not self.documents else 0
        while at < len(line):
            if self.opened:
                at = self._past_end(line, at)
            else:
                token = _TOKEN.match(line, at)
                assert token
                at, kind = token.end(), token.lastgroup
                if kind is None or (token[kind] == "," and not self.is_inside):
                    continue
                if token[kind] != "/*" and not self.is_inside:
                    yield self._segment(line[start : token.start(kind)])
                    start = token.start(kind)
                    if self._is_rubbish(token):
                        problem = f"{line[start:].strip()[:30]!r} is outside any JSON document"
                        yield Segment(line[start:], fault=Fault(problem, is_fatal=False))
                        return
                    self.is_inside = True
                    if token[kind] == "{" and (end := _end_of_strict(line, start)):
                        yield self._segment(line[start:end])
                        start = at = end
                        continue
                self._take(token[kind], kind)
            if self.is_inside and not (self.depth or self.opened):
                yield self._segment(line[start:at])
                start = at
        self.held.append(line[start:])

    def _whole_line(self, line: str) -> tuple[Segment, Segment]:
        gap, document = self._segment(), line.rstrip("\r\n")
        self.documents += 1
        self.held.append(line[len(document) :])
        return gap, Segment(document, True)

    def _is_rubbish(self, token: re.Match[str]) -> bool:
        if token["mark"]:
            return self.documents > 0 and token["mark"] not in "{["
        return self.documents > 0 and bool(token["word"]) and not _SCALAR.fullmatch(token["word"])

    def _take(self, token: str, kind: str) -> None:
        if kind == "opens":
            self.opened = token
        elif token in ("{", "["):
            self.depth += 1
            if self.depth > MAX_NESTING:
                raise InputError(f"its JSON nests past {MAX_NESTING:,} levels, which is the limit")
        elif token in ("}", "]"):
            self.depth = max(self.depth - 1, 0)
        if token != "/*":
            self.wants_value = token in ("[", ",", ":", ";", "=", ">")

    def _past_end(self, line: str, at: int) -> int:
        for end in _ENDS[self.opened].finditer(line, at):
            if end[0][0] != "\\":
                self.opened = ""
                return end.end()
        return len(line)

    def finish(self) -> Segment:
        if self.opened == "/*" and self.documents and not self.is_inside:
            fault = Fault("a comment after this place never ends", is_fatal=False)
            return Segment("".join(self.held), fault=fault)
        self.is_inside |= not self.documents  # Java is asked about text with no document too
        return self._segment()


def _segments(lines: Iterator[str]) -> Iterator[Segment]:
    scanner = _Scanner()
    for line in lines:
        if line.isspace():
            scanner.held.append(line)
        else:
            yield from scanner.scan(line)
    yield scanner.finish()


def split_json(stream: Stream, log: Log) -> Iterator[Part]:
    above: list[str] = []

    def segments(lines: Iterator[str]) -> Iterator[Segment]:
        for segment in _segments(lines):
            if not above:
                above.append("" if segment.is_message else segment.text)
            yield segment

    for part in alone_or_many(located(stream, segments)):
        # A lone document keeps what is above it, so that Java's line numbers are the file's.
        text = str(part.content) if part.is_one_of_many else above[0] + str(part.content)
        yield part._replace(content=text)
