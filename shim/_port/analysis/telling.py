"""Whether Python can tell the values of two types apart, as `dispatch` must to pick an overload."""

from __future__ import annotations

from functools import cache
from importlib import import_module

from ..._jdk.exports import JDK_EXPORTS
from ..library.classes import Library
from ..library.traits import is_functional, is_vague
from ..model.symbols import NULL, STRING, Method, Type
from .program import Program

_SCALARS = {"boolean": "bool", "char": "str", "float": "float", "double": "float"}
_PROMOTIONS = {("bool", "int"), ("bool", "float"), ("int", "float")}  # as type checkers see it
_TEXT = "java.lang.CharSequence"


@cache
def _jdk_classes() -> list[type]:
    found = (
        getattr(import_module(module), name)
        for names in JDK_EXPORTS.values()
        for module, name in names.values()
    )
    return [each for each in found if isinstance(each, type)]


class Telling:
    def __init__(self, program: Program, library: Library, callables: set[Method]) -> None:
        self._program, self._library = program, library
        self._functions = {method.owner for method in callables}

    def _python_kind(self, type: Type) -> str:
        """For the types that Python's own classes stand for. `any` is for what has no test."""
        cls = type.cls
        if type.unboxed.is_primitive or type.name == STRING.name:
            return _SCALARS.get(type.unboxed.name, "str" if cls and not type.is_box else "int")
        if type.is_array or type.name in ("java.util.List", "java.util.ArrayList"):
            return "bytes" if type.is_array and type.element.name == "byte" else "list"
        if cls and (cls in self._functions or is_functional(cls)):
            return "function"
        is_known = cls and (not cls.is_local if cls.is_own else self._library.place(cls))
        is_any = (is_vague(type) and type.name != _TEXT) or type.is_a("java.lang.Class")
        return "any" if is_any or not is_known else ""

    def is_within(self, narrow: Type, wide: Type) -> bool:
        """Whether all that a caller in Python may pass for `narrow` will do for `wide`."""
        kinds = self._python_kind(narrow), self._python_kind(wide)
        if kinds[1] == "any" or kinds in _PROMOTIONS or (kinds[0] and kinds[0] == kinds[1]):
            return True
        if kinds[0] in ("list", "str"):
            above = (
                ("java.util.Collection", "java.lang.Iterable") if kinds[0] == "list" else (_TEXT,)
            )
            return wide.name in above
        return narrow.is_a(wide.name)

    def may_pass_for(self, given: Type, wanted: Type) -> bool:
        """Whether a value of `given`, other than null, may pass the test for `wanted`."""
        if given == NULL:
            return False
        kinds = self._python_kind(given), self._python_kind(wanted)
        if "any" in kinds or (all(kinds) and kinds[0] == kinds[1]):
            return True
        if all(kinds):
            return False
        if self.is_within(given, wanted) or self.is_within(wanted, given):
            return True
        if not (given.cls and wanted.cls) or {"int", "float", "bool", "str"} & {*kinds}:
            return "list" in kinds and any(x.is_a("java.lang.Iterable") for x in (given, wanted))
        is_callable = "function" in kinds and any(map(self._is_callable, (given, wanted)))
        return is_callable or self._have_common_class(given, wanted)

    def _is_callable(self, type: Type) -> bool:
        assert type.cls
        classes = [type.cls, *self._program.heirs[type.cls]]
        is_function = any(is_functional(x) for cls in classes for x in cls.ancestors.values())
        return is_function and self._python_kind(type) != "function"

    def _have_common_class(self, first: Type, second: Type) -> bool:
        assert first.cls and second.cls
        if first.cls.simple_name == second.cls.simple_name:  # it may be known only by that
            return True
        if any(heir.is_a(second.name) for heir in self._program.heirs[first.cls]):
            return True
        one, other = map(self._library.place, (first.cls, second.cls))
        if not (one and other):
            return False
        if _TEXT in (first.name, second.name):
            rest = other if first.name == _TEXT else one
            return any(hasattr(x, "charAt") and issubclass(x, rest.python) for x in _jdk_classes())
        classes = (one.python, other.python, *_jdk_classes())
        return any(issubclass(x, one.python) and issubclass(x, other.python) for x in classes)
