"""Java's boxes are of several classes, where Python has one `int`, one `float` and one `str`."""

from __future__ import annotations

from typing import Any, NoReturn, TypeVar

from ..lang.objects import boxed_elements
from ..lang.throwables import ClassCastException
from ..util.containers import JavaCollection, JavaList
from ..util.maps import JavaMap, boxed_items
from ..util.sets import JavaSet

T = TypeVar("T")
_MARKED = ("long", "float")


def with_boxes(values: T) -> T:
    """For a field's list or map of plain numbers, where generic code must tell their class."""
    found: Any = values
    if isinstance(values, JavaMap) and set(values._java_types) & set(_MARKED):
        found = JavaMap(dict(boxed_items(values)))
    elif isinstance(values, JavaCollection) and values._java_type in _MARKED:
        kind = next(
            kind for kind in (JavaList, JavaSet, JavaCollection) if isinstance(values, kind)
        )
        found = kind(list(boxed_elements(values)))
    same: T = found
    return same


class _Foreign:
    def compareTo(self, other: object) -> NoReturn:
        raise ClassCastException("it is compared with a value of another class")

    __lt__ = __gt__ = compareTo


def foreign(value: object) -> object:
    """For `get(1)` among `Long` keys, and the like: Python would find it, and Java does not."""
    return value if value is None else _Foreign()
