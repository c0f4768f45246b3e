"""Checks messages and files against Java, and compares two files."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import zip_longest
from typing import Any

from .._runtime.formats.walker import Malformed, Walker
from .._runtime.schema import naming, pools
from ._detection import unknown_bytes
from ._diff import Comparison, diff
from ._files import MessageFile, StrPath
from ._outcomes import JavaSide, Outcome, ShimSide, agree
from ._records import CorruptRecord, InputError, Record
from ._reports import Finding, Report

_SAMPLED_RECORDS = 20
Progress = Callable[[MessageFile], None]


def fault_offset(data: bytes, side: ShimSide) -> int | None:
    """The first byte at which malformed input goes wrong."""
    layout = side.cls._layout
    walker = Walker(data, layout, side.extensions)

    def visit(spans: Iterator[Any], depth: int) -> None:
        for span in spans:
            if span.slot and span.slot.is_message:
                visit(walker.children(span, depth), depth + 1)
            elif span.slot:
                for _ in walker.values(span):
                    pass

    try:
        visit(walker.fields(0, len(data), layout), 0)
    except Malformed as error:
        return error.offset
    return None


class _Checker:
    def __init__(self, cls: Any, jvm: bool) -> None:
        self.shim = ShimSide(cls)
        self.java = JavaSide(self.shim) if jvm else None

    def check(self, record: Record) -> Finding:
        content, syntax = record.content, record.syntax
        ours = self.shim.outcome(content, syntax)
        javas = self.java.outcome(content, syntax) if self.java else ours
        if javas.data is None:
            at = fault_offset(content, self.shim) if isinstance(content, bytes) else None
            place = "" if at is None else f" at byte {at}"
            comparison = Comparison("rejected", error=f"Java rejects it{place}: {javas}")
        elif isinstance(content, str) or content == javas.data:
            comparison = _IDENTICAL
        else:
            comparison = diff(content, javas.data, self.shim.cls)
        problem = None if agree(ours, javas, self.shim.cls) else self.disagreement(ours, javas)
        return Finding(comparison, record.number, record.offset, problem)

    def disagreement(self, ours: Outcome, javas: Outcome) -> str:
        if ours.data is not None and javas.data is not None:
            detail = diff(ours.data, javas.data, self.shim.cls).describe(("shim", "Java"))
        else:
            detail = f"it gives {str(ours)[:300]}"
        return f"The shim disagrees with Java here, which is a bug in the shim:\n{detail}"


_IDENTICAL = Comparison("identical")


def check(content: bytes | str, cls: type, syntax: str = "binary", jvm: bool = True) -> Finding:
    """Whether Java accepts one message, and writes the same bytes back.

    For the syntaxes `text` and `json`, whether Java's parser and the shim's agree. With
    `jvm=False` the shim predicts Java's part.
    """
    if syntax not in ("binary", "text", "json") or isinstance(content, str) == (syntax == "binary"):
        raise ValueError("check takes bytes, or a str with syntax='text' or syntax='json'")
    content = content if isinstance(content, str) else bytes(content)
    return _Checker(cls, jvm).check(Record(content, syntax))


def _new_report(path: str, cls: Any, format: str, predicted: bool) -> Report:
    spec = cls._layout.spec
    return Report(path, naming.java_name(spec), pools.release_of(spec), format, predicted)


def _corrupt(error: CorruptRecord, name: str = "") -> Finding:
    return Finding(Comparison("rejected", error=name + error.problem), error.number, error.offset)


def watched(
    file: MessageFile, cls: Any, warnings: list[str], progress: Progress | None = None
) -> Iterator[Record]:
    """The file's records. Adds a warning if it is empty, or if it seems to be of another type."""
    name = "standard input" if file.path == "-" else file.path
    if file.is_empty:
        meaning = (
            "no records"
            if file.format in ("tfrecord", "delimited")
            else "a message with no field set"
        )
        warnings.append(f"{name} is empty, which reads as {meaning}")
    unknown = total = 0
    try:
        for count, record in enumerate(file):
            if cls and count < _SAMPLED_RECORDS and isinstance(record.content, bytes):
                unknown += unknown_bytes(record.content, cls)
                total += len(record.content)
            if progress:
                progress(file)
            yield record
    finally:
        if unknown * 2 > total:
            warnings.append(
                f"{unknown / total:.0%} of {name} lands in unknown fields, "
                f"so it is probably not a {cls.__qualname__}"
            )


def check_file(
    path: StrPath,
    cls: type,
    format: str | None = None,
    jvm: bool = True,
    progress: Progress | None = None,
) -> Report:
    """`check` for each message of a file. `progress` is called before each."""
    checker = _Checker(cls, jvm)
    file = MessageFile(path, cls, format)
    report = _new_report(file.path, cls, file.format, not jvm)
    try:
        for record in watched(file, cls, report.warnings, progress):
            report._add(checker.check(record))
    except CorruptRecord as error:
        report.counts["rejected"] += 1
        report.findings.append(_corrupt(error))
    return report


@contextmanager
def _naming(path: StrPath) -> Iterator[None]:
    try:
        yield
    except CorruptRecord:
        raise
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def diff_files(
    a: StrPath, b: StrPath, cls: type, format: str | None = None, progress: Progress | None = None
) -> Report:
    """`diff` for two files, record by record. Text and JSON stand for Java's bytes."""
    side, files = ShimSide(cls), list[MessageFile]()
    for path in (a, b):
        with _naming(path):
            files.append(MessageFile(path, cls, format))
    formats = " and ".join(dict.fromkeys(file.format for file in files))
    report = _new_report(f"{files[0].path} and {files[1].path}", cls, formats, predicted=True)

    def records(name: str, file: MessageFile) -> Iterator[Record | Finding]:
        try:
            with _naming(file.path):
                yield from watched(file, cls, report.warnings, progress if name == "A" else None)
        except CorruptRecord as error:
            yield _corrupt(error, f"in {name}, ")

    for pair in zip_longest(records("A", files[0]), records("B", files[1])):
        corrupt = next((item for item in pair if isinstance(item, Finding)), None)
        if corrupt:
            report.counts["rejected"] += 1
            report.findings.append(corrupt)
            break
        first: Any = pair[0] or pair[1]
        report._add(Finding(_compare_records(*pair, side), first.number, first.offset))
    return report


def _compare_records(a: Any, b: Any, side: ShimSide) -> Comparison:
    if a is None or b is None:
        return Comparison(
            "different",
            causes={"record count": 1},
            error=f"only {'A' if a else 'B'} has this record",
        )
    contents = []
    for name, record in (("A", a), ("B", b)):
        is_binary = record.syntax == "binary"
        outcome = (
            Outcome(record.content) if is_binary else side.outcome(record.content, record.syntax)
        )
        if outcome.data is None:
            return Comparison("rejected", error=f"Java rejects {name}: {outcome}")
        contents.append(outcome.data)
    return diff(contents[0], contents[1], side.cls)
