"""`java.util.logging`, as far as a line on standard error."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from functools import cache
from typing import ClassVar

from ..lang.objects import to_string
from ..lang.system import System
from ..lang.throwables import Throwable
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


def _argument(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, (int, float)):
        return to_string(value)
    if not math.isfinite(value):
        return to_string(value).replace("Infinity", "∞")
    return f"{value:,}" if isinstance(value, int) else f"{value:,.3f}".rstrip("0").rstrip(".")


def _formatted(text: str, values: list[object]) -> str:
    """As `MessageFormat` does, where quotes protect a text and a doubled one stands for itself."""

    def replaced(found: re.Match[str]) -> str:
        if found[2] is not None:
            return _argument(values[int(found[2])]) if int(found[2]) < len(values) else found[0]
        return "'" if found[0] == "''" else found[1].replace("''", "'")

    is_template = values and re.search(r"\{\d", text)
    return re.sub(r"''|'((?:[^']|'')*)'?|\{(\d+)\}", replaced, text) if is_template else text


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
        if not (detail is None or isinstance(detail, Throwable)):
            text = _formatted(text, detail if isinstance(detail, list) else [detail])
        if level.intValue() >= Level.INFO.intValue():  # the level of Java's console handler
            System.err.println(f"{level}: {text}")
            if isinstance(detail, Throwable):
                detail.printStackTrace(System.err)
                System.err.println()

    def severe(self, message: Text) -> None:
        self.log(Level.SEVERE, message)

    def warning(self, message: Text) -> None:
        self.log(Level.WARNING, message)

    def info(self, message: Text) -> None:
        self.log(Level.INFO, message)

    def fine(self, message: Text) -> None:
        self.log(Level.FINE, message)
