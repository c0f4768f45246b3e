"""Calls of methods and constructors, and static fields."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from .... import java
from ...._runtime.api import Builder, Message, closest
from .calling import as_result, function_of, python_class
from .library import NEW, Member, classes
from .members import chosen, members_of
from .scope import Scope
from .syntax import Node, Refusal, outside
from .types import VOID, Type
from .values import Frame, Typed, constant, converted

_ANY_ORDER = "Java gives {}.of another order on each run, so its bytes may differ from these."


def no_such_member(node: Node, owner: Type, kind: str, name: str) -> Refusal:
    cls = owner.cls
    if owner.is_primitive or owner == VOID:
        return Refusal(node, f"{owner} cannot be dereferenced")
    is_method = callable(getattr(cls, name, None)) or any(
        x.parameters is not None for x in members_of(owner, name)
    )
    if kind == "variable" and is_method:
        return Refusal(node, f"cannot find symbol: variable {name}. A call needs its ()")
    if (cls is None and owner.name in classes()) or (name[0] != "_" and hasattr(cls, name)):
        return outside(node, f"{owner.name}.{name}")
    advice = ""
    if cls and issubclass(cls, Message) and hasattr(cls.Builder, name):
        advice = (
            " A message is immutable: that is a method of its builder, which toBuilder() gives."
        )
    elif cls and issubclass(cls, Builder) and hasattr(cls._message_class, name):
        advice = " This is a builder: call build() first."
    elif matches := closest(name, (each for each in dir(cls) if each[0] != "_")):
        advice = f" Did you mean {' or '.join(matches)}?"
    return Refusal(node, f"cannot find symbol: {kind} {name} in {owner.name}.{advice}")


def static_field(node: Node, owner: Type, name: str) -> Typed:
    member = next((each for each in members_of(owner, name) if each.parameters is None), None)
    if member is None:
        raise no_such_member(node, owner, "variable", name)
    value = getattr(python_class(owner), name)
    return (
        constant(member.result, value)
        if member.result.is_primitive
        else Typed(member.result, lambda _: value)
    )


def _spread(member: Member, arguments: list[Typed]) -> bool:
    """Whether an array stands for all the arguments that may be repeated."""
    last = arguments[-1].type if arguments else VOID
    is_alone = member.is_variadic and len(arguments) == len(member.parameters or ())
    return is_alone and last.is_array and not last.arguments[0].is_primitive


def call(
    scope: Scope,
    node: Node,
    owner: Type,
    receiver: Typed | None,
    overloads: list[Member],
    arguments: list[Typed],
    function: Callable[[Member], Callable[..., Any]],
) -> Typed:
    types = [each.type for each in arguments]
    if is_spread := _spread(overloads[0], arguments):
        types[-1] = types[-1].arguments[0]
    member, unit = chosen(node, owner, overloads, types), scope.unit
    if receiver is None and not member.is_static:
        problem = f"non-static method {member.name} cannot be referenced from a static context"
        raise Refusal(node, problem)
    if (member.owner, member.name) in (("Map", "of"), ("Set", "of")) and len(types) > 1 + (
        member.owner == "Map"
    ):
        unit.warnings.append((node, _ANY_ORDER.format(member.owner)))
    scope.thrown += [(node, each) for each in member.throws]
    pairs = list(zip(arguments, member.parameters or (), strict=True))
    runs = [converted(value, parameter).run for value, parameter in pairs[: len(pairs) - is_spread]]
    invoke, result = function(member), member.result

    def run(frame: Frame) -> Any:
        holder = receiver.run(frame) if receiver else None
        values = [each(frame) for each in runs]
        values += java.nonnull(arguments[-1].run(frame)) if is_spread else ()
        unit.running = node
        with java.java_errors():
            found = invoke(*values) if member.is_static else invoke(java.nonnull(holder), *values)
        return as_result(result, found)

    return Typed(result, run)


def method_call(
    scope: Scope, node: Node, owner: Type, receiver: Typed | None, name: str, arguments: list[Typed]
) -> Typed:
    overloads = [] if owner.is_primitive or owner == VOID else members_of(owner, name)
    if not any(each.parameters is not None for each in overloads):
        raise no_such_member(node, owner, "method", name)
    return call(scope, node, owner, receiver, overloads, arguments, lambda x: function_of(owner, x))


def construction(scope: Scope, node: Node, type: Type, arguments: list[Typed]) -> Typed:
    if type.cls:
        raise Refusal(node, f"{type}() has private access. A message starts with newBuilder()")
    if not members_of(type, NEW):
        raise outside(node, f"new {type.name}")
    made = method_call(scope, node, type, None, NEW, arguments)
    return made if made.type.name == type.name else made._replace(type=type)
