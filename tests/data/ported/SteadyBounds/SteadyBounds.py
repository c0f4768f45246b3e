from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from shim.java import IntArray, at, int16, int32, run, to_string
from shim.java.lang import IndexOutOfBoundsException, String, StringBuilder
from shim.java.util import ArrayList, Collections, List
from shim.org.tensorflow.proto import NodeDef


class SteadyBounds:
    """A loop's bound is read once, and an index goes unchecked, only where that cannot
    show.
    """

    _limit: ClassVar[int] = 3
    _held: list[str]
    _cells: IntArray

    def __init__(self) -> None:
        self._held = list(["a", "b"])  # noqa: C410
        self._cells = IntArray([1, 2])

    @staticmethod
    def show(value: object) -> None:
        print(to_string(value))

    @staticmethod
    def bounds(given: list[str], node: NodeDef.Builder, sizes: list[int], text: str) -> int:
        turns = 0
        own: list[str] = []
        other: list[str] = []
        own.append("x")
        for _ in range(len(own)):
            other.append("y")
        for _ in range(len(given)):
            other.append("y")
        i = 0
        while i < len(own):
            if i == 0:
                own.append("y")
            i += 1
        for i in range(len(given)):
            sizes[0] = i
        for i in range(len(given)):
            print(i, end="")
        for _ in range(len(given)):
            NodeDef.newBuilder().setName("a").addInput("b")
        i = 0
        while i < node.getInputCount():
            if i == 0:
                node.setName("a").addInput("b")
            i += 1
        for _ in range(String.length(text)):
            given.append("z")
        for _ in range(sizes[0]):
            turns = int32(turns + 1)
        i = 0
        while i < sizes[0]:
            sizes[0] = 1
            i += 1
        for _ in range(SteadyBounds._limit):
            turns = int32(turns + 1)
        i = 0
        while i < SteadyBounds._limit:
            SteadyBounds._limit = 1
            i += 1
        for _ in range(-int16(len(sizes)) + 3):
            turns = int32(turns + 1)
        i = 0
        while i < len(given):
            for each in other:
                if len(given) < 6:
                    given.append(each)
            i += 1
        return int32(turns + len(other) + node.getInputCount() + len(given))

    @staticmethod
    def aliases(given: list[str]) -> int:
        made: list[str] = []
        wrapped = list(given)
        named: List[str] = ArrayList()
        view = Collections.unmodifiableList(named)
        named.add("a")
        i = 0
        while i < len(view):
            if i < 2:
                named.add("b")
            i += 1
        i = 0
        while i < len(given):
            if i < 2:
                wrapped.append("b")
            i += 1
        text = StringBuilder()
        i = 0
        while i < len(given):
            text.append(i).append(",")
            i += 1
        given = made
        made.append("a")
        i = 0
        while i < len(given):
            if i < 2:
                made.append("b")
            i += 1
        return int32(len(view) + len(given) + len(wrapped) + text.length())

    def indexes(self, twin: SteadyBounds, at2: int) -> str:
        out = StringBuilder()
        for i in range(len(self._cells) - 1):
            out.append(self._cells[i])
        for i in range(len(self._cells) - 1 + 1):
            out.append(self._cells[i])
        for i in range(len(self._cells) - 1, -1, -1):
            out.append(self._cells[i])
        for i in range(len(self._cells)):
            out.append(twin._cells[i])
        for i in range(len(twin._cells)):
            out.append(twin._cells[i])
        if at2 >= 0 and len(self._held) > at2:
            out.append(self._held[at2])
        if at2 >= 0 and at2 < len(twin._held):
            out.append(at(self._held, at2))
        if self._held:
            out.append(self._held[0])
        if len(self._held) == 2:
            out.append(self._held[1])
        made = [0] * 2
        listed = [4, 5]
        varying = [0] * ((at2 & 1) + 1)
        return out.append(made[1]).append(listed[1]).append(varying[0]).toString()

    @staticmethod
    def beyond(way: int) -> None:
        first = IntArray([1])
        second = IntArray([1])
        third = IntArray(1)
        fourth = IntArray([1])
        fifth = IntArray([1])
        sixth = IntArray(way & 1)
        few: list[str] = []
        one: list[str] = []
        one.append("a")
        try:
            if way == 0:
                for i in range(len(first) - 0 + 1):
                    SteadyBounds.show(first[i])
            if way == 1:
                for i in range(len(second), -1, -1):
                    SteadyBounds.show(second[i])
            if way == 2:
                SteadyBounds.show(third[1])
            if way == 3:
                SteadyBounds.show(fourth[1])
            if way == 4:
                for i in range(-1, len(fifth)):
                    SteadyBounds.show(fifth[i])
            if way == 5 and len(few) >= 0:
                SteadyBounds.show(at(few, 0))
            if way == 6:
                SteadyBounds.show(sixth[0])
            if way == 7 and len(one) == 1:
                SteadyBounds.show(at(one, 1))
        except IndexOutOfBoundsException as e:
            SteadyBounds.show(e.getMessage())

    @staticmethod
    def main(args: Sequence[str]) -> None:
        SteadyBounds.show(
            SteadyBounds.bounds(
                list(["a", "b", "c"]), NodeDef.newBuilder().addInput("a"), [0] * 1, "ab"  # noqa: C410
            )
        )
        SteadyBounds.show(SteadyBounds.aliases(list(["a"])))  # noqa: C410
        SteadyBounds.show(SteadyBounds().indexes(SteadyBounds(), 1))
        for way in range(8):
            SteadyBounds.beyond(way)


if __name__ == "__main__":
    run(SteadyBounds.main)
