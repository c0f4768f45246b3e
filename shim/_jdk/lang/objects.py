"""`toString`, `hashCode` and natural order for the plain values that stand for Java's boxes.

A Python number does not know whether it is an `int` or a `long`, a `float` or a `double`, so
collections pass the Java type of their elements as `java_type`, or the number comes in a box.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeVar

from ..public import java_class_name
from . import floats, text
from .integers import int32
from .throwables import ClassCastException, NullPointerException, Throwable, describe

T = TypeVar("T")
MISSING: Any = type("Missing", (), {"__repr__": lambda self: "..."})()  # an argument left out


class BoxedLong(int):
    """An `int` that knows itself to be Java's `Long`, which hashes otherwise than an `Integer`."""

    __slots__ = ()
    _box = "long"

    def __reduce__(self) -> tuple[object, ...]:
        return int, (int(self),)


class BoxedFloat(float):
    """A `float` that knows itself to be Java's `Float`, which prints and hashes in its own way."""

    __slots__ = ()
    _box = "float"

    def __reduce__(self) -> tuple[object, ...]:
        return float, (float(self),)


class Exact:
    """A box that is held as an `Object`, where a plain `1` beside it is another key.

    Any other box equals the plain value, so that Python can ask a `Map<Long, V>` for `1`.
    """

    __slots__ = ()
    _box: str


class ExactLong(Exact, BoxedLong):
    __slots__ = ()


class ExactFloat(Exact, BoxedFloat):
    __slots__ = ()


class ExactInteger(Exact, int):
    """To seek where the elements' class is not known, and a `Long` may be among them."""

    __slots__ = ()
    _box = ""


class ExactDouble(Exact, float):
    __slots__ = ()
    _box = ""


class Loose:
    """A Python caller's `Object`, which finds any box of its value, since Python has no boxes."""

    __slots__ = ()

    def __reduce__(self) -> tuple[object, ...]:
        plain = type(self).__bases__[1]
        return plain, (plain(self),)


class LooseInteger(Loose, int):
    __slots__ = ()


class LooseDouble(Loose, float):
    __slots__ = ()


class LooseString(Loose, str):
    __slots__ = ()


class ExactString(Exact, str):
    __slots__ = ()
    _box = ""


def identity_hash(value: object) -> int:
    """It always has eight hex digits, so that a proof knows it for one wherever it is printed."""
    return id(value) >> 4 & 0x3FFFFFFF | 0x40000000


class ByIdentity:
    """What Java compares by identity, whatever Python's `==` says of it: an array."""

    __slots__ = ()

    def hashCode(self) -> int:
        return identity_hash(self)


def boxed(value: T, java_type: str) -> T:
    """For a value that leaves the collection or the field that knows its type."""
    box: Any = _BOXES.get((type(value), java_type))
    return box(value) if box else value


def as_object(value: T, java_type: str) -> T:
    """For a value that Java gives as an `Object`, as reflection does."""
    box: Any = _EXACT_BOXES.get((type(value), java_type))
    return box(value) if box else value


_BOXES = {(int, "long"): BoxedLong, (float, "float"): BoxedFloat}
_EXACT_BOXES = {(int, "long"): ExactLong, (float, "float"): ExactFloat}


def boxed_elements(source: Iterable[T]) -> Iterable[T]:
    java_type = getattr(source, "_java_type", "")
    return (boxed(item, java_type) for item in source) if java_type in ("long", "float") else source


def to_string(value: object, java_type: str = "") -> str:
    if value is None or isinstance(value, bool):
        return "null" if value is None else str(value).lower()
    if isinstance(value, float):
        is_float = java_type == "float" or isinstance(value, BoxedFloat)
        return floats.float_to_string(value) if is_float else floats.double_to_string(value)
    if isinstance(value, type):
        return f"class {java_class_name(value)}"
    if isinstance(value, Throwable):
        return describe(value)
    return _without_own_text(value) if _has_no_text(type(value)) else str(value)


def _has_no_text(cls: Any) -> bool:
    return cls.__str__ is object.__str__


