"""The checks of Truth and AssertJ, by the kind of their subject. Most names are shared."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ..library.traits import MESSAGE
from ..model import nodes as n
from ..model.building import FALSE, TRUE, helper, named, negated, number, string
from ..model.symbols import BOOLEAN, STRING, Type
from . import conditions as c

_ORDERS = {"isLessThan": "<", "isAtMost": "<=", "isLessThanOrEqualTo": "<="}
_ORDERS |= {"isGreaterThan": ">", "isAtLeast": ">=", "isGreaterThanOrEqualTo": ">="}
_ORDERS |= dict.fromkeys(("isEquivalentAccordingToCompareTo", "isEqualByComparingTo"), "==")
_SIGNS = {"isPositive": ">", "isNegative": "<", "isZero": "=="}
_SIZES = {"hasSize": "==", "hasLength": "==", "hasSizeGreaterThan": ">", "hasSizeLessThan": "<"}
_SIZES |= {"hasSizeGreaterThanOrEqualTo": ">=", "hasSizeLessThanOrEqualTo": "<="}
_OPPOSITES = {
    **{f"isNot{x}": f"is{x}" for x in "EqualTo Null SameInstanceAs SameAs InstanceOf In".split()},
    **{f"isNot{x}": f"is{x}" for x in "Empty Zero NaN Blank Present CloseTo".split()},
    "doesNotContain": "contains",
    **{f"doesNotContain{x}": f"contains{x}" for x in "Key Value Entry Match Pattern".split()},
    "doesNotMatch": "matches",
    "doesNotStartWith": "startsWith",
    "doesNotEndWith": "endsWith",
    "isNoneOf": "isAnyOf",
    "containsNoneOf": "containsAnyOf",
    "containsNoneIn": "containsAnyIn",
    "doesNotContainAnyElementsOf": "containsAnyElementsOf",
    "isNotEqualToDefaultInstance": "isEqualToDefaultInstance",
    "noneMatch": "anyMatch",
}
# Each with its helper and that one's options.
_COLLECTIONS = {
    "containsExactlyInAnyOrder": "has_exactly",
    "containsExactlyInAnyOrderElementsOf": "has_exactly",
    "containsExactlyElementsIn": "has_exactly",
    "containsExactlyElementsOf": "has_exactly in_order",
    "containsAtLeast": "has_all counted",
    "containsAtLeastElementsIn": "has_all counted",
    "containsAll": "has_all",
    "containsSubsequence": "has_all in_order",
    "containsOnly": "has_only",
    "hasSameElementsAs": "has_only",
    "containsAnyOf": "has_any",
    "containsAnyIn": "has_any",
    "containsAnyElementsOf": "has_any",
}


class Check(NamedTuple):
    name: str
    actual: n.Expr
    given: list[n.Expr]
    is_truth: bool
    is_packed: bool  # its varargs are given as an array
    in_order: bool
    is_denied: bool = False


def _of_any_value(check: Check) -> n.Expr | None:
    actual = check.actual
    match check.name, check.given:
        case "isEqualTo", [expected]:
            return c.equal(actual, expected, "truth" if check.is_truth else "deep")
        case "isNull" | "doesNotThrowAnyException", []:
            return c.is_null(actual)
        case "isTrue" | "isFalse", []:
            wanted = TRUE if check.name == "isTrue" else FALSE
            if actual.type != BOOLEAN:
                return c.test("is", actual, wanted)
            return actual if wanted is TRUE else negated(actual)
        case "isSameInstanceAs" | "isSameAs", [expected]:
            return c.same(actual, expected)
        case "isInstanceOf", [cls]:
            is_one = c.instance_of(actual, cls)
            needs_value = check.is_denied and not check.is_truth
            return c.test("or", c.is_null(actual), is_one) if needs_value else is_one
        case "isExactlyInstanceOf", [cls]:
            return c.test("is", helper("java.lang:Class.of", c.boxed(actual)), cls)
        case "isIn", [values] if check.is_packed or values.type.is_a("java.lang.Iterable"):
            return c.has_element(values, actual, not check.is_truth)
        case "isIn" | "isAnyOf", values if not check.is_packed and (
            values[1:] or not check.is_truth
        ):
            among = n.Display(tuple(map(c.boxed, values)))
            return c.holds(
                "junit:has_any", n.Display((c.boxed(actual),)), among, deep=not check.is_truth
            )
        case "hasToString", [text]:
            return c.test("==", helper("java:to_string", c.boxed(c.present(actual))), text)
        case name, [bound] if name in _ORDERS:
            return c.ordered(_ORDERS[name], actual, bound)
        case "isBetween", [low, high]:
            return c.test("and", c.ordered(">=", actual, low), c.ordered("<=", actual, high))
    return None


def _of_number(check: Check) -> n.Expr | None:
    actual, is_real = check.actual, check.actual.type.unboxed.is_floating
    match check.name, check.given:
        case "isEqualTo", [expected] if not check.is_truth and expected.type.is_primitive:
            return c.test("==", c.present(actual), expected)  # so AssertJ takes -0.0 for 0.0
        case "isEqualTo" | "isCloseTo", [expected, delta]:
            return c.holds("junit:is_close", expected, actual, delta)
        case "isWithin" | "isNotWithin" as name, [delta, expected]:
            is_near = c.test(
                "<=" if name == "isWithin" else ">", c.distance(actual, expected), delta
            )
            finite = [c.holds("java.lang:Double.isFinite", x) for x in (actual, expected)]
            return c.joined("and", [*finite * (is_real and name != "isWithin"), is_near])
        case name, [] if name in _SIGNS:
            return c.test(_SIGNS[name], c.present(actual), number(0))
        case "isNaN" | "isFinite" as name, [] if is_real:
            return c.holds(f"java.lang:Double.{name}", c.present(actual))
        case "isLessThanOrEqualTo" | "isGreaterThanOrEqualTo" as name, [bound]:
            return c.test(_ORDERS[name], actual, bound) if bound.type.is_primitive else None
    return None


def _of_size(check: Check) -> n.Expr | None:
    size = c.size(check.actual)
    match check.name, check.given:
        case "isEmpty", [] if check.actual.type == STRING and not check.is_denied:
            return c.test("==", check.actual, string(""))
        case "isEmpty", []:
            return c.test("==", size, number(0))
        case "isNullOrEmpty", []:
            return c.test("or", c.is_null(check.actual), c.test("==", size, number(0)))
        case name, [count] if name in _SIZES:
            return c.test(_SIZES[name], size, count)
        case "hasSameSizeAs", [other]:
            return c.test("==", size, c.size(other))
    return None


def _of_text(check: Check) -> n.Expr | None:
    actual = check.actual
    if any(each.type.is_array or each.type.is_a("java.lang.Iterable") for each in check.given):
        return None
    match check.name, check.given:
        case "contains", [_, *_]:
            found = [c.has_text(actual, "contains", part) for part in check.given]
            return c.joined("or" if check.is_denied else "and", found)
        case "startsWith" | "endsWith" as name, [part]:
            return c.has_text(actual, name, part)
        case "isEqualToIgnoringCase", [other]:
            return c.has_text(actual, "equalsIgnoreCase", other)
        case "matches" | "containsMatch" | "containsPattern", [pattern] if not isinstance(
            pattern, n.Lambda
        ):
            return c.has_match(actual, pattern, check.name == "matches")
        case "isBlank", []:
            return c.test("or", c.is_null(actual), c.holds("java.lang:String.isBlank", actual))
    return _of_size(check)


def _several(check: Check, how: str) -> n.Expr | None:
    takes_one = check.is_packed or check.name.endswith(("In", "ElementsOf", "All", "ElementsAs"))
    if takes_one and check.given[1:]:
        return None
    values = check.given[0] if takes_one else c.listed(check.given, check.actual)
    name, *options = how.split()
    chosen = dict.fromkeys(options + ["in_order"] * check.in_order, True)
    is_deep = not check.is_truth and c.may_hold_arrays(check.actual)
    return c.holds(f"junit:{name}", check.actual, values, **chosen, deep=is_deep)


def _of_elements(check: Check) -> n.Expr | None:
    actual, is_deep = check.actual, not check.is_truth and c.may_hold_arrays(check.actual)
    match check.name, check.given:
        case _, given if any(str(each.type) == "Index" for each in given):
            return None
        case "contains", [value] if not check.is_packed:
            return c.has_element(actual, value, not check.is_truth)
        case "contains", _:
            return _several(check, "has_any" if check.is_denied else "has_all")
        case "containsExactly", _:
            return _several(check, "has_exactly" if check.is_truth else "has_exactly in_order")
        case name, _ if name in _COLLECTIONS:
            return _several(check, _COLLECTIONS[name])
        case "containsNoDuplicates" | "doesNotHaveDuplicates", []:
            return negated(c.holds("junit:has_duplicates", actual, deep=is_deep))
        case "isInOrder" | "isSorted" | "isInStrictOrder" as name, []:
            return c.holds("junit:is_sorted", actual, strictly="Strict" in name)
        case "allMatch" | "anyMatch" as name, [predicate]:
            return c.holds(name[:3], n.Apply(named("map"), (predicate, actual)))
    return _of_size(check)


def _of_map(check: Check) -> n.Expr | None:
    actual, is_deep = check.actual, not check.is_truth
    keys, given = c.part_of_map(actual, True), list(map(c.boxed, check.given))
    entries = c.method(helper("java:with_boxes", actual), "entrySet")
    match check.name, check.given:
        case "containsKey" | "containsValue" as name, [value]:
            return c.has_element(c.part_of_map(actual, name == "containsKey"), value, False)
        case "containsEntry", [_, _]:
            return c.holds("junit:has_entry", actual, *given, deep=is_deep)
        case "containsKeys" | "containsOnlyKeys" as name, values if not check.is_packed:
            if not any(value.type.is_a("java.lang.Iterable") for value in values):
                return _several(
                    check._replace(actual=keys), "has_only" if "Only" in name else "has_all"
                )
        case "containsExactly" | "containsAtLeast" as name, _ if (
            check.is_truth and not check.is_packed
        ):
            pairs = zip(given[::2], given[1::2], strict=False)
            wanted = n.Display(
                tuple(helper("java.util:AbstractMap.SimpleEntry", *x) for x in pairs)
            )
            path = "junit:has_exactly" if name == "containsExactly" else "junit:has_all"
            return c.holds(path, entries, wanted, in_order=check.in_order)
        case "containsExactlyEntriesIn" | "containsExactlyEntriesOf" as name, [other]:
            wanted_entries = c.method(helper("java:with_boxes", other), "entrySet")
            in_order = check.in_order or name.endswith("Of")
            return c.holds("junit:has_exactly", entries, wanted_entries, in_order=in_order)
    return _of_size(check)


def _of_optional(check: Check) -> n.Expr | None:
    is_present = c.method(check.actual, "isPresent", type=BOOLEAN)
    match check.name, check.given:
        case "isPresent" | "isEmpty", []:
            return is_present if check.name == "isPresent" else negated(is_present)
        case "hasValue" | "contains", [expected]:
            is_of_objects = check.actual.type.name == "java.util.Optional"
            held = c.element_type(check.actual) if is_of_objects else expected.type
            value = c.method(check.actual, "orElseThrow", type=held)
            return c.equal(value, expected, "truth" if check.is_truth else "deep")
    return None


def _of_exception(check: Check) -> n.Expr | None:
    message = c.method(check.actual, "getMessage", type=STRING)
    cause = c.method(check.actual, "getCause")
    match check.name.replace("with", "has", 1), check.given:
        case "hasMessage", [text]:
            return c.equal(message, text, "equals")
        case "hasMessageContaining", [text]:
            return c.has_text(message, "contains", text)
        case "hasMessageStartingWith" | "hasMessageEndingWith" as name, [text]:
            return c.has_text(message, "startsWith" if "Start" in name else "endsWith", text)
        case "hasMessageMatching", [pattern]:
            return c.has_match(message, pattern, True)
        case "hasNoCause", []:
            return c.is_null(cause)
        case "hasCauseInstanceOf", [cls]:
            return c.instance_of(cause, cls)
    return None


def _of_message(check: Check) -> n.Expr | None:
    if check.name == "isEqualToDefaultInstance":
        return c.test("==", check.actual, c.method(check.actual, "getDefaultInstanceForType"))
    is_asked = check.name == "hasAllRequiredFields"
    return c.method(check.actual, "isInitialized", type=BOOLEAN) if is_asked else None


def _rule_for(type: Type) -> Callable[[Check], n.Expr | None]:
    kinds = (
        (type == STRING, _of_text),
        (c.is_whole_number(type) or type.unboxed.is_floating, _of_number),
        (type.is_array or type.is_a("java.lang.Iterable"), _of_elements),
        (type.is_a("java.util.Map"), _of_map),
        (type.name.startswith("java.util.Optional"), _of_optional),
        (type.is_a("java.lang.Throwable"), _of_exception),
        (type.is_a(MESSAGE), _of_message),
    )
    return next((rule for fits, rule in kinds if fits), _of_any_value)


def condition_of(check: Check) -> n.Expr | None:
    if check.name in _OPPOSITES:
        check = check._replace(name=_OPPOSITES[check.name], is_denied=True)
    found = _rule_for(check.actual.type)(check) or _of_any_value(check)
    return negated(found) if found and check.is_denied else found
