"""All the analyses of some classes. Each is made when it is first asked for."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from ..library.classes import Library
from ..model import nodes as n
from ..model.symbols import Method, Variable
from .comparisons import Comparisons
from .conventions import callable_methods, spread_methods
from .effects import Effects
from .failures import Failures
from .halves import Halves
from .indexes import Indexes
from .nulls import Nulls
from .overloads import Overloads
from .program import Program
from .ranges import Ranges
from .representations import Representations
from .setting import unset_fields
from .statics import Statics
from .writes import Writes


class Platform(NamedTuple):
    """What the Java was compiled with."""

    library: Library
    converts_operands_late: Callable[[], bool]  # of `+` on strings
    jdk: int
    has_scripts: bool = False  # each module with a `main` has a function to start it
    package: str = ""  # the Python library that it becomes, with names in Python's style


class Facts:
    def __init__(self, units: Sequence[n.Unit], platform: Platform) -> None:
        self._units, self.platform, self.library = units, platform, platform.library

    @cached_property
    def program(self) -> Program:
        return Program(self._units)

    @cached_property
    def effects(self) -> Effects:
        return Effects(self.program)

    @cached_property
    def writes(self) -> Writes:
        return Writes(self.program)

    @cached_property
    def unset_fields(self) -> set[Variable]:
        return unset_fields(self.program)

    @cached_property
    def comparisons(self) -> Comparisons:
        return Comparisons(self.program, self.effects)

    @cached_property
    def ranges(self) -> Ranges:
        return Ranges(self.program, self.unset_fields, self.comparisons)

    @cached_property
    def nulls(self) -> Nulls:
        """With those that any caller may pass. These decide what is checked."""
        return Nulls(self.program, self.unset_fields, is_open=True)

    @cached_property
    def own_nulls(self) -> Nulls:
        """Only those that the program makes or expects."""
        return Nulls(self.program, self.unset_fields, is_open=False)

    @cached_property
    def shown_nulls(self) -> Nulls:
        """Where `| None` is written. A final field has none for the time before it is set."""
        return Nulls(self.program, {x for x in self.unset_fields if not x.is_final}, is_open=False)

    @cached_property
    def failures(self) -> Failures:
        return Failures(self.program, self.own_nulls)

    @cached_property
    def halves(self) -> Halves:
        return Halves(self.program)

    @cached_property
    def callables(self) -> set[Method]:
        return callable_methods(self.program, self.library)

    @cached_property
    def spread(self) -> set[Method]:
        return spread_methods(self.program, self.indexes, self.own_nulls)

    @cached_property
    def statics(self) -> Statics:
        return Statics(self.program, self.effects)

    @cached_property
    def overloads(self) -> Overloads:
        return Overloads(self)

    @cached_property
    def indexes(self) -> Indexes:
        return Indexes(self.program, self.ranges, self.effects, self.comparisons)

    @cached_property
    def representations(self) -> Representations:
        return Representations(self)
