from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from shim.java import (
    Array,
    IntArray,
    LongArray,
    closing,
    float32,
    int32,
    int64,
    is_array,
    java_errors,
    joined,
    nonnull,
    rem,
    run,
    to_int,
    to_string,
    with_boxes,
)
from shim.java.io import EOFException, IOException
from shim.java.lang import (
    ArrayIndexOutOfBoundsException,
    AutoCloseable,
    Byte,
    Character,
    CharSequence,
    Class,
    ClassCastException,
    Double,
    Float,
    IllegalStateException,
    Integer,
    Long,
    NullPointerException,
    Number,
    StackOverflowError,
    String,
    StringBuilder,
    System,
    Throwable,
)
from shim.java.lang import AssertionError as JavaAssertionError
from shim.java.lang import Exception as JavaException
from shim.java.util import (
    ArrayList,
    Arrays,
    ConcurrentModificationException,
    HashMap,
    List,
    Map,
)
from shim.java.util.function import Function
from shim.java.util.stream import Collectors, IntStream, Stream

T = TypeVar("T")


class Flow:
    """Jumps, exceptions, closures and the order of evaluation."""

    TRAIL = StringBuilder()
    SEVEN = 3 + 4

    @staticmethod
    def step(name: str | None, value: T | None) -> T | None:
        Flow.TRAIL.append(name)
        return value

    @staticmethod
    def show(value: object) -> None:
        print(f"{to_string(value)} <{Flow.TRAIL}>")
        Flow.TRAIL.setLength(0)

    class Door(AutoCloseable):
        name: str | None

        def __init__(self, name: str) -> None:
            self.name = Flow.step(f"open {name};", name)

        def close(self) -> None:
            Flow.step(f"close {to_string(self.name)};", 0)
            if self.name.startswith("!"):
                raise IOException(self.name)

    class Refused(JavaException):
        code: int

        def __init__(self, code: int, cause: Throwable) -> None:
            super().__init__(f"code {code}", cause)
            self.code = code

        def getMessage(self) -> str:
            return to_string(super().getMessage()) + "!"

    @staticmethod
    def overridden() -> int:
        try:
            raise IllegalStateException()
        finally:
            return 2  # noqa: B012

    @staticmethod
    def kept() -> int:
        n = 1
        try:
            return n
        finally:
            n = nonnull(Flow.step("finally", 5))

    @staticmethod
    def depth(n: int) -> int:
        return 0 if n == 0 else int32(1 + Flow.depth(int32(n - 1)))

    @staticmethod
    def endless(n: int) -> int:
        return int32(Flow.endless(int32(n + 1)) + 1)

    @staticmethod
    def name(word: str | None) -> str:
        match nonnull(word):
            case "Aa":
                Flow.step("fall;", 0)
                return "same hash"
            case "BB":
                return "same hash"
            case "last":
                pass
            case _:
                Flow.step("default;", 0)
        return "other"

    @staticmethod
    def days(unit: str, count: int) -> int:
        match unit:
            case "w" | "W":
                return int32(count * Flow.SEVEN)
            case "d":
                return count
            case _:
                i = 0
                while True:
                    if int32(i * i) > count:
                        return int32(-i)
                    i = int32(i + 1)

    @staticmethod
    def main(*args: str) -> None:
        try:
            with Flow.Door("!a"), closing(None), Flow.Door("!b"):
                raise Flow.Refused(3, EOFException())
        except (IOException, Flow.Refused) as e:
            Flow.show(
                joined(
                    f"{to_string(e)} {to_string(e.getCause())}"
                    f"{Arrays.toString(Array(e.getSuppressed()))}"
                )
            )
        finally:
            Flow.show("done")
        Flow.show(f"{Flow.overridden()} {Flow.kept()} {Flow.depth(5000)}")
        try:
            with java_errors():
                Flow.endless(0)
        except StackOverflowError:
            Flow.show("overflow")
        for word in ["Aa", "BB", "last", "?", None]:
            try:
                with java_errors():
                    Flow.show(Flow.name(word))
            except NullPointerException:
                Flow.show("null")
        Flow.show(f"{Flow.days('W', 1 << 30)} {Flow.days('d', 2)}{Flow.days('x', 17)}")

        for row in range(4):
            column = 0
            leave_search = False
            while True:
                if column == row:
                    break
                if int32(row * column) == 3:
                    leave_search = True
                    break
                try:
                    if column != 1:
                        Flow.step(f"{row}{column};", 0)
                finally:
                    Flow.step("f", 0)
                if (column := int32(column + 1)) >= 3:
                    break
            if leave_search:
                break
        Flow.show("searched")

        cells = IntArray([10, 20, 30])
        at = 0
        old = at
        at += 1
        old2 = at
        at += 1
        value = cells[old2]
        old3 = at
        at -= 1
        cells[old] = int32(value + old3)
        value2 = at
        cells[value2] = int32(cells[at] + cells[(at := 2)])
        target2 = Flow.step("array;", cells)
        index = Flow.step("index;", 0)
        value3 = nonnull(index)
        target2[value3] = to_int(target2[index] * nonnull(Flow.step("value;", 2.6)))
        Flow.show(f"{Arrays.toString(cells)}{at}")
        try:
            value4 = nonnull(Flow.step("index;", -1))
            cells[value4] = nonnull(Flow.step("value;", 1))
        except ArrayIndexOutOfBoundsException as e:
            Flow.show(e.getMessage())
        length = 2
        length2 = nonnull(Flow.step("length;", 3))
        grid: Array[LongArray] = Array([LongArray(length2) for _ in range(length)])
        grid[1][2] = int64(grid[1][2] - 1)
        Flow.show(joined(Arrays.deepToString(grid) + Arrays.toString(Array(2))))

        ages: dict[str, int] = {}
        try:
            with java_errors():
                age = nonnull(ages.get("nobody"))
                Flow.show(age)
        except NullPointerException:
            Flow.show("unboxed " + to_string(ages.get("nobody")))
        things: list[object] = [
            1,
            Long.boxed(1),
            Float.boxed(1.0),
            1.0,
            Character.boxed("c"),
            Byte.boxed(1),
            "s",
            True,
            None,
            IntArray(0),
            with_boxes(List.of(Float(float32(0.1)))),
        ]
        for thing in things:
            if isinstance(i := thing, Integer) and i > 0:
                Flow.step("int", 0)
            elif isinstance(n := thing, Number):
                Flow.step(Class.getSimpleName(Class.of(n)) + to_string(n), 0)
            elif not isinstance(text := thing, CharSequence):
                Flow.step("[]" if is_array(thing, "int") else to_string(thing), 0)
            else:
                Flow.step(str(CharSequence.length(text)), 0)
        try:
            Flow.show(Class.cast(String, things[0]))
        except ClassCastException:
            Flow.show("cast")
        Flow.show(Character.boxed(chr(1) if True else "a"))
        Flow.show(Character.boxed("a" if len(args) == 0 else chr(0)))
        Flow.show(1 if len(args) == 0 else 2.0)
        Flow.show(Float.boxed(1.0 if len(args) == 0 else 2.0))
        numbers = ArrayList([5, 0, 1])
        numbers.remove(1)
        numbers.remove_element(Integer.valueOf(1))
        Flow.show(numbers)
        try:
            with java_errors():
                for element in numbers:
                    n2 = nonnull(element)
                    numbers.add(n2)
        except ConcurrentModificationException:
            Flow.show(numbers)

        later: list[Callable[..., Any]] = []
        for i2 in range(3):
            square = i2 * i2
            later.append(lambda *, square=square: square)
        target = StringBuilder("first")
        bound = target.toString
        target = StringBuilder("second")

        def adder(a: int | None) -> Callable[[int], int]:
            def apply(b: int | None) -> int:
                sum_ = int32(nonnull(a) + nonnull(b))
                return int32(sum_ * 2)

            return apply

        def pick(a: str | None, b: int | None) -> str:
            return Character(String.charAt(a, nonnull(b)))

        def maker(x: int | None) -> IntArray:
            return IntArray(nonnull(x))

        Flow.show(
            f"{to_string([x() for x in later])}{to_string(bound())}"
            + to_string(Function.andThen(adder(1 << 30), lambda n: int32(-nonnull(n)))(1))
            + f"{to_string(pick('xyz', 1))}{len(maker(2))}"
        )
        Flow.show(
            Stream.of("b", "a", "cc")
            .peek(lambda s: Flow.step(s, 0))
            .filter(lambda s: String.length(s) == 1)
            .map(lambda s: Flow.step("m", s))
            .findFirst()
            .get()
        )
        Flow.show(
            with_boxes(
                IntStream.rangeClosed(1, 20)
                .boxed()
                .collect(
                    Collectors.groupingBy(
                        lambda n: f"r{rem(nonnull(n), 5)}",
                        Collectors.summingLong(lambda n: int64(1 << (3 * nonnull(n) & 63))),
                    )
                )
            )
        )
        for capacity in [2, 3, 5, 17]:
            sized: Map[int, float] = HashMap(capacity, 4.0)
            for key in range(40, 0, -7):
                sized[key] = Double.parseDouble("-Infinity" if key > 20 else "-0x1p1")
            Flow.show(sized)
        early = 1
        value5 = early + 10
        value6 = (early := 5)
        match len(args):
            case 0:
                Flow.step("late", 0)
                chosen = early
            case _:
                chosen = 0
        Flow.show(f"{value5}:{value6}{chosen}")
        if System.checks_assertions and not nonnull(Flow.step("never", False)):
            raise JavaAssertionError("assertions are off")


if __name__ == "__main__":
    run(Flow.main, spread=True)
