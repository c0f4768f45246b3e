"""The messages of a file, and what can be wrong with them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from .wrappings.parts import Fault


class Record(NamedTuple):
    """One message of a file. `content` is `bytes`, or `str` where `syntax` is `text` or `json`."""

    content: bytes | str
    syntax: str = "binary"
    number: int | None = None  # counted from 0, in a file that can hold several
    offset: int = 0  # of the record's first byte, after any decompression


@dataclass(frozen=True)
class Trouble:
    """A wrapping around good messages, or damage to them.

    `parse_from` is what Java's `parseFrom` does with the bytes that have this trouble, and `java`
    and `python` are the fix, a line each.
    """

    name: str
    evidence: str
    parse_from: str
    java: str
    python: str
    is_minor: bool = False  # a format of its own, such as gzip or JSON, which fails no check

    def describe(self) -> str:
        if self.is_minor and "\n" not in self.python:
            return (
                f"trouble: {self.name}. {self.evidence} {self.parse_from} "
                f"Java: `{self.java}` Python: `{self.python}`"
            )
        return (
            f"trouble: {self.name}\n  {self.evidence}\n  {self.parse_from}\n"
            f"  Java:    {self.java}\n  Python:  " + self.python.replace("\n", "\n" + " " * 11)
        )


def first_name(troubles: Sequence[Trouble]) -> str | None:
    return troubles[0].name if troubles else None


def place(number: int, offset: int, line: int | None = None) -> str:
    return f"record {number} at offset {offset}" + ("" if line is None else f", line {line}")


class InputError(ValueError):
    """A file that cannot be read as it is meant. The message says why, and so may `troubles`."""

    troubles: Sequence[Trouble] = ()

    @property
    def trouble(self) -> str | None:
        return first_name(self.troubles)


class Rejected(InputError):
    """Data that Java refuses to read or to print, or of which it would lose a part."""


class EmptyFile(Rejected):
    """No bytes, where one message is expected."""


class CorruptRecord(InputError):
    """A record that is cut short or damaged. Those before it were whole."""

    def __init__(self, number: int, offset: int, problem: str) -> None:
        super().__init__(f"{place(number, offset)}: {problem}")
        self.number, self.offset, self.problem = number, offset, problem

    def __reduce__(self) -> tuple[Any, ...]:
        return CorruptRecord, (self.number, self.offset, self.problem), vars(self)


class CannotRun(Exception):
    """A mistake of the user's that is in no file, and so ends the whole job."""


class Piece(NamedTuple):
    """A record with its line; or, with a `fault`, the place where one cannot be read."""

    record: Record
    line: int | None = None
    fault: Fault | None = None

    @property
    def prefix(self) -> str:
        number, offset = self.record.number, self.record.offset
        return "" if number is None else f"{place(number, offset, self.line)}: "

    def error(self) -> CorruptRecord:
        assert self.fault
        line = "" if self.line is None else f"on line {self.line}, "
        rest = ". The rest of the file is unread" if not self.fault.is_fatal else ""
        number, offset = self.record.number or 0, self.record.offset
        return CorruptRecord(number, offset, line + self.fault.problem + rest)
