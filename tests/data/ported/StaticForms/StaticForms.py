from __future__ import annotations

from collections.abc import Callable, Sequence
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
from Blank import Blank
from Counter import Counter
from First import First
from Kinds import Kinds
from Launcher import Launcher
from Limits import Limits
from Mixed import Mixed
from Nesting import Second
from Second import Second as SecondSecond
from Tools import Tools


class StaticForms:
    """What can stand in a class's body, and which classes become modules, dataclasses and
    attributes.
    """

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
            def applyAsInt(n: int) -> int:
                twice = int32(2 * n)
                return int32(twice + 1)

            StaticForms.Longer.RULE = applyAsInt

    class Throwing:
        RULE: ClassVar[Callable[..., Any] | None]

        @staticmethod
        def _initialize() -> None:
            def applyAsInt(n: int) -> int:
                raise IllegalStateException()

            StaticForms.Throwing.RULE = applyAsInt

    class Own:
        RULE: ClassVar[StaticForms.Rule]

        @staticmethod
        def _initialize() -> None:
            StaticForms.Own.RULE = lambda n: int32(n * 3)

    class Keeping:
        RULE: ClassVar[Callable[[], str]]

    class Assigning:
        last: ClassVar[int] = 0
        RULE: ClassVar[Callable[..., Any]]

        @staticmethod
        def _initialize() -> None:
            def applyAsInt(n: int) -> int:
                StaticForms.Assigning.last = n
                return n

            StaticForms.Assigning.RULE = applyAsInt

    class Parsed:
        ALL: ClassVar[tuple[int, ...]]
        ONE: ClassVar[Optional[str]]

    class Looped:
        ALL: ClassVar[list[int]] = [0] * 2

        @staticmethod
        def _initialize() -> None:
            with initializing(StaticForms.Looped):
                at = 1
                StaticForms.Looped.ALL[at] = 5

    class Listed:
        ALL: ClassVar[list[object]] = []

        @staticmethod
        def _initialize() -> None:
            with initializing(StaticForms.Listed):
                StaticForms.Listed.ALL.append(lambda n: n)

    class Plain(SimpleEnum):
        A = ()
        limit: int

        def __init__(self) -> None:
            self.limit = Integer.MAX_VALUE

    class Talking(OpenEnum):
        A: ClassVar[StaticForms.Talking]

        def __init__(self) -> None:
            StaticForms.Talking.initialized()
            print("talking")

        @once
        def initialized() -> None:
            StaticForms.Talking.A = StaticForms.Talking.constant("A")

    class Quiet:
        def __init__(self) -> None:
            StaticForms.Quiet.initialized()

        @once
        def initialized() -> None:
            StaticForms.say("quiet")

    class Quieter(Quiet):
        def __init__(self) -> None:
            StaticForms.Quieter.initialized()
            super().__init__()

        @once
        def initialized() -> None:
            StaticForms.Quiet.initialized()

    class Holder:
        NAMES: ClassVar[tuple[str, ...]]

        @once
        def initialized() -> None:
            StaticForms.Holder.NAMES = (f"n{StaticForms.say('holder')}",)

    class Widened:
        _size: int

        @accepts("int")
        def __init__(self, size: int) -> None:
            self._size = size

        def getSize(self) -> int:
            return self._size

    class Doubled:
        low: int
        high: int

        @accepts("int")
        def __init__(self, both: int) -> None:
            self.low = both
            self.high = both

    class Comparing(Comparable):
        rank: int

        @accepts("int")
        def __init__(self, rank: int) -> None:
            self.rank = rank

        @accepts("StaticForms.Comparing")
        def compareTo(self, other: StaticForms.Comparing) -> int:
            return int32(self.rank - other.rank)

    class Accessors:
        _count: int = 0
        _other: int = 0
        _total: int = 0
        _shared: ClassVar[int] = 0

        def getCount(self) -> int:
            return self._count

        @accepts("int")
        def setTotal(self, total: int) -> None:
            self._total = total

        def getTotal(self) -> int:
            return self._total

        def getOther(self) -> int:
            return self._other

        @accepts("int")
        def setOther(self, ignored: int) -> None:
            self._other = self._count

        def getShared(self) -> int:
            return StaticForms.Accessors._shared

        class Inside:
            @accepts("StaticForms.Accessors")
            def __init__(self, outer: StaticForms.Accessors) -> None:
                self._outer = outer

            def getCount(self) -> int:
                return self._outer._count

    class Early:
        LIMIT = 3
        seen: ClassVar[int]
        later: ClassVar[int] = 0
        size: int = 0
        copy: int

        def __init__(self, other: StaticForms.Early | None) -> None:
            if other is not None:
                other.size = 1
            self.copy = self.size
            self.size = 2

    @staticmethod
    def say(text: str) -> int:
        print(text)
        return 1

    @staticmethod
    def main(args: Sequence[str]) -> None:
        StaticForms.say(
            joined(
                f"{StaticForms.Rules.SHORT(StaticForms.Rules.base)} "
                f"{to_string(StaticForms.Rules.TYPE)}"
                f"{to_string(StaticForms.Rules.TEXT)}"
                f"{StaticForms.Rules.SIZES[1]}"
                f"{to_string(StaticForms.Rules.FIXED)}"
                f"{StaticForms.Longer.RULE(2)}{StaticForms.Own.RULE(2)}"
            )
        )
        StaticForms.say(
            f"{to_string(StaticForms.Keeping.RULE())}"
            f"{StaticForms.Assigning.RULE(3)}{StaticForms.Assigning.last}"
            f"{to_string(StaticForms.Parsed.ALL)}{StaticForms.Parsed.ONE}"
            f"{StaticForms.Looped.ALL[1]}{len(StaticForms.Listed.ALL)}"
            f"{to_string(StaticForms.Throwing.RULE is not None)}"
        )
        StaticForms.say(
            f"{StaticForms.Plain.A.limit} "
            f"{StaticForms.Talking.initialized().A}"
            f"{to_string(StaticForms.Quieter() is not None)}"
            f"{to_string(StaticForms.Holder.initialized().NAMES)}"
        )
        accessors = StaticForms.Accessors()
        accessors.setTotal(2)
        accessors.setOther(9)
        StaticForms.say(
            f"{StaticForms.Widened(1).getSize()} "
            f"{StaticForms.Doubled(2).high}"
            f"{StaticForms.Comparing(1).compareTo(StaticForms.Comparing(3))}"
            f"{accessors.getCount()}{accessors.getTotal()}"
            f"{accessors.getOther()}{accessors.getShared()}"
            f"{StaticForms.Accessors.Inside(accessors).getCount()}"
            f"{StaticForms.Early.seen}"
            f"{StaticForms.Early(StaticForms.Early(None)).copy}"
        )
        StaticForms.say(
            f"{Tools.twice(2)} {Counter().count}{Mixed.half(4)}"
            f"{len(Kinds.values())}{Limits.HIGHEST}"
            f"{to_string(Blank() is not None)}{Second().size()}"
        )
        StaticForms.say(
            f"{to_string(First.initialized().NAMES)} "
            f"{to_string(SecondSecond.initialized().NAMES)}"
            f"{Class.getSimpleName(First.initialized().TYPE)}"
            f"{Launcher().main([None] * 0)}{Launcher.main_int(1)}"
        )


with initializing(StaticForms.Rules):
    StaticForms.Rules.TEXT = "a"
    StaticForms.Rules.SIZES = [1 + 2, -3]
    StaticForms.Rules.FIXED = (1 + 2, 4)
StaticForms.Longer._initialize()
StaticForms.Throwing._initialize()
StaticForms.Own._initialize()
StaticForms.Keeping.RULE = StringBuilder("kept").toString
StaticForms.Assigning._initialize()
with initializing(StaticForms.Parsed):
    StaticForms.Parsed.ALL = (Integer.parseInt("7"),)
    StaticForms.Parsed.ONE = Optional.of("1")
StaticForms.Looped._initialize()
StaticForms.Listed._initialize()
StaticForms.Early.seen = StaticForms.Early.LIMIT + StaticForms.Early.later
StaticForms.Early.later = 4
if __name__ == "__main__":
    run(StaticForms.main)
