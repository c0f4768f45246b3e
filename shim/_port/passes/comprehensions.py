"""A stream of filters and maps that ends in a list, a sum or a test becomes a comprehension."""

from __future__ import annotations

from dataclasses import replace

from ..analysis.facts import Facts
from ..library.containers import STREAM, collector_of, is_marked
from ..library.idioms import is_whole_text
from ..model import nodes as n
from ..model.building import helper, local, negated, number
from ..model.symbols import BITS, BOOLEAN, STRING, Variable
from ..model.walking import bottom_up, find, rebuilt
from .plain import with_idiom

_MAPS = ("map", "mapToInt", "mapToLong", "mapToObj", "mapToDouble")
_TESTS = ("anyMatch", "allMatch", "noneMatch")
_BRACKETS = {"list": "[]", "set": "{}"}


def _is_on_stream(call: n.Node) -> bool:
    return isinstance(call, n.Call) and bool(call.target and call.target.type.is_a(STREAM))


def _with_lambdas(call: n.Call) -> n.Call:
    """A method reference stays a lambda, so that its body can stand in the comprehension."""
    arguments = (
        replace(each, was_reference=False) if isinstance(each, n.Lambda) else each
        for each in call.arguments
    )
    call = replace(call, arguments=tuple(arguments))
    if isinstance(call.target, n.Call) and _is_simple(call.target):
        return replace(call, target=_with_lambdas(call.target))
    return call


def _is_simple(stream: n.Expr | None) -> bool:
    """Whether it only filters and maps a collection."""
    if not isinstance(stream, n.Call) or stream.signature is None:
        return False
    if _is_on_stream(stream):
        is_lambda = any(isinstance(x, n.Lambda) and not x.captures for x in stream.arguments)
        return stream.method.name in ("filter", *_MAPS) and is_lambda and _is_simple(stream.target)
    return stream.method.name == "stream" and stream.target is not None


def _delimiter(call: n.Call, facts: Facts) -> n.Expr | None:
    """Of a join that `str.join` can do: with no null, and no two halves of a pair meeting."""
    if collector_of(call) == "joining(CharSequence)":
        collector = call.arguments[0]
        assert isinstance(collector, n.Call)
        delimiter, parts = collector.arguments[0], call.target
    elif str(call.method) == "String.join(CharSequence, Iterable)":
        delimiter, parts = call.arguments
    else:
        return None
    is_plain = (
        isinstance(delimiter, n.Literal) and delimiter.value and is_whole_text(delimiter.value)
    )
    are_texts = parts and parts.type.arguments == (STRING,) and not facts.nulls.may_be_held(STRING)
    return delimiter if is_plain and are_texts else None


def prepare_streams(tree: n.ClassDecl, facts: Facts) -> n.ClassDecl:
    def change(node: n.Node) -> n.Node:
        if not (isinstance(node, n.Call) and node.signature):
            return node
        if delimiter := _delimiter(node, facts):
            node = replace(node, arguments=(delimiter, *node.arguments[1:]))
            node = with_idiom(node, "joining")
        assert node.signature
        is_ours = {"collected", "joining"} & {*node.signature.idioms}
        is_end = is_ours or node.method.name in ("sum", "count", *_TESTS)
        return (
            _with_lambdas(node)
            if is_end and _is_on_stream(node) and _is_simple(node.target)
            else node
        )

    return bottom_up(tree, change)


def _expression_of(function: n.Expr) -> tuple[Variable, n.Expr] | None:
    match function:
        case n.Lambda([parameter], [n.Return(value)], captures=[]) if value:
            return None if any(find(n.Assign, value)) else (parameter, value)
    return None


def _applied(loop: n.Generator, function: n.Expr, is_filter: bool) -> n.Generator | None:
    if (found := _expression_of(function)) is None:
        return None
    parameter, value = found
    # Under the loop's name for it, the parameter could be hidden by that of a lambda inside.
    if not _is_bare(loop) or (loop.condition and any(find(n.Lambda, value))):
        loop = n.Generator(parameter, loop, local(parameter))
    elif loop.condition is None:
        loop = n.Generator(parameter, loop.source, local(parameter))
    own = loop.element
    value = bottom_up(
        value, lambda x: own if isinstance(x, n.Local) and x.variable is parameter else x
    )
    if not is_filter:
        return replace(loop, element=value)
    both = loop.condition and n.Operation("and", loop.condition, value, type=BOOLEAN)
    return replace(loop, condition=both or value)


def _generator(stream: n.Expr) -> n.Generator | None:
    source: n.Expr
    match stream:
        case n.Apply(n.Attribute(inner, name), [function]) if name in ("filter", *_MAPS):
            loop = _generator(inner) if inner.type.is_a(STREAM) else None
            return loop and _applied(loop, function, name == "filter")
        case n.Apply(n.Attribute(source, "stream"), []) if stream.type.is_a(STREAM):
            if not source.type.is_a("java.util.Collection"):
                return None
        case n.Apply(n.Imported(name="Stream"), [source]):
            pass
        case _:
            return None
    if any(find(n.Assign, source)):  # Python allows no `:=` there
        return None
    each = Variable("each", is_made_up=True)
    return n.Generator(each, source, local(each))


def _is_bare(loop: n.Generator) -> bool:
    return isinstance(loop.element, n.Local) and loop.element.variable is loop.variable


def _or_source(loop: n.Generator) -> n.Expr:
    return loop.source if _is_bare(loop) and not loop.condition else loop


def _ended(end: n.Apply, name: str, loop: n.Generator) -> n.Expr | None:
    if name == "sum" and end.type.is_integral:
        return helper(
            f"java:int{BITS[end.type.name]}", n.Apply(_builtin("sum"), (_or_source(loop),))
        )
    if name == "count" and _is_bare(loop) and loop.condition:
        return n.Apply(_builtin("sum"), (replace(loop, element=number(1)),))
    if name in _TESTS and (tested := _applied(loop, end.arguments[0], is_filter=False)):
        found = n.Apply(_builtin("all" if name == "allMatch" else "any"), (tested,), type=BOOLEAN)
        return negated(found) if name == "noneMatch" else found
    return None


def _builtin(name: str) -> n.Expr:
    return n.Imported("builtins", name)


def _comprehension(node: n.Node) -> n.Expr | None:
    match node:
        case n.Apply(n.Imported("builtins", name), [stream]) if name in (*_BRACKETS, "tuple"):
            loop = _generator(stream)
            if loop is None or (
                _is_bare(loop) and is_marked(stream.type)
            ):  # it would lose the boxes
                return None
            if name == "tuple" or _or_source(loop) is not loop:
                return replace(node, arguments=(_or_source(loop),))
            return replace(loop, brackets=_BRACKETS[name])
        case n.Apply(n.Attribute(n.Literal(), "join"), [stream]) if loop := _generator(stream):
            return replace(node, arguments=(_or_source(loop),))
        case n.Apply(n.Attribute(stream, name)) if stream.type.is_a(STREAM):
            return (loop := _generator(stream)) and _ended(node, name, loop)
    return None


def write_comprehensions(tree: n.ClassDecl) -> n.ClassDecl:
    def visit(node: n.Node) -> n.Node:
        found = _comprehension(node)
        if found and isinstance(node, n.Expr):
            node = replace(found, type=node.type, line=node.line)
        return rebuilt(node, visit)

    return rebuilt(tree, visit)
