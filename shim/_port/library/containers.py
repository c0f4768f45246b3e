"""Which of Java's containers Python's own can stand for, and which calls they can answer."""

from __future__ import annotations

from typing import Literal, NamedTuple

from ..model import nodes as n
from ..model.symbols import STRING, ClassInfo, Type
from .classes import PROTOBUF
from .signatures import key_of
from .traits import MESSAGE

Kind = Literal["list", "set", "dict", "array", "bytes", "any"]
_KINDS: dict[str, Kind] = {
    **dict.fromkeys(("java.util.List", "java.util.ArrayList"), "list"),
    **dict.fromkeys(("java.util.Set", "java.util.HashSet", "java.util.LinkedHashSet"), "set"),
    **dict.fromkeys(("java.util.Map", "java.util.HashMap", "java.util.LinkedHashMap"), "dict"),
    **dict.fromkeys(("java.util.Collection", "java.lang.Iterable"), "any"),
}
COLLECTIONS = ("java.util.Collection", "java.util.Map")
STREAM = "java.util.stream.BaseStream"


def kind_of(type: Type) -> Kind | None:
    """`any` is for a type that a list or a set may have."""
    if type.is_array:
        return "bytes" if type.element.name == "byte" else "array"
    return None if type.variable else _KINDS.get(type.name)


def held_by(type: Type) -> Type | None:
    """Its elements, or a map's values. A raw type does not say."""
    return type.arguments[-1] if type.arguments else None


def _is_plain_class(cls: ClassInfo | None) -> bool:
    if not (cls and cls.is_own):
        return False
    methods = (method for each in cls.ancestors.values() for method in each.methods)
    may_be_reference = cls.is_interface and sum(method.is_abstract for method in methods) <= 1
    return not (cls.has_rival_equals or may_be_reference)


def has_pythons_equality(type: Type | None) -> bool:
    """Whether `==` and `hash` tell its values apart as `equals` does."""
    if type is None or type.variable or type.is_a(*COLLECTIONS):
        return False
    if type.is_box or type == STRING:
        return not type.unboxed.is_floating
    known = (MESSAGE, f"{PROTOBUF}.ByteString", f"{PROTOBUF}.Descriptors$GenericDescriptor")
    return _is_plain_class(type.cls) or type.is_a("java.lang.Enum", *known)


def is_marked(type: Type) -> bool:
    """Whether it holds numbers that the shim's classes keep in a box."""
    kinds = ("long", "float", "short", "byte", "char")
    return not type.is_array and any(each.unboxed.name in kinds for each in type.arguments)


class Form(NamedTuple):
    """How a method of a container is written for one of Python's."""

    idiom: str
    is_for_all: bool = False  # it is right for each of the shim's classes too
    is_statement: bool = False  # Python's does not give Java's result
    changes: bool = False
    seeks: bool = False  # its first argument, by equality
    stores: bool = False  # its last argument
    gives_held: bool = False


def _change(
    idiom: str, is_for_all: bool = False, seeks: bool = False, stores: bool = False
) -> Form:
    return Form(idiom, is_for_all, is_statement=True, changes=True, seeks=seeks, stores=stores)


_OF_ALL = {
    "size()": Form("length", is_for_all=True),
    "isEmpty()": Form("is_empty", is_for_all=True),
    "clear()": _change("same_name"),
}
_OF_COLLECTIONS = _OF_ALL | {"contains(Object)": Form("is_in", is_for_all=True, seeks=True)}
_FORMS = {
    "java.util.List": _OF_COLLECTIONS
    | {
        "add(Object)": _change("list_append", stores=True),
        "add(int, Object)": _change("list_insert", stores=True),
        "addAll(Collection)": _change("list_extend"),
        "get(int)": Form("item_at", gives_held=True),
        "set(int, Object)": _change("set_item", stores=True),
        "sort(Comparator)": _change("list_sort"),
    },
    "java.util.Set": _OF_COLLECTIONS
    | {
        "add(Object)": _change("same_name", stores=True),
        "addAll(Collection)": _change("update"),
        "remove(Object)": _change("set_discard", seeks=True),
    },
    "java.util.Map": _OF_ALL
    | {
        "containsKey(Object)": Form("is_in", is_for_all=True, seeks=True),
        "get(Object)": Form("same_name", is_for_all=True, seeks=True, gives_held=True),
        "getOrDefault(Object, Object)": Form("dict_get", seeks=True, gives_held=True),
        "put(Object, Object)": _change("set_item", is_for_all=True, stores=True),
        "putAll(Map)": _change("update"),
        "putIfAbsent(Object, Object)": _change("set_default", stores=True),
        "remove(Object)": Form("dict_pop", changes=True, seeks=True, gives_held=True),
        "computeIfAbsent(Object, Function)": Form("set_default", changes=True, gives_held=True),
        "merge(Object, Object, BiFunction)": _change("dict_add"),
    },
    "java.util.Collection": _OF_COLLECTIONS,
}
VIEWS = {"keySet()": "keys", "values()": "same_name", "entrySet()": "items"}


