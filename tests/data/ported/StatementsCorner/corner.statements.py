from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from shim.java import (
    Array,
    IntArray,
    OpenEnum,
    SimpleEnum,
    accepts,
    fdiv,
    float32,
    implementing,
    int32,
    is_comparable,
    is_iterable,
    joined,
    nonnull,
    rem,
    run,
    to_string,
    typed,
)
from shim.java.lang import AssertionError as JavaAssertionError
from shim.java.lang import (
    Class,
    ClassCastException,
    Double,
    Enum,
    Float,
    IllegalArgumentException,
    IllegalStateException,
    Integer,
    Iterable,
    Long,
    Object,
    String,
    StringBuilder,
    System,
)
from shim.java.util import Arrays, Iterator, List
from shim.java.util.concurrent import TimeUnit
from shim.org.tensorflow.proto import Int64List, NodeDef

T = TypeVar("T")
__ported__ = "Statements"


class Statements(Object):
    """Forms of statements and expressions that have no like in Python."""

    NONE = Integer.MIN_VALUE

    class Source(Protocol):
        def __call__(self) -> int: ...

    class Tested:
        @abstractmethod
        def get(self) -> int:
            raise NotImplementedError

    class Shown:
        def show(self) -> str:
            return "shown"

    class Word:
        _text: str | None

        def __init__(self) -> None:
            self._text = "w"

        def text(self) -> str | None:
            return self._text

    class Titled(Object, Shown, Iterable[str]):
        def iterator(self) -> Iterator[str]:
            return List.of("i").iterator()

        def show(self) -> str:
            return joined(to_string(Statements.Shown.show(self)) + Class.getSimpleName(type(self)))

        @accepts("() -> void")
        def forEach(self, action: Callable[[str], None] | None) -> None:
            action("own ")
            Iterable.forEach(self, action)

        def later(self) -> str:
            def same() -> bool:
                return super(Statements.Titled, self).equals(self)

            return to_string(same())

    _text: str
    _cells: IntArray
    _stored: int = 0

    def __init__(self) -> None:
        self._text = ""
        self._cells = IntArray([0, 0])

    def pick(self) -> int:
        old = self._stored
        self._stored = int32(self._stored + 1)
        return rem(old, 2)

    @staticmethod
    def test(f: Callable[[], bool]) -> bool:
        return nonnull(f())

    @staticmethod
    def fail() -> int:
        raise IllegalStateException("failed")

    @staticmethod
    def jumps(n: int) -> str:
        out = StringBuilder()
        while True:
            if n == 0:
                break  # nothing to add
            leave_found = False
            for _ in range(n):
                leave_found = False
                for _ in range(n):
                    leave_found = False
                    for k in range(n):
                        if k == 2:
                            leave_found = True
                            break
                        out.append(k)
                    if leave_found:
                        break
                if leave_found:
                    break
            if leave_found:
                break
            out.append("end")
            break
        for i in range(2):
            leave_first = False
            while True:
                if i == 0:
                    break
                leave_first = True
                break
            if leave_first:
                break
        while True:
            leave_never = False
            for i in range(n):
                if i == 1:
                    leave_never = True
                    break
            if leave_never:
                break
            return f"{out} returned"
        match n:
            case 2:
                i = 0
                while True:
                    if i > 0:
                        break
                    i = int32(i + 1)
                out.append("two")
                out.append("!")
            case _:
                out.append("!")
        return out.toString()

    @staticmethod
    def switches(n: int, c: str, b: int) -> str:
        kept = 1
        try:
            while True:
                match n:
                    case 0:
                        try:
                            chosen2 = 5
                            break
                        finally:
                            if b < 0:
                                Statements.fail()
                        break
                    case _:
                        chosen2 = 6
                        break
            kept = chosen2
        except IllegalStateException:
            kept = int32(kept + 10)
        subject = n  # noqa: F841
        kept = int32(kept + 1)
        match n:
            case -1:
                kept = int32(kept + 100)
            case 0o10:
                kept = int32(kept + 200)
            case 97:
                kept = int32(kept + 300)
        match c:
            case "a":
                kept = int32(kept + 1000)
            case "b":
                kept = int32(kept + 2000)
        match b:
            case -1:
                kept = int32(kept + 7)
            case 2:
                kept = int32(kept + 8)
        match c:
            case "a":
                chosen = 1  # the first
            case _:
                if n > 5:
                    chosen3 = 2
                else:
                    match n:
                        case 0:
                            raise IllegalArgumentException()
                        case _:
                            chosen4 = 3
                    chosen3 = chosen4
                chosen = chosen3
        return f"{kept} {chosen}"

    def updates(self) -> None:
        i = 0
        boxed: int = 1
        out = IntArray(4)
        target = self._cells
        index = self.pick()
        target[index] = int32(target[index] + 5)
        value = self._cells[0]
        value2 = int32(self.pick() + 2)
        self._cells[1] = value2
        self._cells[0] = int32(value + value2)
        old = boxed
        boxed = int32(boxed + 1)
        out[i] = old
        i += 1
        j = (i := i + 2) * 2
        value3 = j + 1
        self._stored = value3
        print(value3, end="")
        try:
            at = 0
            out[at] = 9
            at += 1
            old2 = i
            i += 1
            out[old2] = Statements.fail()
        except IllegalStateException:
            print(f" {i}", end="")
        self._text += f"{i}{Float.toString(1.5)}c"
        any_: object = 1
        any_ = f"{to_string(any_)}a{i}"
        print(
            joined(
                f"{Arrays.toString(self._cells)}{Arrays.toString(out)}{boxed}"
                f"{self._text}{to_string(any_)}"
            )
        )

    @staticmethod
    def conditions(n: int, missing: str | None, flag: bool | None) -> None:
        holds = (m := n) > 0
        if holds:

            def get() -> bool:
                k = n
                return k > 1

            holds = Statements.test(get)
        a = holds
        holds2 = n > 5
        if not holds2:
            match n:
                case 2:
                    k = int32(n * 2)
                    chosen = k == 4
                case _:
                    chosen = False
            holds2 = chosen
        b = holds2
        if (m := int32(m + 1)) > 2:

            def next_() -> int:
                k = n
                return int32(k + 1)

            chosen2 = next_()
        else:
            chosen2 = 0
        c = chosen2
        word = Statements.Word()
        other = Statements.Word()
        other._text = ""
        print(
            f"{to_string(a)}{to_string(b)}{c}{m}{to_string(bool(missing))}"
            f"{to_string(not missing)}{to_string(not word._text)}"
            f"{to_string(word._text is None or len(other._text) == 0)}"
            f"{to_string(flag is None or not flag)}"
            f"{to_string(flag is not None and flag)}"
        )
        grows = StringBuilder("a")
        value = str(grows)
        value2 = Float.toString(float32(0.1))
        match n:
            case 2:
                grows.append("b")
                chosen3 = "c"
            case _:
                chosen3 = "d"
        print(f"{value}{value2}{chosen3}")
        if System.checks_assertions and n >= 0:
            raise JavaAssertionError()

    @staticmethod
    def same(all_: Array[object]) -> Array[T]:
        typed = all_
        return typed

    @staticmethod
    def types(value: object) -> None:
        if isinstance(value, String):
            value = 1
            try:
                print(Class.cast(String, value), end="")
            except ClassCastException:
                print("cast ", end="")
        tested = implementing(Statements.Tested, get=lambda: 4)
        any_tested = tested

        def any_source() -> int:
            return 5

        names: Array[str] = Array(["n"])
        objects = typed(names, String)

        def marked() -> None:
            print("run ", end="")

        marked()
        print(
            joined(
                f"{to_string(isinstance(any_tested, Statements.Tested))} "
                f"{any_source()}{to_string(names[0])}"
                f"{to_string(Statements.same(objects)[0])}"
                f"{to_string(isinstance(value, (Enum, SimpleEnum, OpenEnum)))}"
                f"{to_string(isinstance(TimeUnit.DAYS, (Enum, SimpleEnum, OpenEnum)))}"
                f"{to_string(is_comparable(value))}"
                f"{to_string(is_iterable(value))}"
                f"{Class.getSimpleName(IntArray)}"
            )
        )

    @staticmethod
    def references() -> None:
        word: Statements.Word | None = Statements.Word()

        def unbound(x: Statements.Word | None) -> str:
            return x.text()

        bound = word.text
        word = None
        name = NodeDef.getName
        listed = Arrays.asList
        spread = Arrays.as_list

        def formatted(a: str | None, b: int | None) -> str:
            return String.format(nonnull(a), b)

        def made(x: int) -> IntArray:
            return IntArray(x)

        def copy(x: IntArray | None) -> IntArray:
            return x.clone()

        def shown(x: int | None) -> str:
            return str(nonnull(x))

        print(
            joined(
                f"{to_string(unbound(Statements.Word()))}{to_string(bound())}"
                f"{to_string(name(NodeDef.getDefaultInstance()))}"
                f"{to_string(listed('a'))}"
                f"{to_string(spread(typed(Array(['a', 'b']), String)))}"
                f"{to_string(formatted('%03d', 7))}{len(copy(made(2)))}"
                f"{to_string(shown(Long(1)))}"
            )
        )

    @staticmethod
    def texts(single: float | None, shown: Statements.Shown) -> None:
        high = "\ud83d"
        grown = ""
        for i in range(2):
            grown = joined(grown + (high if i == 0 else "\ude00"))
        template = "%s'\""
        print(
            f"{to_string(Float(single))} "
            f"{to_string('@' in to_string(shown))}"
            f"{String.codePointAt(grown, 0)}"
            f"{String.formatted(template, 1)}"
            f"{to_string(str(IntArray(0)).startswith('[I'))}"
            f"{StringBuilder().append(IntArray(0)).substring(0, 2)}"
            + to_string(to_string(typed(Statements.names(), String)).startswith("[L"))
            + "a"
            + ("it's" if single is None else '"q"')
            + f"{to_string(Double.NaN)}{to_string(fdiv(1, 0.0))}"
        )
        for each in Int64List.newBuilder().addValue(1 << 40).getValueList():
            print(each >> 39, end="")
        for element in Int64List.newBuilder().addValue(3).getValueList():
            each2 = float(element)
            print(to_string(each2 / 2), end="")
        for each in [1 << 30]:
            print(each * 4)

    @staticmethod
    def names() -> Array[str]:
        return Array(0)

    @staticmethod
    def main(args: Sequence[str]) -> None:
        for n in range(4):
            print(Statements.jumps(n))
        print(
            f"{Statements.switches(0, 'a', -1)}"
            f"{Statements.switches(-1, 'b', 2)}"
            f"{Statements.switches(8, 'c', 0)}"
            f"{Statements.switches(97, 'a', 0)}"
        )
        Statements().updates()
        Statements.conditions(2, None, None)
        Statements.conditions(7, "a", False)
        Statements.types("text")
        Statements.references()
        Statements.texts(None, Statements.Titled())

        class _Shown(Statements.Shown):
            pass

        Statements.texts(float32(0.1), _Shown())
        titled = Statements.Titled()
        titled.forEach(lambda each: print(to_string(each), end=""))
        print(to_string(titled.show()) + titled.later())


if __name__ == "__main__":
    run(Statements.main)
