"""`System`, and the few things that a program asks of a `Class`."""

from __future__ import annotations

import atexit
import gc
import getpass
import io
import os
import platform
import re
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NoReturn

from ..io.file_streams import PrintStream
from ..io.streams import InputStream
from ..porting.arrays import AnyArray, Array, ByteArray
from ..porting.nulls import nonnull
from ..porting.packages import resource_folders
from ..public import java_class_name, public, simple_name
from .boxes import class_of
from .exceptions import InstantiationException
from .objects import identity_hash
from .readings import reading
from .strings import String
from .throwables import ArrayIndexOutOfBoundsException, ClassCastException
from .types import StandsFor

if TYPE_CHECKING:
    from ..io.addresses import URL


class _Redirected(io.TextIOBase):
    def __init__(self, stream: PrintStream) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        self._stream.print(text)
        return len(text)


class _StandardOutput:
    """Looks its file up at each use, since a test or a notebook may have put another there."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._hidden: Any = None  # Python's file, while `setOut` has put a stream in its place

    @property
    def _file(self) -> Any:
        current = getattr(sys, self._name)
        return self._hidden if isinstance(current, _Redirected) else current

    def redirect(self, stream: PrintStream) -> None:
        """So that `print` goes there too."""
        self._hidden = self._file
        setattr(sys, self._name, self._hidden if stream.out is self else _Redirected(stream))

    def write(self, data: bytes) -> None:
        file = self._file
        try:
            if hasattr(file, "buffer"):
                if not getattr(file, "write_through", False):
                    file.flush()  # what `print` has held back comes first
                file.buffer.write(data)
            else:
                file.write(data.decode(errors="replace"))
        except BrokenPipeError:
            pass  # Java goes on when its reader has left, as `head` does

    def flush(self) -> None:
        with suppress(BrokenPipeError):
            self._file.flush()

    close = flush


class _StandardInput(InputStream):
    def _fetch(self, size: int) -> bytes:
        source: Any = sys.stdin.buffer
        return bytes(source.read1(size))


def _os_name() -> str:
    name = platform.system()
    return {"Darwin": "Mac OS X", "Windows": f"Windows {platform.release()}"}.get(name, name)


def _os_arch() -> str:
    name = platform.machine().lower()
    return {"x86_64": "x86_64" if sys.platform == "darwin" else "amd64", "arm64": "aarch64"}.get(
        name, name
    )


_OF_THE_MACHINE: dict[str, Callable[[], str]] = {
    "os.name": _os_name,
    "os.arch": _os_arch,
    "os.version": platform.release,
    "user.name": getpass.getuser,
    "user.language": lambda: "en",
    "file.encoding": lambda: "UTF-8",
}


def is_jvms_own(key: str) -> bool:
    """Whether it is a property that every JVM sets, to tell of itself."""
    return bool(
        re.match(r"java\.(version|vendor|home|class|vm|runtime|specification|library)|sun\.", key)
    )


_OUT, _ERR = _StandardOutput("stdout"), _StandardOutput("stderr")


@public("java.lang")
class System:
    in_: InputStream = _StandardInput()
    out, err = PrintStream(_OUT), PrintStream(_ERR, True)
    checks_assertions = False  # as `java -ea` would
    _owns_process = False
    _properties = {
        "line.separator": os.linesep,
        "file.separator": os.sep,
        "path.separator": os.pathsep,
    }

    @staticmethod
    def exit(status: int) -> NoReturn:
        """As in Java no `finally` runs, unless the caller is other Python than `run`."""
        if System._owns_process:
            System.out.flush()
            atexit._run_exitfuncs()
            os._exit(status)
        sys.exit(status)

    @staticmethod
    def setOut(stream: PrintStream) -> None:
        _OUT.redirect(stream)
        System.out = stream

    @staticmethod
    def setErr(stream: PrintStream) -> None:
        _ERR.redirect(stream)
        System.err = stream

    @staticmethod
    def setIn(stream: InputStream) -> None:
        System.in_ = stream

    @staticmethod
    def gc() -> None:
        gc.collect()

    @staticmethod
    def clearProperty(key: str) -> str | None:
        return System._properties.pop(key, None)

    @staticmethod
    def lineSeparator() -> str:
        return os.linesep

    @staticmethod
    def currentTimeMillis() -> int:
        return reading("clock") // 1_000_000

    @staticmethod
    def nanoTime() -> int:
        return reading("ticks")

    @staticmethod
    def getenv(name: str) -> str | None:
        return os.environ.get(name)

    @staticmethod
    def getProperty(key: str, default: str | None = None) -> str | None:
        folders = {"user.dir": os.getcwd(), "user.home": os.path.expanduser("~")}
        folders["java.io.tmpdir"] = tempfile.gettempdir()
        if key in _OF_THE_MACHINE and key not in System._properties:
            return _OF_THE_MACHINE[key]()
        if is_jvms_own(key) and key not in System._properties:
            raise NotImplementedError(f"the property {key} is the JVM's own")
        return (folders | System._properties).get(key, default)

    @staticmethod
    def setProperty(key: str, value: str) -> str | None:
        old, System._properties[key] = System.getProperty(key), value
        return old

    @staticmethod
    def identityHashCode(value: object) -> int:
        return 0 if value is None else identity_hash(value)

    @staticmethod
    def arraycopy(source: AnyArray, start: int, target: AnyArray, to: int, length: int) -> None:
        for side, array, index in (("source", source, start), ("destination", target, to)):
            if min(index, length) < 0 or index + length > len(array):
                raise ArrayIndexOutOfBoundsException(f"arraycopy: {side} index out of bounds")
        target[to : to + length] = source[start : start + length]


PRIMITIVE_CODES = dict(
    zip("ZBCSIJFD", "boolean byte char short int long float double".split(), strict=True)
)


def as_in_source(name: str) -> str:
    element = name.lstrip("[")
    if depth := len(name) - len(element):
        return PRIMITIVE_CODES.get(element, element[1:-1]) + "[]" * depth
    return name


@public("java.lang")
class ClassLoader:
    """Python's path stands for the class path."""

    def getResource(self, name: str) -> URL | None:
        from ..io.addresses import URL, uri_of_file  # urllib is slow to load

        folders = [] if name.startswith("/") else [*sys.path, *resource_folders]
        paths = (os.path.join(folder, name) for folder in folders)
        path = next(filter(os.path.exists, paths), None)
        return None if path is None else URL(uri_of_file(os.path.abspath(path)))

    @staticmethod
    def getSystemClassLoader() -> ClassLoader:
        return ClassLoader()

    @staticmethod
    def getSystemResource(name: str) -> URL | None:
        return ClassLoader().getResource(name)

    @staticmethod
    def getSystemResourceAsStream(name: str) -> InputStream | None:
        return ClassLoader().getResourceAsStream(name)

    def getResourceAsStream(self, name: str) -> InputStream | None:
        return found.openStream() if (found := self.getResource(name)) else None


