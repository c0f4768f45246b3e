"""Finds the Python class for a class of the JDK, of protobuf or of a schema."""

from __future__ import annotations

import copy
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from ..._grpc.exports import GRPC_EXPORTS
from ..._jdk.exports import JDK_EXPORTS
from ..._runtime.api import EXPORTS, Layout, Pool, ServiceSpec, Spec, class_of, naming, pools
from ..model.building import named
from ..model.nodes import Attribute, Call, Expr, Field, Imported
from ..model.problems import Unsupported
from ..model.symbols import ClassInfo, Member, Type

PROTOBUF = "com.google.protobuf"
LACKING = "the shim does not have it. Pass --bridge or --replacements"
# Classes between which Java programs need not tell, as one Python class serves them all.
_SERVED_BY = {
    f"{PROTOBUF}.{java}": f"{PROTOBUF}.{python}"
    for python, names in {
        "Message": "AbstractMessage AbstractMessageLite GeneratedMessage GeneratedMessageV3",
        "MessageOrBuilder": "MessageLiteOrBuilder",
        "Extension": "ExtensionLite GeneratedMessage$GeneratedExtension",
        "ProtocolMessageEnum": "Internal$EnumLite",
        "Message$Builder": "MessageLite$Builder",
    }.items()
    for java in names.split()
}
TEST_RULES = ("org.junit.rules.TemporaryFolder", "org.junit.rules.ExpectedException")
TEST_ACTIONS = (
    *("org.junit.function.ThrowingRunnable", "org.junit.jupiter.api.function.Executable"),
    "org.junit.jupiter.api.function.ThrowingSupplier",
    "org.assertj.core.api.ThrowableAssert$ThrowingCallable",
)
_GRPCS_OWN = [[], *([name] for name in "inprocess netty okhttp protobuf stub util".split())]


@dataclass(frozen=True)
class Place:
    module: str
    path: tuple[str, ...]
    python: Any
    is_generated: bool

    @property
    def expression(self) -> Expr:
        found: Expr = Imported(self.module, self.path[0])
        for name in self.path[1:]:
            found = Attribute(found, name, is_fixed=True)
        return found


def is_grpcs(cls: ClassInfo) -> bool:
    """Not by its prefix alone, since users' programs often start from `io.grpc.examples`."""
    return cls.package.startswith("io.grpc") and cls.package.split(".")[2:3] in _GRPCS_OWN


def is_modelled(cls: ClassInfo) -> bool:
    return (
        is_grpcs(cls)
        or cls.name in TEST_ACTIONS
        or cls.name.startswith(
            ("java.", "javax.", f"{PROTOBUF}.", "com.google.common.", "org.slf4j.")
        )
    )


def missing(cls: ClassInfo, what: object = "", has_class: bool = False) -> Unsupported:
    """Says why `what`, a member of `cls` or else the class, has no Python."""
    name = cls.name.replace("$", ".")
    is_for_tests = cls.name.startswith(
        ("junit.", "org.junit.", "org.hamcrest.", "org.assertj.", "org.testng.")
    )
    reason = "it is from a library. Pass --port-library, --bridge or --replacements"
    if is_modelled(cls) or is_for_tests:
        reason = LACKING
    return Unsupported(
        f"{f'{what} of {cls.package}' if what else name}: {reason}",
        str(what) if has_class else name,
    )


def array_class(type: Type) -> Expr:
    element = type.element
    return named(f"java:{element.name.capitalize() if element.is_primitive else ''}Array")


class Outside:
    """What stands for the classes and members that the shim lacks. Here nothing does."""

    late_module = ""  # one that may import the port, and so is imported only inside functions

    def has(self, cls: ClassInfo) -> bool:
        return False

    def is_in_jvm(self, cls: ClassInfo) -> bool:
        return False

    def is_replaced(self, symbol: ClassInfo | Member) -> bool:
        return False

    def place(self, cls: ClassInfo) -> Place | None:
        return None

    def names_in(self, cls: ClassInfo) -> set[str]:
        """Of those of its methods that the program uses."""
        return set()

    def check_test_for(self, cls: ClassInfo) -> None:
        """Refuses an `instanceof` that could give the wrong answer."""

    def call(self, call: Call, target: Expr | None, arguments: Sequence[Expr]) -> Expr | None:
        """None for a call that is the shim's to make or to refuse."""
        return None

    def field(self, node: Field) -> tuple[Expr, str]:
        """The class that has it, and its name there."""
        assert node.variable.owner
        raise missing(node.variable.owner, node.variable)


