"""What is seen in the bytes, and how that becomes a `Trouble` with Java's answer and a fix."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ...._runtime.api import Malformed, Walker
from ...._urls import without_secrets
from ..outcomes import Outcome
from ..records import Trouble
from .survey import Sample

Parse = Callable[[bytes | str, str], Outcome]  # of some content, in a syntax


class Clue(NamedTuple):
    """`subject` has the bytes that have the trouble; `{T}` in a fix stands for the class."""

    name: str
    evidence: str
    subject: Sample
    java: str
    python: str
    is_minor: bool = False
    depth: int = 0  # how many wrappings lie outside it
    is_frame: bool = False  # a wrapping that no reader of messages expects
    syntax: str | None = "binary"  # in which Java is asked about the subject, if at all

    def trouble(self, cls: type | None, parse: Parse | None, is_the_file: bool) -> Trouble:
        class_name = cls.__qualname__ if cls else "YourMessage"
        what = "the file as it stands" if is_the_file else "these bytes"
        java, python = (line.replace("{T}", class_name) for line in (self.java, self.python))
        if self.syntax == "binary":
            answer = _answer(self.subject, parse, what)
        else:
            answer = _answer_of_text(self.subject, self.syntax, parse, what)
        return Trouble(
            self.name, self.evidence, without_secrets(answer), java, python, self.is_minor
        )


def _fails_before_its_end(start: bytes) -> bool:
    """Whether the start of a large input settles Java's answer."""
    try:
        for _ in Walker(start, None).fields(0, len(start), None):
            pass
    except Malformed as fault:
        return fault.offset < len(start) and "truncated" not in str(fault)
    return False


def _answer(subject: Sample, parse: Parse | None, what: str) -> str:
    if parse is None or not (subject.is_whole or _fails_before_its_end(subject.data)):
        return f"Java's parseFrom would not get these messages from {what}."
    outcome = parse(subject.data, "binary")
    if outcome.data is None:
        first_sentence = str(outcome).partition(".  ")[0].removesuffix(".")
        return f"Java's parseFrom would not take {what}: {first_sentence}."
    return f"Java's parseFrom takes {what} with no error, but not as the intended message."


def _answer_of_text(subject: Sample, syntax: str | None, parse: Parse | None, what: str) -> str:
    if parse is None or syntax is None:
        return f"A reader in Java would not get these messages from {what}."
    outcome = parse(subject.data.decode(errors="replace"), syntax)
    if outcome.data is None:
        return (
            f"Java's {syntax} parser would not take {what}: {str(outcome)[:200].removesuffix('.')}."
        )
    return f"Java's {syntax} parser takes {what} with no error, but loses data."
