from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import ClassVar

from shim.java import (
    Array,
    IntArray,
    div,
    fdiv,
    float32,
    frem,
    int16,
    int32,
    int64,
    java_errors,
    joined,
    nonnull,
    rem,
    run,
    to_string,
)
from shim.java.lang import (
    ArithmeticException,
    Class,
    IllegalStateException,
    Integer,
    Long,
    RuntimeException,
    String,
    StringBuilder,
)
from shim.java.util import Arrays, HashMap, List, Map, Optional
from shim.java.util.stream import Stream


class Detours:
    """Jumps, loops and operands whose order must be kept, each in a form that is seldom
    written.
    """

    CELLS: ClassVar[IntArray] = IntArray([1, 2, 3])
    TRACE = StringBuilder()
    counter: ClassVar[int] = 0
    first: int = 0
    second: int = 0
    next: Detours | None = None

    @staticmethod
    def tick() -> int:
        value = int32(Detours.counter + 1)
        Detours.counter = value
        Detours.TRACE.append(value)
        return Detours.counter

    @staticmethod
    def spread(first: int, rest: IntArray) -> str:
        return f"{first}{Arrays.toString(rest)}"

    @staticmethod
    def all(parts: Array[object]) -> str:
        return Arrays.toString(parts)

    @staticmethod
    def maybe(isThere: bool) -> str | None:
        return "text" if isThere else None

    @staticmethod
    def show(step: Callable[[], object]) -> None:
        try:
            with java_errors():
                print(to_string(step()), end="")
        except RuntimeException as e:
            print(Class.getSimpleName(type(e)), end="")
        print(f" {Detours.TRACE}")
        Detours.TRACE.setLength(0)

    @staticmethod
    def blocks(n: int, xs: list[int]) -> str:
        said = StringBuilder()
        said.append("s")
        for x in xs:
            if x == n:
                break
        if n > 1:
            said.append("t")
            said.append("r")
        else:
            said.append("e")  # nothing more for small ones
            # and no more here
        match n:
            case 1:
                for x in xs:
                    if x > 1:
                        break
                    else:
                        said.append(x)
            case 2:
                said.append("2")
        while True:
            match n:
                case 1:
                    leave_block = False
                    for x in xs:
                        leave_block = False
                        for y in xs:
                            if x < y:
                                chosen = int32(x * y)
                                leave_block = True
                                break
                        if leave_block:
                            break
                    if leave_block:
                        break
                    chosen = 0
                    break
                case _:
                    try:
                        chosen = div(6, n)
                        break
                    except ArithmeticException:
                        chosen = -1
                        break
                    finally:
                        said.append("f")
                    break
        said.append(chosen)
        stop = n == 2
        for x in xs:
            leave_outer = False
            for y in xs:
                if stop:
                    leave_outer = True
                    break
                said.append(int32(x + y))
            if leave_outer:
                break
        while True:
            if n > 0:
                try:
                    said.append("a")
                finally:
                    if n > 5:
                        said.append("b")
                    break  # noqa: B012
            said.append("c")
            break
        if n > 1:
            try:
                with java_errors():
                    pass
            except RuntimeException as e:  # noqa: TRY203
                raise e  # noqa: TRY201
        else:
            said.append("d")
        return said.toString()

    @staticmethod
    def ranges(n: int, big: int, values: IntArray) -> str:
        said = StringBuilder()
        for i in range(0, big, -1):
            said.append(i - 1)
        i = Long.MAX_VALUE - 1
        while i <= big and said.length() < 50:
            said.append(div(i, 2))
            i = int64(i + 1)
        i = big
        while i <= int64(big + 1):
            said.append(rem(i, 3))
            if said.length() > 60:
                break
            i = int64(i + (1 << 40))
        for i in range(n, rem(big, 9), 1000):
            said.append(i + 1)
        i2 = 0
        while i2 < 2:
            said.append(div(i2, 2))
            i2 = int16(i2 + 1)
        for i3 in range(2, -1, -2):
            said.append(i3 // 2)
        for i3 in range(len(values) - 0, 5, -1):
            said.append(values[i3])
        for i3 in range(len(values) - 1, -1, -1):
            said.append(values[i3])
        three = [0] * 3
        for i3 in range(3):
            said.append(three[i3])
        steps = 0
        far = 0
        for _ in range(4):
            steps += 1
            far += 1
        (
            said.append(steps // 2)
            .append(far // 2)
            .append(n % 2 != 0)
            .append(frem(n, 2.0) == 0)
            .append(frem(4.0, 2) == 0)
        )
        scaled = fdiv(float(n), 2.0) + 1 / 4.0
        single = float32(n)
        (
            said.append(scaled)
            .append(n + float(steps))
            .append(single > steps)
            .append(float32(max(n, 0)) < 1.5)
            .append(1e300 * 1e300 > float(big))
        )
        if not (n >= 1 or n <= -1):
            said.append("zero")
        if n < 2:
            said.append("low")
        rest = len(values)
        rest %= 2
        return (
            f"{said} {rest}{to_string(said.indexOf('zero') > -1)}"
            f"{to_string(said.indexOf('zero') == -1)}"
        )

    @staticmethod
    def main(args: Sequence[str]) -> None:
        for n in range(3):
            print(f"{Detours.blocks(n, [1, 2])} {Detours.ranges(n, n - 2, Detours.CELLS)}")
        print(Detours.ranges(3, Long.MAX_VALUE, IntArray(0)))
        one = Detours()
        two = Detours()
        one.next = two

        def get() -> object:
            one.first = one.second + 1
            one.next.first = int32(one.first + 2)
            two.first = int32(two.first + 1)
            return f"{one.first} {two.first}"

        Detours.show(get)

        def get2() -> object:
            Detours.CELLS[0] = int32(Detours.CELLS[0] + Detours.tick())
            target = [1]
            target[0] = int32(target[0] + 1)
            target2 = Detours.CELLS
            index = rem(Detours.tick(), 2)
            target2[index] = int32(target2[index] + 1)
            own = Detours.CELLS
            target3 = own
            old = Detours.counter
            Detours.counter = int32(Detours.counter + 1)
            index2 = rem(old, 2)
            target3[index2] = int32(target3[index2] * 2)
            return Arrays.toString(own)

        Detours.show(get2)

        def get3() -> object:
            rest = IntArray([Detours.counter])
            value = Detours.spread(Detours.tick(), rest)
            value2 = Detours.counter
            Detours.counter = 9
            return value + Detours.spread(value2, IntArray([9, Detours.tick()]))

        Detours.show(get3)

        def get4() -> object:
            value = Detours.all(Array([Detours.counter]))
            match rem(Detours.tick(), 2):
                case 0:
                    chosen = "even"
                case _:
                    raise IllegalStateException()
            return Detours.all(Array([value, chosen]))

        Detours.show(get4)

        def get5() -> object:
            value = Detours.counter
            match rem(Detours.counter, 2):
                case 0:
                    chosen = "even"
                case _:
                    raise IllegalStateException()
            return Detours.all(Array([value, chosen]))

        Detours.show(get5)

        def get6() -> object:
            kept = StringBuilder("a")
            value = kept.toString()
            value2 = Detours.tick()
            Detours.CELLS[1] = value2
            return (
                String.length(Detours.all(Array([value, value2, lambda: 0 if 1 == 2 else 1]))) > 9  # noqa: PLR0133
            )

        Detours.show(get6)

        def get7() -> object:
            n = 0
            holds = (n := Detours.tick()) > 0
            if holds:

                class _Object:
                    def ask(self) -> bool:
                        return True

                holds = _Object().ask()
            is_ = holds
            return f"{to_string(is_)} {n}"

        Detours.show(get7)

        def get8() -> object:
            def getAsBoolean() -> bool:
                Detours.tick()
                return True

            return Detours.counter > 0 and getAsBoolean()

        Detours.show(get8)

        def get9() -> object:
            kept: StringBuilder | None = None
            return Detours.counter < 0 and Stream(["a"]).anyMatch(
                lambda x, *, target=kept.toString(): target == x  # noqa: B008
            )

        Detours.show(get9)

        def get10() -> object:
            text = Detours.maybe(False)
            target = text
            argument = (text := "a")
            argument2 = str(Detours.tick())
            return String.replace(target, argument, argument2)

        Detours.show(get10)

        def get11() -> object:
            text = Detours.maybe(Detours.counter < 0)
            argument = len(Detours.CELLS)
            argument2 = Detours.tick()
            return String.regionMatches(text, Integer.MAX_VALUE, "a", argument, argument2)

        Detours.show(get11)

        def get12() -> object:
            none: Map[str, int] | None = HashMap() if Detours.counter < 0 else None
            argument = Detours.tick()
            return none.merge("a", argument, lambda a, b: a)

        Detours.show(get12)

        def get13() -> object:
            none: Optional[str] | None = Optional.empty() if Detours.counter < 0 else None
            return none.map(lambda x: x + "!").orElse(str(Detours.tick()))

        Detours.show(get13)

        def get14() -> object:
            o = "a" if Detours.counter < 0 else Detours.tick()
            return o

        Detours.show(get14)
        Detours.show(lambda: one.lost(None))

        def get15() -> object:
            none = [0] * 0 if Detours.counter > 0 else Detours.CELLS
            empty: list[str] = ["a"] if Detours.counter > 0 else []
            bare: list[int] = []
            return f"{len(none)}{to_string(empty)}{len(bare)}"

        Detours.show(get15)

        def get16() -> object:
            words = ["a", "bc"]
            last: list[str] = [""]

            def apply(w: str) -> str:
                last[0] = w
                return w

            return (
                str(Stream(words).map(apply).filter(lambda w: String.length(w) > 1).count())
                + f"{last[0]}"
            )

        Detours.show(get16)

        def get17() -> object:
            words = List.of("a", "bc")
            return Long.boxed(
                words.stream()
                .map(lambda w: w + "!")
                .filter(lambda w: bool(w))
                .filter(lambda w: String.length(w) > 2)
                .map(lambda w: words)
                .count()
            )

        Detours.show(get17)

        def get18() -> object:
            words = ["a", "bc"]
            size = String.length
            return f"{to_string(list(Stream(words).map(size)))}" + str(
                Stream(words)
                .filter(lambda w: String.length(w) > 1)
                .map(lambda w: joined(w + w))
                .count()
            )

        Detours.show(get18)

        def get19() -> object:
            sizes = [Long(-1), Long(2)]
            kept = list(Stream(sizes).filter(lambda s: s < 0))
            sum_ = 0
            for each in kept:
                sum_ = int32(sum_ + each)
            return sum_

        Detours.show(get19)

    def lost(self, given: Map[object, int] | None) -> object:
        none: Map[object, int] | None = HashMap() if Detours.counter < 0 else None
        argument = Detours.tick()
        return int32(
            nonnull(none.put(self, argument)) + nonnull(none.put(Detours.CELLS, Detours.tick()))
        )


if __name__ == "__main__":
    run(Detours.main)
