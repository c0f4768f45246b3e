"""Makes a generated call of the port. `Replayer.java` does the same for the Java."""

from __future__ import annotations

import io
import sys
from collections.abc import Iterator, Mapping
from contextlib import redirect_stderr, redirect_stdout, suppress
from functools import partial, reduce
from importlib import import_module
from importlib.util import module_from_spec, spec_from_loader
from itertools import cycle, islice
from typing import Any

from ... import java as helpers
from ...java import lang
from ...java.io import ByteArrayOutputStream, InputStream, StringWriter
from ...java.util.stream import Stream
from ..model.symbols import BOXES, OBJECT
from . import marking
from .describing import Describer, as_javas, is_gap
from .library_shapes import address_of
from .python_side import Address
from .recipes import Recipe

BUDGET, _MOST_DRAINED = 1000, 200
_EXHAUSTED = (lang.StackOverflowError, lang.OutOfMemoryError)


class NoAnswer(Exception):
    """This call shows nothing."""


class NoCall(NoAnswer):
    """A constructor has refused what was drawn for it."""


def resolved(address: Address) -> Any:
    if address.file and address.module not in sys.modules:
        loader = marking.MarkingLoader(address.module, address.file)
        spec = spec_from_loader(address.module, loader)
        assert spec
        sys.modules[address.module] = module = module_from_spec(spec)
        try:
            loader.exec_module(module)
        except BaseException:
            del sys.modules[address.module]
            raise
    found: Any = reduce(getattr, address.path, import_module(address.module))
    return found if address.overload is None else partial(_call_overload, found, address.overload)


def _call_overload(found: Any, position: int, *arguments: object) -> object:
    """That very one, as javac would have chosen it for a null too."""
    if not isinstance(found, type):
        return found.overloads[position].call(arguments)
    cls: Any = found
    made = cls.__new__(cls)
    vars(found)["__init__"].overloads[position].call((made, *arguments))
    return made


def _scalar(recipe: Recipe) -> object:
    """In its box, where the port would have one."""
    if recipe.form in ("int", "double", "boolean") or recipe.type == recipe.form:
        return recipe.value
    box = getattr(lang, BOXES[recipe.form].rpartition(".")[2])
    return box.boxed(recipe.value) if recipe.type == OBJECT.name else box(recipe.value)


class Replayer:
    def __init__(
        self, addresses: Mapping[str, Address], functions: Mapping[str, str], describer: Describer
    ) -> None:
        self._addresses, self._functions, self._describer = addresses, functions, describer
        self._sinks: list[object] = []

    def class_named(self, name: str) -> Any:
        return resolved(self._addresses.get(name) or address_of(name))

    def _filled(self, type: str, values: list[Any]) -> Any:
        if type.endswith("[]"):
            element = type[:-2]
            if element in BOXES:
                return getattr(helpers, f"{element.capitalize()}Array")(values)
            return helpers.Array(values)
        made = self.class_named(type)()
        for at in range(0, len(values), 2) if type.endswith("Map") else ():
            made.put(*values[at : at + 2])
        for value in () if type.endswith("Map") else values:
            made.add(value)
        return made

    def _function(self, type: str, results: list[Any]) -> object:
        given, turns = list[object](), cycle(results or [None])
        self._sinks.append(given)

        def function(*arguments: object) -> object:
            given.append(arguments)
            return next(turns)

        if type not in self._functions:
            return function
        return helpers.implementing(self.class_named(type), **{self._functions[type]: function})

    def _constant(self, type: str, name: str) -> object:
        cls = self.class_named(type)
        ready = cls.initialized() if hasattr(cls, "initialized") else cls
        return ready.valueOf(name) if hasattr(ready, "valueOf") else getattr(ready, name)

    @staticmethod
    def _invoke(recipe: Recipe, values: list[Any]) -> Any:
        callee = recipe.value
        values = [*values[:-1], *values[-1]] if callee.is_spread else values
        if callee.attribute:
            return setattr(values[0], callee.attribute, values[1])
        if callee.python is None:
            return getattr(values[0], callee.name)(*values[1:])
        return resolved(callee.python)(*values)

    def _made(self, recipe: Recipe, values: list[Any]) -> Any:
        made = self._invoke(recipe, values)
        if isinstance(made, (ByteArrayOutputStream, StringWriter)):
            self._sinks.append(made)
        for step in recipe.steps:
            values = [made, *self._values(step)]
            with suppress(Exception):  # what it has changed up to then stays
                self._invoke(step, values)
        return made

    def _values(self, recipe: Recipe) -> list[Any]:
        values: list[Any] = []
        for part in recipe.parts:
            values.append(values[0] if part.form == "first" else self._value(part))
        return values

    def _value(self, recipe: Recipe) -> Any:
        values = self._values(recipe)
        match recipe.form:
            case "null" | "string":
                return recipe.value
            case "bytes":
                return helpers.ByteArray(recipe.value)
            case "message":
                return self.class_named(recipe.type).parseFrom(recipe.value)
            case "elements":
                return self._filled(recipe.type, values)
            case "function":
                return self._function(recipe.type, values)
            case "constant":
                return self._constant(recipe.type, recipe.value)
            case "call":
                return self._made(recipe, values)
        return _scalar(recipe)

    def _drained(self, result: Any) -> Any:
        if isinstance(result, InputStream):
            return result.readNBytes(_MOST_DRAINED)
        return (
            list(islice(result, _MOST_DRAINED))
            if isinstance(result, (Stream, Iterator))
            else result
        )

    def _state(self, values: list[Any], statics: Mapping[str, Address]) -> object:
        others: dict[str, object] = {}
        for name, address in statics.items():
            with suppress(Exception):  # a port by hand may keep it elsewhere
                others[name] = resolved(address)
        return self._describer.of_call(
            values, others | {"the calls made on its arguments": self._sinks}
        )

    def _outcome(self, recipe: Recipe, values: list[Any]) -> object:
        try:
            return {"gives": self._describer.of(self._drained(self._invoke(recipe, values)))}
        except BaseException as error:
            if is_gap(error) or isinstance(as_javas(error), _EXHAUSTED):
                raise NoAnswer from None
            return self._describer.of_thrown(error)

    def call(self, recipe: Recipe, statics: Mapping[str, Address]) -> list[Any]:
        """The state before, the outcome, the state after, and what it has printed."""
        self._sinks = []
        files = [
            io.TextIOWrapper(io.BytesIO(), "utf-8", "replace", "\n", write_through=True)
            for _ in "12"
        ]
        with redirect_stdout(files[0]), redirect_stderr(files[1]):
            values = self._values(recipe)
            described = [None] * (len(values) == len(recipe.value.signature)) + values
            before = self._state(described, statics)
            marking.ran.clear()
            outcome = self._outcome(recipe, values)
        printed = (file.buffer.getvalue().decode(errors="replace") for file in files)
        return [before, outcome, self._state(described, statics), *printed]
