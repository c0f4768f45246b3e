"""The process that calls methods on both sides. It ends itself when a call takes too long."""

from __future__ import annotations

import faulthandler
import json
import pickle
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...java.lang import Float, System
from . import marking
from .differences import by_field
from .shapes import Shape
from .sides import Callee, JavaSide, NoAnswer, PortSide, Thrown, resolved
from .wording import without_identities

_SECONDS_TO_LOAD, _SECONDS_A_CALL, _SECONDS_A_METHOD, _LONGEST_SHOWN = 120, 2, 4, 200
_SLIPS = "AttributeError ImportError NameError NotImplementedError TypeError".split()
_SLIPS += ["ModuleNotFoundError", "UnboundLocalError"]
_ORDERED_KEYS = ("string", "boolean", "char", "byte", "short", "int", "long", "float", "double")


@dataclass(frozen=True)
class Job:
    class_path: list[Path]
    is_ours: bool
    files: list[str]  # of the port
    trials: list[tuple[Callee, list[list[Any]]]]


def _shown(shape: Shape, value: Any) -> str:
    if isinstance(value, bytes) and shape.python and shape.kind in ("message", "builder"):
        message = resolved(shape.python).parser().parsePartialFrom(value)
        text = f"{{{' '.join(str(message).split())}}}"
    elif shape.kind == "float" and isinstance(value, (float, str)):
        text = Float.toString(float(value))
    else:
        text = value.hex() or "(no bytes)" if isinstance(value, bytes) else repr(value)
    return text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}..."


def _is_of_descriptors(shape: Shape) -> bool:
    """Our `descriptor.proto` has fields that an older Java keeps as unknown, and so writes last."""
    return shape.java.startswith("com.google.protobuf.DescriptorProtos$") and shape.kind != "enum"


def _agree(shape: Shape, java: Any, python: Any, is_ours: bool) -> bool:
    if isinstance(java, Thrown) and isinstance(python, Thrown):
        # A port by hand may raise an exception of Python's, unless that tells of a slip.
        is_pythons = not is_ours and "." not in python.name and python.name not in _SLIPS
        words = [each.message and without_identities(each.message) for each in (java, python)]
        return is_pythons or (java.name == python.name and words[0] in (None, words[1]))
    if isinstance(java, str) and isinstance(python, str):
        return without_identities(java) == without_identities(python)
    if _is_of_descriptors(shape) and type(java) is type(python) is bytes:
        assert shape.python
        parse = resolved(shape.python).parser().parsePartialFrom
        return bool(parse(java).toByteArray() == parse(python).toByteArray())
    is_hashed = shape.kind in ("set", "map") and type(java) is type(python) is list
    if is_hashed and not (is_ours and shape.parts[0].kind in _ORDERED_KEYS):
        return sorted(map(repr, java)) == sorted(map(repr, python))
    return bool(java == python)


def _compare(
    callee: Callee, data: list[Any], sides: tuple[JavaSide, PortSide], is_ours: bool
) -> tuple[str, str]:
    """The results, and what the call has made of its arguments. Gives an event and its text."""
    seen = []
    for side in sides:
        arguments = side.arguments(callee, data)
        faulthandler.dump_traceback_later(_SECONDS_A_CALL, exit=True)
        result = side.call(callee, arguments)
        faulthandler.cancel_dump_traceback_later()
        seen.append([result, *map(side.plain, callee.parameters, arguments)])
    for index, (shape, java, python) in enumerate(
        zip((callee.result, *callee.parameters), *seen, strict=True)
    ):
        if not _agree(shape, java, python, is_ours):
            what = f"argument {index} afterwards" if index else "the result"
            heading = f"for ({', '.join(map(_shown, callee.parameters, data))}), {what}:"
            detail = None
            if (
                shape.python
                and shape.kind in ("message", "builder")
                and type(java) is type(python) is bytes
            ):
                detail = by_field(java, python, [resolved(shape.python)])
            detail = detail or f"  Java    {_shown(shape, java)}\n  Python  {_shown(shape, python)}"
            return "differs", f"{heading}\n{detail}"
    return "throws" if isinstance(seen[0][0], Thrown) else "agrees", ""


def _events(job: Job, first: int) -> Iterator[tuple[int, str, str]]:
    marking.install(job.files)
    sides, told = (JavaSide(job.class_path), PortSide()), set[marking.Mark]()
    for index, (callee, cases) in list(enumerate(job.trials))[first:]:
        yield index, "started", ""
        try:
            faulthandler.dump_traceback_later(_SECONDS_TO_LOAD, exit=True)
            for side in sides:
                side.prepare(callee)
            due = time.process_time() + _SECONDS_A_METHOD
            for data in cases:
                marking.ran.clear()
                try:
                    event, difference = _compare(callee, data, sides, job.is_ours)
                except NoAnswer:
                    continue
                if not difference and (new := marking.ran - told):
                    told |= new
                    yield index, "ran", json.dumps(list(new))
                yield index, event, difference
                if difference or time.process_time() > due:
                    break
        except (Exception, SystemExit) as error:  # in loading, or in making or reading a value
            yield index, "failed", f"{type(error).__name__}: {error}"
        faulthandler.cancel_dump_traceback_later()
    yield len(job.trials), "started", ""


def main(job: str, log: str, first: str) -> None:
    sys.argv[1:] = []  # for a script that runs when it is imported
    with open(log, "a", buffering=1) as out:
        for event in _events(pickle.loads(Path(job).read_bytes()), int(first)):
            print(json.dumps(event), file=out)
    System.exit(0)  # the JVM need not wind down
