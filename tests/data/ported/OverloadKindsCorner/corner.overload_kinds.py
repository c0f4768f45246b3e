from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Protocol, TypeVar, overload

from shim.java import (
    Array,
    IntArray,
    accepts,
    dispatch,
    initializing,
    int32,
    joined,
    nonnull,
    run,
    to_string,
)
from shim.java.io import PrintStream
from shim.java.lang import (
    Appendable,
    Integer,
    Long,
    Record,
    String,
    StringBuilder,
    System,
)
from shim.java.nio.charset import Charset, StandardCharsets
from shim.java.util import Date
from shim.java.util.function import Function

T = TypeVar("T")
__ported__ = "OverloadKinds"


class OverloadKinds:
    """Overloads that Python can tell apart or serve by defaults, beside those that it
    cannot.
    """

    WIDTH = 4
    changing: ClassVar[int] = 1
    LATE: ClassVar[str]  # the usual filler

    @staticmethod
    def pad(text: str, width: int = WIDTH, filler: int = -1) -> str:
        return f"{text}{width}{filler}"

    @overload
    @staticmethod
    @accepts("int")
    def step(a: int) -> str:
        return OverloadKinds.step(a, 1, -(2.0))

    @overload
    @staticmethod
    @accepts("int, int, double")
    def step(a: int, b: int, c: float = -(3.0)) -> str:
        return f"{a} {b} {to_string(c)}"

    @staticmethod
    @dispatch
    def step(*args: Any, **kwargs: Any) -> Any: ...
    @staticmethod
    def wide(a: int, b: int = 1, c: int = -2) -> str:
        return f"{a} {b} {c}"

    # A comment on an overload that becomes a default.
    @staticmethod
    def coded(text: str, charset: Charset = StandardCharsets.UTF_8) -> str:
        return f"{text}{charset}"

    @staticmethod
    def any(text: str, value: object = Long.boxed(1)) -> str:
        return text + to_string(isinstance(value, Long))

    @staticmethod
    def most(text: str, most: int = Integer.MAX_VALUE) -> str:
        return f"{text}{most}"

    @overload
    @staticmethod
    @accepts("String")
    def now(text: str) -> str:
        return OverloadKinds.now(text, OverloadKinds.changing)

    @overload
    @staticmethod
    @accepts("String, int")
    def now(text: str, value: int) -> str:
        return f"{text}{value}"

    @staticmethod
    @dispatch
    def now(*args: Any, **kwargs: Any) -> Any: ...

    @overload
    @staticmethod
    @accepts("int")
    def late(n: int) -> str:
        return OverloadKinds.late(n, OverloadKinds.LATE)

    @overload
    @staticmethod
    @accepts("int, String")
    def late(n: int, text: str) -> str:
        return f"{n}{text}"

    @staticmethod
    @dispatch
    def late(*args: Any, **kwargs: Any) -> Any: ...

    @overload
    @staticmethod
    @accepts("String")
    def say(text: str) -> None:
        OverloadKinds.say(text, System.out)

    @overload
    @staticmethod
    @accepts("String, PrintStream")
    def say(text: str, out: PrintStream) -> None:
        out.println(text)

    @staticmethod
    @dispatch
    def say(*args: Any, **kwargs: Any) -> Any: ...

    @overload
    @staticmethod
    @accepts("int, int")
    def swapped(a: int, b: int) -> str:
        return OverloadKinds.swapped(b, a, 0)

    @overload
    @staticmethod
    @accepts("int, int, int")
    def swapped(a: int, b: int, c: int) -> str:
        return f"{a}{b}{c}"

    @staticmethod
    @dispatch
    def swapped(*args: Any, **kwargs: Any) -> Any: ...

    @overload
    @staticmethod
    @accepts("String")
    def rest(first: str) -> str:
        return OverloadKinds.rest(first, "x", "y")

    @overload
    @staticmethod
    @accepts("String, String...")
    def rest(first: str, *others: str) -> str:
        return f"{first}{len(others)}"

    @overload
    @staticmethod
    @accepts("int...")
    def rest(*all_: int) -> str:
        return f"ints{len(all_)}"

    @staticmethod
    @dispatch
    def rest(*args: Any, **kwargs: Any) -> Any: ...

    @staticmethod
    def kind(o: object) -> str:
        return "object"

    @staticmethod
    def kind_string(s: str | None) -> str:
        return "string"

    @staticmethod
    def kind_class(c: type) -> str:
        return "class"

    @staticmethod
    def kind_ints(a: list[int]) -> str:
        return "ints"

    @staticmethod
    def kind_runnable(r: Callable[[], None]) -> str:
        return "runnable"

    @overload
    @staticmethod
    @accepts("Iterable<String>")
    def many(all_: list[str]) -> str:
        return "iterable"

    @overload
    @staticmethod
    @accepts("int")
    def many(one: int) -> str:
        return "int"

    @staticmethod
    @dispatch
    def many(*args: Any, **kwargs: Any) -> Any: ...
    @staticmethod
    def many_list(all_: list[str]) -> str:
        return "list"

    @staticmethod
    def many_strings(all_: list[str]) -> str:
        return "array"

    @staticmethod
    def many_set(all_: set[str]) -> str:
        return "set"

    @staticmethod
    def size(all_: list[str]) -> int:
        return len(all_)

    @staticmethod
    def size_list(all_: list[str]) -> str:
        return "list"

    @overload
    @staticmethod
    @accepts("CharSequence")
    def text(text: str) -> str:
        return "chars"

    @overload
    @staticmethod
    @accepts("OverloadKinds.Date")
    def text(date: OverloadKinds.Date) -> str:
        return "date"

    @staticmethod
    @dispatch
    def text(*args: Any, **kwargs: Any) -> Any: ...
    @staticmethod
    def text_appendable(out: Appendable) -> str:
        return "appendable"

    @staticmethod
    def day(date: Date) -> str:
        return "util"

    @staticmethod
    def day_date(date: OverloadKinds.Date) -> str:
        return "own"

    class Date:
        pass

    class Doubler(Function):
        @accepts("Integer")
        def apply(self, n: int) -> int:
            return int32(2 * nonnull(n))

    @staticmethod
    def use(doubler: OverloadKinds.Doubler) -> str:
        return "doubler"

    @staticmethod
    def use_supplier(supplier: Callable[[], str]) -> str:
        return "supplier"

    @staticmethod
    def use_function(function: Callable[[int], int]) -> str:
        return "function"

    @staticmethod
    def changed(all_: list[int]) -> str:
        all_[0] = int32(all_[0] + 1)
        return str(all_[0])

    @staticmethod
    def first(all_: list[int]) -> int:
        return all_[0] if len(all_) > 0 else OverloadKinds.passed(*all_)

    @staticmethod
    def passed(*all_: int) -> int:
        return len(all_)

    class Base:
        def put(self, n: int) -> None:
            print("base int")

        @abstractmethod
        def get(self, n: int) -> str:
            raise NotImplementedError

        def join(self, parts: Array[str]) -> str:
            return f"base{len(parts)}"

        @overload
        @accepts("int")
        def name(self, n: int) -> str:
            return f"base{n}"

        @overload
        @accepts("int, int")
        def name(self, n: int, m: int) -> str:
            return f"base{n}{m}"

        @dispatch
        def name(self, *args: Any, **kwargs: Any) -> Any: ...

    class Middle(Base):
        @overload
        @accepts("int")
        def put(self, n: int) -> None:
            super().put(n)

        @overload
        @accepts("String")
        def put(self, text: str) -> None:
            print("middle string")

        @dispatch
        def put(self, *args: Any, **kwargs: Any) -> Any: ...
        @overload
        @accepts("int")
        def get(self, n: int) -> str:
            raise NotImplementedError

        @overload
        @accepts("String")
        def get(self, text: str) -> str:
            return "middle " + self.get(1)

        @dispatch
        def get(self, *args: Any, **kwargs: Any) -> Any: ...
        @overload
        @accepts("int")
        def name(self, n: int) -> str:
            return super().name(n, 0)

        @overload
        @accepts("int, int")
        def name(self, n: int, m: int) -> str:
            return super().name(n, m)

        @dispatch
        def name(self, *args: Any, **kwargs: Any) -> Any: ...

    class Leaf(Middle):
        @overload
        @accepts("int")
        def get(self, n: int) -> str:
            return "leaf"

        @overload
        @accepts("String")
        def get(self, text: str) -> str:
            return super().get(text)

        @dispatch
        def get(self, *args: Any, **kwargs: Any) -> Any: ...
        def join(self, parts: Array[str]) -> str:
            return "leaf" + super().join(parts)

    class Left:
        @accepts("int")
        def side(self, n: int) -> str:
            return "left"

    class Right:
        @accepts("String")
        def side_string(self, text: str) -> str:
            return "right"

    class Both(Left, Right):
        pass

    class Holder(Generic[T]):
        def hold(self, value: T) -> str:
            return "held " + to_string(value)

    class Counts(Holder[str]):
        def hold_int(self, n: int) -> str:
            return f"count {n}"

    class Joiner(Protocol):
        def __call__(self, parts: Array[str]) -> str: ...

    @accepts("String[]")
    @dataclass(frozen=True, eq=False)
    class Row(Record):
        cells: Array[str]

    @staticmethod
    def main(args: Sequence[str]) -> None:
        OverloadKinds.changing = 2
        print(
            joined(
                f"{OverloadKinds.pad('a')}{OverloadKinds.pad('a', 1)}"
                f"{OverloadKinds.step(1)}{OverloadKinds.step(1, 2)}"
                f"{OverloadKinds.wide(1)}{OverloadKinds.wide(1, 2)}"
                f"{OverloadKinds.coded('c')}{OverloadKinds.most('m')}"
                f"{OverloadKinds.any('a')}{OverloadKinds.now('n')}"
                f"{OverloadKinds.late(1)}"
            )
        )
        OverloadKinds.say(
            f"{OverloadKinds.swapped(1, 2)}{OverloadKinds.rest('r')}"
            f"{OverloadKinds.rest('r', 's')}{OverloadKinds.rest()}"
            f"{OverloadKinds.rest(1, 2)}"
        )
        string = "s"

        def function() -> None:
            pass

        OverloadKinds.say(
            f"{OverloadKinds.kind(string)}{OverloadKinds.kind_string('s')}"
            f"{OverloadKinds.kind_class(String)}"
            f"{OverloadKinds.kind_ints([0] * 0)}"
            f"{OverloadKinds.kind_runnable(lambda: None)}"
            f"{OverloadKinds.kind(function)}"
            f"{OverloadKinds.kind_string(None)}"
        )
        list_: list[str] = []
        iterable = list_
        collection = list_
        OverloadKinds.say(
            f"{OverloadKinds.many_list(list_)}"
            f"{OverloadKinds.many(iterable)}"
            f"{OverloadKinds.many_strings([None] * 0)}"
            f"{OverloadKinds.many(1)}{OverloadKinds.many_set({'a'})}"
            f"{OverloadKinds.size_list(list_)}"
            f"{OverloadKinds.size(collection)}"
        )
        both = StringBuilder()
        OverloadKinds.say(
            f"{OverloadKinds.text(both)}"
            f"{OverloadKinds.text_appendable(both)}"
            f"{OverloadKinds.text('s')}"
            f"{OverloadKinds.text(OverloadKinds.Date())}"
            f"{OverloadKinds.day_date(OverloadKinds.Date())}"
            f"{OverloadKinds.day(Date(0))}"
        )
        doubler = OverloadKinds.Doubler()
        OverloadKinds.say(
            f"{OverloadKinds.use(OverloadKinds.Doubler())}"
            f"{OverloadKinds.use_function(doubler)}"
            f"{OverloadKinds.use_supplier(lambda: 's')}"
            f"{OverloadKinds.use_function(lambda n: n)}"
        )
        cell = [1]
        OverloadKinds.say(
            f"{OverloadKinds.changed(cell)}"
            f"{OverloadKinds.changed(IntArray([5]))}{cell[0]}"
            f"{OverloadKinds.first(cell)}"
            f"{OverloadKinds.first(IntArray([]))}"
            f"{OverloadKinds.first(IntArray([7, 8]))}"
        )
        leaf = OverloadKinds.Leaf()
        leaf.put(1)
        leaf.put("a")

        def joiner(parts: Array[str]) -> str:
            return f"lambda{len(parts)}"

        OverloadKinds.say(
            joined(
                f"{leaf.get('a')}{leaf.join(Array(['a', 'b']))}{leaf.name(1)}"
                f"{to_string(OverloadKinds.Both().side(1))}"
                f"{to_string(OverloadKinds.Both().side_string('a'))}"
                f"{OverloadKinds.Counts().hold_int(1)}"
                f"{OverloadKinds.Counts().hold('a')}"
                f"{to_string(joiner(Array(['a'])))}"
                f"{len(OverloadKinds.Row(Array(['a', 'b'])).cells)}"
            )
        )


with initializing(OverloadKinds):
    OverloadKinds.LATE = "late".upper()
if __name__ == "__main__":
    run(OverloadKinds.main)
