"""How Java turns a value into text."""

from __future__ import annotations

from dataclasses import replace

from ..._runtime.api import float_to_string, to_float32
from ..model import nodes as n
from ..model.building import helper, retyped, string
from ..model.symbols import CHAR, FLOAT, STRING, ClassInfo, Type
from .traits import is_vague


def spelled_float(literal: n.Literal) -> n.Expr:
    """`0.5`, or `float32(0.1)` where the digits alone would mean another number."""
    value = literal.value
    assert isinstance(value, float)
    if literal.type != FLOAT:
        return literal
    for digits in filter(None, (literal.spelling, repr(float(float_to_string(value))))):
        if float(digits) == value:
            return replace(literal, spelling=digits)
        if to_float32(float(digits)) == value:
            return helper("java:float32", n.Literal(float(digits), digits), type=FLOAT)
    return replace(literal, spelling="")


def is_text(type: Type) -> bool:
    return type == STRING or type.unboxed == CHAR


def _has_no_text(cls: ClassInfo | None) -> bool:
    """Whether it is one of the program's own, of which `str` would give Python's default."""
    if cls is None or cls.has_object_base:
        return False
    return not any(m.python == "__str__" for each in cls.ancestors.values() for m in each.methods)


def printable(value: n.Expr, may_be_null: bool) -> n.Expr:
    """A value of which Python's `str` gives what Java's `String.valueOf` does."""
    type = value.type.unboxed
    if isinstance(value, n.Box):
        return printable(value.operand, may_be_null)
    if isinstance(value, n.Literal) and not type.is_floating:
        words = {None: "null", True: "true", False: "false"}
        return string(
            words[value.value]
            if value.value is None or isinstance(value.value, bool)
            else str(value.value)
        )
    if type == FLOAT:
        value = helper("java.lang:Float", value) if may_be_null else value
        return helper(
            "java:to_string" if may_be_null else "java.lang:Float.toString", value, type=STRING
        )
    if type.is_a("java.lang.Class"):
        return helper("java.lang:Class.toString", value, type=STRING)
    is_own_interface = bool(type.cls and type.cls.is_own and type.cls.is_interface)
    is_odd = (
        type.name in ("boolean", "double") or is_vague(type) or type.is_a("java.lang.Throwable")
    )
    if may_be_null or is_odd or is_own_interface or type.plain or _has_no_text(type.cls):
        return helper("java:to_string", value, type=STRING)
    return value


def as_string(value: n.Expr, may_be_null: bool) -> n.Expr:
    shown = printable(value, may_be_null)
    is_plain = is_text(shown.type) and not shown.type.is_box
    return retyped(shown, STRING) if is_plain else helper("str", shown, type=STRING)


def marked(value: n.Expr) -> n.Expr:
    """In its box, if a plain Python value would be taken for another."""
    if value.type.unboxed.name not in ("long", "float", "short", "byte", "char") or isinstance(
        value, n.Box
    ):
        return value
    return n.Box(value, type=value.type.boxed)
