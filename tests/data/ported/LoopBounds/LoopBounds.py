from __future__ import annotations

from collections.abc import Sequence

from shim.java import (
    at,
    float32,
    frem,
    int8,
    int16,
    int32,
    int64,
    int_range,
    joined,
    rem,
    run,
    to_string,
)
from shim.java.lang import (
    ArithmeticException,
    Float,
    IndexOutOfBoundsException,
    Integer,
    Long,
    String,
    StringBuilder,
)
from shim.java.util import LinkedList, List
from shim.org.tensorflow.proto import FloatList, Int64List, NodeDef


class LoopBounds:
    """Loops that look like a `range`, and sums that look as if they cannot overflow."""

    limit: int
    names: list[str]
    others: list[str]
    next: LoopBounds | None = None

    def fields(self) -> None:
        i = 0
        while i < self.limit:
            print(i, end="")
            i += 1
        i = 0
        while i < self.limit:
            self.limit = int32(self.limit - 1)
            print(i, end="")
            i += 1
        sum_ = 0
        for i in range(self.limit):
            sum_ = int32(sum_ + i)
        print(f" {sum_}")

    @staticmethod
    def calls(text: str, given: List[str], counts: list[int]) -> None:
        for i in range(min(2, String.length(text))):
            given.add(f"t{i}")
        for i in range(len(given)):
            counts[0] = int32(counts[0] + i)
        fresh: List[str] = LinkedList()
        second: List[str] = LinkedList()
        i = 0
        while i < len(given):
            fresh.add(given[i])
            i += 1
        i = 0
        while i < len(fresh):
            second.add(fresh[i])
            i += 1
        i = 0
        while i < len(given):
            for x in fresh:
                given.remove(x)
            i += 1
        alias = fresh
        i = 0
        while i < len(alias) and i < 9:
            fresh.add("x")
            i += 1
        print(f"{counts[0]} {given}{fresh}{second}")

    @staticmethod
    def reassigned(given: List[str] | None) -> None:
        made: List[str] = LinkedList()
        made.add("a")
        made.add("b")
        made.add("c")
        given = made
        i = 0
        while i < len(given):
            made.remove(0)
            i += 1
        print(made)

    @staticmethod
    def builders() -> None:
        node = NodeDef.newBuilder().addInput("a").addInput("b").addInput("c")
        for _ in range(node.getInputCount()):
            NodeDef.newBuilder().setName("n").addInput("x")
        i = 0
        while i < node.getInputCount():
            node.setName(f"n{i}").clearInput()
            i += 1
        text = StringBuilder("abcd")
        i = 0
        while i < text.length():
            text.append("").setLength(text.length() - 1)
            i += 1
        print(joined(f"{node.getName()}{text}"))

    @staticmethod
    def shapes(n: int, big: int) -> None:
        other = 0
        i = 0
        while other < 3:
            other += 2
            i = int32(i + 1)
        i = 0
        while i < 3:
            print(other, end="")
            i += 2
            other = int32(other + 1)
        b = 125
        while b > 0:
            print(f"{b},", end="")
            b = int8(b + 1)
        i = 0
        while i < 9:
            i += 3
            print(i, end="")
            i += 1
        i = 1
        while i < int32(12 - i):
            print(i, end="")
            i += 1
        i = Integer.MIN_VALUE + 1
        while i < 0:
            print(f" {i}", end="")
            i = int32(i - 1)
        for i in int_range(n, int32(n - 2) - 1, -1):
            print(f" {i}", end="")
        for i in int_range(n, int32(n + 4) + 1, 2):
            print(f" {i}", end="")
        i = n
        while i < Integer.MAX_VALUE - 1:
            if i < 0:
                break
            print(f" {i}", end="")
            i = int32(i + (1 << 29))
        i = int32(-n)
        while i > int32(Integer.MIN_VALUE + n):
            if i > 0:
                break
            print(f" {i}", end="")
            i = int32(i - (1 << 30))
        at = 0
        while at < big:
            print(f" {at}", end="")
            if at < 0:
                break
            at = int64(at + (1 << 62))
        for at in range(2, big + 1):
            if at > 3:
                break
            else:
                print(f" {at}", end="")
        for at in range(0, int64(-big), -1):
            if at < -1:
                break
            else:
                print(f" {at - 1}", end="")
        last = 0
        for i in range(5, 0, -1):
            last = i
            break
        i = 0
        while i < 3:
            if i == 0:
                i += 1
                continue
            last = int32(last + i)
            i += 1
            return
        print(last)

    MARK = "z"

    def __init__(self) -> None:
        self.limit = 4
        self.names = list(["a", "b"])  # noqa: C410
        self.others = list(["c"])  # noqa: C410

    @staticmethod
    def counters(values: list[int]) -> None:
        down = 0
        small = 32766
        for _ in values:
            down -= 1
            small = int16(small + 1)
        grows = 1 << 30
        while grows < int32(grows + 1):
            grows = int32(grows + (0 if 1 << 29 == 0 else Integer.MAX_VALUE - grows))
        print(f"{down - 1} {small} {int32(grows + 1)} {int32(ord(LoopBounds.MARK) * 100_000_000)}")

    def indexes(self, at2: int, other: int) -> None:
        local = list(["p", "q"])  # noqa: C410
        if len(local) > 1:
            local[1] = joined(local[0] + local[1])
        if not local or not self.others:
            return
        print(to_string(local), end="")
        if at2 >= 0 and len(self.names) > at2:
            print(self.names[at2], end="")
        if at2 >= 0 and len(self.next.names) > at2:
            print(self.next.names[at2], end="")
        try:
            if at2 >= 0 and len(self.names) > at2:
                print(at(self.others, at2), end="")
        except IndexOutOfBoundsException as e:
            print(to_string(e.getMessage()), end="")
        try:
            if at2 >= 0 and len(self.names) > at2:
                print(at(self.next.names, other), end="")
        except IndexOutOfBoundsException as e:
            print(to_string(e.getMessage()), end="")
        try:
            if other >= 0 and len(self.names) < other:
                print(at(self.names, other), end="")
        except IndexOutOfBoundsException as e:
            print(to_string(e.getMessage()))

    @staticmethod
    def arithmetic(a: int, b: int, zero: int, real: float) -> None:
        print(
            f"{Float.toString(float32(1e300))} "
            f"{to_string(float(b) < 9007199254740993.0)}"
            f"{to_string(float(b) == real)}{to_string(frem(real, 2) == 0)}"
            f"{to_string(float32(a) == float32(b))}"
        )
        print(
            f"{Int64List.newBuilder().addValue(a).getValue(0)} "
            + str(
                FloatList.newBuilder()
                .addValue(float32(int32(a + 2)))
                .addValue(16777216.0)
                .getValueList()
            )
        )
        try:
            print(to_string(rem(a, zero) == 0))
        except ArithmeticException as e:
            print(to_string(e.getMessage()))

    @staticmethod
    def main(args: Sequence[str]) -> None:
        bounds = LoopBounds()
        bounds.next = LoopBounds()
        bounds.fields()
        LoopBounds.calls("abc", LinkedList(["g"]), [0] * 1)
        LoopBounds.reassigned(None)
        LoopBounds.builders()
        LoopBounds.shapes(7, Long.MAX_VALUE)
        LoopBounds.counters([0] * 3)
        bounds.indexes(1, 5)
        LoopBounds.arithmetic(16777217, 9007199254740993, 0, 9007199254740992.0)


if __name__ == "__main__":
    run(LoopBounds.main)
