# Ported from Java by protoshim (format 1, checksum df2d7e14cec5).
from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import auto

from shim.java import (
    SimpleEnum,
    accepts,
    exact,
    int32,
    java_errors,
    nonnull,
    run,
    to_string,
)
from shim.java.lang import (
    Character,
    Integer,
    Long,
    NullPointerException,
    Record,
    String,
)
from shim.java.util import ArrayList


class Patterns:
    """Java 21."""

    class Shape:
        pass

    @accepts("int, Object")
    @dataclass(frozen=True, eq=False)
    class Dot(Record, Shape):
        x: int
        label: object
        _boxes = {"label": exact}  # noqa: RUF012

    @accepts("Patterns.Shape, Patterns.Shape")
    @dataclass(frozen=True, eq=False)
    class Pair(Record, Shape):
        left: Patterns.Shape
        right: Patterns.Shape

    class Side(Shape, SimpleEnum):
        LEFT = auto()
        RIGHT = auto()

    @staticmethod
    def name(shape: Patterns.Shape | None) -> str:
        subject = shape
        if subject is None:
            return "nothing"
        else:
            holds = isinstance(matched := subject, Patterns.Dot)
            if holds:
                x = matched.x
                holds = True
            if holds and isinstance(label := matched.label, String) and x > 1:
                return f"{label}{x}"
            else:
                holds2 = isinstance(matched2 := subject, Patterns.Dot)
                if holds2:
                    x = matched2.x
                    holds2 = True
                holds3 = holds2
                if holds3:
                    label2 = matched2.label
                    holds3 = True
                if holds3:
                    return "dot " + to_string(label2)
                else:
                    holds4 = isinstance(matched3 := subject, Patterns.Pair)
                    if holds4:
                        holds5 = isinstance(matched4 := matched3.left, Patterns.Dot)
                        if holds5:
                            x = matched4.x
                            holds5 = True
                        holds6 = holds5
                        if holds6:
                            a = matched4.label  # noqa: F841
                            holds6 = True
                        holds4 = holds6
                    if holds4 and isinstance(d := matched3.right, Patterns.Dot):
                        return f"dots {int32(x + d.x)}"
                    elif isinstance(p := subject, Patterns.Pair):
                        return f"{Patterns.name(p.left)}+{Patterns.name(p.right)}"
                    elif subject == Patterns.Side.LEFT:
                        return "left"
                    elif isinstance(side := subject, Patterns.Side):
                        return side.name()

    @staticmethod
    def main(args: Sequence[str]) -> None:
        dot = Patterns.Dot(2, "a")
        for shape in [
            None,
            dot,
            Patterns.Dot(2, None),
            Patterns.Pair(dot, dot),
            Patterns.Pair(Patterns.Side.LEFT, Patterns.Side.RIGHT),
        ]:
            value2 = Patterns.name(shape)
            holds = isinstance(matched := shape, Patterns.Pair)
            if holds:
                holds2 = isinstance(matched2 := matched.left, Patterns.Dot)
                if holds2:
                    x = matched2.x
                    holds2 = True
                holds3 = holds2
                if holds3:
                    a = matched2.label  # noqa: F841
                    holds3 = True
                holds = holds3
            holds4 = holds
            if holds4:
                b = matched.right  # noqa: F841
                holds4 = True
            print(f"{value2}{x if holds4 else 0}")
        for value in [1, Long.boxed(1), "a", Character.boxed("c"), None]:
            try:
                with java_errors():
                    subject = nonnull(value)
                    if isinstance(i := subject, Integer):
                        print(f"int {int32(i + 1)}")
                    elif isinstance(l := subject, Long) and l > 5:
                        continue
                    elif isinstance(s := subject, String):
                        print("text " + s)
                        print("other " + to_string(value))
                    else:
                        print("other " + to_string(value))
            except NullPointerException:
                print("null")
        list_ = ArrayList(["a", "b"])
        list_.addFirst(list_.getLast())
        print(f"{list_.reversed()}{to_string(list_.removeLast())}")


if __name__ == "__main__":
    run(Patterns.main)
