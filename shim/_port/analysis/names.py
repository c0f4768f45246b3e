"""The Python name of each class, method and field."""

from __future__ import annotations

import inspect
from collections import Counter
from collections.abc import Hashable
from functools import cache
from itertools import chain
from typing import TYPE_CHECKING

from ..._jdk.porting.classes import OpenEnum, SimpleEnum
from ..._runtime.api import JavaEnum
from ..library.classes import is_modelled
from ..library.inheritance import override_name
from ..model import nodes as n
from ..model.symbols import VOID, ClassInfo, Method, Type, Variable
from ..testing import junit
from . import forms
from .nesting import moved_classes
from .program import Program, delegates, is_main
from .spelling import beside_builtins, identifier, local_name, snake_case, variants

if TYPE_CHECKING:
    from .facts import Facts
    from .overloads import Overload

INITIALIZED = "initialized"
# What a port adds to a class, and what the shim asks of any object.
OURS = {INITIALIZED, "_outer", "_boxes", "_listed", "_constants", "_ordinal", "_initialize", "_new"}
OURS |= {"_advise", "_box", "_fills_short_array", "_from_python", "_is_taken", "_java_name"}
OURS |= {"_java_type", "_java_types", "_inherited", "_layout", "_original", "_settable"}
_ENUMS = {"value", "constant", "mro", "name", "ordinal", "values", "valueOf"}


def can_name_a_constant(java: str) -> bool:
    """Of an `enum.Enum`, where the attribute's name is also the constant's."""
    is_taken = java in OURS | _ENUMS or hasattr(JavaEnum, java) or java.startswith("_")
    return identifier(java) == java and not is_taken


def _word(type: Type) -> str:
    return f"{_word(type.element)}s" if type.is_array else identifier(str(type)).strip("_")


def suffix_of(method: Method) -> str:
    return "_".join(map(_word, method.parameters)) or "nothing"


def _is_of_jdk(method: Method) -> bool:
    return not method.owner.is_own and is_modelled(method.owner)


def _for_pytest(name: str, is_test: bool) -> str:
    """It runs what starts with `test`, and nothing else."""
    if name.startswith("test") == is_test:
        return name
    return f"test_{name}" if is_test else f"_{name}"


@cache
def _names_in(base: type) -> frozenset[str]:
    """With the private attributes that its methods may give an object."""
    members = (member for cls in base.__mro__ for member in vars(cls).values())
    functions = (getattr(member, "fget", member) for member in members)
    used = (
        name for each in filter(inspect.isfunction, functions) for name in each.__code__.co_names
    )
    return frozenset({*dir(base), *(name for name in used if name.startswith("_"))})


def _hidden(name: str) -> str:
    return name if name.startswith("_") else f"_{name}"


def _shape_of(methods: list[Method]) -> Hashable:
    return frozenset(each.parameters for each in methods) if methods[0].is_static else None


