"""Overloads that almost become defaults, and pairs that Python can almost tell apart."""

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

__ported__ = "OverloadEdges"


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


def label(text: str, unit: str | None = None) -> str:
    return joined(text + to_string(unit))


def boxed(first: object = Long.boxed(1), second: object = Long.boxed(2)) -> str:
    return f"{Objects.hashCode(first)} {to_string(isinstance(second, Long))}"


@overload
@accepts("")
def signed() -> str:
    return signed(-1, -1)


@overload
@accepts("long, long")
def signed(first: int, second: int = 1) -> str:
    return f"{first} {second}"


@dispatch
def signed(*args: Any, **kwargs: Any) -> Any: ...
@overload
@accepts("int")
def timed(n: int) -> str:
    return timed(n, TimeUnit.SECONDS)


@overload
@accepts("int, TimeUnit")
def timed(n: int, unit: TimeUnit) -> str:
    return f"{n} {unit}"


@dispatch
def timed(*args: Any, **kwargs: Any) -> Any: ...
@overload
@accepts("int")
def printed(n: int) -> str:
    return printed(n, System.out)


@overload
@accepts("int, PrintStream")
def printed(n: int, out: PrintStream) -> str:
    out.print(n)
    return ""


@dispatch
def printed(*args: Any, **kwargs: Any) -> Any: ...
@overload
@accepts("String...")
def many(*parts: str) -> str:
    parts2 = Array(parts)
    return many(parts2, 1)


@overload
@accepts("String[], int")
def many(parts: Sequence[str], from_: int) -> str:
    return f"{len(parts)} {from_}"


@dispatch
def many(*args: Any, **kwargs: Any) -> Any: ...
@overload
@accepts("String")
def kind(text: str | None) -> str:
    return "text " + to_string(text)


@overload
@accepts("() -> String")
def kind(f: Callable[[str], str]) -> str:
    return "function " + f("a")


@overload
@accepts("int")
def kind(n: int) -> str:
    return "int"


@dispatch
def kind(*args: Any, **kwargs: Any) -> Any: ...
def kind_plain(plain: Plain | None) -> str:
    return "plain"


@overload
@accepts("List<String>")
def rows(all_: list[str]) -> str:
    return "list"


@overload
@accepts("boolean")
def rows(flag: bool) -> str:
    return "flag"


@dispatch
def rows(*args: Any, **kwargs: Any) -> Any: ...
def rows_iterable(all_: Iterable[str]) -> str:
    return "iterable"


def cells(all_: list[int]) -> str:
    return "array"


def cells_iterable(all_: list[int]) -> str:
    return "iterable"


@overload
@accepts("CharSequence")
def chars(text: str) -> str:
    return "sequence"


@overload
@accepts("Map<String, String>")
def chars(names: dict[str, str]) -> str:
    return "map"


@dispatch
def chars(*args: Any, **kwargs: Any) -> Any: ...
def chars_char_buffer(text: CharBuffer) -> str:
    return "buffer"


@overload
@accepts("() -> int")
def steps(step: Step) -> str:
    return f"step {step(1)}"


@overload
@accepts("Plain")
def steps(plain: Plain) -> str:
    return "plain"


@dispatch
def steps(*args: Any, **kwargs: Any) -> Any: ...
def result(any_: object) -> int:
    return 0


def result_string(text: str) -> str:
    return text


@overload
@accepts("int")
def other(n: int) -> int:
    return n


@overload
@accepts("String")
def other(text: str) -> str:
    return text


@dispatch
def other(*args: Any, **kwargs: Any) -> Any: ...
@overload
@accepts("int, int[]")
def changed(first: int, rest: list[int]) -> str:
    rest[0] = first
    return f"ints{len(rest)}"


@overload
@accepts("int, String")
def changed(first: int, second: str) -> str:
    return "text"


@dispatch
def changed(*args: Any, **kwargs: Any) -> Any: ...
def changed_int_list(first: int, rest: list[int]) -> str:
    return "list"


def main(args: Sequence[str]) -> None:
    print(
        joined(
            f"{label('a')}{label('a', 'b')}{boxed()}"
            f"{boxed(Long.boxed(-1))}{signed()}{signed(3)}{timed(1)}"
            f"{printed(2)}{many('a', 'b')}{many(args, 2)}"
        )
    )

    class _Loose(Loose):
        def __init__(self, sizes: IntArray) -> None:
            super().__init__(*sizes)

    print(
        f"{Heir().pad('p')}{Heir().wide('w')}{Base().wide('b', 1)}"
        f"{to_string(_Loose(IntArray([1, 2])) is not None)}"
    )
    print(
        f"{kind(lambda x: x + '!')}{kind('a')}{kind(1)}"
        f"{kind_plain(Plain())}{kind(None)}{kind_plain(None)}"
    )
    words = list(["a"])  # noqa: C410
    print(
        f"{rows(words)}{rows_iterable(words)}{rows_iterable({'a'})}"
        f"{rows(True)}{cells([0] * 1)}{cells_iterable([1])}"
    )
    print(
        f"{chars('a')}{chars_char_buffer(CharBuffer.wrap('a'))}"
        f"{chars(CharBuffer.wrap('a'))}{chars({})}{steps(lambda n: n)}"
        f"{steps(Plain())}"
    )
    kept = [0]
    print(
        f"{result('a')}{result_string('a')}{other(1)}{other('o')}"
        f"{changed(1, IntArray([2, 3]))}{changed(5, kept)}{kept[0]}"
        f"{changed(1, 'a')}{changed_int_list(1, [1])}"
    )
    sink = implementing(Sink, take=print)
    sink.take(1)

    class Local:
        def of(self, other: Any) -> str:
            return "local"

        def of_string(self, text: str) -> str:
            return "text"

    print(Local().of(Local()) + Local().of_string("a"))


if __name__ == "__main__":
    run(main)
