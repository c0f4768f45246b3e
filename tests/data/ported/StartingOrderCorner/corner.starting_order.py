"""When a class is initialized, against its operands, its parents and the library's use
of it.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from shim.java import OpenEnum, accepts, constructor, int32, once, run, to_string
from shim.java.lang import Class, Record, RuntimeException
from shim.java.util import EnumMap, EnumSet

__ported__ = "StartingOrder"
count: int = 0


def log(text: str) -> int:
    global count
    print(text)
    value = int32(count + 1)
    count = value
    return value


class Made:
    def __init__(self, x: int) -> None:
        Made.initialized()

    @once
    def initialized() -> None:
        log("Made")


class Other:
    def __init__(self, x: int) -> None:
        Other.initialized()

    @constructor
    def of_long(self, x: int) -> None:
        Other.initialized()

    @once
    def initialized() -> None:
        log("Other")


class Stored:
    value: ClassVar[int] = 0

    def __init__(self) -> None:
        Stored.initialized()

    @once
    def initialized() -> None:
        log("Stored")


class Added:
    value: ClassVar[int] = 0

    def __init__(self) -> None:
        Added.initialized()

    @once
    def initialized() -> None:
        log("Added")


class Called:
    def __init__(self) -> None:
        Called.initialized()

    @staticmethod
    def take(x: int) -> None:
        Called.initialized()

    @once
    def initialized() -> None:
        log("Called")


class Seen:
    value: ClassVar[int]

    def __init__(self, x: int) -> None:
        Seen.initialized()
        log(f"given {x}")

    @once
    def initialized() -> None:
        global count
        count = 50
        Seen.value = 50


class Top:
    t: ClassVar[int]

    def top(self) -> None:
        pass

    @once
    def initialized() -> None:
        Top.t = log("Top")


class Middle(Top):
    m: ClassVar[int]

    @once
    def initialized() -> None:
        Middle.m = log("Middle")


class Lower(Middle):
    l: ClassVar[int]

    def lower(self) -> None:
        pass

    @once
    def initialized() -> None:
        Lower.l = log("Lower")


class Quiet:
    q: ClassVar[int]

    @staticmethod
    def alone() -> None:
        Quiet.initialized()

    @once
    def initialized() -> None:
        Quiet.q = log("Quiet")


class Base:
    def __init__(self) -> None:
        Base.initialized()

    @once
    def initialized() -> None:
        log("Base")


class Both(Base, Lower, Quiet):
    def __init__(self) -> None:
        Both.initialized()
        super().__init__()

    @once
    def initialized() -> None:
        Base.initialized()
        Top.initialized()
        Lower.initialized()


class None_(OpenEnum):
    A: ClassVar[None_]

    def __init__(self) -> None:
        None_.initialized()

    @once
    def initialized() -> None:
        None_.A = None_.constant("A")
        log("None")


class All(OpenEnum):
    A: ClassVar[All]
    B: ClassVar[All]

    def __init__(self) -> None:
        All.initialized()

    @once
    def initialized() -> None:
        All.A = All.constant("A")
        All.B = All.constant("B")
        log("All")


class Keyed(OpenEnum):
    A: ClassVar[Keyed]

    def __init__(self) -> None:
        Keyed.initialized()

    @once
    def initialized() -> None:
        Keyed.A = Keyed.constant("A")
        log("Keyed")


class Shape:
    DEFAULT: ClassVar[Shape] = None

    def __init__(self) -> None:
        Shape.initialized()

    @once
    def initialized() -> None:
        Shape.DEFAULT = Square()


class Square(Shape):
    TAGS: ClassVar[list[str] | None] = None
    had_tags: bool

    def __init__(self) -> None:
        Square.initialized()
        super().__init__()
        self.had_tags = Square.TAGS is not None

    @once
    def initialized() -> None:
        Shape.initialized()
        Square.TAGS = []


@accepts("int")
@dataclass(frozen=True, eq=False)
class Id(Record):
    x: int
    FIRST: ClassVar[int]
    ZERO: ClassVar[Id]

    def __post_init__(self) -> None:
        global count
        Id.initialized()
        count = int32(count + 1)

    @once
    def initialized() -> None:
        Id.FIRST = log("Id")
        Id.ZERO = Id(0)


def main(args: Sequence[str]) -> None:
    Made.initialized()(log("argument"))
    Other.initialized().of_long(log("wide argument"))
    value = log("value")
    Stored.initialized().value = value
    stored = value
    value2 = Added.initialized()
    value2.value = int32(Added.initialized().value + log("amount"))
    Called.take(log("operand"))
    Seen.initialized()(count)
    Both()
    log(f"{EnumSet.noneOf(None_)} {EnumSet.allOf(All)}{EnumMap(Keyed)}")
    log(
        f"{to_string(Square().had_tags)} "
        f"{to_string(Class.cast(Square, Shape.initialized().DEFAULT).had_tags)}"
    )
    log(f"{Id(1)} {Id.initialized().ZERO}{Id.initialized().FIRST} {stored}")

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
    log(
        f"{Class.getName(type(Local.Inner(Local())))} "
        f"{to_string(Oops())} {Class.toString(Class.of(unnamed))} ["
        f"{Class.getSimpleName(Class.of(unnamed))}]"
    )


if __name__ == "__main__":
    run(main)
