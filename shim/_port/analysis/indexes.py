"""The indexes that are in range for certain, for which Python's `[]` is as good as Java's."""

from __future__ import annotations

from ..model import nodes as n
from ..model.symbols import INT, Variable
from .comparisons import Comparisons, measured
from .effects import Effects
from .program import Program
from .ranges import Ranges, Span, counting_form, span_of


def is_same_place(first: n.Expr | None, second: n.Expr | None) -> bool:
    match first, second:
        case n.Local(one), n.Local(other):
            return one is other
        case n.Field(holder, one), n.Field(other_holder, other):
            return one is other and (holder is None or is_same_place(holder, other_holder))
        case n.This(cls), n.This(other_cls):
            return cls is other_cls
    return False


class Indexes:
    def __init__(
        self, program: Program, ranges: Ranges, effects: Effects, comparisons: Comparisons
    ) -> None:
        self._ranges, self._comparisons = ranges, comparisons
        self._below: dict[Variable, n.Expr] = {}  # each counter's container
        for loop in program.all(n.Loop):
            if not (counting := counting_form(loop)) or not ranges.counting(loop):
                continue
            size = counting.bound if counting.step > 0 else counting.start
            is_less = counting.step > 0 and not counting.is_inclusive
            match size:
                case n.Binary("-", whole, n.Literal(int(less))) if less > 0:
                    size, is_less = whole, True
            container = measured(size)
            if is_less and container and effects.is_invariant(size, loop.body):
                self._below[counting.variable] = container

    def is_natural(self, index: n.Expr) -> bool:
        return self._ranges.of(index).low >= 0

    def _is_tested(self, site: n.Expr, container: n.Expr, index: n.Expr) -> bool:
        known = [
            each
            for each in self._comparisons.at.get(site, ())
            if isinstance(each.subject, n.Expr) and is_same_place(each.subject, container)
        ]
        is_below = any(x.operator == ">" and is_same_place(x.other, index) for x in known)
        least = self._ranges.narrowed(Span(0, span_of(INT).high), known).low
        return is_below or self._ranges.of(index).high < least

    def is_inside(
        self, site: n.Expr, container: n.Expr, index: n.Expr, maker: n.Expr | None = None
    ) -> bool:
        """`maker` is what has made the container."""
        if not self.is_natural(index):
            return False
        if self._is_tested(site, container, index):
            return True
        if isinstance(index, n.Local) and is_same_place(self._below.get(index.variable), container):
            return True
        match maker:
            case n.NewArray([length]):
                return self._ranges.of(index).high < self._ranges.of(length).low
            case n.NewArray([], elements):
                return self._ranges.of(index).high < len(elements)
        return False
