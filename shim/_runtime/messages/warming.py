"""Takes the `__getattr__` hook off classes that are used much, before Python 3.12.

The hook is there only to explain mistakes, yet on those versions it doubles the cost of every
attribute access. So a busy class gets an entry for each mistake that can be foreseen instead.
A plain misspelling is then left to Python, whose traceback suggests the nearest name.
"""

import sys

from ..light_typing import Any
from ..schema.layout import Layout
from . import hints

BUSY = 2000 if sys.version_info < (3, 12) else 0  # messages built or read


class _Mistake:
    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, holder: Any, owner: type) -> Any:
        if holder is None:
            raise AttributeError(f"{owner.__qualname__} has no attribute {self._name!r}")
        return hints.no_such_member(holder, self._name)


def _real_names(holder: Any) -> list[str]:
    return [name for name in object.__dir__(holder) if hasattr(type(holder), name)]


def _unhook(cls: Any) -> None:
    if "__getattr__" in vars(cls):
        for name in hints.foreseeable(cls):
            setattr(cls, name, _Mistake(name))
        cls.__dir__ = _real_names
        try:
            del cls.__getattr__
        except AttributeError:  # another thread was first
            return


def note_use(layout: Layout) -> None:
    """Called until the class is *routine*: warm, and with no required field to check."""
    uses = layout.uses = layout.uses + 1  # racing threads may repeat a count, but skip none
    if uses == BUSY + 1:
        for inner in layout.reachable if BUSY else ():
            if "cls" in vars(inner):
                _unhook(inner.cls)
                _unhook(inner.cls.Builder)
        layout.cls._is_routine = layout.cls.Builder._is_routine = not layout.can_be_incomplete
