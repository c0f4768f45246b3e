"""The lines that are ported, and at which the result may still not be Java's."""

from __future__ import annotations

from collections.abc import Iterator

from ..library.containers import STREAM
from ..library.conversions import may_hold_other_boxes
from ..library.traits import has_steady_hash, never_found, new_key_in
from ..model import nodes as n
from ..model.symbols import BOOLEAN, INT, OBJECT, Type
from ..model.walking import find
from ..testing import junit
from .facts import Facts
from .indexes import is_same_place
from .local_classes import must_be_one
from .writes import whole_of, written_by


def _may_be_jdks_own(call: n.Call) -> bool:
    """Whether it is `getClass` of what may be, say, `List.of`'s, which each JDK names otherwise."""
    if not (call.target and call.signature and "class_of" in call.signature.idioms):
        return False
    type = call.target.type
    return type.name == OBJECT.name or type.is_a("java.util.Collection", "java.util.Map")


def _compares_local_classes(test: n.Binary, facts: Facts) -> bool:
    def may_be_local(value: n.Expr) -> bool:
        match value:
            case n.Call(n.Expr(type=Type(cls=cls)), method) if cls and method.name == "getClass":
                heirs = facts.program.heirs[cls] if cls.name != OBJECT.name else []
                return any(x.is_local and not must_be_one(x, facts.program) for x in heirs)
        return False

    return may_be_local(test.left) and may_be_local(test.right)


def _has_changed(call: n.Call, facts: Facts) -> bool:
    """Python's own container is chosen only where its order cannot show."""
    if not (call.signature and 0 < call.signature.changed_in <= facts.platform.jdk):
        return False
    return not facts.representations.is_pythons(call.target or call)


def _has_word_boundary(call: n.Call) -> bool:
    match call.arguments:
        case [n.Literal(str(pattern)), *_] if call.signature and "pattern" in call.signature.idioms:
            return "\\b" in pattern.lower()
    return False


def _spreads_a_null(call: n.Call, facts: Facts) -> bool:
    """Whether it is given a null for all of its varargs, which some of Java's methods accept."""
    is_spread = call.method.is_varargs and not (call.is_listed or call.method.owner.is_own)
    return is_spread and not call.has("total") and facts.own_nulls.may_be_null(call.arguments[-1])


def _adds_its_own_list(call: n.Call) -> bool:
    match call.arguments:
        case [n.Call(source, getter)] if call.has("field") and call.target:
            is_own = call.method.name == f"addAll{getter.name[3:].removesuffix('List')}"
            return is_own and is_same_place(call.target, source)
    return False


def _changes_its_source(step: n.Call) -> bool:
    """Whether a stream's function changes the collection that the stream comes from."""
    source: n.Expr = step
    while isinstance(source, n.Call) and source.target and source.target.type.is_a(STREAM):
        source = source.target
    if source is step or not (isinstance(source, n.Call) and source.target):
        return False
    functions = (each for each in step.arguments if isinstance(each, n.Lambda))
    written = (each for call in find(n.Call, *functions) for each in written_by(call))
    return any(is_same_place(each, whole_of(source.target)) for each in written)


def _keeps_boxes_in_a_key(call: n.Call) -> bool:
    """As where a `Set<Object>` is given a `List<Long>`, and may hold a `List<Integer>`."""
    key = new_key_in(call)
    has_boxes = key and any(part.is_box for part in [*key.sought.parts()][1:])
    return bool(key and has_boxes and may_hold_other_boxes(key.sought, key.held))


def _unconverted_boxes(member: n.Declaration) -> Iterator[tuple[Type, Type]]:
    """Such as the `Double` of a public `Range<Double>`, whose methods cannot know of it."""
    if isinstance(member, n.MethodDecl) and (method := member.method).is_exposed:
        for type in (part for x in (*method.parameters, method.returns) for part in x.parts()):
            cls = type.cls
            if cls and cls.is_own and not cls.is_interface:
                boxes = (x for x in type.arguments if x.is_box)
                yield from ((type, x) for x in boxes if x.unboxed not in (INT, BOOLEAN))


def notes_on(member: n.Declaration, facts: Facts) -> Iterator[tuple[int, str]]:
    """Where Java itself allows more than one result, or is likely wrong."""
    if isinstance(member, n.MethodDecl) and junit.has_timeout(member.method):
        yield (
            member.line,
            "the test's timeout is left out, since the port runs at a different speed",
        )
    for type, box in dict.fromkeys(_unconverted_boxes(member)):
        yield member.line, f"from Python, give this {type}'s own methods a {box}(x), not a plain x"
    for test in find(n.Binary, member):
        if _compares_local_classes(test, facts):
            yield test.line, "two objects of one anonymous or local class may have two classes here"
    for cast in find(n.Cast, member):
        if cast.is_unchecked:
            yield cast.line, "after an unchecked cast, the port checks elements only in this method"
    for call in find(n.Call, member):
        name, type = call.method.name, call.type
        if call.has("inexact"):
            yield call.line, f"Math.{name} may differ in its last bit, as it does between JVMs"
        if _has_changed(call, facts):
            yield (
                call.line,
                f"{call.method} follows JDK 17, so a result or an order may differ on yours",
            )
        if call.is_matching and call.method in facts.program.methods:
            yield call.line, f"if {call.method} throws, Java wraps that in a MatchException"
        if never_found(call) is not None:
            yield call.line, f"{name} compares two classes, so it never finds anything"
        if _keeps_boxes_in_a_key(call):
            yield call.line, "two keys that differ only in the classes of their boxes are one here"
        if isinstance(asked := call.target, n.Call) and _may_be_jdks_own(asked):
            yield call.line, "for an object of a class that the JDK hides, getClass gives another"
        if _spreads_a_null(call, facts):
            yield (
                call.line,
                f"if the array is null, {name} throws in the port, where Java may go on",
            )
        if _adds_its_own_list(call):
            yield call.line, f"{name} of the builder's own list doubles it, where Java may throw"
        if _changes_its_source(call):
            yield call.line, f"{name} changes its stream's source, and Java may throw or go on"
        if _has_word_boundary(call):
            yield call.line, "\\b follows JDK 17 in taking any letter; from 19 on, it takes ASCII's"
        if call.has("hashes") and type.arguments and not has_steady_hash(key := type.arguments[0]):
            yield call.line, f"the order of a {type} of {key} varies, as it does between JVM runs"
