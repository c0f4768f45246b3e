"""Compares the calls that each side has recorded: results, exceptions, and what was changed."""

from __future__ import annotations

import json
import re
from collections import defaultdict, deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from .recording import UNKNOWN
from .wording import without_identities

_LONGEST_SHOWN = 200


class Call(NamedTuple):
    before: Any  # the receiver, and then the arguments
    outcome: Any  # an exception's name, or a list that ends in the result
    after: Any


class Compared(NamedTuple):
    agreed: int
    difference: str = ""


Log = dict[str, list[Call]]  # by method


def _in_order(parts: dict[str, Any]) -> dict[str, Any]:
    if isinstance(members := parts.get("set"), list):
        return {"set": sorted(members, key=json.dumps)}
    return dict(sorted(parts.items()))


def read_log(path: Path) -> Log:
    log: Log = defaultdict(list)
    lines = path.read_text().splitlines(keepends=True) if path.exists() else []
    for line in (line for line in lines if line.endswith("\n")):
        # We may throw the parent of these two.
        line = re.sub(r"lang\.(Array|String)(?=IndexOutOf)", "lang.", without_identities(line))
        key, *parts = json.loads(line, object_hook=_in_order)
        log[key].append(Call(*parts))
    return log


def _kind(value: Any) -> object:
    if isinstance(value, dict):
        return next(iter(value))
    return float if isinstance(value, (int, float)) else type(value)


def _is_partly_unknown(value: Any) -> bool:
    return json.dumps(UNKNOWN) in json.dumps(value)


def _differences(java: Any, python: Any, path: str) -> Iterator[tuple[str, Any, Any]]:
    """A port by hand may keep a value in another form, which cannot be compared."""
    kind = _kind(java)
    if UNKNOWN in (java, python) or (kind != _kind(python) and None not in (java, python)):
        return
    if java is None or python is None or kind not in (list, "fields", "set"):
        is_real = isinstance(java, float) and isinstance(python, float)
        if repr(java) != repr(python) if is_real else java != python:
            yield path, java, python
    elif kind == "fields":
        for name in sorted(java[kind].keys() & python[kind].keys()):
            yield from _differences(java[kind][name], python[kind][name], f"{path}.{name}")
    elif kind == "set":
        is_whole = not _is_partly_unknown([java, python])
        if len(java[kind]) != len(python[kind]):
            yield f"the size of {path}", len(java[kind]), len(python[kind])
        elif is_whole:
            yield from _differences(java[kind], python[kind], path)
    else:
        for first, second in zip(java, python, strict=False):
            yield from ((path, java, python) for _ in _differences(first, second, path))


def _shown(value: Any) -> str:
    if isinstance(value, list):  # whose first element is its size
        text = (
            f"[{', '.join(map(_shown, value[1:] if value and type(value[0]) is int else value))}]"
        )
    elif isinstance(value, dict) and "fields" in value:
        text = f"{{{', '.join(f'{k}={_shown(v)}' for k, v in value['fields'].items())}}}"
    elif isinstance(value, dict):
        text = "?" if value == UNKNOWN else str(value.get("bytes", value.get("set")))
    else:
        text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}..."


def _among(java: Any, python: Any, when: str) -> Iterator[tuple[str, str, str]]:
    pairs = zip(java, python, strict=True) if UNKNOWN not in (java, python) else ()
    for index, pair in enumerate(pairs):
        name = f"argument {index}" if index else "this"
        for path, first, second in _differences(*pair, name):
            yield f"{path} {when}", _shown(first), _shown(second)


def _outcome(outcome: Any) -> str:
    return _shown(outcome[1]) if isinstance(outcome, list) else f"throws {outcome}"


def _difference(java: Call, python: Call) -> str:
    found = list(_among(java.before, python.before, "as it was given"))
    outcomes = java.outcome, python.outcome
    if all(isinstance(each, list) for each in outcomes):
        results = _differences(java.outcome[1], python.outcome[1], "the result")
        found += [(path, _shown(first), _shown(second)) for path, first, second in results]
    elif UNKNOWN not in outcomes and java.outcome != python.outcome:
        found.append(("the result", _outcome(java.outcome), _outcome(python.outcome)))
    for what, first, second in [*found, *_among(java.after, python.after, "afterwards")]:
        given = ", ".join(map(_shown, java.before[1:])) if isinstance(java.before, list) else "?"
        return f"in main, for ({given}), {what}:\n  Java    {first}\n  Python  {second}"
    return ""


def _pairs(java: list[Call], python: list[Call], is_ordered: bool) -> Iterator[tuple[Call, Call]]:
    if is_ordered and len(java) == len(python):
        yield from zip(java, python, strict=True)
        return
    waiting = defaultdict[str, deque[Call]](deque)
    for call in python:
        waiting[json.dumps(call.before)].append(call)
    for call in (call for call in java if not _is_partly_unknown(call.before)):
        if same := waiting[json.dumps(call.before)]:
            yield call, same.popleft()


def compared(java: list[Call], python: list[Call], is_ordered: bool) -> Compared:
    """Without `is_ordered`, as for what a library calls, those with the same inputs are paired."""
    agreed = set[str]()
    for pair in _pairs(java, python, is_ordered):
        if difference := _difference(*pair):
            return Compared(len(agreed), difference)
        agreed.add(json.dumps(pair[0]))
    return Compared(len(agreed))