class _Namer:
    def __init__(self, facts: Facts) -> None:
        self._facts, self._program, self._library = facts, facts.program, facts.library
        self._heirs = facts.program.heirs
        self._spelled = snake_case if facts.platform.package else identifier
        # What each class has under each name: its own members and all that it inherits.
        self._taken = {cls: set[str]() for cls in self._program.classes}
        self._statics = {cls: dict[str, Hashable]() for cls in self._program.classes}  # with shapes
        self._reserved = {cls: self._inherited(cls) for cls in self._program.classes}

    def _inherited(self, cls: ClassInfo) -> set[str]:
        places = filter(None, map(self._library.place, cls.ancestors.values()))
        bases = {place.python for place in places}
        if JavaEnum in bases:  # which is protobuf's; a port's enum extends one of these
            bases = bases - {JavaEnum} | {SimpleEnum, OpenEnum}
        names = {name for base in bases for name in _names_in(base)}
        names.update(*map(self._library.outside.names_in, cls.ancestors.values()))
        names.update(each.python for each in cls.member_classes)
        return names | OURS | (_ENUMS if cls.is_a("java.lang.Enum") else set())

    def _claim(self, wanted: list[str], owners: list[ClassInfo], shape: Hashable) -> str:
        """The first of `wanted` that is free.

        Only a static member has a `shape`, and it may hide one of a superclass's with the same.
        """
        classes = {heir for owner in owners for heir in self._heirs[owner]}
        is_global = owners[0].form == "module"

        def is_free(name: str) -> bool:
            rivals = [cls for cls in self._around(classes) if name in self._statics[cls]]
            can_hide = all(
                cls not in owners and self._statics[cls][name] == shape for cls in rivals
            )
            return can_hide and not any(
                name in self._taken[c] or name in self._reserved[c] for c in classes
            )

        choices = chain(wanted, variants(f"{wanted[-1]}_"))
        name = next(filter(is_free, map(beside_builtins, choices) if is_global else choices))
        self._take(name, owners, shape)
        return name

    @staticmethod
    def _around(classes: set[ClassInfo]) -> set[ClassInfo]:
        return {each for cls in classes for each in cls.ancestors.values() if each.is_own}

    def _take(self, name: str, owners: list[ClassInfo], shape: Hashable) -> None:
        for owner in owners:
            self._statics[owner] |= {name: shape} if shape else {}
            for heir in () if shape else self._heirs[owner]:
                self._taken[heir].add(name)

    def _given_name(self, family: list[Method]) -> str | None:
        """One that a library, `run` or Python's enum calls it by."""
        method = family[0]
        of_library = (m for m in family if self._library.place(m.owner) or _is_of_jdk(m))
        given = next(
            chain(of_library, (m for m in family if m.python and not m.owner.is_own)), None
        )
        is_supplied = method.owner.kind == "enum" and method not in self._program.methods
        return (
            override_name(given)
            if given
            else method.name
            if is_supplied or is_main(method)
            else None
        )

    def name_given(self, family: list[Method]) -> None:
        if (
            not family[0].python
            and not family[0].is_constructor
            and (name := self._given_name(family))
        ):
            own = [method for method in family if method.owner.is_own]
            self._take(name, [method.owner for method in own], _shape_of(own))
            for method in own:
                method.python = name

    def _with_suffix(self, method: Method) -> str:
        start = "of" if method.is_constructor else method.name.replace("$", "_")
        words = [start, *suffix_of(method).split("_")]
        return identifier(
            "_".join(
                x.lower() if self._facts.platform.package else x
                for x in (self._spelled(word).rstrip("_") for word in words)
            )
        )

    def name_methods(self, methods: list[Method], is_apart: bool = False) -> None:
        method, owners = methods[0], [each.owner for each in methods]
        wanted = [] if is_apart else [self._spelled(method.name)]
        wanted += [self._with_suffix(method)] if is_apart or method.parameters else []
        if method.is_private:
            wanted = list(map(_hidden, wanted))
        if any(junit.has_tests(heir) for owner in owners for heir in self._heirs[owner]):
            wanted = [_for_pytest(name, any(map(junit.is_test, methods))) for name in wanted]
        is_initializer = method.is_constructor and not is_apart
        name = "__init__" if is_initializer else self._claim(wanted, owners, _shape_of(methods))
        for each in methods:
            each.python = name

    def name_overloads(self, overloads: list[Overload], is_apart: bool = False) -> None:
        self.name_methods([m for x in overloads for m in (*x.family, *x.shorter)], is_apart)
        for rank, overload in enumerate(overloads):
            for method in overload.family if overloads[1:] else ():
                method.rank = rank
            for method in overload.shorter:
                method.short_for = overload.method

    def name_constructors(self, cls: ClassInfo) -> None:
        """Of a record, whose own comes first, or of a class that pytest makes."""
        canonical = [c.type for c in self._program.classes[cls].components]
        constructors = [c for c in self._program.constructors(cls) if not c.method.python]
        constructors.sort(
            key=lambda c: (
                [*c.method.parameters] != canonical if cls.kind == "record" else delegates(c)
            )
        )
        # pytest runs no class that has an `__init__`.
        has_none = any(map(junit.is_run, self._heirs[cls])) and self._has_work(cls)
        for declared in constructors:
            self.name_methods([declared.method], has_none or declared is not constructors[0])

    def _has_work(self, cls: ClassInfo) -> bool:
        """Whether making one of its objects takes more than Python does by itself."""
        lineage = (each for each in cls.ancestors.values() if each.is_own)
        return any(
            self._program.initializers(each, False)
            or each.is_inner
            or any(c.java or c.failure for c in self._program.constructors(each))
            for each in lineage
        )

    def name_field(self, field: Variable, getter: Method | None = None) -> None:
        assert field.owner
        is_component = field in self._program.classes[field.owner].components
        name = self._spelled(forms.property_of(getter) if getter else field.name)
        name = (
            name.lower() if getter else identifier(field.name) if field.is_enum_constant else name
        )
        is_hidden = (getter or field).is_private and not is_component
        wanted = [_hidden(name)] if is_hidden else [name, *[_hidden(name)] * (not field.is_static)]
        field.python = self._claim(wanted, [field.owner], field.type if field.is_static else None)


