"""Classes whose instances are plain Python values."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING


class StandsFor(type):
    """Lets `isinstance(7, Integer)` answer as `instanceof` does."""

    _stands_for: Callable[[object], bool]

    def __instancecheck__(cls, value: object) -> bool:
        return cls._stands_for(value)


# A type checker takes `isinstance(x, String)` to show that `x` is of that very class.
if TYPE_CHECKING:
    AsStr = str
    AsInt = int
    AsFloat = float
    AsBool = bool
else:
    AsStr = AsInt = AsFloat = AsBool = object
