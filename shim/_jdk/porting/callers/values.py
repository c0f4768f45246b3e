"""Python's numbers, texts, functions, files and paths as Java's."""

from __future__ import annotations

import io
import math
import numbers
import operator
import os
from collections.abc import Callable
from functools import partial
from typing import Any

from ...io.buffers import ByteBuffer
from ...io.file_streams import FileInputStream, FileOutputStream, PrintStream, PrintWriter
from ...io.paths import File, Path
from ...io.readers import BufferedReader, FetchingReader
from ...io.streams import ByteArrayInputStream, FilterInputStream
from ...io.text import PuttingWriter
from ...lang.boxes import Byte, Float, Long, Short
from ...lang.characters import Character
from ...lang.text import joined
from ..arithmetic import float32
from .passage import Converter, Passage


def refusal(expected: str, value: object) -> TypeError:
    return TypeError(f"expected {expected}, got {type(value).__name__}")


def without_numpy(value: Any) -> Any:
    is_scalar = type(value).__module__ == "numpy" and getattr(value, "ndim", None) == 0
    return value.item() if is_scalar else value


def _integer(name: str, bits: int, value: Any, _: Passage) -> int:
    if type(value) is not int:
        if isinstance(without_numpy(value), bool) or not hasattr(value, "__index__"):
            raise refusal(name, value)
        value = int(operator.index(value))
    if not -(1 << bits - 1) <= value < 1 << bits - 1:
        raise OverflowError(f"{value if value.bit_length() < 200 else 'it'} does not fit {name}")
    whole: int = value
    return whole


def _double(value: Any, _: Passage) -> float:
    if isinstance(value := without_numpy(value), bool) or not isinstance(value, numbers.Real):
        raise refusal("a number", value)
    return float(value)


def _float(value: Any, passage: Passage) -> float:
    wide = _double(value, passage)
    narrow = float32(value if type(value) is int else wide)
    if math.isinf(narrow) and not math.isinf(wide):
        raise OverflowError(f"{wide} does not fit a float")
    return narrow


def _boolean(value: Any, _: Passage) -> bool:
    if not isinstance(value := without_numpy(value), bool):
        raise refusal("a bool", value)
    return value


def _char(value: Any, _: Passage) -> str:
    if not isinstance(value, str) or len(value) != 1:
        raise refusal("a str of one character", value)
    if value > "\uffff":
        raise OverflowError(f"{value!r} does not fit a char")
    return chr(ord(value))


def _string(value: Any, _: Passage) -> str | None:
    value = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not (value is None or isinstance(value, str)):
        raise refusal("a str", value)
    return value and joined(str(value) if type(value).__module__ == "numpy" else value)


def _text(value: Any, passage: Passage) -> Any:
    return value if hasattr(value, "charAt") else _string(value, passage)


def _box(mark: Callable[[Any], Any], plain: Converter, value: Any, passage: Passage) -> Any:
    return None if value is None else mark(plain(value, passage))


_PRIMITIVES: dict[str, tuple[str, Callable[[Any], Any], Converter]] = {
    "boolean": ("Boolean", bool, _boolean),
    "byte": ("Byte", Byte, partial(_integer, "a byte", 8)),
    "short": ("Short", Short, partial(_integer, "a short", 16)),
    "int": ("Integer", int, partial(_integer, "an int", 32)),
    "long": ("Long", Long, partial(_integer, "a long", 64)),
    "char": ("Character", Character, _char),
    "float": ("Float", Float, _float),
    "double": ("Double", float, _double),
}
SCALARS: dict[str, Converter] = {
    **{name: plain for name, (_, _, plain) in _PRIMITIVES.items()},
    **{box: partial(_box, mark, plain) for box, mark, plain in _PRIMITIVES.values()},
    **dict.fromkeys(("void", "Void", "?"), lambda value, _: value),
    "String": _string,
    "CharSequence": _text,
}


def number(value: Any, passage: Passage) -> Any:
    """An `int` is an `Integer` if it fits one, and a `float` is a `Double`."""
    is_single = getattr(value, "dtype", None) == "float32"
    if (
        (value := without_numpy(value)) is None
        or hasattr(value, "_box")
        or hasattr(value, "intValue")
    ):
        return value
    if isinstance(value, int):
        return SCALARS["long"](value, passage)
    return Float(value) if is_single else _double(value, passage)


def is_named(name: str, value: object) -> bool:
    return any(cls.__name__ == name for cls in type(value).__mro__)


def named(name: str, value: Any, _: Passage) -> Any:
    if value is None or is_named(name, value):
        return value
    raise refusal(name, value)


def function(result: Converter, value: Any, _: Passage) -> Any:
    if value is None or hasattr(value, "_is_taken"):
        return value
    if not callable(value):
        raise refusal("a function", value)
    return _Function(value, result)


class _Function:
    """Equal for one function, so that a listener that was added can be removed."""

    _is_taken = True

    def __init__(self, function: Callable[..., Any], result: Converter) -> None:
        self._function, self._result = function, result

    def __call__(self, *arguments: object) -> Any:
        return Passage().take(self._result, self._function(*arguments), "a function's result")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Function) and self._function == other._function

    def __hash__(self) -> int:
        return hash(self._function)


class _TextSource(FetchingReader):
    def __init__(self, file: io.TextIOBase) -> None:
        self._file = file

    def _fetch(self) -> str:
        return self._file.readline(8192)

    def close(self) -> None:
        super().close()
        self._file.close()


class _TextSink(PuttingWriter):
    def __init__(self, file: io.TextIOBase) -> None:
        self._file = file

    def _put(self, text: str) -> None:
        self._file.write(text)

    def flush(self) -> None:
        self._file.flush()

    def close(self) -> None:
        self._file.close()


class _TextPrinter(PrintStream):
    def __init__(self, file: io.TextIOBase) -> None:
        super().__init__(file)
        self._file = file

    def _store(self, data: bytes) -> None:
        self._file.write(data.decode(errors="replace"))


class _ByteSource(FileInputStream):
    """Any binary file, which may have no descriptor and no way to seek."""

    def skip(self, count: int) -> int:
        return FilterInputStream(self._file).skip(count)

    def available(self) -> int:
        file = self._file
        if not (hasattr(file, "seekable") and file.seekable()):
            return 0
        here = file.tell()
        size = file.seek(0, os.SEEK_END)
        return min(int(size - file.seek(here)), 2**31 - 1)


class _ByteSink(FileOutputStream):
    def flush(self) -> None:
        self._file.flush()


def stand_ins(value: Any) -> list[tuple[type, Callable[[Any], Any]]]:
    """Each class of the JDK as which `value` can pass, with what makes one of it."""
    if isinstance(value, (str, os.PathLike)):
        return [
            (Path, lambda path: Path(os.fspath(path))),
            (File, lambda path: File(os.fspath(path))),
        ]
    if isinstance(value, (bytes, bytearray, memoryview)):
        return [(ByteBuffer, ByteBuffer.wrap), (ByteArrayInputStream, ByteArrayInputStream)]
    if isinstance(value, io.TextIOBase):
        return [
            (BufferedReader, lambda file: BufferedReader(_TextSource(file))),
            (PrintWriter, lambda file: PrintWriter(_TextSink(file))),
            (PrintStream, _TextPrinter),
        ]
    found: list[tuple[type, Callable[[Any], Any]]] = []
    if hasattr(value, "read") and hasattr(value, "closed"):
        found.append((FileInputStream, _ByteSource))
    if hasattr(value, "write") and hasattr(value, "closed"):
        found += [(FileOutputStream, _ByteSink), (PrintStream, PrintStream)]
    return found
