"""Writes the decorators by which public members take a Python caller's values."""

from __future__ import annotations

from ..._jdk.porting.callers.types import CONTAINERS
from ..analysis.facts import Facts
from ..analysis.program import is_main
from ..library.containers import kind_of
from ..library.traits import is_functional, is_vague
from ..model import nodes as n
from ..model.symbols import OBJECT, ClassInfo, Type, Variable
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

    def _accepts(self, parameters: tuple[Variable, ...], is_spread: bool = False) -> list[str]:
        types = ", ".join(self._spelled(parameter.type) for parameter in parameters)
        types = f"{types.removesuffix('[]')}..." if is_spread else types
        return [f"{self._names.imported('shim.java', 'accepts')}({quoted(types)})"]

    def of_method(self, declared: n.MethodDecl) -> list[str]:
        """`dispatch` goes by it too, so each overload has one."""
        method = declared.method
        is_callers = method.is_exposed and not (method.is_abstract or declared.failure)
        is_ours = is_main(method) or method.is_objects_own or junit.has_tests(method.owner)
        is_needed = method.position is not None or (
            is_callers and declared.parameters and not is_ours
        )
        is_spread = (method.inherited or method) in self._facts.spread
        return self._accepts(declared.parameters, is_spread) if is_needed else []

    def _settable(self, declared: n.ClassDecl) -> list[Variable]:
        fields = (m.variable for m in declared.members if isinstance(m, n.FieldDecl))
        with_setter = {m.attribute for m in declared.cls.methods if m.parameters and m.is_exposed}
        found = [field for field in fields if field.is_settable or field in with_setter]
        return [] if junit.has_tests(declared.cls) else found

    def of_class(self, declared: n.ClassDecl) -> list[str]:
        methods = (m.method.python for m in declared.members if isinstance(m, n.MethodDecl))
        if declared.components and declared.cls.is_reachable and "__init__" not in methods:
            return self._accepts(declared.components)
        fields = [f"{f.python}={quoted(self._spelled(f.type))}" for f in self._settable(declared)]
        return (
            [f"{self._names.imported('shim.java', 'settable')}({', '.join(fields)})"]
            if fields
            else []
        )

    def metaclass(self, declared: n.ClassDecl) -> list[str]:
        """Only a metaclass sees an assignment to a static field."""
        if not any(field.is_static for field in self._settable(declared)):
            return []
        name = "SettableEnum" if declared.cls in self._facts.statics.simple_enums else "Settable"
        return [f"metaclass={self._names.imported('shim.java', name)}"]
