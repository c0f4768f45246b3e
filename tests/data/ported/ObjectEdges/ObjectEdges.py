from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import auto
from typing import ClassVar, Protocol

from shim.java import (
    Array,
    ByteArray,
    IntArray,
    OpenEnum,
    SimpleEnum,
    accepts,
    closing,
    div,
    exact,
    fdiv,
    frem,
    initializing,
    int32,
    java_errors,
    rem,
    run,
    to_string,
    typed,
    with_boxes,
)
from shim.java.io import IOException, PrintWriter, StringWriter
from shim.java.lang import (
    Appendable,
    AutoCloseable,
    Byte,
    CharSequence,
    Class,
    ClassCastException,
    Comparable,
    Error,
    Float,
    IllegalStateException,
    IndexOutOfBoundsException,
    Integer,
    LinkageError,
    Long,
    NoClassDefFoundError,
    NullPointerException,
    Object,
    Record,
    RuntimeException,
    Short,
    String,
    StringBuilder,
    Throwable,
)
from shim.java.lang import AssertionError as JavaAssertionError
from shim.java.lang import Exception as JavaException
from shim.java.nio.file import StandardOpenOption
from shim.java.util import (
    Arrays,
    HashMap,
    HashSet,
    List,
    Map,
    Objects,
    Optional,
    TreeSet,
)
from shim.org.tensorflow.proto import FloatList, FunctionDef, Int64List


