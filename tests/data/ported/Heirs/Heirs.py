from __future__ import annotations

from collections.abc import Sequence
from typing import Any, overload

from shim.java import (
    Array,
    CharArray,
    IntArray,
    NumberObject,
    accepts,
    array_of,
    char,
    dispatch,
    int32,
    is_array,
    is_comparable,
    is_iterable,
    nonnull,
    run,
    synchronized,
    to_string,
    typed,
    with_boxes,
)
from shim.java.io import (
    BufferedReader,
    ByteArrayOutputStream,
    File,
    FilterWriter,
    PrintStream,
    PrintWriter,
    Reader,
    StringReader,
    StringWriter,
    Writer,
)
from shim.java.lang import (
    Appendable,
    Byte,
    Character,
    Class,
    InstantiationException,
    Long,
    Number,
    Object,
    String,
    StringBuilder,
    System,
)
from shim.java.math import BigDecimal, BigInteger
from shim.java.nio import IntBuffer
from shim.java.util import AbstractList, ArrayList, Arrays, Collections, Map, Properties
from shim.java.util.concurrent import ConcurrentHashMap
from shim.java.util.regex import Pattern


class Heirs:
    """Classes that extend the JDK's, and what a single call of a member cannot show."""

    @staticmethod
    def show(*values: object) -> None:
        values2 = Array(values)
        print(Arrays.deepToString(values2))

    class Counting(BufferedReader, Object):
        count: int = 0

        def __init__(self, source: Reader) -> None:
            super().__init__(source, 4)

        def read_one(self) -> int:
            self.count = int32(self.count + 1)
            return super().read_one()

        @accepts("char[], int, int")
        def read_into(self, target: CharArray | None, offset: int, length: int) -> int:
            self.count = int32(self.count + 100)
            return super().read_into(target, offset, length)

        def peek(self) -> int:
            self.mark(1)
            next_ = super().read_one()
            self.reset()
            return next_

    class Letters(Reader, Object):
        next: str

        def __init__(self) -> None:
            super().__init__()
            self.next = "a"

        @accepts("char[], int, int")
        def read_into(self, target: CharArray | None, offset: int, length: int) -> int:
            if self.next > "e":
                return -1
            with synchronized(self.lock):
                old = self.next
                self.next = char(ord(self.next) + 1)
                target[offset] = old
            return 1

        def close(self) -> None:
            Heirs.show("closed at", Character.boxed(self.next))

        _new = "__init__"

    class Shouting(FilterWriter, Object):
        def __init__(self, out: Writer) -> None:
            super().__init__(out)

        @accepts("int")
        def write_one(self, code: int) -> None:
            target = self.out
            argument = Character.toUpperCase(code)
            target.write(argument)

    class Brackets(Writer, Object):
        text: StringBuilder

        def __init__(self) -> None:
            super().__init__()
            self.text = StringBuilder()

        @accepts("char[], int, int")
        def write_range(self, source: CharArray | None, offset: int, length: int) -> None:
            self.text.append("[").append(nonnull(source), offset, length).append("]")

        def flush(self) -> None:
            self.text.append("|")

        def close(self) -> None:
            self.flush()

        _new = "__init__"

    class Tally(Appendable):
        log: str

        def __init__(self) -> None:
            self.log = ""

        @accepts("char")
        def append_char(self, unit: str) -> Appendable:
            self.log += "c"
            return self

        @accepts("CharSequence")
        def append_text(self, text: str | None) -> Appendable:
            self.log += "t"
            return self

        @accepts("CharSequence, int, int")
        def append_part(self, text: str | None, start: int, end: int) -> Appendable:
            self.log += "p"
            return self

        _new = "__init__"

    class Squares(AbstractList):
        @accepts("int")
        def get(self, index: int) -> int:
            return Long(index * index)

        def size(self) -> int:
            return 4

        _new = "__init__"

    class Distinct(ArrayList):
        @accepts("String")
        def add_element(self, element: str | None) -> bool:
            return not self.contains(element) and super().add_element(element)

        _new = "__init__"

    class Half(NumberObject, Object):
        def intValue(self) -> int:
            return 300

        def longValue(self) -> int:
            return 0

        def floatValue(self) -> float:
            return 0.5

        def doubleValue(self) -> float:
            return 0.5

        _new = "__init__"

    class Plain:
        @overload
        @accepts("int")
        def __init__(self, size: int) -> None:
            pass

        @overload
        @accepts("")
        def __init__(self) -> None:
            Heirs.show("made")

        @dispatch
        def __init__(self, *args: Any, **kwargs: Any) -> None: ...

        _new = "__init__"

    class Vague:
        _new = None

    @staticmethod
    def streams() -> None:
        counting = Heirs.Counting(StringReader("ab\r\ncdefgh\nij"))
        Heirs.show(
            counting.peek(),
            counting.read_one(),
            counting.readLine(),
            counting.read(CharArray(5)),
            counting.count,
            counting.lines().toList(),
        )
        with Heirs.Letters() as letters:
            Heirs.show(
                letters.read(),
                Long.boxed(letters.skip(1)),
                letters.ready(),
                BufferedReader(letters).readLine(),
            )
        brackets = Heirs.Brackets()
        with Heirs.Shouting(brackets) as out:
            out.append_char("a").append("b").append("cde", 1, 2).write(String.toCharArray("fg"))
            PrintWriter(out).printf("%d", 7).flush()
        tally = Heirs.Tally().append_char("x").append("x").append("xy", 0, 1)
        Heirs.show(brackets.text, Class.cast(Heirs.Tally, tally).log)
        before = System.out
        caught = ByteArrayOutputStream()
        System.setOut(PrintStream(caught))
        Heirs.show("inside")
        before.println("beside")
        System.setOut(before)
        Heirs.show(String.trim(caught.toString()))
        numbers = IntArray([1, 2, 3])
        view = IntBuffer.wrap(numbers, 1, 2).slice()
        view.put(1, 9).array()[1] = 8
        Heirs.show(numbers, view.get(), view.arrayOffset())

    @staticmethod
    def collections() -> None:
        squares = Heirs.Squares()
        distinct = Heirs.Distinct()
        Collections.addAll(distinct, "a", "a")
        distinct.addAll(["a"])
        Heirs.show(
            with_boxes(squares),
            squares.indexOf(Long(4)),
            squares == [0, 1, 4, 9],
            squares.hashCode(),
            distinct,
            distinct.add("a"),
        )
        for each in [
            with_boxes(squares),
            "text",
            IntArray(0),
            Map.of(),
            1,
            typed(Array(0), String),
            File("a").toPath(),
        ]:
            Heirs.show(
                is_iterable(each),
                is_comparable(each),
                is_array(each, object),
                Class.of(each) is array_of(String),
            )
        shared: Map[str, int] = ConcurrentHashMap()
        settings = Properties()
        for i in range(60):
            shared[f"key{i * 37}"] = i
            settings.setProperty(f"k {i * 11}", f"é={i}")
        for key in shared:
            if key.endswith("7"):
                shared.remove(key)
        page = StringWriter()
        settings.store(page, "one\ntwo")
        Heirs.show(
            shared,
            ConcurrentHashMap(shared).keySet(),
            Collections.list_of(settings.propertyNames()),
        )
        Heirs.show(
            String.lines(page.toString())
            .filter(lambda line: not String.matches(line, "#\\w{3} .*\\d"))
            .sorted()
            .toList()
        )

    @staticmethod
    def regions() -> None:
        matcher = Pattern.compile("^\\w+|(?<=x)y|\\d$").matcher("ab 😀xy cd 12")
        for start in range(12):
            print(to_string(matcher.region(start, 12).lookingAt()) + ":", end="")
            matcher.region(start, 12)
            while matcher.find():
                print(f"{to_string(matcher.group())}@{matcher.start()} ", end="")
            Heirs.show(matcher.regionStart(), matcher.regionEnd())
        matcher.usePattern(Pattern.compile("[a-z]+")).region(8, 10)
        Heirs.show(matcher.matches(), matcher.end(), matcher.reset().find(), matcher.group())

    @staticmethod
    def numbers() -> None:
        huge = BigInteger.TEN.pow(5000).negate()
        for each in [Heirs.Half(), BigDecimal("2.5"), BigInteger.TWO]:
            Heirs.show(Number.doubleValue(each), Byte.boxed(Number.byteValue(each)))
        Heirs.show(
            BigInteger(huge.toString()).equals(huge),
            String.length(huge.toString()),
            huge.doubleValue(),
        )
        Heirs.show(
            String.format(
                "%,d %x %8.2f %e %s",
                BigInteger.ONE.shiftLeft(70),
                BigInteger.valueOf(-255),
                BigDecimal("2.345"),
                BigDecimal("1234.5"),
                BigDecimal("1E+3"),
            )
        )
        Heirs.show(isinstance(Class.newInstance(Heirs.Plain), Heirs.Plain))
        try:
            Class.newInstance(Heirs.Vague)
        except InstantiationException:
            Heirs.show("abstract")

    @staticmethod
    def main(args: Sequence[str]) -> None:
        Heirs.streams()
        Heirs.collections()
        Heirs.regions()
        Heirs.numbers()

    _new = "__init__"


if __name__ == "__main__":
    run(Heirs.main)
