"""Short ways to make the nodes that passes need most."""

from __future__ import annotations

from dataclasses import replace

from .nodes import (
    Apply,
    Assign,
    Attribute,
    Conditional,
    Evaluate,
    Expr,
    Imported,
    Literal,
    Local,
    Operation,
    Prefix,
    Retyped,
    Stmt,
)
from .symbols import BOOLEAN, INT, NULL, OBJECT, STRING, Constant, Type, Variable

TRUE, FALSE = Literal(True, type=BOOLEAN), Literal(False, type=BOOLEAN)
NONE = Literal(None, type=NULL)
WHOLE = "<module>"  # what a module itself is imported from
_OPPOSITES = {"==": "!=", "is": "is not", "in": "not in"}
_OPPOSITES |= {second: first for first, second in _OPPOSITES.items()}
_INTEGER_OPPOSITES = {"<": ">=", ">=": "<", ">": "<=", "<=": ">"}  # not so with NaN


def number(value: int) -> Literal:
    return Literal(value, type=INT)


def string(value: str) -> Literal:
    return Literal(value, type=STRING)


def zero(type: Type) -> Literal:
    """What a field holds at first."""
    zeros: dict[str, Constant] = {"boolean": False, "char": "\0", "float": 0.0, "double": 0.0}
    return Literal(zeros.get(type.name, 0), type=type) if type.is_primitive else NONE


def local(variable: Variable) -> Local:
    return Local(variable, type=variable.type)


def retyped(value: Expr, type: Type) -> Expr:
    """A later pass may still need the type of a call or a cast, so those keep theirs."""
    if value.type == type:
        return value
    is_lowered = isinstance(value, (Literal, Operation, Prefix, Apply, Conditional))
    return replace(value, type=type) if is_lowered else Retyped(value, type=type)


def store(target: Variable | Expr, value: Expr) -> Stmt:
    place = local(target) if isinstance(target, Variable) else target
    return Evaluate(Assign(place, value, type=place.type), line=value.line)


def named(path: str) -> Expr:
    """`len`, `java:int32` or `java.lang:Float.toString`: a built-in, or a name under `shim`."""
    module, _, names = path.rpartition(":")
    first, *rest = names.split(".")
    found: Expr = Imported(f"shim.{module}" if module else "builtins", first)
    for name in rest:
        found = Attribute(found, name, is_fixed=True)
    return found


def of_pytest(path: str, *arguments: Expr) -> Apply:
    """A call such as `pytest.mark.skip(...)`."""
    found: Expr = Imported(WHOLE, "pytest")
    for name in path.split("."):
        found = Attribute(found, name, is_fixed=True)
    return Apply(found, arguments)


def helper(path: str, *arguments: Expr, type: Type = OBJECT) -> Apply:
    """A call of `named(path)` that changes nothing."""
    return Apply(named(path), arguments, is_pure=True, type=type)


def is_helper(node: Expr, *names: str) -> bool:
    function = node.function if isinstance(node, Apply) else None
    return isinstance(function, Imported) and function.name in names


def negated(condition: Expr) -> Expr:
    match condition:
        case Literal(bool(value)):
            return Literal(not value, type=BOOLEAN)
        case Prefix("not", operand):
            return (
                operand
                if operand.type.unboxed == BOOLEAN
                else helper("bool", operand, type=BOOLEAN)
            )
        case Apply(Imported("builtins", "bool"), [operand]):
            return Prefix("not", operand, type=BOOLEAN)
        case Operation(operator) if operator in _OPPOSITES:
            return replace(condition, operator=_OPPOSITES[operator])
        case Operation(operator, left) if operator in _INTEGER_OPPOSITES and left.type.is_integral:
            return replace(condition, operator=_INTEGER_OPPOSITES[operator])
    return Prefix("not", condition, type=BOOLEAN)
