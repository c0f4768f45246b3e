"""The form of our pickles: a public class, a version, and plain data."""

from __future__ import annotations

import copyreg
from typing import Any

PICKLE_VERSION = 1

Reduced = tuple[object, ...]  # what `__reduce__` gives
State = tuple[Any, ...]  # what `__setstate__` gets


def reduce_to(cls: type, *state: object) -> Reduced:
    """A `__reduce__` result that names only the public class; `__setstate__` gets the rest."""
    return copyreg.__newobj__, (cls,), (PICKLE_VERSION, *state)  # type: ignore[attr-defined]


def open_state(state: State) -> State:
    """A pickled state without its leading version."""
    if state[0] != PICKLE_VERSION:
        from pickle import UnpicklingError

        raise UnpicklingError(
            f"This pickle has format {state[0]}, and this protoshim reads format "
            f"{PICKLE_VERSION}. Upgrade protoshim to open it."
        )
    return state[1:]
