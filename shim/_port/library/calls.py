"""Calls and fields of the library. What the shim lacks is found here, while translating."""

from __future__ import annotations

import inspect
from collections.abc import Callable

from ..._runtime.api import naming
from ..model import nodes as n
from ..model.building import helper, is_helper, retyped
from ..model.symbols import ARRAY, FLOAT, ClassInfo, Method, Type, Variable
from .classes import Library, Place, array_class, missing
from .container_idioms import as_pythons
from .idioms import RULES, Site, object_method
from .inheritance import override_name
from .traits import is_functional, is_vague, never_found

# Their objects are plain Python values, so `x.f()` is `Class.f(x)`.
_PLAIN = ("java.lang.String", "java.lang.CharSequence", "java.lang.Number", "java.lang.Class")
_FIELDS = {"FilterInputStream.in", "FilterOutputStream.out", "FilterReader.in", "FilterWriter.out"}
_FIELDS |= {"Reader.lock", "Writer.lock", "AbstractList.modCount"}
_FIELDS |= {f"StreamTokenizer.{name}" for name in ("ttype", "sval", "nval")}
_FIELDS |= {f"ExtensionRegistry.ExtensionInfo.{name}" for name in ("descriptor", "defaultInstance")}
_WRAPPERS = {
    "java.nio.ByteBuffer": "java.nio:ByteBuffer.wrap",
    "java.io.InputStream": "java.io:FilterInputStream",
}
_RENAMED = {"Metadata.BINARY_BYTE_MARSHALLER": "BYTE_ARRAY_MARSHALLER"}


def _of_shim(variable: Variable, library: Library) -> n.Expr | None:
    """For a static field."""
    place = library.place(variable.owner)
    for name in (_RENAMED.get(str(variable), variable.name), f"{variable.name}_"):
        found = getattr(place and place.python, name, None)
        if place and found is not None and not inspect.isroutine(found):
            return n.Attribute(place.expression, name, is_fixed=True, type=variable.type)
    return None if variable.constant is None else n.Literal(variable.constant, type=variable.type)


def is_given(field: Variable, library: Library) -> bool:
    """Whether the program or the shim has it."""
    if field.owner is None or field.owner.is_own:
        return True
    return bool(_of_shim(field, library)) if field.is_static else str(field) in _FIELDS


def static_field(node: n.Field, library: Library) -> n.Expr:
    found = _of_shim(node.variable, library)
    return found or n.Attribute(
        *library.outside.field(node), node.variable.is_final, type=node.type
    )


def instance_field(node: n.Field, library: Library) -> str:
    if is_given(node.variable, library):
        return naming.python_name(node.variable.name)
    return library.outside.field(node)[1]


def raw_bytes(value: n.Expr) -> n.Expr:
    """For one who only reads them, the bytes that protobuf gives need no Java array."""
    if (
        isinstance(value, n.Apply)
        and is_helper(value, "ByteArray")
        and isinstance(value.arguments[0], n.Apply)
    ):
        return value.arguments[0]
    return value


