"""Types, classes, methods and variables. A symbol is one object wherever it is used."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

BITS = {"byte": 8, "short": 16, "char": 16, "int": 32, "long": 64}
BOXES = {
    "boolean": "java.lang.Boolean",
    "byte": "java.lang.Byte",
    "short": "java.lang.Short",
    "char": "java.lang.Character",
    "int": "java.lang.Integer",
    "long": "java.lang.Long",
    "float": "java.lang.Float",
    "double": "java.lang.Double",
}
_UNBOXED = {box: primitive for primitive, box in BOXES.items()}
ARRAY = "<array>"  # the class that javac makes up as the owner of an array's `clone`
Form = Literal["class", "dataclass", "module"]  # what a class is in Python
Constant = bool | int | float | str | None


@dataclass(frozen=True)
class Annotation:
    name: str  # its class's, with the package
    values: tuple[tuple[str, Any], ...] = ()  # of those given: a constant, a `Type` or a tuple
    is_kept: bool = False  # until run time

    def get(self, element: str) -> Any:
        return dict(self.values).get(element)


@dataclass(frozen=True)
class Type:
    """`name` is a primitive's, `[]`, or a class's binary name. A type variable has its bound's."""

    name: str
    arguments: tuple[Type, ...] = ()
    variable: str = ""
    cls: ClassInfo | None = field(default=None, compare=False, repr=False)
    plain: str = field(
        default="", compare=False
    )  # Python's own container, where that stands for it
    wildcard: str = field(default="", compare=False)  # `?`, `extends` or `super`, before its bound

    @property
    def is_primitive(self) -> bool:
        return self.name in BOXES

    @property
    def is_box(self) -> bool:
        return self.name in _UNBOXED

    @property
    def is_integral(self) -> bool:
        return self.name in BITS

    @property
    def is_floating(self) -> bool:
        return self.name in ("float", "double")

    @property
    def is_array(self) -> bool:
        return self.name == "[]"

    @property
    def element(self) -> Type:
        return self.arguments[0]

    @property
    def unboxed(self) -> Type:
        return Type(_UNBOXED[self.name]) if self.is_box else self

    @property
    def boxed(self) -> Type:
        return Type(BOXES[self.name]) if self.is_primitive else self

    def is_a(self, *names: str) -> bool:
        return self.cls.is_a(*names) if self.cls else self.name in names

    @property
    def erased(self) -> str:
        """As the JVM knows it."""
        return f"{self.element.erased}[]" if self.is_array else self.name

    def bound(self, variables: Mapping[str, Type]) -> Type:
        """With those types in the place of its type variables."""
        arguments = tuple(argument.bound(variables) for argument in self.arguments)
        return variables.get(self.variable) or replace(self, arguments=arguments)

    def parts(self) -> Iterator[Type]:
        yield self
        for argument in self.arguments:
            yield from argument.parts()

    def __str__(self) -> str:
        if self.is_array:
            return f"{self.element}[]"
        return self.variable or self.name.rpartition(".")[2].rpartition("$")[2]


BOOLEAN, CHAR, INT, LONG = map(Type, ("boolean", "char", "int", "long"))
FLOAT, DOUBLE, VOID, NULL = map(Type, ("float", "double", "void", "null"))
OBJECT, STRING = Type("java.lang.Object"), Type("java.lang.String")


@dataclass(eq=False, repr=False)
class ClassInfo:
    name: str
    package: str
    simple_name: str
    kind: str  # class, interface, enum, record or annotation_type
    nesting: str  # top_level, member, local or anonymous
    outer: ClassInfo | None = None
    is_static: bool = False
    is_final: bool = False
    is_own: bool = False
    is_abstract: bool = False
    is_private: bool = False
    is_public: bool = False
    library: str = ""  # the coordinate of the library that it is ported from, if it is
    home: str = ""  # the Python package in which its Java package lies
    annotations: tuple[Annotation, ...] = ()
    parents: tuple[ClassInfo, ...] = ()  # the superclass, then the interfaces
    parent_types: tuple[Type, ...] = ()  # of an own class: the same, with their type arguments
    type_variables: tuple[Type, ...] = ()
    methods: tuple[Method, ...] = ()  # of an own class, with those that javac supplies
    member_classes: tuple[ClassInfo, ...] = ()  # of an own class
    enum_fields: tuple[Variable, ...] = ()  # of an own enum: what its constants hold
    python: str = ""
    module: str = ""  # of a top-level class, where that does not follow from Java's names
    form: Form = "class"
    is_global: bool = False  # a member class that has a name in its module too
    has_object_base: bool = True  # which answers Python's protocols by `toString` and its kin
    has_rival_equals: bool = False  # one `equals` overrides another, for some of its objects

    @property
    def type_parameters(self) -> tuple[str, ...]:
        return tuple(each.variable for each in self.type_variables)

    @cached_property
    def ancestors(self) -> dict[str, ClassInfo]:
        """By name, with itself first."""
        return {self.name: self} | {n: c for p in self.parents for n, c in p.ancestors.items()}

    @cached_property
    def bindings(self) -> dict[ClassInfo, dict[str, Type]]:
        """For each of the program's classes above it, what that one's type variables stand for."""
        found: dict[ClassInfo, dict[str, Type]] = {}
        for parent in self.parent_types:
            if parent.cls and parent.cls.is_own:
                given = dict(zip(parent.cls.type_parameters, parent.arguments, strict=False))
                found[parent.cls] = given
                for above, variables in parent.cls.bindings.items():
                    found[above] = {name: type.bound(given) for name, type in variables.items()}
        return found

    def is_a(self, *names: str) -> bool:
        return any(name in self.ancestors for name in names)

    @property
    def type(self) -> Type:
        return Type(self.name, cls=self)

    @property
    def is_interface(self) -> bool:
        return self.kind in ("interface", "annotation_type")

    @property
    def is_inner(self) -> bool:
        """Whether it is a member whose objects each belong to one of the outer class."""
        return self.nesting == "member" and not self.is_static

    @property
    def path(self) -> list[ClassInfo]:
        """From the class that has a name of its own in Python, down to this one."""
        return [*self.outer.path, self] if self.outer and self.nesting == "member" else [self]

    @property
    def python_path(self) -> list[ClassInfo]:
        """The same, without a class that has become its module."""
        return [each for each in self.path if each.form != "module"]

    @property
    def top(self) -> ClassInfo:
        return self.outer.top if self.outer else self

    @property
    def is_reachable(self) -> bool:
        """Whether it is the program's own, and code that we never see can name it."""
        return self.is_own and not self.is_local and not any(cls.is_private for cls in self.path)

    @property
    def is_local(self) -> bool:
        return self.path[0].nesting != "top_level"

    def __str__(self) -> str:
        return ".".join(cls.simple_name or "(anonymous)" for cls in self.path)


