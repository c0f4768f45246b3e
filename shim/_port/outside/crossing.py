"""Refuses, while translating, what would not cross the bridge exactly."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...bridge import _kinds as kinds
from ..library.classes import PROTOBUF, Library
from ..library.traits import is_vague
from ..model import nodes as n
from ..model.problems import Unsupported
from ..model.symbols import STRING, Type

# What these set or ask is the JVM's, and not the port's.
_OF_THE_JVM = re.compile(
    r"java\.lang\.(System|Thread\w*|Runtime|ClassLoader|StackWalker|Object|Throwable|ref\.\w+)\..*"
    r"|java\.lang\.Class\.forName|java\.util\.\w+\.setDefault|java\.util\.ServiceLoader\..*"
)
_BOTH_WAYS = (
    *(*kinds.BY_TEXT, *kinds.OTHER_VALUES, *kinds.COPIED, *kinds.OF_PROTOBUF),
    *("java.lang.Throwable", "java.lang.Enum"),
)
_AS_VIEWS = ("java.util.Collection", "java.util.Map", *kinds.STREAMS)
_NO_VIEWS = ("java.util.stream.", PROTOBUF, "io.grpc.")


def _refusal(call: n.Call | n.Field, reason: str, stuck: Type | None = None) -> Unsupported:
    member = call.method if isinstance(call, n.Call) else call.variable
    assert member.owner
    return Unsupported(
        f"{member} of {member.owner.package}: {reason}", str(member), stuck.cls if stuck else None
    )


def _crosses(type: Type, library: Library, is_declared: bool) -> bool:
    """`is_declared` is for the type of a parameter, which the object in the JVM must have."""
    cls = type.cls
    if cls is None or cls.is_own or type.is_box or type == STRING or is_vague(type):
        return True
    if library.place(cls) is None or type.is_a(*_BOTH_WAYS, *kinds.ONLY_INTO_JAVA):
        return True
    if cls.is_interface:
        return not cls.name.startswith(_NO_VIEWS) and cls.package != "java.util.concurrent.locks"
    if is_declared:
        return cls.name in (*kinds.STREAMS, *kinds.PRINTERS, *kinds.COPIED_COLLECTIONS)
    return type.is_a(*_AS_VIEWS)


def _operands(call: n.Call) -> Iterator[tuple[n.Expr, Type]]:
    """Each with the type that the library declares for it."""
    method = call.method
    if call.target:
        yield (
            call.target,
            (method.owner.outer or method.owner).type
            if method.is_constructor
            else method.owner.type,
        )
    for index, value in enumerate(call.arguments):
        declared = method.parameters[min(index, len(method.parameters) - 1)]
        is_spread = call.is_listed and index >= len(method.parameters) - 1
        yield value, declared.element if is_spread else declared


def _own_parts(value: n.Expr) -> list[Type]:
    named = [value.named] if isinstance(value, n.ClassLiteral) else []
    return [x for type in (value.type, *named) for x in type.parts() if x.cls and x.cls.is_own]


def _check_operand(
    call: n.Call, value: n.Expr, declared: Type, library: Library, reflects: bool
) -> None:
    own = _own_parts(value)
    if own and value.type.name == "java.lang.Class":
        raise _refusal(
            call, f"it is given the class {own[0]}, which is ported and so not in the JVM"
        )
    is_object = bool(value.type.cls and value.type.cls.is_own)
    if is_object and declared.cls and not (declared.cls.is_interface or is_vague(declared)):
        if not declared.is_a("java.lang.Throwable", *_AS_VIEWS):
            raise _refusal(call, f"a ported {value.type} cannot cross as a {declared}")
    elif own and reflects and (not is_object or is_vague(declared)):
        raise _refusal(call, f"it is given a ported {own[0]}, and its library reflects on objects")
    odd = [] if _crosses(declared, library, True) else [declared]
    if odd := odd or [x for x in value.type.parts() if not _crosses(x, library, False)]:
        raise _refusal(call, f"a {odd[0]} cannot cross the bridge", odd[0])


def check_result(node: n.Call | n.Field, library: Library) -> None:
    for type in node.type.parts():
        if not _crosses(type, library, False) or type.is_a(*kinds.ONLY_INTO_JAVA):
            raise _refusal(node, f"a {type} cannot cross the bridge", type)


def check_call(call: n.Call, library: Library, reflects: bool) -> None:
    method = call.method
    if _OF_THE_JVM.fullmatch(f"{method.owner.name}.{method.name}"):
        raise _refusal(call, "through the bridge it would describe the JVM, not the Python process")
    if call.is_chained or (isinstance(call.target, n.This) and call.target.is_super):
        raise _refusal(call, "a ported class cannot extend one that is in the JVM")
    if method.is_abstract and library.place(method.owner) and not method.owner.is_a(*_BOTH_WAYS):
        raise _refusal(call, "the shim's class does not have it", method.owner.type)
    for value, declared in _operands(call):
        _check_operand(call, value, declared, library, reflects)
    check_result(call, library)
