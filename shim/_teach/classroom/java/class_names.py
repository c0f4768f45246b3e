"""Finds the class of a name. An import is checked, but none is needed."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ...._runtime.api import closest, java_class_name
from ..names import Names
from .library import classes
from .members import members_of
from .syntax import Node, Refusal, outside
from .types import OBJECT, Type, array_of, generated

_PRIMITIVE_NODES = ("integral_type", "floating_point_type", "boolean_type", "void_type")


def _as_generated(found: Any) -> Type | None:
    is_generated = isinstance(found, type) and not java_class_name(found).startswith("java.")
    is_written = is_generated and found.__qualname__ in classes() and not hasattr(found, "_layout")
    return generated(found) if is_generated and not is_written else None


def package_of(type: Type) -> str:
    if type.cls is None:
        return classes()[type.name].package
    return java_class_name(type.cls).replace("$", ".").removesuffix(type.name).rstrip(".")


def nested_class(outer: Type, name: str) -> Type | None:
    if outer.cls:
        return None if name[0] == "_" else _as_generated(getattr(outer.cls, name, None))
    return Type(f"{outer.name}.{name}") if f"{outer.name}.{name}" in classes() else None


class ClassNames:
    def __init__(self, names: Names) -> None:
        self._names = names
        self._imported: dict[str, Type | str] = {}  # a `str` is the name of one that we lack
        self._static: list[tuple[Type, str]] = []  # with a member's name, or `*`
        self.missing_imports: dict[str, None] = {}

    def _top(self, name: str) -> Type | None:
        is_ours = name in classes() and name != "Any"
        found = _as_generated(self._names.find(name)) if name[0].isupper() else None
        is_of_protobuf = bool(found and package_of(found) == "com.google.protobuf")
        if found and not (is_ours and (is_of_protobuf or found.name != name)):
            return found
        is_ambiguous = name in ("Builder", "Printer")
        nested = (each for each in classes() if each.endswith(f".{name}") and not is_ambiguous)
        return next(map(Type, [name] if is_ours else nested), None)

    def simple(self, node: Node, name: str) -> Type | None:
        if isinstance(found := self._imported.get(name), str):
            raise outside(node, found)
        if (
            found is None
            and (found := self._top(name))
            and package_of(found) not in ("java.lang", "")
        ):
            self.missing_imports[f"{package_of(found)}.{found.name}"] = None
        return found

    def qualified(self, node: Node, words: list[str]) -> Type | None:
        """The class that a package's name and a class's make, or `None` for a package alone."""
        if len(words) < 2 or not words[-1][0].isupper():
            return None
        package, library = ".".join(words[:-1]), classes().get(words[-1])
        if library and library.package == package and words[-1] != "Any":
            return Type(words[-1])
        if (found := _as_generated(self._names.find(".".join(words)))) and package_of(
            found
        ) == package:
            return found
        found = self._top(words[-1])
        if found and package_of(found) == package:
            return found
        if found and package.startswith("org.tensorflow.") and found.cls:
            place = f"In release {self._names.release} it is {package_of(found)}.{found.name}"
            raise Refusal(node, f"cannot find symbol: class {words[-1]} in {package}. {place}")
        return None

    def _dotted(self, node: Node, words: list[str]) -> Type | None:
        top = next((index for index, word in enumerate(words) if word[0].isupper()), len(words) - 1)
        found = self.qualified(node, words[: top + 1]) if top else self.simple(node, words[0])
        for word in words[top + 1 :]:
            found = found and nested_class(found, word)
        return found

    def take_import(self, node: Node) -> None:
        words = "".join(node.parts[0].text.split()).split(".")
        words += ["*"] * bool(node.of_type("asterisk"))
        if words[-1] != "*" and (found := self._dotted(node, words)):
            self._imported[words[-1]] = found
        elif node.of_type("static") and (owner := self._dotted(node, words[:-1])):
            self._static.append((owner, words[-1]))
        elif words[-1] != "*":
            self._imported[words[-1]] = ".".join(words)

    def static_owner(self, name: str) -> Type | None:
        """The class from which a member is imported."""
        owners = (owner for owner, wanted in self._static if wanted in (name, "*"))
        return next((owner for owner in owners if members_of(owner, name)), None)

    def unknown(self, node: Node, kind: str, name: str, others: list[str]) -> Refusal:
        words = {"True": "true", "False": "false", "None": "null"}
        matches = (
            [words[name]] if name in words else closest(name, [*others, *self._names, *classes()])
        )
        if "." in name or (name[0].isupper() and not matches):
            return outside(node, f"a class {name}")
        advice = f" Did you mean {' or '.join(matches)}?" if matches else ""
        lacking = " Of the JDK, the classroom has only a part; `shim port` has more." * (
            kind == "class"
        )
        return Refusal(node, f"cannot find symbol: {kind} {name}.{advice}{lacking}")

    def type(self, node: Node) -> Type:
        if node.type in _PRIMITIVE_NODES:
            return Type(node.text)
        if node.type == "array_type":
            return with_dimensions(self.type(node["element"]), node)
        if node.type == "generic_type":
            return self._generic(node)
        name = "".join(node.text.split())
        if (found := self._dotted(node, name.split("."))) is None:
            raise self.unknown(node, "class", name, [])
        return found

    def _generic(self, node: Node) -> Type:
        base, arguments = self.type(node.parts[0]), list[Type]()
        for each in (given := node.parts[1].parts):
            bound = each.parts[-1] if each.type == "wildcard" and each.parts else each
            arguments.append(OBJECT if bound.type == "wildcard" else self.type(bound))
            if arguments[-1].is_primitive:
                raise Refusal(each, f"unexpected type: {each.text}. Write {arguments[-1].boxed}")
        wanted = 0 if base.cls else len(classes()[base.name].type.arguments)
        if not wanted or (given and len(given) != wanted):
            raise Refusal(node, f"wrong number of type arguments; required {wanted}")
        is_loose = any(each.type == "wildcard" for each in given)
        return replace(base, arguments=tuple(arguments), is_loose=is_loose)


def with_dimensions(type: Type, node: Node) -> Type:
    for each in node.all("dimensions"):
        for _ in each.of_type("["):
            type = array_of(type)
    return type
