"""Text as editors save it, cut into its messages with the place of each."""

from __future__ import annotations

import codecs
import io
import json
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from ..records import InputError
from .parts import Fault, Log, Part, Stream

RECORD_MARK = "# record {}\n"  # before each of many messages of text, hex or base64
_MARK = re.compile(r"(?i)[\s\ufeff]*#.*?(?<![a-z])record[\W_]{0,4}(?P<number>\d{1,18})(?!\d)")
_BARE_MARK = re.compile(r"(?i)[\s\ufeff]*#+\s*record[\s#]*\d+\s*")
_FIELD = re.compile(r"\s*(?:[A-Za-z_]\w*|\[[\w./]+\])(?=\s*[:{<])")  # with its indent
_MARK_AFTER_TEXT = re.compile(r"(?i)#\s*record\s+\d+\s*$")
_REMEMBERED_FIELDS = 1000
MAX_TEXT_SIZE, MAX_TEXT_LINES = 256 << 20, 10_000_000
_TOO_LONG = "one message has over 256 MiB or 10 million lines of text, which is the limit"
_COMMENT = re.compile(r"[\s\ufeff]*(#|$)")


class Segment(NamedTuple):
    """A stretch of text. One after another, they are the whole of it."""

    text: str
    is_message: bool = False
    lead: str = ""  # what comes before it, and counts as its start
    fault: Fault | None = None


Splitter = Callable[[Iterator[str]], Iterator[Segment]]


def encoding_of(head: bytes) -> str:
    return json.detect_encoding(head)


def with_newlines(text: str) -> str:
    """A CR in a file that has LFs may be inside a string, so it stays."""
    return text.replace("\r\n", "\n") if "\n" in text else text.replace("\r", "\n")


class _Lines:
    """Counts what is read since the last message, so that one without an end is refused."""

    def __init__(self, stream: Stream, encoding: str) -> None:
        self._text = io.TextIOWrapper(stream, encoding, newline="")
        self._count = self._first = self._size = 0

    def note_message(self) -> None:
        self._first, self._size = self._count, 0

    def __iter__(self) -> Iterator[str]:
        try:
            while line := self._text.readline(MAX_TEXT_SIZE - self._size + 1):
                self._count += 1
                self._size += len(line)
                if self._size > MAX_TEXT_SIZE or self._count - self._first > MAX_TEXT_LINES:
                    raise InputError(f"from line {self._first + 1} on, {_TOO_LONG}")
                yield line
        except UnicodeDecodeError as error:
            count = self._count + error.object[: error.start].count(b"\n")
            raise InputError(
                f"line {count + 1} is not {error.encoding.upper()}. Save the file as UTF-8."
            ) from None


def located(stream: Stream, splitter: Splitter) -> Iterator[Part]:
    encoding = encoding_of(stream.peek(4)[:4])
    encode = codecs.getincrementalencoder(encoding)().encode
    offset, line, lines = 0, 1, _Lines(stream, encoding)
    for segment in splitter(iter(lines)):
        if segment.is_message or segment.fault:
            lines.note_message()
            yield Part(segment.text, offset, True, line, segment.fault)
        text = segment.lead + segment.text
        offset += len(encode(text))
        line += text.count("\n") + text.count("\r") - text.count("\r\n")


def alone_or_many(parts: Iterator[Part]) -> Iterator[Part]:
    first = list(islice(parts, 2))
    return iter([Part(first[0].content)]) if len(first) == 1 else chain(first, parts)


class _Marks:
    """Tells the lines `# record N` from comments that are only like them."""

    def __init__(self, log: Log) -> None:
        self.log = log
        self.last: int | None = None  # the number of the last mark
        self.was_bare = False  # whether that had no note
        self.has_text = False  # since the last mark
        self.fields: set[str] = set()  # that the text before any mark has
        self.doubt: int | None = None  # the line of a comment that may have been a mark

    def is_mark(self, line: str, place: int) -> bool:
        mark = _MARK.match(line) if "#" in line else None
        if mark is None:
            if not _COMMENT.match(line):
                self._note_text(line, place)
            return False
        number, expected = int(mark["number"]), 0 if self.last is None else self.last + 1
        is_bare = bool(_BARE_MARK.fullmatch(line))
        if number == self.last and not self.has_text and not (is_bare and self.was_bare):
            return False  # a mark and a remark on it
        if self.last is None and (self.has_text or not (is_bare or number == expected)):
            self.doubt = place if self.has_text else None
            if self.has_text and is_bare:
                self.log.warn(f"line {place} is taken for a comment, since no mark is above it")
            return False
        if not (is_bare or number == expected):
            raise InputError(
                f"line {place} may start record {number}, or be a comment. "
                "Take the note off the mark, or reword the comment."
            )
        if self.last is not None and number not in (0, expected):
            self.log.warn(
                f"line {place}: record {number} follows record {self.last}. "
                "If a mark between them is lost, two messages were read as one."
            )
        self.last, self.has_text, self.was_bare = number, False, is_bare
        return True

    def _note_text(self, line: str, place: int) -> None:
        self.has_text = True
        if self.last is not None:
            if "#" in line and _MARK_AFTER_TEXT.search(line):
                raise InputError(f"line {place}: a record's mark needs a line of its own")
            return
        start = _FIELD.match(line)
        field = start[0] if start else ""  # hex and base64 have none
        if (
            self.doubt and field in self.fields and line.strip() != "}"
        ):  # as if another message had started
            raise InputError(
                f"line {self.doubt} may start a record, but the text above it is in no record. "
                "Start each with a line `# record N`, or reword this comment."
            )
        self.doubt = None
        if len(self.fields) < _REMEMBERED_FIELDS:
            self.fields.add(field)


def marked(lines: Iterator[str], log: Log) -> Iterator[Segment]:
    marks, mark, body = _Marks(log), "", list[str]()
    for place, line in enumerate(lines, 1):
        if not line.isspace() and marks.is_mark(line, place):
            yield Segment("".join(body), bool(mark), mark)
            mark, body = line, []
        else:
            body.append(line)
    yield Segment("".join(body), True, mark)


def one_per_line(lines: Iterator[str]) -> Iterator[Segment]:
    return (Segment(line, not (_COMMENT.match(line) or line.startswith("$ "))) for line in lines)


def split_marked(stream: Stream, log: Log) -> Iterator[Part]:
    for part in alone_or_many(located(stream, lambda lines: marked(lines, log))):
        text = str(part.content)
        log.has_lone_cr = "\r" in text and "\n" not in text
        yield part._replace(content=with_newlines(text))


def decoded(parts: Iterable[Part], decode: Callable[[str], bytes]) -> Iterator[Part]:
    for part in parts:
        try:
            yield part._replace(content=decode(str(part.content)))
        except InputError as error:
            if not part.is_one_of_many:
                raise
            yield part._replace(content=b"", fault=Fault(str(error), is_fatal=False))
