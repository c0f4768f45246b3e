"""Reads `library.txt`, and says which type is a subtype of which."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache, reduce
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from ...._runtime.api import Builder, JavaEnum, Message, MessageOrBuilder
from .types import NULL, OBJECT, Type, array_of, generated

_MEMBER = re.compile(r"(static )?(?:(\S+) )?(\w+)(?:\((.*)\))?(?: throws (\S+))?")
NEW = "new"


class Member(NamedTuple):
    """A field has no `parameters`. The last of a method that `is_variadic` may be repeated.

    The `owner` of a learner's own method is its offset in the code.
    """

    owner: str
    name: str
    result: Type
    parameters: tuple[Type, ...] | None
    is_static: bool = False
    is_variadic: bool = False
    throws: tuple[Type, ...] = ()

    def given(self, variables: dict[str, Type]) -> Member:
        parameters = self.parameters and tuple(each.given(variables) for each in self.parameters)
        return self._replace(result=self.result.given(variables), parameters=parameters)


@dataclass
class LibraryClass:
    package: str
    type: Type  # with its variables
    parent: Type | None
    members: list[Member] = field(default_factory=list)

    @property
    def python_class(self) -> Any:
        return reduce(getattr, self.type.name.split("."), import_module(f"shim.{self.package}"))


def _split(text: str) -> list[str]:
    """At the commas that are in no angle brackets."""
    return [part.strip() for part in re.findall(r"(?:[^,<]|<(?:[^<>]|<[^<>]*>)*>)+", text)]


def _type(text: str, is_loose: bool = False) -> Type:
    if text.endswith("[]"):
        return array_of(_type(text[:-2]))
    name, _, inner = text.removesuffix(">").partition("<")
    return Type(name, tuple(map(_type, _split(inner))), is_loose=is_loose)


def _member(owner: Type, text: str) -> Member:
    found = _MEMBER.fullmatch(text.strip())
    assert found, text
    static, result, name, listed, thrown = found.groups()
    parameters = listed and tuple(_type(x.removesuffix("..."), True) for x in _split(listed))
    return Member(
        owner.name,
        name,
        _type(result) if result else owner,
        None if listed is None else parameters or (),
        is_static=bool(static) or name == NEW,
        is_variadic=bool(listed and listed.endswith("...")),
        throws=(_type(thrown),) if thrown else (),
    )


@cache
def classes() -> dict[str, LibraryClass]:
    """By their names, with those of the classes that they are nested in."""
    found: list[LibraryClass] = []
    for line in Path(__file__).with_name("library.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith(" "):
            found[-1].members += [_member(found[-1].type, text) for text in line.split(";")]
        elif head := re.fullmatch(r"([a-z.]+)\.(\S+)(?: : (\S+))?", line):
            found.append(LibraryClass(head[1], _type(head[2]), _type(head[3]) if head[3] else None))
    return {each.type.name: each for each in found}


def variables_of(type: Type) -> dict[str, Type]:
    """A raw type has `Object` for each."""
    declared = classes()[type.name].type.arguments
    given = type.arguments or (OBJECT,) * len(declared)
    return {variable.name: each for variable, each in zip(declared, given, strict=True)}


def _generated_parents(cls: Any) -> Iterator[Type]:
    if issubclass(cls, (Message, Builder)):
        yield generated(cls._message_class._or_builder)
    if issubclass(cls, Message) and cls._layout.spec.full_name == "google.protobuf.Any":
        yield Type("Any")
    families = {Message: "Message", Builder: "Message.Builder", JavaEnum: "Enum"}
    yield from (Type(name) for base, name in families.items() if issubclass(cls, base))
    if issubclass(cls, MessageOrBuilder):
        yield Type("MessageOrBuilder")


def supertypes(type: Type) -> Iterator[Type]:
    """Itself first, and `Object` last."""
    yield type
    if type.cls:
        yield from _generated_parents(type.cls)
    elif type.name in classes() and (parent := classes()[type.name].parent):
        yield from supertypes(replace(parent.given(variables_of(type)), is_loose=type.is_loose))
        return
    yield OBJECT


def seen_as(type: Type, other: Type) -> Type | None:
    """The supertype that is of the other's class."""
    return next((x for x in supertypes(type) if (x.name, x.cls) == (other.name, other.cls)), None)


def is_subtype(type: Type, other: Type) -> bool:
    if type.is_primitive or other.is_primitive:
        return type == other
    if type == NULL or (found := seen_as(type, other)) is None:
        return type == NULL
    is_loose = type.is_loose or other.is_loose or type.is_array
    pairs = zip(found.arguments, other.arguments, strict=False)
    return all(is_subtype(a, b) if is_loose else a == b for a, b in pairs)


def common_type(first: Type, second: Type) -> Type:
    if first == NULL or is_subtype(first, second):
        return second
    return next(each for each in supertypes(first) if is_subtype(second, each))


def is_checked(thrown: Type) -> bool:
    return not is_subtype(thrown, Type("RuntimeException"))
