"""Calls of Java's containers as Python's operators and methods. `passes/plain.py` asks for them."""

from __future__ import annotations

from dataclasses import replace

from ..model import nodes as n
from ..model.building import NONE, helper, local, named, number, string
from ..model.symbols import BITS, BOOLEAN, INT, made_up
from .containers import kind_of
from .idioms import Site, idiom
from .text import as_string

_BRACKETS = {"list": "[]", "tuple": "()"}


def _changing(site: Site, name: str, *arguments: n.Expr) -> n.Expr:
    return n.Apply(n.Attribute(site.subject, name), arguments or tuple(site.arguments))


@idiom
def _same_name(site: Site) -> n.Expr:
    is_pure = site.call.effect == "reads"
    return n.Apply(n.Attribute(site.subject, site.call.method.name), (*site.arguments,), is_pure)


@idiom
def _length(site: Site) -> n.Expr:
    return helper("len", site.subject, type=INT)


@idiom
def _is_empty(site: Site) -> n.Expr:
    if site.target_may_be_null:
        return n.Operation("==", helper("len", site.subject, type=INT), number(0), type=BOOLEAN)
    return n.Prefix("not", site.subject, type=BOOLEAN)


@idiom
def _is_in(site: Site) -> n.Expr:
    return n.Operation("in", site.arguments[0], site.subject, type=BOOLEAN)


@idiom
def _is_equal(site: Site) -> n.Expr:
    first, second = [site.checked_subject, *site.arguments] if site.target else site.arguments
    return n.Operation("==", first, second, type=BOOLEAN)


@idiom
def _text_of(site: Site) -> n.Expr:
    return as_string(site.checked_subject, False)


@idiom
def _item(site: Site) -> n.Expr:
    return n.Index(site.subject, site.arguments[0], type=site.call.type)


@idiom
def _item_at(site: Site) -> n.Expr:
    return helper("java:at", site.subject, site.arguments[0])


@idiom
def _set_item(site: Site) -> n.Expr:
    return n.Assign(n.Index(site.subject, site.arguments[0]), site.arguments[1])


@idiom
def _list_append(site: Site) -> n.Expr:
    return _changing(site, "append")


@idiom
def _list_insert(site: Site) -> n.Expr:
    return _changing(site, "insert")


@idiom
def _list_extend(site: Site) -> n.Expr:
    return _changing(site, "extend")


@idiom
def _list_sort(site: Site) -> n.Expr:
    return n.Apply(named("java.util:Collections.sort"), (site.subject, *site.arguments))


@idiom
def _update(site: Site) -> n.Expr:
    return _changing(site, "update")


@idiom
def _set_discard(site: Site) -> n.Expr:
    return _changing(site, "discard")


@idiom
def _dict_get(site: Site) -> n.Expr:
    return site.method("get", *site.arguments)


@idiom
def _dict_pop(site: Site) -> n.Expr:
    return _changing(site, "pop", site.arguments[0], NONE)


@idiom
def _set_default(site: Site) -> n.Expr:
    return _changing(site, "setdefault")


@idiom
def _dict_add(site: Site) -> n.Expr:
    """`merge` with a sum."""
    key, amount, _ = site.arguments
    kept = [] if isinstance(key, (n.Local, n.Literal)) else [n.Declare(made_up("key"), key)]
    key = local(kept[0].variable) if kept else key
    total = n.Operation("+", site.method("get", key, number(0)), amount)
    wrapped = helper(f"java:int{BITS[site.call.type.unboxed.name]}", total)
    stored = n.Assign(n.Index(site.subject, key), wrapped)
    return n.Sequence(tuple(kept), stored) if kept else stored


@idiom
def _keys(site: Site) -> n.Expr:
    return site.subject


@idiom
def _items(site: Site) -> n.Expr:
    return site.method("items")


@idiom
def _streamed(site: Site) -> n.Expr:
    return helper("java.util.stream:Stream", site.subject)


@idiom
def _joining(site: Site) -> n.Expr:
    """`String.join`, or `collect` whose argument is the delimiter by now."""
    delimiter, parts = (site.arguments[0], site.subject) if site.target else site.arguments
    return n.Apply(n.Attribute(delimiter, "join"), (parts,), site.target is None)


@idiom
def _new_empty(site: Site) -> n.Expr:
    kind = site.call.type.plain
    return helper("set") if kind == "set" else n.Display((), _BRACKETS.get(kind, "{}"))


@idiom
def _new_copy(site: Site) -> n.Expr:
    source, kind = site.arguments[0], site.call.type.plain
    if isinstance(source, n.Display) and kind in ("list", "set") and source.elements:
        return replace(source, brackets=_BRACKETS.get(kind, "{}"))
    return helper(kind, source)


@idiom
def _display(site: Site) -> n.Expr:
    kind, parts = site.call.type.plain, site.arguments
    if kind == "dict":
        parts = [n.Operation(":", *pair) for pair in zip(parts[::2], parts[1::2], strict=True)]
    display = n.Display(tuple(parts), _BRACKETS.get(kind, "{}"))
    if kind == "frozenset" or (kind == "set" and not parts):
        return helper(kind, *[display] * bool(parts))
    return display


@idiom
def _collected(site: Site) -> n.Expr:
    return n.Apply(named(site.call.type.plain), (site.subject,))


@idiom
def _as_bytes(site: Site) -> n.Expr | None:
    match site.call.method.name, site.call.arguments:
        case "getBytes", [n.Field(None, charset)] if str(charset) == "StandardCharsets.UTF_8":
            return site.method("encode", n.Keyword("errors", string("replace")))
    return None


def as_pythons(result: n.Expr, call: n.Call) -> n.Expr:
    """For a new array that the library gives as Java's."""
    is_bytes = call.type.plain and kind_of(call.type) == "bytes"
    return helper("bytes", result, type=call.type) if is_bytes else result
