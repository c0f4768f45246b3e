"""Copies javac's elements and types into our symbols."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any

from ..._runtime.api import from_utf16
from ...jvm._machine import jdk_class
from ..model.symbols import (
    ARRAY,
    OBJECT,
    STRING,
    Annotation,
    ClassInfo,
    Constant,
    Method,
    Type,
    Variable,
)


def kind_of(thing: Any) -> str:
    return str(thing.getKind().name())


def _modifiers(element: Any) -> str:
    return str(element.getModifiers().toString())


def _is_public(modifiers: str) -> bool:
    return "public" in modifiers or "protected" in modifiers


def _is_kept(annotation: Any) -> bool:
    marks = map(str, annotation.getAnnotationMirrors())
    return any(x.startswith("@java.lang.annotation.Retention") and "RUNTIME" in x for x in marks)


def constant_of(value: Any, type: Type) -> Constant:
    if value is None:
        return None
    if type.name == STRING.name:  # by units, since a lone surrogate has no UTF-8
        return from_utf16(b"".join(ord(unit).to_bytes(2, "big") for unit in value.toCharArray()))
    if type.name == "char":
        return chr(jdk_class("java.util.Objects").hashCode(value))
    return bool(value) if type.name == "boolean" else (float if type.is_floating else int)(value)


class Symbols:
    def __init__(self, task: Any) -> None:
        self.elements, self.types = task.getElements(), task.getTypes()
        self.own_tops: dict[str, str] = {}  # each with its library, if it is from one
        self._types: dict[Any, Type] = {}
        self._classes: dict[Any, ClassInfo] = {}
        self._elements: dict[ClassInfo, Any] = {}
        self._methods: dict[Any, Method] = {}
        self._variables: dict[Any, Variable] = {}
        self._declared: dict[ClassInfo, dict[str, list[Any]]] = {}
        self._functional: dict[ClassInfo, Any] = {}
        self._with_parents: list[tuple[ClassInfo, list[Any]]] = []

    def type(self, mirror: Any) -> Type:
        if (found := self._types.get(mirror)) is None:
            self._types[mirror] = OBJECT  # for a bound that names itself
            found = self._types[mirror] = self._new_type(mirror)
        return found

    def _new_type(self, mirror: Any) -> Type:
        match kind := kind_of(mirror):
            case "DECLARED":
                cls = self.cls(mirror.asElement())
                return Type(cls.name, tuple(map(self.type, mirror.getTypeArguments())), cls=cls)
            case "ARRAY":
                return Type("[]", (self.type(mirror.getComponentType()),))
            case "TYPEVAR":
                name = str(mirror.asElement().getSimpleName())
                if not name.startswith("<"):
                    return replace(self.type(self.types.erasure(mirror)), variable=name)
                return self.type(mirror.getUpperBound())  # of a captured wildcard
            case "WILDCARD":
                bound = mirror.getExtendsBound() or mirror.getSuperBound()
                word = "extends" if mirror.getExtendsBound() else "super" if bound else "?"
                return replace(self.type(bound) if bound else OBJECT, wildcard=word)
            case "INTERSECTION":
                bounds = list(map(self.type, mirror.getBounds()))
                telling = (b for b in bounds if b != OBJECT and b.name != "java.io.Serializable")
                return next(telling, bounds[0])
            case "UNION":
                return self.type(self.types.erasure(mirror))
        return Type(kind.lower())

    def cls(self, element: Any) -> ClassInfo:
        if found := self._classes.get(element):
            return found
        modifiers = _modifiers(element)
        made = self._classes[element] = ClassInfo(
            str(self.elements.getBinaryName(element)),
            str(self.elements.getPackageOf(element).getQualifiedName()),
            str(element.getSimpleName()),
            kind_of(element).lower(),
            str(element.getNestingKind().name()).lower(),
            is_static="static" in modifiers,
            is_final="final" in modifiers,
            is_private="private" in modifiers,
            is_public="public" in modifiers,
            is_abstract="abstract" in modifiers,
        )
        self._elements[made] = element
        if (
            made.nesting != "top_level"
            and element.getEnclosingElement().getKind().name() == "OTHER"
        ):
            made.name, made.nesting = ARRAY, "top_level"
        elif made.nesting != "top_level":
            outer = element.getEnclosingElement()
            while not (outer.getKind().isClass() or outer.getKind().isInterface()):
                outer = outer.getEnclosingElement()
            made.outer = self.cls(outer)
        if made.nesting == "anonymous":
            made.kind = "class"  # javac calls the body of an enum's constant an enum
        made.is_own = made.top.name in self.own_tops
        if made.is_own:
            made.library = self.own_tops[made.top.name]
            made.annotations = self._annotations(element)
            made.type_variables = tuple(self.type(p.asType()) for p in element.getTypeParameters())
        parents = [element.getSuperclass(), *element.getInterfaces()]
        made.parents = tuple(self.cls(p.asElement()) for p in parents if kind_of(p) == "DECLARED")
        if made.is_own:
            self._with_parents.append((made, parents))
        return made

    def type_parents(self) -> None:
        """Afterwards, since a parent's type argument may be the very type that is being read."""
        while self._with_parents:
            cls, parents = self._with_parents.pop()
            cls.parent_types = tuple(self.type(p) for p in parents if kind_of(p) == "DECLARED")

    def method(self, element: Any) -> Method:
        if not (found := self._methods.get(element)):
            modifiers, signature = _modifiers(element), element.asType()
            found = self._methods[element] = Method(
                str(element.getSimpleName()),
                self.cls(element.getEnclosingElement()),
                tuple(map(self.type, signature.getParameterTypes())),
                self.type(signature.getReturnType()),
                is_static="static" in modifiers,
                is_varargs=bool(element.isVarArgs()),
                is_abstract="abstract" in modifiers,
                is_private="private" in modifiers,
                is_public=_is_public(modifiers),
                is_final="final" in modifiers,
            )
            if found.owner.is_own:
                found.annotations = self._annotations(element, element.getReturnType())
                found.type_parameters = tuple(map(str, element.getTypeParameters()))
            found.parameter_names = tuple(str(p.getSimpleName()) for p in element.getParameters())
        return found

    def variable(self, element: Any) -> Variable:
        if not (found := self._variables.get(element)):
            kind, modifiers, type = (
                kind_of(element),
                _modifiers(element),
                self.type(element.asType()),
            )
            is_field = kind in ("FIELD", "ENUM_CONSTANT")
            found = self._variables[element] = Variable(
                str(element.getSimpleName()),
                type,
                self.cls(element.getEnclosingElement()) if is_field else None,
                is_static="static" in modifiers,
                is_final="final" in modifiers,
                is_private="private" in modifiers,
                is_public=_is_public(modifiers),
                annotations=self._annotations(element, element.asType()),
                is_enum_constant=kind == "ENUM_CONSTANT",
                constant=constant_of(element.getConstantValue(), type),
            )
        return found

    def _annotations(self, *annotated: Any) -> tuple[Annotation, ...]:
        """Of an element and of its type, since `@Nullable` may be declared for either."""
        mirrors = (mirror for each in annotated for mirror in each.getAnnotationMirrors())
        return tuple(
            Annotation(
                str(mirror.getAnnotationType()),
                tuple(
                    (str(key.getSimpleName()), self._value(value, self.type(key.getReturnType())))
                    for key, value in mirror.getElementValues().items()
                ),
                _is_kept(mirror.getAnnotationType().asElement()),
            )
            for mirror in mirrors
        )

    def _value(self, given: Any, type: Type) -> object:
        value = given.getValue()
        if type.is_array:
            return tuple(self._value(each, type.element) for each in value)
        if type.name == "java.lang.Class":
            return self.type(value) if hasattr(value, "getKind") else None
        return constant_of(value, type) if type.is_primitive or type == STRING else str(given)

    def declared_methods(self, cls: ClassInfo) -> dict[str, list[Any]]:
        if cls not in self._declared:
            self._declared[cls] = {}
            for element in self._elements[cls].getEnclosedElements():
                if kind_of(element) == "METHOD":
                    self._declared[cls].setdefault(str(element.getSimpleName()), []).append(element)
        return self._declared[cls]

    def link_overrides(self, cls: ClassInfo) -> None:
        """Also where an inherited method implements an interface that only `cls` names."""
        declared = self.declared_methods(cls).values()
        cls.methods = tuple(self.method(element) for group in declared for element in group)
        lineage, inside = list(cls.ancestors.values()), self._elements[cls]
        for owner in (ancestor for ancestor in lineage if ancestor.is_own):
            for element, other in self._namesakes(owner, lineage):
                is_given = not self.method(other).owner.is_own and owner.is_interface
                # An interface's method takes the name of a library's that implements it.
                if self.elements.overrides(element, other, inside) or (
                    is_given and self.elements.overrides(other, element, inside)
                ):
                    self.method(element).overrides.append(self.method(other))

    def _namesakes(self, owner: ClassInfo, lineage: list[ClassInfo]) -> Iterator[tuple[Any, Any]]:
        for name, elements in self.declared_methods(owner).items():
            for other in (cls for cls in lineage if cls is not owner):
                yield from product(elements, self.declared_methods(other).get(name, ()))

    def is_unchecked(self, source: Any, target: Any) -> bool:
        """Whether a cast claims type arguments that its operand does not have."""
        claimed = self.type(target)
        is_generic = not claimed.is_array and any(a != OBJECT for a in claimed.arguments)
        is_known = self.type(source).arguments == claimed.arguments or kind_of(source) == "NULL"
        return is_generic and not is_known

    def function_of(self, mirror: Any) -> tuple[Method, tuple[Type, ...], Type]:
        """A functional interface's method, with its parameters' types and its result's."""
        if kind_of(mirror) == "INTERSECTION":
            name = self.type(mirror).name
            mirror = next(bound for bound in mirror.getBounds() if self.type(bound).name == name)
        cls = self.cls(mirror.asElement())
        if cls not in self._functional:
            self._functional[cls] = next(
                element
                for element in self.elements.getAllMembers(mirror.asElement())
                if kind_of(element) == "METHOD" and self._is_the_function(self.method(element))
            )
        signature = self.types.asMemberOf(mirror, self._functional[cls])
        parameters = tuple(map(self.type, signature.getParameterTypes()))
        return self.method(self._functional[cls]), parameters, self.type(signature.getReturnType())

    @staticmethod
    def _is_the_function(method: Method) -> bool:
        return method.is_abstract and not method.is_objects_own

    def is_assignable(self, source: Any, target: Any) -> bool:
        return bool(self.types.isAssignable(self.types.erasure(source), self.types.erasure(target)))
