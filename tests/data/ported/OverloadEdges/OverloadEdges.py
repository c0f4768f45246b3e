from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Protocol, overload

from shim.java import (
    Array,
    IntArray,
    accepts,
    dispatch,
    implementing,
    joined,
    run,
    to_string,
)
from shim.java.io import PrintStream
from shim.java.lang import Long, System
from shim.java.nio import CharBuffer
from shim.java.util import Objects
from shim.java.util.concurrent import TimeUnit


class OverloadEdges:
    """Overloads that almost become defaults, and pairs that Python can almost tell apart."""

    class Step(Protocol):
        def __call__(self, n: int) -> int: ...

    class Sink:
        @overload
        @accepts("String")
        def take(self, text: str) -> None:
            raise NotImplementedError

        @overload
        @accepts("int")
        def take(self, n: int) -> None:
            self.take(str(n))

        @dispatch
        def take(self, *args: Any, **kwargs: Any) -> Any: ...

    class Base:
        def pad(self, text: str, width: int) -> str:
            return f"{text}{width}"

        def wide(self, text: str, width: int) -> str:
            return f"{text}{width}"

    class Heir(Base):
        @overload
        @accepts("String, int")
        def pad(self, text: str, width: int) -> str:
            return "heir"

        @overload
        @accepts("String")
        def pad(self, text: str) -> str:
            return super().pad(text, 1)

        @dispatch
        def pad(self, *args: Any, **kwargs: Any) -> Any: ...
        @overload
        @accepts("String, long")
        def wide(self, text: str, width: int) -> str:
            return super().wide(text, width)

        @overload
        @accepts("String")
        def wide(self, text: str) -> str:
            return self.wide(text, 2)

        @dispatch
        def wide(self, *args: Any, **kwargs: Any) -> Any: ...

    class Loose:
        def __init__(self, *sizes: int) -> None:
            pass

    class Plain:
        pass

    @staticmethod
    def label(text: str, unit: str | None = None) -> str:
        return joined(text + to_string(unit))

    @staticmethod
    def boxed(first: object = Long.boxed(1), second: object = Long.boxed(2)) -> str:
        return f"{Objects.hashCode(first)} {to_string(isinstance(second, Long))}"

    @overload
    @staticmethod
    @accepts("")
    def signed() -> str:
        return OverloadEdges.signed(-1, -1)

    @overload
    @staticmethod
    @accepts("long, long")
    def signed(first: int, second: int = 1) -> str:
        return f"{first} {second}"

    @staticmethod
    @dispatch
    def signed(*args: Any, **kwargs: Any) -> Any: ...
    @overload
    @staticmethod
    @accepts("int")
    def timed(n: int) -> str:
        return OverloadEdges.timed(n, TimeUnit.SECONDS)

    @overload
    @staticmethod
    @accepts("int, TimeUnit")
    def timed(n: int, unit: TimeUnit) -> str:
        return f"{n} {unit}"

    @staticmethod
    @dispatch
    def timed(*args: Any, **kwargs: Any) -> Any: ...
    @overload
    @staticmethod
    @accepts("int")
    def printed(n: int) -> str:
        return OverloadEdges.printed(n, System.out)

    @overload
    @staticmethod
    @accepts("int, PrintStream")
    def printed(n: int, out: PrintStream) -> str:
        out.print(n)
        return ""

    @staticmethod
    @dispatch
    def printed(*args: Any, **kwargs: Any) -> Any: ...
    @overload
    @staticmethod
    @accepts("String...")
    def many(*parts: str) -> str:
        parts2 = Array(parts)
        return OverloadEdges.many(parts2, 1)

    @overload
    @staticmethod
    @accepts("String[], int")
    def many(parts: Sequence[str], from_: int) -> str:
        return f"{len(parts)} {from_}"

    @staticmethod
    @dispatch
    def many(*args: Any, **kwargs: Any) -> Any: ...
    @overload
    @staticmethod
    @accepts("String")
    def kind(text: str | None) -> str:
        return "text " + to_string(text)

    @overload
    @staticmethod
    @accepts("() -> String")
    def kind(f: Callable[[str], str]) -> str:
        return "function " + f("a")

    @overload
    @staticmethod
    @accepts("int")
    def kind(n: int) -> str:
        return "int"

    @staticmethod
    @dispatch
    def kind(*args: Any, **kwargs: Any) -> Any: ...
    @staticmethod
    def kind_Plain(plain: OverloadEdges.Plain | None) -> str:
        return "plain"

    @overload
    @staticmethod
    @accepts("List<String>")
    def rows(all_: list[str]) -> str:
        return "list"

    @overload
    @staticmethod
    @accepts("boolean")
    def rows(flag: bool) -> str:
        return "flag"

    @staticmethod
    @dispatch
    def rows(*args: Any, **kwargs: Any) -> Any: ...
    @staticmethod
    def rows_Iterable(all_: Iterable[str]) -> str:
        return "iterable"

    @staticmethod
    def cells(all_: list[int]) -> str:
        return "array"

    @staticmethod
    def cells_Iterable(all_: list[int]) -> str:
        return "iterable"

    @overload
    @staticmethod
    @accepts("CharSequence")
    def chars(text: str) -> str:
        return "sequence"

    @overload
    @staticmethod
    @accepts("Map<String, String>")
    def chars(names: dict[str, str]) -> str:
        return "map"

    @staticmethod
    @dispatch
    def chars(*args: Any, **kwargs: Any) -> Any: ...
    @staticmethod
    def chars_CharBuffer(text: CharBuffer) -> str:
        return "buffer"

    @overload
    @staticmethod
    @accepts("() -> int")
    def steps(step: OverloadEdges.Step) -> str:
        return f"step {step(1)}"

    @overload
    @staticmethod
    @accepts("OverloadEdges.Plain")
    def steps(plain: OverloadEdges.Plain) -> str:
        return "plain"

    @staticmethod
    @dispatch
    def steps(*args: Any, **kwargs: Any) -> Any: ...
    @staticmethod
    def result(any_: object) -> int:
        return 0

    @staticmethod
    def result_String(text: str) -> str:
        return text

    @overload
    @staticmethod
    @accepts("int")
    def other(n: int) -> int:
        return n

    @overload
    @staticmethod
    @accepts("String")
    def other(text: str) -> str:
        return text

    @staticmethod
    @dispatch
    def other(*args: Any, **kwargs: Any) -> Any: ...
    @overload
    @staticmethod
    @accepts("int, int[]")
    def changed(first: int, rest: list[int]) -> str:
        rest[0] = first
        return f"ints{len(rest)}"

    @overload
    @staticmethod
    @accepts("int, String")
    def changed(first: int, second: str) -> str:
        return "text"

    @staticmethod
    @dispatch
    def changed(*args: Any, **kwargs: Any) -> Any: ...
    @staticmethod
    def changed_int_List(first: int, rest: list[int]) -> str:
        return "list"

    @staticmethod
    def main(args: Sequence[str]) -> None:
        print(
            joined(
                f"{OverloadEdges.label('a')}{OverloadEdges.label('a', 'b')}"
                f"{OverloadEdges.boxed()}{OverloadEdges.boxed(Long.boxed(-1))}"
                f"{OverloadEdges.signed()}{OverloadEdges.signed(3)}"
                f"{OverloadEdges.timed(1)}{OverloadEdges.printed(2)}"
                f"{OverloadEdges.many('a', 'b')}{OverloadEdges.many(args, 2)}"
            )
        )

        class _Loose(OverloadEdges.Loose):
            def __init__(self, sizes: IntArray) -> None:
                super().__init__(*sizes)

        print(
            f"{OverloadEdges.Heir().pad('p')}"
            f"{OverloadEdges.Heir().wide('w')}"
            f"{OverloadEdges.Base().wide('b', 1)}"
            f"{to_string(_Loose(IntArray([1, 2])) is not None)}"
        )
        print(
            f"{OverloadEdges.kind(lambda x: x + '!')}"
            f"{OverloadEdges.kind('a')}{OverloadEdges.kind(1)}"
            f"{OverloadEdges.kind_Plain(OverloadEdges.Plain())}"
            f"{OverloadEdges.kind(None)}{OverloadEdges.kind_Plain(None)}"
        )
        words = list(["a"])  # noqa: C410
        print(
            f"{OverloadEdges.rows(words)}"
            f"{OverloadEdges.rows_Iterable(words)}"
            f"{OverloadEdges.rows_Iterable({'a'})}"
            f"{OverloadEdges.rows(True)}{OverloadEdges.cells([0] * 1)}"
            f"{OverloadEdges.cells_Iterable([1])}"
        )
        print(
            f"{OverloadEdges.chars('a')}"
            f"{OverloadEdges.chars_CharBuffer(CharBuffer.wrap('a'))}"
            f"{OverloadEdges.chars(CharBuffer.wrap('a'))}"
            f"{OverloadEdges.chars({})}{OverloadEdges.steps(lambda n: n)}"
            f"{OverloadEdges.steps(OverloadEdges.Plain())}"
        )
        kept = [0]
        print(
            f"{OverloadEdges.result('a')}"
            f"{OverloadEdges.result_String('a')}{OverloadEdges.other(1)}"
            f"{OverloadEdges.other('o')}"
            f"{OverloadEdges.changed(1, IntArray([2, 3]))}"
            f"{OverloadEdges.changed(5, kept)}{kept[0]}"
            f"{OverloadEdges.changed(1, 'a')}"
            f"{OverloadEdges.changed_int_List(1, [1])}"
        )
        sink = implementing(OverloadEdges.Sink, take=print)
        sink.take(1)

        class Local:
            def of(self, other: Any) -> str:
                return "local"

            def of_String(self, text: str) -> str:
                return "text"

        print(Local().of(Local()) + Local().of_String("a"))


if __name__ == "__main__":
    run(OverloadEdges.main)
