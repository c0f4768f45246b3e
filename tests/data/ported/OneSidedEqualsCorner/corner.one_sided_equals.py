"""A subclass's equals often asks for more than its parent's, so it matters which side
is asked.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from shim.java import Array, IntArray, accepts, exact, run, to_string
from shim.java.lang import Boolean, Double, Long, Object, Record
from shim.java.util import (
    ArrayDeque,
    ArrayList,
    Arrays,
    Collections,
    HashMap,
    HashSet,
    LinkedHashSet,
    List,
    Map,
    Objects,
    Optional,
)
from shim.java.util.stream import Collectors, Stream

__ported__ = "OneSidedEquals"


class Point:
    x: int

    def __init__(self, x: int) -> None:
        self.x = x

    def __eq__(self, o: object) -> bool:
        return isinstance(p := o, Point) and p.x == self.x

    def __hash__(self) -> int:
        return self.x


class Tinted(Point):
    tint: str

    def __init__(self, x: int, tint: str) -> None:
        super().__init__(x)
        self.tint = tint

    def __eq__(self, o: object) -> bool:
        return isinstance(t := o, Tinted) and super().__eq__(o) and t.tint == self.tint

    def __hash__(self) -> int:
        return self.x


class Code:
    """It takes a number or a text for itself."""

    def __eq__(self, o: object) -> bool:
        return (
            isinstance(o, Code)  # noqa: SIM101
            or isinstance(o, Double)
            or Objects.equals("7", o)
            or isinstance(o, Boolean)
        )

    def __hash__(self) -> int:
        return 0


class Plain(Object):
    def equals(self, o: object) -> bool:
        return super().equals(o)

    def hashCode(self) -> int:
        return 0


@accepts("Point")
@dataclass(frozen=True, eq=False)
class Holder(Record):
    point: Point


def both(a: Point, b: Point) -> str | None:
    list_ = ArrayList([a])
    hashed = HashSet(list_)
    linked = LinkedHashSet(list_)
    values = HashMap(Map.of("k", a))
    return (
        Stream.of(
            a.__eq__(b),
            Objects.equals(a, b),
            b in list_,
            list_.indexOf(b),
            list_.lastIndexOf(b),
            list_.equals(List.of(b)),
            b in hashed,
            b in linked,
            values.containsValue(b),
            values.equals(Map.of("k", b)),
            Optional.of(a).equals(Optional.of(b)),
            Holder(a).equals(Holder(b)),
            Arrays.equals(Array([a]), Array([b])),
            Map.entry(a, a).equals(Map.entry(b, b)),
            Collections.frequency(list_, b),
            Long.boxed(Stream.of(a, b).distinct().count()),
            b in ArrayDeque(list_),
            list_.remove(b),
            hashed.add(b),
            linked.remove(b),
        )
        .map(to_string)
        .collect(Collectors.joining(" "))
    )


def main(args: Sequence[str]) -> None:
    plain = Point(1)
    red = Tinted(1, "red")
    print(to_string(both(plain, red)))
    print(to_string(both(red, plain)))
    print(f"{to_string(plain.__eq__(red))} {to_string(red.__eq__(plain))}")
    print(f"{to_string(Plain().equals(plain))} {to_string(Plain().equals(Plain()))}")
    code = Code()
    for other in ["7", 7.0, Long.boxed(7), True, code, IntArray(0), None]:
        first = code
        print(
            f"{to_string(Objects.equals(exact(first), other))} "
            f"{to_string(Objects.equals(other, code))} "
            f"{to_string(code in Arrays.asList(other))} "
            + to_string(List.of(code, code).contains("" if other is None else other))
        )


if __name__ == "__main__":
    run(main)
