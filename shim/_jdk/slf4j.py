"""slf4j, onto Python's `logging`: a logger has the same name there."""

from __future__ import annotations

import logging
import re
from collections.abc import Callable
from functools import cache

from .lang.objects import boxed_elements, to_string
from .lang.system import Class
from .porting.arrays import Array, ByteArray
from .public import public

TRACE = 5


def _shown(value: object) -> str:
    if isinstance(value, (Array, ByteArray)):
        return f"[{', '.join(map(_shown, boxed_elements(value)))}]"
    try:
        return to_string(value)
    except Exception:
        return "[FAILED toString()]"


def formatted(template: str | None, values: tuple[object, ...]) -> str:
    """Each `{}` takes a value while there is one, unless a backslash protects it."""
    left = list(values)

    def filled(found: re.Match[str]) -> str:
        if not left:
            return found[0]
        return "{}" if found[1] == "\\" else found[1][1:] + _shown(left.pop(0))

    return re.sub(r"(\\{0,2})\{\}", filled, to_string(template))


def _writer(level: int) -> Callable[..., None]:
    def write(self: Logger, template: str | None, *values: object) -> None:
        if self._logger.isEnabledFor(level):
            error = values[-1] if values and isinstance(values[-1], BaseException) else None
            text = formatted(template, values[:-1] if error else values)
            self._logger.log(level, "%s", text, exc_info=error, stacklevel=2)

    return write


def _asker(level: int) -> Callable[[Logger], bool]:
    return lambda self: self._logger.isEnabledFor(level)


_LEVELS = (TRACE, logging.DEBUG, logging.INFO, logging.WARNING, logging.ERROR)


@public("org.slf4j")
class Logger:
    ROOT_LOGGER_NAME = "ROOT"

    def __init__(self, name: str) -> None:
        self._name = name
        self._logger = logging.getLogger(None if name == Logger.ROOT_LOGGER_NAME else name)

    def getName(self) -> str:
        return self._name

    trace, debug, info, warn, error = map(_writer, _LEVELS)
    isTraceEnabled, isDebugEnabled, isInfoEnabled, isWarnEnabled, isErrorEnabled = map(
        _asker, _LEVELS
    )


@public("org.slf4j")
class LoggerFactory:
    @staticmethod
    def getLogger(owner: type | str) -> Logger:
        return _named(owner if isinstance(owner, str) else Class.getName(owner))


_named = cache(Logger)
