"""Writes the decorators by which public members take a Python caller's values."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ..._jdk.porting.callers.parameters import signature
from ..._jdk.porting.callers.types import CONTAINERS
from ..analysis.facts import Facts
from ..analysis.program import is_main
from ..library.containers import kind_of
from ..library.traits import is_functional, is_vague
from ..model import nodes as n
from ..model.symbols import OBJECT, ClassInfo, Method, Type, Variable
from ..testing import junit
from .annotations import function_shape
from .literals import quoted
from .namespace import Namespace

_GIVES = {"ToInt": "int", "ToLong": "long", "ToDouble": "double"}
_GIVES |= {
    f"{kind}{form}": kind.lower()
    for kind in ("Int", "Long", "Double")
    for form in ("Unary", "Binary", "Supplier")
}


def _given_by_lambda(cls: ClassInfo) -> tuple[Type, ...]:
    """The result of an interface's one abstract method, for which a function may then stand."""
    abstract = [m for each in cls.ancestors.values() for m in each.methods if m.is_abstract]
    if not cls.is_interface or len(abstract) != 1:
        return ()
    return (OBJECT if (gives := abstract[0].returns).cls and gives.cls.is_own else gives,)


def _are_other_classes(first: Iterable[Type], second: Iterable[Type]) -> bool:
    names = ([part.name for type in types for part in type.parts()] for types in (first, second))
    return next(names) != next(names)


def _bound_methods(cls: ClassInfo) -> Iterator[tuple[Method, list[Type]]]:
    """The inherited methods that take other types in `cls` than where they are declared."""
    overridden = {x for each in cls.ancestors.values() for m in each.methods for x in m.overrides}
    for parent, variables in cls.bindings.items():
        for method in parent.methods:
            is_hidden = method.is_constructor or method.is_absorbed or method.short_for
            if method.is_exposed and not (is_hidden or method.is_abstract or method in overridden):
                given = {k: v for k, v in variables.items() if k not in method.type_parameters}
                types = [type.bound(given) for type in method.parameters]
                if _are_other_classes(types, method.parameters):
                    yield method, types


class Boundary:
    def __init__(self, facts: Facts, namespace: Namespace) -> None:
        self._facts, self._names = facts, namespace

    def _spelled(self, type: Type) -> str:
        """As in Java, under the names that the module has for the classes."""
        if type.is_array:
            return f"{self._spelled(type.element)}[]"
        if type.cls is None or type.is_box or is_vague(type) or type.name == "java.lang.String":
            return str(Type(type.name))
        if result := self._result_of_function(type):
            return f"() -> {result}"
        parts = _given_by_lambda(type.cls) if type.cls.is_own else type.arguments
        name, arguments = self._name(type), ", ".join(map(self._spelled, parts))
        return f"{name}<{arguments}>" if arguments and name != "?" else name

    def _result_of_function(self, type: Type) -> str | None:
        assert type.cls
        if own := [method for method in type.cls.methods if method in self._facts.callables]:
            return "Object" if own[0].returns.cls is type.cls else self._spelled(own[0].returns)
        if not is_functional(type.cls):
            return None
        if shape := function_shape(type):
            return self._spelled(shape[1])
        name = type.cls.simple_name
        return next((_GIVES[start] for start in _GIVES if name.startswith(start)), "Object")

    def _name(self, type: Type) -> str:
        if kind_of(type):
            return str(Type(type.name))
        return f".{name}" if (name := self._reference(type)) in CONTAINERS else name

    def _reference(self, type: Type) -> str:
        assert type.cls
        if type.cls.is_own and not type.cls.is_local:
            return self._names.reference(type.cls, "annotation")
        if (place := self._facts.library.place(type.cls)) is None or type.is_a("java.lang.Class"):
            return "?"
        return ".".join([self._names.imported(place.module, place.path[0]), *place.path[1:]])

    def _listed(self, types: Iterable[Type], method: Method | None = None) -> str:
        listed = ", ".join(map(self._spelled, types))
        is_spread = method and (method.inherited or method) in self._facts.spread
        return f"{listed.removesuffix('[]')}..." if is_spread else listed

    def _decorator(self, name: str, arguments: str) -> list[str]:
        return [f"{self._names.imported('shim.java', name)}({arguments})"]

    def _accepts(self, parameters: tuple[Variable, ...], method: Method | None = None) -> list[str]:
        return self._decorator(
            "accepts", quoted(self._listed((x.type for x in parameters), method))
        )

    def of_method(self, declared: n.MethodDecl) -> list[str]:
        """`dispatch` goes by it too, so each overload has one."""
        method = declared.method
        is_callers = method.is_exposed and not (method.is_abstract or declared.failure)
        is_ours = is_main(method) or method.is_objects_own or junit.has_tests(method.owner)
        is_needed = method.position is not None or (
            is_callers and declared.parameters and not is_ours
        )
        return self._accepts(declared.parameters, method) if is_needed else []

    def _inherits(self, cls: ClassInfo) -> list[str]:
        entries = {}
        for method, types in _bound_methods(cls):
            key = signature(method.python, self._listed(method.parameters, method))
            if key != signature(method.python, bound := self._listed(types, method)):
                entries[key] = f"{quoted(key)}: {quoted(bound)}"
        return self._decorator("inherits", f"{{{', '.join(entries.values())}}}") if entries else []

    def _settable(self, declared: n.ClassDecl) -> list[Variable]:
        fields = (m.variable for m in declared.members if isinstance(m, n.FieldDecl))
        with_setter = {m.attribute for m in declared.cls.methods if m.parameters and m.is_exposed}
        found = [field for field in fields if field.is_settable or field in with_setter]
        return [] if junit.has_tests(declared.cls) else found

    def _settable_types(self, declared: n.ClassDecl) -> dict[Variable, Type]:
        """With those of a parent whose type it binds."""
        found = {field: field.type for field in self._settable(declared)}
        for parent, variables in declared.cls.bindings.items():
            for field in self._settable(self._facts.program.classes[parent]):
                if _are_other_classes([bound := field.type.bound(variables)], [field.type]):
                    found[field] = bound
        return found

    def of_class(self, declared: n.ClassDecl) -> list[str]:
        methods = (m.method.python for m in declared.members if isinstance(m, n.MethodDecl))
        if declared.components and declared.cls.is_reachable and "__init__" not in methods:
            return self._accepts(declared.components)
        types = self._settable_types(declared)
        fields = ", ".join(f"{f.python}={quoted(self._spelled(types[f]))}" for f in types)
        settable = self._decorator("settable", fields) if fields else []
        return settable + self._inherits(declared.cls)

    def metaclass(self, declared: n.ClassDecl) -> list[str]:
        """Only a metaclass sees an assignment to a static field."""
        if not any(field.is_static for field in self._settable(declared)):
            return []
        name = "SettableEnum" if declared.cls in self._facts.statics.simple_enums else "Settable"
        return [f"metaclass={self._names.imported('shim.java', name)}"]
