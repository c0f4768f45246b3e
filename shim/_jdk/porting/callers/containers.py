"""Python's sequences, sets and dicts as Java's. Each change goes through to the caller's."""

from __future__ import annotations

import array as arrays
from collections.abc import (
    Callable,
    Iterable,
    Iterator,
    Mapping,
    MutableMapping,
    MutableSequence,
    MutableSet,
    Sequence,
    Set,
)
from functools import cache, partial
from typing import Any

from ...lang.enums import JavaEnum
from ...lang.objects import JavaObject
from ...util.containers import JavaCollection, JavaList
from ...util.hashed import LinkedHashMap, LinkedHashSet
from ...util.lists import ArrayList, LinkedList
from ...util.maps import JavaMap
from ...util.mutable import MutableMap
from ...util.nodes import unchanged
from ...util.pipelines import Pipeline
from ...util.sets import JavaSet
from .. import arrays as java_arrays
from ..arrays import Array, ByteArray
from ..classes import ENUMS, implementing
from ..marks import loose
from .passage import Converter, Passage
from .values import function, number, refusal, stand_ins, without_numpy

_BUFFERS = (bytes, bytearray, memoryview)
_OURS = (JavaObject, Array, ByteArray)


def _is_numpys(value: object) -> bool:
    return hasattr(value, "dtype") and bool(getattr(value, "ndim", 0))


def _is_sequence(value: object) -> bool:
    is_listed = isinstance(value, (Sequence, arrays.array)) or _is_numpys(value)
    return is_listed and not isinstance(value, (str, *_BUFFERS))


def _is_mutable(value: Any) -> bool:
    if _is_numpys(value):
        return bool(value.flags.writeable)
    return not value.readonly if isinstance(value, memoryview) else hasattr(value, "__setitem__")


def _callers(value: object) -> object:
    """What a container that went through here was before."""
    return getattr(value, "_original", value) if isinstance(value, _OURS) else value


def _once(make: Callable[[], Any], value: object, passage: Passage) -> Any:
    if id(value) not in passage.taken:
        passage.taken[id(value)] = value, make()
    return passage.taken[id(value)][1]


def _store_in_numpy(source: Any, index: int, value: Any) -> None:
    """numpy would round a number to its own type, and its rows are no objects of their own."""
    if source.ndim > 1:
        is_unsigned = source.dtype == "uint8" and isinstance(value, ByteArray)
        source[index] = list(bytes(value) if is_unsigned else value)
        if isinstance(value, _Through):  # one that the port has made is written when the call ends
            value._original = source[index]
    elif source.dtype.kind in "iuf" and source.dtype.type(value).item() != value == value:
        raise TypeError(f"an array of {source.dtype} cannot hold the {value} that is written to it")
    else:
        source[index] = _callers(value)


class _Through:
    """An array that is a copy of the caller's, into which it writes too."""

    _original: Any = None

    def __setitem__(self: Any, index: Any, value: Any) -> None:
        self._plain.__setitem__(self, index, value)
        self._write(range(len(self))[index] if type(index) is slice else [index])

    def _write(self: Any, indexes: Iterable[int]) -> None:
        source = self._original
        is_unsigned = isinstance(self, ByteArray) and (
            isinstance(source, _BUFFERS) or getattr(source, "dtype", None) == "uint8"
        )
        for index in indexes if source is not None and _is_mutable(source) else ():
            value = self[index] & 0xFF if is_unsigned else self[index]
            if _is_numpys(source):
                _store_in_numpy(source, index, value)
            else:
                source[index] = _callers(value)


@cache
def _through(cls: type) -> Any:
    return type(cls.__name__, (_Through, cls), {"__module__": cls.__module__, "_plain": cls})


def _byte(element: Converter, value: Any, passage: Passage) -> Any:
    """Python's own bytes go up to 255."""
    value = without_numpy(value)
    return element(value - 256 if type(value) is int and 128 <= value < 256 else value, passage)


