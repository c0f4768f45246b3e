"""What is known at one place of the code: its variables, and what may be thrown there."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from .class_names import ClassNames
from .library import Member, is_checked, is_subtype
from .syntax import Node, Refusal
from .types import VOID, Type
from .values import Frame


@dataclass(eq=False)
class Variable:
    name: str
    type: Type
    is_final: bool = False
    constant: Any = None
    home: Frame | None = None  # for a static field


@dataclass
class Method:
    member: Member
    call: Callable[..., Any] = print  # until its body is made


@dataclass
class Unit:
    """What all methods of a program share. `running` is the statement or call that runs now."""

    classes: ClassNames
    name: str = ""
    fields: dict[str, Variable] = field(default_factory=dict)
    statics: Frame = field(default_factory=dict)
    methods: dict[str, list[Method]] = field(default_factory=dict)
    warnings: list[tuple[Node, str]] = field(default_factory=list)
    variable_types: dict[str, Type] = field(default_factory=dict)
    running: Node | None = None


class Scope:
    """That of one method. `unassigned` has the variables that may have no value yet."""

    def __init__(self, unit: Unit, result: Type = VOID) -> None:
        self.unit, self.result = unit, result
        self.variables: dict[str, Variable] = {}
        self.unassigned: set[Variable] = set()
        self.thrown: list[tuple[Node, Type]] = []

    def find(self, name: str) -> Variable | None:
        return self.variables.get(name) or self.unit.fields.get(name)

    def declare(self, node: Node, variable: Variable) -> None:
        if variable.name in self.variables:
            raise Refusal(node, f"variable {variable.name} is already defined")
        if variable.type == VOID:
            raise Refusal(node, "'void' type not allowed here")
        self.variables[variable.name] = variable
        self.unit.variable_types[variable.name] = variable.type

    @contextmanager
    def block(self) -> Iterator[None]:
        outer = dict(self.variables)
        yield
        self.variables = outer

    @contextmanager
    def perhaps(self) -> Iterator[None]:
        """For code that may not run, so that what it assigns does not count afterwards."""
        before = set(self.unassigned)
        yield
        self.unassigned = before

    def require_declared(self, declared: tuple[Type, ...]) -> None:
        for node, type in self.thrown:
            if is_checked(type) and not any(is_subtype(type, each) for each in declared):
                problem = f"unreported exception {type}; must be caught or declared to be thrown"
                raise Refusal(node, problem)
