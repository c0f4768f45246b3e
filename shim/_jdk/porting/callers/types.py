"""Reads Java's types as `accepts` spells them, and picks each one's converter and its test."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple

from . import containers, values
from .passage import Converter

_TOKEN = re.compile(r"\(\) ->|[\w.?]+|\[\]|[<>,]")
_PYTHONS = {"boolean": bool, "char": str, "character": str, "string": str}
_PYTHONS |= dict.fromkeys(("byte", "short", "int", "integer", "long"), int)
_PYTHONS |= dict.fromkeys(("float", "double"), float)

# Their module need not import these. Another class of such a name has a dot before it.
CONTAINERS = dict.fromkeys(
    "Collection List ArrayList Set HashSet LinkedHashSet".split(), "shim.java.util"
)
CONTAINERS |= dict.fromkeys(("Map", "HashMap", "LinkedHashMap"), "shim.java.util")
CONTAINERS["Iterable"] = "collections.abc"


class Taking(NamedTuple):
    convert: Converter
    is_own: Callable[[Any], object] = lambda _: True  # by the value's class alone
    takes_null: bool = True

    def fits(self, value: object) -> bool:
        return self.takes_null if value is None else bool(self.is_own(value))


def _class_named(name: str, scope: dict[str, Any]) -> type | None:
    """`None` for one that its module imports only for annotations."""
    if name in CONTAINERS:
        found = getattr(import_module(CONTAINERS[name]), name)
        assert isinstance(found, type)
        return found
    first, *rest = name.removeprefix(".").split(".")
    found = scope.get(first)
    for inner in rest:
        found = getattr(found, inner, None)
    return found if isinstance(found, type) else None


def _scalar(name: str) -> Taking:
    def is_own(value: object) -> bool:
        if name == "CharSequence":
            return isinstance(value, str) or hasattr(value, "charAt")
        cls = _PYTHONS.get(name.lower(), object)
        return isinstance(value, cls) and not (cls is int and isinstance(value, bool))

    return Taking(values.SCALARS[name], is_own, not name.islower())


def _plain(name: str, arguments: list[Converter], scope: dict[str, Any]) -> Taking:
    cls = _class_named(name, scope)
    is_own = cls is not None and not cls.__module__.startswith(("shim.", "collections."))
    if name in values.SCALARS and not (is_own and "_layout" not in vars(cls)):
        return _scalar(name)
    if name in ("Object", "Comparable", "Serializable", "Number") and not is_own:
        return Taking(values.number if name == "Number" else containers.anything)
    if cls is None:
        name = name.rpartition(".")[2]
        return Taking(partial(values.named, name), partial(values.is_named, name))
    return Taking(partial(containers.instance, cls, arguments), partial(containers.is_one, cls))


def _one(tokens: list[str], scope: dict[str, Any]) -> Taking:
    name = tokens.pop()
    if name == "() ->":
        return Taking(partial(values.function, _one(tokens, scope).convert), callable)
    arguments = []
    if tokens[-1:] == ["<"]:
        while tokens.pop() != ">":
            arguments.append(_one(tokens, scope).convert)
    found = _plain(name, arguments, scope)
    while tokens[-1:] == ["[]"]:
        found = Taking(partial(containers.array, name, found.convert), partial(_is_array, name))
        name += tokens.pop()
    return found


def _is_array(element: str, value: object) -> bool:
    return isinstance(value, (bytes, bytearray) if element == "byte" else list)


def takings(types: str, scope: dict[str, Any]) -> list[Taking]:
    """`scope` has the names of the module that spells them."""
    tokens, found = _TOKEN.findall(f",{types}")[::-1], []
    while types and tokens and tokens.pop():
        taking = _one(tokens, scope)
        found.append(
            Taking(containers.argument) if taking.convert is containers.anything else taking
        )
    return found