def _without_own_text(value: Any) -> str:
    """Python's own containers, and a ported object with no `toString`."""
    cls: Any = type(value)
    if cls is dict:
        pairs = (f"{to_string(key)}={to_string(each)}" for key, each in value.items())
        return f"{{{', '.join(pairs)}}}"
    if cls in (list, tuple, set, frozenset):
        return f"[{', '.join(map(to_string, value))}]"
    if cls.__repr__ is object.__repr__ or hasattr(cls, "__dataclass_fields__"):
        return f"{java_class_name(cls)}@{hash_code(value) & 0xFFFFFFFF:x}"
    return str(value)


def hash_code(value: object, java_type: str = "") -> int:
    if value is None:
        return 0
    if isinstance(value, bool):
        return 1231 if value else 1237
    if isinstance(value, float):
        is_float = java_type == "float" or isinstance(value, BoxedFloat)
        pack = floats.float_bytes if is_float else floats.double_bytes
        bits = int.from_bytes(pack(value if value == value else float("nan")), "little")
        return int32(bits ^ bits >> 32)
    if isinstance(value, int):
        is_long = java_type == "long" or isinstance(value, BoxedLong) or value != int32(value)
        return int32(value ^ value >> 32) if is_long else value
    if isinstance(value, str):
        units, code = text.utf16(value), 0
        for high, low in zip(units[::2], units[1::2], strict=True):
            code = code * 31 + (high << 8 | low) & 0xFFFFFFFF
        return int32(code)
    own = None if isinstance(value, type) else getattr(value, "hashCode", None)
    if own is None and type(value).__hash__ is object.__hash__:
        return identity_hash(value)
    return int32(own() if own else type(value).__hash__(value))  # `hash` would not give -1


def natural_key(value: object) -> Any:
    """A stand-in whose `<` is Java's `compareTo`."""
    if isinstance(value, float):
        return (value != value, value if value == value else 0, not floats.is_negative_zero(value))
    return text.utf16(value) if isinstance(value, str) else value


def _class_name(value: object) -> str:
    if box := getattr(value, "_box", ""):
        return f"java.lang.{'Character' if box == 'char' else box.capitalize()}"
    plain = (name for cls, name in _PLAIN_CLASSES.items() if isinstance(value, cls))
    return next((f"java.lang.{name}" for name in plain), java_class_name(type(value)))


_PLAIN_CLASSES = {bool: "Boolean", int: "Integer", float: "Double", str: "String"}


def _cannot_cast(value: object, wanted: str) -> ClassCastException:
    return ClassCastException(f"class {_class_name(value)} cannot be cast to class {wanted}")


def _check_same_class(first: object, second: object) -> None:
    """As the `compareTo` of a box or a string does. A plain number may stand for any box."""
    are_numbers = all(isinstance(x, (int, float)) and type(x) is not bool for x in (first, second))
    is_unsure = are_numbers and not (isinstance(first, Exact) or isinstance(second, Exact))
    if is_unsure or not isinstance(first, (int, float, str)):
        return
    if (wanted := _class_name(first)) != _class_name(second):
        raise _cannot_cast(second, wanted)


def compare(first: object, second: object) -> int:
    """Java's `compareTo`, which for strings says by how much they differ."""
    if first is None or second is None:
        raise NullPointerException()._explained("None has no natural order")
    if isinstance(first, str) and isinstance(second, str):
        first, second = text.units(first), text.units(second)
        differences = (ord(a) - ord(b) for a, b in zip(first, second, strict=False) if a != b)
        return next(differences, len(first) - len(second))
    if hasattr(first, "compareTo") and not isinstance(first, (int, float, str)):
        try:
            return int(first.compareTo(second))
        except AttributeError as error:  # where Java's bridge method would have refused it
            if error.obj is not second:
                raise
            raise _cannot_cast(second, _class_name(first)) from None
    if type(first) is not type(second):
        _check_same_class(first, second)
    if isinstance(first, int) and getattr(first, "_box", "") in ("short", "byte"):
        return first - second  # type: ignore[operator]
    left, right = natural_key(first), natural_key(second)
    try:
        return int(right < left) - int(left < right)
    except TypeError:
        raise _cannot_cast(first, "java.lang.Comparable") from None


class JavaObject:
    """Java's three basic methods, answered by Python's protocols."""

    __slots__ = ()

    def equals(self, other: object, /) -> bool:
        return bool(self == other)

    def hashCode(self) -> int:
        return int32(hash(self))

    def toString(self) -> str:
        return str(self)

    def __format__(self, format_spec: str) -> str:
        return format(str(self), format_spec)
