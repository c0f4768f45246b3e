"""`instanceof`, where the classes that a value has in Python do not tell."""

from __future__ import annotations

from ..util.containers import Optional
from ..util.pipelines import Pipeline

_CLONEABLE = """Cloneable Array ByteArray ArrayList ArrayDeque BitSet CollectedSet
    CopyOnWriteArrayList Date EnumMap HashMap NumberFormat Properties TreeMap Vector""".split()


def is_iterable(value: object) -> bool:
    """`value instanceof Iterable`, which a string, an array and a map are not."""
    return (
        hasattr(value, "iterator") and hasattr(value, "forEach") and not isinstance(value, Pipeline)
    )


def is_comparable(value: object) -> bool:
    return isinstance(value, (str, int, float)) or hasattr(value, "compareTo")


def is_cloneable(value: object) -> bool:
    names = {cls.__name__ for cls in type(value).__mro__ if cls.__module__.startswith("shim.")}
    return not names.isdisjoint(_CLONEABLE)


def is_optional(value: object) -> bool:
    """Our `OptionalInt` and its kin extend it, and Java's do not."""
    return type(value) is Optional
