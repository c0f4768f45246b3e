"""`Properties`."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any

from ..concurrent.collections import ConcurrentMap
from ..io.readers import InputStreamReader, Reader
from ..io.text import Writer
from ..lang.objects import hash_code
from ..lang.readings import reading
from ..lang.text import joined, units
from ..lang.throwables import ClassCastException, IllegalArgumentException
from ..porting.nulls import nonnull
from ..public import public
from .hashed import HashSet
from .iterators import Enumeration
from .sets import JavaSet

_SPACE = " \t\f"
_PAIR = re.compile(r"((?:\\.|[^=: \t\f\\])*)[ \t\f]*[=:]?[ \t\f]*(.*)", re.DOTALL)
_CONTROLS = {"t": "\t", "n": "\n", "r": "\r", "f": "\f"}
_ESCAPES = {unit: f"\\{letter}" for letter, unit in _CONTROLS.items()}
_ESCAPES |= {unit: f"\\{unit}" for unit in "\\=:#!"}


def _logical_lines(text: str) -> Iterator[str]:
    whole = ""
    for line in (each.lstrip(_SPACE) for each in re.split(r"\r\n?|\n", text)):
        if not whole and line[:1] in ("", "#", "!"):
            continue
        goes_on = (len(line) - len(line.rstrip("\\"))) % 2
        whole += line[: len(line) - goes_on]
        if not goes_on:
            yield whole
            whole = ""
    yield from filter(None, [whole])


def _unescaped(found: re.Match[str]) -> str:
    if not found[1].startswith("u"):
        return _CONTROLS.get(found[1], found[1])
    if len(found[1]) < 5:
        raise IllegalArgumentException("Malformed \\uxxxx encoding.")
    return chr(int(found[1][1:], 16))


def _escaped(text: object, is_key: bool, is_ascii: bool) -> str:
    if not isinstance(text, str):
        raise ClassCastException("a key or a value is not a string")
    plain = "".join(_ESCAPES.get(unit, unit) for unit in units(text))
    plain = re.sub(" " if is_key else "^ ", r"\\ ", plain)
    return _in_escapes(plain, "[^ -~]") if is_ascii else plain


def _in_escapes(text: str, which: str) -> str:
    return re.sub(which, lambda found: f"\\u{ord(found[0]):04X}", text)


def _as_in_hashtable(keys: Iterable[str]) -> list[str]:
    """`propertyNames` has the order of a `Hashtable`: from the last bucket, each newest first."""
    buckets: list[list[str]] = [[] for _ in range(11)]

    def listed() -> list[str]:
        return [key for bucket in reversed(buckets) for key in bucket]

    for count, key in enumerate(dict.fromkeys(keys)):
        moving = [key]
        if count >= int(len(buckets) * 0.75):
            moving, buckets = [*listed(), key], [[] for _ in range(len(buckets) * 2 + 1)]
        for each in moving:
            buckets[(hash_code(each) & 0x7FFFFFFF) % len(buckets)].insert(0, each)
    return listed()


@public("java.util")
class Properties(ConcurrentMap[Any, Any]):
    def __init__(self, defaults: Properties | None = None) -> None:
        super().__init__()
        self._defaults = defaults

    def getProperty(self, key: str, default: str | None = None) -> str | None:
        if isinstance(value := self.get(key), str):
            return value
        return default if self._defaults is None else self._defaults.getProperty(key, default)

    def setProperty(self, key: str, value: str) -> Any:
        return self.put(key, value)

    def _with_defaults(self) -> list[tuple[Any, Any]]:
        return [*([] if self._defaults is None else self._defaults._with_defaults()), *self.items()]

    def propertyNames(self) -> Enumeration[str]:
        return Enumeration(_as_in_hashtable(key for key, _ in self._with_defaults()))

    def stringPropertyNames(self) -> JavaSet[str]:
        names = HashSet[str]()
        names.addAll(
            k for k, v in self._with_defaults() if isinstance(k, str) and isinstance(v, str)
        )
        return JavaSet(names)

    def key_enumeration(self) -> Enumeration[Any]:
        """Java's `keys`, a name that a Python mapping has taken."""
        return Enumeration(self.keySet())

    def load(self, source: Any) -> None:
        reader = (
            source if isinstance(source, Reader) else InputStreamReader(nonnull(source), "latin-1")
        )
        for line in _logical_lines(reader.read_all()):
            pair = _PAIR.fullmatch(line)
            assert pair
            key, value = (
                joined(re.sub(r"(?s)\\(u[\da-fA-F]{4}|.)", _unescaped, x)) for x in pair.groups()
            )
            self.put(key, value)

    def store(self, target: Any, comment: str | None) -> None:
        is_ascii = not isinstance(nonnull(target), Writer)
        first, *rest = re.split(r"\r\n?|\n", _in_escapes(units(comment or ""), "[^\0-\xff]"))
        lines = [f"#{first}", *("#" * (x[:1] not in ("#", "!")) + x for x in rest)]
        now = datetime.fromtimestamp(reading("clock") // 10**9).astimezone()
        lines = [*lines * (comment is not None), f"#{now:%a %b %d %H:%M:%S %Z %Y}"]
        for key, value in self.items():
            lines.append(f"{_escaped(key, True, is_ascii)}={_escaped(value, False, is_ascii)}")
        text = "".join(line + os.linesep for line in lines)
        target.write(text.encode("latin-1") if is_ascii else joined(text))
        target.flush()
