from __future__ import annotations

from typing import ClassVar

from shim.java import Settable, settable


@settable(level="int")
class Knobs(metaclass=Settable):
    level: ClassVar[int] = 1
