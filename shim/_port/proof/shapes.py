"""The ways to make a value of each type on both sides."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from ..back.annotations import function_shape
from ..library.classes import PROTOBUF
from ..library.traits import BUILDER, MESSAGE, is_functional, is_vague
from ..model import nodes as n
from ..model.symbols import (
    BOOLEAN,
    DOUBLE,
    INT,
    LONG,
    OBJECT,
    STRING,
    VOID,
    ClassInfo,
    Method,
    Type,
    Variable,
)
from ..testing import junit
from .comparing import DESCRIPTORS
from .hazards import Hazards
from .library_shapes import CONSTANTS, CONTAINERS, MAKERS
from .python_side import Address
from .recipes import Callee
from .subject import Subject, key_of

_ANY_MESSAGE = f"{PROTOBUF}.DescriptorProtos$UninterpretedOption"  # the same in each release
_MOST_MESSAGES, _DEEPEST_TYPE = 6, 4
Bindings = Mapping[str, Type]


class Way(NamedTuple):
    """`form` is a recipe's, or `shape` for whatever its one part makes."""

    form: str
    type: str = ""
    parts: tuple[str, ...] = ()  # the keys of the shapes of its elements or its results
    names: tuple[str, ...] = ()  # of the constants
    callee: Callee | None = None
    steps: tuple[Callee, ...] = ()

    @property
    def needs(self) -> tuple[str, ...]:
        """The shapes without which it cannot be made. A collection can be empty."""
        return (
            self.callee.parameters if self.callee else () if self.form == "elements" else self.parts
        )


def _bound(type: Type, bindings: Bindings) -> Type:
    if type.variable:  # a text fits `Object` and `Comparable`
        return bindings.get(type.variable) or (
            STRING
            if is_vague(type) and str(replace(type, variable="")) != "Number"
            else replace(type, variable="")
        )
    return replace(type, arguments=tuple(_bound(each, bindings) for each in type.arguments))


def _key(type: Type) -> str:
    if type.is_array:
        return f"{_key(type.element)}[]"
    return type.name + (f"<{','.join(map(_key, type.arguments))}>" if type.arguments else "")


def _has_variables(method: Method) -> bool:
    return any(part.variable for type in method.parameters for part in type.parts())


def _result_of(type: Type) -> Type | None:
    """For a functional interface of the JDK."""
    if shape := function_shape(type):
        return shape[1]
    name = str(type).removeprefix("Obj")
    if name.endswith(("Predicate", "Consumer")):
        return BOOLEAN if name.endswith("Predicate") else VOID
    kinds = (
        Type(kind.lower())
        for kind in ("Int", "Long", "Double", "Boolean")
        if f"To{kind}" in name or (name.startswith(kind) and "Function" not in name)
    )
    return next(kinds, type.arguments[-1] if type.arguments else None)


