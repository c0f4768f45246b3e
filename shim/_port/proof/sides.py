"""Each side makes its values from plain data, calls a method, and gives plain data back."""

from __future__ import annotations

import inspect
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from importlib import import_module
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from typing import Any

from ... import java as helpers
from ..._runtime.api import Throwable, from_utf16
from ...java import lang
from ...jvm._machine import Loader, jdk_class, start
from ..model.symbols import BITS, BOXES
from .marking import MarkingLoader
from .python_side import Address
from .shapes import Shape

_EXHAUSTED = ("java.lang.OutOfMemoryError", "java.lang.StackOverflowError")
_WORDED_BY_THE_JVM = ("java.lang.NullPointerException", "java.lang.ClassCastException")


@dataclass(frozen=True)
class Callee:
    """An instance method's first parameter is its object."""

    owner: str
    name: str
    signature: tuple[str, ...]
    python: Address
    parameters: tuple[Shape, ...]
    result: Shape
    is_static: bool
    is_spread: bool


@dataclass(frozen=True)
class Thrown:
    name: str
    message: str | None  # None where the words are not the program's own

    def __repr__(self) -> str:
        return f"throws {self.name}" + (f": {self.message}" if self.message else "")


class NoAnswer(Exception):
    """This call shows nothing."""


class _Side:
    def make(self, shape: Shape, data: Any) -> Any:
        raise NotImplementedError

    def _text(self, value: Any) -> Any:
        return value

    def _field(self, value: Any, java: str, python: str) -> Any:
        raise NotImplementedError

    def _entries(self, value: Any) -> Iterable[tuple[Any, Any]]:
        raise NotImplementedError

    def _elements(self, shape: Shape, data: Any) -> list[Any]:
        return [self.make(shape.parts[0], element) for element in data]

    def _filled(self, made: Any, shape: Shape, data: Any) -> Any:
        for row in data:
            if shape.kind == "map":
                made.put(*map(self.make, shape.parts, row))
            else:
                made.add(self.make(shape.parts[0], row))
        return made

    def plain(self, shape: Shape, value: Any) -> Any:
        if value is None or shape.kind == "void":
            return None
        match shape.kind:
            case "boolean":
                return bool(value)
            case "string" | "char":
                return self._text(value)
            case "float" | "double":
                return _Shown(repr(float(value)))  # so that NaN equals itself, and 0.0 not -0.0
            case "bytes" | "message":
                return bytes(value if isinstance(value, bytes) else value.toByteArray())
            case "builder":
                return bytes(value.buildPartial().toByteArray())
            case "enum":
                return _Shown(value.name if isinstance(value.name, str) else value.name())
            case "object":
                return {j: self.plain(s, self._field(value, j, p)) for j, p, s in shape.fields}
            case "optional":
                return self.plain(
                    shape.parts[0], value.orElse(None) if hasattr(value, "orElse") else value
                )
            case "map":
                return [tuple(map(self.plain, shape.parts, pair)) for pair in self._entries(value)]
            case "array" if shape.parts[0].java == "byte":
                return bytes(value)
            case "array" | "list" | "set":
                return [self.plain(shape.parts[0], element) for element in value]
        assert shape.kind in BITS
        return float(value) if isinstance(value, float) and value % 1 else int(value)


class _Shown(str):
    def __repr__(self) -> str:
        return str(self)


