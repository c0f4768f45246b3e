"""What can stand in a class's body, and which classes become modules, dataclasses and
attributes.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol

from shim.java import (
    OpenEnum,
    SimpleEnum,
    accepts,
    initializing,
    int32,
    joined,
    once,
    run,
    to_string,
)
from shim.java.lang import (
    Class,
    Comparable,
    IllegalStateException,
    Integer,
    String,
    StringBuilder,
)
from shim.java.util import Optional

# isort: split
from corner import first, tools
from corner.blank import Blank
from corner.counter import Counter
from corner.kinds import Kinds
from corner.launcher import Launcher
from corner.limits import Limits
from corner.mixed import Mixed
from corner.nesting import Second
from corner.second import Second as SecondSecond

__ported__ = "StaticForms"


class Rule(Protocol):
    def __call__(self, n: int) -> int: ...


class Rules:
    base: ClassVar[int] = 2
    SHORT = lambda n: int32(n + 1)
    TYPE = String
    TEXT: ClassVar[object]
    SIZES: ClassVar[list[int]]
    FIXED: ClassVar[tuple[int, ...]]


class Longer:
    RULE: ClassVar[Callable[..., Any]]

    @staticmethod
    def _initialize() -> None:
        def apply_as_int(n: int) -> int:
            twice = int32(2 * n)
            return int32(twice + 1)

        Longer.RULE = apply_as_int


class Throwing:
    RULE: ClassVar[Callable[..., Any] | None]

    @staticmethod
    def _initialize() -> None:
        def apply_as_int(n: int) -> int:
            raise IllegalStateException()

        Throwing.RULE = apply_as_int


class Own:
    RULE: ClassVar[Rule]

    @staticmethod
    def _initialize() -> None:
        Own.RULE = lambda n: int32(n * 3)


class Keeping:
    RULE: ClassVar[Callable[[], str]]


class Assigning:
    last: ClassVar[int] = 0
    RULE: ClassVar[Callable[..., Any]]

    @staticmethod
    def _initialize() -> None:
        def apply_as_int(n: int) -> int:
            Assigning.last = n
            return n

        Assigning.RULE = apply_as_int


class Parsed:
    ALL: ClassVar[tuple[int, ...]]
    ONE: ClassVar[Optional[str]]


class Looped:
    ALL: ClassVar[list[int]] = [0] * 2

    @staticmethod
    def _initialize() -> None:
        with initializing(Looped):
            at = 1
            Looped.ALL[at] = 5


class Listed:
    ALL: ClassVar[list[object]] = []

    @staticmethod
    def _initialize() -> None:
        with initializing(Listed):
            Listed.ALL.append(lambda n: n)


class Plain(SimpleEnum):
    A = ()
    limit: int

    def __init__(self) -> None:
        self.limit = Integer.MAX_VALUE


class Talking(OpenEnum):
    A: ClassVar[Talking]

    def __init__(self) -> None:
        Talking.initialized()
        print("talking")

    @once
    def initialized() -> None:
        Talking.A = Talking.constant("A")


class Quiet:
    def __init__(self) -> None:
        Quiet.initialized()

    @once
    def initialized() -> None:
        say("quiet")


class Quieter(Quiet):
    def __init__(self) -> None:
        Quieter.initialized()
        super().__init__()

    @once
    def initialized() -> None:
        Quiet.initialized()


class Holder:
    NAMES: ClassVar[tuple[str, ...]]

    @once
    def initialized() -> None:
        Holder.NAMES = (f"n{say('holder')}",)


class Widened:
    size: int

    @accepts("int")
    def __init__(self, size: int) -> None:
        self.size = size


class Doubled:
    low: int
    high: int

    @accepts("int")
    def __init__(self, both: int) -> None:
        self.low = both
        self.high = both


@accepts("int")
@dataclass(frozen=True, eq=False)
class Comparing(Comparable):
    rank: int

    @accepts("Comparing")
    def compareTo(self, other: Comparing) -> int:
        return int32(self.rank - other.rank)


class Accessors:
    _count: int = 0
    other: int = 0
    total: int = 0
    _shared: ClassVar[int] = 0

    def get_count(self) -> int:
        return self._count

    @accepts("int")
    def set_total(self, total: int) -> None:
        self.total = total

    @accepts("int")
    def set_other(self, ignored: int) -> None:
        self.other = self._count

    def get_shared(self) -> int:
        return Accessors._shared

    class Inside:
        @accepts("Accessors")
        def __init__(self, outer: Accessors) -> None:
            self._outer = outer

        def get_count(self) -> int:
            return self._outer._count


class Early:
    LIMIT = 3
    seen: ClassVar[int]
    later: ClassVar[int] = 0
    size: int = 0
    copy: int

    def __init__(self, other: Early | None) -> None:
        if other is not None:
            other.size = 1
        self.copy = self.size
        self.size = 2


def say(text: str) -> int:
    print(text)
    return 1


def main(args: Sequence[str]) -> None:
    say(
        joined(
            f"{Rules.SHORT(Rules.base)} {to_string(Rules.TYPE)}"
            f"{to_string(Rules.TEXT)}{Rules.SIZES[1]}"
            f"{to_string(Rules.FIXED)}{Longer.RULE(2)}{Own.RULE(2)}"
        )
    )
    say(
        f"{to_string(Keeping.RULE())}{Assigning.RULE(3)}"
        f"{Assigning.last}{to_string(Parsed.ALL)}{Parsed.ONE}"
        f"{Looped.ALL[1]}{len(Listed.ALL)}"
        f"{to_string(Throwing.RULE is not None)}"
    )
    say(
        f"{Plain.A.limit} {Talking.initialized().A}"
        f"{to_string(Quieter() is not None)}"
        f"{to_string(Holder.initialized().NAMES)}"
    )
    accessors = Accessors()
    accessors.set_total(2)
    accessors.set_other(9)
    say(
        f"{Widened(1).size} {Doubled(2).high}"
        f"{Comparing(1).compareTo(Comparing(3))}"
        f"{accessors.get_count()}{accessors.total}{accessors.other}"
        f"{accessors.get_shared()}"
        f"{Accessors.Inside(accessors).get_count()}{Early.seen}"
        f"{Early(Early(None)).copy}"
    )
    say(
        f"{tools.twice(2)} {Counter().count}{Mixed.half(4)}"
        f"{len(Kinds.values())}{Limits.HIGHEST}"
        f"{to_string(Blank() is not None)}{Second().size()}"
    )
    say(
        f"{to_string(first.initialized().NAMES)} "
        f"{to_string(SecondSecond.initialized().NAMES)}"
        f"{Class.getSimpleName(first.initialized().TYPE)}"
        f"{Launcher().main([None] * 0)}{Launcher.main_int(1)}"
    )


with initializing(Rules):
    Rules.TEXT = "a"
    Rules.SIZES = [1 + 2, -3]
    Rules.FIXED = (1 + 2, 4)
Longer._initialize()
Throwing._initialize()
Own._initialize()
Keeping.RULE = StringBuilder("kept").toString
Assigning._initialize()
with initializing(Parsed):
    Parsed.ALL = (Integer.parseInt("7"),)
    Parsed.ONE = Optional.of("1")
Looped._initialize()
Listed._initialize()
Early.seen = Early.LIMIT + Early.later
Early.later = 4
if __name__ == "__main__":
    run(main)
