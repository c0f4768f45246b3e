"""Values that never change, and so cross as copies."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from .._jdk.io.buffers import ByteOrder
from .._jdk.io.paths import Path
from .._jdk.lang.boxes import Byte, Float, Long, Short, class_of
from .._jdk.lang.characters import Character
from .._jdk.lang.formatting import Locale
from .._jdk.lang.system import Class
from .._jdk.util.containers import Stream
from .._jdk.util.regex import Pattern
from ..jvm._machine import jdk_class
from ..jvm._values import java_string, python_string
from ._kinds import BY_TEXT, OPTIONALS
from ._machine import CannotCross, Java, Ref

if TYPE_CHECKING:
    from ._crossing import Crossing

STRING, OBJECT = "java.lang.String", "java.lang.Object"
BOXES = {
    name.lower(): f"java.lang.{name}" for name in "Boolean Byte Short Long Float Double".split()
}
BOXES |= {"int": "java.lang.Integer", "char": "java.lang.Character"}
_PRIMITIVE_OF = {box: primitive for primitive, box in BOXES.items()}
_MARKS: dict[str, Any] = {"long": Long, "float": Float, "short": Short, "byte": Byte}
_LOCALES = {str(each): each for each in (Locale.ROOT, Locale.ENGLISH, Locale.US)}


def scalar_into(crossing: Crossing, value: str | float, declared: str) -> Java:
    box = BOXES.get(declared, declared)
    if box not in _PRIMITIVE_OF:
        box = Class.getName(class_of(value)) if type(value) is not str else STRING
    if isinstance(value, str) and box != BOXES["char"]:
        return java_string(value)
    primitive = getattr(crossing.machine.jpype, f"J{_PRIMITIVE_OF[box].capitalize()}")
    return jdk_class(box)(primitive(ord(value) if isinstance(value, str) else value))


def _scalar(primitive: str, crossing: Crossing, ref: Ref, declared: str) -> object:
    is_told = declared in (primitive, BOXES[primitive])  # so Python needs no mark of its class
    if primitive == "char":
        return chr(ref.value.hashCode()) if is_told else Character(chr(ref.value.hashCode()))
    plain = {"boolean": bool, "float": float, "double": float}.get(primitive, int)(ref.value)
    return plain if is_told or primitive not in _MARKS else _MARKS[primitive].boxed(plain)


def text_of(crossing: Crossing, ref: Ref) -> str:
    return python_string(crossing.machine.plainly(f"{OBJECT}.toString()", ref).value)


def _by_text(name: str, crossing: Crossing, ref: Ref, declared: str) -> object:
    cls, maker = crossing.classes.modelled(name), BY_TEXT[name].partition("(")[0]
    return (cls if maker == "new" else getattr(cls, maker))(text_of(crossing, ref))


def _optional(name: str, crossing: Crossing, ref: Ref, declared: str) -> object:
    cls, kind = crossing.classes.modelled(name), name.partition("Optional")[2]
    if not crossing.call(f"{name}.isPresent()", crossing.raw(ref)):
        return cls.empty()
    return cls.of(crossing.call(f"{name}.get{kind and 'As'}{kind}()", crossing.raw(ref)))


def _pattern(crossing: Crossing, ref: Ref, declared: str) -> Pattern:
    return Pattern.compile(python_string(ref.value.pattern()), int(ref.value.flags()))


Reading = Callable[["Crossing", Ref, str], object]
READINGS: dict[str, Reading] = {
    STRING: lambda crossing, ref, _: python_string(ref.value),
    **{box: partial(_scalar, primitive) for primitive, box in BOXES.items()},
    **{name: partial(_by_text, name) for name in BY_TEXT},
    **{name: partial(_optional, name) for name in OPTIONALS},
    "java.nio.file.Path": lambda crossing, ref, _: Path(text_of(crossing, ref)),
    "java.nio.ByteOrder": lambda crossing, ref, _: getattr(ByteOrder, text_of(crossing, ref)),
    "java.lang.Class": lambda crossing, ref, _: crossing.classes.named(
        str(ref.value.getTypeName())
    ),
    "java.util.regex.Pattern": _pattern,
    "java.util.Locale": lambda crossing, ref, _: (
        _LOCALES.get(text_of(crossing, ref)) or crossing.handle(ref)
    ),
    "java.util.stream.Stream": lambda crossing, ref, _: Stream(
        crossing.call("java.util.stream.BaseStream.iterator()", crossing.raw(ref))
    ),
}


def _stream_into(crossing: Crossing, value: Stream[Any]) -> Java:
    elements = crossing.into(value.iterator(), "java.util.Iterator")
    plainly, ordered = crossing.machine.plainly, scalar_into(crossing, 16, "int")
    parts = plainly(
        "java.util.Spliterators.spliteratorUnknownSize(java.util.Iterator, int)", elements, ordered
    )
    key = "java.util.stream.StreamSupport.stream(java.util.Spliterator, boolean)"
    return plainly(key, parts, scalar_into(crossing, False, "boolean"))


def _class_into(crossing: Crossing, cls: type) -> Java:
    name = crossing.classes.name_of(cls)
    if not crossing.machine.lineage(name):
        raise CannotCross(f"the ported class {name}")
    return crossing.machine.ref(crossing.machine.glue.type(name))


def value_into(crossing: Crossing, value: Any, names: list[str]) -> Java:
    """`names` are those of the value's class and of all above it. None if it is no such value."""
    plainly, name = crossing.machine.plainly, names[0] if names else ""
    if found := next((each for each in names if each in BY_TEXT), None):
        return plainly(f"{found}.{BY_TEXT[found]}", java_string(str(value)))
    if name in OPTIONALS:
        kind = name.partition("Optional")[2].lower() or OBJECT
        if not value.isPresent():
            return plainly(f"{name}.empty()")
        return plainly(f"{name}.of({kind})", crossing.into(value.get(), kind))
    match value:
        case type():
            return _class_into(crossing, value)
        case Path():
            file = plainly(f"java.io.File.new({STRING})", java_string(os.fspath(value)))
            return plainly("java.io.File.toPath()", file)
        case ByteOrder():
            return plainly(f"java.nio.ByteOrder.{value}")
        case Locale():
            tag = java_string(str(value).replace("_", "-"))
            return plainly(f"java.util.Locale.forLanguageTag({STRING})", tag)
        case Pattern():
            source, flags = (
                java_string(value.pattern()),
                scalar_into(crossing, value.flags(), "int"),
            )
            return plainly(f"java.util.regex.Pattern.compile({STRING}, int)", source, flags)
        case Stream():
            return _stream_into(crossing, value)
    return None
