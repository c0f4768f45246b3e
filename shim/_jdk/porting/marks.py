"""Java's boxes are of several classes, where Python has one `int`, one `float` and one `str`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, NoReturn, TypeVar

from ..lang.boxes import class_of
from ..lang.objects import boxed, boxed_elements
from ..lang.throwables import ClassCastException
from ..util.containers import JavaCollection, JavaList
from ..util.maps import JavaMap
from ..util.mutable import MutableMap, Shrinking
from ..util.sets import JavaSet

T = TypeVar("T")
_MARKED = ("long", "float")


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


def as_objects(values: Any) -> Any:
    """A view of a collection of boxes, for where they meet boxes of another class."""
    if values is None:
        return None

    def as_object(value: Any) -> Any:
        box: Any = class_of(value := boxed(value, values._java_type))
        return box.boxed(value) if hasattr(value, "_box") else value

    kind = next(kind for kind in (JavaList, JavaSet, JavaCollection) if isinstance(values, kind))
    return kind(values, as_object)


class _Foreign:
    def compareTo(self, other: object) -> NoReturn:
        raise ClassCastException("it is compared with a value of another class")

    __lt__ = __gt__ = compareTo


def foreign(value: object) -> object:
    """For `get(1)` among `Long` keys, and the like: Python would find it, and Java does not."""
    return value if value is None else _Foreign()
