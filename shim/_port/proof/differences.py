"""Says how two runs differ, by field where they wrote messages."""

from __future__ import annotations

import base64
import re
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from itertools import islice, zip_longest
from pathlib import Path
from typing import Any

from ...conformance import InputError, MessageFile, diff, diff_files
from ...conformance._files import Survey, parses
from ..library.traits import MESSAGE
from ..model import nodes as n
from ..translation import Translation
from .folders import is_same
from .runs import Run
from .wording import first_other_lines, own_words

SIDES = ("Java", "Python")
OUTPUT, ERRORS, STATUS = "standard output", "standard error", "exit status"
_WRITING = ("toByteArray", "toByteString", "writeTo", "writeDelimitedTo")
_SAMPLED_RECORDS, _SHOWN_RECORDS, _SHOWN_BYTES, _BLOCK = 20, 3, 60, 1 << 20


def message_classes(translation: Translation) -> list[Any]:
    """Those that the program serializes. If it does so only by an interface, all that it has."""
    library, calls = translation.whole.library, translation.whole.program.all(n.Call)
    written = [call.target.type for call in calls if call.target and call.method.name in _WRITING]
    written = [type for type in written if type.is_a(MESSAGE)]
    if not any(call.method.name in _WRITING for call in calls):
        return []  # so a number that it prints is no message
    if not (written and all(library.is_generated(type.cls) for type in written)):
        written += [call.type for call in calls if call.type.is_a(MESSAGE)]
    places = (library.place(type.cls) for type in written)
    return list(dict.fromkeys(place.python for place in places if place and place.is_generated))


def _fits(cls: Any, data: bytes) -> bool:
    return parses(data, cls) and Survey(data, cls._layout).is_flawless


def _read_as(fitting: Sequence[Any], text: str) -> str:
    first, *others = (cls.getDescriptor().getFullName() for cls in fitting)
    rivals = f" (it fits {', '.join(others)} too)" if others else ""
    return f"read as {first}{rivals}:\n{text}"


def by_field(java: bytes, python: bytes, classes: Sequence[Any]) -> str | None:
    fitting = [cls for cls in classes if java and _fits(cls, java)]
    return _read_as(fitting, diff(java, python, fitting[0]).describe(SIDES)) if fitting else None


def _holds(path: Path, cls: Any) -> bool:
    with suppress(InputError), closing(MessageFile(path, cls)) as file:
        records = [record.content for record in islice(file, _SAMPLED_RECORDS)]
        return any(records) and all(isinstance(x, str) or _fits(cls, x) for x in records)
    return False


def _files_by_field(java: Path, python: Path, classes: Sequence[Any]) -> str | None:
    if fitting := [cls for cls in classes if _holds(java, cls)]:
        for cls in fitting:  # text fits or not only once it is parsed
            with suppress(InputError):
                findings = diff_files(java, python, cls).findings[:_SHOWN_RECORDS]
                if any(finding.verdict != "rejected" for finding in findings):
                    text = "\n".join(finding.describe(SIDES) for finding in findings)
                    return _read_as(fitting[fitting.index(cls) :], text)
    return None


def _encoded_at(line: bytes, at: int) -> Iterator[bytes]:
    """What the hexadecimal or base64 around a place could stand for."""
    for found in re.finditer(rb"\b(?:[0-9a-fA-F]{2} ?)+\b", line):
        if found.start() <= at <= found.end():
            yield bytes.fromhex(found[0].decode())
            return
    for found in re.finditer(rb"[\w+/-]{4,}=*", line):
        if found.start() <= at <= found.end():
            with suppress(ValueError):
                yield base64.urlsafe_b64decode(found[0] + b"==")


def _first_difference(java: Path, python: Path, classes: Sequence[Any]) -> str:
    with open(java, "rb") as first, open(python, "rb") as second:
        number, offset = 1, 0
        sides = (iter(partial(file.readline, _BLOCK), b"") for file in (first, second))
        for lines in zip_longest(*sides, fillvalue=b""):
            if lines[0] != lines[1]:
                break
            number, offset = number + lines[0].endswith(b"\n"), offset + len(lines[0])
    at = next(index for index, (a, b) in enumerate(zip_longest(*lines)) if a != b)
    shown = (line[max(at - _SHOWN_BYTES, 0) : at + _SHOWN_BYTES] for line in lines)
    texts = [
        repr(part.decode(errors="backslashreplace")) if part else "(the end)" for part in shown
    ]
    found = [f"line {number:,}, byte {offset + at:,}", *map("  {:6}  {}".format, SIDES, texts)]
    for pair in zip(_encoded_at(lines[0], at), _encoded_at(lines[1], at), strict=False):
        found += filter(None, [by_field(*pair, classes)] if pair[0] != pair[1] else [])
    return "\n".join(found)


def explained(java: Path, python: Path, classes: Sequence[Any]) -> str:
    return _files_by_field(java, python, classes) or _first_difference(java, python, classes)


def _fate(run: Run, name: str) -> str:
    if name not in run.files:
        return "does not write it"
    path = run.files[name]
    return "removes it" if path is None else "makes a folder" if path.is_dir() else "writes it"


def _ending(run: Run) -> str:
    return f"{run.status}, for {run.uncaught}" if run.uncaught else str(run.status)


def differences(java: Run, python: Run, classes: Sequence[Any], is_ours: bool) -> dict[str, str]:
    """By the name of what differs. A port by hand may end with an exception of Python's."""
    found = {}
    if java.status != python.status or (is_ours and java.uncaught != python.uncaught):
        last = python.errors.strip().splitlines()[-1:] if not python.uncaught else []
        found[STATUS] = "\n".join([f"Java {_ending(java)}; Python {_ending(python)}", *last])
    if not is_same(java.output, python.output):
        found[OUTPUT] = explained(java.output, python.output, classes)
    if (first := own_words(java.errors)) != (second := own_words(python.errors)):
        found[ERRORS] = first_other_lines(first, second)
    for name in sorted(java.files.keys() | python.files.keys()):
        ours, theirs = java.files.get(name), python.files.get(name)
        if _fate(java, name) != _fate(python, name):
            found[f"file {name}"] = f"Java {_fate(java, name)}; Python {_fate(python, name)}"
        elif ours and theirs and not is_same(ours, theirs):
            found[f"file {name}"] = explained(ours, theirs, classes)
    return found
