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


class EnumsWithState:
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
            with initializing(EnumsWithState.Shape):

                class _Shape(EnumsWithState.Shape):
                    def text(self) -> str:
                        return f"{self._name}{self._value}"

                EnumsWithState.Shape.ROUND = _Shape.constant("ROUND", "Round")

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
        ONE: ClassVar[EnumsWithState.Holder]
        counter: EnumsWithState.Counter

        def __init__(self) -> None:
            EnumsWithState.Holder.initialized()
            self.counter = EnumsWithState.Counter.INSTANCE

        @once
        def initialized() -> None:
            EnumsWithState.Holder.ONE = EnumsWithState.Holder.constant("ONE")

    class Plugin:
        def __init__(self) -> None:
            EnumsWithState.Plugin.initialized()

        @staticmethod
        def load() -> None:
            EnumsWithState.Plugin.initialized()

        @once
        def initialized() -> None:
            EnumsWithState.Registry.INSTANCE.names.append("plugin")

    class First:
        ID: ClassVar[int]

        def __init__(self) -> None:
            EnumsWithState.First.initialized()

        @once
        def initialized() -> None:
            value = EnumsWithState.Holder.initialized().ONE.counter
            value2 = int32(EnumsWithState.Holder.initialized().ONE.counter.count + 1)
            value.count = value2
            EnumsWithState.First.ID = value2

    class Second:
        ID: ClassVar[int]

        def __init__(self) -> None:
            EnumsWithState.Second.initialized()

        @once
        def initialized() -> None:
            value = EnumsWithState.Holder.initialized().ONE.counter
            value2 = int32(EnumsWithState.Holder.initialized().ONE.counter.count + 1)
            value.count = value2
            EnumsWithState.Second.ID = value2

    class Day(SimpleEnum):
        MON = auto()
        TUE = auto()
        WED = auto()
        THU = auto()

    @overload
    @staticmethod
    @accepts("Enum<Object>")
    def kind(x: Enum) -> str:
        return "enum"

    @overload
    @staticmethod
    @accepts("String")
    def kind(x: str) -> str:
        return "text"

    @staticmethod
    @dispatch
    def kind(*args: Any, **kwargs: Any) -> Any: ...

    @staticmethod
    def changedWhileRead() -> None:
        days = EnumSet.of(EnumsWithState.Day.MON, EnumsWithState.Day.TUE)
        for day in days:
            print(f"{day} ", end="")
            days.remove(EnumsWithState.Day.TUE)
            days.add(EnumsWithState.Day.THU)
        hours = EnumMap(Map.of(EnumsWithState.Day.MON, 1, EnumsWithState.Day.TUE, 2))
        for day in hours:
            print(f"{day} ", end="")
            hours.remove(EnumsWithState.Day.TUE)
            hours[EnumsWithState.Day.WED] = 3
        it = days.iterator()
        while it.hasNext():
            if it.next() is EnumsWithState.Day.MON:
                days.add(EnumsWithState.Day.WED)
                it.remove()
        it2 = hours.values().iterator()
        while it2.hasNext():
            if it2.next() < 4:
                hours[EnumsWithState.Day.THU] = 4
                it2.remove()
        print(f"{days} {hours}")
        try:
            days.iterator().remove()
        except IllegalStateException:
            print("too early")

    @staticmethod
    def main(args: Sequence[str]) -> None:
        print(
            joined(
                f"{EnumsWithState.Color.RED}{EnumsWithState.Color.RED.name()}"
                f"{EnumsWithState.Color.valueOf('BLUE').text()}"
                f"{EnumsWithState.Color.BLUE.ordinal()}"
            )
        )
        print(
            joined(
                f"{to_string(EnumsWithState.Shape.ROUND)}"
                f"{EnumsWithState.Shape.ROUND._name}"
                f"{EnumsWithState.Shape.valueOf('ROUND').text()}"
            )
        )
        print(to_string(EnumsWithState.Registry.INSTANCE.names))
        EnumsWithState.Plugin.load()
        print(
            f"{to_string(EnumsWithState.Registry.INSTANCE.names)} "
            f"{EnumsWithState.Second.initialized().ID}"
            f"{EnumsWithState.First.initialized().ID}"
        )
        print(
            f"{EnumsWithState.kind('a')}"
            f"{EnumsWithState.kind(EnumsWithState.Day.MON)}"
            f"{EnumsWithState.kind(EnumsWithState.Shape.ROUND)}"
        )
        EnumsWithState.changedWhileRead()


EnumsWithState.Shape._initialize()
if __name__ == "__main__":
    run(EnumsWithState.main)
