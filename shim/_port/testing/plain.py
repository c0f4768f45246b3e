"""The assertions and assumptions of JUnit itself, and TestNG's."""

from __future__ import annotations

from ..model import nodes as n
from ..model.building import NONE, TRUE, helper, named, negated, of_pytest, retyped, string
from ..model.problems import Unsupported
from ..model.symbols import BOOLEAN, STRING
from ..model.walking import find
from . import conditions as c
from .matchers import matching
from .operands import Assertion, is_inert

_TESTNG = "org.testng.Assert"
OWNERS = (
    *("junit.framework.Assert", "junit.framework.TestCase", "org.junit.Assert", "org.junit.Assume"),
    *("org.junit.jupiter.api.Assertions", "org.junit.jupiter.api.Assumptions"),
    *("org.hamcrest.MatcherAssert", _TESTNG),
)
_ONE_OPERAND = "True False Null NotNull DoesNotThrow".split()


def _is_function(value: n.Expr) -> bool:
    return value.type.name.startswith("java.util.function.")


def _result_of(function: n.Expr) -> n.Expr:
    match function:
        case n.Lambda(body=[n.Return(value)], captures=[]) if value:
            return value
    return n.Apply(function)


def _operands(call: n.Call, name: str, assertion: Assertion) -> list[n.Expr]:
    """Without the message, which JUnit 5 and TestNG take last and the others first."""
    types, count = call.method.parameters, 1 if name in _ONE_OPERAND else 2
    is_testngs = call.method.owner.name == _TESTNG  # whose actual value comes first
    at = len(types) - 1 if is_testngs or "jupiter" in call.method.owner.package else 0
    has_message = len(types) > count and (types[at] == STRING or str(types[at]) == "Supplier")
    has_message = has_message or (name == "That" and types[-1] == BOOLEAN)
    found = []
    for index, value in enumerate(call.arguments):
        if has_message and index == at:
            is_late = _is_function(value)
            assertion.message = _result_of(value) if is_late else assertion.take(value, "message")
        elif value.type.is_a("org.hamcrest.Matcher"):
            found.append(value)
        else:
            is_expected = bool(found) == is_testngs and count == 2 and name != "That"
            found.append(assertion.take(value, "expected" if is_expected else "actual"))
    return found


def _equals(call: n.Call, expected: n.Expr, actual: n.Expr, *delta: n.Expr) -> n.Expr:
    if call.method.owner.name == _TESTNG:
        expected, actual = actual, expected
        if call.method.parameters[0].is_a("java.lang.Iterable") and not actual.type.is_a(
            "java.util.Set"
        ):
            return c.holds("junit:has_exactly", expected, actual, in_order=True)
        if expected.type.is_array:
            return c.holds("junit:deep_equals", expected, actual, *delta)
    if delta:
        return c.holds("junit:is_close", expected, actual, *delta)
    if call.method.owner.name == "org.junit.Assert" and call.method.parameters[-1].is_floating:
        raise Unsupported("assertEquals of two doubles without a delta: JUnit 4 always fails it")
    # pytest has the expected value last, where neither `equals` nor the order of evaluation minds.
    is_symmetric = expected.type.unboxed.is_primitive or expected.type == STRING
    if is_symmetric and sum(not is_inert(each) for each in call.arguments) < 2:
        expected, actual = actual, expected
    return c.equal(expected, actual, "equals")


def _condition(
    call: n.Call, name: str, operands: list[n.Expr], assertion: Assertion
) -> n.Expr | None:
    match name.removeprefix("Not"), operands:
        case "True" | "False" | "That", [value]:
            return _result_of(value) if _is_function(value) else value
        case "That", [actual, matcher]:
            return matching(actual, matcher, assertion)
        case "Null", [value]:
            return c.is_null(value)
        case "Equals", _:
            return _equals(call, *operands)
        case "Same", [expected, actual]:
            return c.same(expected, actual)
        case "ArrayEquals", _:
            return c.holds("junit:deep_equals", *operands)
        case "IterableEquals", [expected, actual] if not c.element_type(expected).is_a(
            "java.lang.Iterable"
        ):
            return c.holds("junit:has_exactly", expected, actual, in_order=True)
    return None


def _giving(name: str, operands: list[n.Expr], assertion: Assertion) -> n.Expr | None:
    match name, operands:
        case "Throws" | "ThrowsExactly", [cls, action]:
            exactly = [n.Keyword("exactly", TRUE)] if name != "Throws" else []
            return n.Apply(named("junit:thrown_by"), (cls, action, *exactly))
        case "DoesNotThrow", [action]:
            return n.Apply(action)
        case "InstanceOf", [cls, value]:
            assertion.require(c.instance_of(value, cls))
            return value
    return None


def _run_all(call: n.Call, assertion: Assertion) -> bool:
    """Whether it fails is the same if the first failure ends it."""
    actions = [each for each in call.arguments if each.type != STRING]
    for action in actions if call.is_listed else ():
        is_plain = isinstance(action, n.Lambda) and not (
            action.captures or any(find(n.Return, action))
        )
        body = action.body if isinstance(action, n.Lambda) and is_plain else None
        assertion.statements += body or [n.Evaluate(n.Apply(action))]
    return call.is_listed


def lowered(call: n.Call) -> n.Sequence | None:
    assertion, whole = Assertion(), call.method.name
    if whole == "fail":
        given = [_result_of(x) if _is_function(x) else x for x in call.arguments]
        return n.Sequence((n.Throw(helper("java.lang:AssertionError", *given)),), NONE)
    if whole == "assertAll":
        return assertion.finished(NONE) if _run_all(call, assertion) else None
    name = whole.removeprefix("assert").removeprefix("assume").removeprefix("expect")
    is_iterator = any(each.is_a("java.util.Iterator") for each in call.method.parameters)
    if call.method.is_varargs or is_iterator:
        return None
    operands = _operands(call, name, assertion)
    if result := _giving(name, operands, assertion):
        return assertion.finished(retyped(result, call.type))
    if (condition := _condition(call, name, operands, assertion)) is None:
        return None
    condition = negated(condition) if name.startswith(("Not", "False")) else condition
    if whole.startswith("assume"):
        skip = of_pytest("skip", assertion.message or string("an assumption does not hold"))
        assertion.statements.append(n.If(negated(condition), (n.Evaluate(skip),)))
    else:
        assertion.require(condition)
    return assertion.finished(NONE)
