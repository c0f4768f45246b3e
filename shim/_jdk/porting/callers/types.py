"""Reads Java's types as `accepts` spells them, and picks each one's converter."""

from __future__ import annotations

import re
from functools import partial
from typing import Any

from . import containers, values
from .values import Converter

_TOKEN = re.compile(r"\(\) ->|[\w.?]+|\[\]|[<>,]")


def _class_named(name: str, scope: dict[str, Any]) -> type | None:
    """`None` for one that its module imports only for annotations."""
    first, *rest = name.split(".")
    found = scope.get(first)
    for inner in rest:
        found = getattr(found, inner, None)
    return found if isinstance(found, type) else None


def _plain(name: str, arguments: list[Converter], scope: dict[str, Any]) -> Converter:
    cls = _class_named(name, scope)
    is_own = cls is not None and not cls.__module__.startswith(("shim.", "collections."))
    if name in values.SCALARS and not (is_own and "_layout" not in vars(cls)):
        return values.SCALARS[name]
    if name in ("Object", "Comparable", "Serializable", "Number") and not is_own:
        return values.number if name == "Number" else containers.anything
    if cls is None:
        return partial(values.named, name.rpartition(".")[2])
    return partial(containers.instance, cls, arguments)


def _one(tokens: list[str], scope: dict[str, Any]) -> Converter:
    name = tokens.pop()
    if name == "() ->":
        return partial(values.function, _one(tokens, scope))
    arguments = []
    if tokens[-1:] == ["<"]:
        while tokens.pop() != ">":
            arguments.append(_one(tokens, scope))
    converter = _plain(name, arguments, scope)
    while tokens[-1:] == ["[]"]:
        name, converter = name + tokens.pop(), partial(containers.array, name, converter)
    return converter


def converters(types: str, scope: dict[str, Any]) -> list[Converter]:
    """`scope` has the names of the module that spells them."""
    tokens, found = _TOKEN.findall(f",{types}")[::-1], []
    while tokens and tokens.pop():
        found.append(_one(tokens, scope))
    return found
