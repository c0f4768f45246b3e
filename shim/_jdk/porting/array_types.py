"""An array's class, which it learns when it goes where its declared type is lost."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import Any, ClassVar, TypeVar

from ..lang.exceptions import ArrayStoreException
from ..lang.system import PRIMITIVE_CODES, Class
from ..lang.throwables import ClassCastException, IllegalStateException
from ..util.pipelines import Pipeline
from .arrays import Array, ByteArray

T = TypeVar("T")
Element = type | tuple[type, ...]


class _TypedArray(Array[Any]):
    __slots__ = ()
    _element: ClassVar[Any]

    def __setitem__(self, index: Any, value: Any) -> None:
        for each in value if type(index) is slice else [value]:
            if each is not None and not isinstance(each, self._element):
                raise ArrayStoreException(Class.getName(Class.of(each)))
        super().__setitem__(index, value)

    def __reduce__(self) -> tuple[Any, ...]:
        return typed, (Array(self), self._element)


@cache
def _array_class(element: Element) -> type:
    name = "java.lang.Object" if element is object else Class.getName(_first(element))
    code = name if name.startswith("[") else f"L{name};"
    return type("Array", (_TypedArray,), {"__slots__": (), "_element": element, "_code": code})


def array_of(element: Element) -> type:
    """`element[].class`."""
    return _array_class(element)


def _first(element: Element) -> type:
    return element[0] if isinstance(element, tuple) else element


def typed(array: T, element: Element) -> T:
    """The first class that an array is given stays, since a type can only get wider."""
    if type(array) is Array:
        array.__class__ = _array_class(element)
    return array


def is_array(value: object, element: Element | str = object) -> bool:
    """`value instanceof element[]`, where a primitive type is given by its name."""
    if not isinstance(value, (Array, ByteArray)):
        return False
    if isinstance(element, str) or value._code in PRIMITIVE_CODES:
        return PRIMITIVE_CODES.get(value._code) == element
    return not isinstance(value, _TypedArray) or issubclass(_first(value._element), element)


def cast_array(value: Any, element: Element | str = object) -> Any:
    if value is None or is_array(value, element):
        return value
    raise ClassCastException(f"class {Class.getName(Class.of(value))} cannot be cast to that array")


def to_array(source: Iterable[object], model: Any) -> Any:
    """`toArray` with an array to fill if it has the room, or with a function that makes one."""
    elements = Array(source)
    is_stream = isinstance(source, Pipeline)
    array = model(len(elements) * is_stream) if callable(model) else model
    if is_stream and len(array) != len(elements):
        raise IllegalStateException(
            f"Begin size {len(elements)} is not equal to fixed size {len(array)}"
        )
    if len(array) < len(elements):
        if hasattr(source, "_fills_short_array"):  # it finds its size only as it goes
            array[:] = elements[: len(array)]
        array = type(array)(len(elements))
    array[: len(elements)] = elements
    if len(array) > len(elements):
        array[len(elements)] = None
    return array
