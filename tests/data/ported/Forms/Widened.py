from __future__ import annotations


class Widened:
    _value: int

    def __init__(self, value: int) -> None:
        self._value = value

    def getValue(self) -> int:
        return self._value
