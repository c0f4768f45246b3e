"""One call's way from Python into a port."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

Converter = Callable[[Any, "Passage"], Any]


class Passage:
    """A container that is given twice is one object there too."""

    def __init__(self) -> None:
        self.taken: dict[int, tuple[object, Any]] = {}  # by `id`: the caller's, and ours
        self.afterwards: list[Callable[[], None]] = []

    def take(self, converter: Converter, value: object, where: str) -> Any:
        try:
            return converter(value, self)
        except (TypeError, OverflowError) as error:
            raise type(error)(f"{where}: {error}") from None

    def give_back(self) -> None:
        for step in self.afterwards:
            step()