class JavaSide(_Side):
    def __init__(self, class_path: Sequence[Path]) -> None:
        self._jpype, self._loader = start(), Loader(class_path)
        self._objects = self._jpype.JArray(self._jpype.JObject)
        self._found = cache(self._declared)

    def _class(self, name: str) -> Any:
        if name.endswith("[]"):
            return self._class(name[:-2]).arrayType()
        return jdk_class(BOXES[name]).TYPE if name in BOXES else self._loader.initialized(name)

    def _declared(self, owner: str, name: str, signature: tuple[str, ...]) -> Any:
        cls, types = self._class(owner), list(map(self._class, signature))
        found = cls.getDeclaredMethod(name, *types) if name else cls.getDeclaredConstructor(*types)
        found.setAccessible(True)
        return found

    def make(self, shape: Shape, data: Any) -> Any:
        jpype, kind = self._jpype, shape.kind
        if kind in BOXES:
            return jdk_class(BOXES[kind]).valueOf(getattr(jpype, f"J{kind.capitalize()}")(data))
        match kind:
            case "string":
                return jpype.JString(data)
            case "bytes":
                return self._loader[shape.java].copyFrom(jpype.JArray(jpype.JByte)(data))
            case "enum":
                return jdk_class("java.lang.Enum").valueOf(self._class(shape.java), data)
            case "message" | "builder":
                message = self._loader[shape.java].parseFrom(jpype.JArray(jpype.JByte)(data))
                return message.toBuilder() if kind == "builder" else message
            case "object":
                arguments = self._objects(list(map(self.make, shape.parts, data)))
                return self._found(shape.java, "", shape.names).newInstance(arguments)
            case "optional":
                return jdk_class(shape.java).ofNullable(*self._elements(shape, data) or [None])
            case "array":
                arrays = jdk_class("java.lang.reflect.Array")
                array = arrays.newInstance(self._class(shape.java[:-2]), len(data))
                for index, element in enumerate(self._elements(shape, data)):
                    arrays.set(array, index, element)
                return array
        return self._filled(jdk_class(shape.java)(), shape, data)

    def _text(self, value: Any) -> str:
        units = (
            jdk_class("java.util.Objects").toString(value)
            if not isinstance(value, self._jpype.JChar)
            else self._jpype.JString(str(value))
        )
        return from_utf16(b"".join(ord(unit).to_bytes(2, "big") for unit in units.toCharArray()))

    def _field(self, value: Any, java: str, python: str) -> Any:
        cls = value.getClass()
        while not (found := [f for f in cls.getDeclaredFields() if f.getName() == java]):
            cls = cls.getSuperclass()
        found[0].setAccessible(True)
        return found[0].get(value)

    def _entries(self, value: Any) -> Iterable[tuple[Any, Any]]:
        return ((entry.getKey(), entry.getValue()) for entry in value.entrySet())

    def prepare(self, callee: Callee) -> None:
        self._found(callee.owner, callee.name, callee.signature)

    def arguments(self, callee: Callee, data: Sequence[Any]) -> list[Any]:
        try:
            return list(map(self.make, callee.parameters, data))
        except self._jpype.JException:  # a constructor refuses them
            raise NoAnswer from None

    def call(self, callee: Callee, arguments: list[Any]) -> Any:
        receiver, *rest = [None, *arguments] if callee.is_static else arguments
        method = self._found(callee.owner, callee.name, callee.signature)
        try:
            return self.plain(callee.result, method.invoke(receiver, self._objects(rest)))
        except jdk_class("java.lang.reflect.InvocationTargetException") as wrapper:
            error = wrapper.getCause()
        if (name := str(error.getClass().getName())) in _EXHAUSTED:
            raise NoAnswer
        frames = error.getStackTrace()
        is_own = len(frames) and not str(frames[0].getClassName()).startswith(
            ("java.", "jdk.", "com.google.common.")
        )
        has_words = is_own and name not in _WORDED_BY_THE_JVM and error.getCause() is None
        return Thrown(name, self.plain(Shape("string"), error.getMessage()) if has_words else None)


@cache
def resolved(address: Address) -> Any:
    if address.file and address.module not in sys.modules:
        loader = MarkingLoader(address.module, address.file)
        spec = spec_from_loader(address.module, loader)
        assert spec
        loader.exec_module(sys.modules.setdefault(address.module, module_from_spec(spec)))
    return reduce(getattr, address.path, import_module(address.module))


class PortSide(_Side):
    def make(self, shape: Shape, data: Any) -> Any:
        kind, cls = shape.kind, shape.python and resolved(shape.python)
        if kind in ("long", "float", "short", "byte") and shape.java != kind:
            return getattr(lang, kind.capitalize())(data)
        match kind:
            case "array":
                element = shape.java[:-2]
                name = f"{element.capitalize() if element in BOXES else ''}Array"
                return getattr(helpers, name)(self._elements(shape, data))
            case _ if cls is None:
                return data
            case "bytes":
                return cls.copyFrom(data)
            case "enum":
                ready = cls.initialized() if hasattr(cls, "initialized") else cls
                return ready.valueOf(data) if hasattr(ready, "valueOf") else getattr(ready, data)
            case "message":
                return cls.parseFrom(data)
            case "builder":
                return cls.parseFrom(data).toBuilder()
            case "object":
                return cls(*map(self.make, shape.parts, data))
            case "optional":
                return cls.ofNullable(*self._elements(shape, data) or [None])
        return self._filled(cls(), shape, data)

    def _text(self, value: Any) -> str:
        return str(value)

    def _field(self, value: Any, java: str, python: str) -> Any:
        return getattr(value, python)

    def _entries(self, value: Any) -> Iterable[tuple[Any, Any]]:
        return list(value.items())

    def prepare(self, callee: Callee) -> None:
        """Raises if the function cannot be loaded, or takes other parameters than Java's."""
        count = len(callee.parameters) - callee.is_spread
        inspect.signature(resolved(callee.python)).bind(*[None] * count)

    def arguments(self, callee: Callee, data: Sequence[Any]) -> list[Any]:
        return list(map(self.make, callee.parameters, data))

    def call(self, callee: Callee, arguments: list[Any]) -> Any:
        function = resolved(callee.python)
        given = [*arguments[:-1], *arguments[-1]] if callee.is_spread else arguments
        try:
            with helpers.java_errors():
                result = function(*given)
        except Throwable as error:
            if (name := lang.Class.getName(type(error))) in _EXHAUSTED:
                raise NoAnswer from None
            return Thrown(name, error.getMessage())
        except Exception as error:
            return Thrown(type(error).__name__, str(error))
        return self.plain(callee.result, result)