@dataclass(eq=False, repr=False)
class Method:
    name: str
    owner: ClassInfo
    parameters: tuple[Type, ...]
    returns: Type
    is_static: bool = False
    is_varargs: bool = False
    is_abstract: bool = False
    is_private: bool = False
    is_public: bool = False  # or protected
    is_final: bool = False
    annotations: tuple[Annotation, ...] = ()
    type_parameters: tuple[str, ...] = ()  # of the program's own
    parameter_names: tuple[str, ...] = ()  # `arg0` and so on, where a jar has none
    overrides: list[Method] = field(default_factory=list)  # for the program's own
    python: str = ""
    attribute: Variable | None = None  # for a getter or a setter that Python does without
    short_for: Method | None = None  # the overload that serves for it, by default values
    rank: int | None = None  # among the overloads with its name in Python, if there are several
    position: int | None = None  # the same, among those of its class
    inherited: Method | None = None  # the overload for which a subclass declares it again

    @property
    def is_constructor(self) -> bool:
        return self.name == "<init>"

    @property
    def is_absorbed(self) -> bool:
        """Whether an attribute, a dataclass or a module leaves no need for it."""
        return bool(self.attribute) or (self.is_constructor and self.owner.form != "class")

    @property
    def is_exposed(self) -> bool:
        """Whether code that we never see can call it, itself or through what it overrides."""
        is_inherited = any(m.is_public and m.owner.is_reachable for m in self.overrides)
        return is_inherited or (self.is_public and self.owner.is_reachable)

    @property
    def is_overridable(self) -> bool:
        """By code that we never see."""
        is_fixed = self.is_static or self.is_final or self.is_constructor or self.owner.is_final
        return self.is_public and self.owner.is_reachable and not is_fixed

    @property
    def is_objects_own(self) -> bool:
        return (self.name, len(self.parameters)) in (
            ("equals", 1),
            ("hashCode", 0),
            ("toString", 0),
        )

    def __str__(self) -> str:
        if self.name == "<initializer>":
            return f"{'a static' if self.is_static else 'an'} initializer of {self.owner}"
        name = f"new {self.owner}" if self.is_constructor else f"{self.owner}.{self.name}"
        return f"{name}({', '.join(map(str, self.parameters))})"


@dataclass(eq=False, repr=False)
class Variable:
    """A field if it has an owner. One that a pass has made up takes any free name."""

    name: str
    type: Type = OBJECT
    owner: ClassInfo | None = None
    is_static: bool = False
    is_final: bool = False
    is_private: bool = False
    is_public: bool = False  # or protected
    annotations: tuple[Annotation, ...] = ()
    is_enum_constant: bool = False
    is_made_up: bool = False
    is_outside: bool = False  # a field that the JVM or a replacement gives
    constant: Constant = None
    python: str = ""
    inherited_name: str = ""  # of a parameter, in the method that its own overrides
    is_shared: bool = False  # an earlier local of its function has the same name in Python

    @property
    def is_settable(self) -> bool:
        """By code that we never see."""
        return bool(self.is_public and self.owner and self.owner.is_reachable and not self.is_final)

    def __str__(self) -> str:
        return f"{self.owner}.{self.name}" if self.owner else self.name


def made_up(name: str, type: Type = OBJECT) -> Variable:
    return Variable(name, type, is_made_up=True)


@dataclass(eq=False, repr=False)
class Label:
    """What a `break` or a `continue` aims at."""

    name: str = ""


Member = Method | Variable