def _array_of(cls: Any, element: Converter, value: Any, passage: Passage) -> Any:
    if cls is ByteArray and (isinstance(value, _BUFFERS) or getattr(value, "dtype", "") == "uint8"):
        if getattr(value, "ndim", 1) != 1:
            raise refusal("bytes in one dimension", value)
        made = _through(cls)(bytes(value))
    else:
        element = partial(_byte, element) if cls is ByteArray else element
        made = _through(cls)([element(each, passage) for each in value])
    if not isinstance(value, str) and _is_mutable(value):
        made._original, before = value, made[:]

        def write_the_rest() -> None:  # what a stream or a buffer has put there
            if getattr(value, "ndim", 1) > 1:  # and the rows that the port has made
                made._write(range(len(made)))
            elif (after := made[:]) != before:
                made._write(i for i in range(len(after)) if after[i] != before[i])

        passage.afterwards.append(write_the_rest)
    return made


def array(name: str, element: Converter, value: Any, passage: Passage) -> Any:
    cls = getattr(java_arrays, f"{name.capitalize()}Array", Array) if name.islower() else Array
    if value is None or (isinstance(value, cls) and value._code == cls._code):
        return value
    if isinstance(value, Array) and value._zero is None and cls is Array:
        return value
    value = value.toByteArray() if hasattr(value, "toStringUtf8") else value
    is_bytes = cls is ByteArray and isinstance(value, _BUFFERS)
    if not (_is_sequence(value) or is_bytes or (name == "char" and isinstance(value, str))):
        raise refusal("bytes" if cls is ByteArray else f"a list for {name}[]", value)
    return _once(lambda: _array_of(cls, element, value, passage), value, passage)


class _Elements(MutableSequence[Any]):
    def __init__(self, source: Any, element: Callable[[Any], Any]) -> None:
        self._source, self._element = source, element

    def __len__(self) -> int:
        return len(self._source)

    def __getitem__(self, index: Any) -> Any:
        found = self._source[index]
        return list(map(self._element, found)) if type(index) is slice else self._element(found)

    def __setitem__(self, index: Any, value: Any) -> None:
        self._source[index] = (
            list(map(_callers, value)) if type(index) is slice else _callers(value)
        )

    def __delitem__(self, index: Any) -> None:
        del self._source[index]

    def insert(self, index: int, value: Any) -> None:
        self._source.insert(index, _callers(value))


class _Entries(MutableMapping[Any, Any]):
    """Of a dict, or of a set, whose values are all `None`."""

    def __init__(self, source: Any, key: Callable[[Any], Any], value: Callable[[Any], Any]) -> None:
        self._source, self._key, self._value = source, key, value
        self._is_set = not isinstance(source, Mapping)
        # The caller's key for each of ours that does not equal it, as bytes for a `ByteString`.
        self._keys = {ours: each for each in source if (ours := key(each)) is not each}

    def __len__(self) -> int:
        return len(self._source)

    def __iter__(self) -> Iterator[Any]:
        return unchanged([*map(self._key, self._source)], self)

    def __contains__(self, key: object) -> bool:
        return self._keys.get(key, key) in self._source

    def __getitem__(self, key: Any) -> Any:
        if key not in self:  # so that a defaultdict gains none
            raise KeyError(key)
        return None if self._is_set else self._value(self._source[self._keys.get(key, key)])

    def __setitem__(self, key: Any, value: Any) -> None:
        if self._is_set:
            self._source.add(self._keys.get(key, key))
        else:
            self._source[self._keys.get(key, key)] = _callers(value)

    def __delitem__(self, key: Any) -> None:
        (self._source.remove if self._is_set else self._source.pop)(self._keys.get(key, key))

    def eldest(self) -> tuple[Any, Any]:
        return (key := self._key(next(iter(self._source)))), self[key]


def _parts(converters: list[Converter], sources: list[Any], passage: Passage) -> list[Any]:
    """A function for each kind of part. All parts are tried now, so that none is refused later."""
    found = []
    for converter, source in zip([*converters, anything, anything], sources, strict=False):
        for part in source:
            converter(part, passage)
        found.append(partial(lambda convert, part: convert(part, passage), converter))
    return found


