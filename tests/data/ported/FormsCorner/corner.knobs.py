from __future__ import annotations

from typing import ClassVar

from shim.java import Settable, settable

__ported__ = "Knobs"


@settable(level="int")
class Knobs(metaclass=Settable):
    level: ClassVar[int] = 1
