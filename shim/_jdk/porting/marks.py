"""Java's boxes are of several classes, where Python has one `int`, one `float` and one `str`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from enum import Enum
from functools import partial
from typing import Any, NoReturn, TypeVar

from ..lang.boxes import class_of
from ..lang.equality import has_own_equals
from ..lang.objects import (
    Exact,
    ExactString,
    Loose,
    LooseDouble,
    LooseInteger,
    LooseString,
    boxed,
    boxed_elements,
)
from ..lang.throwables import ClassCastException
from ..util.containers import JavaCollection, JavaList, Optional
from ..util.maps import Entry, JavaMap
from ..util.mutable import MutableMap
from ..util.removing import Shrinking
from ..util.sets import JavaSet

T = TypeVar("T")
_MARKED = ("long", "float")
_HOLDERS = (JavaList, JavaSet, JavaMap, Entry, Optional)  # which are equal if their parts are


class _BoxedKeys(Mapping[Any, Any]):
    def __init__(self, entries: JavaMap[Any, Any]) -> None:
        self._entries = entries

    def __getitem__(self, key: object) -> Any:
        return self._entries[key]

    def __iter__(self) -> Iterator[Any]:
        return iter(boxed_elements(self._entries.keySet()))

    def __len__(self) -> int:
        return len(self._entries)


def with_boxes(values: T) -> T:
    """A view of a field's list or map of numbers, in which generic code can tell their class."""
    found: Any = values
    if isinstance(values, (Shrinking, MutableMap)):  # which hold their boxes
        return values
    if isinstance(values, JavaMap) and set(values._java_types) & set(_MARKED):
        found = JavaMap(_BoxedKeys(values), partial(boxed, java_type=values._java_types[1]))
    elif isinstance(values, JavaCollection) and values._java_type in _MARKED:
        kind = next(
            kind for kind in (JavaList, JavaSet, JavaCollection) if isinstance(values, kind)
        )
        found = kind(values, partial(boxed, java_type=values._java_type))
    same: T = found
    return same


_LOOSE: dict[type, type] = {int: LooseInteger, float: LooseDouble, str: LooseString}


def _has_twin(value: object) -> bool:
    """Whether Python takes a value of another of Java's classes for equal to it."""
    if isinstance(value, (bool, Enum, Loose)):
        return False
    return len(value) == 1 if isinstance(value, str) else isinstance(value, (int, float))


def loose(value: object) -> object:
    return _LOOSE[type(value)](value) if type(value) in _LOOSE and _has_twin(value) else value


def as_key(value: Any) -> Any:
    """For an `Object` that becomes a key. It then equals no box of another class."""
    if not _has_twin(value) or isinstance(value, Exact):
        return value
    box: Any = class_of(value)
    return ExactString(value) if box is str else box.boxed(value)


def _may_hold_twins(values: Iterable[object]) -> bool:
    return any(_has_twin(each) or isinstance(each, _HOLDERS) for each in values)


def exact(value: Any) -> Any:
    """For what is sought or compared. No box in it, however deep, equals one of another class."""
    cls: Any = type(value)
    if not isinstance(value, _HOLDERS) or has_own_equals(cls):
        return as_key(value)
    if isinstance(value, Optional):
        return cls(exact(value._boxed))
    if isinstance(value, Entry):
        return Entry(exact(value.getKey()), exact(value.getValue()))
    if isinstance(value, JavaMap):
        return JavaMap(_ExactEntries(value)) if any(map(_may_hold_twins, value.items())) else value
    return as_objects(value)


class _ExactEntries(Mapping[Any, Any]):
    def __init__(self, entries: JavaMap[Any, Any]) -> None:
        self._entries = entries

    def __getitem__(self, key: object) -> Any:
        return exact(boxed(self._entries[exact(key)], self._entries._java_types[1]))

    def __iter__(self) -> Iterator[Any]:
        return map(exact, boxed_elements(self._entries.keySet()))

    def __len__(self) -> int:
        return len(self._entries)


class _ExactSet(JavaSet[Any]):
    __slots__ = ()

    def __contains__(self, element: object) -> bool:
        return exact(element) in self._items


def as_objects(values: Any) -> Any:
    """A view of a collection of boxes, for where they meet boxes of another class."""
    if not (isinstance(values, JavaCollection) and _may_hold_twins(values)):
        return values
    kind = JavaList if isinstance(values, JavaList) else JavaCollection
    view = _ExactSet if isinstance(values, JavaSet) else kind
    return view(values, lambda value: exact(boxed(value, values._java_type)))


class _Foreign:
    def compareTo(self, other: object) -> NoReturn:
        raise ClassCastException("it is compared with a value of another class")

    __lt__ = __gt__ = compareTo


def foreign(value: object) -> object:
    """For `get(1)` among `Long` keys, and the like: Python would find it, and Java does not."""
    return value if value is None else _Foreign()
