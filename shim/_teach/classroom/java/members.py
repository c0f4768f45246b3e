"""The members of a type, and the overload that javac would choose."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ...._runtime.api import (
    Accessor,
    Builder,
    Message,
    MessageOrBuilder,
    accessors,
    class_of,
    naming,
)
from .library import NEW, Member, classes, common_type, seen_as, supertypes, variables_of
from .syntax import Node, Refusal
from .types import INT, NULL, STRING, Type, generated
from .values import converts, mismatch


def _element(symbol: str, accessor: Accessor) -> Type:
    slot = accessor.slot.key if symbol == "K" else accessor.slot.value
    own = accessor.slot.layout.cls
    if symbol == "Self":
        return generated(own.Builder)
    if symbol == "Case":
        assert accessor.oneof
        return generated(getattr(own, naming.case_enum_name(accessor.oneof)))
    if symbol in ("T", "B", "O") and slot.field.target:
        cls = class_of(slot.field.target)
        return generated(
            cls if symbol == "T" else cls.Builder if symbol == "B" else cls._or_builder
        )
    return Type(slot.type.java) if symbol in ("T", "K") else INT if symbol == "N" else Type(symbol)


def _accessor_type(symbol: str, accessor: Accessor) -> Type:
    collection, _, inner = symbol.rstrip("?>").rpartition("<")
    elements = [_element(part, accessor) for part in inner.split(",")]
    if (collection, elements) == ("List", [STRING]):
        return Type("ProtocolStringList")
    boxed = tuple(each.boxed for each in elements)
    return Type(collection.removeprefix("Mutable"), boxed) if collection else elements[0]


def _accessors(cls: Any, name: str) -> Iterator[Member]:
    for accessor in accessors.overloads(cls._layout, name):
        template = accessor.template
        if issubclass(cls, Builder) or not template.builder_only:
            types = (_accessor_type(each.type, accessor) for each in template.parameters)
            parameters = tuple(replace(each, is_loose=True) for each in types)
            yield Member("", name, _accessor_type(template.returns, accessor), parameters)


def _generated_members(type: Type, name: str) -> Iterator[Member]:
    cls, found = type.cls, getattr(type.cls, name, None)
    if issubclass(cls, MessageOrBuilder):
        yield from _accessors(cls, name)
    if isinstance(found, cls) and name[0] != "_":  # an enum's constant
        yield Member("", name, type, None, is_static=True)
    elif isinstance(found, int) and name.endswith(("_FIELD_NUMBER", "_VALUE")):
        yield Member("", name, INT, None, is_static=True)
    elif name == "of" and found and issubclass(cls, Message):  # a wrapper's
        yield Member("", name, type, (Type(cls._layout.slots[0].type.java),), is_static=True)


def _own_types(type: Type) -> dict[str, Type]:
    if type.cls is None:
        return {"M": Type("Message"), "B": Type("Message.Builder")}
    if not issubclass(type.cls, (Message, Builder)):
        return {"M": type}
    message = type.cls._message_class
    return {"M": generated(message), "B": generated(message._builder_class)}


def members_of(type: Type, name: str) -> list[Member]:
    """Those that a subtype declares come first."""
    found: dict[object, Member] = {}
    for each in supertypes(type):
        if each.cls:
            declared = list(_generated_members(type, name)) if each is type else []
        elif known := classes().get(each.name):
            variables = _own_types(type) | (
                variables_of(each) if each.arguments or name != NEW else {}
            )
            declared = [x.given(variables) for x in known.members if x.name == name]
        else:
            continue
        is_constructor_of_other = name == NEW and each is not type and each.name != "Throwable"
        for member in () if is_constructor_of_other else declared:
            found.setdefault((member.parameters, member.is_variadic), member)
    return list(found.values())


def _infer(parameter: Type, argument: Type, variables: dict[str, Type]) -> None:
    if parameter.is_variable:
        variables[parameter.name] = common_type(variables.get(parameter.name, NULL), argument.boxed)
    elif parameter.arguments and (found := seen_as(argument, parameter)):
        for inner, given in zip(parameter.arguments, found.arguments, strict=False):
            _infer(inner, given, variables)


def _free_variables(type: Type) -> list[str]:
    return (
        [type.name]
        if type.is_variable
        else [x for each in type.arguments for x in _free_variables(each)]
    )


def _fitted(member: Member, arguments: Sequence[Type]) -> Member | None:
    """With a parameter for each argument, and its variables inferred."""
    parameters = list(member.parameters or ())
    if member.is_variadic:
        parameters[-1:] *= max(len(arguments) - len(parameters) + 1, 0)
    if member.parameters is None or len(parameters) != len(arguments):
        return None
    variables = dict.fromkeys(_free_variables(member.result), NULL)
    for parameter, argument in zip(parameters, arguments, strict=True):
        _infer(parameter, argument, variables)
    member = member._replace(parameters=tuple(parameters)).given(variables)
    return member._replace(result=replace(member.result, is_loose=bool(variables)))


def _takes(member: Member, arguments: Sequence[Type], may_box: bool) -> bool:
    pairs = zip(arguments, member.parameters or (), strict=True)
    return all(converts(argument, parameter, may_box) for argument, parameter in pairs)


def _no_overload(owner: Type, name: str, fitted: list[Member], given: Sequence[Type]) -> str:
    listed = ",".join(map(str, given)) or "no arguments"
    if not fitted:
        return f"method {name} in class {owner} cannot be applied to given types: {listed}"
    if fitted[1:]:
        return f"no suitable method found for {name}({listed})"
    pairs = zip(given, fitted[0].parameters or (), strict=True)
    return next(mismatch(a, b) for a, b in pairs if not converts(a, b))


def _known_overloads(overloads: list[Member]) -> str:
    """`library.txt` may lack an overload, so it is not certain that javac would refuse the call."""
    if not all(member.owner in classes() for member in overloads):
        return ""
    known = (", ".join(map(str, x.parameters or ())) + "..." * x.is_variadic for x in overloads)
    listed = ") or (".join(known)
    return f". Here it takes ({listed}). If Java has another overload, `shim port` runs that."


def chosen(node: Node, owner: Type, overloads: list[Member], arguments: Sequence[Type]) -> Member:
    """Java tries without boxing first, and takes the most specific."""
    fitted = [x for member in overloads if (x := _fitted(member, arguments))]
    for may_box, is_variadic in ((False, False), (True, False), (True, True)):
        able = [x for x in fitted if x.is_variadic == is_variadic and _takes(x, arguments, may_box)]
        for member in able:
            if all(_takes(other, member.parameters or (), False) for other in able):
                return member
        if able:
            raise Refusal(node, f"reference to {able[0].name} is ambiguous")
    problem = _no_overload(owner, overloads[0].name, fitted, arguments)
    raise Refusal(node, problem + _known_overloads(overloads))
