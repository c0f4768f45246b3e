from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import auto
from typing import ClassVar, Protocol

from shim.java import (
    Array,
    IntArray,
    OpenEnum,
    SimpleEnum,
    accepts,
    compare,
    constructor,
    div,
    initializing,
    int32,
    joined,
    nested_in,
    nonnull,
    once,
    run,
    to_string,
)
from shim.java.lang import (
    Boolean,
    Class,
    ExceptionInInitializerError,
    IllegalArgumentException,
    Long,
    NoClassDefFoundError,
    Record,
    String,
    StringBuilder,
)
from shim.java.util import Arrays, Collections, Comparator, List

__ported__ = "Starting"


class Starting:
    """When classes and objects are initialized, and what can be read before that."""

    @staticmethod
    def log(text: str) -> str:
        print(text + " ", end="")
        return text

    class Shared:
        counter: ClassVar[int] = 1
        NAMES: ClassVar[list[str]] = []

    class Reads:
        SEEN: ClassVar[int]

        def __init__(self) -> None:
            Starting.Reads.initialized()

        @once
        def initialized() -> None:
            Starting.Reads.SEEN = Starting.Shared.counter * 2

    class Follows:
        SEEN: ClassVar[int]

        def __init__(self) -> None:
            Starting.Follows.initialized()

        @once
        def initialized() -> None:
            Starting.Follows.SEEN = Starting.Reads.initialized().SEEN + 1

    class Ping:
        VALUE: ClassVar[int | None] = None

        def __init__(self) -> None:
            Starting.Ping.initialized()

        @once
        def initialized() -> None:
            Starting.Ping.VALUE = (
                1
                if Starting.Pong.initialized().VALUE is None
                else int32(nonnull(Starting.Pong.initialized().VALUE) + 1)
            )

    class Pong:
        VALUE: ClassVar[int | None] = None

        def __init__(self) -> None:
            Starting.Pong.initialized()

        @once
        def initialized() -> None:
            Starting.Pong.VALUE = (
                10
                if Starting.Ping.initialized().VALUE is None
                else int32(nonnull(Starting.Ping.initialized().VALUE) + 10)
            )

    class Asker:
        FIRST: ClassVar[int] = 0
        second: ClassVar[int] = 0

        def __init__(self) -> None:
            Starting.Asker.initialized()

        @once
        def initialized() -> None:
            Starting.Asker.FIRST = Starting.Teller.idle()
            Starting.Asker.second = 2

    class Teller:
        heard: ClassVar[int] = 0

        def __init__(self) -> None:
            Starting.Teller.initialized()

        @staticmethod
        def idle() -> int:
            Starting.Teller.initialized()
            return 0

        @once
        def initialized() -> None:
            Starting.Teller.heard = Starting.Asker.initialized().second + 1

    class Loud:
        def __init__(self) -> None:
            Starting.Loud.initialized()

        @staticmethod
        def one() -> int:
            Starting.Loud.initialized()
            return 1

        @once
        def initialized() -> None:
            Starting.log("loud")

    class Quiet(Loud):
        def __init__(self) -> None:
            Starting.Quiet.initialized()
            super().__init__()

        @staticmethod
        def two() -> int:
            Starting.Quiet.initialized()
            return 2

        @once
        def initialized() -> None:
            Starting.Loud.initialized()

    class Constants:
        NAME: ClassVar[str]

        def name(self) -> str:
            return "n"

        @once
        def initialized() -> None:
            Starting.Constants.NAME = Starting.log("constants")

    class Silent:
        NAME: ClassVar[str]

        @once
        def initialized() -> None:
            Starting.Silent.NAME = Starting.log("silent")

    class Uses(Silent):
        @staticmethod
        def id() -> str:
            return "uses"

    class Body:
        ZERO = 0
        FOLDED = 3
        HALF = 10 // 2
        WORDS: ClassVar[tuple[str, ...]]
        MIXED: ClassVar[tuple[object, ...]]
        SHORT: ClassVar[Callable[[str], str]]
        LONG: ClassVar[Callable[[str], str]]
        OWN: ClassVar[Starting.Greeter]
        AS_OWN: ClassVar[object]
        ITSELF: ClassVar[type]
        GRID: ClassVar[Array[IntArray]]
        MAKE: ClassVar[Callable[[], Starting.Body]]

        @staticmethod
        def _initialize() -> None:
            with initializing(Starting.Body):
                Starting.Body.WORDS = ("a", Starting.Later.WORD, f"b{Starting.Body.HALF}")
                Starting.Body.MIXED = (
                    String,
                    Collections.emptyList(),
                    StringBuilder(),
                    Long.boxed(Starting.Body.ZERO),
                    Boolean.TRUE,
                )
                Starting.Body.SHORT = lambda s: to_string(s) + "!"

                def apply(s: str | None) -> str:
                    t = joined(to_string(s) + to_string(s))
                    return t + "?"

                Starting.Body.LONG = apply
                Starting.Body.OWN = lambda: "own"
                Starting.Body.AS_OWN = Starting.Body.OWN
                Starting.Body.ITSELF = Starting.Body
                Starting.Body.GRID = Array([IntArray(2) for _ in range(Starting.Body.FOLDED)])
                Starting.Body.MAKE = Starting.Body

    class Later:
        BASE = 2
        WORD = "w"

    class Greeter(Protocol):
        def __call__(self) -> str: ...

    class Divides:
        ONE = 1
        broken: ClassVar[int]

    class Refuses:
        NOTHING = None
        ALL: ClassVar[List[str]]

    class TwoWays(OpenEnum):
        A: ClassVar[Starting.TwoWays]
        B: ClassVar[Starting.TwoWays]
        n: int

        def __init__(self, n: int = 1) -> None:
            self.n = n

    class Prints(OpenEnum):
        A: ClassVar[Starting.Prints]

        def __init__(self) -> None:
            Starting.Prints.initialized()
            Starting.log("made")

        @once
        def initialized() -> None:
            Starting.Prints.A = Starting.Prints.constant("A")

    class Calls(OpenEnum):
        A: ClassVar[Starting.Calls]
        n: int

        def __init__(self, n: int) -> None:
            self.n = n

    class Asks(OpenEnum):
        A: ClassVar[Starting.Asks]
        n: int

        def __init__(self) -> None:
            Starting.Asks.initialized()
            self.n = Starting.Shared.counter

        @once
        def initialized() -> None:
            Starting.Asks.A = Starting.Asks.constant("A")

    class Throws(OpenEnum):
        A: ClassVar[Starting.Throws]
        B: ClassVar[Starting.Throws]

        def __init__(self, n: int) -> None:
            if n < 0:
                raise IllegalArgumentException("negative")

    class Spread(OpenEnum):
        A: ClassVar[Starting.Spread]
        B: ClassVar[Starting.Spread]
        n: int

        def __init__(self, *all_: str) -> None:
            self.n = len(all_)

    class Counted(SimpleEnum):
        A = ()
        B = ()
        uses: ClassVar[int]
        hits: int

        def __init__(self) -> None:
            self.hits = 0

    class Odd(OpenEnum):
        _hidden: ClassVar[Starting.Odd]
        mro_: ClassVar[Starting.Odd]
        constant_: ClassVar[Starting.Odd]
        compareTo_: ClassVar[Starting.Odd]
        value_: ClassVar[Starting.Odd]
        None_: ClassVar[Starting.Odd]

    class Named:
        @abstractmethod
        def name(self) -> str:
            raise NotImplementedError

        @abstractmethod
        def toString(self) -> str:
            raise NotImplementedError

        @abstractmethod
        def rank(self) -> int:
            raise NotImplementedError

    class Ranked(Named, SimpleEnum):
        A = auto()

        def rank(self) -> int:
            return 7

        name = SimpleEnum.name
        toString = SimpleEnum.toString

    class Worded(Named, SimpleEnum):
        A = auto()

        def rank(self) -> int:
            return 8

        def toString(self) -> str:
            return "worded"

        name = SimpleEnum.name

    @staticmethod
    def twice(n: int) -> int:
        return int32(2 * n)

    class Early:
        count: int = 0
        name: str | None = None

        def __init__(self, stops: bool) -> None:
            if stops:
                return
            self.name = "set"
            self.count = 1

    class Leaks:
        last: ClassVar[str | None] = None
        name: str | None = None

        def __init__(self) -> None:
            self._tell()
            self.name = "late"

        def _tell(self) -> None:
            Starting.Leaks.describe(self)

        @staticmethod
        def describe(it: Starting.Leaks) -> None:
            Starting.Leaks.last = to_string(it.name)

    class Parent:
        def __init__(self) -> None:
            Starting.log(to_string(self))

    class Child(Parent):
        size: int = 0
        fixed: int = 6

        def __init__(self) -> None:
            super().__init__()
            self.size = 5
            self.fixed = 6

        def __str__(self) -> str:
            return f"child{self.size}{self.fixed}"

    @accepts("int, int")
    @dataclass(frozen=True, eq=False)
    class Span(Record):
        from_: int
        to: int

        @constructor
        def of_string(self, text: str) -> None:
            Starting.Span.__init__(self, 0, String.length(text))

        def __post_init__(self) -> None:
            Starting.log("span")

    class Listed:
        n: int

        def __init__(self, *all_: int) -> None:
            self.n = len(all_)

    class Unlisted(Listed):
        def __init__(self) -> None:
            super().__init__()

    class Ordered(Comparator[str]):
        def __init__(self) -> None:
            pass

        @accepts("String, String")
        def compare(self, a: str | None, b: str | None) -> int:
            return compare(b, a)

    class Saved:
        serial_version_uid = 9
        n: int  # one

        def __init__(self) -> None:
            self.n = 1

    class Inner:
        def __init__(self, outer: Starting) -> None:
            self._outer = outer

        def who(self) -> str:
            return self._outer.title

        class Deeper:
            def __init__(self, outer: Starting.Inner) -> None:
                self._outer = outer

            def who(self) -> str:
                return self._outer._outer.title + "!"

    title: str

    def __init__(self) -> None:
        self.title = "first"

    @staticmethod
    def attempt(use: Callable[[], object]) -> None:
        for _ in range(2):
            try:
                print(to_string(use()))
            except (ExceptionInInitializerError, NoClassDefFoundError) as e:
                print(Class.getSimpleName(type(e)))

    @staticmethod
    def main(args: Sequence[str]) -> None:
        Starting.log("main")
        Starting.Shared.counter = 5
        print(
            f"{Starting.Follows.initialized().SEEN} "
            f"{to_string(Starting.Pong.initialized().VALUE)} "
            f"{to_string(Starting.Ping.initialized().VALUE)} "
            f"{Starting.Quiet.two()}{Starting.Uses.id()}"
            f"{Starting.Silent.initialized().NAME}"
        )
        print(
            joined(
                f"{Starting.Body.FOLDED} {to_string(Starting.Body.WORDS)}"
                f"{len(Starting.Body.MIXED)}"
                f"{to_string(Starting.Body.SHORT('s'))}"
                f"{to_string(Starting.Body.LONG('l'))}"
                f"{to_string(Starting.Body.OWN())}"
                f"{to_string(Starting.Body.AS_OWN is Starting.Body.OWN)}"
                f"{Class.getSimpleName(Starting.Body.ITSELF)}"
                f"{len(Starting.Body.GRID)}"
                f"{to_string(Starting.Body.MAKE() is not None)}"
            )
        )
        print(f"{Starting.Asker.initialized().FIRST} {Starting.Teller.initialized().heard}")
        Starting.attempt(lambda: Starting.Divides.broken)
        Starting.attempt(lambda: Starting.Refuses.ALL)
        Starting.attempt(lambda: Starting.Throws.A)
        Starting.Counted.uses = int32(Starting.Counted.uses + 1)
        Starting.Counted.A.hits = int32(Starting.Counted.A.hits + 1)
        print(
            f"{Starting.TwoWays.A.n}{Starting.TwoWays.B.n}"
            f"{Starting.Prints.initialized().A}{Starting.Calls.A.n}"
            f"{Starting.Asks.initialized().A.n}{Starting.Spread.A.n}"
            f"{Starting.Spread.B.n}{Starting.Counted.uses}"
            f"{Starting.Counted.A.hits}{Starting.Counted.B.hits}"
            f"{Inside().n}{Arrays.toString(Starting.Odd.values())}"
            f"{Starting.Odd.valueOf('mro').ordinal()}"
        )
        for each in [Starting.Ranked.A, Starting.Worded.A]:
            print(
                joined(
                    f"{to_string(each.name())}{to_string(each.toString())}"
                    f"{to_string(each)}{each.rank()}"
                ),
                end="",
            )
        print(f"{Starting.Span.of_string('ab')} {Starting.Span(1, 2)}")
        Starting.Leaks()
        Starting.Child()
        print(
            f"{to_string(Starting.Early(True).name)}"
            f"{Starting.Early(True).count}{Starting.Early(False).count}"
            f"{to_string(Starting.Leaks.last)}{Starting.Unlisted().n}"
            f"{Comparator.reversed(Starting.Ordered())('a', 'b')}"
            f"{Starting.Saved.serial_version_uid}{Starting.Saved().n}"
        )
        second = Second()
        print(joined(Sub(second, Starting()).both() + Starting.Inner.Deeper(second.mine()).who()))


