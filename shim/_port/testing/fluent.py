"""The chains of Truth, ProtoTruth and AssertJ: where they start, and what each link does."""

from __future__ import annotations

from ..library.traits import MESSAGE
from ..model import nodes as n
from ..model.building import NONE, TRUE, helper, named, negated, number
from ..model.problems import Unsupported
from ..model.symbols import INT, STRING, Type
from . import conditions as c
from .checks import Check, condition_of
from .operands import Assertion

_TRUTH, _ASSERTJ = "com.google.common.truth", "org.assertj.core."
_THROWABLE = Type("java.lang.Throwable")
_MESSAGES = "assertWithMessage withMessage as describedAs withFailMessage overridingErrorMessage"
_LOOSENINGS = {
    "ignoringRepeatedFieldOrder": "any_order",
    "ignoringFieldAbsence": "ignoring_absence",
    "comparingExpectedFieldsOnly": "expected_only",
}
_EXCEPTIONS = {
    f"assertThat{name}": f"{package}:{name}"
    for package, names in {
        "java.lang": "IllegalArgumentException IllegalStateException NullPointerException "
        "RuntimeException IndexOutOfBoundsException Exception",
        "java.io": "IOException",
    }.items()
    for name in names.split()
}


def is_link(node: n.Expr | None) -> bool:
    return isinstance(node, n.Call) and node.method.owner.package.startswith((_TRUTH, _ASSERTJ))


def _links(last: n.Call) -> list[n.Call]:
    target = last.target
    return [*_links(target), last] if isinstance(target, n.Call) and is_link(target) else [last]


def _unknown(link: n.Call) -> Unsupported:
    return Unsupported(f"{link.method} here: the shim does not have it", str(link.method))


