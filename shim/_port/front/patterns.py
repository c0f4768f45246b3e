"""Record patterns and switches on patterns, as the tests and branches that they stand for."""

from __future__ import annotations

from functools import reduce
from typing import Any

from ..model import nodes as n
from ..model.building import NONE, TRUE, local
from ..model.flow import completes
from ..model.symbols import BOOLEAN, Label, made_up
from .elements import kind_of
from .expressions import ExpressionReader


def _joined(operator: str, tests: list[n.Expr]) -> n.Expr:
    return reduce(lambda a, b: n.Binary(operator, a, b, type=BOOLEAN), tests)


def _labels(case: Any) -> list[Any]:
    return list(case.getLabels()) if hasattr(case, "getGuard") else []  # from JDK 21 on


def _is_null(label: Any) -> bool:
    is_constant = kind_of(label) == "CONSTANT_CASE_LABEL"
    return is_constant and kind_of(label.getConstantExpression()) == "NULL_LITERAL"


def has_patterns(switch: Any) -> bool:
    labels = [label for case in switch.getCases() for label in _labels(case)]
    return any(kind_of(label) == "PATTERN_CASE_LABEL" or _is_null(label) for label in labels)


class PatternReader(ExpressionReader):
    def matching(self, value: n.Expr, pattern: Any) -> n.Expr:
        if kind_of(pattern) == "BINDING_PATTERN":
            binding = self.variable(pattern.getVariable())
            return n.InstanceOf(value, binding.type, binding, type=BOOLEAN)
        mirror = self.mirror(pattern)
        record = made_up("matched", self.symbols.type(mirror))
        tests: list[n.Expr] = [n.InstanceOf(value, record.type, record, type=BOOLEAN)]
        components = mirror.asElement().getRecordComponents()
        for component, inner in zip(components, pattern.getNestedPatterns(), strict=True):
            accessor = component.getAccessor()
            gives = self.symbols.types.asMemberOf(mirror, accessor).getReturnType()
            method, type = self.symbols.method(accessor), self.symbols.type(gives)
            call = n.Call(
                local(record),
                method,
                (),
                (),
                is_matching=True,
                type=type,
                line=self.text.line(self.start(inner)),
            )
            tests.append(self._nested(call, gives, inner))
        return _joined("&&", tests)

    def _nested(self, value: n.Expr, mirror: Any, pattern: Any) -> n.Expr:
        """A pattern that every value of its type fits takes null too."""
        if kind_of(pattern) == "BINDING_PATTERN":
            declared = pattern.getVariable()
            if self.symbols.is_assignable(mirror, self.element(declared).asType()):
                return n.Sequence((n.Declare(self.variable(declared), value),), TRUE, type=BOOLEAN)
        return self.matching(value, pattern)

    def _test(self, value: n.Expr, label: Any) -> n.Expr:
        if kind_of(label) == "PATTERN_CASE_LABEL":
            return self.matching(value, label.getPattern())
        if _is_null(label):
            return n.Binary("==", value, NONE, type=BOOLEAN)
        constant = self.expression(label.getConstantExpression())
        return n.Operation("==", value, constant, type=BOOLEAN)

    def case_test(self, value: n.Expr, case: Any) -> n.Expr | None:
        """`None` for the default."""
        if any(kind_of(label) == "DEFAULT_CASE_LABEL" for label in _labels(case)):
            return None
        test = _joined("||", [self._test(value, label) for label in _labels(case)])
        return _joined("&&", [test, self.expression(case.getGuard())]) if case.getGuard() else test


def takes_null(switch: Any) -> bool:
    return any(_is_null(label) for case in switch.getCases() for label in _labels(case))


def as_branches(
    start: n.Declare, label: Label, cases: list[tuple[n.Expr | None, n.Body]]
) -> n.Labeled:
    """A case that falls into the next gets a copy of that one's body."""
    bodies: list[n.Body] = []
    for _, body in reversed(cases):
        bodies.insert(0, body + bodies[0] if bodies and completes(body) else body)
    branches = list(zip((test for test, _ in cases), bodies, strict=True))
    chain = next((body for test, body in branches if test is None), ())
    for test, body in reversed(branches):
        chain = (n.If(test, body, chain),) if test else chain
    return n.Labeled(label, (start, *chain), line=start.line)
