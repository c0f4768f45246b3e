"""Plain values on their way into and out of the JVM."""

from __future__ import annotations

import re
from itertools import pairwise
from typing import Any

from .._runtime.api import from_utf16, nearest_float32, utf16
from ._errors import CannotLoad, JavaExhausted, JavaUnavailable
from ._machine import jdk_class, jdk_version, start

_GSON_GAVE_UP = "Failed parsing JSON source: "  # how it hides an OutOfMemoryError or a stack's end
_LINKAGE_ERRORS = (
    *("NoSuchMethodError", "NoSuchFieldError", "NoClassDefFoundError", "AbstractMethodError"),
    *("IllegalAccessError", "IncompatibleClassChangeError", "VerifyError"),
    "ExceptionInInitializerError",
)
_MORE_HEAP = "Give it more heap, as with JAVA_TOOL_OPTIONS=-Xmx8g."


def java_bytes(data: bytes) -> Any:
    jpype = start()
    return jpype.JArray(jpype.JByte)(data)


def java_string(text: str) -> Any:
    """By its UTF-16 units where need be, since JPype refuses a lone surrogate."""
    if text.isascii():
        return jdk_class("java.lang.String")(text)
    buffer = jdk_class("java.nio.ByteBuffer").wrap(java_bytes(utf16(text)))
    return jdk_class("java.lang.String")(buffer.asCharBuffer().toString())


def python_string(text: Any) -> str:
    if isinstance(text, str):  # in a JVM that the user started with convertStrings
        return text
    buffer = jdk_class("java.nio.ByteBuffer").allocate(2 * text.length())
    buffer.asCharBuffer().put(text)
    return from_utf16(bytes(buffer.array()))


class JavaThrew(Exception):
    """Stands for an exception that stayed in the JVM, by its simple class name and its message."""


def java_errors() -> tuple[type[Exception], ...]:
    return start().JException, JavaThrew


def thrown(error: Any) -> tuple[str, str | None]:
    """The simple class name and the message of one of `java_errors()`.

    Raises `JavaUnavailable` where the JVM itself has failed, which says nothing about the input.
    """
    if isinstance(error, JavaThrew):
        name, message = error.args
    else:
        name, message = str(error.getClass().getSimpleName()), error.getMessage()
        message = None if message is None else python_string(message)
    if (message or "").startswith(_GSON_GAVE_UP):
        raise JavaExhausted(f"The JVM ran out of heap or stack while it read JSON. {_MORE_HEAP}")
    if name.endswith("Error"):
        cause = ": ".join(filter(None, (name, message)))
        if name in _LINKAGE_ERRORS:
            raise CannotLoad(f"The classes do not fit the jars beside them ({cause}).")
        if name == "OutOfMemoryError":
            raise JavaExhausted(f"The JVM failed ({cause}). {_MORE_HEAP}")
        if name == "StackOverflowError":
            raise JavaExhausted(f"The JVM failed ({cause}): the input nests too deep for it.")
        raise JavaUnavailable(f"The JVM failed ({cause}).")
    return name, message


# A string in quotes, which is passed over, or a float that stands alone.
_FLOAT = re.compile(r""""(?:[^"\\]|\\.)*"|(?<![\w.])(\d+\.\d+(?:E-?\d+)?)(?![\w.])""")


def _pieces(text: str) -> list[str]:
    """What lies between the floats and the floats, by turns."""
    cuts = [at for match in _FLOAT.finditer(text) if match[1] for at in match.span()]
    return [text[start:end] for start, end in pairwise([0, *cuts, len(text)])]


def _same_float(ours: str, javas: str) -> bool:
    if any(re.search(r"\.\d+0(E|$)", digits) for digits in (ours, javas)):
        return ours == javas  # no JDK ends its digits with a needless zero
    is_single = len(javas) < 18 and nearest_float32(ours) == nearest_float32(javas)
    return len(ours) <= len(javas) and (float(ours) == float(javas) or is_single)


def same_text(ours: str, javas: str) -> bool:
    """Before JDK 19 Java prints some floats with needless digits, so those compare by value."""
    if ours == javas or jdk_version() >= 19:
        return ours == javas
    left, right = _pieces(ours), _pieces(javas)
    return left[::2] == right[::2] and all(map(_same_float, left[1::2], right[1::2]))
