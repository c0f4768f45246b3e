"""`java.util.logging`, as far as a line on standard error."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache
from typing import ClassVar

from ..lang.objects import to_string
from ..lang.system import System
from ..lang.throwables import Throwable
from ..porting.arrays import Array
from ..public import public

Text = str | Callable[[], str] | None
_VALUES = {"SEVERE": 1000, "WARNING": 900, "INFO": 800, "CONFIG": 700, "FINE": 500, "FINER": 400}
_VALUES |= {"FINEST": 300, "ALL": -(2**31), "OFF": 2**31 - 1}


@public("java.util.logging")
class Level:
    SEVERE: ClassVar[Level]
    WARNING: ClassVar[Level]
    INFO: ClassVar[Level]
    CONFIG: ClassVar[Level]
    FINE: ClassVar[Level]
    FINER: ClassVar[Level]
    FINEST: ClassVar[Level]
    ALL: ClassVar[Level]
    OFF: ClassVar[Level]
    _name: str

    def getName(self) -> str:
        return self._name

    toString = __str__ = getName

    def intValue(self) -> int:
        return _VALUES[self._name]


for _name in _VALUES:
    setattr(Level, _name, _level := Level())
    _level._name = _name


@public("java.util.logging")
class Logger:
    _name: str
    _lowest = Level.INFO

    @staticmethod
    @cache
    def getLogger(name: str) -> Logger:
        (logger := Logger())._name = name
        return logger

    def getName(self) -> str:
        return self._name

    def setLevel(self, level: Level | None) -> None:
        self._lowest = level or Level.INFO

    def isLoggable(self, level: Level) -> bool:
        return self._lowest is not Level.OFF and level.intValue() >= self._lowest.intValue()

    def log(self, level: Level, message: Text | Throwable, detail: object = None) -> None:
        """`detail` is an exception, or what stands for `{0}`, `{1}` and so on."""
        if not self.isLoggable(level):
            return
        text, detail = (detail, message) if isinstance(message, Throwable) else (message, detail)
        text = to_string(text() if callable(text) else text)
        if isinstance(detail, Throwable):
            text += f"\n{detail.toString()}"
        elif detail is not None:
            given = detail if isinstance(detail, (Array, list)) else [detail]
            values = {f"{{{index}}}": to_string(value) for index, value in enumerate(given)}
            text = re.sub(r"\{\d+\}", lambda found: values.get(found[0], found[0]), text)
        if level.intValue() >= Level.INFO.intValue():  # the level of Java's console handler
            System.err.println(f"{level}: {text}")

    def severe(self, message: Text) -> None:
        self.log(Level.SEVERE, message)

    def warning(self, message: Text) -> None:
        self.log(Level.WARNING, message)

    def info(self, message: Text) -> None:
        self.log(Level.INFO, message)

    def fine(self, message: Text) -> None:
        self.log(Level.FINE, message)
