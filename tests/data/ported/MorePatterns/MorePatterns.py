# Ported from Java by protoshim (format 1, checksum 92e0fd3d4bb1).
from __future__ import annotations

from builtins import type as type_
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import auto
from typing import ClassVar, Generic, TypeVar

from shim.java import (
    IntArray,
    LongArray,
    SimpleEnum,
    accepts,
    char,
    div,
    exact,
    float32,
    int32,
    int64,
    is_array,
    java_errors,
    nonnull,
    run,
    to_string,
)
from shim.java.lang import AssertionError as JavaAssertionError
from shim.java.lang import (
    Character,
    Class,
    Float,
    Integer,
    Long,
    Number,
    Record,
    RuntimeException,
    String,
)
from shim.java.util import List, Objects
from shim.org.tensorflow.proto import DataType, NodeDef

T = TypeVar("T")


class MorePatterns:
    class Result(Generic[T]):
        pass

    @accepts("Object")
    @dataclass(frozen=True, eq=False)
    class Ok(Record, Result[T], Generic[T]):
        value: T | None
        _boxes = {"value": exact}  # noqa: RUF012

    @accepts("String, int")
    @dataclass(frozen=True, eq=False)
    class Failed(Record, Result[T], Generic[T]):
        why: str
        code: int

    @accepts("long, float, char")
    @dataclass(frozen=True, eq=False)
    class Span(Record):
        start: int
        weight: float
        mark: str
        _boxes = {"start": Long, "weight": Float}  # noqa: RUF012

    @accepts("int")
    @dataclass(frozen=True, eq=False)
    class Loud(Record):
        _n: int

        def n(self) -> int:
            print("<n>", end="")
            return self._n

    @dataclass(frozen=True, eq=False)
    class Empty(Record):
        pass

    class Level(SimpleEnum):
        LOW = auto()
        MID = auto()
        HIGH = auto()

    calls: ClassVar[int] = 0

    @staticmethod
    def next(o: object) -> object:
        MorePatterns.calls = int32(MorePatterns.calls + 1)
        return o

    @staticmethod
    def show(result: MorePatterns.Result[int] | None) -> str:
        subject = nonnull(result)
        holds = isinstance(matched := subject, MorePatterns.Ok)
        if holds:
            value = matched.value
            holds = True
        if holds and value is None:
            return "no value"
        else:
            holds2 = isinstance(matched2 := subject, MorePatterns.Ok)
            if holds2:
                value = matched2.value
                holds2 = True
            if holds2:
                return f"ok {int64(nonnull(value) << 40)} {Objects.hashCode(Long(value))}"
            else:
                holds3 = isinstance(matched3 := subject, MorePatterns.Failed)
                if holds3:
                    why = matched3.why
                    holds3 = True
                holds4 = holds3
                if holds4:
                    code = matched3.code
                    holds4 = True
                if holds4 and code > 499 and why:
                    return why.upper()
                elif isinstance(failed := subject, MorePatterns.Failed):
                    return failed.toString()

    @staticmethod
    def kind(o: object) -> str:
        subject = MorePatterns.next(o)
        if subject is None:
            return "null"
        elif isinstance(i := subject, Integer) and (i > 9 or i < -9):
            return f"large {div(i, 4)}"
        elif isinstance(c := subject, Character):
            return f"char {ord(str(c)) + 1}"
        elif isinstance(f := subject, Float):
            return "float " + Float.toString(f)
        elif isinstance(n := subject, Number):
            return f"number {Number.longValue(n)}"
        elif isinstance(s := subject, String) and String.length(s) > 1:
            return "text " + String.charAt(s, 1)
        elif is_array(all_ := subject, "int") and len(all_) > 0:
            return f"ints {all_[0]}"
        elif isinstance(list_ := subject, List):
            return f"list of {len(list_)}"
        else:
            holds = isinstance(matched := subject, MorePatterns.Span)
            if holds:
                start = matched.start
                holds = True
            holds2 = holds
            if holds2:
                weight = matched.weight
                holds2 = True
            holds3 = holds2
            if holds3:
                mark = matched.mark
                holds3 = True
            if holds3:
                return (
                    f"{int64(start * start)} {Float.toString(float32(weight / 3))}"
                    f" {char(ord(mark) + 1)}"
                )
            elif (
                isinstance(matched2 := subject, MorePatterns.Ok)
                and isinstance(matched3 := matched2.value, MorePatterns.Ok)
                and isinstance(inner := matched3.value, String)
            ):
                return "twice " + inner
            elif isinstance(matched4 := subject, MorePatterns.Ok) and isinstance(
                i := matched4.value, Integer
            ):
                return f"int inside {i}"
            else:
                holds4 = isinstance(matched5 := subject, MorePatterns.Loud)
                if holds4:
                    n2 = matched5.n()
                    holds4 = True
                if holds4 and n2 % 2 == 0:
                    return "even"
                elif isinstance(matched6 := subject, MorePatterns.Empty):  # noqa: F841
                    return "empty"
                elif isinstance(node := subject, NodeDef) and node.getInputCount() == 0:
                    return "source " + node.getName()
                elif isinstance(level := subject, MorePatterns.Level) and level.ordinal() > 0:
                    return f"level {level}"
                else:
                    return "other"

    @staticmethod
    def word(s: str | None) -> int:
        subject = s
        if subject == "a" or subject == "b":
            return 1
        elif isinstance(t := subject, String) and t.startswith("c"):
            return 2
        else:
            return 0

    @staticmethod
    def number(n: int | None) -> str:
        subject = nonnull(n)
        if subject == 1 or subject == 2:
            return "small"
        elif isinstance(m := subject, Integer) and m < 0:
            return "below"
        elif isinstance(m := subject, Integer):
            return f"above {m}"

    @staticmethod
    def letter(c: str | None) -> str:
        subject = c
        if subject is None:
            return "none"
        elif subject == "a" or subject == "b":
            return "early"
        else:
            return "late"

    @staticmethod
    def level(level: MorePatterns.Level | None) -> str:
        said = ""
        subject = level
        if subject is None:
            said += "null "
            said += "low "
            said += "mid "
        elif subject == MorePatterns.Level.LOW:
            said += "low "
            said += "mid "
        elif subject == MorePatterns.Level.MID:
            said += "mid "
        elif subject == MorePatterns.Level.HIGH:
            said += "high "
        return said

    @staticmethod
    def type(type_: DataType | None) -> str:
        subject = type_
        if subject == DataType.DT_FLOAT or subject == DataType.DT_HALF:
            return "real"
        elif subject is None:
            return "unset"
        else:
            return type_.name()

    @staticmethod
    def middle(s: str | None) -> str:
        said = ""
        subject = s
        if subject is None:
            said += "null "
        elif subject == "x":
            said += "x "
        else:
            said += "default "
            said += "x "
        return said

    @staticmethod
    def attempt(action: Callable[[], object] | None) -> None:
        try:
            with java_errors():
                print(to_string(action()))
        except RuntimeException as e:
            print(f"{Class.getSimpleName(type_(e))} from {to_string(e.getCause())}")

    @staticmethod
    def main(args: Sequence[str]) -> None:
        for each in [
            MorePatterns.Ok(None),
            MorePatterns.Ok(Long(-1)),
            MorePatterns.Failed("gone", 500),
            MorePatterns.Failed("", 500),
            None,
        ]:
            MorePatterns.attempt(lambda *, each=each: MorePatterns.show(each))
        for each2 in [
            None,
            -11,
            3,
            Character.boxed("a"),
            Float.boxed(float32(0.1)),
            Long.boxed(1 << 40),
            2.5,
            "a",
            "ab",
            IntArray([4]),
            IntArray(0),
            LongArray([1]),
            List.of(1),
            MorePatterns.Span(1 << 33, 1.0, "y"),
            MorePatterns.Ok(MorePatterns.Ok("s")),
            MorePatterns.Ok(MorePatterns.Ok(None)),
            MorePatterns.Ok(1),
            MorePatterns.Ok(Long(1)),
            MorePatterns.Loud(2),
            MorePatterns.Loud(1),
            MorePatterns.Empty(),
            NodeDef.newBuilder().setName("n").build(),
            MorePatterns.Level.LOW,
            MorePatterns.Level.HIGH,
        ]:
            MorePatterns.attempt(lambda *, each2=each2: MorePatterns.kind(each2))
        print(MorePatterns.calls)
        for each3 in ["a", "b", "cd", "x", None]:
            MorePatterns.attempt(
                lambda *, each3=each3: f"{MorePatterns.word(each3)}{MorePatterns.middle(each3)}"
            )
        for each4 in [2, -1, 1000, None]:
            MorePatterns.attempt(lambda *, each4=each4: MorePatterns.number(each4))
        for each5 in ["b", "z", None]:
            MorePatterns.attempt(lambda *, each5=each5: MorePatterns.letter(each5))
        for each6 in [
            None,
            MorePatterns.Level.LOW,
            MorePatterns.Level.MID,
            MorePatterns.Level.HIGH,
        ]:
            MorePatterns.attempt(lambda *, each6=each6: MorePatterns.level(each6))
        for each7 in [None, DataType.DT_HALF, DataType.DT_INT8]:
            MorePatterns.attempt(lambda *, each7=each7: MorePatterns.type(each7))
        kept: list[Callable[[], object]] = []
        for each2 in [1, "skip", MorePatterns.Span(2, 0.0, "a"), 3, "stop", 4]:
            subject = nonnull(each2)
            if isinstance(s := subject, String) and s == "skip":
                continue
            elif isinstance(s := subject, String):
                break
            elif isinstance(i := subject, Integer) and i > 2:
                if i != 3:
                    kept.append(lambda *, i=i: int32(-i))
            elif isinstance(i := subject, Integer):
                kept.append(lambda *, i=i: i)
            else:
                holds = isinstance(matched := subject, MorePatterns.Span)
                if holds:
                    start = matched.start
                    holds = True
                holds2 = holds
                if holds2:
                    weight = matched.weight
                    holds2 = True
                holds3 = holds2
                if holds3:
                    mark = matched.mark
                    holds3 = True
                if holds3:
                    kept.append(
                        lambda *, start=start, weight=weight, mark=mark: (
                            f"{start}{Float.toString(weight)}{mark}"
                        )
                    )
                else:
                    raise JavaAssertionError()
            print(to_string(each2) + ";", end="")
        for x in kept:
            MorePatterns.attempt(x)
        pair: object = MorePatterns.Ok(MorePatterns.Span(1, 2.0, "c"))
        holds4 = isinstance(matched2 := pair, MorePatterns.Ok)
        if holds4:
            holds5 = isinstance(matched3 := matched2.value, MorePatterns.Span)
            if holds5:
                start = matched3.start
                holds5 = True
            holds6 = holds5
            if holds6:
                weight = matched3.weight
                holds6 = True
            holds7 = holds6
            if holds7:
                mark = matched3.mark
                holds7 = True
            holds4 = holds7
        if not holds4 or start > 1:
            return
        print(Float.toString(float32(float32(float32(start) + weight) + ord(mark))))


if __name__ == "__main__":
    run(MorePatterns.main)
