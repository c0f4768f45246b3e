"""Argument checks for scalars: what javac and Java's own checks would refuse.

Each takes the value and `where`, which names the method and field, and gives the stored form.
"""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any, TypeVar

from ..._jdk.io.binary import to_bytes
from ..._jdk.lang import throwables as exceptions
from ..._jdk.lang.floats import nearest_float32, to_float32
from ..._jdk.lang.integers import int32, int64
from ..schema.field_types import FieldType
from . import byte_string

T = TypeVar("T")
Check = Callable[[object, str], object]


def wrong_type(value: object, where: str, expected: str, hint: str = "") -> TypeError:
    found = "None" if value is None else type(value).__qualname__
    if isinstance(value, type):
        found = f"the class {value.__qualname__} itself"
    return TypeError(f"{where}: expected {expected}, got {found}{hint and '; '}{hint}")


def null(where: str, message: str | None = None) -> exceptions.NullPointerException:
    return exceptions.NullPointerException(message)._explained(f"{where}: got None")


def require(value: object, cls: type[T], where: str, expected: str = "", hint: str = "") -> T:
    """`value`, which Java would have declared as a `cls`."""
    if isinstance(value, cls):
        return value
    not_none(value, where)
    raise wrong_type(value, where, expected or cls.__qualname__, hint)


def not_none(value: object, where: str) -> None:
    if value is None:
        raise null(where)


def _numpy_kind(value: object) -> str:
    """The `dtype.kind` of a numpy scalar, and "?" for anything else."""
    is_scalar = getattr(value, "ndim", None) == 0
    return getattr(getattr(value, "dtype", None), "kind", "?") if is_scalar else "?"


def _integer_check(bits: int, unsigned: bool) -> Callable[[object, str], int]:
    low, high = -(1 << bits - 1), (1 << bits - (not unsigned)) - 1
    signed = int32 if bits == 32 else int64

    def check(value: object, where: str) -> int:
        if isinstance(value, bool) or _numpy_kind(value) in "bf" or not hasattr(value, "__index__"):
            raise wrong_type(value, where, "int")
        number = operator.index(value)
        if not low <= number <= high:
            shown = number if number.bit_length() < 200 else "the number"
            name = f"uint{bits}" if unsigned else f"int{bits}"
            raise OverflowError(f"{where}: {shown} does not fit {name} ({low} to {high})")
        return signed(number)

    return check


_INTEGER_CHECKS = {(b, u): _integer_check(b, u) for b in (32, 64) for u in (False, True)}
check_int, check_long = _INTEGER_CHECKS[32, False], _INTEGER_CHECKS[64, False]


def check_double(value: Any, where: str) -> float:
    if isinstance(value, bool) or not (
        isinstance(value, (int, float)) or _numpy_kind(value) in "fiu"
    ):
        raise wrong_type(value, where, "float")
    try:
        return float(value)
    except OverflowError:
        raise OverflowError(f"{where}: the integer does not fit a float") from None


def check_float(value: object, where: str) -> float:
    if type(value) is float:
        return to_float32(value)
    wide = check_double(value, where)
    return nearest_float32(value) if type(value) is int else to_float32(wide)


def check_bool(value: object, where: str) -> bool:
    if not (isinstance(value, bool) or _numpy_kind(value) == "b"):
        raise wrong_type(value, where, "bool")
    return bool(value)


def check_string(value: object, where: str) -> str:
    not_none(value, where)
    if not isinstance(value, str):
        is_bytes = isinstance(value, (bytes, byte_string.ByteString))
        hint = "decode it, or use the Bytes method" if is_bytes else ""
        raise wrong_type(value, where, "str", hint)
    return str.__str__(value)


def check_bytes(value: object, where: str) -> bytes:
    not_none(value, where)
    if type(value) is byte_string.ByteString:
        return value._flat()
    if _numpy_kind(value) in "biufU":  # these have buffers too, but are no bytes
        raise wrong_type(value, where, "ByteString or bytes")
    return to_bytes(value, where, "ByteString or bytes")


_CHECKS: dict[str, Check] = {
    "double": check_double,
    "float": check_float,
    "boolean": check_bool,
    "String": check_string,
    "ByteString": check_bytes,
    "enum": check_int,
}


def scalar_check(field_type: FieldType) -> Check:
    """The check for a field type; for an enum, that of its number."""
    return _CHECKS.get(field_type.java) or _INTEGER_CHECKS[field_type.bits, field_type.unsigned]


def check_index(index: object, size: int, where: str) -> int:
    position = index if type(index) is int else check_int(index, where)
    if not 0 <= position < size:
        raise exceptions.out_of_bounds(position, size)
    return position