def _list(cls: Any, parts: list[Converter], value: Any, passage: Passage) -> Any:
    items = _Elements(value, *_parts(parts, [value], passage))
    if cls is JavaList:
        return JavaList(items)
    made = cls()
    made._items, made._original = items, value
    return made


def _set(cls: Any, parts: list[Converter], value: Any, passage: Passage) -> Any:
    [element] = _parts(parts, [value], passage)
    made: Any = JavaSet(()) if cls is JavaSet else cls()
    made._items = _Entries(value, element, element)
    if cls is not JavaSet:
        made._original = value
    return made


def _map(cls: Any, parts: list[Converter], value: Any, passage: Passage) -> Any:
    entries = _Entries(value, *_parts(parts, [value, value.values()], passage))
    if cls is JavaMap:
        return JavaMap(entries)
    made = cls()
    MutableMap.__init__(made, entries)
    made._linked, made._original = entries, value
    return made


def _views(value: Any) -> list[tuple[type, Callable[..., Any]]]:
    """One that Python cannot change is one that Java cannot."""
    if isinstance(value, Mapping):
        return [(LinkedHashMap if isinstance(value, MutableMapping) else JavaMap, _map)]
    if isinstance(value, Set):
        return [(LinkedHashSet if isinstance(value, MutableSet) else JavaSet, _set)]
    if isinstance(value, list):
        return [(ArrayList, _list), (LinkedList, _list)]
    return [(JavaList, _list)] if _is_sequence(value) else []


def _is_jdks(cls: type) -> bool:
    return cls.__module__.startswith(("shim.java", "shim._jdk", "collections."))


def is_one(cls: type, value: object) -> bool:
    """As it is, or as the container of Python's that a port has for one."""
    if type(value) in (list, tuple, set, frozenset, dict):
        views = (view for view, make in _views(value) if not (cls is Iterable and make is _map))
        return _is_jdks(cls) and any(issubclass(view, cls) for view in views)
    if cls is Iterable:
        return hasattr(value, "iterator") and not isinstance(value, Pipeline)
    return isinstance(value, ENUMS if cls is JavaEnum else cls)


def instance(cls: Any, parts: list[Converter], value: Any, passage: Passage) -> Any:
    """A class of protobuf's has `_from_python`, which knows what else can stand for one."""
    if value is None or (
        isinstance(value, cls) and (isinstance(value, _OURS) or cls is not Iterable)
    ):
        return value
    if cls is JavaEnum and isinstance(value, ENUMS):
        return value
    if hasattr(cls, "_from_python") and (made := cls._from_python(value)) is not None:
        return made
    if cls is Iterable and hasattr(value, "iterator"):
        return value
    if cls in (Iterable, JavaCollection) and isinstance(value, Iterable) and not _views(value):
        value = value if isinstance(value, (str, *_BUFFERS)) else tuple(value)
    for view, make in _views(value) if _is_jdks(cls) else ():
        if issubclass(view, cls) and not (cls is Iterable and make is _map):
            return _once(partial(make, view, parts, value, passage), value, passage)
    for kind, wrap in stand_ins(value) if _is_jdks(cls) and cls is not Iterable else ():
        if issubclass(kind, cls):
            return wrap(value)
    abstract = [
        x for x in dir(cls) if getattr(getattr(cls, x, None), "__isabstractmethod__", False)
    ]
    if callable(value) and parts and len(abstract) == 1 and not _is_jdks(cls):
        return implementing(cls, **{abstract[0]: function(parts[0], value, passage)})
    raise refusal(cls.__qualname__, value)


def argument(value: Any, passage: Passage) -> Any:
    """For a parameter that is an `Object`, and so may be sought among boxes of any class."""
    return loose(anything(value, passage))


def anything(value: Any, passage: Passage) -> Any:
    """For an `Object`, or a type variable."""
    if isinstance(plain := without_numpy(value), (*_OURS, str, bool)):
        return plain
    if isinstance(plain, (int, float)):
        return number(value, passage)
    if isinstance(value, _BUFFERS):
        return _once(partial(_array_of, ByteArray, number, value, passage), value, passage)
    for view, make in _views(value):
        return _once(partial(make, view, [], value, passage), value, passage)
    return value