class Library:
    outside = Outside()

    def __init__(self, schemas: Sequence[Pool], prefix: str = "") -> None:
        """The first schema that has a class gives it. `prefix` holds the user's own."""
        self._schemas, self._prefix = schemas, prefix
        self._own = {
            (naming.java_package(file), name): spec
            for pool in schemas
            if not isinstance(pool, pools.BundledPool)
            for members in (naming.service_members, naming.package_members)
            for file in pool.files()
            for name, spec in members(file).items()
        }
        self.set_aside = set[str]()  # classes that we have in part, and so take from the JVM whole
        self._places: dict[str, Place | None] = {}

    def _spec(self, package: str, name: str) -> Spec | None:
        if spec := self._own.get((package, name)):
            return spec
        for pool in self._schemas:
            if isinstance(pool, pools.BundledPool) and name in pool.package_index(package):
                return naming.package_members(pool.file(pool.package_index(package)[name]))[name]
        return None

    def _top(self, package: str, name: str) -> Place | None:
        if name in (EXPORTS | JDK_EXPORTS | GRPC_EXPORTS).get(package, ()):
            module = f"shim.{package}"
            return Place(module, (name,), getattr(import_module(module), name), False)
        if spec := self._spec(package, name):
            prefix = self._prefix if (package, name) in self._own else ""
            module = f"{prefix}.{naming.python_package(spec)}".lstrip(".")
            return Place(module, (name,), class_of(spec, name), True)
        return None

    def _find(self, binary_name: str, package: str) -> Place | None:
        names = binary_name.removeprefix(f"{package}." if package else "").split("$")
        top, *nested = map(naming.python_name, names)
        if (place := self._top(package, top)) is None:
            return None
        python = place.python
        for name in nested:
            if not isinstance(python := getattr(python, name, None), type):
                return None
        return Place(place.module, (top, *nested), python, place.is_generated)

    def is_set_aside(self, cls: ClassInfo | None) -> bool:
        return bool(cls and self.set_aside and cls.is_a(*self.set_aside))

    def place(self, cls: ClassInfo | None) -> Place | None:
        if cls is None or cls.is_own or self.is_set_aside(cls):
            return None
        if cls.name in (*TEST_ACTIONS, *TEST_RULES):
            return Place(
                "shim.junit",
                (name := cls.simple_name,),
                getattr(import_module("shim.junit"), name),
                False,
            )
        if cls.name not in self._places:
            outer, _, nested = cls.name.partition("$")
            served = f"{_SERVED_BY.get(outer, outer)}${nested}".rstrip("$")
            self._places[cls.name] = self._find(_SERVED_BY.get(cls.name, served), cls.package)
        return self._places[cls.name]

    def required(self, cls: ClassInfo) -> Place:
        if place := self.place(cls) or self.stand_in(cls):
            return place
        raise missing(cls)

    def stand_in(self, cls: ClassInfo | None) -> Place | None:
        return self.outside.place(cls) if cls else None

    def with_outside(self, outside: Outside) -> Library:
        (twin := copy.copy(self)).outside = outside
        return twin

    def packages(self) -> dict[str, str]:
        """The Python package of each of the user's schema, and of each other that was asked for."""
        found = {
            package: self._top(package, name) for package, name in dict(list(self._own)).items()
        }
        found |= {
            name.rpartition(".")[0]: x for name, x in self._places.items() if x and x.is_generated
        }
        return {package: place.module for package, place in sorted(found.items()) if place}

    def layout_of(self, cls: ClassInfo) -> Layout | None:
        """For a generated message, its builder, or the interface of both."""
        name = cls.name.removesuffix("$Builder")
        for each in (name, name.removesuffix("OrBuilder")) if self.is_generated(cls) else ():
            place = self._find(each, cls.package)
            if isinstance(layout := getattr(place and place.python, "_layout", None), Layout):
                return layout
        return None

    def is_service(self, cls: ClassInfo) -> bool:
        """Whether it is the class that gRPC generates for a service, or is inside that."""
        spec = self._spec(cls.package, naming.python_name(cls.top.simple_name))
        return isinstance(spec, ServiceSpec)

    def is_generated(self, cls: ClassInfo | None) -> bool:
        return bool((place := self.place(cls)) and place.is_generated)
