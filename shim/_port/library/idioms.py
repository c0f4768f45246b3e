"""Calls of the library that are written otherwise than as `target.name(arguments)`.

Each rule gets a `Site`, and gives None to leave the call to the general rule.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from ..._jdk.lang.specifiers import CONVERSIONS, SPECIFIER
from ..._jdk.lang.system import is_jvms_own
from ..._jdk.time import formats
from ..._jdk.util import number_formats, regex_syntax
from ..._runtime.api import Throwable
from ..model import nodes as n
from ..model.building import TRUE, helper, named, number, string
from ..model.problems import Unsupported
from ..model.symbols import BITS, BOOLEAN, CHAR, FLOAT, INT, OBJECT, STRING
from .classes import LACKING, array_class
from .text import as_string, is_text, marked, printable
from .traits import fits_exactly, is_vague


@dataclass
class Site:
    """A call, with its parts lowered. A rule may change those."""

    call: n.Call
    target: n.Expr | None
    arguments: list[n.Expr]
    may_be_null: Callable[[n.Expr], bool]
    name: str

    @property
    def subject(self) -> n.Expr:
        assert self.target
        return self.target

    @property
    def signature(self) -> list[str]:
        return [str(parameter) for parameter in self.call.method.parameters]

    @property
    def target_may_be_null(self) -> bool:
        return bool(self.call.target and self.may_be_null(self.call.target))

    @property
    def checked_subject(self) -> n.Expr:
        checked = helper("java:nonnull", self.subject, type=self.subject.type)
        return checked if self.target_may_be_null else self.subject

    def method(self, name: str, *arguments: n.Expr) -> n.Expr:
        return n.Apply(n.Attribute(self.subject, name), arguments, is_pure=True)

    def constant(self, index: int) -> object:
        match self.call.arguments[index]:
            case n.Literal(value):
                return value
            case n.Local(variable) | n.Field(_, variable):
                return variable.constant
        return None


Rule = Callable[[Site], n.Expr | None]
RULES: dict[str, Rule] = {}
_MAY_BE_SORTED = [
    f"java.util.{name}" for name in "Collection Set Map AbstractSet AbstractMap".split()
]


def idiom(rule: Rule) -> Rule:
    """A record asks for it by its name, after `by=`."""
    RULES[rule.__name__.removeprefix("_")] = rule
    return rule


def is_whole_text(value: object) -> bool:
    return isinstance(value, str) and not any("\ud800" <= unit <= "\udfff" for unit in value)


@idiom
def _plain_equals(site: Site) -> n.Expr | None:
    first, second = [site.checked_subject, *site.arguments] if site.target else site.arguments
    is_plain = first.type == STRING or first.type.is_a("java.lang.Enum")
    is_alike = first.type == second.type
    return n.Operation("==", first, second, type=BOOLEAN) if is_plain and is_alike else None


@idiom
def _string_has(site: Site) -> n.Expr | None:
    if not is_whole_text(site.constant(0)):
        return None
    if site.name == "contains":
        return n.Operation("in", site.arguments[0], site.subject, type=BOOLEAN)
    return site.method(site.name.lower(), *site.arguments)


@idiom
def _string_case(site: Site) -> n.Expr | None:
    is_constant = all(isinstance(argument, n.Field) for argument in site.call.arguments)
    return site.method(site.name[2:7].lower()) if is_constant else None


@idiom
def _string_index(site: Site) -> None:
    match site.arguments[0]:
        case n.Apply(n.Imported(name="ord"), [unit]):
            site.arguments[0] = unit


@idiom
def _string_of(site: Site) -> n.Expr | None:
    if site.arguments[0].type.is_array:
        return helper("java:to_string", site.arguments[0])
    return as_string(site.arguments[0], site.may_be_null(site.call.arguments[0]))


@idiom
def _format(site: Site) -> None:
    template: object
    if site.name == "formatted":
        template = site.call.target.value if isinstance(site.call.target, n.Literal) else None
    else:
        template = site.constant(site.signature[0] == "Locale")
    if not isinstance(template, str):
        return
    letters = {found[5] for found in SPECIFIER.finditer(template)}
    if odd := (letters - CONVERSIONS) & set("aAtT"):
        raise Unsupported(f"%{min(odd)} in a format: the shim does not have it")
    for index, argument in enumerate(site.arguments):
        if isinstance(argument, n.Box):
            telling = set("sShH" if argument.type.unboxed == FLOAT else "xXohH")
            site.arguments[index] = argument if letters & telling else argument.operand


@idiom
def _pattern(site: Site) -> None:
    if isinstance(pattern := site.constant(0), str):
        try:
            regex_syntax.compiled(pattern, 0)
        except regex_syntax.UnsupportedPattern as error:
            raise Unsupported(f"a regular expression with {error}") from None
        except Throwable:
            pass  # Java throws too, when it runs


@idiom
def _print(site: Site) -> n.Expr | None:
    if site.signature == ["char[]"]:
        site.arguments[0] = helper("java.lang:String", site.arguments[0], type=STRING)
    elif site.arguments:
        site.arguments[0] = printable(site.arguments[0], site.may_be_null(site.call.arguments[0]))
        is_characters = str(site.arguments[0].type) == "char[]"
        site.arguments[0] = helper("str", site.arguments[0]) if is_characters else site.arguments[0]
    match site.call.target:
        case n.Field(None, variable) if str(variable) == "System.out":
            ending = [n.Keyword("end", string(""))] if site.name == "print" else []
            return n.Apply(n.Imported("builtins", "print"), (*site.arguments, *ending))
    return None


@idiom
def _append(site: Site) -> None:
    match site.arguments[-1]:
        case last if last.type.plain:
            site.arguments[-1] = as_string(last, False)
        case n.Box(operand) if operand.type.unboxed != FLOAT:
            site.arguments[-1] = operand
        case last if last.type == FLOAT:
            site.arguments[-1] = marked(last)
        case last if site.signature[-1] == "Object" and (
            last.type.is_array or last.type.is_a("java.lang.Class")
        ):
            site.arguments[-1] = as_string(last, False)


@idiom
def _natural_order(site: Site) -> None:
    """Java keeps the order of a sorted source only if its declared type says that it has one."""
    source = site.call.arguments[0]
    is_made = (
        isinstance(source, n.Call)
        and not source.method.owner.is_own
        and (source.has("field") or source.method.is_static or source.method.is_constructor)
    )
    if source.type.name in _MAY_BE_SORTED and not (is_made or site.arguments[0].type.plain):
        site.arguments.append(n.Keyword("natural", TRUE))


@idiom
def _extreme(site: Site) -> n.Expr:
    return helper(site.name, *site.arguments)


@idiom
def _marked(site: Site) -> None:
    """Ours tells this overload from the others by the box of its first argument."""
    site.arguments[0] = n.Box(site.arguments[0], type=site.call.parameters[0].boxed)


@idiom
def _difference(site: Site) -> n.Expr:
    return n.Operation("-", site.subject, site.arguments[0], type=INT)


@idiom
def _new_box(site: Site) -> n.Expr:
    return helper(f"java.lang:{site.call.type}.valueOf", *site.arguments)


@idiom
def _assertion_error(site: Site) -> None:
    type = site.arguments[0].type
    if not (type.is_a("java.lang.Throwable") or is_vague(type)):
        site.arguments[0] = as_string(site.arguments[0], site.may_be_null(site.call.arguments[0]))


@idiom
def _remove(site: Site) -> None:
    if not site.subject.type.is_a("java.util.Set"):
        type = site.call.arguments[0].type.unboxed
        site.name = "remove_element" if type.is_primitive or is_vague(type) else site.name


@idiom
def _to_array(site: Site) -> n.Expr:
    type, models = site.call.type, site.call.arguments
    if not models and type.element == OBJECT:
        return helper("java:typed", n.Apply(array_class(type), (site.subject,)), named("object"))
    if not models or fits_exactly(site.call):
        return n.Apply(array_class(type), (site.subject,))
    return n.Apply(named("java:to_array"), (site.subject, *site.arguments))


@idiom
def _as_list(site: Site) -> n.Expr | None:
    return None if site.call.is_listed else helper("java.util:Arrays.as_list", *site.arguments)


@idiom
def _view_of_array(site: Site) -> None:
    if not site.call.is_listed:
        site.name, site.call = "view", replace(site.call, is_listed=True)


@idiom
def _spliterator(site: Site) -> n.Expr:
    return helper("java.util:Spliterator", site.subject)


@idiom
def _monitor(site: Site) -> n.Expr:
    return n.Apply(named(f"java:synchronized.{site.name}"), (site.subject, *site.arguments))


@idiom
def _of_runnable(site: Site) -> None:
    """Its future gives null, where a Python function may have a result."""
    site.arguments[0] = helper("java.util.concurrent:Executors.callable", site.arguments[0])


@idiom
def _same_object(site: Site) -> None:
    if (type := site.call.arguments[0].type.boxed) == STRING or type.is_box:
        raise Unsupported(f"{site.name} of a {type}: it depends on which objects the JVM shares")


def _check_pattern(site: Site, read: Callable[[str], object]) -> None:
    if isinstance(pattern := site.constant(0), str):
        try:
            read(pattern)
        except NotImplementedError as error:
            what = str(error).removeprefix("cannot port ")
            raise Unsupported(f"{what}: {LACKING}", "", site.call.method.owner) from None
        except Throwable:
            pass  # Java throws too, when it runs


@idiom
def _date_pattern(site: Site) -> None:
    _check_pattern(site, lambda pattern: list(formats.pieces_of(pattern)))


@idiom
def _number_pattern(site: Site) -> None:
    _check_pattern(site, number_formats.check_pattern)


@idiom
def _digest(site: Site) -> None:
    if str(site.constant(0)).upper() == "MD2":
        raise Unsupported(f"the digest MD2: {LACKING}", "", site.call.method.owner)


@idiom
def _hex_digits(site: Site) -> None:
    value, type = site.arguments[0], site.call.parameters[0]
    site.arguments = [helper("ord", value) if type == CHAR else value, number(BITS[type.name] // 4)]


@idiom
def _guava_copy(site: Site) -> n.Expr:
    return helper(f"java.util:{site.name[3:]}", *site.arguments)


@idiom
def _with_buffer(site: Site) -> None:
    buffer, *count = site.arguments
    site.arguments = [n.Apply(n.Attribute(buffer, "consume"), tuple(count))]


@idiom
def _of_a_class_without_a_name(site: Site) -> n.Expr:
    return site.method(site.name, *site.arguments)


@idiom
def _file_of_uri(site: Site) -> None:
    site.arguments[0] = n.Apply(n.Attribute(site.arguments[0], "file_name"), is_pure=True)


@idiom
def _property(site: Site) -> None:
    if isinstance(key := site.constant(0), str) and is_jvms_own(key):
        raise Unsupported(f"the property {key}: a port runs on no JVM")


def object_method(site: Site) -> n.Expr | None:
    """For a value that may have none of Java's methods: a string, a number, a function."""
    match site.name, site.signature:
        case "toString", []:
            return as_string(site.checked_subject, False)
        case "hashCode", [] if site.subject.type == STRING:
            return helper("java.lang:String.hashCode", site.checked_subject, type=INT)
        case "hashCode", []:
            subject = site.checked_subject
            return helper(
                "java.util:Objects.hashCode",
                subject if is_text(subject.type) else marked(subject),
                type=INT,
            )
        case "equals", ["Object"]:
            return helper(
                "java.util:Objects.equals",
                marked(site.checked_subject),
                site.arguments[0],
                type=BOOLEAN,
            )
        case "compareTo", [_]:
            return helper("java:compare", site.subject, site.arguments[0], type=INT)
    return None


@idiom
def _class_of(site: Site) -> n.Expr:
    subject, is_plain = site.subject, not site.target_may_be_null
    if (
        is_plain
        and subject.type.cls
        and (subject.type.cls.is_own or subject.type.is_a("java.lang.Throwable"))
    ):
        return helper("type", subject)
    return helper("java.lang:Class.of", marked(subject))
