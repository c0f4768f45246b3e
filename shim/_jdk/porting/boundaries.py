"""Lets `run` take away the checks of a port's public members, since Python will not call them."""

from __future__ import annotations

from collections.abc import Callable

_removers: list[Callable[[], None]] = []
are_removed = False


def on_removal(remove: Callable[[], None]) -> None:
    _removers.append(remove)


def remove_all() -> None:
    global are_removed
    are_removed = True
    while _removers:
        _removers.pop()()
