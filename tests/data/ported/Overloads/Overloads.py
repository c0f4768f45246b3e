from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, overload

from shim.java import (
    ByteArray,
    accepts,
    constructor,
    dispatch,
    int32,
    joined,
    run,
    to_string,
)
from shim.java.io import (
    ByteArrayInputStream,
    InputStream,
    Reader,
    StringReader,
    StringWriter,
)
from shim.java.lang import Appendable, Object, String, StringBuilder
from shim.java.util import Deque, LinkedList, List
from shim.java.util.function import Supplier


class Overloads:
    """javac picks an overload by declared types, where Python would see only the values."""

    WIDTH = 4

    class Named:
        def name(self) -> str:
            return "named"

    class Sized:
        def name(self) -> str:
            return "sized"

    class Base(Named):
        pass

    class Both(Base, Sized, Supplier):
        def name(self) -> str:
            return joined(
                to_string(Overloads.Sized.name(self))
                + to_string((lambda: super(Overloads.Both, self).name())())  # noqa: PLC3002
            )

        def get(self) -> str:
            return "got"

    class Alone:
        pass

    @overload
    @staticmethod
    @accepts("Overloads.Named")
    def take(x: Overloads.Named) -> str:
        return "Named"

    @overload
    @staticmethod
    @accepts("Overloads.Alone")
    def take(x: Overloads.Alone) -> str:
        return "Alone"

    @staticmethod
    @dispatch
    def take(*args: Any, **kwargs: Any) -> Any: ...
    @staticmethod
    def take_Sized(x: Overloads.Sized | None) -> str:
        return "Sized"

    @staticmethod
    def run(x: Callable[[], str]) -> str:
        return "Supplier " + to_string(x())

    @staticmethod
    def run_Base(x: Overloads.Base) -> str:
        return "Base"

    @staticmethod
    def call(x: Callable[[], None]) -> str:
        x()
        return "Runnable"

    @staticmethod
    def call_Callable(x: Callable[[], str]) -> str:
        return "Callable " + to_string(x())

    @staticmethod
    def write(x: Appendable) -> str:
        return "Appendable"

    @staticmethod
    def write_CharSequence(x: str) -> str:
        return "CharSequence"

    @overload
    @staticmethod
    @accepts("Reader")
    def close(x: Reader) -> str:
        return "Reader"

    @overload
    @staticmethod
    @accepts("InputStream")
    def close(x: InputStream) -> str:
        return "InputStream"

    @staticmethod
    @dispatch
    def close(*args: Any, **kwargs: Any) -> Any: ...
    @overload
    @staticmethod
    @accepts("List<String>")
    def hold(x: List[str]) -> str:
        return "List"

    @overload
    @staticmethod
    @accepts("Map<String, String>")
    def hold(x: dict[str, str]) -> str:
        return "Map"

    @staticmethod
    @dispatch
    def hold(*args: Any, **kwargs: Any) -> Any: ...
    @staticmethod
    def hold_Deque(x: Deque[str]) -> str:
        return "Deque"

    @overload
    @staticmethod
    @accepts("long, int")
    def wide(a: int, b: int) -> str:
        return "long int"

    @overload
    @staticmethod
    @accepts("double, double")
    def wide(a: float, b: float) -> str:
        return "doubles"

    @staticmethod
    @dispatch
    def wide(*args: Any, **kwargs: Any) -> Any: ...
    @staticmethod
    def wide_int_long(a: int, b: int) -> str:
        return "int long"

    @staticmethod
    def rest_String_Objects(first: str, *others: object) -> str:
        return f"objects {len(others)}"

    @staticmethod
    def rest_String_ints(first: str, *others: int) -> str:
        return f"ints {len(others)}"

    @staticmethod
    def rest(first: str) -> str:
        return "none"

    @staticmethod
    def pad(text: str, width: int = WIDTH, filler: str = ".") -> str:
        return String.repeat(joined(text + filler), width)

    @staticmethod
    def cut(text: str, from_: int = 1, back: int = -1) -> str:
        return String.substring(text, from_, int32(String.length(text) + back))

    LATER = "."

    class Point(Object):
        x: int
        y: int
        count: ClassVar[int] = 0

        @overload
        @accepts("")
        def __init__(self) -> None:
            self.__set_fields()
            self.x = int32(self.x + 100)

        @overload
        @accepts("String")
        def __init__(self, name: str) -> None:
            self.__set_fields()
            self.y = int32(self.y + String.length(name))

        @overload
        @accepts("Overloads.Base")
        def __init__(self, other: Overloads.Base) -> None:
            Overloads.Point.__init__(self)
            self.y = int32(-self.y)

        @dispatch
        def __init__(self, *args: Any, **kwargs: Any) -> None: ...
        @constructor
        def of_Sized(self, other: Overloads.Sized) -> None:
            Overloads.Point.__init__(self, other.name())

        class Part:
            def __init__(self, outer: Overloads.Point) -> None:
                self._outer = outer

            def twice(self) -> int:
                return int32(2 * self._outer.x)

        def toString(self) -> str:
            return f"{self.x},{self.y}"

        def __set_fields(self) -> None:
            old = Overloads.Point.count
            Overloads.Point.count = int32(Overloads.Point.count + 1)
            self.x = old
            self.y = int32(self.x + 1)
            self.y = int32(self.y * 10)

    class Key(Object):
        number: int

        def __init__(self, number: int) -> None:
            self.number = number

        def equals(self, other: object) -> bool:
            return isinstance(key := other, Overloads.Key) and key.number == self.number

        def hashCode(self) -> int:
            return self.number

    @staticmethod
    def noisy() -> Overloads | None:
        print("evaluated")
        return None

    @staticmethod
    def main(args: Sequence[str]) -> None:
        both = Overloads.Both()
        print(
            f"{Overloads.take(both)}{Overloads.take_Sized(both)}"
            f"{Overloads.take(Overloads.Alone())}"
            f"{Overloads.take_Sized(None)}"
        )
        print(
            joined(
                f"{Overloads.run_Base(both)}{Overloads.run(both)}"
                f"{Overloads.run(lambda: 'lambda')}{to_string(both.name())}"
            )
        )
        print(Overloads.call(lambda: None) + Overloads.call_Callable(lambda: "x"))
        page = StringBuilder()
        print(
            f"{Overloads.write(page)}{Overloads.write_CharSequence(page)}"
            f"{Overloads.write_CharSequence('')}"
            f"{Overloads.write(StringWriter())}"
        )
        print(
            Overloads.close(StringReader("")) + Overloads.close(ByteArrayInputStream(ByteArray(0)))
        )
        linked: LinkedList[str] = LinkedList()
        print(f"{Overloads.hold(linked)}{Overloads.hold_Deque(linked)}{Overloads.hold({})}")
        print(
            f"{Overloads.wide(1, 1)}{Overloads.wide_int_long(1, 1)}"
            f"{Overloads.wide(1.0, 1.0)}"
            f"{Overloads.wide(float(ord('a')), 1.0)}"
        )
        print(
            f"{Overloads.rest('')}"
            f"{Overloads.rest_String_ints('', *([0] * 2))}"
            f"{Overloads.rest_String_Objects('', 'a', 1)}"
            f"{Overloads.rest_String_Objects('', *([None] * 0))}"
        )
        print(
            joined(
                f"{Overloads.pad('a')}{Overloads.pad('b', 1)}"
                f"{Overloads.pad('c', 2, '!')}{Overloads.cut('abcd')}"
                f"{Overloads.cut('abcd', 2)}{Overloads.cut('abcd', 0, 0)}"
            )
        )
        print(
            to_string(
                [
                    Overloads.Point(),
                    Overloads.Point("ab"),
                    Overloads.Point(both),
                    Overloads.Point.of_Sized(both),
                ]
            )
        )
        point = Overloads.Point()

        class _Part(Overloads.Point.Part):
            def __init__(self, x0: Overloads.Point) -> None:
                super().__init__(x0)

            def twice(self) -> int:
                return int32(super().twice() + 1)

        print(_Part(point).twice())
        value = to_string(Overloads.Key(1).equals(Overloads.Key(1)))
        value2 = to_string(Overloads.Key(1).equals("1"))
        Overloads.noisy()
        value3 = Overloads.pad("d")
        Overloads.noisy()
        print(f"{value} {value2}{value3}{Overloads.WIDTH}")


if __name__ == "__main__":
    run(Overloads.main)
