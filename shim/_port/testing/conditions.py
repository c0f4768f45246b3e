"""What assertions ask of a value, in plain Python where that has Java's meaning."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from typing import Literal

from ..library.conversions import compared_with, converted
from ..library.traits import has_rival_equals, is_vague
from ..model import nodes as n
from ..model.building import NONE, TRUE, helper, number
from ..model.problems import Unsupported
from ..model.symbols import BOOLEAN, INT, NULL, OBJECT, STRING, Type, Variable

# With `deep`, arrays are equal by their elements. Truth also takes `1` for `1L`.
Equality = Literal["equals", "deep", "truth"]


def test(operator: str, left: n.Expr, right: n.Expr) -> n.Expr:
    return n.Operation(operator, left, right, type=BOOLEAN)


def joined(operator: str, conditions: Sequence[n.Expr]) -> n.Expr:
    return reduce(lambda left, right: test(operator, left, right), conditions)


def method(target: n.Expr, name: str, *arguments: n.Expr, type: Type = OBJECT) -> n.Expr:
    return n.Apply(n.Attribute(target, name), arguments, is_pure=True, type=type)


def holds(path: str, *arguments: n.Expr, **options: bool) -> n.Expr:
    chosen = (n.Keyword(name, TRUE) for name, is_on in options.items() if is_on)
    return helper(path, *arguments, *chosen, type=BOOLEAN)


def boxed(value: n.Expr) -> n.Expr:
    return converted(value, OBJECT) if value.type.unboxed.is_primitive else value


def is_null(value: n.Expr) -> n.Expr:
    return test("is", value, NONE)


def is_whole_number(type: Type) -> bool:
    return type.unboxed.is_integral and type.unboxed.name != "char"


def _is_plain_real(value: n.Expr) -> bool:
    """`==` and `equals` part only over the zeros and NaN."""
    return isinstance(value, n.Literal) and isinstance(value.value, float) and abs(value.value) > 0


def _has_pythons_equality(first: n.Expr, second: n.Expr, equality: Equality) -> bool:
    types = first.type.unboxed, second.type.unboxed
    if equality == "truth" and all(map(is_whole_number, types)):
        return True
    if any(type.is_primitive for type in types):
        is_exact = not types[0].is_floating or _is_plain_real(first) or _is_plain_real(second)
        return types[0] == types[1] and is_exact
    return not any(
        is_vague(type) or type.is_array or type.variable or has_rival_equals(type) for type in types
    )


def equal(first: n.Expr, second: n.Expr, equality: Equality) -> n.Expr:
    if NULL in (first.type, second.type):
        return is_null(first if second.type == NULL else second)
    if _has_pythons_equality(first, second, equality):
        return test("==", compared_with(first, second.type), second)
    types = first.type, second.type
    if equality == "truth" and not all(type.is_array for type in types):
        path = "junit:truth_equals"
    elif equality != "equals" and all(is_vague(type) or type.is_array for type in types):
        path = "junit:deep_equals"
    else:
        path, first = "java.util:Objects.equals", compared_with(first, second.type)
    return holds(path, boxed(first), boxed(second))


def same(first: n.Expr, second: n.Expr) -> n.Expr:
    """Java shares the boxes of small constants, and may share any other box or string."""
    values = [each.value for each in (first, second) if isinstance(each, n.Literal)]
    is_shared = any(isinstance(value, int) and -128 <= value <= 127 for value in values)
    if is_shared and first.type.is_primitive and second.type.is_primitive:
        return equal(first, second, "equals")
    if None not in values and any(x.type.boxed.is_box or x.type == STRING for x in (first, second)):
        raise Unsupported(
            "the identity of strings or boxes: it depends on which ones the JVM shares"
        )
    return test("is", first, second)


def ordered(operator: str, left: n.Expr, right: n.Expr) -> n.Expr:
    if is_whole_number(left.type) and is_whole_number(right.type):
        return test(operator, left, right)
    if left.type.unboxed.is_floating and right.type.is_primitive:
        right = converted(right, left.type.unboxed)
    return test(operator, helper("java:compare", left, right, type=INT), number(0))


def instance_of(value: n.Expr, cls: n.Expr) -> n.Expr:
    if isinstance(cls, n.ClassLiteral):
        return n.InstanceOf(boxed(value), cls.named.boxed, type=BOOLEAN)
    return holds("isinstance", boxed(value), cls)


def size(value: n.Expr) -> n.Expr:
    if value.type == STRING:
        return helper("java.lang:String.length", value, type=INT)
    is_sized = value.type.is_array or value.type.is_a("java.util.Collection", "java.util.Map")
    return helper("len", value if is_sized else helper("list", value), type=INT)


def element_type(values: n.Expr) -> Type:
    return values.type.arguments[0] if len(values.type.arguments) == 1 else OBJECT


def may_hold_arrays(values: n.Expr) -> bool:
    return (type := element_type(values)).is_array or is_vague(type)


def listed(values: Sequence[n.Expr], beside: n.Expr) -> n.Expr:
    """In the form that the elements of `beside` have."""
    if beside.type.is_array and beside.type.element.is_primitive:
        return n.NewArray((), tuple(values), type=beside.type)
    return n.Display(tuple(map(boxed, values)))


def has_element(values: n.Expr, value: n.Expr, is_deep: bool) -> n.Expr:
    held = n.Local(Variable("", element_type(values)), type=element_type(values))
    # A set may have an order of its own, by which only Truth asks it.
    is_asked = values.type.is_a("java.util.List" if is_deep else "java.util.Collection")
    if is_asked and value.type != NULL and _has_pythons_equality(held, value, "equals"):
        return test("in", compared_with(value, held.type), values)
    is_deep = is_deep and may_hold_arrays(values)
    return holds("junit:has_any", values, listed([value], values), deep=is_deep)


def has_text(text: n.Expr, name: str, part: n.Expr) -> n.Expr:
    """`name` is that of Java's method."""
    part = part if part.type == STRING else helper("str", part)
    if name == "contains":
        return test("in", part, text)
    if name in ("startsWith", "endsWith"):
        return method(text, name.lower(), part, type=BOOLEAN)
    return holds(f"java.lang:String.{name}", text, part)


def has_match(text: n.Expr, pattern: n.Expr, is_whole: bool) -> n.Expr:
    if not pattern.type.is_a("java.util.regex.Pattern"):
        pattern = helper("java.util.regex:Pattern.compile", pattern)
    return method(method(pattern, "matcher", text), "matches" if is_whole else "find", type=BOOLEAN)


def for_elements(quantifier: str, values: n.Expr, each: Variable, condition: n.Expr) -> n.Expr:
    is_marked = element_type(values).unboxed.name in ("long", "float")
    source = helper("junit:elements", values) if is_marked else values
    return holds(quantifier, n.Generator(each, source, condition))


def distance(first: n.Expr, second: n.Expr) -> n.Expr:
    return helper("abs", n.Operation("-", first, second), type=first.type.unboxed)


def part_of_map(entries: n.Expr, is_keys: bool) -> n.Expr:
    held = (entries.type.arguments or (OBJECT,))[0 if is_keys else -1]
    type = Type("java.util.Collection", (held,))
    return method(entries, "keySet" if is_keys else "values", type=type)


def present(value: n.Expr) -> n.Expr:
    """For a check that Java fails for a null, and that Python would pass."""
    return value if value.type.is_primitive else helper("java:nonnull", value, type=value.type)
