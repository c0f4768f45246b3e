"""Where two texts may meet in the halves of a surrogate pair, which Python keeps as one."""

from __future__ import annotations

from itertools import chain
from typing import Literal

from ..library.traits import is_immutable
from ..model import nodes as n
from ..model.symbols import CHAR, STRING, Member, Method
from ..model.walking import find
from .program import Program

End = Literal[0, -1]
_HALVES = {0: ("\udc00", "\udfff"), -1: ("\ud800", "\udbff")}


def _is_never_empty(part: n.Expr) -> bool:
    return part.type.unboxed.is_primitive or (isinstance(part, n.Literal) and part.value != "")


class Halves:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._locals = {declared.variable for declared in program.all(n.Declare)}

    def _is_known(self, method: Method) -> bool:
        """Whether each body that a call of it may run is here, and gives a string."""
        targets = self._program.targets(method)
        is_written = all(each in self._program.methods and not each.is_abstract for each in targets)
        return (
            method.owner.is_own
            and method.returns == STRING
            and is_written
            and not method.is_overridable
        )

    def may_pair(self, parts: n.Exprs) -> bool:
        gaps = range(1, len(parts))
        return any(self._at(parts[:gap], -1, ()) and self._at(parts[gap:], 0, ()) for gap in gaps)

    def _at(self, parts: n.Exprs, end: End, asking: tuple[Member, ...]) -> bool:
        for part in reversed(parts) if end else parts:
            if self._has_half(part, end, asking):
                return True
            if _is_never_empty(part):
                break
        return False

    def _has_half(self, value: n.Expr, end: End, asking: tuple[Member, ...]) -> bool:
        match value:
            case n.Literal(constant):
                low, high = _HALVES[end]
                return isinstance(constant, str) and constant != "" and low <= constant[end] <= high
            case n.Local(variable) | n.Field(_, variable) if variable.constant is not None:
                return self._has_half(n.Literal(variable.constant), end, asking)
            case n.Concat(parts):
                return self._at(parts, end, asking)
            case n.Conditional(_, then, otherwise):
                return self._at((then,), end, asking) or self._at((otherwise,), end, asking)
            case n.Local(variable) if variable in self._locals and len(asking) < 4:
                given = [] if variable in asking else self._program.writes[variable]
                return any(self._has_half(each, end, (*asking, variable)) for each in given)
            case n.Call(method=method) if self._is_known(method) and len(asking) < 4:
                bodies = (
                    self._program.methods[each].body for each in self._program.targets(method)
                )
                returns = find(n.Return, *chain(*bodies), into_functions=False)
                given = [] if method in asking else [r.value for r in returns if r.value]
                return any(self._has_half(each, end, (*asking, method)) for each in given)
        type = value.type.unboxed
        is_ours = type.is_a("java.util.Collection", "java.util.Map") or type.is_array  # brackets
        return type in (STRING, CHAR) or not (is_ours or type.is_primitive or _is_named(value))


def _is_named(value: n.Expr) -> bool:
    """Whether the library spells it, as it does an enum or a message."""
    return is_immutable(value.type) and not (value.type.cls and value.type.cls.is_own)
