from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from shim.java import OpenEnum, accepts, constructor, int32, once, run, to_string
from shim.java.lang import Class, Record, RuntimeException
from shim.java.util import EnumMap, EnumSet


class StartingOrder:
    """When a class is initialized, against its operands, its parents and the library's use
    of it.
    """

    count: ClassVar[int] = 0

    @staticmethod
    def log(text: str) -> int:
        print(text)
        value = int32(StartingOrder.count + 1)
        StartingOrder.count = value
        return value

    class Made:
        def __init__(self, x: int) -> None:
            StartingOrder.Made.initialized()

        @once
        def initialized() -> None:
            StartingOrder.log("Made")

    class Other:
        def __init__(self, x: int) -> None:
            StartingOrder.Other.initialized()

        @constructor
        def of_long(self, x: int) -> None:
            StartingOrder.Other.initialized()

        @once
        def initialized() -> None:
            StartingOrder.log("Other")

    class Stored:
        value: ClassVar[int] = 0

        def __init__(self) -> None:
            StartingOrder.Stored.initialized()

        @once
        def initialized() -> None:
            StartingOrder.log("Stored")

    class Added:
        value: ClassVar[int] = 0

        def __init__(self) -> None:
            StartingOrder.Added.initialized()

        @once
        def initialized() -> None:
            StartingOrder.log("Added")

    class Called:
        def __init__(self) -> None:
            StartingOrder.Called.initialized()

        @staticmethod
        def take(x: int) -> None:
            StartingOrder.Called.initialized()

        @once
        def initialized() -> None:
            StartingOrder.log("Called")

    class Seen:
        value: ClassVar[int]

        def __init__(self, x: int) -> None:
            StartingOrder.Seen.initialized()
            StartingOrder.log(f"given {x}")

        @once
        def initialized() -> None:
            StartingOrder.count = 50
            StartingOrder.Seen.value = 50

    class Top:
        T: ClassVar[int]

        def top(self) -> None:
            pass

        @once
        def initialized() -> None:
            StartingOrder.Top.T = StartingOrder.log("Top")

    class Middle(Top):
        M: ClassVar[int]

        @once
        def initialized() -> None:
            StartingOrder.Middle.M = StartingOrder.log("Middle")

    class Lower(Middle):
        L: ClassVar[int]

        def lower(self) -> None:
            pass

        @once
        def initialized() -> None:
            StartingOrder.Lower.L = StartingOrder.log("Lower")

    class Quiet:
        Q: ClassVar[int]

        @staticmethod
        def alone() -> None:
            StartingOrder.Quiet.initialized()

        @once
        def initialized() -> None:
            StartingOrder.Quiet.Q = StartingOrder.log("Quiet")

    class Base:
        def __init__(self) -> None:
            StartingOrder.Base.initialized()

        @once
        def initialized() -> None:
            StartingOrder.log("Base")

    class Both(Base, Lower, Quiet):
        def __init__(self) -> None:
            StartingOrder.Both.initialized()
            super().__init__()

        @once
        def initialized() -> None:
            StartingOrder.Base.initialized()
            StartingOrder.Top.initialized()
            StartingOrder.Lower.initialized()

    class None_(OpenEnum):
        A: ClassVar[StartingOrder.None_]

        def __init__(self) -> None:
            StartingOrder.None_.initialized()

        @once
        def initialized() -> None:
            StartingOrder.None_.A = StartingOrder.None_.constant("A")
            StartingOrder.log("None")

    class All(OpenEnum):
        A: ClassVar[StartingOrder.All]
        B: ClassVar[StartingOrder.All]

        def __init__(self) -> None:
            StartingOrder.All.initialized()

        @once
        def initialized() -> None:
            StartingOrder.All.A = StartingOrder.All.constant("A")
            StartingOrder.All.B = StartingOrder.All.constant("B")
            StartingOrder.log("All")

    class Keyed(OpenEnum):
        A: ClassVar[StartingOrder.Keyed]

        def __init__(self) -> None:
            StartingOrder.Keyed.initialized()

        @once
        def initialized() -> None:
            StartingOrder.Keyed.A = StartingOrder.Keyed.constant("A")
            StartingOrder.log("Keyed")

    class Shape:
        DEFAULT: ClassVar[StartingOrder.Shape] = None

        def __init__(self) -> None:
            StartingOrder.Shape.initialized()

        @once
        def initialized() -> None:
            StartingOrder.Shape.DEFAULT = StartingOrder.Square()

    class Square(Shape):
        TAGS: ClassVar[list[str] | None] = None
        hadTags: bool

        def __init__(self) -> None:
            StartingOrder.Square.initialized()
            super().__init__()
            self.hadTags = StartingOrder.Square.TAGS is not None

        @once
        def initialized() -> None:
            StartingOrder.Shape.initialized()
            StartingOrder.Square.TAGS = []

    @accepts("int")
    @dataclass(frozen=True, eq=False)
    class Id(Record):
        x: int
        FIRST: ClassVar[int]
        ZERO: ClassVar[StartingOrder.Id]

        def __post_init__(self) -> None:
            StartingOrder.Id.initialized()
            StartingOrder.count = int32(StartingOrder.count + 1)

        @once
        def initialized() -> None:
            StartingOrder.Id.FIRST = StartingOrder.log("Id")
            StartingOrder.Id.ZERO = StartingOrder.Id(0)

    @staticmethod
    def main(args: Sequence[str]) -> None:
        StartingOrder.Made.initialized()(StartingOrder.log("argument"))
        StartingOrder.Other.initialized().of_long(StartingOrder.log("wide argument"))
        value = StartingOrder.log("value")
        StartingOrder.Stored.initialized().value = value
        stored = value
        value2 = StartingOrder.Added.initialized()
        value2.value = int32(StartingOrder.Added.initialized().value + StartingOrder.log("amount"))
        StartingOrder.Called.take(StartingOrder.log("operand"))
        StartingOrder.Seen.initialized()(StartingOrder.count)
        StartingOrder.Both()
        StartingOrder.log(
            f"{EnumSet.noneOf(StartingOrder.None_)} "
            f"{EnumSet.allOf(StartingOrder.All)}"
            f"{EnumMap(StartingOrder.Keyed)}"
        )
        StartingOrder.log(
            f"{to_string(StartingOrder.Square().hadTags)} "
            + to_string(
                Class.cast(StartingOrder.Square, StartingOrder.Shape.initialized().DEFAULT).hadTags
            )
        )
        StartingOrder.log(
            f"{StartingOrder.Id(1)} {StartingOrder.Id.initialized().ZERO}"
            f"{StartingOrder.Id.initialized().FIRST} {stored}"
        )

        class Local:
            class Inner:
                def __init__(self, outer: Any) -> None:
                    self._outer = outer

                _java_name = "StartingOrder$1Local$Inner"

            _java_name = "StartingOrder$1Local"

        class Oops(RuntimeException):
            _java_name = "StartingOrder$1Oops"

        class _Object:
            _java_name = "StartingOrder$1"

        unnamed = _Object()
        StartingOrder.log(
            f"{Class.getName(type(Local.Inner(Local())))} "
            f"{to_string(Oops())} {Class.toString(Class.of(unnamed))} ["
            f"{Class.getSimpleName(Class.of(unnamed))}]"
        )


if __name__ == "__main__":
    run(StartingOrder.main)