@public("java.lang")
class Class(metaclass=StandsFor):
    """A Java class is a Python class, so `c.getName()` is `Class.getName(c)`."""

    @staticmethod
    def _stands_for(value: object) -> bool:
        return isinstance(value, type)

    @staticmethod
    def of(value: object) -> type:
        """`value.getClass()`."""
        if isinstance(value, type):
            return Class
        return String if (cls := class_of(nonnull(value))) is str else cls

    @staticmethod
    def getName(cls: type) -> str:
        if issubclass(cls := nonnull(cls), (Array, ByteArray)):
            return f"[{cls._code}"
        return re.sub(r"^tf_\d+_\d+\.", "", java_class_name(cls))

    @staticmethod
    def getCanonicalName(cls: type) -> str:
        return as_in_source(Class.getName(cls)).replace("$", ".")

    @staticmethod
    def getSimpleName(cls: type) -> str:
        if issubclass(nonnull(cls), (Array, ByteArray)):
            return Class.getCanonicalName(cls).rpartition(".")[2]
        return simple_name(cls)

    @staticmethod
    def toString(cls: type) -> str:
        return f"class {Class.getName(cls)}"

    @staticmethod
    def getResource(cls: type, name: str) -> URL | None:
        """A port's resources lie beside its packages."""
        package = Class.getName(cls).split(".")[:-1]
        return ClassLoader().getResource(
            name[1:] if name[:1] == "/" else "/".join([*package, name])
        )

    @staticmethod
    def getResourceAsStream(cls: type, name: str) -> InputStream | None:
        return found.openStream() if (found := Class.getResource(cls, name)) else None

    @staticmethod
    def getClassLoader(cls: type) -> ClassLoader:
        return ClassLoader()

    @staticmethod
    def newInstance(cls: Any) -> Any:
        """A port that calls this gives each of its classes `_new`, with the constructor's name."""
        if "_new" not in vars(cls):
            raise NotImplementedError(f"cannot port newInstance of {Class.getName(cls)}")
        if cls._new is None:
            raise InstantiationException(Class.getName(cls))
        return cls() if cls._new == "__init__" else getattr(cls, cls._new)()

    @staticmethod
    def isArray(cls: type) -> bool:
        return issubclass(nonnull(cls), (Array, ByteArray))

    @staticmethod
    def isInstance(cls: type, value: object) -> bool:
        return isinstance(value, nonnull(cls))

    @staticmethod
    def isAssignableFrom(cls: type, other: type) -> bool:
        return issubclass(nonnull(other), nonnull(cls))

    @staticmethod
    def cast(cls: type | tuple[type, ...], value: Any) -> Any:
        if value is None or isinstance(value, cls):
            return value
        names = (
            Class.getName(Class.of(value)),
            Class.getName(cls if isinstance(cls, type) else cls[0]),
        )
        raise ClassCastException("class {} cannot be cast to class {}".format(*names))