@nested_in(Starting.Counted)
class Inside:
    n: int

    def __init__(self) -> None:
        self.n = 3


@nested_in(Starting)
class Second(Starting):
    def __init__(self) -> None:
        super().__init__()
        self.title = "second"

    def mine(self) -> Starting.Inner:
        return Starting.Inner(self)


@nested_in(Second)
class Sub(Starting.Inner):
    def __init__(self, outer: Second, other: Starting) -> None:
        self._outer2 = outer
        super().__init__(other)

    def both(self) -> str:
        return joined(self.who() + self._outer2.title)


Starting.Counted.uses = 0
Starting.Body._initialize()
with initializing(Starting.Divides):
    Starting.Divides.broken = div(Starting.Divides.ONE, 0)
with initializing(Starting.Refuses):
    Starting.Refuses.ALL = List.of(Starting.Refuses.NOTHING)
with initializing(Starting.TwoWays):
    Starting.TwoWays.A = Starting.TwoWays.constant("A")
    Starting.TwoWays.B = Starting.TwoWays.constant("B", 2)
with initializing(Starting.Calls):
    Starting.Calls.A = Starting.Calls.constant("A", Starting.twice(2))
with initializing(Starting.Throws):
    Starting.Throws.A = Starting.Throws.constant("A", 1)
    Starting.Throws.B = Starting.Throws.constant("B", -1)
with initializing(Starting.Spread):
    Starting.Spread.A = Starting.Spread.constant("A")
    Starting.Spread.B = Starting.Spread.constant("B", "x", "y")
with initializing(Starting.Odd):
    Starting.Odd._hidden = Starting.Odd.constant("_hidden")
    Starting.Odd.mro_ = Starting.Odd.constant("mro")
    Starting.Odd.constant_ = Starting.Odd.constant("constant")
    Starting.Odd.compareTo_ = Starting.Odd.constant("compareTo")
    Starting.Odd.value_ = Starting.Odd.constant("value")
    Starting.Odd.None_ = Starting.Odd.constant("None")
if __name__ == "__main__":
    run(Starting.main)