def is_attribute(method: Method, program: Program) -> bool:
    """Whether it is a record's accessor that Python can do without."""
    is_supplied = (
        method.owner.kind == "record" and method.owner.is_own and method not in program.methods
    )
    return is_supplied and not method.overrides


def _choose_forms(facts: Facts) -> None:
    program, outside = facts.program, facts.library.outside
    classes = [cls for cls in program.classes if not outside.is_replaced(cls)]
    for root in (cls for cls in classes if forms.root_of(cls) is cls):
        methods = forms.objects_own_of(root, facts)
        is_pythons = facts.platform.package and methods and forms.can_be_dunders(methods, facts)
        for method in methods if methods and is_pythons else ():
            method.python = forms.DUNDERS[method.name]
        for cls in program.heirs[root] if methods == [] or is_pythons else ():
            cls.has_object_base = False
    if not facts.platform.package:
        return
    needed = forms.classes_as_values(facts)
    for cls in (cls for cls in classes if cls.kind in ("class", "enum")):
        for method, field in forms.find_attributes(cls, facts):
            method.attribute = field
        if cls.kind == "class" and forms.value_fields(cls, facts):
            cls.form = "dataclass"
        elif cls not in needed and forms.can_be_module(cls, facts):
            cls.form = "module"


def _keywords_in_shim(inherited: Method, facts: Facts) -> list[str]:
    place = facts.library.place(inherited.owner)
    function = getattr(place and place.python, override_name(inherited), None)
    if not inspect.isfunction(function):
        return []
    _, *parameters = inspect.signature(function).parameters.values()
    return [each.name if each.kind is each.POSITIONAL_OR_KEYWORD else "" for each in parameters]


def _name_parameters(method: Method, facts: Facts) -> None:
    """A caller in Python may name an argument, so an override keeps the names."""
    methods, family = facts.program.methods, facts.program.family_of[method]
    first = min(family, key=lambda each: (each.owner.is_own, len(each.owner.ancestors), str(each)))
    names = _keywords_in_shim(first, facts)
    if not any(names):
        first = min((x for x in family if x in methods), key=lambda x: len(x.owner.ancestors))
        is_snake_case = bool(first.owner.top.module)
        given = methods[first].parameters if first is not method else ()
        names = [local_name(each.name, is_snake_case) for each in given]
    for parameter, name in zip(methods[method].parameters, names, strict=False):
        parameter.inherited_name = name


def name_members(facts: Facts) -> None:
    program = facts.program
    classes = sorted(program.classes, key=lambda cls: len(cls.ancestors))
    for cls in classes:
        name = identifier(cls.simple_name or (cls.parents[-1].simple_name if cls.parents else ""))
        cls.python = _hidden(name) if cls.is_private or not cls.simple_name else name
    _choose_forms(facts)
    for root in (unit.declaration.cls for unit in program.units):
        moved = moved_classes(root, facts.statics.simple_enums)
        names = Counter(cls.python for cls in (root, *moved))
        for cls in moved:
            cls.is_global = names[cls.python] == 1
    namer, overloads = _Namer(facts), facts.overloads
    families = [x for x in program.families if not (x[0].attribute or is_attribute(x[0], program))]
    for family in families:
        namer.name_given(family)
    for method in (m for m in program.methods if m.attribute and m.returns != VOID):
        assert method.attribute
        namer.name_field(method.attribute, method)
    for group in sorted(overloads.sharing, key=lambda group: group[0].method.is_static):
        namer.name_overloads(group)
    for overload in overloads.apart:
        namer.name_overloads([overload], is_apart=True)
    for family in (x for x in families if not (x[0].python or x[0].is_constructor)):
        namer.name_methods([method for method in family if method.owner.is_own])
    for cls in classes:
        namer.name_constructors(cls)
        for field in (x.variable for x in program.declared(cls, n.FieldDecl)):
            if not field.python:
                namer.name_field(field)
    for method in program.methods:
        _name_parameters(method, facts)
