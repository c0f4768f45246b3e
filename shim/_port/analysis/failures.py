"""What may throw. The order of two operands shows if both do."""

from __future__ import annotations

from functools import cached_property

from ..model import nodes as n
from ..model.symbols import Member
from ..model.walking import walk
from .nulls import Nulls
from .program import Program
from .statics import may_throw


def _throws_only_for_null(call: n.Call) -> bool:
    is_getter = not call.arguments and call.effect == "reads"
    return call.has("total") or (is_getter and (call.has("field") or call.has("size")))


class Failures:
    def __init__(self, program: Program, nulls: Nulls) -> None:
        self._program, self._nulls = program, nulls

    def _throws_another(self, node: n.Node) -> bool:
        match node:
            case n.Call(method=method) if method.owner.is_own:
                # An enum's `valueOf` is supplied, and has no body to read.
                is_supplied = method.is_static and method not in self._program.methods
                return method in self._program.with_lambdas or is_supplied
            case n.Call():
                return not (_throws_only_for_null(node) or (node.is_chained and not node.arguments))
        return may_throw(node) and not isinstance(node, (n.Field, n.Length, n.NotNull, n.Switch))

    def _meets_null(self, node: n.Node) -> bool:
        match node:
            case n.Call(target, method, arguments):
                used = [target, *(() if method.owner.is_own else arguments)]
                return any(map(self._nulls.may_be_null, filter(None, used)))
            case n.Field(operand) | n.Length(operand) | n.NotNull(operand) if operand:
                return self._nulls.may_be_null(operand)
        return False

    @cached_property
    def _throwing_another(self) -> set[Member]:
        return self._program.reaching(self._throws_another)

    @cached_property
    def _meeting_null(self) -> set[Member]:
        return self._program.reaching(self._meets_null)

    def may_throw_another(self, node: n.Node) -> bool:
        """Whether the node itself may throw an exception other than that for a null."""
        return self._throws_another(node) or self._program.may_call(node, self._throwing_another)

    def is_total(self, value: n.Expr) -> bool:
        """Whether neither it nor a part of it throws at all."""
        return not any(
            self.may_throw_another(node)
            or self._meets_null(node)
            or self._program.may_call(node, self._meeting_null)
            for node in walk(value, into_functions=False)
        )