class ObjectEdges:
    class Step(Protocol):
        def __call__(self) -> object: ...

    @staticmethod
    def show(step: ObjectEdges.Step) -> None:
        try:
            with java_errors():
                print(to_string(step()))
        except (JavaException, LinkageError, JavaAssertionError) as e:
            ObjectEdges.all(
                "null" if isinstance(e, NullPointerException) else e,
                e.getCause(),
                typed(Array(e.getSuppressed()), Throwable),
            )

    @staticmethod
    def all(*values: object) -> None:
        values2 = Array(values)
        print(Arrays.deepToString(values2))

    @accepts("int, String")
    @dataclass(frozen=True, eq=False)
    class Pair(Record):
        first: int
        second_: str
        _names = ("first", "second_")

    @accepts("List<Object>")
    @dataclass(frozen=True, eq=False)
    class Holder(Record):
        held: List[object]
        _boxes = {"held": exact}  # noqa: RUF012

    @accepts("int")
    @dataclass(frozen=True, eq=False)
    class Rank(Record, Comparable):
        place: int

        @accepts("ObjectEdges.Rank")
        def compareTo(self, other: ObjectEdges.Rank | None) -> int:
            return int32(self.place - other.place)

    class Tone(SimpleEnum):
        LOW = auto()
        HIGH = auto()

    class Shape(OpenEnum):
        ROUND = None
        SQUARE = None

        def sides(self) -> int:
            return 4

        @staticmethod
        def _initialize() -> None:
            with initializing(ObjectEdges.Shape):

                class _Shape(ObjectEdges.Shape):
                    def sides(self) -> int:
                        return 0

                    _java_name = "ObjectEdges$Shape$1"

                ObjectEdges.Shape.ROUND = _Shape.constant("ROUND")
                ObjectEdges.Shape.SQUARE = ObjectEdges.Shape.constant("SQUARE")

    class Plain(Object):
        def clone(self) -> object:
            return super().clone()

    class Hashed(Object):
        def hashCode(self) -> int:
            return -2

    class Failing(AutoCloseable):
        def close(self) -> None:
            raise IllegalStateException("closing")

    class Broken:
        value: ClassVar[int]

    class Asserting:
        value: ClassVar[int]

        @staticmethod
        def fail() -> int:
            raise JavaAssertionError("own")

    class Notes(Appendable):
        text: StringBuilder

        def __init__(self) -> None:
            self.text = StringBuilder()

        @accepts("CharSequence")
        def append_text(self, text: str | None) -> Appendable:
            self.text.append(f"<{to_string(text)}>")
            return self

        @accepts("char")
        def append_char(self, unit: str) -> Appendable:
            self.text.append("'" + unit)
            return self

        @accepts("CharSequence, int, int")
        def append_part(self, text: str | None, start: int, end: int) -> Appendable:
            return self.append_text(CharSequence.subSequence(text, start, end))

    @staticmethod
    def failures() -> None:
        ObjectEdges.show(lambda: ObjectEdges.Broken.value)
        try:
            ObjectEdges.all(ObjectEdges.Broken.value)
        except NoClassDefFoundError as e:
            ObjectEdges.all(e.getMessage())
        ObjectEdges.show(lambda: ObjectEdges.Asserting.value)
        none: str | None = None

        def get() -> object:
            with ObjectEdges.Failing(), closing(None):
                return String.length(none)

        ObjectEdges.show(get)

        def get2() -> object:
            with ObjectEdges.Failing():
                raise IOException("first")

        ObjectEdges.show(get2)

        def get3() -> object:
            raise JavaAssertionError(IOException("cause"))

        ObjectEdges.show(get3)

        def get4() -> object:
            raise JavaAssertionError("words", IOException("cause"))

        ObjectEdges.show(get4)
        ObjectEdges.show(lambda: ObjectEdges.Plain().clone())
        outer = JavaException("outer")
        inner = IOException("inner")
        outer.initCause(inner)
        outer.addSuppressed(IllegalStateException("beside"))
        inner.addSuppressed(RuntimeException(Error("deep")))
        trace = StringWriter()
        outer.printStackTrace(PrintWriter(trace))
        ObjectEdges.all(
            String.lines(trace.toString())
            .filter(lambda line: not String.matches(line, "\\s+(at |\\.\\.\\. ).*"))
            .toList(),
            outer.equals(inner),
            outer.equals(outer),
        )
        try:
            with java_errors():
                ObjectEdges.Tone.valueOf(none)
        except NullPointerException as e:
            ObjectEdges.all(e.getMessage())
        try:
            with java_errors():
                ObjectEdges.Shape.valueOf(none)
        except NullPointerException as e:
            ObjectEdges.all(e.getMessage())
        ObjectEdges.show(lambda: StandardOpenOption.valueOf("x"))

    @staticmethod
    def comparisons() -> None:
        values: list[object] = [
            1,
            Long.boxed(1),
            "ab",
            1.5,
            True,
            ObjectEdges.Tone.LOW,
            ObjectEdges.Rank(1),
            ObjectEdges.Shape.ROUND,
        ]
        for first in values:
            row = StringBuilder()
            for second in values:
                try:
                    row.append(TreeSet(List.of(first)).contains(exact(second))).append(" ")
                except ClassCastException:
                    row.append("- ")
            print(row)
        ObjectEdges.all(
            ObjectEdges.Shape.ROUND.compareTo(ObjectEdges.Shape.SQUARE),
            Class.getName(ObjectEdges.Shape.ROUND.getDeclaringClass()),
            Class.getName(ObjectEdges.Tone.HIGH.getDeclaringClass()),
            ObjectEdges.Tone.HIGH.compareTo(ObjectEdges.Tone.LOW),
        )

    @staticmethod
    def identities() -> None:
        plain = ObjectEdges.Plain()
        ObjectEdges.all(
            Objects.hashCode(plain) >= 0,
            Objects.hashCode(plain) == Objects.hashCode(ObjectEdges.Plain()),
            String.endsWith(str(plain), "@" + Integer.toHexString(Objects.hashCode(plain))),
            ObjectEdges.Hashed(),
        )
        bare = Object()
        ObjectEdges.all(
            Objects.hashCode(bare) >= 0,
            Objects.hashCode(bare) == Objects.hashCode(Object()),
            ObjectEdges.Pair(3, "x").hashCode(),
            ObjectEdges.Pair(3, "x"),
        )
        changing: Map[str, int] = HashMap()
        held = HashSet([changing, ObjectEdges.Holder(List.of(1))])
        ObjectEdges.all(
            exact(Map.of()) in held,
            ObjectEdges.Holder(List.of(1)) in held,
            ObjectEdges.Holder(List.of(Long.boxed(1))) in held,
        )
        changing["a"] = 1
        ObjectEdges.all(exact(changing) in held)
        ints: object = Map.of(1, Optional.of(2))
        longs: object = Map.of(1, Optional.of(Long(2)))
        keys = with_boxes(Map.of(Long(1), Optional.of(2)))
        ObjectEdges.all(
            Objects.equals(exact(ints), longs),
            Objects.equals(exact(ints), keys),
            Objects.equals(exact(ints), Map.of(1, Optional.of(2))),
            Objects.equals(exact(Map.entry(1, 2)), Map.entry(1, Long(2))),
            Objects.equals(exact(Map.entry(1, 2)), Map.entry(1, 2)),
        )
        longList = with_boxes(Int64List.newBuilder().addValue(1).build().getValueList())
        floatList = with_boxes(FloatList.newBuilder().addValue(1.0).build().getValueList())
        byInt = (
            FunctionDef.newBuilder()
            .putResourceArgUniqueId(1, 2)
            .build()
            .getResourceArgUniqueIdMap()
        )
        for key in [1, Long.boxed(1), Float.boxed(1.0), 1.0, Short.boxed(1)]:
            ObjectEdges.all(
                Class.cast(List, longList).contains(exact(key)),
                Class.cast(List, floatList).contains(exact(key)),
                Class.cast(Map, byInt).containsKey(exact(key)),
                Class.cast(Map, byInt).get(exact(key)),
                Class.cast(Map, byInt).keySet().contains(exact(key)),
            )
        ObjectEdges.all(
            Objects.equals(exact(byInt), Map.of(1, 2)),
            Objects.equals(exact(byInt), Map.of(1, Long(2))),
            exact(Map.of(Long(1), 2)).equals(byInt),
        )

    @staticmethod
    def numbers() -> None:
        for n in range(-1, 2):
            ObjectEdges.all(
                rem(n, 3), rem(n, -3), frem(fdiv(1, 0.0), n), frem(5.5, n), frem(5.5, fdiv(n, 0.0))
            )
        rounds = 0
        step = 1 << 30
        stop = Integer.MAX_VALUE - 2
        i = 5
        while i < stop and rounds < 9:
            rounds += 1
            i = int32(i + step)
        ObjectEdges.all(rounds)
        numbers = IntArray([1, 2])
        bytes_ = ByteArray([1, 2])
        for at in range(-1, 3):
            index = at
            try:
                numbers[index] = 7
                bytes_[index] = -7
                ObjectEdges.all(numbers[index], Byte.boxed(bytes_[index]))
            except IndexOutOfBoundsException as e:
                ObjectEdges.all(e.getMessage())
            try:
                bytes_[index] = 9
            except IndexOutOfBoundsException as e:
                ObjectEdges.all(e.getMessage())
        notes = ObjectEdges.Notes()
        any_ = notes
        any_.append("a").append_char("b").append("cde", 1, 2)
        ObjectEdges.all(notes.text)

    @staticmethod
    def main(args: Sequence[str]) -> None:
        ObjectEdges.failures()
        ObjectEdges.comparisons()
        ObjectEdges.identities()
        ObjectEdges.numbers()


ObjectEdges.Shape._initialize()
with initializing(ObjectEdges.Broken):
    ObjectEdges.Broken.value = div(1, Integer.parseInt("0"))
with initializing(ObjectEdges.Asserting):
    ObjectEdges.Asserting.value = ObjectEdges.Asserting.fail()
if __name__ == "__main__":
    run(ObjectEdges.main)
