from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from enum import auto
from typing import Any, ClassVar, overload

from shim.java import (
    OpenEnum,
    SimpleEnum,
    accepts,
    dispatch,
    initializing,
    int32,
    joined,
    once,
    run,
    to_string,
)
from shim.java.lang import Enum, IllegalStateException
from shim.java.util import EnumMap, EnumSet, Map

__ported__ = "EnumsWithState"


class Color(SimpleEnum):
    RED = ("Red", 7)
    BLUE = ("Blue", 8)
    _name: str
    _value: int
    _ordinal_: int
    _number: int

    def __init__(self, name: str, value: int) -> None:
        self._name = name
        self._value = value
        self._ordinal_ = int32(-value)
        self._number = int32(2 * value)

    def text(self) -> str:
        return f"{self._name}{self._value}{self._ordinal_}{self._number}"


class Shape(OpenEnum):
    ROUND = None
    _name: str
    _value: int

    def __init__(self, name: str) -> None:
        self._value = 3
        self._name = name

    @abstractmethod
    def text(self) -> str:
        raise NotImplementedError

    @staticmethod
    def _initialize() -> None:
        with initializing(Shape):

            class _Shape(Shape):
                def text(self) -> str:
                    return f"{self._name}{self._value}"

            Shape.ROUND = _Shape.constant("ROUND", "Round")


class Registry(SimpleEnum):
    INSTANCE = ()
    names: list[str]

    def __init__(self) -> None:
        self.names = []


class Counter(SimpleEnum):
    INSTANCE = ()
    count: int

    def __init__(self) -> None:
        self.count = 0

    def toString(self) -> str:
        return f"c{self.count}"


class Holder(OpenEnum):
    ONE: ClassVar[Holder]
    counter: Counter

    def __init__(self) -> None:
        Holder.initialized()
        self.counter = Counter.INSTANCE

    @once
    def initialized() -> None:
        Holder.ONE = Holder.constant("ONE")


class Plugin:
    def __init__(self) -> None:
        Plugin.initialized()

    @staticmethod
    def load() -> None:
        Plugin.initialized()

    @once
    def initialized() -> None:
        Registry.INSTANCE.names.append("plugin")


class First:
    ID: ClassVar[int]

    def __init__(self) -> None:
        First.initialized()

    @once
    def initialized() -> None:
        value = Holder.initialized().ONE.counter
        value2 = int32(Holder.initialized().ONE.counter.count + 1)
        value.count = value2
        First.ID = value2


class Second:
    ID: ClassVar[int]

    def __init__(self) -> None:
        Second.initialized()

    @once
    def initialized() -> None:
        value = Holder.initialized().ONE.counter
        value2 = int32(Holder.initialized().ONE.counter.count + 1)
        value.count = value2
        Second.ID = value2


class Day(SimpleEnum):
    MON = auto()
    TUE = auto()
    WED = auto()
    THU = auto()


@overload
@accepts("Enum<Object>")
def kind(x: Enum) -> str:
    return "enum"


@overload
@accepts("String")
def kind(x: str) -> str:
    return "text"


@dispatch
def kind(*args: Any, **kwargs: Any) -> Any: ...


def changed_while_read() -> None:
    days = EnumSet.of(Day.MON, Day.TUE)
    for day in days:
        print(f"{day} ", end="")
        days.remove(Day.TUE)
        days.add(Day.THU)
    hours = EnumMap(Map.of(Day.MON, 1, Day.TUE, 2))
    for day in hours:
        print(f"{day} ", end="")
        hours.remove(Day.TUE)
        hours[Day.WED] = 3
    it = days.iterator()
    while it.hasNext():
        if it.next() is Day.MON:
            days.add(Day.WED)
            it.remove()
    it2 = hours.values().iterator()
    while it2.hasNext():
        if it2.next() < 4:
            hours[Day.THU] = 4
            it2.remove()
    print(f"{days} {hours}")
    try:
        days.iterator().remove()
    except IllegalStateException:
        print("too early")


def main(args: Sequence[str]) -> None:
    print(
        joined(f"{Color.RED}{Color.RED.name()}{Color.valueOf('BLUE').text()}{Color.BLUE.ordinal()}")
    )
    print(joined(f"{to_string(Shape.ROUND)}{Shape.ROUND._name}{Shape.valueOf('ROUND').text()}"))
    print(to_string(Registry.INSTANCE.names))
    Plugin.load()
    print(f"{to_string(Registry.INSTANCE.names)} {Second.initialized().ID}{First.initialized().ID}")
    print(f"{kind('a')}{kind(Day.MON)}{kind(Shape.ROUND)}")
    changed_while_read()


Shape._initialize()
if __name__ == "__main__":
    run(main)
