from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, overload

from shim.java import (
    IntArray,
    accepts,
    dispatch,
    int32,
    java_errors,
    joined,
    once,
    run,
    to_string,
)
from shim.java.lang import AssertionError as JavaAssertionError
from shim.java.lang import (
    AutoCloseable,
    IllegalStateException,
    Long,
    NullPointerException,
    RuntimeException,
)
from shim.java.util import Arrays, LinkedHashMap, List, Map
from shim.java.util.stream import Stream


class ReadBeforeSet:
    class Cart:
        _total: int = 0
        _count: int = 0
        _log: str | None = None

        @overload
        @accepts("int")
        def __init__(self, price: int) -> None:
            self._total = int32(self._total + price)
            self._count = int32(self._count + 1)
            self._log = f"{to_string(self._log)}{price}"

        @overload
        @accepts("")
        def __init__(self) -> None:
            self._count = 5

        @dispatch
        def __init__(self, *args: Any, **kwargs: Any) -> None: ...

    loads: ClassVar[int] = 0

    turns: ClassVar[int] = 0

    class Recent(LinkedHashMap):
        _most: int

        def __init__(self, first: Map[str, int], most: int) -> None:
            super().__init__(first)
            self._most = most

        @accepts("Map.Entry<String, Integer>")
        def removeEldestEntry(self, eldest: Map.Entry[str, int]) -> bool:
            return self.size() > self._most

    class Base:
        _name: str

        def __init__(self) -> None:
            self._name = "bob"

        def getName(self) -> str:
            return self._name

        @accepts("String")
        def setName(self, name: str) -> None:
            self._name = name

    class Sub(Base):
        def show(self) -> str:
            super().setName(to_string(super().getName()) + "!")
            return self.getName()

    class Item:
        def tag(self) -> str:
            return "t"

    data: ClassVar[IntArray]

    def __init__(self) -> None:
        ReadBeforeSet.initialized()

    @staticmethod
    def scale(all_: IntArray) -> None:
        ReadBeforeSet.initialized()
        for i in range(len(all_)):
            all_[i] = int32(all_[i] * 2)

    @staticmethod
    def sum(all_: IntArray) -> int:
        ReadBeforeSet.initialized()
        sum_ = 0
        for x in all_:
            sum_ = int32(sum_ + x)
            ReadBeforeSet.data[2] = int32(ReadBeforeSet.data[2] + 1)
        return sum_

    @staticmethod
    def sorting(all_: IntArray) -> int:
        ReadBeforeSet.initialized()
        digits = 0
        for x in all_:
            digits = int32(digits * 10 + x)
            Arrays.fill(ReadBeforeSet.data, 0)
        return digits

    @staticmethod
    def later(all_: list[str]) -> Callable[[], str]:
        ReadBeforeSet.initialized()

        def get() -> str:
            text = ""
            for x in all_:
                text = joined(text + to_string(x))
            return text

        return get

    @overload
    @staticmethod
    @accepts("Iterable<String>")
    def kind(x: list[str]) -> str:
        ReadBeforeSet.initialized()
        return "iterable"

    @overload
    @staticmethod
    @accepts("Stream<String>")
    def kind(x: Stream[str]) -> str:
        ReadBeforeSet.initialized()
        return "stream"

    @staticmethod
    @dispatch
    def kind(*args: Any, **kwargs: Any) -> Any: ...

    class Failing(AutoCloseable):
        def close(self) -> None:
            raise IllegalStateException()

    @staticmethod
    def calledOff() -> None:
        ReadBeforeSet.initialized()
        for i in range(2):
            leave_outer = False
            for j in range(1):
                try:
                    with ReadBeforeSet.Failing():
                        if j == 0:
                            leave_outer = True
                            break
                except IllegalStateException:
                    leave_outer = False
                    print("again ", end="")
            if leave_outer:
                break
            next_outer = False
            for j in range(1):
                try:
                    if j == 0:
                        next_outer = True
                        break
                finally:
                    if i == 0:
                        next_outer = False
                        continue  # noqa: B012
            if next_outer:
                continue
            print(f"end {i}")

    @staticmethod
    def main(args: Sequence[str]) -> None:
        ReadBeforeSet.initialized()
        cart = ReadBeforeSet.Cart(2)
        print(
            f"{cart._total} {cart._count}{to_string(cart._log)}"
            f"{ReadBeforeSet.Cart()._count}{ReadBeforeSet.loads}"
            f"{ReadBeforeSet.turns}"
        )
        print(f"{ReadBeforeSet.Recent(Map.of('a', 1), 2)}{to_string(ReadBeforeSet.Sub().show())}")

        def tag(x: ReadBeforeSet.Item | None) -> str:
            return x.tag()

        try:
            with java_errors():
                print(to_string(tag(None)))
        except NullPointerException:
            print("null")
        ReadBeforeSet.scale(ReadBeforeSet.data)
        words: list[str] = ["x"]
        text = ReadBeforeSet.later(words)
        words[0] = "q"
        print(
            f"{ReadBeforeSet.sum(ReadBeforeSet.data)}{to_string(text())}"
            f"{ReadBeforeSet.sorting(ReadBeforeSet.data)}"
        )
        print(ReadBeforeSet.kind(List.of("a").stream()) + ReadBeforeSet.kind(["a"]))
        ReadBeforeSet.calledOff()
        cause = RuntimeException("x")
        plain = Long.boxed(1)
        print(
            f"{to_string(JavaAssertionError(cause).getCause())} "
            f"{to_string(JavaAssertionError(plain).getMessage())}"
        )

    @once
    def initialized() -> None:
        ReadBeforeSet.loads = int32(ReadBeforeSet.loads + 1)
        old = ReadBeforeSet.turns
        ReadBeforeSet.turns = int32(ReadBeforeSet.turns + 1)
        print(old)
        ReadBeforeSet.data = IntArray([1, 1, 1])


if __name__ == "__main__":
    run(ReadBeforeSet.main)
