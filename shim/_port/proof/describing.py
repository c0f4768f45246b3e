"""A value of the port as JSON, in the form that `Describer.java` gives the Java's.

A number, a text and an enum's name stand for themselves, and a list for a few fixed parts. All else
is an object with one of the keys `bytes`, `list`, `set`, `map`, `fields`, `throws` and `unknown`.
"""

from __future__ import annotations

import enum
import os
import sys
import zlib
from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from itertools import islice
from typing import Any, NamedTuple

from ..._jdk.lang.text import java_length, utf16
from ..._jdk.porting.classes import ENUMS
from ..._jdk.time.amounts import Stepping
from ..._jdk.util.maps import Entry
from ...java import java_errors
from ...java.io import ByteArrayInputStream, ByteArrayOutputStream, StringWriter
from ...java.lang import Class, StringBuffer, StringBuilder, Throwable
from ...java.math import BigDecimal, BigInteger
from ...java.net import URI, URL
from ...java.nio import ByteBuffer, CharBuffer
from ...java.time import ZoneId
from ...java.util import (
    UUID,
    BitSet,
    Date,
    LinkedHashMap,
    LinkedHashSet,
    Optional,
    OptionalDouble,
    OptionalInt,
    OptionalLong,
    StringJoiner,
    TreeMap,
    TreeSet,
)
from ...java.util.concurrent.atomic import (
    AtomicBoolean,
    AtomicInteger,
    AtomicLong,
    AtomicReference,
    LongAdder,
)
from ...java.util.regex import Pattern

UNKNOWN = {"unknown": 0}
_DEEPEST, _WIDEST, _LONGEST = 6, 200, 4000
_TOLD_BY_TEXT = (
    *(str, StringBuilder, StringBuffer, StringWriter, StringJoiner, os.PathLike, Pattern),
    *(AtomicInteger, AtomicLong, AtomicBoolean, OptionalInt, OptionalLong, OptionalDouble),
    *(LongAdder, BitSet, UUID, BigInteger, BigDecimal, URI, URL, CharBuffer, Stepping, ZoneId),
)
_ORDERED = (dict, LinkedHashMap, LinkedHashSet, TreeMap, TreeSet)
# A port by hand may raise an exception of Python's, unless that tells of a slip.
_SLIPS = (AttributeError, ImportError, NameError, NotImplementedError, TypeError)


class OwnClass(NamedTuple):
    java: str
    fields: dict[str, str]  # each one's Python name, by its Java one


def _summed(data: bytes) -> str:
    return f"{len(data)} bytes with the CRC-32 {zlib.crc32(data)}"


def _text(text: str) -> str:
    return text if java_length(text) <= _LONGEST else _summed(utf16(text))


def described_bytes(data: bytes) -> object:
    return {"bytes": data.hex() if len(data) <= _LONGEST else _summed(data)}


def is_gap(error: BaseException | None) -> bool:
    return isinstance(error, NotImplementedError) and "cannot port" in str(error)


def as_javas(error: BaseException) -> BaseException:
    try:
        with java_errors():
            raise error
    except BaseException as javas:
        return javas


class Describer:
    def __init__(self, classes: Mapping[str, Sequence[Any]], is_ours: bool, budget: int) -> None:
        """`classes` has an `OwnClass` for each `file:qualified name`."""
        self._classes = {place: OwnClass(*each) for place, each in classes.items()}
        self._is_ours, self._whole_budget = is_ours, budget

    def of(self, value: object) -> object:
        self._budget, self._open = self._whole_budget, set[int]()
        try:
            return self._json(value)
        except Exception:
            return UNKNOWN

    def of_call(self, values: Iterable[object], others: Mapping[str, object]) -> list[Any]:
        """The receiver, the arguments, and last all else that the call may change."""
        return [*map(self.of, values), {"fields": {k: self.of(v) for k, v in others.items()}}]

    def of_thrown(self, error: BaseException) -> object:
        if isinstance(javas := as_javas(error), Throwable):
            message = javas.getMessage()
            text = _text(message) if isinstance(message, str) else message
            return {"throws": Class.getName(type(javas)), "message": text}
        if self._is_ours or isinstance(error, _SLIPS) or not isinstance(error, Exception):
            return {"throws": type(error).__name__, "message": str(error)}
        return {"throws": UNKNOWN, "message": UNKNOWN}

    def _own_class(self, value: object) -> OwnClass | None:
        cls = type(value)
        file = getattr(sys.modules.get(cls.__module__), "__file__", "")
        return self._classes.get(f"{file}:{cls.__qualname__}")

    def _json(self, value: Any) -> object:
        self._budget -= 1
        if value is None or isinstance(value, (int, float)):
            return value
        if isinstance(value, (*ENUMS, enum.Enum)):
            name: Any = value.name
            return name() if callable(name) else name
        if isinstance(value, type):
            return Class.getName(value)
        if isinstance(value, _TOLD_BY_TEXT):
            return _text(str(value))
        if isinstance(value, (bytes, bytearray)):
            return described_bytes(bytes(value))
        own = self._own_class(value)
        built = value.buildPartial() if not own and hasattr(value, "buildPartial") else value
        if not own and hasattr(built, "toByteArray"):
            return described_bytes(bytes(built.toByteArray()))
        if self._budget < 0 or len(self._open) == _DEEPEST or id(value) in self._open:
            return UNKNOWN
        self._open.add(id(value))
        found = self._fields(value, own) if own else self._contents(value)
        self._open.remove(id(value))
        return found

    def _each(self, values: Iterable[object]) -> list[object]:
        return [self._json(each) for each in islice(values, _WIDEST)]

    def _contents(self, value: Any) -> object:
        match value:
            case Optional():
                return self._json(value.orElse(None))
            case AtomicReference():
                return self._json(value.get())
            case Entry():
                return self._each(value)
            case Date():
                return value.getTime()
            case BaseException():
                return self.of_thrown(value)
            case ByteArrayOutputStream():
                return self._json(value.toByteArray())
            case ByteArrayInputStream():
                return value.available()
            case ByteBuffer():
                return self._each([value.position(), bytes(value.duplicate().rewind())])
            case Mapping():
                pairs = self._each(Entry(*pair) for pair in value.items())
                return {"map": pairs, "size": len(value), "ordered": isinstance(value, _ORDERED)}
            case Set():
                members = self._each(value)
                return {"set": members, "size": len(value), "ordered": isinstance(value, _ORDERED)}
            case Collection():
                return {"list": self._each(value), "size": len(value), "ordered": True}
        is_descriptor = type(value).__qualname__.startswith("Descriptors.")
        return value.getName() if is_descriptor else UNKNOWN

    def _fields(self, value: Any, own: OwnClass) -> object:
        found: dict[str, object] = {"(class)": own.java}
        for java, name in sorted(own.fields.items()):
            if hasattr(value, name):
                found[java] = self._json(getattr(value, name))
        is_library_part = (BaseException, ByteArrayOutputStream, ByteArrayInputStream, Collection)
        if isinstance(value, is_library_part):
            found["(contents)"] = self._contents(value)
        return {"fields": found}