class LibraryCalls:
    def __init__(
        self, library: Library, callables: set[Method], may_be_null: Callable[[n.Expr], bool]
    ) -> None:
        self._library, self._callables, self._may_be_null = library, callables, may_be_null

    def lowered(self, call: n.Call, target: n.Expr | None, arguments: list[n.Expr]) -> n.Expr:
        method = call.method
        if target and method.owner.name == ARRAY:
            return n.Apply(n.Attribute(target, method.name), is_pure=True, type=call.type)
        if found := self._library.outside.call(call, target, arguments):
            return found
        if target and method in self._callables:
            return n.Apply(target, tuple(arguments), type=call.type)
        if method.is_constructor:
            self._library.required(method.owner)
        has_varargs = not call.is_listed or len(arguments) >= len(method.parameters)
        if call.signature is None or (has_varargs and call.has("no-varargs")):
            raise missing(method.owner, method, bool(self._library.place(method.owner)))
        if (index := never_found(call)) is not None:
            arguments[index] = helper("java:foreign", arguments[index])
        name = call.signature.python or naming.python_name(method.name)
        site = Site(call, target, arguments, self._may_be_null, name)
        is_super = isinstance(call.target, n.This) and call.target.is_super
        if is_super and "class_of" not in call.signature.idioms:
            return self._of_superclass(site)
        for idiom in call.signature.idioms:
            if result := RULES[idiom](site):
                return retyped(result, call.type)
        return retyped(self._general(site), call.type)

    def _of_superclass(self, site: Site) -> n.Expr:
        site.name = override_name(site.call.method)
        function = n.Attribute(site.subject, site.name)
        return _adapted(n.Apply(function, _arguments(site), type=site.call.type), site.call)

    def _general(self, site: Site) -> n.Expr:
        call, method, arguments = site.call, site.call.method, _arguments(site)
        if method.is_constructor:
            function = self._library.required(method.owner).expression
        elif site.target is None:
            function = self._static(method.owner, site)
        elif owner := _class_of_plain_receiver(call):
            function, arguments = self._static(owner, site), (site.subject, *arguments)
        elif done := self._as_objects_method(site):
            return done
        else:
            function = n.Attribute(site.target, site.name)
        is_pure = call.effect == "reads"
        return _adapted(n.Apply(function, arguments, is_pure, type=call.type, line=call.line), call)

    def _home(self, owner: ClassInfo, name: str) -> Place | None:
        """Our class that has the method, among `owner` and those above it."""
        places = filter(None, map(self._library.place, owner.ancestors.values()))
        return next((p for p in places if hasattr(p.python, name) and p.path != ("Object",)), None)

    def _static(self, owner: ClassInfo, site: Site) -> n.Expr:
        if (place := self._home(owner, site.name)) is None:
            raise missing(site.call.method.owner, site.call.method)
        return n.Attribute(place.expression, site.name, is_fixed=True)

    def _as_objects_method(self, site: Site) -> n.Expr | None:
        """For a receiver that may lack Java's `equals` and its kin."""
        assert site.call.target
        receiver = site.call.target.type
        has_it = receiver.cls and self._home(receiver.cls, site.name)
        return None if has_it and not _may_be_plain(receiver) else object_method(site)


def _class_of_plain_receiver(call: n.Call) -> ClassInfo | None:
    """The class that has the method as a function, where the receiver is a Python value."""
    assert call.target
    method, receiver = call.method, call.target.type
    if method.name in ("toString", "equals", "hashCode", "compareTo"):
        return None
    if is_functional(method.owner) and not _gives_comparator(call.target):
        return method.owner
    return (receiver.cls or method.owner) if _is_plain(receiver) else None


def _argument(value: n.Expr, call: n.Call) -> n.Expr:
    if call.has("rounds") and FLOAT in call.method.parameters and is_helper(value, "float32"):
        assert isinstance(value, n.Apply)
        return value if value.arguments[0].type.is_integral else value.arguments[0]
    return raw_bytes(value) if call.has("raw") else value


def _arguments(site: Site) -> n.Exprs:
    arguments = [_argument(value, site.call) for value in site.arguments]
    if site.call.method.is_varargs and not site.call.is_listed:
        arguments[-1] = n.Prefix("*", arguments[-1])
    return tuple(arguments)


def _adapted(result: n.Apply, call: n.Call) -> n.Expr:
    type = result.type
    if not call.has("plain"):
        return as_pythons(result, call)
    if type.plain:
        return result
    if type.is_array:
        return n.Apply(array_class(type), (result,), is_pure=True, type=type)
    return helper(_WRAPPERS[type.name], result, type=type)


def _is_plain(type: Type) -> bool:
    return type.name in _PLAIN or type.unboxed.is_primitive


def _may_be_plain(type: Type) -> bool:
    """Whether a value of it may be one of Python's own, such as a function."""
    cls = type.cls
    is_open = cls and (is_functional(cls) or (cls.is_own and cls.is_interface))
    return bool(is_open or _is_plain(type) or is_vague(type) or type.is_array)


def _gives_comparator(target: n.Expr | None) -> bool:
    return (
        isinstance(target, n.Call)
        and not target.method.owner.is_own
        and target.method.returns.name == "java.util.Comparator"
        and target.method.name != "comparator"
    )