class _Chain:
    def __init__(self, is_truth: bool) -> None:
        self.assertion, self._is_truth = Assertion(), is_truth
        self._actual: n.Expr = NONE
        self._expected_class: n.Expr | None = None
        self._options: list[n.Expr] = []

    def _subject(self, value: n.Expr) -> None:
        if value.type.is_a("java.util.stream.BaseStream"):  # which can be read only once
            kind = Type("java.lang.Iterable", value.type.arguments)
            value = n.Apply(named("junit:elements"), (value,), type=kind)
        self._actual = self.assertion.take(value, "actual")

    def _thrown(self, cls: n.Expr, action: n.Expr) -> None:
        self._subject(n.Apply(named("junit:thrown_by"), (cls, action), type=_THROWABLE))

    def _starts(self, link: n.Call) -> bool:
        match link.method.name, link.arguments:
            case "assertThat" | "that" | "then" | "assertThatObject" | "assertThatIterable", [
                value
            ]:
                self._subject(value)
            case "assertThatThrownBy", [action]:
                self._thrown(named("java.lang:Throwable"), action)
            case "assertThatCode", [action]:
                self._subject(n.Apply(named("junit:caught_from"), (action,), type=_THROWABLE))
            case "assertThatExceptionOfType", [cls]:
                self._expected_class = self.assertion.take(cls)
            case name, [] if name in _EXCEPTIONS:
                self._expected_class = named(_EXCEPTIONS[name])
            case "isThrownBy", [action]:
                wanted = self._expected_class
                self._thrown(wanted, action) if wanted else self._subject(n.Apply(action))
            case "assert_" | "assertThatNoException", []:
                pass
            case "fail", _:
                reason = [*link.arguments[:1]] or filter(None, [self.assertion.message])
                self.assertion.statements.append(
                    n.Throw(helper("java.lang:AssertionError", *reason))
                )
            case _:
                return False
        return True

    def _configures(self, link: n.Call) -> bool:
        name, take = link.method.name, self.assertion.take
        is_of_exception = name == "withMessage" and not self._is_truth
        if name in _MESSAGES.split() and not is_of_exception:
            parts = tuple(take(each, "message") for each in link.arguments)
            self.assertion.message = n.Display(parts, "()") if parts[1:] else parts[0]
        elif name in _LOOSENINGS and self._actual.type.is_a(MESSAGE):
            self._options.append(n.Keyword(_LOOSENINGS[name], TRUE))
        elif name == "ignoringFields" and link.is_listed and self._actual.type.is_a(MESSAGE):
            earlier = [x for x in self._options if isinstance(x, n.Keyword) and x.name == "ignored"]
            if earlier or not self._is_truth:
                raise _unknown(link)
            numbers = n.Display(tuple(map(take, link.arguments)))
            self._options.append(n.Keyword("ignored", numbers))
        else:
            return False
        return True

    def _part(self, link: n.Call) -> n.Expr | None:
        """What the checks that follow are about."""
        actual, held = self._actual, c.element_type(self._actual)
        match link.method.name, link.arguments:
            case "hasMessageThat" | "message", []:
                return c.method(actual, "getMessage", type=STRING)
            case "hasCauseThat" | "cause" | "havingCause", []:
                return c.method(actual, "getCause", type=_THROWABLE)
            case "serializedSize", []:
                return c.method(actual, "getSerializedSize", type=INT)
            case "size", []:
                return c.size(actual)
            case "get", []:
                return c.method(actual, "get", type=held)
            case "asList", [] if actual.type.is_array:
                return actual
            case "first" | "last" | "singleElement" as name, []:
                count = "==" if name == "singleElement" else ">="
                self.assertion.require(c.test(count, c.size(actual), number(1)))
                return n.Index(
                    helper("junit:elements", actual), number(-(name == "last")), type=held
                )
            case "extracting" | "map", [n.Lambda(returns=returns) as function]:
                return self._mapped(function, returns, "Iterable" in link.method.owner.simple_name)
        return None

    def _mapped(self, function: n.Expr, returns: Type, is_each: bool) -> n.Expr | None:
        if not is_each:
            is_object = not (
                self._actual.type.is_array or self._actual.type.is_a("java.util.Optional")
            )
            return n.Apply(function, (self._actual,), type=returns) if is_object else None
        results = n.Apply(named("map"), (function, self._actual))
        return n.Apply(named("list"), (results,), type=Type("java.lang.Iterable", (returns,)))

    def _argument(self, value: n.Expr) -> n.Expr:
        match value:
            case n.Call(None, method, [offset]) if is_link(value) and method.name in (
                "within",
                "offset",
            ):
                return self.assertion.take(offset)
        return self.assertion.take(value)

    def follow(self, link: n.Call, after: n.Call | None) -> None:
        if link.method.name in ("inOrder", "of") or self._starts(link) or self._configures(link):
            return
        if part := self._part(link):
            self._actual = self.assertion.take(part, "actual")
            return
        has_offset = any(str(each.type) == "Offset" for each in link.arguments)
        if has_offset and not self._actual.type.unboxed.is_primitive:
            raise _unknown(link)
        given = list(map(self._argument, link.arguments))
        ending = after.method.name if after else ""
        given += map(self._argument, after.arguments if after and ending == "of" else ())
        is_packed = link.method.is_varargs and not link.is_listed
        check = Check(
            link.method.name, self._actual, given, self._is_truth, is_packed, ending == "inOrder"
        )
        condition = self._of_messages(check) if self._options else condition_of(check)
        if condition is None:
            raise _unknown(link)
        self.assertion.require(condition)

    def _of_messages(self, check: Check) -> n.Expr | None:
        if check.name not in ("isEqualTo", "isNotEqualTo"):
            return None
        found = c.holds("junit:messages_match", check.actual, *check.given, *self._options)
        return found if check.name == "isEqualTo" else negated(found)


def lowered(last: n.Call) -> n.Sequence:
    links = _links(last)
    if not (links[0].method.is_static or isinstance(links[0].target, n.This)):
        raise Unsupported("an assertion whose subject is kept in a variable", "stored subjects")
    chain = _Chain(links[0].method.owner.package.startswith(_TRUTH))
    for link, after in zip(links, [*links[1:], None], strict=True):
        chain.follow(link, after)
    return chain.assertion.finished(NONE)