def form_of(call: n.Call) -> Form | None:
    target = call.target
    if not (target and call.signature) or (isinstance(target, n.This)):
        return None
    table = next((forms for name, forms in _FORMS.items() if target.type.is_a(name)), {})
    return table.get(key_of(call.method))


def view_of(value: n.Node) -> tuple[n.Expr, str] | None:
    """The map of which it is the keys, the values or the entries, and the idiom for that."""
    if not (isinstance(value, n.Call) and value.target and value.signature):
        return None
    is_map = value.target.type.is_a("java.util.Map") and not isinstance(value.target, n.This)
    idiom = VIEWS.get(key_of(value.method)) if is_map else None
    return (value.target, idiom) if idiom else None


class Making(NamedTuple):
    """A call that gives a new container, and how it is written for one of Python's."""

    idiom: str
    is_fixed: bool = False  # it cannot be changed
    is_hashed: bool = False  # its order is not that of insertion


def _for_each(owners: str, keys: list[str], making: Making) -> dict[tuple[str, str], Making]:
    return {(f"java.util.{owner}", key): making for owner in owners.split() for key in keys}


def _of(step: int) -> list[str]:
    return [f"of({', '.join(['Object'] * count * step)})" for count in range(11)]


_NEW, _COPY = ["new()", "new(int)"], ["new(Collection)", "new(Map)"]
_MAKINGS = {
    **_for_each("ArrayList LinkedHashMap LinkedHashSet", _NEW, Making("new_empty")),
    **_for_each("ArrayList LinkedHashMap LinkedHashSet", _COPY, Making("new_copy")),
    **_for_each("HashMap HashSet", _NEW, Making("new_empty", is_hashed=True)),
    **_for_each("HashMap HashSet", _COPY, Making("new_copy", is_hashed=True)),
    **_for_each("List", [*_of(1), "of(Object[])"], Making("display", True)),
    **_for_each("Set", [*_of(1), "of(Object[])"], Making("display", True, True)),
    **_for_each("Map", _of(2), Making("display", True, True)),
    **_for_each("Arrays", ["asList(Object[])"], Making("display", True)),
    **_for_each("Collections", ["singletonList(Object)"], Making("display", True)),
    **_for_each("Collections", ["singleton(Object)"], Making("display", True)),
    **_for_each(
        "Collections", ["emptyList()", "emptySet()", "emptyMap()"], Making("display", True)
    ),
    **_for_each("stream.Stream", ["toList()"], Making("collected", True)),
}
_COLLECTED = {"toList()": Making("collected"), "toSet()": Making("collected", is_hashed=True)}


def making_of(call: n.Call) -> Making | None:
    if call.signature is None or call.is_chained:
        return None
    if call.type.is_array:
        if call.has("plain"):
            return Making("")
        if "to_array" in call.signature.idioms:
            return Making("collected")
        return Making("as_bytes") if call.has("fresh") and kind_of(call.type) == "bytes" else None
    if call.method.is_varargs and not call.is_listed:
        return None
    return _COLLECTED.get(collector_of(call)) or _MAKINGS.get(
        (call.method.owner.name, key_of(call.method))
    )


def collector_of(call: n.Call) -> str:
    """The method of `Collectors` that a call of `collect` is given."""
    match call:
        case n.Call(target, method, [n.Call(None, collector)]) if (
            target and target.type.is_a(STREAM) and method.name == "collect"
        ):
            is_the_jdks = collector.owner.name == "java.util.stream.Collectors"
            return key_of(collector) if is_the_jdks else ""
    return ""
