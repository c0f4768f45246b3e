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


class OneSidedEquals:
    """A subclass's equals often asks for more than its parent's, so it matters which side
    is asked.
    """

    class Point(Object):
        x: int

        def __init__(self, x: int) -> None:
            self.x = x

        def equals(self, o: object) -> bool:
            return isinstance(p := o, OneSidedEquals.Point) and p.x == self.x

        def hashCode(self) -> int:
            return self.x

    class Tinted(Point):
        tint: str

        def __init__(self, x: int, tint: str) -> None:
            super().__init__(x)
            self.tint = tint

        def equals(self, o: object) -> bool:
            return (
                isinstance(t := o, OneSidedEquals.Tinted)
                and super().equals(o)
                and t.tint == self.tint
            )

        def hashCode(self) -> int:
            return self.x

    class Code(Object):
        """It takes a number or a text for itself."""

        def equals(self, o: object) -> bool:
            return (
                isinstance(o, OneSidedEquals.Code)  # noqa: SIM101
                or isinstance(o, Double)
                or Objects.equals("7", o)
                or isinstance(o, Boolean)
            )

        def hashCode(self) -> int:
            return 0

    class Plain(Object):
        def equals(self, o: object) -> bool:
            return super().equals(o)

        def hashCode(self) -> int:
            return 0

    @accepts("OneSidedEquals.Point")
    @dataclass(frozen=True, eq=False)
    class Holder(Record):
        point: OneSidedEquals.Point

    @staticmethod
    def both(a: OneSidedEquals.Point, b: OneSidedEquals.Point) -> str | None:
        list_ = ArrayList([a])
        hashed = HashSet(list_)
        linked = LinkedHashSet(list_)
        values = HashMap(Map.of("k", a))
        return (
            Stream.of(
                a.equals(b),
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
                OneSidedEquals.Holder(a).equals(OneSidedEquals.Holder(b)),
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

    @staticmethod
    def main(args: Sequence[str]) -> None:
        plain = OneSidedEquals.Point(1)
        red = OneSidedEquals.Tinted(1, "red")
        print(to_string(OneSidedEquals.both(plain, red)))
        print(to_string(OneSidedEquals.both(red, plain)))
        print(f"{to_string(plain.equals(red))} {to_string(red.equals(plain))}")
        print(
            f"{to_string(OneSidedEquals.Plain().equals(plain))} "
            f"{to_string(OneSidedEquals.Plain().equals(OneSidedEquals.Plain()))}"
        )
        code = OneSidedEquals.Code()
        for other in ["7", 7.0, Long.boxed(7), True, code, IntArray(0), None]:
            first = code
            print(
                f"{to_string(Objects.equals(exact(first), other))} "
                f"{to_string(Objects.equals(other, code))} "
                f"{to_string(code in Arrays.asList(other))} "
                + to_string(List.of(code, code).contains("" if other is None else other))
            )


if __name__ == "__main__":
    run(OneSidedEquals.main)
