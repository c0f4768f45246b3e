"""The Python name of each class, method and field. Overloads gain their parameters' types."""

from __future__ import annotations

import keyword
import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterator
from itertools import chain, count

from ..._runtime.api import JavaEnum
from ..library.classes import Library, is_modelled
from ..library.inheritance import override_name
from ..model import nodes as n
from ..model.symbols import ClassInfo, Method, Type
from ..testing import junit
from .program import Program, delegates, is_main

INITIALIZED = "initialized"
_OURS = {
    INITIALIZED,
    "_outer",
    "_boxes",
    "_listed",
    "_constants",
    "_ordinal",
    "_initialize",
    "_new",
}
_ENUMS = {"value", "constant", "mro", "name", "ordinal", "values", "valueOf"}


def identifier(java: str) -> str:
    fits = (f"_{c}".isidentifier() and unicodedata.normalize("NFKC", c) == c for c in java)
    name = "".join(
        c if ok else "_" if c == "$" else f"_u{ord(c):04x}"
        for c, ok in zip(java, fits, strict=True)
    )
    name = f"u{name}" if name.startswith("__") else name  # or Python would mangle it
    return f"{name}_" if keyword.iskeyword(name) else name


def can_name_a_constant(java: str) -> bool:
    """Of an `enum.Enum`, where the attribute's name is also the constant's."""
    is_taken = java in _OURS | _ENUMS or hasattr(JavaEnum, java) or java.startswith("_")
    return identifier(java) == java and not is_taken


def free_name(wanted: str, taken: Container[str]) -> str:
    return next(name for name in _variants(wanted) if name not in taken)


def _variants(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name}{number}" for number in count(2))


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


