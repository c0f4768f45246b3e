"""Java's types as annotations."""

from __future__ import annotations

from dataclasses import replace

from ..analysis.facts import Facts
from ..library.classes import PROTOBUF
from ..library.traits import is_functional, is_vague
from ..model.symbols import BOOLEAN, INT, VOID, Method, Type, Variable
from .namespace import Namespace

_PLAIN = {"boolean": "bool", "char": "str", "float": "float", "double": "float", "void": "None"}
_PLAIN |= dict.fromkeys(("byte", "short", "int", "long"), "int")
_PLAIN |= {
    f"java.lang.{java}": python
    for java, python in {
        "String": "str",
        "CharSequence": "str",
        "Number": "float",
        "Object": "object",
        "Class": "type",
        "Void": "None",
    }.items()
}


def function_shape(type: Type) -> tuple[tuple[Type, ...], Type] | None:
    """The parameters and the result of one of the JDK's functional interfaces."""
    match str(type), type.arguments:
        case "Function" | "BiFunction" | "Supplier" | "Callable", [*takes, gives]:
            return tuple(takes), gives
        case "Consumer" | "BiConsumer" | "Runnable", takes:
            return tuple(takes), VOID
        case "Predicate" | "BiPredicate", [_, *_] as takes:
            return tuple(takes), BOOLEAN
        case "UnaryOperator", [kind]:
            return (kind,), kind
        case "BinaryOperator" | "Comparator" as name, [kind]:
            return (kind, kind), INT if name == "Comparator" else kind
    return None


class Annotations:
    def __init__(self, facts: Facts, namespace: Namespace) -> None:
        self._facts, self._names = facts, namespace

    def of_symbol(self, symbol: Variable | Method) -> str:
        symbol = symbol.inherited or symbol if isinstance(symbol, Method) else symbol
        text = self.of(self._facts.representations.annotated(symbol))
        is_optional = self._facts.shown_nulls.is_nullable(symbol) and text not in (
            "object",
            "None",
            "Any",
        )
        return f"{text} | None" if is_optional else text

    def _listed(self, types: tuple[Type, ...]) -> str:
        return f"[{', '.join(map(self.of, types))}]"

    def of(self, type: Type) -> str:
        names, cls = self._names, type.cls
        if type.variable:
            return self.variable(type)
        if type.plain:
            return self._plain_container(type)
        if type.wildcard == "?":
            return self._any
        if plain := _PLAIN.get(type.unboxed.name):
            return plain if plain == "None" else names.imported("builtins", plain)
        if type.is_array and type.element.is_primitive:
            return names.imported("shim.java", f"{type.element.name.capitalize()}Array")
        if type.is_array:
            return names.imported("shim.java", "Array") + self._listed(type.arguments)
        arguments = self._listed(type.arguments) if type.arguments else ""
        if cls and cls.is_own and not cls.is_local:
            return names.reference(cls, "annotation") + arguments
        if cls and is_functional(cls):
            shape = function_shape(type)
            inside = (
                f"{self._listed(shape[0])}, {self.of(shape[1])}" if shape else f"..., {self._any}"
            )
            return f"{names.imported('collections.abc', 'Callable')}[{inside}]"
        if type.name == "java.lang.Iterable":
            return names.imported("collections.abc", "Iterable") + arguments
        if place := self._facts.library.place(cls):
            is_generic = hasattr(place.python, "__class_getitem__") and not type.name.startswith(
                PROTOBUF
            )
            name = ".".join([names.imported(place.module, place.path[0]), *place.path[1:]])
            return name + arguments if is_generic else name
        if place := self._facts.library.stand_in(cls):
            return names.imported(place.module, place.path[0], "annotation")
        return self._any

    def variable(self, type: Type) -> str:
        """Python's strings and numbers have none of the vague bounds."""
        bound = "" if is_vague(type) else self.of(replace(type, variable="", wildcard=""))
        return self._names.type_variable(type.variable, bound)

    def _plain_container(self, type: Type) -> str:
        name, module = type.plain, "builtins" if type.plain.islower() else "collections.abc"
        if name == "AbstractSet":
            module = "typing"
        inside = ", ".join([*map(self.of, type.arguments), *["..."] * (name == "tuple")])
        return self._names.imported(module, name) + (
            f"[{inside}]" if inside and name != "bytes" else ""
        )

    @property
    def _any(self) -> str:
        return self._names.imported("typing", "Any")
