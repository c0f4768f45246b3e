"""Finds the record of a library's method. A method with none is unsupported.

The records are in the `signatures` folder of the package that implements them. Under `[a class]`,
each line has a method with its erased parameters, and then its effect, its traits, `by=` its
idioms, `as=` our name for it, `refuses-null=` its arguments and `changed-in=` a JDK. A class
inherits the lines above it, unless it says `missing`.
"""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import get_args

from ..._runtime.api import Accessor, accessors, naming
from ..model import nodes as n
from ..model.signatures import Effect, Signature, Trait
from ..model.symbols import ARRAY, OBJECT, ClassInfo, Method, Type
from .classes import Library
from .traits import BUILDER

Records = dict[str, dict[str, Signature | None]]  # by class, and then by method
_SHIM = Path(__file__).parents[2]
_LISTS = ("as", "by", "changed-in", "refuses-null")
_OF_ARRAYS = Signature("reads", frozenset({"nonnull"}))
_OF_SERVICES = Signature("world", frozenset({"nonnull"}))


def _parsed(words: list[str]) -> Signature | None:
    if words == ["missing"]:
        return None
    lists = {key: value.split(",") for key, _, value in (w.partition("=") for w in words) if value}
    flags = {word for word in words if "=" not in word}
    [effect] = (each for each in get_args(Effect) if each in flags)
    traits = frozenset(flags - {effect})
    assert traits <= set(get_args(Trait)) and lists.keys() <= {*_LISTS}, words
    refused = tuple(map(int, lists.get("refuses-null", ())))
    idioms, python = tuple(lists.get("by", ())), "".join(lists.get("as", ()))
    return Signature(effect, traits, idioms, python, refused, int(*lists.get("changed-in", ())))


@cache
def records() -> Records:
    found: Records = {}
    for path in sorted(_SHIM.glob("*/signatures/*.txt")):
        for line in filter(None, path.read_text(encoding="utf-8").splitlines()):
            if line.startswith("["):
                members = found.setdefault(line.strip("[]"), {})
            else:
                method, _, words = line.partition(")")
                members[f"{method})"] = _parsed(words.split())
    return found


def _erased(type: Type) -> str:
    return f"{_erased(type.element)}[]" if type.is_array else str(replace(type, variable=""))


def key_of(method: Method, own: ClassInfo | None = None) -> str:
    """`T` stands for the class `own`."""
    parameters = ("T" if own and type.cls is own else _erased(type) for type in method.parameters)
    return f"{'new' if method.is_constructor else method.name}({', '.join(parameters)})"


def _of_accessor(accessor: Accessor) -> Signature:
    template = accessor.template
    traits = {
        "nonnull",
        "passes" if template.returns == "T" and _has_default(accessor) else "field",
    }
    traits |= {"size"} if template.pattern == "getFooCount" else set()
    traits |= {"rounds"} if template.returns == "Self" and template.family != "map" else set()
    traits |= {"copies"} if template.pattern.startswith(("addAll", "putAll")) else set()
    return Signature("writes" if template.builder_only else "reads", frozenset(traits))


def _has_default(accessor: Accessor) -> bool:
    return any(parameter.type == "T?" for parameter in accessor.template.parameters)


def _of_generated(method: Method, library: Library) -> Signature | None:
    place = library.required(method.owner)
    if library.is_service(method.owner):
        return _OF_SERVICES
    if layout := library.layout_of(method.owner):
        forms = accessors.overloads(layout, method.name)
        if fitting := [a for a in forms if len(a.template.parameters) == len(method.parameters)]:
            return _of_accessor(fitting[0])
    kind = "<message>" if layout else "<enum>" if method.owner.kind == "enum" else "<file>"
    own = method.owner.outer if method.owner.is_a(BUILDER) else method.owner
    found = records()[kind].get(key_of(method, own))
    return found if hasattr(place.python, naming.python_name(method.name)) else None


def _lineage(method: Method, receiver: ClassInfo, library: Library) -> list[str]:
    if method.is_constructor or (method.is_static and not library.place(method.owner)):
        return [method.owner.name]
    return [*receiver.ancestors, *method.owner.ancestors, OBJECT.name]


def signature_of(call: n.Call, library: Library) -> Signature | None:
    method = call.method
    if method.owner.name == ARRAY:
        return _OF_ARRAYS
    if any(
        library.is_set_aside(x.cls) for x in (method.owner.type, method.returns, *method.parameters)
    ):
        return None
    if library.is_generated(method.owner) and (found := _of_generated(method, library)):
        return found
    receiver = (call.target and not method.is_static and call.target.type.cls) or method.owner
    names, key = _lineage(method, receiver, library), key_of(method)
    names += ["<message>"] if library.layout_of(receiver) else []  # for its extensions
    tables = (records().get(name, {}) for name in names)
    return next((table[key] for table in tables if key in table), None)
