"""The Python class that stands for a type, in a class literal or in `instanceof`."""

from __future__ import annotations

from ..model import nodes as n
from ..model.building import helper, named
from ..model.problems import Unsupported
from ..model.symbols import OBJECT, Type
from .classes import Library, array_class
from .traits import is_functional

# Plain Python values are of these types too, and cannot say so.
_UNTESTABLE = ("java.lang.Comparable", "java.lang.Iterable", "java.io.Serializable")

# `instanceof` these cannot go by the classes that a value has in Python.
BY_ABILITY = {
    "java.lang.Cloneable": "java:is_cloneable",
    "java.lang.Comparable": "java:is_comparable",
    "java.lang.Iterable": "java:is_iterable",
    "java.util.Optional": "java:is_optional",
}


def class_expression(type: Type, library: Library) -> n.Expr:
    if type.is_array:
        if not type.element.is_primitive and type.element != OBJECT:
            return helper("java:array_of", class_expression(type.element, library))
        return array_class(type)
    if type.is_box:
        return named(f"java.lang:{type.unboxed.boxed}")
    if type.cls is None:
        raise Unsupported(f"{type}.class: a port has no such class")
    return n.ClassRef(type.cls) if type.cls.is_own else library.required(type.cls).expression


def tested_class(type: Type, library: Library) -> n.Expr:
    if type.name in _UNTESTABLE or (type.cls and is_functional(type.cls)):
        raise Unsupported(f"a test for {type}: a plain Python value cannot say whether it is one")
    if type.cls:
        library.outside.check_test_for(type.cls)
    if type.name == "java.lang.Enum":
        return n.Display(
            tuple(map(named, ("java.lang:Enum", "java:SimpleEnum", "java:OpenEnum"))), "()"
        )
    return class_expression(type, library)