class _Namer:
    def __init__(self, program: Program, library: Library) -> None:
        self._program, self._library = program, library
        self._heirs = defaultdict[ClassInfo, list[ClassInfo]](list)
        for cls in program.classes:
            for ancestor in cls.ancestors.values():
                self._heirs[ancestor].append(cls)
        # What each class has under each name: its own members and all that it inherits.
        self._taken = {cls: set[str]() for cls in program.classes}
        self._reserved = {cls: self._inherited(cls) for cls in program.classes}
        self._by_name = {cls: defaultdict[str, list[Method]](list) for cls in program.classes}
        for cls in program.classes:
            for method in (m for ancestor in cls.ancestors.values() for m in ancestor.methods):
                self._by_name[cls][method.name].append(method)

    def _inherited(self, cls: ClassInfo) -> set[str]:
        places = filter(None, map(self._library.place, cls.ancestors.values()))
        names = {name for place in places for name in dir(place.python)}
        names.update(*map(self._library.outside.names_in, cls.ancestors.values()))
        return names | _OURS | (_ENUMS if cls.is_a("java.lang.Enum") else set())

    def _claim(self, wanted: str, owners: list[ClassInfo], is_inherited: bool = False) -> str:
        classes = {heir for owner in owners for heir in self._heirs[owner]}

        def is_free(name: str) -> bool:
            return not any(name in self._taken[c] or name in self._reserved[c] for c in classes)

        choices = chain([wanted], _variants(f"{wanted}_"))
        name = wanted if is_inherited else next(filter(is_free, choices))
        for cls in classes:
            self._taken[cls].add(name)
        return name

    def _family(self, method: Method) -> frozenset[Method]:
        """Those that must share its name, since they override each other."""
        found, waiting = {method}, [method]
        while waiting:
            current = waiting.pop()
            own = self._program.overriders.get(current, []) if current.owner.is_own else []
            waiting += (new := {*current.overrides, *own} - found)
            found |= new
        return frozenset(found)

    def name_method(self, method: Method) -> None:
        family = self._family(method)
        own = [member for member in family if member.owner.is_own]
        of_library = (m for m in family if self._library.place(m.owner) or _is_of_jdk(m))
        given = next(
            chain(of_library, (m for m in family if m.python and not m.owner.is_own)), None
        )
        is_supplied = method.owner.kind == "enum" and method not in self._program.methods
        rivals = {
            rival
            for member in own
            for heir in self._heirs[member.owner]
            for rival in self._by_name[heir][method.name]
        } - family
        wanted = identifier(method.name)
        is_plainest = all(len(rival.parameters) > len(method.parameters) for rival in rivals)
        is_hiding = method.is_static and all(
            r.is_static and r.owner is not method.owner for r in rivals
        )
        owners = [member.owner for member in own]
        if given:
            wanted = override_name(given)
        elif not (is_plainest or is_supplied or is_main(method) or is_hiding):
            wanted = f"{method.name.replace('$', '_')}_{suffix_of(method)}"
        is_fixed = bool(given) or is_supplied or is_main(method) or (is_hiding and bool(rivals))
        if (
            not given
            and any(wanted in self._reserved[owner] for owner in owners)
            and method.parameters
        ):
            wanted = wanted if is_fixed else f"{wanted}_{suffix_of(method)}"
        if any(junit.has_tests(heir) for owner in owners for heir in self._heirs[owner]):
            wanted = _for_pytest(wanted, any(map(junit.is_test, own)))
        name = self._claim(identifier(wanted), owners, is_fixed)
        for member in own:
            member.python = name

    def name_constructors(self, cls: ClassInfo) -> None:
        constructors = self._program.constructors(cls)
        canonical = [c.type for c in self._program.classes[cls].components]
        ranked = sorted(
            constructors,
            key=lambda c: (
                [*c.method.parameters] != canonical if cls.kind == "record" else delegates(c)
            ),
        )
        for declared in ranked:
            is_first, method = declared is ranked[0], declared.method
            if any(map(junit.is_run, self._heirs[cls])) and self._has_work(cls):
                is_first = False  # pytest runs no class that has an `__init__`
            method.python = (
                "__init__" if is_first else self._claim(f"of_{suffix_of(method)}", [cls])
            )

    def _has_work(self, cls: ClassInfo) -> bool:
        """Whether making one of its objects takes more than Python does by itself."""
        lineage = (each for each in cls.ancestors.values() if each.is_own)
        return any(
            self._program.initializers(each, False)
            or each.is_inner
            or any(c.java or c.failure for c in self._program.constructors(each))
            for each in lineage
        )

    def name_fields(self, cls: ClassInfo) -> None:
        has_library_base = any(
            not a.is_own and not a.is_interface and a.package != "java.lang"
            for a in cls.ancestors.values()
        )
        for variable in (field.variable for field in self._program.declared(cls, n.FieldDecl)):
            wanted = identifier(variable.name)
            if (
                variable.is_static
                and wanted not in self._reserved[cls]
                and not self._has_method(cls, wanted)
            ):
                variable.python = self._claim(
                    wanted, [cls], is_inherited=not self._has_instance_field(cls, wanted)
                )
                continue
            is_taken = any(wanted in self._taken[heir] for heir in self._heirs[cls])
            is_hidden = is_taken and not has_library_base and not wanted.startswith("_")
            variable.python = self._claim(f"_{wanted}" if is_hidden else wanted, [cls])

    def _has_method(self, cls: ClassInfo, name: str) -> bool:
        return any(self._by_name[heir].get(name) for heir in self._heirs[cls])

    def _has_instance_field(self, cls: ClassInfo, name: str) -> bool:
        family = {a for heir in self._heirs[cls] for a in heir.ancestors.values() if a.is_own}
        fields = (f.variable for a in family for f in self._program.declared(a, n.FieldDecl))
        return any(field.name == name and not field.is_static for field in fields)


def is_attribute(method: Method, program: Program) -> bool:
    """Whether it is a record's accessor that Python can do without."""
    is_supplied = (
        method.owner.kind == "record" and method.owner.is_own and method not in program.methods
    )
    return is_supplied and not method.overrides


def name_members(program: Program, library: Library) -> None:
    namer = _Namer(program, library)
    classes = sorted(program.classes, key=lambda cls: len(cls.ancestors))
    for cls in classes:
        parent = cls.parents[-1].simple_name if cls.parents else ""
        cls.python = identifier(cls.simple_name) if cls.simple_name else f"_{identifier(parent)}"
    methods = [m for cls in classes for m in cls.methods if not is_attribute(m, program)]
    for method in sorted(methods, key=lambda m: all(other.owner.is_own for other in m.overrides)):
        if not method.python:
            namer.name_method(method)
    for cls in classes:
        namer.name_constructors(cls)
        namer.name_fields(cls)
