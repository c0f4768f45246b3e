"""The least and the greatest value of an integer, so that wrapping is written only where it can be.

Two limits are taken as given: the longest array, and that no `long` is stepped until it wraps.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from ..model import nodes as n
from ..model.symbols import BITS, INT, LONG, Type, Variable
from ..model.walking import assigned, children, locals_in
from .comparisons import Comparison, Comparisons
from .program import Program

_LONGEST = 2**31 - 2**16  # of an array, a string or a collection
_MAX_STRIDE = 16


class Span(NamedTuple):
    low: int
    high: int

    def within(self, other: Span) -> bool:
        return other.low <= self.low and self.high <= other.high

    def has(self, value: int) -> bool:
        return self.low <= value <= self.high


def span_of(type: Type) -> Span:
    bits = BITS[type.unboxed.name]
    half = 1 << bits - 1
    return Span(0, 0xFFFF) if type.unboxed.name == "char" else Span(-half, half - 1)


def _around(*values: int) -> Span:
    return Span(min(values), max(values))


def combined(operator: str, left: Span, right: Span) -> Span:
    """Of Python's operator, which does not wrap. A shift's count is in range already."""
    match operator:
        case "+":
            return Span(left.low + right.low, left.high + right.high)
        case "-":
            return Span(left.low - right.high, left.high - right.low)
        case "*":
            return _around(*(a * b for a in left for b in right))
        case "<<":
            return _around(*(a << b for a in left for b in right))
        case ">>":
            return _around(*(a >> b for a in left for b in right))
        case "&" if masks := [side.high for side in (left, right) if side.low >= 0]:
            return Span(0, min(masks))
    size = 1 << max((~end if end < 0 else end).bit_length() for end in (*left, *right))
    return Span(0 if min(left.low, right.low) >= 0 else -size, size - 1)


def shift_count(count: Span, type: Type) -> Span:
    allowed = Span(0, BITS[type.name] - 1)
    if count.low == count.high:
        return _around(count.low & allowed.high)
    return count if count.within(allowed) else allowed


def unwrapped(operator: str, left: Span, right: Span, type: Type) -> Span:
    """Of Java's operator, before its result is wrapped."""
    size = max(-left.low, left.high)
    if operator == "/" and right.low > 0:
        return _around(*((abs(a) // b) * (1 if a > 0 else -1) for a in left for b in right))
    if operator == "/":
        return Span(-size, size if right.has(-1) else min(size, span_of(type).high))
    if operator == "%":
        size = min(size, max(-right.low, right.high, 1) - 1)
        return Span(-size if left.low < 0 else 0, size if left.high > 0 else 0)
    if operator == ">>>" and left.low < 0:
        left = Span(0, (1 << BITS[type.name]) - 1)
    if operator in ("<<", ">>", ">>>"):
        return combined(operator[:2], left, shift_count(right, type))
    return combined(operator, left, right)


def _step(variable: Variable, value: n.Expr) -> int:
    """By how much `value` is more than the variable, or 0."""
    match value:
        case n.Binary("+" | "-" as sign, n.Local(same) | n.Field(_, same), amount) if (
            same is variable
        ):
            match amount:
                case n.Literal(int(size)) | n.Cast(n.Literal(int(size)), True):
                    return size if sign == "+" else -size
    return 0


def _has_room(start: Span, step: int, type: Type) -> bool:
    """Whether it is a `long` that would take 2**58 steps to wrap, which is centuries."""
    limit = span_of(type).high // 2
    is_far = start.high <= limit if step > 0 else start.low >= -limit
    return type == LONG and abs(step) <= _MAX_STRIDE and is_far


class Counting(NamedTuple):
    """`for (int variable = start; variable < bound; variable += step)`, or downward."""

    variable: Variable
    start: n.Expr
    bound: n.Expr
    step: int
    is_inclusive: bool


def counting_form(loop: n.Loop) -> Counting | None:
    match loop.start, loop.condition, loop.step:
        case (
            [n.Declare(variable, start)],
            n.Binary("<" | "<=" | ">" | ">=" as operator, n.Local(tested), bound),
            [n.Evaluate(n.Assign(n.Local(stepped), value))],
        ) if start and variable is tested is stepped and variable.type.name in ("int", "long"):
            step = _step(variable, value)
            is_untouched = variable not in assigned(*loop.body) | locals_in(bound)
            if step and (step > 0) == ("<" in operator) and is_untouched:
                return Counting(variable, start, bound, step, "=" in operator)
    return None


class _Step(NamedTuple):
    """One `i++` or `i--`, with the loops around it that are inside its declaration."""

    size: int
    loops: tuple[n.Loop | n.ForEach, ...]


def _bounds(test: n.Node, variable: Variable) -> Iterator[tuple[str, n.Expr]]:
    """The comparisons of the variable that must hold for a loop to go on."""
    match test:
        case n.Loop(condition=condition) if variable not in assigned(condition):
            yield from _bounds(condition, variable)
        case n.Binary("&&", left, right):
            yield from chain(_bounds(left, variable), _bounds(right, variable))
        case n.Binary("<" | "<=" | ">" | ">=" as operator, n.Local(tested), bound):
            yield from [(operator, bound)] if tested is variable else []


class Ranges:
    def __init__(self, program: Program, unset: set[Variable], comparisons: Comparisons) -> None:
        self._program, self._unset, self._comparisons = program, unset, comparisons
        self._known: dict[Variable | n.Expr, Span] = {}
        self._loops = {c.variable: c for loop in program.all(n.Loop) if (c := counting_form(loop))}
        self._declared = {declared.variable for declared in program.all(n.Declare)}
        self._declared |= {
            f.variable
            for f in program.all(n.FieldDecl)
            if f.variable.owner and f.variable.owner.kind != "record" and not f.variable.is_settable
        }

    def counting(self, loop: n.Loop) -> Counting | None:
        """Only if the variable does not wrap."""
        found = counting_form(loop)
        return found if found and self._counted(found) else None

    def _counted(self, loop: Counting) -> Span | None:
        start, bound, whole = self.of(loop.start), self.of(loop.bound), span_of(loop.variable.type)
        gap, has_room = not loop.is_inclusive, _has_room(start, loop.step, loop.variable.type)
        if loop.step > 0:
            low, high, last = start.low, bound.high - gap, whole.high - loop.step
            return Span(low, max(low, min(high, last))) if high <= last or has_room else None
        low, high, last = bound.low + gap, start.high, whole.low - loop.step
        return Span(min(high, max(low, last)), high) if low >= last or has_room else None

    def _of_variable(self, variable: Variable) -> Span:
        if variable not in self._known:
            self._known[variable] = span_of(variable.type)  # for one that depends on itself
            self._known[variable] = self._infer(variable) or span_of(variable.type)
        return self._known[variable]

    def _infer(self, variable: Variable) -> Span | None:
        if isinstance(constant := variable.constant, (int, str)):
            return _around(ord(constant) if isinstance(constant, str) else constant)
        if variable in self._loops:
            return self._counted(self._loops[variable])
        if variable not in self._declared:
            return None
        values, whole = self._program.writes[variable], span_of(variable.type)
        steps = {step for value in values if abs(step := _step(variable, value)) == 1}
        ends = [end for v in values if abs(_step(variable, v)) != 1 for end in self.of(v)]
        ends += [0] if variable in self._unset or not ends else []
        start = _around(*ends)
        if not all(_has_room(start, step, variable.type) for step in steps):
            return self._stepped(variable, start)
        return Span(
            whole.low + 1 if -1 in steps else start.low,
            whole.high - 1 if 1 in steps else start.high,
        )

    def _stepped(self, variable: Variable, start: Span) -> Span | None:
        """For a local that is stepped where the loops around bound how far it gets."""
        low, high = start
        steps, up, down = self._steps.get(variable, []), 0, 0
        for step in steps:
            if (reach := self._reach(variable, step, len(steps))) is None:
                return None
            bound, count = reach
            if bound is not None:
                low, high = (low, max(high, bound)) if step.size > 0 else (min(low, bound), high)
            up, down = (up + count, down) if step.size > 0 else (up, down + count)
        low, high = low - down, high + up
        # One step more must fit as well, since its expression is judged by this span.
        is_safe = steps and Span(low - 1, high + 1).within(span_of(INT)) and variable.type == INT
        return Span(low, high) if is_safe else None

    def _reach(self, variable: Variable, step: _Step, count: int) -> tuple[int | None, int] | None:
        """The value that a loop's condition keeps it from passing, or else how often it runs."""
        if not step.loops:
            return None, 1
        innermost = step.loops[-1]
        for operator, bound in _bounds(innermost, variable):
            if ("<" in operator) == (step.size > 0) and variable not in locals_in(bound):
                span = self.of(bound)
                return span.high + count if step.size > 0 else span.low - count, 0
        turns = self._turns(innermost) if len(step.loops) == 1 else None
        return None if turns is None else (None, turns)

    def _turns(self, loop: n.Loop | n.ForEach) -> int | None:
        if isinstance(loop, n.ForEach):
            type = loop.iterable.type
            return _LONGEST if type.is_array or type.is_a("java.util.Collection") else None
        span = (counting := counting_form(loop)) and self._counted(counting)
        return span.high - span.low + 1 if span else None

    @cached_property
    def _steps(self) -> dict[Variable, list[_Step]]:
        found = defaultdict[Variable, list[_Step]](list)
        depths: dict[Variable, int] = {}

        def visit(node: n.Node, loops: tuple[n.Loop | n.ForEach, ...]) -> None:
            match node:
                case n.Declare(variable):
                    depths[variable] = len(loops)
                case n.Assign(n.Local(variable), value) if abs(size := _step(variable, value)) == 1:
                    found[variable].append(_Step(size, loops[depths.get(variable, 0) :]))
            for child in children(node):
                if isinstance(node, n.ForEach) or (
                    isinstance(node, n.Loop) and child not in node.start
                ):
                    visit(child, (*loops, node))
                else:
                    visit(child, loops)

        for unit in self._program.units:
            visit(unit.declaration, ())
        return found

    def narrowed(self, span: Span, known: Iterable[Comparison]) -> Span:
        low, high = span
        bounds = [(each.operator, self.of(each.other)) for each in known]
        for operator, other in bounds:
            low = max(low, other.low + (operator == ">")) if operator in (">", ">=", "==") else low
            high = (
                min(high, other.high - (operator == "<")) if operator in ("<", "<=", "==") else high
            )
        low += ("!=", Span(low, low)) in bounds
        return Span(low, high) if low <= high else span  # or the place is never reached

    def of(self, value: n.Expr) -> Span:
        if value not in self._known:
            found, whole = self._unwrapped(value), span_of(value.type)
            self._known[value] = found if found and found.within(whole) else whole
        return self._known[value]

    def _unwrapped(self, value: n.Expr) -> Span | None:
        match value:
            case n.Literal(str(unit)):
                return _around(ord(unit))
            case n.Literal(int(number)):
                return _around(number)
            case n.Local(variable) if variable.type.is_integral:
                known = (x for x in self._comparisons.at.get(value, ()) if x.subject is variable)
                return self.narrowed(self._of_variable(variable), known)
            case n.Field(_, variable) if variable.type.is_integral:
                return self._of_variable(variable)
            case n.Length():
                return Span(0, _LONGEST)
            case n.Cast(inner) | n.Assign(_, inner) | n.Sequence(_, inner) if (
                inner.type.is_integral
            ):
                return self.of(inner)
            case n.Conditional(_, then, otherwise):
                return _around(*self.of(then), *self.of(otherwise))
            case n.Unary(operator, operand):
                sign, offset = (1, 0) if operator == "+" else (-1, operator == "~")
                return _around(*(sign * end - offset for end in self.of(operand)))
            case n.Binary(operator, left, right):
                return unwrapped(operator, self.of(left), self.of(right), value.type)
            case n.Call(method=method) if not method.owner.is_own:
                return self._of_call(value)
        return None

    def _of_call(self, call: n.Call) -> Span | None:
        if call.has("size") or call.has("index"):
            return Span(-call.has("index"), _LONGEST)
        if call.has("least") or call.has("greatest"):
            return Span(*map(min if call.has("least") else max, *map(self.of, call.arguments)))
        return Span(0, max(self.of(call.arguments[0]).high - 1, 0)) if call.has("below") else None
