from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import auto
from typing import Any, ClassVar

from shim.java import (
    OpenEnum,
    SimpleEnum,
    accepts,
    foreign,
    initializing,
    int32,
    java_errors,
    joined,
    made_once,
    nonnull,
    run,
    to_string,
)
from shim.java.lang import (
    Character,
    Class,
    Error,
    Iterable,
    Object,
    Record,
    RuntimeException,
    String,
)
from shim.java.lang import Exception as JavaException
from shim.java.util import (
    Collections,
    Comparator,
    HashSet,
    Iterator,
    List,
    Map,
    Objects,
    Set,
    TreeMap,
)


class OneOfEach:
    """Local classes across calls, odd enums and exceptions, and a switch on a module's
    constants.
    """

    ADD = 1
    SUB = 2
    QUIT = "quit"
    seen: ClassVar[Set[object]] = HashSet()

    @staticmethod
    def named(code: int) -> str:
        match code:
            case OneOfEach.ADD:
                return "add"
            case OneOfEach.SUB:
                return "sub"
            case _:
                return "?"

    @staticmethod
    def reply(word: str) -> str:
        match word:
            case "go":
                return "going"
            case OneOfEach.QUIT:
                return "bye"
        return "unknown"

    @staticmethod
    def visit(x: int) -> str:
        @made_once("OneOfEach$1Place")
        @dataclass(frozen=True, eq=False)
        class Place(Record):
            x: int

            def next(self) -> Any:
                return Place(int32(self.x + 1))

            _java_name = "OneOfEach$1Place"

        @made_once("OneOfEach$1Side")
        class Side(SimpleEnum):
            LEFT = auto()
            RIGHT = auto()
            _java_name = "OneOfEach$1Side"

        @made_once("OneOfEach$1Turn")
        class Turn(OpenEnum):
            BACK = None

            def by(self) -> int:
                return 0

            @staticmethod
            def _initialize() -> None:
                with initializing(Turn):

                    class _Turn(Turn):
                        def by(self) -> int:
                            return 2

                        _java_name = "OneOfEach$1Turn$1"

                    Turn.BACK = _Turn.constant("BACK")

            _java_name = "OneOfEach$1Turn"

        Turn._initialize()

        @made_once("OneOfEach$1Key")
        class Key(Object):
            def equals(self, other: object) -> bool:
                return other is not None and Class.of(other) is type(self)

            def hashCode(self) -> int:
                return 1

            _java_name = "OneOfEach$1Key"

        return (
            f"{to_string(OneOfEach.seen.add(Place(x).next()))}"
            f"{to_string(OneOfEach.seen.add(Side.LEFT))}"
            f"{to_string(OneOfEach.seen.add(Turn.BACK))}"
            f"{len(Turn.values())}{to_string(OneOfEach.seen.add(Key()))}"
        )

    @staticmethod
    def depth(n: int) -> int:
        @made_once("OneOfEach$1Stop")
        class Stop(RuntimeException):
            _java_name = "OneOfEach$1Stop"

        if n == 0:
            raise Stop()
        try:
            return OneOfEach.depth(int32(n - 1))
        except Stop:
            return n

    class ByLength(Comparator[str], OpenEnum):
        INSTANCE: ClassVar[OneOfEach.ByLength]

        def __init__(self) -> None:
            pass

        @accepts("String, String")
        def compare(self, a: str | None, b: str | None) -> int:
            return String.length(a) - String.length(b)

    class Nothing(Iterator, OpenEnum):
        INSTANCE: ClassVar[OneOfEach.Nothing]

        def __init__(self) -> None:
            pass

        def hasNext(self) -> bool:
            return False

        def next(self) -> object:
            return None

    class Named:
        def name(self) -> str:
            return "default"

    class Color(Named, SimpleEnum):
        RED = auto()
        name = SimpleEnum.name

    @accepts("String, String")
    @dataclass(frozen=True, eq=False)
    class Filter(Record):
        field: str
        _equals: str

    class Trouble(JavaException, Object):
        pass

    class Problem(Trouble):
        def equals(self, other: object) -> bool:
            return isinstance(other, OneOfEach.Problem)

        def hashCode(self) -> int:
            return 1

    class Range(Iterable[int], Iterator):
        at: int = 0

        def __init__(self) -> None:
            pass

        def iterator(self) -> Iterator[int]:
            self.at = 0
            return self

        def hasNext(self) -> bool:
            return self.at < 3

        def next(self) -> int:
            old = self.at
            self.at = int32(self.at + 1)
            return old

    @staticmethod
    def attempt(step: Callable[[], object]) -> None:
        try:
            with java_errors():
                print(to_string(step()))
        except RuntimeException as e:
            print(f"{to_string(e)} {to_string(e.getCause())}")

    @staticmethod
    def letters(plain: str, boxed: str) -> None:
        counts: Map[str, int] = TreeMap()
        for c in String.toCharArray("aba"):
            value = str(c)
            counts[value] = int32(nonnull(counts.getOrDefault(str(c), 0)) + 1)
        words = List.of("a")
        print(
            f"{counts} {to_string('a' == str(plain))}"
            f"{to_string(str(boxed) in words)}"
            f"{Class.toString(Class.of(str(boxed)))}"
        )
        print(
            f"{to_string(plain in words)} "
            f"{to_string(Character.toString(plain) in words)}"
            f"{words.indexOf(str(boxed))}{words.indexOf(str(boxed))}"
        )
        print(
            f"{to_string(Set.of(Character('a')).contains(foreign(str(plain))))}"
            " "
            f"{to_string(Set.of(Character('a')).contains(foreign(plain)))}"
        )

    @staticmethod
    def main(args: Sequence[str]) -> None:
        print(
            f"{OneOfEach.named(1)}{OneOfEach.named(2)}{OneOfEach.named(3)}"
            f"{OneOfEach.reply('go')}{OneOfEach.reply('quit')}"
            f"{OneOfEach.reply('other')}"
        )
        print(f"{OneOfEach.visit(1)} {OneOfEach.visit(1)}{OneOfEach.depth(2)}")
        words = list(["bb", "a"])  # noqa: C410
        Collections.sort(words, OneOfEach.ByLength.INSTANCE)
        color = OneOfEach.Color.RED
        print(
            joined(
                f"{to_string(words)}{to_string(color.name())}"
                f"{to_string(color)}"
                f"{to_string(OneOfEach.Nothing.INSTANCE.hasNext())}"
                f"{Comparator.reversed(OneOfEach.ByLength.valueOf('INSTANCE'))('a', '')}"
            )
        )
        print(
            to_string(OneOfEach.Filter("a", "b").equals(OneOfEach.Filter("a", "b")))
            + OneOfEach.Filter("a", "b")._equals
        )
        print(
            f"{to_string(Objects.equals(OneOfEach.Problem(), OneOfEach.Problem()))}"
            " "
            + str(len(set([OneOfEach.Problem(), OneOfEach.Problem(), OneOfEach.Trouble()])))  # noqa: C405
            + f"{to_string(OneOfEach.Problem())}"
        )
        range_ = OneOfEach.Range()
        range_.next()
        range_.forEachRemaining(lambda x: print(to_string(x)))
        caused = JavaException("a", Error("first"))
        free = JavaException("b")
        OneOfEach.attempt(lambda: caused.initCause(Error("second")))
        OneOfEach.attempt(lambda: caused.initCause(None))
        OneOfEach.attempt(lambda: free.initCause(free))

        def get() -> object:
            free.addSuppressed(free)
            return "added"

        OneOfEach.attempt(get)
        OneOfEach.attempt(lambda: free.initCause(caused).getCause())
        OneOfEach.letters("a", "a")


with initializing(OneOfEach.ByLength):
    OneOfEach.ByLength.INSTANCE = OneOfEach.ByLength.constant("INSTANCE")
with initializing(OneOfEach.Nothing):
    OneOfEach.Nothing.INSTANCE = OneOfEach.Nothing.constant("INSTANCE")
if __name__ == "__main__":
    run(OneOfEach.main)
