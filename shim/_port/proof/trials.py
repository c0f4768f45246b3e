"""What the process that makes the generated calls is given, and what it finds."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from ..model.symbols import Constant
from .describing import OwnClass
from .marking import Mark
from .python_side import Address
from .recipes import Callee
from .shapes import Way


@dataclass(frozen=True)
class Trial:
    """Of one method."""

    callee: Callee
    constants: list[Constant]  # its own, and those of what it calls
    statics: dict[str, Address]
    points: set[Mark]  # those that have not run yet
    is_by_chance: bool


@dataclass(frozen=True)
class Job:
    java: list[str]  # the command that starts the replayer
    is_ours: bool
    files: list[str]  # of the port
    classes: dict[str, OwnClass]
    addresses: dict[str, Address]
    functions: dict[str, str]
    ways: dict[str, list[Way]]
    seeds: dict[str, list[Any]]
    constants: list[Constant]
    trials: list[Trial]


@dataclass
class Calls:
    agreed: int = 0
    thrown: int = 0  # of those
    blind: int = 0  # whose result could not be compared
    skipped: int = 0  # which took too long or too much space, or would have left their folder
    not_compared: str = ""  # a part that Java changes, and the Python lacks
    difference: str = ""
    suspicion: str = ""  # a difference from before the call
    obstacle: str = ""
    marks: set[Mark] = field(default_factory=set)  # of all that the calls which agreed have run
