from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from shim.com.google.protobuf import ByteString
from shim.java import (
    Array,
    ByteArray,
    CharArray,
    IntArray,
    OpenEnum,
    fdiv,
    float32,
    initializing,
    int32,
    int64,
    joined,
    run,
    to_string,
)
from shim.java.lang import Character, Class, Float, Long, String, StringBuilder
from shim.java.nio import ByteBuffer
from shim.java.util import ArrayList, Arrays, Comparator, List, Set, TreeMap
from shim.java.util.stream import Collectors, Stream

T = TypeVar("T")
__ported__ = "RareForms"


class RareForms:
    """Forms for which the translator has a rule, and which few programs have."""

    class Odd(OpenEnum):
        name_: ClassVar[RareForms.Odd]
        _hidden_: ClassVar[RareForms.Odd]
        u__both__: ClassVar[RareForms.Odd]
        None_: ClassVar[RareForms.Odd]
        ordinary: ClassVar[RareForms.Odd]
        FIRST: ClassVar[RareForms.Odd]

    ROWS = 2
    GRID: ClassVar[Array[IntArray]]
    LIMITS: ClassVar[tuple[int, ...]]
    NOTHING = fdiv(0.0, 0)
    ENDLESS = fdiv(-(1.0), 0)
    early: ClassVar[int]
    later: ClassVar[int] = 0

    @staticmethod
    def late() -> int:
        return RareForms.later

    names: list[str]

    def __init__(self) -> None:
        self.names = list(["x", "y"])  # noqa: C410

    def all(self) -> list[str]:
        return list(self.names)

    @staticmethod
    def either(first: bool, a: T, b: T) -> T:
        return a if first else b

    @staticmethod
    def texts() -> None:
        units = CharArray(["h", "i"])
        tenth = float32(0.1)
        boxed = Float.boxed(tenth)
        page = (
            StringBuilder().append(units).append(Long.boxed(7)).append(Float(tenth)).append(boxed)
        )
        (
            page.append(Class.toString(String))
            .append(to_string([1, 2]))
            .append(Character.boxed("c"))
            .insert(0, Float(2.5))
        )
        print(joined(f"{page}{String.valueOf(units)}{to_string(None)}"))
        print(f"{page}|{Float.toString(tenth)}{page.reverse().length()}{Float.toString(tenth)}")
        print(f"{to_string(RareForms.NOTHING)} {to_string(RareForms.ENDLESS)} 127 3 15 1000")
        print(ByteString.copyFrom("é\ud800".encode(errors="replace")).size())

    @staticmethod
    def bytes() -> None:
        buffer = ByteBuffer.wrap(ByteArray([1, -2, 3, 4]))
        start = ByteString.copyFrom(buffer.consume(2))
        rest = ByteString.copyFrom(buffer.consume())
        sum_ = 0
        for each in start:
            sum_ = int32(sum_ * 10 + each)
        for each2 in rest:
            sum_ = int32(sum_ * 10 + each2)
        print(f"{sum_} {buffer.remaining()} {ByteBuffer.wrap(start.asReadOnlyByteBuffer()).get(1)}")
        print(
            f"{len(start.toByteArray())} "
            f"{to_string(ByteString.copyFrom(rest.toByteArray()).equals(rest))}"
        )

    @staticmethod
    def containers(words: list[str]) -> None:
        fixed = Set.of("a", "b")
        none: Set[str] = Set.of()
        grown = set(["a"])  # noqa: C405
        grown.add("c")
        for word in words:
            print(
                f"{to_string(fixed.contains(word))}"
                f"{to_string(none.contains(word))}{to_string(word in grown)}",
                end="",
            )
        print(
            to_string(
                [
                    x
                    for x in (joined(to_string(x) + to_string(x)) for x in words)
                    if String.length(x) > 2 and not String.isBlank(x)
                ]
            )
        )
        print(
            f"{int32(sum(int32(n * n) for n in (String.length(x2) for x2 in words)))}"
            f" {sum(1 for x in words if len(x) == 0)}"
        )
        print(
            f"{to_string(not any(len(x3) == 0 for x3 in words))} "
            + to_string(all(String.length(x) < 3 for x in (String.trim(x4) for x4 in words)))
        )
        print(
            f"{to_string(Stream(words).collect(Collectors.joining('+')))}"
            f"{to_string(len(words) > -1)}{to_string(0 == len(words))}"
            f"{to_string(not words)}"
        )
        groups: dict[str, List[str]] = {}
        groups["k"] = ArrayList()
        groups.get("k", ArrayList()).add("v")
        groups.get("other", ArrayList()).add("lost")
        print(
            f"{to_string(groups)} "
            + str(int64(RareForms.either(True, 1, 2) + RareForms.either(False, Long(3), Long(4))))
        )
        sorted_: TreeMap[str, int] = TreeMap(Comparator.nullsFirst(Comparator.naturalOrder()))
        sorted_[None] = 1
        print(
            f"{to_string(sorted_.get(None))} "
            f"{to_string(sorted_.containsKey(None))}"
            f"{to_string(sorted_.replace(None, 2))}"
            f"{to_string(sorted_.remove(None))}{sorted_}"
        )

    @staticmethod
    def main(args: Sequence[str]) -> None:
        RareForms.texts()
        RareForms.bytes()
        RareForms.containers(["a", "bb", "c", "  "])
        print(
            joined(
                f"{Arrays.toString(RareForms.Odd.values())}"
                f"{RareForms.Odd.valueOf('_hidden_').ordinal()}"
                f"{RareForms.Odd.FIRST}{RareForms.Odd.None_.name()}"
            )
        )
        RareForms.GRID[1][2] = int32(RareForms.GRID[1][2] + 1)
        print(
            f"{Arrays.deepToString(RareForms.GRID)}"
            f"{to_string(RareForms.LIMITS)}{RareForms.early}"
            f"{RareForms.later}{len(RareForms().all())}"
        )
        holds = True if False or len(args) == 0 else False  # noqa: SIM210
        if holds:
            pass
        print(to_string(holds))

    @staticmethod
    def _initialize() -> None:
        with initializing(RareForms):
            length = RareForms.ROWS
            length2 = RareForms.ROWS + 1
            RareForms.GRID = Array([IntArray(length2) for _ in range(length)])
            RareForms.LIMITS = (1, RareForms.ROWS, Long.MAX_VALUE)
            RareForms.early = int32(RareForms.late() + 1)
            RareForms.later = 5


RareForms._initialize()
with initializing(RareForms.Odd):
    RareForms.Odd.name_ = RareForms.Odd.constant("name")
    RareForms.Odd._hidden_ = RareForms.Odd.constant("_hidden_")
    RareForms.Odd.u__both__ = RareForms.Odd.constant("__both__")
    RareForms.Odd.None_ = RareForms.Odd.constant("None")
    RareForms.Odd.ordinary = RareForms.Odd.constant("ordinary")
    RareForms.Odd.FIRST = RareForms.Odd.values()[0]
if __name__ == "__main__":
    run(RareForms.main)
