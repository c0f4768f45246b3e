"""JUnit's assertions as `assert` statements, with Java's meaning of equality."""

from __future__ import annotations

from ..model import nodes as n
from ..model.building import NONE, helper, named, negated
from ..model.problems import Unsupported
from ..model.symbols import BOOLEAN, STRING, Type
from .idioms import Site, idiom
from .traits import is_functional, is_vague


def _parts(site: Site, count: int) -> tuple[list[n.Expr], n.Expr | None]:
    """The operands, and the message, which JUnit 5 takes last and the others first."""
    method, given = site.call.method, site.arguments
    if method.owner.package != "org.junit.jupiter.api":
        has_message = len(given) > count and method.parameters[0] == STRING
        return given[has_message:], given[0] if has_message else None
    last = method.parameters[-1] if len(given) > count else None
    if last and last.cls and is_functional(last.cls):
        match given[-1]:
            case n.Lambda(body=[n.Return(message)], captures=[]):
                return given[:-1], message
        return given[:-1], n.Apply(given[-1])
    return (given[:-1], given[-1]) if last == STRING else (given, None)


def _required(site: Site, condition: n.Expr, message: n.Expr | None) -> n.Expr:
    is_denied = site.name.startswith(("assertNot", "assertFalse"))
    return n.Sequence((n.Require(negated(condition) if is_denied else condition, message),), NONE)


def _compared(operator: str, expected: n.Expr, actual: n.Expr) -> n.Expr:
    """pytest has the expected value last, where the order of evaluation allows that."""
    sides = (actual, expected) if isinstance(expected, n.Literal) else (expected, actual)
    return n.Operation(operator, *sides, type=BOOLEAN)


def _has_javas_equality(first: Type, second: Type) -> bool:
    if first.unboxed.is_primitive or second.unboxed.is_primitive:
        return first.unboxed == second.unboxed and not first.unboxed.is_floating
    return not any(is_vague(type) or type.is_array for type in (first, second))


@idiom
def _assert_true(site: Site) -> n.Expr:
    [condition], message = _parts(site, 1)
    is_supplied = site.signature[0] == "BooleanSupplier"
    return _required(site, n.Apply(condition, type=BOOLEAN) if is_supplied else condition, message)


@idiom
def _assert_null(site: Site) -> n.Expr:
    [value], message = _parts(site, 1)
    return _required(site, n.Operation("is", value, NONE, type=BOOLEAN), message)


@idiom
def _assert_equals(site: Site) -> n.Expr:
    (expected, actual, *delta), message = _parts(site, 2)
    if delta or site.name == "assertArrayEquals":
        name = "arrays_are_equal" if site.name == "assertArrayEquals" else "is_close"
        return _required(
            site, helper(f"java:{name}", expected, actual, *delta, type=BOOLEAN), message
        )
    if _has_javas_equality(expected.type, actual.type):
        return _required(site, _compared("==", expected, actual), message)
    return _required(
        site, helper("java.util:Objects.equals", expected, actual, type=BOOLEAN), message
    )


@idiom
def _assert_same(site: Site) -> n.Expr:
    (expected, actual), message = _parts(site, 2)
    if any(x.type.boxed.is_box or x.type == STRING for x in (expected, actual)):
        raise Unsupported(
            f"{site.name} on strings or boxes: it depends on which ones the JVM shares"
        )
    return _required(site, n.Operation("is", expected, actual, type=BOOLEAN), message)


@idiom
def _assert_throws(site: Site) -> n.Expr:
    (cls, action), _ = _parts(site, 2)
    return n.Apply(named("java:thrown_by"), (cls, action))


@idiom
def _fail(site: Site) -> n.Expr:
    return n.Sequence((n.Throw(helper("java.lang:AssertionError", *site.arguments)),), NONE)


@idiom
def _nothing(site: Site) -> n.Expr:
    """`TestCase.setUp` and `tearDown` do nothing."""
    return NONE