class Shapes:
    def __init__(self, subject: Subject, hazards: Hazards) -> None:
        self._subject, self._hazards = subject, hazards
        self._facts, self._program, self._python = subject.facts, subject.program, subject.python
        self.ways: dict[str, list[Way]] = {}
        self.addresses = {
            _ANY_MESSAGE: Address(f"shim.{PROTOBUF}", ("DescriptorProtos", "UninterpretedOption"))
        }
        self.functions: dict[
            str, str
        ] = {}  # the method of each interface for which no callable stands
        for cls in subject.message_types.values():
            self._note_address(cls)

    def _note_address(self, cls: ClassInfo) -> bool:
        place = self._facts.library.place(cls)
        address = (
            self._python.of_class(cls)
            if cls.is_own
            else place and Address(place.module, place.path)
        )
        if address:
            self.addresses[cls.name] = address
        return bool(address)

    def _shape(self, key: str, ways: Iterator[Way] | list[Way]) -> str:
        if key not in self.ways:
            self.ways[key] = []  # for a class that holds one of its own kind
            self.ways[key] = list(ways)
        return key

    def of(self, type: Type) -> str:
        return self._shape(_key(type), self._ways(type))

    def _ways(self, type: Type) -> Iterator[Way]:
        cls = type.cls
        if len(list(type.parts())) > 2 * _DEEPEST_TYPE:
            return
        if type.unboxed.is_primitive:
            yield Way(type.unboxed.name, type.name)
        elif type.is_array:
            is_bytes = type.element.name == "byte"
            yield (
                Way("bytes") if is_bytes else Way("elements", type.erased, (self.of(type.element),))
            )
        elif type == STRING or is_vague(type):
            numbers = [Way(each.name, OBJECT.name) for each in (INT, LONG, DOUBLE)]
            yield from numbers if str(type) in ("Number", "Object") else ()
            yield from [Way("string")] * (str(type) != "Number")
            yield from self._objects() if type == OBJECT else ()
        elif cls and cls.is_own:
            yield from self._of_own(type, cls)
        elif cls and (cls.package.startswith(PROTOBUF) or self._facts.library.is_generated(cls)):
            yield from self._of_protobuf(cls)
        elif cls:
            yield from self._of_jdk(type, cls)

    def _objects(self) -> Iterator[Way]:
        """With each class for which the program tests."""
        yield Way("boolean")
        tested = {
            _key(t): t
            for test in self._program.all(n.InstanceOf)
            for t in [_bound(test.tested, {})]
        }
        for type in (type for type in tested.values() if type != OBJECT):
            is_box = type.is_box
            yield (
                Way(type.unboxed.name, OBJECT.name)
                if is_box
                else Way("shape", parts=(self.of(type),))
            )

    def _named(self, name: str) -> str:
        """For a parameter of one of the library's makers."""
        if name in MAKERS:
            return self._shape(name, self._made(name))
        if name == "a message":
            return self._shape(name, [Way("message", each) for each in self._message_names()])
        if name in ("bytes", "path"):
            return self._shape(name, [Way("bytes")] if name == "bytes" else [Way("string", "path")])
        return self.of(STRING if name == STRING.name else Type(name))

    def _made(self, name: str) -> Iterator[Way]:
        parameters = tuple(map(self._named, MAKERS[name].parameters))
        yield Way("call", callee=MAKERS[name]._replace(parameters=parameters))

    def _message_names(self) -> list[str]:
        names = (name for name in self._subject.message_types if not name.startswith(DESCRIPTORS))
        return list(names)[:_MOST_MESSAGES] or [_ANY_MESSAGE]

    def _of_protobuf(self, cls: ClassInfo) -> Iterator[Way]:
        library, is_builder = self._facts.library, cls.is_a(BUILDER)
        name = cls.name.removesuffix("$Builder").removesuffix("OrBuilder")
        if cls.name in MAKERS:
            yield from self._made(cls.name)
        elif library.is_generated(cls) and cls.kind == "enum" and self._note_address(cls):
            constants = library.required(cls).python.values()
            yield Way("constant", cls.name, names=tuple(each.name() for each in constants))
        elif cls.is_a(MESSAGE, f"{MESSAGE}OrBuilder"):
            is_general = name.removeprefix(f"{PROTOBUF}.") in (
                "Message",
                "MessageLite",
                "AbstractMessage",
            )
            for each in self._message_names() if is_general else [name] * (name in self.addresses):
                message = self._shape(each, [Way("message", each)]) if is_builder else ""
                maker = Callee(MESSAGE, "toBuilder", (), (message,))
                yield Way("call", callee=maker) if is_builder else Way("message", each)

    def _of_jdk(self, type: Type, cls: ClassInfo) -> Iterator[Way]:
        name, held = cls.name, type.arguments or (OBJECT, OBJECT)
        if name in CONTAINERS:
            made = CONTAINERS[name]
            # What is hashed or sorted must be so in the same way on both sides.
            first = STRING if made.endswith(("Set", "Map")) and is_vague(held[0]) else held[0]
            parts = [first, held[-1]] if made.endswith("Map") else [first]
            yield Way("elements", made, tuple(map(self.of, parts)))
        elif name == "java.util.Optional":
            yield Way(
                "call",
                callee=Callee(
                    name, "empty", (), (), Address("shim.java.util", ("Optional", "empty"))
                ),
            )
            address = Address("shim.java.util", ("Optional", "of"))
            yield Way(
                "call", callee=Callee(name, "of", (OBJECT.name,), (self.of(held[0]),), address)
            )
        elif name in ("java.util.Iterator", "java.util.stream.Stream"):
            elements = Way("elements", "java.util.ArrayList", (self.of(held[0]),))
            source = self._shape(f"source of {_key(type)}", [elements])
            yield Way(
                "call", callee=Callee("java.util.Collection", str(type).lower(), (), (source,))
            )
        elif name == "java.util.Comparator":
            for order in (
                ("naturalOrder", "reverseOrder") if held[0] == STRING or held[0].is_box else ()
            ):
                address = Address("shim.java.util", ("Comparator", order))
                yield Way("call", callee=Callee(name, order, (), (), address))
        elif is_functional(cls) and (result := _result_of(type)):
            yield Way("function", name, () if result == VOID else (self.of(result),))
        elif name in CONSTANTS:
            yield Way("constant", CONSTANTS[name][0], names=CONSTANTS[name][1])
        elif name in MAKERS:
            yield from self._made(name)

    def _is_callable(self, method: Method) -> bool:
        return method not in self._hazards.unsafe and method not in self._hazards.unknown

    def _of_own(self, type: Type, cls: ClassInfo) -> Iterator[Way]:
        bindings = dict(zip(cls.type_parameters, type.arguments, strict=False))
        for heir in self._program.classes:
            # We cannot tell which type arguments a subclass has given.
            if heir is cls or (heir.is_a(cls.name) and not cls.type_parameters):
                yield from self._objects_of(heir, bindings if heir is cls else {})
        abstract = [m for each in cls.ancestors.values() for m in each.methods if not m.is_static]
        if cls.is_interface and not cls.parents and len(abstract) == 1 and self._note_address(cls):
            if abstract[0] not in self._facts.callables:
                self.functions[cls.name] = abstract[0].python
            result = _bound(abstract[0].returns, bindings)
            yield from [
                Way("function", cls.name, () if result == VOID else (self.of(result),))
            ] * abstract[0].is_abstract

    def _objects_of(self, cls: ClassInfo, bindings: Bindings) -> Iterator[Way]:
        """Of this very class."""
        if (
            cls.is_local
            or cls.form == "module"
            or junit.has_tests(cls)
            or not self._note_address(cls)
        ):
            return
        if cls.kind == "enum":
            fields = (each.variable for each in self._program.declared(cls, n.FieldDecl))
            names = tuple(field.name for field in fields if field.is_enum_constant)
            yield from [Way("constant", cls.name, names=names)] * bool(names)
        elif not (cls.is_abstract or cls.is_interface):
            steps = tuple(self._steps(cls, bindings))
            for each in self._program.constructors(cls):
                if self._is_callable(each.method) and (maker := self.callee(each.method, bindings)):
                    yield Way("call", callee=maker, steps=steps)

    def _steps(self, cls: ClassInfo, bindings: Bindings) -> Iterator[Callee]:
        methods = [m for each in cls.ancestors.values() for m in each.methods if not m.is_static]
        overridden = {other for method in methods for other in method.overrides}
        for method in methods:
            is_typed = method.owner is cls or not _has_variables(method)
            is_open = not (method.is_private or method.is_abstract or method in overridden)
            if (
                is_typed
                and is_open
                and self._facts.effects.may_change(method)
                and self._is_callable(method)
            ):
                yield from filter(None, [self.callee(method, bindings)])

    def _receivers(self, method: Method) -> Iterator[Way]:
        """The objects on which a call runs this very method."""
        cls, overriders = method.owner, self._program.overriders.get(method, ())
        for heir in (each for each in self._program.classes if each.is_a(cls.name)):
            is_typed = heir is cls or not _has_variables(method)
            has_bodies = heir.kind == "enum" and any(x.owner.is_a(heir.name) for x in overriders)
            if is_typed and not (has_bodies or any(heir.is_a(x.owner.name) for x in overriders)):
                yield from self._objects_of(heir, {})

    def _parameter(self, variable: Variable, bindings: Bindings, is_spread: bool) -> str:
        key = self.of(_bound(variable.type, bindings))
        if is_spread or not self._facts.own_nulls.is_nullable(variable):
            return key
        return self._shape(f"{key}?", [*[Way("shape", parts=(key,))] * 4, Way("null")])

    def _address(self, method: Method) -> Address | None:
        found, home = self._python.of_method(method), self._python.of_class(method.owner)
        if method.attribute or (method.is_constructor and method.python.startswith("__")):
            return home and home._replace(overload=found.address.overload if found else None)
        return found and found.address

    def callee(self, method: Method, bindings: Bindings | None = None) -> Callee | None:
        """Without `bindings` it is the method on trial, whose receiver is a parameter too."""
        cls, declared = method.owner, self._program.methods.get(method)
        if declared is None or not (address := self._address(method)):
            return None
        is_spread, last = method in self._facts.spread, declared.parameters[-1:]
        keys = [
            self._parameter(x, bindings or {}, is_spread and x in last) for x in declared.parameters
        ]
        types = [each.erased for each in method.parameters]
        if method.is_constructor and cls.is_inner and cls.outer:
            keys, types = [self.of(cls.outer.type), *keys], [cls.outer.name, *types]
        elif bindings is None and not (method.is_static or method.is_constructor):
            keys.insert(0, self._shape(f"receiver of {key_of(method)}", self._receivers(method)))
        hazards = method in self._hazards.on_files, method in self._hazards.stateful
        callee = Callee(cls.name, method.name, (*types,), (*keys,), address, is_spread, *hazards)
        return callee._replace(attribute=method.attribute.python) if method.attribute else callee


def heights(ways: Mapping[str, list[Way]]) -> dict[str, int]:
    """How deep the plainest recipe of each shape is. A shape that has none is left out."""
    found: dict[str, int] = {}
    while new := [
        key
        for key, options in ways.items()
        if key not in found and any(found.keys() >= set(way.needs) for way in options)
    ]:
        found |= dict.fromkeys(new, max(found.values(), default=-1) + 1)
    return found
