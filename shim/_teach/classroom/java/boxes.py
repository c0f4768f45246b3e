"""Each boxed value knows its class, so that `1`, `1L` and `1.0` are not equal, as in Java."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from .... import java
from ....java import lang, util
from .types import CHAR, Type

_MARKED = ("byte", "short", "char", "long", "float")  # the others are Python's own values


def in_box(type: Type, value: Any) -> Any:
    """A value of any type other than a primitive or its box stays as it is."""
    if value is None or type.unboxed.name not in _MARKED:
        return value
    is_code = type.unboxed == CHAR and isinstance(value, int)
    return getattr(lang, type.boxed.name).boxed(chr(value) if is_code else value)


class _BoxedKeys(Mapping[Any, Any]):
    def __init__(self, entries: Mapping[Any, Any], key_type: Type) -> None:
        self._entries, self._key_type = entries, key_type

    def __getitem__(self, key: object) -> Any:
        if not isinstance(key, getattr(lang, self._key_type.boxed.name)):
            raise KeyError(key)
        return self._entries[key]

    def __iter__(self) -> Iterator[Any]:
        return (in_box(self._key_type, key) for key in self._entries)

    def __len__(self) -> int:
        return len(self._entries)


def with_elements_in_boxes(values: Any) -> Any:
    """A field's list or map holds plain numbers, so it is seen through a view."""
    if type(values) is util.Map and all(values._java_types):
        key_type, value_type = map(Type, values._java_types)
        view: Any = util.Map(_BoxedKeys(values, key_type), partial(in_box, value_type))
    elif java.with_boxes(values) is not values:
        view = java.as_objects(values)
    else:
        return values
    if hasattr(values, "_advise"):
        view._advise = values._advise
    return view
