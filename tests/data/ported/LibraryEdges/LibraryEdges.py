from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from enum import auto
from typing import TypeVar

from shim.java import (
    Array,
    ByteArray,
    CharArray,
    NumberObject,
    SimpleEnum,
    accepts,
    at,
    char,
    exact,
    float32,
    int32,
    int64,
    joined,
    nonnull,
    run,
    synchronized,
    to_string,
    typed,
    with_boxes,
)
from shim.java.io import (
    ByteArrayInputStream,
    ByteArrayOutputStream,
    FilterReader,
    InputStreamReader,
    Reader,
    StringReader,
    Writer,
)
from shim.java.lang import (
    Byte,
    Character,
    Class,
    ClassCastException,
    Double,
    Float,
    Integer,
    Long,
    Object,
    Short,
    String,
    StringBuilder,
)
from shim.java.util import (
    ArrayList,
    Collections,
    Comparator,
    Enumeration,
    HashMap,
    List,
    Map,
    Objects,
    Set,
    TreeMap,
    TreeSet,
)
from shim.java.util.concurrent.atomic import AtomicInteger
from shim.java.util.zip import Checksum
from shim.org.tensorflow.proto import DataType, NodeDef

T = TypeVar("T", bound="int")
T2 = TypeVar("T2")


class LibraryEdges:
    """The library's fields, interfaces and casts, where a program's own classes meet them."""

    class CheckForNull:
        pass

    HUGE = float("inf")
    LAYOUT = "%x %s"
    DIGITS = "\\d"

    class Upper(FilterReader, Object):
        def __init__(self, source: Reader) -> None:
            super().__init__(source)

        def read_one(self) -> int:
            return Character.toUpperCase(self.in_.read())

    class Locked(Writer, Object):
        text: StringBuilder

        def __init__(self) -> None:
            super().__init__()
            self.text = StringBuilder()

        @accepts("char[], int, int")
        def write_range(self, source: CharArray, offset: int, length: int) -> None:
            with synchronized(self.lock):
                self.text.append(nonnull(source), offset, length)

        def flush(self) -> None:
            pass

        def close(self) -> None:
            pass

    class Countdown(Enumeration[int]):
        left: int

        def __init__(self) -> None:
            self.left = 2

        def hasMoreElements(self) -> bool:
            return self.left > 0

        def nextElement(self) -> int:
            old = self.left
            self.left = int32(self.left - 1)
            return old

    class Bare(Enumeration[str]):
        def __init__(self) -> None:
            pass

        def hasMoreElements(self) -> bool:
            return False

        def nextElement(self) -> str | None:
            return None

    class Sum(Checksum):
        sum: int = 0

        @accepts("int")
        def update_one(self, byte: int) -> None:
            self.sum = int64(self.sum + byte)

        @accepts("byte[], int, int")
        def update_range(self, data: ByteArray, offset: int, length: int) -> None:
            for i in range(offset, int32(offset + length)):
                self.update_one(data[i])

        def getValue(self) -> int:
            return self.sum

        def reset(self) -> None:
            self.sum = 0

    class Tally(NumberObject, Object):
        LARGEST = Double.MAX_VALUE
        n: int = 0

        def intValue(self) -> int:
            return self.n

        def longValue(self) -> int:
            return self.n

        def floatValue(self) -> float:
            return float32(self.n)

        def doubleValue(self) -> float:
            return float(self.n)

        def toString(self) -> str:
            return f"t{self.n}"

    class Shown(ByteArrayOutputStream, Object):
        def hashCode(self) -> int:
            return 7

    class Titled:
        @abstractmethod
        def name(self) -> str:
            raise NotImplementedError

        @abstractmethod
        def toString(self) -> str:
            raise NotImplementedError

        @abstractmethod
        def compareTo(self, other: LibraryEdges.Level) -> int:
            raise NotImplementedError

    class Level(Titled, SimpleEnum):
        LOW = auto()
        name = SimpleEnum.name
        toString = SimpleEnum.toString
        compareTo = SimpleEnum.compareTo

    class Overloaded:
        def equals_Overloaded_Overloaded(
            self, a: LibraryEdges.Overloaded | None, b: LibraryEdges.Overloaded | None
        ) -> bool:
            return True

    class Measured(Object):
        @abstractmethod
        def equals(self, o: object) -> bool:
            raise NotImplementedError

        @abstractmethod
        def hashCode(self) -> int:
            raise NotImplementedError

    class Metre(Measured):
        def equals(self, o: object) -> bool:
            return isinstance(o, LibraryEdges.Metre)

        def hashCode(self) -> int:
            return 1

    @staticmethod
    def pair(high: str) -> str:
        return joined(
            LibraryEdges.half(
                LibraryEdges.half(
                    LibraryEdges.half(LibraryEdges.half(LibraryEdges.half(str(high))))
                )
            )
            + "\ude00"
        )

    @staticmethod
    def half(text: str) -> str:
        return text

    @staticmethod
    def repeated(n: int) -> str:
        text = "\ud83d"
        while True:
            old = n
            n = int32(n - 1)
            if old <= 0:
                break
            text = text  # noqa: PLW0127
        return joined(text + "\ude00")

    @staticmethod
    def deep(n: int) -> str:
        return "\ud83d" if n == 0 else LibraryEdges.deep(int32(n - 1))

    @staticmethod
    def size(text: str | None, other: str | None) -> int:
        return -1 if other is None else String.length(text)

    @staticmethod
    def bounded(all_: List[T]) -> int:
        sum_ = 0
        for element in all_:
            each = Long(element)
            sum_ = int32(sum_ + Objects.hashCode(Long(each)))
        return sum_

    @staticmethod
    def same(any_: object) -> Array[T2]:
        return any_

    @staticmethod
    def unchecked(any_: object, generic: list[T2]) -> str:
        numbers = Class.cast(List, any_)
        objects = Class.cast(List, any_)
        first = at(generic, 0)
        plain = numbers.get(0)
        open_ = objects.get(0)
        sum_ = 0
        for _ in generic:
            sum_ = int32(sum_ + 1)
        try:
            for element in numbers:
                each = nonnull(Class.cast(Integer, element))
                sum_ = int32(sum_ + each)
        except ClassCastException:
            sum_ = -1
        return f"{to_string(first)} {to_string(plain)}{to_string(open_)}{sum_}"

    @staticmethod
    def main(args: Sequence[str]) -> None:
        locked = LibraryEdges.Locked()
        locked.write("w")
        sum_ = LibraryEdges.Sum()
        sum_.update(ByteArray([1, 2]))
        print(
            f"{char(LibraryEdges.Upper(StringReader('u')).read_one())} "
            f"{locked.text}{Collections.list_of(LibraryEdges.Countdown())}"
            f"{to_string(LibraryEdges.Bare().hasMoreElements())}"
            f"{sum_.getValue()}"
        )
        tally = LibraryEdges.Tally()
        counter = AtomicInteger()
        value = str(tally)
        tally.n = 2
        print(f"{value} {2}{counter}{counter.incrementAndGet()}{LibraryEdges.Shown().hashCode()}")
        titled = LibraryEdges.Level.LOW
        measures: set[LibraryEdges.Measured] = set()
        measures.add(LibraryEdges.Metre())
        print(
            joined(
                f"{to_string(titled.name())}{to_string(titled.toString())}"
                f"{titled.compareTo(LibraryEdges.Level.LOW)}"
                f"{to_string(LibraryEdges.Metre() in measures)}"
                + to_string(LibraryEdges.Overloaded().equals_Overloaded_Overloaded(None, None))
            )
        )
        print(
            str(String.codePointAt(LibraryEdges.pair("\ud83d"), 0))
            + f" {String.codePointAt(LibraryEdges.repeated(1), 0)} "
            + str(String.codePointAt(joined(LibraryEdges.deep(2) + "\ude00"), 0))
        )
        print(
            joined(
                f"{String.format(LibraryEdges.LAYOUT, Long(-1), Float(float32(0.1)))}"
                f"{String.formatted('%d|%x', Long(1), Byte(-1))}"
                + String.replaceAll("a1", LibraryEdges.DIGITS, "#")
                + f"{LibraryEdges.bounded(with_boxes(List.of(Long(-1))))}"
            )
        )
        print(
            f"{LibraryEdges.unchecked(List.of(1), ['g'])} "
            f"{LibraryEdges.unchecked(List.of('s'), ['g'])}"
        )
        words: Array[str] = Array(["a"])
        seen: Array[object] = LibraryEdges.same(typed(words, String))
        print(
            f"{len(words)} {len(seen)}"
            f"{to_string(Long.valueOf(-1) is not None)}"
            + str(List.of(Long.boxed(Long.valueOf(-1)), Short.boxed(Short.valueOf(1))).hashCode())
        )
        ordered = TreeSet(Comparator.reverseOrder())
        yes = True
        also = (not "a") == False
        print(
            f"{ordered.comparator()('a', 'b')} {to_string(yes is also)}"
            f"{Float.toString(float32(1.0000001))} "
            f"{to_string(LibraryEdges.HUGE > 0)}"
        )
        texts: List[str] = List.of("x")
        rows = ArrayList([Long(1)])
        objects: list[object] = []
        objects.extend([1, 2])
        objects.extend(Set.of(True))
        print(
            f"{to_string(exact(Character.boxed('x')) in texts)} "
            f"{to_string(Objects.equals(exact(rows), List.of(1)))}"
            f"{to_string(List.of(True).contains(1))}{to_string(objects)}"
        )

        def kept(old: str | None, given: str | None) -> str:
            return joined(to_string(old) + to_string(given))

        map_: Map[str, str] = HashMap()
        map_.compute("a", kept)
        map_.compute("b", lambda key, old: joined(to_string(key) + to_string(old)))
        print(
            f"{TreeMap(map_, natural=True)} "
            f"{DataType.DT_FLOAT.getNumber()}"
            f"{to_string(DataType.forNumber(2))}"
            f"{len(NodeDef.getDefaultInstance().toByteArray())}"
            + str(String.length(NodeDef.newBuilder().addInput("i").getInputList().get(0)))
            + f"{InputStreamReader(ByteArrayInputStream(ByteArray([65]))).read()}"
        )


if __name__ == "__main__":
    run(LibraryEdges.main)
