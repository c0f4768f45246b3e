"""Hamcrest's matchers, as conditions."""

from __future__ import annotations

from ..model import nodes as n
from ..model.building import TRUE, helper, local, negated, number, string
from ..model.problems import Unsupported
from ..model.symbols import STRING, Variable
from . import conditions as c
from .operands import Assertion

_MATCHER = "org.hamcrest.Matcher"
_ORDERS = {"greaterThan": ">", "greaterThanOrEqualTo": ">=", "comparesEqualTo": "=="}
_ORDERS |= {"lessThan": "<", "lessThanOrEqualTo": "<="}
_TEXTS = {"containsString": "contains", "equalToIgnoringCase": "equalsIgnoreCase"}
_TEXTS |= {"startsWith": "startsWith", "endsWith": "endsWith"}
_SIZES = "hasSize iterableWithSize arrayWithSize aMapWithSize hasLength".split()
_EMPTIES = "empty emptyIterable emptyArray anEmptyMap emptyString isEmptyString".split()


def _is_matcher(value: n.Expr) -> bool:
    return value.type.is_a(_MATCHER)


class _Matching:
    def __init__(self, assertion: Assertion) -> None:
        self._assertion, self._depth = assertion, 0

    def of(self, actual: n.Expr, wanted: n.Expr, is_required: bool = False) -> n.Expr:
        """`wanted` is a matcher or a value. Where `is_required`, to raise is as good as to fail."""
        if not _is_matcher(wanted):
            return c.equal(actual, self._assertion.take(wanted), "deep")
        if not (
            isinstance(wanted, n.Call) and wanted.method.owner.package.startswith("org.hamcrest")
        ):
            raise Unsupported("a matcher that is not written out in its assertion", "own matchers")
        name, given = wanted.method.name, list(wanted.arguments)
        is_packed = wanted.method.is_varargs and not wanted.is_listed
        has_list = any(
            str(x) in ("List", "Iterable", "Collection") for x in wanted.method.parameters
        )
        if not (wanted.target or is_packed or (has_list and name not in ("in", "isIn"))):
            if found := self._of_any_value(name, actual, given, is_required):
                return found
            if found := self._of_value(name, actual, given) or self._of_parts(name, actual, given):
                is_sure = is_required or actual.type.is_primitive
                return found if is_sure else c.test("and", negated(c.is_null(actual)), found)
        raise Unsupported(f"the matcher {wanted.method}: the shim does not have it")

    def _of_any_value(
        self, name: str, actual: n.Expr, given: list[n.Expr], is_required: bool
    ) -> n.Expr | None:
        take = self._assertion.take
        match name, given:
            case ("is", [n.ClassLiteral() as cls]) if not actual.type.is_a("java.lang.Class"):
                return c.instance_of(actual, cls)
            case "is" | "equalTo" | "equalToObject", [wanted]:
                return self.of(actual, wanted, is_required)
            case "not", [wanted]:
                return negated(self.of(actual, wanted))
            case "allOf", [_, *_]:
                return c.joined("and", [self.of(actual, each, is_required) for each in given])
            case "anyOf" | "oneOf" | "isOneOf", [_, *_]:
                return c.joined("or", [self.of(actual, each) for each in given])
            case "nullValue" | "notNullValue", _:
                return c.is_null(actual) if name == "nullValue" else negated(c.is_null(actual))
            case "instanceOf" | "isA" | "any", [cls]:
                return c.instance_of(actual, take(cls))
            case "sameInstance" | "theInstance", [wanted]:
                return c.same(actual, take(wanted))
            case "in" | "isIn", [values]:
                return c.has_element(take(values), actual, False)
            case "emptyOrNullString" | "isEmptyOrNullString", []:
                return negated(c.holds("bool", actual))
            case "anything", _:
                return TRUE
        return None

    def _of_value(self, name: str, actual: n.Expr, given: list[n.Expr]) -> n.Expr | None:
        take = self._assertion.take
        match name, given:
            case _, [bound] if name in _ORDERS:
                return c.ordered(_ORDERS[name], actual, take(bound))
            case _, [part] if name in _TEXTS:
                return c.has_text(actual, _TEXTS[name], take(part))
            case "matchesPattern" | "matchesRegex", [pattern]:
                return c.has_match(actual, take(pattern), True)
            case "closeTo", [wanted, delta] if wanted.type.is_floating:
                return c.test("<=", c.distance(actual, take(wanted)), take(delta))
            case _, [wanted] if name in _SIZES:
                return self.of(c.size(actual), wanted)
            case _, [] if name in _EMPTIES:
                is_text = actual.type == STRING
                return c.test(
                    "==", *((actual, string("")) if is_text else (c.size(actual), number(0)))
                )
            case "hasToString", [wanted]:
                return self.of(helper("java:to_string", c.boxed(actual), type=STRING), wanted)
        return None

    def _elements(self, quantifier: str, values: n.Expr, wanted: n.Expr) -> n.Expr:
        if quantifier == "any" and not _is_matcher(wanted):
            return c.has_element(values, self._assertion.take(wanted), True)
        self._depth += 1
        name = "each" + str(self._depth) * (self._depth > 1)
        each = Variable(name, c.element_type(values), python=name)
        return c.for_elements(quantifier, values, each, self.of(local(each), wanted))

    def _of_parts(self, name: str, actual: n.Expr, given: list[n.Expr]) -> n.Expr | None:
        are_values = not any(map(_is_matcher, given))
        match name, given:
            case "hasItem" | "hasItems" | "hasItemInArray", [_, *_]:
                return c.joined("and", [self._elements("any", actual, each) for each in given])
            case "everyItem", [wanted]:
                return self._elements("all", actual, wanted)
            case "hasKey" | "hasValue", [wanted]:
                return self._elements("any", c.part_of_map(actual, name == "hasKey"), wanted)
            case "hasEntry", [_, _] if are_values:
                pair = (c.boxed(self._assertion.take(each)) for each in given)
                return c.holds("junit:has_entry", actual, *pair, deep=True)
            case (
                "contains" | "containsInAnyOrder" | "arrayContaining" | "arrayContainingInAnyOrder",
                _,
            ) if are_values:
                values = c.listed([self._assertion.take(each) for each in given], actual)
                is_deep, in_order = c.may_hold_arrays(actual), "AnyOrder" not in name
                return c.holds("junit:has_exactly", actual, values, in_order=in_order, deep=is_deep)
        return None


def matching(actual: n.Expr, matcher: n.Expr, assertion: Assertion) -> n.Expr:
    return _Matching(assertion).of(actual, matcher, True)
