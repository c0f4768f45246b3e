"""Compares what the two sides have described of one call: its outcome and its changes."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from ..._runtime.api import descriptor_proto
from .describing import UNKNOWN
from .differences import by_field
from .wording import without_identities

_LONGEST_SHOWN = 200
_KINDS = ("bytes", "list", "set", "map", "fields", "throws", "gives", "unknown")
DESCRIPTORS = "com.google.protobuf.DescriptorProtos$"
MessageClasses = Callable[[str], Any]  # ours for a Java name, or None


class Call(NamedTuple):
    before: Any  # the receiver, the arguments, and all else that it may change
    outcome: Any
    after: Any

    @property
    def throws(self) -> bool:
        return "throws" in self.outcome


class Difference(NamedTuple):
    path: str
    java: Any
    python: Any


def normalized(line: str) -> Any:
    """Reads a side's JSON. We may throw the parent of two of the JDK's exceptions."""
    return json.loads(
        re.sub(r"lang\.(Array|String)(?=IndexOutOf)", "lang.", without_identities(line))
    )


def _kind(value: Any) -> str:
    if isinstance(value, dict):
        return next(kind for kind in _KINDS if kind in value)
    return "parts" if isinstance(value, list) else "plain"


def canonical(value: Any) -> str:
    """The same for two descriptions that are of equal values, and leave nothing open."""
    kind = _kind(value)
    if kind == "plain":
        return json.dumps(value)
    if kind == "fields":
        return str(sorted((name, canonical(each)) for name, each in value[kind].items()))
    if kind in ("parts", "list", "set", "map"):
        parts = list(map(canonical, value if kind == "parts" else value[kind]))
        return f"[{','.join(sorted(parts) if kind in ('set', 'map') else parts)}]"
    return f"{kind} {value[kind]}"


def is_partly_unknown(value: Any) -> bool:
    return json.dumps(UNKNOWN) in json.dumps(value)


def _same_bytes(java: dict[str, str], python: dict[str, str]) -> bool:
    """Our `descriptor.proto` has fields that an older Java keeps as unknown, and so writes last."""
    name = java.get("type", "").removeprefix(DESCRIPTORS)
    if (
        java["bytes"] == python["bytes"]
        or not name.isidentifier()
        or " " in java["bytes"] + python["bytes"]
    ):
        return java["bytes"] == python["bytes"]
    if not java["type"].startswith(DESCRIPTORS):
        return False
    parse = descriptor_proto(name).parser().parsePartialFrom
    return len({parse(bytes.fromhex(x["bytes"])).toByteArray() for x in (java, python)}) == 1


def _of_members(java: Any, python: Any, kind: str, path: str) -> Iterator[Difference]:
    sides = java[kind], python[kind]
    if java["size"] != python["size"]:
        yield Difference(path, java, python)
    elif java["ordered"] and python["ordered"]:
        for index, pair in enumerate(zip(*sides, strict=True)):
            yield from _differences(*pair, f"{path}[{index}]")
    elif java["size"] == len(sides[0]):
        keys = [
            [each[0] if kind == "map" and each != UNKNOWN else each for each in x] for x in sides
        ]
        if not is_partly_unknown(keys):
            first, second = (
                dict(zip(map(canonical, k), x, strict=True))
                for k, x in zip(keys, sides, strict=True)
            )
            if first.keys() != second.keys():
                yield Difference(path, java, python)
            for key in first if kind == "map" and first.keys() == second.keys() else ():
                yield from _differences(first[key][1], second[key][1], f"{path}[{key}]")


def _is_comparable(java: Any, python: Any) -> bool:
    """A port by hand may keep a value in another form."""
    kinds = {_kind(java), _kind(python)}
    return "unknown" not in kinds and (
        len(kinds) == 1 or None in (java, python) or "throws" in kinds
    )


def _within(path: str, field: str) -> str:
    label = re.sub(r"(?:.*[.$])?(\w+)#", r"\1.", field)  # of a static field
    return f"{path}.{label}".lstrip(".")


def _differences(java: Any, python: Any, path: str) -> Iterator[Difference]:
    kind = _kind(java)
    if not _is_comparable(java, python):
        return
    if kind == "plain" or kind != _kind(python):
        is_real = isinstance(java, float) and isinstance(python, float)
        if repr(java) != repr(python) if is_real else java != python:
            yield Difference(path, java, python)
    elif kind == "bytes":
        yield from [] if _same_bytes(java, python) else [Difference(path, java, python)]
    elif kind == "fields":
        for name in sorted(java[kind].keys() & python[kind].keys()):
            yield from _differences(java[kind][name], python[kind][name], _within(path, name))
    elif kind == "gives":
        yield from _differences(java[kind], python[kind], path)
    elif kind == "throws":
        parts = (_differences(java[key], python[key], path) for key in ("throws", "message"))
        yield from [Difference(path, java, python)] * any(map(any, parts))
    elif kind == "parts":
        yield from (x for pair in zip(java, python, strict=True) for x in _differences(*pair, path))
    else:
        yield from _of_members(java, python, kind, path)


def shown(value: Any) -> str:
    match _kind(value):
        case "plain":
            text = json.dumps(value, ensure_ascii=False)
        case "parts":
            text = "=".join(map(shown, value))
        case "bytes":
            text = value["bytes"] or "(no bytes)"
        case "fields":
            fields = (f"{k}={shown(v)}" for k, v in value["fields"].items() if k != "(class)")
            text = f"{{{', '.join(fields)}}}"
        case "gives":
            text = shown(value["gives"])
        case "throws":
            words = (x for x in (value["throws"], value["message"]) if isinstance(x, str))
            text = f"throws {': '.join(words)}"
        case "unknown":
            text = "?"
        case kind:
            text = f"[{', '.join(map(shown, value[kind]))}]"
    return text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}..."


def _names_in(state: list[Any]) -> list[str]:
    return ["this", *(f"argument {number}" for number in range(1, len(state) - 1)), ""]


def _in_state(java: list[Any], python: list[Any], when: str) -> Iterator[Difference]:
    for name, first, second in zip(_names_in(java), java, python, strict=True):
        yield from (x._replace(path=f"{x.path} {when}") for x in _differences(first, second, name))


def _worded(found: Difference, classes: MessageClasses) -> str:
    sides = found.java, found.python
    are_bytes = all(_kind(each) == "bytes" and " " not in each["bytes"] for each in sides)
    cls = classes(found.java.get("type", "")) if are_bytes else None
    detail = cls and by_field(
        bytes.fromhex(sides[0]["bytes"]), bytes.fromhex(sides[1]["bytes"]), [cls]
    )
    return f"{found.path}:\n" + (detail or "  Java    {}\n  Python  {}".format(*map(shown, sides)))


def given_otherwise(java: Call, python: Call, classes: MessageClasses) -> str:
    found = next(_in_state(java.before, python.before, "as it was given"), None)
    return _worded(found, classes) if found else ""


def done_otherwise(java: Call, python: Call, classes: MessageClasses) -> str:
    found = next(_differences(java.outcome, python.outcome, "the result"), None)
    found = found or next(_in_state(java.after, python.after, "afterwards"), None)
    return _worded(found, classes) if found else ""


def _unmatched(before: Any, java: Any, python: Any, path: str) -> Iterator[str]:
    """The parts that Java has made or changed, and that the Python lacks or has in another form."""
    kind = _kind(java)
    if kind == "unknown" or java == before:
        return
    if python == UNKNOWN or not _is_comparable(java, python):
        yield path
    elif kind == "fields":
        earlier = before[kind] if _kind(before) == kind else {}
        for name, value in java[kind].items():
            ours = python[kind].get(name, UNKNOWN)
            yield from _unmatched(earlier.get(name), value, ours, _within(path, name))
    elif kind == "parts" or (
        kind in ("list", "map", "set") and java["ordered"] & python["ordered"]
    ):
        members = (java, python) if kind == "parts" else (java[kind], python[kind])
        for index, pair in enumerate(zip(*members, strict=True)):
            yield from _unmatched(None, *pair, f"{path}[{index}]")


def not_compared(java: Call, python: Call) -> str:
    """For two calls that do not differ: a part of Java's effect for which that says nothing."""
    parts = list(zip(java.before, java.after, python.after, _names_in(java.after), strict=True))
    if not (java.throws or is_blind(java, python)):
        parts.insert(0, (None, java.outcome["gives"], python.outcome["gives"], "the result"))
    return next((path for part in parts for path in _unmatched(*part)), "")


def is_blind(java: Call, python: Call) -> bool:
    """Whether nothing of the result could be compared."""
    return not java.throws and not _is_comparable(java.outcome["gives"], python.outcome["gives"])
