"""`System`, and the few things that a program asks of a `Class`."""

from __future__ import annotations

import atexit
import os
import re
import sys
import tempfile
import time
from typing import Any, NoReturn

from ..io.file_streams import PrintStream
from ..io.streams import InputStream
from ..porting.arrays import AnyArray
from ..porting.nulls import nonnull
from ..public import java_class_name, public
from .boxes import class_of
from .strings import String
from .throwables import ArrayIndexOutOfBoundsException, ClassCastException


class _StandardOutput:
    """Looks its file up at each use, since a test or a notebook may have put another there."""

    def __init__(self, name: str) -> None:
        self._name = name

    def write(self, data: bytes) -> None:
        file = getattr(sys, self._name)
        if hasattr(file, "buffer"):
            if not getattr(file, "write_through", False):
                file.flush()  # what `print` has held back comes first
            file.buffer.write(data)
        else:
            file.write(data.decode(errors="replace"))

    def flush(self) -> None:
        getattr(sys, self._name).flush()

    close = flush


class _StandardInput(InputStream):
    def _fetch(self, size: int) -> bytes:
        source: Any = sys.stdin.buffer
        return bytes(source.read1(size))


@public("java.lang")
class System:
    in_ = _StandardInput()
    out, err = PrintStream(_StandardOutput("stdout")), PrintStream(_StandardOutput("stderr"), True)
    checks_assertions = False  # as `java -ea` would
    _owns_process = False
    _properties = {"line.separator": "\n", "file.separator": "/", "path.separator": ":"}

    @staticmethod
    def exit(status: int) -> NoReturn:
        """As in Java no `finally` runs, unless the caller is other Python than `run`."""
        if System._owns_process:
            System.out.flush()
            atexit._run_exitfuncs()
            os._exit(status)
        sys.exit(status)

    @staticmethod
    def lineSeparator() -> str:
        return "\n"

    @staticmethod
    def currentTimeMillis() -> int:
        return time.time_ns() // 1_000_000

    @staticmethod
    def nanoTime() -> int:
        return time.monotonic_ns()

    @staticmethod
    def getenv(name: str) -> str | None:
        return os.environ.get(name)

    @staticmethod
    def getProperty(key: str, default: str | None = None) -> str | None:
        folders = {"user.dir": os.getcwd(), "user.home": os.path.expanduser("~")}
        folders["java.io.tmpdir"] = tempfile.gettempdir()
        return (folders | System._properties).get(key, default)

    @staticmethod
    def setProperty(key: str, value: str) -> str | None:
        old, System._properties[key] = System.getProperty(key), value
        return old

    @staticmethod
    def identityHashCode(value: object) -> int:
        return 0 if value is None else object.__hash__(value) & 0x7FFFFFFF

    @staticmethod
    def arraycopy(source: AnyArray, start: int, target: AnyArray, to: int, length: int) -> None:
        for side, array, index in (("source", source, start), ("destination", target, to)):
            if min(index, length) < 0 or index + length > len(array):
                raise ArrayIndexOutOfBoundsException(f"arraycopy: {side} index out of bounds")
        target[to : to + length] = source[start : start + length]


@public("java.lang")
class Class:
    """A Java class is a Python class, so `c.getName()` is `Class.getName(c)`."""

    @staticmethod
    def of(value: object) -> type:
        """`value.getClass()`."""
        return String if type(nonnull(value)) is str else class_of(value)

    @staticmethod
    def getName(cls: type) -> str:
        return re.sub(r"^tf_\d+_\d+\.", "", java_class_name(cls))

    @staticmethod
    def getCanonicalName(cls: type) -> str:
        return Class.getName(cls).replace("$", ".")

    @staticmethod
    def getSimpleName(cls: type) -> str:
        return "" if cls.__name__.startswith("_") else cls.__name__

    @staticmethod
    def toString(cls: type) -> str:
        return f"class {Class.getName(cls)}"

    @staticmethod
    def isInstance(cls: type, value: object) -> bool:
        return isinstance(value, cls)

    @staticmethod
    def isAssignableFrom(cls: type, other: type) -> bool:
        return issubclass(other, cls)

    @staticmethod
    def cast(cls: type | tuple[type, ...], value: Any) -> Any:
        if value is None or isinstance(value, cls):
            return value
        names = (
            Class.getName(Class.of(value)),
            Class.getName(cls if isinstance(cls, type) else cls[0]),
        )
        raise ClassCastException("class {} cannot be cast to class {}".format(*names))
